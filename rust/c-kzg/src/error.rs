//! Errors.

use crate::sys;
use std::fmt;

/// libckzg's codes. A fault of the device is never `C_KZG_BADARGS`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
#[allow(non_camel_case_types)]
pub enum CkzgError {
    C_KZG_OK,
    C_KZG_BADARGS,
    C_KZG_ERROR,
    C_KZG_MALLOC,
}

/// Why a setup's text was refused. libckzg gives the details on standard error.
#[derive(Debug)]
pub enum KzgErrors {
    FileFormatError,
}

#[derive(Debug)]
pub enum Error {
    InvalidBytesLength(String),
    InvalidHexFormat(String),
    InvalidKzgProof(String),
    InvalidKzgCommitment(String),
    InvalidTrustedSetup(String),
    MismatchLength(String),
    LoadingTrustedSetupFailed(KzgErrors),
    CError(CkzgError),
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Error::*;
        match self {
            CError(code) => write!(out, "{code:?}"),
            LoadingTrustedSetupFailed(_) => out.write_str("the text is not a valid trusted setup"),
            InvalidBytesLength(cause) | MismatchLength(cause) | InvalidHexFormat(cause) => out.write_str(cause),
            InvalidKzgCommitment(cause) | InvalidKzgProof(cause) | InvalidTrustedSetup(cause) => out.write_str(cause),
        }
    }
}

impl std::error::Error for Error {}

pub(crate) fn check(code: sys::C_KZG_RET) -> Result<(), Error> {
    Err(Error::CError(match code {
        sys::C_KZG_OK => return Ok(()),
        sys::C_KZG_BADARGS => CkzgError::C_KZG_BADARGS,
        sys::C_KZG_MALLOC => CkzgError::C_KZG_MALLOC,
        _ => CkzgError::C_KZG_ERROR,
    }))
}
