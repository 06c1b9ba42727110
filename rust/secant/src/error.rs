//! Verdicts and errors.

use crate::sys;
use std::ffi::{CStr, CString};
use std::fmt;

/// What became of one item of a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It passed.
    Valid,
    /// It is well formed, and wrong.
    Invalid,
    /// It has a wrong length or encoding, a number out of range, or a point off the curve.
    Malformed,
}

/// Why a call did not succeed. Only `Rejected` says anything about the items.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The call ran, and at least one item is not valid. These are the verdicts of all, in order.
    Rejected(Vec<Verdict>),
    /// The call was misused.
    BadArgument(String),
    /// The device is missing, or cannot be used.
    NoDevice(String),
    /// Its driver reported a fault, or it gave a wrong answer.
    DeviceFailed(String),
    /// On the host, on the device, or under the memory cap.
    OutOfMemory(String),
    /// A fault in the library.
    Internal(String),
    /// The witness breaks a constraint, so there is no proof.
    Unsatisfied(String),
    /// The caller's [`Progress`](crate::Progress) asked for it.
    Cancelled(String),
}

/// The result of every call that can fail.
pub type Result<T> = std::result::Result<T, Error>;

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rejected(verdicts) if verdicts.is_empty() => out.write_str("a batch without sets is not valid"),
            Self::Rejected(verdicts) => {
                let bad = || verdicts.iter().enumerate().filter(|(_, verdict)| **verdict != Verdict::Valid);
                write!(out, "{} of {} items are not valid", bad().count(), verdicts.len())?;
                bad().take(1).try_for_each(|(i, verdict)| write!(out, "; item {i} is {verdict:?}"))
            }
            Self::BadArgument(cause)
            | Self::NoDevice(cause)
            | Self::DeviceFailed(cause)
            | Self::OutOfMemory(cause)
            | Self::Unsatisfied(cause)
            | Self::Cancelled(cause)
            | Self::Internal(cause) => out.write_str(cause),
        }
    }
}

impl std::error::Error for Error {}

/// Takes the status of this thread's last call.
pub(crate) fn check(status: sys::secant_status) -> Result<()> {
    let kind = match status {
        sys::SECANT_OK => return Ok(()),
        sys::SECANT_BAD_ARGUMENT => Error::BadArgument,
        sys::SECANT_NO_DEVICE => Error::NoDevice,
        sys::SECANT_DEVICE_FAILED => Error::DeviceFailed,
        sys::SECANT_OUT_OF_MEMORY => Error::OutOfMemory,
        sys::SECANT_UNSATISFIED => Error::Unsatisfied,
        sys::SECANT_CANCELLED => Error::Cancelled,
        _ => Error::Internal,
    };
    // SAFETY: the text is terminated, and good until this thread's next call.
    Err(kind(unsafe { CStr::from_ptr(sys::secant_last_error()) }.to_string_lossy().into_owned()))
}

/// Returns `BadArgument` with the formatted message unless the condition holds.
macro_rules! require {
    ($holds:expr, $($otherwise:tt)*) => {
        if !$holds {
            return Err($crate::Error::BadArgument(format!($($otherwise)*)));
        }
    };
}
pub(crate) use require;

pub(crate) fn c_string(name: &str, text: &[u8]) -> Result<CString> {
    CString::new(text).map_err(|_| Error::BadArgument(format!("{name}: it has a NUL byte")))
}
