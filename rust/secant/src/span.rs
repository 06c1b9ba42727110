//! Borrowed arrays, on the host or on the device.

use crate::{sys, Limbs};
use std::marker::PhantomData;

/// Items to read: made with `into` from a reference to a slice, array, `Vec` or [`Buffer`](crate::Buffer), or with
/// [`Buffer::slice`](crate::Buffer::slice).
#[derive(Clone, Copy)]
pub struct Span<'a, T> {
    pub(crate) memory: sys::secant_memory,
    pub(crate) len: usize,
    pub(crate) borrow: PhantomData<&'a [T]>,
}

/// Items to write: likewise, from a mutable reference.
pub struct SpanMut<'a, T> {
    pub(crate) memory: sys::secant_memory,
    pub(crate) len: usize,
    pub(crate) borrow: PhantomData<&'a mut [T]>,
}

macro_rules! on_host {
    ($([$($generics:tt)*] $type:ty;)*) => {$(
        impl<'a, T: Limbs, $($generics)*> From<&'a $type> for Span<'a, T> {
            fn from(items: &'a $type) -> Self {
                let memory = sys::secant_memory { host: items.as_ptr().cast(), ..Default::default() };
                Self { memory, len: items.len(), borrow: PhantomData }
            }
        }

        impl<'a, T: Limbs, $($generics)*> From<&'a mut $type> for SpanMut<'a, T> {
            fn from(items: &'a mut $type) -> Self {
                let (len, host) = (items.len(), items.as_mut_ptr().cast_const().cast());
                Self { memory: sys::secant_memory { host, ..Default::default() }, len, borrow: PhantomData }
            }
        }
    )*};
}

on_host! {
    [] [T];
    [const N: usize] [T; N];
    [] Vec<T>;
}
