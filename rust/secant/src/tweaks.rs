//! Tweaks of keys, and Taproot. All calls but the check take constant time in secrets, tweaks and roots.
//!
//! In every call below, the columns are borrowed and have `count` items, as have the outputs and the verdicts. The
//! library checks the items' sizes.

use crate::batch::{make, verify, Batch};
use crate::column::{columns, Column};
use crate::{sys, Context, Item, Result};
use std::ptr::null;

/// What to do with a key whose point has an odd y, before it is tweaked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum OddY {
    /// As BIP-32 and silent payments do.
    Keep = 0,
    /// As for the x-only keys of BIP-340.
    Negate = sys::SECANT_X_ONLY,
}

/// A Merkle root has 32 bytes, or is empty for no script tree. `None` is no tree for any key, as in BIP-86.
pub type MerkleRoots<'a> = Option<&'a [&'a [u8]]>;

/// Calls `work` with a column that may be left out.
fn with_optional<T>(
    name: &str,
    items: Option<&[impl Item]>,
    count: usize,
    work: impl FnOnce(sys::secant_column) -> Result<T>,
) -> Result<T> {
    let column = items.map(|items| Column::new(name, items, count)).transpose()?;
    work(column.as_ref().map(|column| column.raw).unwrap_or_default())
}

impl Context {
    /// BIP-341: whether each output key commits to its internal key and script tree. Keys are x only. A parity is 1
    /// if the output key's y is odd, else 0, as in a control block; without them either will do.
    pub fn taproot_verify(
        &self,
        internal_keys: &[impl Item],
        merkle_roots: MerkleRoots,
        output_keys: &[impl Item],
        parities: Option<&[u8]>,
    ) -> Result<()> {
        columns!(count = internal_keys, output_keys);
        let (context, internal, output) = (self.raw(), internal_keys.raw, output_keys.raw);
        let parities: Option<Vec<_>> = parities.map(|bytes| bytes.iter().map(|&parity| [parity]).collect());
        with_optional("merkle_roots", merkle_roots, count, |roots| {
            with_optional("parities", parities.as_deref(), count, |parities| {
                // SAFETY: see the top of the file.
                verify(count, |verdicts| unsafe {
                    sys::secant_taproot_verify(context, count, internal, roots, output, parities, verdicts, null())
                })
            })
        })
    }

    /// BIP-341's output key for each internal key, in `N` = 32 bytes, or 33 with 2 plus the parity first.
    pub fn taproot_public_keys<const N: usize>(
        &self,
        keys: &[impl Item],
        merkle_roots: MerkleRoots,
    ) -> Result<Batch<[u8; N]>> {
        columns!(count = keys);
        with_optional("merkle_roots", merkle_roots, count, |roots| {
            // SAFETY: see the top of the file.
            make(count, |out, verdicts| unsafe {
                sys::secant_taproot_public_keys(self.raw(), count, keys.raw, roots, out, verdicts, null())
            })
        })
    }

    /// From the secrets of internal keys to those that sign for the output keys.
    pub fn taproot_secret_keys(&self, secrets: &[impl Item], merkle_roots: MerkleRoots) -> Result<Batch<[u8; 32]>> {
        columns!(count = secrets);
        with_optional("merkle_roots", merkle_roots, count, |roots| {
            // SAFETY: see the top of the file.
            make(count, |out, verdicts| unsafe {
                sys::secant_taproot_secret_keys(self.raw(), count, secrets.raw, roots, out, verdicts, null())
            })
        })
    }

    /// key + tweak·G. Keys have 32 (x only), 33 or 65 bytes, going in and coming out.
    pub fn tweak_public_keys<const N: usize>(
        &self,
        keys: &[impl Item],
        tweaks: &[impl Item],
        odd_y: OddY,
    ) -> Result<Batch<[u8; N]>> {
        columns!(count = keys, tweaks);
        // SAFETY: see the top of the file.
        make(count, |out, verdicts| unsafe {
            sys::secant_tweak_public_keys(self.raw(), count, keys.raw, tweaks.raw, odd_y as u32, out, verdicts, null())
        })
    }

    /// The secrets of those keys. To spend a silent payment, tweak the spend secret by the payment's offset, with
    /// [`OddY::Keep`].
    pub fn tweak_secret_keys(
        &self,
        secrets: &[impl Item],
        tweaks: &[impl Item],
        odd_y: OddY,
    ) -> Result<Batch<[u8; 32]>> {
        columns!(count = secrets, tweaks);
        let flags = odd_y as u32;
        // SAFETY: see the top of the file.
        make(count, |out, verdicts| unsafe {
            sys::secant_tweak_secret_keys(self.raw(), count, secrets.raw, tweaks.raw, flags, out, verdicts, null())
        })
    }
}
