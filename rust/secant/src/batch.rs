//! What a batch gives back.

use crate::error::{check, Error, Result, Verdict};
use crate::sys;
use std::alloc::{alloc_zeroed, Layout};

/// An output for each item. That of an item which is not valid cannot be had.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use = "some items may have failed"]
pub struct Batch<T> {
    outputs: Vec<T>,
    verdicts: Vec<Verdict>,
}

impl<T> Batch<T> {
    /// All outputs, or [`Error::Rejected`].
    pub fn all(self) -> Result<Vec<T>> {
        all_valid(self.verdicts).map(|()| self.outputs)
    }

    /// Each item's output, or why it has none.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = std::result::Result<&T, Verdict>> {
        let pairs = self.outputs.iter().zip(&self.verdicts);
        pairs.map(|(output, &verdict)| if verdict == Verdict::Valid { Ok(output) } else { Err(verdict) })
    }
}

/// All zeros is one of its values.
pub(crate) trait Zeroable {}
impl Zeroable for u8 {}
impl Zeroable for sys::secant_verdict {}
impl Zeroable for sys::secant_kzg_points {}
impl<T: Zeroable, const N: usize> Zeroable for [T; N] {}

/// Unlike `vec!`, this puts no item on the stack, and does not abort for want of memory.
pub(crate) fn zeroed<T: Zeroable>(count: usize) -> Result<Vec<T>> {
    const { assert!(size_of::<T>() != 0, "an output cannot have 0 bytes") };
    if count == 0 {
        return Ok(Vec::new());
    }
    // SAFETY: the size is not 0.
    let memory = Layout::array::<T>(count).ok().map(|layout| unsafe { alloc_zeroed(layout) });
    match memory.filter(|memory| !memory.is_null()) {
        // SAFETY: it was allocated for `count` items, and zeros are valid ones.
        Some(memory) => Ok(unsafe { Vec::from_raw_parts(memory.cast(), count, count) }),
        None => Err(Error::OutOfMemory(format!("the host has no memory for the results of {count} items"))),
    }
}

/// Runs a call that writes `count` verdicts.
fn verdicts(count: usize, call: impl FnOnce(*mut sys::secant_verdict) -> sys::secant_status) -> Result<Vec<Verdict>> {
    let mut codes = zeroed::<sys::secant_verdict>(count)?;
    check(call(codes.as_mut_ptr()))?;
    let verdict = |verdict: sys::secant_verdict| match verdict.code.into() {
        sys::SECANT_VALID => Ok(Verdict::Valid),
        sys::SECANT_INVALID => Ok(Verdict::Invalid),
        sys::SECANT_MALFORMED => Ok(Verdict::Malformed),
        _ => Err(Error::Internal("an item was left unchecked".into())),
    };
    codes.into_iter().map(verdict).collect()
}

fn all_valid(verdicts: Vec<Verdict>) -> Result<()> {
    match verdicts.iter().all(|&verdict| verdict == Verdict::Valid) {
        true => Ok(()),
        false => Err(Error::Rejected(verdicts)),
    }
}

pub(crate) fn output<T: Zeroable>(items: &mut [T]) -> sys::secant_output {
    sys::secant_output { data: items.as_mut_ptr().cast(), size: size_of::<T>(), stride: 0 }
}

/// Runs a call with no output but its verdicts.
pub(crate) fn verify(count: usize, call: impl FnOnce(*mut sys::secant_verdict) -> sys::secant_status) -> Result<()> {
    all_valid(verdicts(count, call)?)
}

/// Runs a call with one output.
pub(crate) fn make<T: Zeroable>(
    count: usize,
    call: impl FnOnce(sys::secant_output, *mut sys::secant_verdict) -> sys::secant_status,
) -> Result<Batch<T>> {
    let mut outputs = zeroed(count)?;
    let verdicts = verdicts(count, |codes| call(output(&mut outputs), codes))?;
    Ok(Batch { outputs, verdicts })
}

/// Runs a call with two.
pub(crate) fn make_two<A: Zeroable, B: Zeroable>(
    count: usize,
    call: impl FnOnce(sys::secant_output, sys::secant_output, *mut sys::secant_verdict) -> sys::secant_status,
) -> Result<(Batch<A>, Batch<B>)> {
    let mut outputs = zeroed(count)?;
    let first = make(count, |first, codes| call(first, output(&mut outputs), codes))?;
    let verdicts = first.verdicts.clone();
    Ok((first, Batch { outputs, verdicts }))
}
