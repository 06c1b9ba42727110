//! The calls that take a setup.

use crate::error::{check, Error};
use crate::ffi::AsC;
use crate::{sys, Blob, Bytes32, Bytes48, Cell, KzgCommitment, KzgProof, KzgSettings, CELLS_PER_EXT_BLOB};

type All<T> = Box<[T; CELLS_PER_EXT_BLOB]>;

/// Never on the stack: a blob's cells would fill a small one.
fn boxed<T: Clone + Default + std::fmt::Debug>() -> All<T> {
    vec![T::default(); CELLS_PER_EXT_BLOB].try_into().expect("the length is the array's")
}

/// Gives what `call` writes, if it succeeds.
fn filled<T>(mut out: T, call: impl FnOnce(&mut T) -> sys::C_KZG_RET) -> Result<T, Error> {
    check(call(&mut out)).map(|()| out)
}

/// The length that all the named slices must share.
macro_rules! common_length {
    ($first:ident, $($other:ident),*) => {{
        let count = $first.len();
        let lengths = [$((stringify!($other), $other.len())),*];
        if let Some((name, given)) = lengths.into_iter().find(|&(_, given)| given != count) {
            let cause = format!("{name}: it has {given} items, and {} has {count}", stringify!($first));
            return Err(Error::MismatchLength(cause));
        }
        count as u64
    }};
}

impl KzgSettings {
    pub fn blob_to_kzg_commitment(&self, blob: &Blob) -> Result<KzgCommitment, Error> {
        // SAFETY: each pointer is a reference's.
        filled(KzgCommitment::default(), |out| unsafe { sys::blob_to_kzg_commitment(out.c_mut(), blob.c(), self.c()) })
    }

    /// The proof of the blob's value at z, and that value.
    pub fn compute_kzg_proof(&self, blob: &Blob, z_bytes: &Bytes32) -> Result<(KzgProof, Bytes32), Error> {
        // SAFETY: each pointer is a reference's.
        filled((KzgProof::default(), Bytes32::default()), |(proof, y)| unsafe {
            sys::compute_kzg_proof(proof.c_mut(), y.c_mut(), blob.c(), z_bytes.c(), self.c())
        })
    }

    pub fn compute_blob_kzg_proof(&self, blob: &Blob, commitment_bytes: &Bytes48) -> Result<KzgProof, Error> {
        // SAFETY: each pointer is a reference's.
        filled(KzgProof::default(), |out| unsafe {
            sys::compute_blob_kzg_proof(out.c_mut(), blob.c(), commitment_bytes.c(), self.c())
        })
    }

    pub fn verify_kzg_proof(
        &self,
        commitment_bytes: &Bytes48,
        z_bytes: &Bytes32,
        y_bytes: &Bytes32,
        proof_bytes: &Bytes48,
    ) -> Result<bool, Error> {
        // SAFETY: each pointer is a reference's.
        filled(false, |ok| unsafe {
            sys::verify_kzg_proof(ok, commitment_bytes.c(), z_bytes.c(), y_bytes.c(), proof_bytes.c(), self.c())
        })
    }

    pub fn verify_blob_kzg_proof(
        &self,
        blob: &Blob,
        commitment_bytes: &Bytes48,
        proof_bytes: &Bytes48,
    ) -> Result<bool, Error> {
        // SAFETY: each pointer is a reference's.
        filled(false, |ok| unsafe {
            sys::verify_blob_kzg_proof(ok, blob.c(), commitment_bytes.c(), proof_bytes.c(), self.c())
        })
    }

    pub fn verify_blob_kzg_proof_batch(
        &self,
        blobs: &[Blob],
        commitments_bytes: &[Bytes48],
        proofs_bytes: &[Bytes48],
    ) -> Result<bool, Error> {
        let count = common_length!(blobs, commitments_bytes, proofs_bytes);
        let (commitments, proofs) = (commitments_bytes.c(), proofs_bytes.c());
        // SAFETY: each slice has `count` items.
        filled(false, |ok| unsafe {
            sys::verify_blob_kzg_proof_batch(ok, blobs.c(), commitments, proofs, count, self.c())
        })
    }

    pub fn compute_cells(&self, blob: &Blob) -> Result<All<Cell>, Error> {
        // SAFETY: each pointer is a reference's, and the proofs are optional.
        filled(boxed::<Cell>(), |cells| unsafe {
            sys::compute_cells_and_kzg_proofs(cells.c_mut(), std::ptr::null_mut(), blob.c(), self.c())
        })
    }

    pub fn compute_cells_and_kzg_proofs(&self, blob: &Blob) -> Result<(All<Cell>, All<KzgProof>), Error> {
        // SAFETY: each pointer is a reference's.
        filled((boxed::<Cell>(), boxed::<KzgProof>()), |(cells, proofs)| unsafe {
            sys::compute_cells_and_kzg_proofs(cells.c_mut(), proofs.c_mut(), blob.c(), self.c())
        })
    }

    /// From 64 to 128 cells, with strictly ascending indices.
    pub fn recover_cells_and_kzg_proofs(
        &self,
        cell_indices: &[u64],
        cells: &[Cell],
    ) -> Result<(All<Cell>, All<KzgProof>), Error> {
        let count = common_length!(cells, cell_indices);
        // SAFETY: each slice has `count` items.
        filled((boxed::<Cell>(), boxed::<KzgProof>()), |(all_cells, proofs)| unsafe {
            sys::recover_cells_and_kzg_proofs(
                all_cells.c_mut(),
                proofs.c_mut(),
                cell_indices.as_ptr(),
                cells.c(),
                count,
                self.c(),
            )
        })
    }

    /// There is a commitment for each cell.
    pub fn verify_cell_kzg_proof_batch(
        &self,
        commitments_bytes: &[Bytes48],
        cell_indices: &[u64],
        cells: &[Cell],
        proofs_bytes: &[Bytes48],
    ) -> Result<bool, Error> {
        let count = common_length!(cells, commitments_bytes, cell_indices, proofs_bytes);
        let (commitments, indices, proofs) = (commitments_bytes.c(), cell_indices.as_ptr(), proofs_bytes.c());
        // SAFETY: each slice has `count` items.
        filled(false, |ok| unsafe {
            sys::verify_cell_kzg_proof_batch(ok, commitments, indices, cells.c(), proofs, count, self.c())
        })
    }
}
