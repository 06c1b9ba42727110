//! What a batch takes.

use crate::error::{require, Error, Result};
use crate::sys;
use std::marker::PhantomData;

mod sealed {
    pub trait Item {
        /// Whether its bytes are the whole of the value.
        const INLINE: bool = false;
        fn bytes(&self) -> &[u8];
    }
}

/// One input of a batch, which is never copied: an array of bytes or of such arrays, a slice or `Vec` of bytes, or a
/// reference to or `Box` of any of them.
///
/// A slice of arrays with a wrong size is an error of the call. Otherwise each item has its own size, and a wrong one
/// is malformed.
pub trait Item: sealed::Item {}
impl<T: sealed::Item + ?Sized> Item for T {}

macro_rules! items {
    ($([$($generics:tt)*] $type:ty, $inline:literal, |$item:ident| $bytes:expr;)*) => {$(
        impl<$($generics)*> sealed::Item for $type {
            const INLINE: bool = $inline;
            fn bytes(&self) -> &[u8] {
                let $item = self;
                $bytes
            }
        }
    )*};
}

items! {
    [const N: usize] [u8; N], true, |item| item;
    [const N: usize, const M: usize] [[u8; N]; M], true, |item| item.as_flattened();
    [] [u8], false, |item| item;
    [] Vec<u8>, false, |item| item;
    [T: sealed::Item + ?Sized] &T, false, |item| T::bytes(item);
    [T: sealed::Item + ?Sized] Box<T>, false, |item| T::bytes(item);
}

/// Keeps a `secant_column` good.
pub(crate) struct Column<'a> {
    pub raw: sys::secant_column,
    _list: Vec<sys::secant_bytes>,
    _items: PhantomData<&'a [u8]>,
}

impl<'a> Column<'a> {
    /// `count` is the length of the call's first input.
    pub fn new<T: Item>(name: &str, items: &'a [T], count: usize) -> Result<Self> {
        require_count(name, items.len(), count)?;
        let mut list = Vec::new();
        let raw = if T::INLINE {
            sys::secant_column { data: items.as_ptr().cast(), size: size_of::<T>(), ..Default::default() }
        } else {
            list.try_reserve_exact(count).map_err(|cause| Error::OutOfMemory(format!("{name}: {cause}")))?;
            let describe = |bytes: &[u8]| sys::secant_bytes { data: bytes.as_ptr(), size: bytes.len() };
            list.extend(items.iter().map(T::bytes).map(describe));
            sys::secant_column { items: list.as_ptr(), ..Default::default() }
        };
        Ok(Self { raw, _list: list, _items: PhantomData })
    }
}

pub(crate) fn require_count(name: &str, given: usize, count: usize) -> Result<()> {
    require!(given == count, "{name}: it has {given} items, and the batch has {count}");
    Ok(())
}

/// Replaces each named slice by its `Column`, and sets `$count` to their common length.
macro_rules! columns {
    ($count:ident = $first:ident $(, $rest:ident)*) => {
        let $count = $first.len();
        let $first = $crate::column::Column::new(stringify!($first), $first, $count)?;
        $(let $rest = $crate::column::Column::new(stringify!($rest), $rest, $count)?;)*
    };
}
pub(crate) use columns;
