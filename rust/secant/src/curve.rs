//! Curves, and the ways in which their numbers are stored.

use crate::context::Handle;
use crate::error::{c_string, check, require, Result};
use crate::sys;
use std::sync::Arc;

/// One of a curve's groups. A coordinate on G2 is c0, then c1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Group {
    G1 = sys::SECANT_G1 as _,
    G2 = sys::SECANT_G2 as _,
}

/// What little-endian limbs mean. Nothing can tell a wrong form of scalars from a right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The number itself, as in arkworks' `BigInt`.
    Plain = sys::SECANT_PLAIN as _,
    /// The number times 2^(64·limbs) modulo the prime, as in arkworks' field elements.
    Montgomery = sys::SECANT_MONTGOMERY as _,
}

/// A checked curve. It belongs to no context.
#[derive(Clone, Debug)]
pub struct Curve {
    handle: Arc<Handle<sys::secant_curve>>,
    coordinate_bytes: usize,
    scalar_bytes: usize,
}

impl Curve {
    /// `name` is secp256k1, p256, bn254, grumpkin, bls12-381, bls12-377, pallas or vesta, or the path of a curve file.
    pub fn open(name: &str) -> Result<Self> {
        let name = c_string("name", name.as_bytes())?;
        let mut info = sys::secant_curve_info::default();
        // SAFETY: the name is terminated, and only a curve that was opened is described.
        unsafe {
            let handle = Handle::new(sys::secant_curve_close, |made| sys::secant_curve_open(made, name.as_ptr()))?;
            check(sys::secant_curve_describe(handle.raw, &mut info))?;
            Ok(Self { handle: handle.into(), coordinate_bytes: info.coordinate_bytes, scalar_bytes: info.scalar_bytes })
        }
    }

    pub(crate) fn raw(&self) -> *const sys::secant_curve {
        self.handle.raw
    }

    pub(crate) fn require_scalar(&self, name: &str, bytes: usize) -> Result<()> {
        let wanted = self.scalar_bytes;
        require!(bytes == wanted, "{name}: a scalar of this curve has {wanted} bytes, not {bytes}");
        Ok(())
    }

    pub(crate) fn require_point(&self, name: &str, group: Group, bytes: usize) -> Result<()> {
        let wanted = self.coordinate_bytes * if group == Group::G1 { 2 } else { 4 };
        require!(bytes == wanted, "{name}: an affine point of this curve's {group:?} has {wanted} bytes, not {bytes}");
        Ok(())
    }
}
