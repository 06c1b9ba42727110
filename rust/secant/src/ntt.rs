//! Transforms over a curve's scalar field.

use crate::column::require_count;
use crate::error::{check, require, Result};
use crate::{sys, Context, Curve, Form, Limbs, Span, SpanMut};
use std::ptr::null;

/// Where item i of an array lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// At i.
    #[default]
    Natural = sys::SECANT_NATURAL as _,
    /// At the index whose bits are those of i backwards.
    BitReversed = sys::SECANT_BIT_REVERSED as _,
}

/// A transform, `output[k]` = Σ `input[j]·(shift·rootᵏ)ʲ`. The data may have either form, and keeps it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ntt<'a> {
    /// Undo the forward transform that has the same root and shift.
    pub inverse: bool,
    /// That of the input.
    pub input_order: Order,
    /// That of the output.
    pub output_order: Order,
    /// The length of each array, if several lie one after another. A power of two.
    pub size: Option<usize>,
    /// Shift by the field's generator g, unless `shift` is given.
    pub coset: bool,
    /// By default g^((r − 1)/size).
    pub root: Option<&'a [u64]>,
    /// By default 1.
    pub shift: Option<&'a [u64]>,
    /// That of `root` and `shift`, which need it.
    pub form: Option<Form>,
}

impl Context {
    /// Transforms `data` in place.
    pub fn ntt<'a, T: Limbs + 'a>(&self, curve: &Curve, data: impl Into<SpanMut<'a, T>>, how: Ntt) -> Result<()> {
        let data = data.into();
        self.transform("data", curve, data.memory, data, how)
    }

    /// Transforms from one place to another, such as from the host into a buffer.
    pub fn ntt_into<'a, T: Limbs + 'a>(
        &self,
        curve: &Curve,
        input: impl Into<Span<'a, T>>,
        output: impl Into<SpanMut<'a, T>>,
        how: Ntt,
    ) -> Result<()> {
        let (input, output) = (input.into(), output.into());
        require_count("output", output.len, input.len)?;
        self.transform("input", curve, input.memory, output, how)
    }

    /// `input` must be borrowed, and as long as `output`.
    fn transform<T>(
        &self,
        name: &str,
        curve: &Curve,
        input: sys::secant_memory,
        output: SpanMut<T>,
        how: Ntt,
    ) -> Result<()> {
        curve.require_scalar(name, size_of::<T>())?;
        let (len, size) = (output.len, how.size.unwrap_or(output.len));
        require!(size.is_power_of_two(), "{name}: the size of a transform must be a power of two, not {size}");
        require!(len % size == 0, "{name}: {len} scalars are no whole number of arrays of {size}");
        let scalar = |name, limbs: Option<&[u64]>| {
            let Some(limbs) = limbs else { return Ok(null()) };
            require!(how.form.is_some(), "{name}: its form must be given");
            curve.require_scalar(name, size_of_val(limbs)).map(|()| limbs.as_ptr().cast())
        };
        let options = sys::secant_ntt_options {
            inverse: how.inverse.into(),
            input_order: how.input_order as _,
            output_order: how.output_order as _,
            coset: how.coset.into(),
            root: scalar("root", how.root)?,
            shift: scalar("shift", how.shift)?,
            form: how.form.unwrap_or(Form::Plain) as _,
        };
        // SAFETY: both arrays have `len` scalars, and the root and the shift one each.
        check(unsafe {
            sys::secant_ntt(self.raw(), curve.raw(), size, len / size, input, output.memory, &options, null())
        })
    }
}
