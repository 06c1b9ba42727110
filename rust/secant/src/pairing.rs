//! Pairings and compressed points. All data is public.

use crate::batch::{output, verify, zeroed};
use crate::column::{columns, require_count};
use crate::error::{check, Result};
use crate::{sys, Context, Curve, Form, Group, Item, Limbs, Points, SpanMut};
use std::ptr::null;

impl Context {
    /// A product of pairings is valid if it is 1, and malformed if it has a point outside its group. Point i of `g1`
    /// goes with point i of `g2`, both in host memory, and product j has the next `sizes[j]` pairs.
    pub fn pairing_products(&self, curve: &Curve, g1: &Points, g2: &Points, sizes: &[usize]) -> Result<()> {
        let (g1, g2) = (g1.checked("g1", curve, Group::G1)?, g2.checked("g2", curve, Group::G2)?);
        // SAFETY: the points are borrowed and of their groups' sizes, and each product has a size and a verdict. The
        // library checks the counts.
        verify(sizes.len(), |verdicts| unsafe {
            sys::secant_pairing_products(
                self.raw(),
                curve.raw(),
                sizes.len(),
                sizes.as_ptr(),
                &g1,
                &g2,
                verdicts,
                null(),
            )
        })
    }

    /// Each point's x in `N` bytes, with the flags of Zcash and Ethereum, or on bn254 of gnark. A point that is not
    /// [valid](Self::validate_points) is an error.
    pub fn compress_points<const N: usize>(
        &self,
        curve: &Curve,
        group: Group,
        points: &Points,
    ) -> Result<Vec<[u8; N]>> {
        let points = points.checked("points", curve, group)?;
        let mut compressed = zeroed(points.count)?;
        // SAFETY: the points are borrowed and of the group's size, and each has an output. The library checks `N`.
        check(unsafe {
            sys::secant_points_compress(self.raw(), curve.raw(), group as _, &points, output(&mut compressed), null())
        })?;
        Ok(compressed)
    }

    /// Fills `points`, in `form`. An item with wrong flags, off the curve or outside the subgroup is malformed, and
    /// gives infinity.
    pub fn decompress_points<'a, P: Limbs + 'a>(
        &self,
        curve: &Curve,
        group: Group,
        compressed: &[impl Item],
        points: impl Into<SpanMut<'a, P>>,
        form: Form,
    ) -> Result<()> {
        columns!(count = compressed);
        let points = points.into().points("points", curve, group, form)?;
        require_count("points", points.count, count)?;
        // SAFETY: the column and the points are borrowed and have `count` items, as have the verdicts.
        verify(count, |verdicts| unsafe {
            sys::secant_points_decompress(
                self.raw(),
                curve.raw(),
                group as _,
                compressed.raw,
                &points,
                verdicts,
                null(),
            )
        })
    }
}
