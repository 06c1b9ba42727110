//! Arrays of points and scalars as callers store them, and batches of operations on single points.

use crate::batch::verify;
use crate::column::require_count;
use crate::error::{check, Error, Result};
use crate::{sys, Context, Curve, Form, Group, Limbs, Span, SpanMut};
use std::ffi::c_uint;
use std::marker::PhantomData;
use std::ptr::{self, null};

/// Scalars, which count modulo r.
#[derive(Clone, Copy)]
pub struct Scalars<'a> {
    array: sys::secant_scalar_array,
    bytes: usize,
    borrow: PhantomData<&'a [u64]>,
}

impl<'a> Scalars<'a> {
    /// From a slice or a buffer. [`limbs`](crate::limbs) gives the slice for another crate's type.
    pub fn new<T: Limbs + 'a>(scalars: impl Into<Span<'a, T>>, form: Form) -> Self {
        let Span { memory, len, .. } = scalars.into();
        let array = sys::secant_scalar_array { memory, count: len, stride: 0, form: form as _ };
        Self { array, bytes: size_of::<T>(), borrow: PhantomData }
    }

    /// Integers such as `u32`, as they lie. Only an MSM takes them.
    pub fn short<T: ShortScalar>(scalars: &'a [T]) -> Self {
        let memory = sys::secant_memory { host: scalars.as_ptr().cast(), ..Default::default() };
        let bytes = size_of::<T>();
        let array = sys::secant_scalar_array { memory, count: scalars.len(), stride: bytes, form: Form::Plain as _ };
        Self { array, bytes, borrow: PhantomData }
    }

    pub(crate) fn checked(&self, curve: &Curve) -> Result<sys::secant_scalar_array> {
        curve.require_scalar("scalars", self.bytes).map(|()| self.array)
    }

    /// With the flag that an MSM needs for them.
    pub(crate) fn for_msm(&self, curve: &Curve) -> Result<(sys::secant_scalar_array, u32)> {
        if self.array.stride != 0 {
            return Ok((self.array, sys::SECANT_SHORT_SCALARS));
        }
        Ok((self.checked(curve)?, 0))
    }
}

mod sealed {
    pub trait Unsigned {}
    impl Unsigned for u8 {}
    impl Unsigned for u16 {}
    impl Unsigned for u32 {}
    impl Unsigned for u64 {}
}

/// `u8`, `u16`, `u32` or `u64`.
pub trait ShortScalar: sealed::Unsigned {}
impl<T: sealed::Unsigned> ShortScalar for T {}

/// Affine points.
pub struct Points<'a> {
    array: sys::secant_point_array,
    /// Of x and y together.
    bytes: usize,
    pub(crate) form: Form,
    trusted: bool,
    /// What `array` points to, if that is not borrowed.
    copy: Vec<u64>,
    borrow: PhantomData<&'a [u64]>,
}

impl<'a> Points<'a> {
    /// From a slice or a buffer.
    pub fn new<T: Limbs + 'a>(points: impl Into<Span<'a, T>>, form: Form) -> Self {
        let Span { memory, len, .. } = points.into();
        Self::packed(memory, len, size_of::<T>(), form)
    }

    /// From another crate's structs. `fields` gives a point's 2 field elements, or 4 on G2, and its infinity flag.
    /// Without a flag, infinity is all zeros. For arkworks 0.4 and 0.5:
    ///
    /// ```
    /// # use secant::{Form, Points};
    /// # #[derive(Clone, Copy)] struct BigInt([u64; 6]);
    /// # #[derive(Clone, Copy)] struct Fq(BigInt);
    /// # #[derive(Clone, Copy)] struct G1Affine { x: Fq, y: Fq, infinity: bool }
    /// # let bases = [G1Affine { x: Fq(BigInt([0; 6])), y: Fq(BigInt([0; 6])), infinity: true }];
    /// let points = Points::of(&bases, Form::Montgomery, |p| ([&p.x.0.0, &p.y.0.0], Some(&p.infinity)))?;
    /// assert!(!points.is_copy());
    /// # Ok::<(), secant::Error>(())
    /// ```
    ///
    /// If those fields lie one after another in every item, the slice is read in place. Otherwise it is copied.
    pub fn of<T: Copy, const N: usize, const K: usize>(
        items: &'a [T],
        form: Form,
        fields: impl Fn(&T) -> ([&[u64; N]; K], Option<&bool>),
    ) -> Result<Self> {
        let bytes = size_of::<[[u64; N]; K]>();
        let layout = |item: &T| {
            let offset = |field: *const u8| (field as usize).wrapping_sub(ptr::from_ref(item) as usize);
            let (elements, flag) = fields(item);
            let x = offset(elements.first()?.as_ptr().cast());
            let in_order = x.checked_add(bytes + usize::from(flag.is_some()))? <= size_of::<T>()
                && elements.iter().enumerate().all(|(i, element)| offset(element.as_ptr().cast()) == x + 8 * N * i)
                && flag.is_none_or(|flag| offset(ptr::from_ref(flag).cast()) == x + bytes);
            in_order.then_some((x, flag.is_some()))
        };
        let mut points = Self::packed(Default::default(), items.len(), bytes, form);
        let first = items.first().and_then(layout);
        if let Some((x, flagged)) = first.filter(|_| items.iter().all(|item| layout(item) == first)) {
            // The bytes between the fields travel too, and are ignored. No `Copy` type has a cell that could change.
            points.array.memory.host = items.as_ptr().wrapping_byte_add(x).cast();
            points.array.stride = size_of::<T>();
            points.array.infinity_flag = flagged.into();
            return Ok(points);
        }
        let reserved = points.copy.try_reserve_exact(items.len().saturating_mul(N * K));
        reserved.map_err(|cause| Error::OutOfMemory(format!("items: {cause}")))?;
        for (elements, flag) in items.iter().map(fields) {
            points.copy.extend(elements.into_iter().flatten().map(|&limb| if flag == Some(&true) { 0 } else { limb }));
        }
        points.array.memory.host = points.copy.as_ptr().cast();
        Ok(points)
    }

    /// Says that they are [valid](Context::validate_points), so that [`Context::msm`] and [`Bases`](crate::Bases) check
    /// nothing. If one is not, a result means nothing.
    pub fn trusted(self) -> Self {
        Self { trusted: true, ..self }
    }

    /// Whether [`Points::of`] had to copy them.
    pub fn is_copy(&self) -> bool {
        !self.copy.is_empty()
    }

    fn packed(memory: sys::secant_memory, count: usize, bytes: usize, form: Form) -> Self {
        let array = sys::secant_point_array { memory, count, form: form as _, ..Default::default() };
        Self { array, bytes, form, trusted: false, copy: Vec::new(), borrow: PhantomData }
    }

    pub(crate) fn flags(&self) -> c_uint {
        if self.trusted {
            sys::SECANT_TRUSTED_POINTS
        } else {
            0
        }
    }

    pub(crate) fn checked(&self, name: &str, curve: &Curve, group: Group) -> Result<sys::secant_point_array> {
        curve.require_point(name, group, self.bytes).map(|()| self.array)
    }
}

impl<T: Limbs> SpanMut<'_, T> {
    pub(crate) fn points(
        &self,
        name: &str,
        curve: &Curve,
        group: Group,
        form: Form,
    ) -> Result<sys::secant_point_array> {
        Points::packed(self.memory, self.len, size_of::<T>(), form).checked(name, curve, group)
    }
}

impl Context {
    /// Valid: infinity, or in the subgroup of order r. Invalid: another point of the curve. Malformed: off the curve.
    pub fn validate_points(&self, curve: &Curve, group: Group, points: &Points) -> Result<()> {
        let points = points.checked("points", curve, group)?;
        // SAFETY: the points are borrowed and of the group's size, and each has a verdict.
        verify(points.count, |verdicts| unsafe {
            sys::secant_points_validate(self.raw(), curve.raw(), group as _, &points, verdicts, null())
        })
    }

    /// `products[i] = scalars[i]·G` in `form`, in time that depends on the scalars.
    pub fn multiply_generator_var<'a, P: Limbs + 'a>(
        &self,
        curve: &Curve,
        group: Group,
        scalars: Scalars,
        products: impl Into<SpanMut<'a, P>>,
        form: Form,
    ) -> Result<()> {
        let (scalars, products) = (scalars.checked(curve)?, products.into().points("products", curve, group, form)?);
        require_count("products", products.count, scalars.count)?;
        // SAFETY: both arrays are borrowed, and their items have the curve's sizes.
        check(unsafe {
            sys::secant_generator_multiply_var(self.raw(), curve.raw(), group as _, &scalars, &products, null())
        })
    }
}
