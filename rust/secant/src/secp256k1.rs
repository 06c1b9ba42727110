//! Signatures on secp256k1. Numbers are 32 bytes, big-endian.
//!
//! In every call below, the columns are borrowed and have `count` items, as have the outputs and the verdicts. The
//! library checks the items' sizes.

use crate::batch::{make, verify, Batch};
use crate::column::{columns, Column};
use crate::{sys, Context, Item, Result};
use std::ptr::null;

/// How an ECDSA signature is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Encoding {
    /// 64 bytes: r, then s.
    Compact = 0,
    /// DER without the sighash byte, parsed as laxly as Bitcoin Core parses it.
    Der = sys::SECANT_DER,
    /// 64 bytes with r and s each little-endian, as libsecp256k1 keeps them in memory.
    LittleEndian = sys::SECANT_LITTLE_ENDIAN,
}

/// What to do with an ECDSA signature whose s is above n/2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum HighS {
    /// As Bitcoin's consensus rules and Ethereum's `ecrecover` do.
    Accept = 0,
    /// As Bitcoin's relay policy and Ethereum's transactions do.
    Reject = sys::SECANT_LOW_S,
}

/// A signature in DER from [`Context::ecdsa_sign`], without the zeros after it.
pub fn trim_der(padded: &[u8; sys::SECANT_DER_BYTES as usize]) -> &[u8] {
    &padded[..padded.len().min(usize::from(padded[1]) + 2)]
}

type Signer = unsafe extern "C" fn(
    *mut sys::secant_context,
    usize,
    sys::secant_column,
    sys::secant_column,
    sys::secant_column,
    sys::secant_output,
    *mut sys::secant_verdict,
    *const sys::secant_monitor,
) -> sys::secant_status;

impl Context {
    /// Messages are hashes of 32 bytes. Keys have 33 or 65.
    pub fn ecdsa_verify(
        &self,
        messages: &[impl Item],
        keys: &[impl Item],
        signatures: &[impl Item],
        encoding: Encoding,
        high_s: HighS,
    ) -> Result<()> {
        columns!(count = messages, keys, signatures);
        let flags = encoding as u32 | high_s as u32;
        // SAFETY: see the top of the file.
        verify(count, |verdicts| unsafe {
            sys::secant_ecdsa_verify(self.raw(), count, messages.raw, keys.raw, signatures.raw, flags, verdicts, null())
        })
    }

    /// BIP-340: messages of any length, keys of 32 bytes and signatures of 64.
    pub fn schnorr_verify(&self, messages: &[impl Item], keys: &[impl Item], signatures: &[impl Item]) -> Result<()> {
        columns!(count = messages, keys, signatures);
        // SAFETY: see the top of the file.
        verify(count, |verdicts| unsafe {
            sys::secant_schnorr_verify(self.raw(), count, messages.raw, keys.raw, signatures.raw, verdicts, null())
        })
    }

    /// The key that made each signature, in `N` = 33 or 65 bytes; or with `N` = 20, its Ethereum address. A signature
    /// is r, s and the recovery id: 0 to 3, 27 or 28.
    pub fn ecdsa_recover<const N: usize>(
        &self,
        messages: &[impl Item],
        signatures: &[[u8; 65]],
        high_s: HighS,
    ) -> Result<Batch<[u8; N]>> {
        columns!(count = messages, signatures);
        let rs = sys::secant_column { size: 64, stride: 65, ..signatures.raw };
        let ids = sys::secant_column { data: rs.data.wrapping_byte_add(64), size: 1, ..rs };
        make(count, |out, verdicts| {
            let (keys, addresses) = if N == 20 { (Default::default(), out) } else { (out, Default::default()) };
            let (context, flags) = (self.raw(), high_s as u32);
            // SAFETY: see the top of the file.
            unsafe {
                sys::secant_ecdsa_recover(
                    context,
                    count,
                    messages.raw,
                    rs,
                    ids,
                    flags,
                    keys,
                    addresses,
                    verdicts,
                    null(),
                )
            }
        })
    }

    /// Keys of `N` = 32 (x only), 33 or 65 bytes. As in signing, secrets take constant time, the library wipes its
    /// copies, and this crate makes none.
    pub fn public_keys<const N: usize>(&self, secrets: &[impl Item]) -> Result<Batch<[u8; N]>> {
        columns!(count = secrets);
        // SAFETY: see the top of the file.
        make(count, |keys, verdicts| unsafe {
            sys::secant_public_keys(self.raw(), count, secrets.raw, 0, keys, verdicts, null())
        })
    }

    /// RFC 6979 with low s, in `N` = 64 bytes, 65 with the recovery id, or 72 for [`trim_der`]. `aux` is further data for
    /// the nonces. Each signature is verified before it is given out, here and in [`Self::schnorr_sign`].
    pub fn ecdsa_sign<const N: usize>(
        &self,
        messages: &[impl Item],
        secrets: &[impl Item],
        aux: Option<&[[u8; 32]]>,
    ) -> Result<Batch<[u8; N]>> {
        self.sign(sys::secant_ecdsa_sign, messages, secrets, aux)
    }

    /// BIP-340, on messages of up to 1024 bytes. `aux` should be fresh random bytes; none means zeros.
    pub fn schnorr_sign(
        &self,
        messages: &[impl Item],
        secrets: &[impl Item],
        aux: Option<&[[u8; 32]]>,
    ) -> Result<Batch<[u8; 64]>> {
        self.sign(sys::secant_schnorr_sign, messages, secrets, aux)
    }

    fn sign<const N: usize>(
        &self,
        signer: Signer,
        messages: &[impl Item],
        secrets: &[impl Item],
        aux: Option<&[[u8; 32]]>,
    ) -> Result<Batch<[u8; N]>> {
        columns!(count = messages, secrets);
        let aux = aux.map(|aux| Column::new("aux", aux, count)).transpose()?;
        let aux = aux.as_ref().map(|aux| aux.raw).unwrap_or_default();
        // SAFETY: see the top of the file.
        make(count, |signatures, verdicts| unsafe {
            signer(self.raw(), count, messages.raw, secrets.raw, aux, signatures, verdicts, null())
        })
    }
}
