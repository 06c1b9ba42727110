//! The declarations of ckzg.h. rust/generate.sh writes this file: do not edit it.
#![allow(dead_code, non_camel_case_types, clippy::all, clippy::undocumented_unsafe_blocks)]
pub enum FILE {}

pub const BYTES_PER_FIELD_ELEMENT: u32 = 32;
pub const BITS_PER_FIELD_ELEMENT: u32 = 255;
pub const BYTES_PER_COMMITMENT: u32 = 48;
pub const BYTES_PER_PROOF: u32 = 48;
pub const FIELD_ELEMENTS_PER_BLOB: u32 = 4096;
pub const BYTES_PER_BLOB: u32 = 131072;
pub const LOG_EXPANSION_FACTOR: u32 = 1;
pub const FIELD_ELEMENTS_PER_EXT_BLOB: u32 = 8192;
pub const FIELD_ELEMENTS_PER_CELL: u32 = 64;
pub const BYTES_PER_CELL: u32 = 2048;
pub const CELLS_PER_BLOB: u32 = 64;
pub const CELLS_PER_EXT_BLOB: u32 = 128;
pub type __uint8_t = ::std::ffi::c_uchar;
pub type __uint64_t = ::std::ffi::c_ulong;
pub const C_KZG_OK: C_KZG_RET = 0;
pub const C_KZG_BADARGS: C_KZG_RET = 1;
pub const C_KZG_ERROR: C_KZG_RET = 2;
pub const C_KZG_MALLOC: C_KZG_RET = 3;
pub type C_KZG_RET = ::std::ffi::c_uint;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct Bytes32 {
    pub bytes: [u8; 32usize],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct Bytes48 {
    pub bytes: [u8; 48usize],
}
impl Default for Bytes48 {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct Cell {
    pub bytes: [u8; 2048usize],
}
impl Default for Cell {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct Blob {
    pub bytes: [u8; 131072usize],
}
impl Default for Blob {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type KZGCommitment = Bytes48;
pub type KZGProof = Bytes48;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct KZGSettings {
    pub loaded: *mut ::std::ffi::c_void,
    pub unused: [*mut ::std::ffi::c_void; 9usize],
}
impl Default for KZGSettings {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn load_trusted_setup(
        out: *mut KZGSettings,
        g1_monomial_bytes: *const u8,
        num_g1_monomial_bytes: u64,
        g1_lagrange_bytes: *const u8,
        num_g1_lagrange_bytes: u64,
        g2_monomial_bytes: *const u8,
        num_g2_monomial_bytes: u64,
        precompute: u64,
    ) -> C_KZG_RET;
}
extern "C" {
    pub fn load_trusted_setup_file(out: *mut KZGSettings, in_: *mut FILE, precompute: u64) -> C_KZG_RET;
}
extern "C" {
    pub fn load_trusted_setup_mainnet(out: *mut KZGSettings, precompute: u64) -> C_KZG_RET;
}
extern "C" {
    pub fn free_trusted_setup(s: *mut KZGSettings);
}
extern "C" {
    pub fn release_last_trusted_setup() -> C_KZG_RET;
}
extern "C" {
    pub fn trusted_setup_device(id: *mut ::std::ffi::c_char, size: usize, s: *const KZGSettings) -> C_KZG_RET;
}
extern "C" {
    pub fn blob_to_kzg_commitment(out: *mut KZGCommitment, blob: *const Blob, s: *const KZGSettings) -> C_KZG_RET;
}
extern "C" {
    pub fn compute_kzg_proof(
        proof_out: *mut KZGProof,
        y_out: *mut Bytes32,
        blob: *const Blob,
        z: *const Bytes32,
        s: *const KZGSettings,
    ) -> C_KZG_RET;
}
extern "C" {
    pub fn compute_blob_kzg_proof(
        out: *mut KZGProof,
        blob: *const Blob,
        commitment: *const Bytes48,
        s: *const KZGSettings,
    ) -> C_KZG_RET;
}
extern "C" {
    pub fn verify_kzg_proof(
        ok: *mut bool,
        commitment: *const Bytes48,
        z: *const Bytes32,
        y: *const Bytes32,
        proof: *const Bytes48,
        s: *const KZGSettings,
    ) -> C_KZG_RET;
}
extern "C" {
    pub fn verify_blob_kzg_proof(
        ok: *mut bool,
        blob: *const Blob,
        commitment: *const Bytes48,
        proof: *const Bytes48,
        s: *const KZGSettings,
    ) -> C_KZG_RET;
}
extern "C" {
    pub fn verify_blob_kzg_proof_batch(
        ok: *mut bool,
        blobs: *const Blob,
        commitments: *const Bytes48,
        proofs: *const Bytes48,
        n: u64,
        s: *const KZGSettings,
    ) -> C_KZG_RET;
}
extern "C" {
    pub fn compute_cells_and_kzg_proofs(
        cells: *mut Cell,
        proofs: *mut KZGProof,
        blob: *const Blob,
        s: *const KZGSettings,
    ) -> C_KZG_RET;
}
extern "C" {
    pub fn recover_cells_and_kzg_proofs(
        recovered_cells: *mut Cell,
        recovered_proofs: *mut KZGProof,
        cell_indices: *const u64,
        cells: *const Cell,
        num_cells: u64,
        s: *const KZGSettings,
    ) -> C_KZG_RET;
}
extern "C" {
    pub fn verify_cell_kzg_proof_batch(
        ok: *mut bool,
        commitments: *const Bytes48,
        cell_indices: *const u64,
        cells: *const Cell,
        proofs: *const Bytes48,
        num_cells: u64,
        s: *const KZGSettings,
    ) -> C_KZG_RET;
}
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct fr_t {
    pub l: [u64; 4usize],
}
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct g1_t {
    pub x: [u64; 6usize],
    pub y: [u64; 6usize],
    pub z: [u64; 6usize],
}
extern "C" {
    pub fn compute_challenge(out: *mut fr_t, blob: *const Blob, commitment: *const g1_t);
}
extern "C" {
    pub fn compute_verify_cell_kzg_proof_batch_challenge(
        out: *mut fr_t,
        commitments: *const Bytes48,
        num_commitments: u64,
        commitment_indices: *const u64,
        cell_indices: *const u64,
        cells: *const Cell,
        proofs: *const Bytes48,
        num_cells: u64,
    ) -> C_KZG_RET;
}
extern "C" {
    pub fn bytes_to_kzg_commitment(out: *mut g1_t, bytes: *const Bytes48) -> C_KZG_RET;
}
extern "C" {
    pub fn bytes_from_bls_field(out: *mut Bytes32, in_: *const fr_t);
}
