//! Memory that stays on the device between calls.

use crate::context::Handle;
use crate::error::{check, require, Result};
use crate::{sys, Context, Limbs, Span, SpanMut};
use std::marker::PhantomData;
use std::ops::Range;

/// Scalars or points on a context's device. They count against its memory cap. Lengths and places are in items.
///
/// It is borrowed like a `Vec`, so nothing can change or free it under a call:
///
/// ```compile_fail,E0505
/// # use secant::*;
/// # fn sum(bases: &Bases, buffer: Buffer<[u64; 4]>) -> Result<[[u64; 6]; 2]> {
/// let scalars = Scalars::new(&buffer, Form::Plain);
/// drop(buffer);
/// bases.msm(scalars)
/// # }
/// ```
#[derive(Debug)]
pub struct Buffer<T> {
    handle: Handle<sys::secant_buffer>,
    len: usize,
    items: PhantomData<T>,
}

impl<T: Limbs> Buffer<T> {
    /// `len` items of zeros.
    pub fn new(context: &Context, len: usize) -> Result<Self> {
        require!(len <= isize::MAX as usize / size_of::<T>().max(1), "len: {len} items are more than any memory");
        // SAFETY: the context is alive.
        let handle = unsafe {
            Handle::new(sys::secant_buffer_destroy, |made| {
                sys::secant_buffer_create(context.raw(), len * size_of::<T>(), made)
            })
        };
        Ok(Self { handle: handle?, len, items: PhantomData })
    }

    /// A copy of `items`.
    pub fn from_slice(context: &Context, items: &[T]) -> Result<Self> {
        let mut buffer = Self::new(context, items.len())?;
        buffer.write(0, items).map(|()| buffer)
    }

    /// The number of items.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether that is 0.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Uploads `items` to the places from `first` on.
    pub fn write(&mut self, first: usize, items: &[T]) -> Result<()> {
        let offset = self.offset("items", first, items.len())?;
        // SAFETY: both sides have that many bytes.
        check(unsafe { sys::secant_buffer_write(self.handle.raw, offset, items.as_ptr().cast(), size_of_val(items)) })
    }

    /// Fills `items` from the places from `first` on.
    pub fn read(&self, first: usize, items: &mut [T]) -> Result<()> {
        let (offset, bytes) = (self.offset("items", first, items.len())?, size_of_val(items));
        // SAFETY: both sides have that many bytes, and any bytes are limbs.
        check(unsafe { sys::secant_buffer_read(self.handle.raw, offset, items.as_mut_ptr().cast(), bytes) })
    }

    /// Copies a range of another buffer to the places from `first` on, without leaving the device.
    pub fn copy_from(&mut self, first: usize, source: &Self, range: Range<usize>) -> Result<()> {
        let from = source.slice(range)?;
        let (offset, bytes) = (self.offset("first", first, from.len)?, from.len * size_of::<T>());
        // SAFETY: both buffers are alive.
        check(unsafe { sys::secant_buffer_copy(self.handle.raw, offset, source.handle.raw, from.memory.offset, bytes) })
    }

    /// Overwrites it with zeros. Dropping it does not.
    pub fn wipe(&mut self) -> Result<()> {
        // SAFETY: the buffer is alive.
        check(unsafe { sys::secant_buffer_wipe(self.handle.raw) })
    }

    /// A part of it, as an input.
    pub fn slice(&self, range: Range<usize>) -> Result<Span<'_, T>> {
        require!(range.start <= range.end, "range: {range:?} ends before it begins");
        let memory = self.memory(self.offset("range", range.start, range.len())?);
        Ok(Span { memory, len: range.len(), borrow: PhantomData })
    }

    /// A part of it, as an output.
    pub fn slice_mut(&mut self, range: Range<usize>) -> Result<SpanMut<'_, T>> {
        self.slice(range).map(|Span { memory, len, .. }| SpanMut { memory, len, borrow: PhantomData })
    }

    fn offset(&self, name: &str, first: usize, count: usize) -> Result<usize> {
        let len = self.len;
        require!(
            first <= len && count <= len - first,
            "{name}: {count} items from {first} on exceed a buffer of {len}"
        );
        Ok(first * size_of::<T>())
    }

    fn memory(&self, offset: usize) -> sys::secant_memory {
        sys::secant_memory { buffer: self.handle.raw, offset, ..Default::default() }
    }
}

impl<'a, T: Limbs> From<&'a Buffer<T>> for Span<'a, T> {
    fn from(buffer: &'a Buffer<T>) -> Self {
        Self { memory: buffer.memory(0), len: buffer.len, borrow: PhantomData }
    }
}

impl<'a, T: Limbs> From<&'a mut Buffer<T>> for SpanMut<'a, T> {
    fn from(buffer: &'a mut Buffer<T>) -> Self {
        Self { memory: buffer.memory(0), len: buffer.len, borrow: PhantomData }
    }
}
