//! Elliptic-curve work in batches, on GPUs and CPUs: a safe interface to libsecant, whose headers give each
//! operation's rules in full.
//!
//! A check returns `Ok` only if every item is valid.
//!
//! ```
//! use secant::{Context, Error, Verdict};
//!
//! let context = Context::new()?;
//! let (secrets, mut messages) = ([[7; 32], [8; 32]], ["pay 1", "pay 2"].map(str::as_bytes));
//! let keys = context.public_keys::<32>(&secrets)?.all()?;
//! let signatures = context.schnorr_sign(&messages, &secrets, None)?.all()?;
//! context.schnorr_verify(&messages, &keys, &signatures)?;
//!
//! messages[1] = b"pay 9";
//! let outcome = context.schnorr_verify(&messages, &keys, &signatures);
//! assert_eq!(outcome, Err(Error::Rejected(vec![Verdict::Valid, Verdict::Invalid])));
//! # Ok::<(), Error>(())
//! ```

#![warn(missing_docs)]

mod batch;
mod bip32;
pub mod bip352;
pub mod bls;
mod buffer;
mod column;
mod context;
mod curve;
mod error;
pub mod groth16;
pub mod kzg;
mod limbs;
mod msm;
mod ntt;
mod pairing;
mod points;
mod progress;
mod secp256k1;
mod span;
mod sys;
mod transactions;
mod tweaks;

pub use batch::Batch;
pub use bip32::{Children, HARDENED};
pub use buffer::Buffer;
pub use column::Item;
pub use context::{Context, Description};
pub use curve::{Curve, Form, Group};
pub use error::{Error, Result, Verdict};
pub use kzg::Kzg;
pub use limbs::{limbs, limbs_mut, Limbs};
pub use msm::{Bases, BasesOptions};
pub use ntt::{Ntt, Order};
pub use points::{Points, Scalars, ShortScalar};
pub use progress::Progress;
pub use secp256k1::{trim_der, Encoding, HighS};
pub use span::{Span, SpanMut};
pub use transactions::{Era, Senders};
pub use tweaks::{MerkleRoots, OddY};
