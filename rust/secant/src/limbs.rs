//! Other crates' numbers, seen as limbs.
//!
//! Rust promises nothing about where a struct's fields lie. So the caller shows them with a closure, and its answer for
//! every item is compared with the address that the library would use. For a closure that only names fields, an
//! optimised build drops that loop.

use crate::error::{require, Result};
use std::{ptr, slice};

mod sealed {
    pub trait Limbs {
        const ZERO: Self;
    }
}

/// `u64`, and arrays of it to any depth: a scalar such as `[u64; 4]`, or a point such as `[[u64; 6]; 2]`. Limbs are
/// little-endian. A point is x then y, and all zeros at infinity.
pub trait Limbs: sealed::Limbs + Copy {}
impl<T: sealed::Limbs + Copy> Limbs for T {}

impl sealed::Limbs for u64 {
    const ZERO: Self = 0;
}
impl<T: Limbs, const N: usize> sealed::Limbs for [T; N] {
    const ZERO: Self = [T::ZERO; N];
}

fn require_whole<T, L>(all_in_place: bool) -> Result<()> {
    let whole = all_in_place && size_of::<T>() == size_of::<L>() && align_of::<T>() >= align_of::<L>();
    require!(whole, "items: the limbs are not the whole of a {}", std::any::type_name::<T>());
    Ok(())
}

/// Views items that are nothing but limbs, without a copy. For arkworks' field elements, `field` is `|x| &x.0.0`.
pub fn limbs<T, L: Limbs>(items: &[T], field: impl Fn(&T) -> &L) -> Result<&[L]> {
    require_whole::<T, L>(items.iter().all(|item| ptr::addr_eq(field(item), item)))?;
    // SAFETY: safe code has lent all bytes of every item as an `L`.
    Ok(unsafe { slice::from_raw_parts(items.as_ptr().cast(), items.len()) })
}

/// The same, to write to.
pub fn limbs_mut<T, L: Limbs>(items: &mut [T], field: impl Fn(&mut T) -> &mut L) -> Result<&mut [L]> {
    require_whole::<T, L>(items.iter_mut().all(|item| ptr::addr_eq(ptr::from_mut(item), field(item))))?;
    // SAFETY: safe code has lent all bytes of every item as an `L` that may be given any value.
    Ok(unsafe { slice::from_raw_parts_mut(items.as_mut_ptr().cast(), items.len()) })
}
