//! BIP-32. Secrets and chain codes take constant time, the library wipes its copies, and this crate makes none but the
//! results.
//!
//! In every call below, the columns are borrowed and have `count` items, as have the indices, the outputs and the
//! verdicts. The library checks the items' sizes.

use crate::batch::{make_two, Batch};
use crate::column::{columns, require_count};
use crate::{sys, Context, Item, Result};
use std::ptr::null;

/// Added to an index, it makes the child hardened.
pub const HARDENED: u32 = 1 << 31;

/// The children's keys of `N` bytes, and their chain codes.
pub type Children<const N: usize> = (Batch<[u8; N]>, Batch<[u8; 32]>);

impl Context {
    /// One step from each private parent to a private child.
    pub fn bip32_derive_private(
        &self,
        secrets: &[impl Item],
        chain_codes: &[impl Item],
        indices: &[u32],
    ) -> Result<Children<32>> {
        columns!(count = secrets, chain_codes);
        require_count("indices", indices.len(), count)?;
        let (context, secrets, chain_codes, indices) = (self.raw(), secrets.raw, chain_codes.raw, indices.as_ptr());
        // SAFETY: see the top of the file.
        make_two(count, |out, codes, verdicts| unsafe {
            sys::secant_bip32_derive_private(
                context,
                count,
                secrets,
                chain_codes,
                indices,
                out,
                codes,
                verdicts,
                null(),
            )
        })
    }

    /// One step from each public parent to a public child of `N` = 32 (x only), 33 or 65 bytes. A hardened index is
    /// malformed.
    pub fn bip32_derive_public<const N: usize>(
        &self,
        keys: &[impl Item],
        chain_codes: &[impl Item],
        indices: &[u32],
    ) -> Result<Children<N>> {
        columns!(count = keys, chain_codes);
        require_count("indices", indices.len(), count)?;
        let (context, keys, chain_codes, indices) = (self.raw(), keys.raw, chain_codes.raw, indices.as_ptr());
        // SAFETY: see the top of the file.
        make_two(count, |out, codes, verdicts| unsafe {
            sys::secant_bip32_derive_public(context, count, keys, chain_codes, indices, out, codes, verdicts, null())
        })
    }

    /// Many children of one private parent.
    pub fn bip32_children_private(
        &self,
        secret: &[u8; 32],
        chain_code: &[u8; 32],
        indices: &[u32],
    ) -> Result<Children<32>> {
        let (context, count) = (self.raw(), indices.len());
        let (secret, code, indices) = (secret.as_ptr(), chain_code.as_ptr(), indices.as_ptr());
        // SAFETY: see the top of the file.
        make_two(count, |out, codes, verdicts| unsafe {
            sys::secant_bip32_children_private(context, count, secret, code, indices, out, codes, verdicts, null())
        })
    }

    /// Many children of one public parent, whose key has 33 or 65 bytes.
    pub fn bip32_children_public<const N: usize>(
        &self,
        key: &[u8],
        chain_code: &[u8; 32],
        indices: &[u32],
    ) -> Result<Children<N>> {
        let (context, count) = (self.raw(), indices.len());
        let key = sys::secant_bytes { data: key.as_ptr(), size: key.len() };
        let (code, indices) = (chain_code.as_ptr(), indices.as_ptr());
        // SAFETY: see the top of the file.
        make_two(count, |out, codes, verdicts| unsafe {
            sys::secant_bip32_children_public(context, count, key, code, indices, out, codes, verdicts, null())
        })
    }
}
