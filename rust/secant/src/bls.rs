//! BLS signatures on BLS12-381 as Ethereum's consensus uses them. All data is public.
//!
//! A set is a message of any length, a signature of 96 bytes, and keys of 48 that are added up. As in Ethereum's
//! clients, a batch without sets is not valid: it gives [`Error::Rejected`] with no verdicts.
//!
//! In every call below, the columns are borrowed and have `count` items, as have the outputs and the verdicts. The
//! library checks the items' sizes.

use crate::batch::{make, verify, Batch};
use crate::column::{columns, require_count};
use crate::context::Handle;
use crate::error::check;
use crate::{sys, Context, Curve, Error, Form, Group, Item, Limbs, Result, SpanMut};
use std::ptr::null;

/// What a set without keys is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum NoKeys {
    /// As in `FastAggregateVerify`.
    Invalid = 0,
    /// As in `eth_fast_aggregate_verify`, for sync aggregates.
    ValidWithInfinity = sys::SECANT_BLS_ALLOW_NO_KEYS,
}

/// How SSZ encodes who has signed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Bits {
    /// A bit for each member, as in a sync aggregate.
    Vector = 0,
    /// The same and then a marker, as in an attestation.
    List = sys::SECANT_BLS_BIT_LIST,
}

/// Which of RFC 9380's suites hashes a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Suite {
    /// `hash_to_curve`.
    RandomOracle = 0,
    /// `encode_to_curve`.
    Nonuniform = sys::SECANT_BLS_NONUNIFORM,
}

fn verify_sets(count: usize, call: impl FnOnce(*mut sys::secant_verdict) -> sys::secant_status) -> Result<()> {
    verify(count, call)?;
    match count {
        0 => Err(Error::Rejected(Vec::new())),
        _ => Ok(()),
    }
}

fn as_bytes(lists: &[impl AsRef<[u32]>]) -> Vec<&[u8]> {
    // SAFETY: every byte of a u32 is a valid u8.
    lists.iter().map(|list| unsafe { list.as_ref().align_to().1 }).collect()
}

impl Context {
    /// An item of `keys` has all of its set's, one after another. Each is validated.
    pub fn bls_verify(
        &self,
        messages: &[impl Item],
        keys: &[impl Item],
        signatures: &[impl Item],
        no_keys: NoKeys,
    ) -> Result<()> {
        columns!(count = messages, keys, signatures);
        // SAFETY: see the top of the file.
        verify_sets(count, |verdicts| unsafe {
            sys::secant_bls_verify(
                self.raw(),
                count,
                messages.raw,
                keys.raw,
                signatures.raw,
                no_keys as u32,
                verdicts,
                null(),
            )
        })
    }

    /// One signature over pairs of a message and a key.
    pub fn bls_aggregate_verify(&self, messages: &[impl Item], keys: &[impl Item], signature: &[u8]) -> Result<()> {
        columns!(count = messages, keys);
        let signature = sys::secant_bytes { data: signature.as_ptr(), size: signature.len() };
        // SAFETY: see the top of the file. It writes one verdict.
        verify(1, |verdict| unsafe {
            sys::secant_bls_aggregate_verify(self.raw(), count, messages.raw, keys.raw, signature, verdict, null())
        })
    }

    /// The sum of each item's keys, which lie one after another and are validated. An item without any is malformed.
    pub fn bls_aggregate_keys(&self, keys: &[impl Item]) -> Result<Batch<[u8; 48]>> {
        columns!(count = keys);
        // SAFETY: see the top of the file.
        make(count, |sums, verdicts| unsafe {
            sys::secant_bls_aggregate_keys(self.raw(), count, keys.raw, sums, verdicts, null())
        })
    }

    /// The same for signatures.
    pub fn bls_aggregate_signatures(&self, signatures: &[impl Item]) -> Result<Batch<[u8; 96]>> {
        columns!(count = signatures);
        // SAFETY: see the top of the file.
        make(count, |sums, verdicts| unsafe {
            sys::secant_bls_aggregate_signatures(self.raw(), count, signatures.raw, sums, verdicts, null())
        })
    }

    /// Fills `points`, in `form`, with a point of BLS12-381 for each message.
    pub fn bls_hash_to_curve<'a, P: Limbs + 'a>(
        &self,
        group: Group,
        suite: Suite,
        tag: &[u8],
        messages: &[impl Item],
        points: impl Into<SpanMut<'a, P>>,
        form: Form,
    ) -> Result<()> {
        columns!(count = messages);
        let points = points.into().points("points", &Curve::open("bls12-381")?, group, form)?;
        require_count("points", points.count, count)?;
        let tag = sys::secant_bytes { data: tag.as_ptr(), size: tag.len() };
        // SAFETY: see the top of the file. The points are borrowed, and of the group's size.
        check(unsafe {
            sys::secant_bls_hash_to_curve(self.raw(), group as _, tag, &points, messages.raw, suite as u32, null())
        })
    }
}

/// A table of keys that were validated once. Threads may append to it while others verify.
#[derive(Debug)]
pub struct Keys(Handle<sys::secant_bls_keys>);

impl Keys {
    /// An empty one.
    pub fn new(context: &Context) -> Result<Self> {
        // SAFETY: the context is alive.
        unsafe { Handle::new(sys::secant_bls_keys_destroy, |made| sys::secant_bls_keys_create(context.raw(), made)) }
            .map(Self)
    }

    /// The keys take the next indices. They do so with [`Error::Rejected`] too, and no set that a bad one signs is valid.
    pub fn append(&self, keys: &[impl Item]) -> Result<()> {
        columns!(count = keys);
        // SAFETY: see the top of the file.
        verify(count, |verdicts| unsafe { sys::secant_bls_keys_append(self.0.raw, count, keys.raw, verdicts, null()) })
    }

    /// How many it has.
    pub fn count(&self) -> Result<usize> {
        let mut count = 0;
        // SAFETY: the table is alive.
        check(unsafe { sys::secant_bls_keys_count(self.0.raw, &mut count) })?;
        Ok(count)
    }

    /// As [`Context::bls_verify`]. A set with an index that the table lacks is malformed.
    pub fn verify(
        &self,
        messages: &[impl Item],
        indices: &[impl AsRef<[u32]>],
        signatures: &[impl Item],
        no_keys: NoKeys,
    ) -> Result<()> {
        let indices = &as_bytes(indices);
        columns!(count = messages, indices, signatures);
        // SAFETY: see the top of the file.
        verify_sets(count, |verdicts| unsafe {
            sys::secant_bls_verify_indexed(
                self.0.raw,
                count,
                messages.raw,
                indices.raw,
                signatures.raw,
                no_keys as u32,
                verdicts,
                null(),
            )
        })
    }

    /// The same, for the members of each committee whose bits are set.
    pub fn verify_committees(
        &self,
        messages: &[impl Item],
        committees: &[impl AsRef<[u32]>],
        bits: &[impl Item],
        encoding: Bits,
        signatures: &[impl Item],
        no_keys: NoKeys,
    ) -> Result<()> {
        let committees = &as_bytes(committees);
        columns!(count = messages, committees, bits, signatures);
        let (table, flags) = (self.0.raw, encoding as u32 | no_keys as u32);
        // SAFETY: see the top of the file.
        verify_sets(count, |verdicts| unsafe {
            sys::secant_bls_verify_committees(
                table,
                count,
                messages.raw,
                committees.raw,
                bits.raw,
                signatures.raw,
                flags,
                verdicts,
                null(),
            )
        })
    }
}
