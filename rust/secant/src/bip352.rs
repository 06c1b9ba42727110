//! BIP-352 silent payments: tweaks, and a scanner for servers. A point that goes in has 33 or 65 bytes, or 64 as
//! libsecp256k1 keeps it in memory.

// In every call below, the columns are borrowed and have the counts that go with them, as have the outputs and the
// verdicts. The library checks the items' sizes.

use crate::batch::{make, verify, Batch};
use crate::column::{columns, require_count, Column};
use crate::context::Handle;
use crate::error::{check, Error, Result};
use crate::{sys, Context, Item};
use std::ffi::c_void;
use std::fmt;
use std::ptr::{self, null};

/// A wallet's keys. The spend keys share each multiplication by the scan secret, and every label goes with each.
#[derive(Clone, Copy)]
pub struct ScanKeys<'a> {
    /// From 1 to n - 1, big-endian.
    pub scan_secret: &'a [u8; 32],
    /// One at least.
    pub spend_keys: &'a [&'a [u8]],
    /// The BIP's m. A scanner tries the change label, 0, whether it is listed or not.
    pub labels: &'a [u32],
    /// Labels that are given as points.
    pub label_points: &'a [&'a [u8]],
}

impl<'a> ScanKeys<'a> {
    /// Without labels.
    pub fn new(scan_secret: &'a [u8; 32], spend_keys: &'a [&'a [u8]]) -> Self {
        Self { scan_secret, spend_keys, labels: &[], label_points: &[] }
    }

    fn with_raw<T>(&self, call: impl FnOnce(&sys::secant_scan_keys) -> Result<T>) -> Result<T> {
        let Self { scan_secret, spend_keys, labels, label_points } = *self;
        columns!(spend_key_count = spend_keys);
        columns!(label_point_count = label_points);
        call(&sys::secant_scan_keys {
            scan_secret: scan_secret.as_ptr(),
            spend_key_count,
            spend_keys: spend_keys.raw,
            label_count: labels.len(),
            labels: labels.as_ptr(),
            label_point_count,
            label_points: label_points.raw,
        })
    }
}

/// The label to which a payment was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// The BIP's m.
    Number(u32),
    /// A place among the label points. The payment's secret offset lacks that label's secret.
    Point(usize),
}

/// Added to the spend secret modulo n, it gives the secret of an output. It is wiped when dropped.
pub struct SecretOffset(Box<[u8; 32]>);

impl SecretOffset {
    /// Big-endian.
    pub fn bytes(&self) -> &[u8; 32] {
        &self.0
    }
}

impl fmt::Debug for SecretOffset {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("SecretOffset(..)")
    }
}

impl Drop for SecretOffset {
    fn drop(&mut self) {
        // SAFETY: the pointer comes from a reference.
        unsafe { ptr::write_volatile(&mut *self.0, [0; 32]) }
    }
}

/// An output that belongs to the wallet.
#[derive(Debug)]
#[non_exhaustive]
pub struct Payment {
    /// From 0, in the order of appending.
    pub row: u64,
    /// The row's, or 0.
    pub tag: u64,
    /// Its place among the row's outputs.
    pub output: usize,
    /// The BIP's k.
    pub k: u32,
    /// Its place among the spend keys.
    pub spend_key: usize,
    /// None for a plain payment.
    pub label: Option<Label>,
    /// False if the scanner keeps 8 bytes of an output: the wallet must then scan the transaction itself.
    pub confirmed: bool,
    /// x only.
    pub key: [u8; 32],
    /// What the spend secret lacks of the secret of `key`.
    pub secret_offset: SecretOffset,
}

unsafe extern "C" fn keep(payments: *mut c_void, found: *const sys::secant_payment) {
    // SAFETY: `scan` passes its list, which nothing else uses meanwhile, and the library a payment.
    let (payments, found) = unsafe { (&mut *payments.cast::<Vec<Payment>>(), &*found) };
    let label = if found.label_is_point != 0 { Label::Point(found.label as _) } else { Label::Number(found.label) };
    let mut secret_offset = SecretOffset(Box::default());
    secret_offset.0.copy_from_slice(&found.secret_offset);
    payments.push(Payment {
        row: found.row,
        tag: found.tag,
        output: found.output as _,
        k: found.k,
        spend_key: found.spend_key as _,
        label: (found.has_label != 0).then_some(label),
        confirmed: found.confirmed != 0,
        key: found.key,
        secret_offset,
    });
}

impl Context {
    /// Each transaction's tweak, from its eligible input keys of 33 bytes, joined, and its outpoints of 36, joined. One
    /// without an eligible input is invalid, and is to be passed over: on a real block use [`Batch::iter`].
    pub fn bip352_tweaks(&self, keys: &[impl Item], outpoints: &[impl Item]) -> Result<Batch<[u8; 33]>> {
        columns!(count = keys, outpoints);
        // SAFETY: see the top of the file.
        make(count, |out, verdicts| unsafe {
            sys::secant_bip352_tweaks(self.raw(), count, keys.raw, outpoints.raw, out, verdicts, null())
        })
    }

    /// The first `N` = 32 or 8 bytes of the outputs that would be payment number `k`. Each tweak has one for each spend
    /// key in turn: plain, then with each label, then with each label point.
    pub fn bip352_outputs<const N: usize>(
        &self,
        keys: ScanKeys,
        k: u32,
        tweaks: &[impl Item],
    ) -> Result<Batch<[u8; N]>> {
        columns!(count = tweaks);
        let per_spend_key = 1 + keys.labels.len() + keys.label_points.len();
        let outputs = count.checked_mul(keys.spend_keys.len()).and_then(|pairs| pairs.checked_mul(per_spend_key));
        let outputs = outputs.ok_or_else(|| Error::OutOfMemory("no memory holds so many outputs".into()))?;
        keys.with_raw(|keys| {
            // SAFETY: see the top of the file.
            make(outputs, |out, verdicts| unsafe {
                sys::secant_bip352_outputs_for_keys(self.raw(), keys, k, count, tweaks.raw, out, verdicts, null())
            })
        })
    }
}

/// Rows of a transaction's tweak and its Taproot outputs, of which it keeps the first `N` = 32 or 8 bytes. Threads may
/// scan, append and truncate at once: a scan sees the rows as they were when it began.
#[derive(Debug)]
pub struct Scanner<const N: usize = 32>(Handle<sys::secant_scanner>);

impl<const N: usize> Scanner<N> {
    /// Without rows.
    pub fn new(context: &Context) -> Result<Self> {
        // SAFETY: it stores a scanner if it succeeds.
        unsafe { Handle::new(sys::secant_scanner_destroy, |made| sys::secant_scanner_create(made, context.raw(), N)) }
            .map(Self)
    }

    /// Appends a row for each tweak, with its outputs and a number of the caller's, such as a height.
    ///
    /// After [`Error::Rejected`] all rows are there too, and the malformed ones never match. After any other error none
    /// is.
    pub fn append(&self, tweaks: &[impl Item], outputs: &[impl AsRef<[[u8; N]]>], tags: &[u64]) -> Result<()> {
        let outputs: &[&[u8]] = &outputs.iter().map(|row| row.as_ref().as_flattened()).collect::<Vec<_>>();
        let count = tweaks.len();
        let (tweaks, outputs) = (Column::new("tweaks", tweaks, count)?, Column::new("outputs", outputs, count)?);
        require_count("tags", tags.len(), count)?;
        let (scanner, tags) = (self.0.raw, tags.as_ptr());
        // SAFETY: see the top of the file.
        verify(count, |verdicts| unsafe {
            sys::secant_scanner_append_tagged(scanner, count, tweaks.raw, outputs.raw, N, tags, verdicts, null())
        })
    }

    /// Keeps the first rows, as after a reorganisation.
    pub fn truncate(&self, rows: u64) -> Result<()> {
        // SAFETY: the scanner is alive.
        check(unsafe { sys::secant_scanner_truncate(self.0.raw, rows) })
    }

    /// How many it has.
    pub fn rows(&self) -> Result<u64> {
        let mut info = sys::secant_scanner_info::default();
        // SAFETY: the scanner is alive.
        check(unsafe { sys::secant_scanner_describe(self.0.raw, &mut info) })?;
        Ok(info.rows)
    }

    /// The payments in `count` rows from `first` on, or in all from there; by row and then by k.
    pub fn scan(&self, keys: ScanKeys, first: u64, count: Option<u64>) -> Result<Vec<Payment>> {
        let mut payments = Vec::<Payment>::new();
        let (list, count) = (ptr::from_mut(&mut payments).cast(), count.unwrap_or(u64::MAX));
        keys.with_raw(|keys| {
            // SAFETY: see the top of the file. `keep` runs on this thread, and only during the call.
            check(unsafe { sys::secant_scanner_scan_keys(self.0.raw, keys, first, count, Some(keep), list, null()) })
        })?;
        Ok(payments)
    }
}
