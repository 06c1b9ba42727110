//! Multi-scalar multiplication. Running time and memory accesses depend on the scalars.

use crate::column::require_count;
use crate::context::Handle;
use crate::error::{check, Result};
use crate::{sys, Context, Curve, Form, Group, Limbs, Points, Scalars, SpanMut};
use std::ptr::null;

impl Context {
    /// Σ `scalars[i]·bases[i]`, in the form of the bases. `P` is an affine point, such as `[[u64; 6]; 2]`.
    ///
    /// Unless the bases are [trusted](Points::trusted), one that is not on the curve is an error, and so is a result
    /// outside the subgroup. [Validate](Self::validate_points) bases that strangers chose, since their parts outside the
    /// subgroup can cancel.
    pub fn msm<P: Limbs>(&self, curve: &Curve, group: Group, bases: &Points, scalars: Scalars) -> Result<P> {
        let mut sum = [P::ZERO];
        let (scalars, flag) = scalars.for_msm(curve)?;
        let job = sys::secant_msm_job {
            curve: curve.raw(),
            group: group as _,
            bases: bases.checked("bases", curve, group)?,
            scalars,
            sums: SpanMut::from(&mut sum).points("sums", curve, group, bases.form)?,
            flags: bases.flags() | flag,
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
    /// Memory for the points and their multiples, which make MSMs faster. `usize::MAX` asks for as many as help.
    pub precompute_bytes: usize,
    /// Check the points even if they are [trusted](Points::trusted).
    pub validate: bool,
}

/// Points that stay on the device. Any number of threads may use them at once.
#[derive(Debug)]
pub struct Bases {
    handle: Handle<sys::secant_bases>,
    context: Context,
    curve: Curve,
    group: Group,
    form: Form,
}

impl Bases {
    /// Copies `points`, and refuses any that is not [valid](Context::validate_points), unless they are
    /// [trusted](Points::trusted). Results will have their form.
    pub fn new(context: &Context, curve: &Curve, group: Group, points: &Points, options: BasesOptions) -> Result<Self> {
        let array = points.checked("points", curve, group)?;
        let (bytes, flags) =
            (options.precompute_bytes, if options.validate { sys::SECANT_VALIDATE } else { points.flags() });
        // SAFETY: the points are borrowed, and of the group's size.
        let handle = unsafe {
            Handle::new(sys::secant_bases_destroy, |made| {
                sys::secant_bases_create(context.raw(), curve.raw(), group as _, &array, bytes, flags, null(), made)
            })
        };
        Ok(Self { handle: handle?, context: context.clone(), curve: curve.clone(), group, form: points.form })
    }

    /// Σ `scalars[i]·bases[i]`. Bases may be left over.
    pub fn msm<P: Limbs>(&self, scalars: Scalars) -> Result<P> {
        let mut sum = [P::ZERO];
        self.msm_many(0, 0, scalars, &mut sum).map(|()| sum[0])
    }

    /// MSMs of n terms each: `sums[j]` = Σ `scalars[j·n + i]·bases[first_base + j·base_step + i]`.
    pub fn msm_many<'a, P: Limbs + 'a>(
        &self,
        first_base: usize,
        base_step: usize,
        scalars: Scalars,
        sums: impl Into<SpanMut<'a, P>>,
    ) -> Result<()> {
        let (scalars, flags) = scalars.for_msm(&self.curve)?;
        let job = sys::secant_msm_job {
            resident: self.handle.raw,
            first_base,
            base_step,
            scalars,
            flags,
            sums: sums.into().points("sums", &self.curve, self.group, self.form)?,
            ..Default::default()
        };
        // SAFETY: both arrays are borrowed, and their items have the curve's sizes. The library checks the counts.
        check(unsafe { sys::secant_msm(self.context.raw(), &job, null()) })
    }
}
