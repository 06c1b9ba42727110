//! Ethereum's transactions. All data is public.

use crate::batch::{make_two, Batch};
use crate::column::columns;
use crate::{sys, Context, Item, Result};
use std::ptr::null;

/// When a block was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Era {
    /// A signature with s above n/2 is invalid.
    SinceHomestead = 0,
    /// It is valid in a legacy transaction without EIP-155.
    BeforeHomestead = sys::SECANT_BEFORE_HOMESTEAD,
}

/// What [`Context::transaction_senders`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Senders {
    /// Of the transactions.
    pub hashes: Batch<[u8; 32]>,
    /// Of their senders.
    pub addresses: Batch<[u8; 20]>,
}

impl Context {
    /// From raw transactions as a block has them: legacy ones, and the types 1 to 4, in strict RLP.
    pub fn transaction_senders(&self, transactions: &[impl Item], era: Era) -> Result<Senders> {
        columns!(count = transactions);
        // SAFETY: the column is borrowed and has `count` items, as have the outputs and the verdicts.
        let (hashes, addresses) = make_two(count, |hashes, addresses, verdicts| unsafe {
            sys::secant_transaction_senders(
                self.raw(),
                count,
                transactions.raw,
                era as u32,
                hashes,
                addresses,
                verdicts,
                null(),
            )
        })?;
        Ok(Senders { hashes, addresses })
    }
}
