//! The names and signatures of the crate `c-kzg` 2.1.8, over Secant's libckzg, whose `ckzg.h` gives each call's rules.
//!
//! A wrong proof is `Ok(false)`, so `is_ok()` does not mean that a proof is right.

mod bytes;
mod calls;
mod error;
mod ffi;
#[cfg(feature = "ethereum_kzg_settings")]
mod mainnet;
mod settings;
mod sys;

pub use bytes::{Blob, Bytes32, Bytes48, Cell, KzgCommitment, KzgProof};
pub use error::{CkzgError, Error};
#[cfg(feature = "ethereum_kzg_settings")]
pub use mainnet::{ethereum_kzg_settings, ethereum_kzg_settings_arc};
pub use settings::KzgSettings;

pub const BYTES_PER_FIELD_ELEMENT: usize = sys::BYTES_PER_FIELD_ELEMENT as _;
pub const BYTES_PER_COMMITMENT: usize = sys::BYTES_PER_COMMITMENT as _;
pub const BYTES_PER_PROOF: usize = sys::BYTES_PER_PROOF as _;
pub const FIELD_ELEMENTS_PER_BLOB: usize = sys::FIELD_ELEMENTS_PER_BLOB as _;
pub const FIELD_ELEMENTS_PER_CELL: usize = sys::FIELD_ELEMENTS_PER_CELL as _;
pub const BYTES_PER_BLOB: usize = sys::BYTES_PER_BLOB as _;
pub const BYTES_PER_CELL: usize = sys::BYTES_PER_CELL as _;
pub const CELLS_PER_EXT_BLOB: usize = sys::CELLS_PER_EXT_BLOB as _;
