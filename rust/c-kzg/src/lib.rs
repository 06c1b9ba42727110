//! The names and signatures of the crate `c-kzg` 2.1.8, over Secant's libckzg, whose `ckzg.h` gives each call's rules.
//!
//! A wrong proof is `Ok(false)`, so `is_ok()` does not mean that a proof is right.

mod bytes;
mod calls;
mod error;
#[cfg(feature = "ethereum_kzg_settings")]
mod mainnet;
mod settings;
mod sys;

pub use bytes::{Blob, Bytes32, Bytes48, Cell, KzgCommitment, KzgProof};
pub use error::{CkzgError, Error};
#[cfg(feature = "ethereum_kzg_settings")]
pub use mainnet::{ethereum_kzg_settings, ethereum_kzg_settings_arc};
pub use settings::KzgSettings;

pub const BYTES_PER_FIELD_ELEMENT: usize = 32;
pub const BYTES_PER_COMMITMENT: usize = 48;
pub const BYTES_PER_PROOF: usize = 48;
pub const FIELD_ELEMENTS_PER_BLOB: usize = 4096;
pub const FIELD_ELEMENTS_PER_CELL: usize = 64;
pub const BYTES_PER_BLOB: usize = FIELD_ELEMENTS_PER_BLOB * BYTES_PER_FIELD_ELEMENT;
pub const BYTES_PER_CELL: usize = FIELD_ELEMENTS_PER_CELL * BYTES_PER_FIELD_ELEMENT;
pub const CELLS_PER_EXT_BLOB: usize = 128;
