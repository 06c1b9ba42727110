//! `ckzg.h`, and what its loader needs of the C library.

use crate::{Blob, Bytes32, Bytes48, Cell, KzgCommitment, KzgProof, KzgSettings};
use std::ffi::{c_char, c_int, c_uint, c_void};

pub type Code = c_uint;
pub type File = *mut c_void;

#[rustfmt::skip]
extern "C" {
    pub fn fopen(path: *const c_char, mode: *const c_char) -> File;
    pub fn fmemopen(content: *const u8, size: usize, mode: *const c_char) -> File;
    pub fn fclose(file: File) -> c_int;

    pub fn load_trusted_setup(out: &mut KzgSettings, g1_monomial: *const u8, g1_monomial_size: u64,
        g1_lagrange: *const u8, g1_lagrange_size: u64, g2: *const u8, g2_size: u64, precompute: u64) -> Code;
    pub fn load_trusted_setup_file(out: &mut KzgSettings, file: File, precompute: u64) -> Code;
    #[cfg(feature = "ethereum_kzg_settings")]
    pub fn load_trusted_setup_mainnet(out: &mut KzgSettings, precompute: u64) -> Code;
    pub fn free_trusted_setup(s: &mut KzgSettings);

    pub fn blob_to_kzg_commitment(out: &mut KzgCommitment, blob: &Blob, s: &KzgSettings) -> Code;
    pub fn compute_kzg_proof(proof: &mut KzgProof, y: &mut Bytes32, blob: &Blob, z: &Bytes32, s: &KzgSettings) -> Code;
    pub fn compute_blob_kzg_proof(out: &mut KzgProof, blob: &Blob, commitment: &Bytes48, s: &KzgSettings) -> Code;
    pub fn verify_kzg_proof(ok: &mut bool, commitment: &Bytes48, z: &Bytes32, y: &Bytes32, proof: &Bytes48,
        s: &KzgSettings) -> Code;
    pub fn verify_blob_kzg_proof(ok: &mut bool, blob: &Blob, commitment: &Bytes48, proof: &Bytes48,
        s: &KzgSettings) -> Code;
    pub fn verify_blob_kzg_proof_batch(ok: &mut bool, blobs: *const Blob, commitments: *const Bytes48,
        proofs: *const Bytes48, count: u64, s: &KzgSettings) -> Code;
    pub fn compute_cells_and_kzg_proofs(cells: &mut [Cell; 128], proofs: Option<&mut [KzgProof; 128]>, blob: &Blob,
        s: &KzgSettings) -> Code;
    pub fn recover_cells_and_kzg_proofs(all_cells: &mut [Cell; 128], proofs: &mut [KzgProof; 128], indices: *const u64,
        cells: *const Cell, count: u64, s: &KzgSettings) -> Code;
    pub fn verify_cell_kzg_proof_batch(ok: &mut bool, commitments: *const Bytes48, indices: *const u64,
        cells: *const Cell, proofs: *const Bytes48, count: u64, s: &KzgSettings) -> Code;
}
