//! Multi-scalar multiplication. Running time and memory accesses depend on the scalars.

use crate::column::require_count;
use crate::context::Handle;
use crate::error::{check, Result};
use crate::{sys, Context, Curve, Form, Group, Limbs, Points, Scalars, SpanMut};
use std::ptr::null;

impl Context {
    /// Σ `scalars[i]·bases[i]`, in the form of the bases, which must be [valid](Self::validate_points). `P` is an
    /// affine point, such as `[[u64; 6]; 2]`.
    pub fn msm<P: Limbs>(&self, curve: &Curve, group: Group, bases: &Points, scalars: Scalars) -> Result<P> {
        let mut sum = [P::ZERO];
        let job = sys::secant_msm_job {
            curve: curve.raw(),
            group: group as _,
            bases: bases.checked("bases", curve, group)?,
            scalars: scalars.checked(curve)?,
            sums: SpanMut::from(&mut sum).points("sums", curve, group, bases.form)?,
            ..Default::default()
        };
        require_count("scalars", job.scalars.count, job.bases.count)?;
        // SAFETY: the three arrays are borrowed, and their items have the curve's sizes.
        check(unsafe { sys::secant_msm(self.raw(), &job, null()) })?;
        Ok(sum[0])
    }
}

/// How [`Bases`] are made.
#[derive(Clone, Copy, Debug, Default)]
pub struct BasesOptions {
    /// Room for the points and their multiples, which make sums faster. `usize::MAX` asks for as many as help.
    pub precompute_bytes: usize,
    /// Refuse points that are not [valid](Context::validate_points).
    pub validate: bool,
}

/// Points that stay on the device. Any number of threads may use them at once.
#[derive(Debug)]
pub struct Bases {
    handle: Handle,
    context: Context,
    curve: Curve,
    group: Group,
    form: Form,
}

impl Bases {
    /// Copies `points`. Sums will have their form.
    pub fn new(context: &Context, curve: &Curve, group: Group, points: &Points, options: BasesOptions) -> Result<Self> {
        let array = points.checked("points", curve, group)?;
        let (room, flags) = (options.precompute_bytes, if options.validate { sys::VALIDATE } else { 0 });
        // SAFETY: the points are borrowed, and of the group's size.
        let handle = unsafe {
            Handle::new(Some(context), sys::secant_bases_destroy, |made| {
                sys::secant_bases_create(context.raw(), curve.raw(), group as _, &array, room, flags, null(), made)
            })
        };
        Ok(Self { handle: handle?, context: context.clone(), curve: curve.clone(), group, form: points.form })
    }

    /// Σ `scalars[i]·bases[i]`. Bases may be left over.
    pub fn msm<P: Limbs>(&self, scalars: Scalars) -> Result<P> {
        let mut sum = [P::ZERO];
        self.msm_many(0, 0, scalars, &mut sum).map(|()| sum[0])
    }

    /// Sums of n terms each: `sums[j]` = Σ `scalars[j·n + i]·bases[first_base + j·base_step + i]`.
    pub fn msm_many<'a, P: Limbs + 'a>(
        &self,
        first_base: usize,
        base_step: usize,
        scalars: Scalars,
        sums: impl Into<SpanMut<'a, P>>,
    ) -> Result<()> {
        let job = sys::secant_msm_job {
            resident: self.handle.raw,
            first_base,
            base_step,
            scalars: scalars.checked(&self.curve)?,
            sums: sums.into().points("sums", &self.curve, self.group, self.form)?,
            ..Default::default()
        };
        // SAFETY: both arrays are borrowed, and their items have the curve's sizes. The library checks the counts.
        check(unsafe { sys::secant_msm(self.context.raw(), &job, null()) })
    }
}
