//! The calls that take a setup.

use crate::error::{check, Error};
use crate::{sys, Blob, Bytes32, Bytes48, Cell, KzgCommitment, KzgProof, KzgSettings, CELLS_PER_EXT_BLOB};

type All<T> = Box<[T; CELLS_PER_EXT_BLOB]>;

/// Never on the stack: a blob's cells would fill a small one.
fn room<T: Clone + Default + std::fmt::Debug>() -> All<T> {
    vec![T::default(); CELLS_PER_EXT_BLOB].try_into().expect("the length is the array's")
}

/// Gives what `call` writes, if it succeeds.
fn filled<T>(mut out: T, call: impl FnOnce(&mut T) -> sys::Code) -> Result<T, Error> {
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
        // SAFETY: it takes only references.
        filled(KzgCommitment::default(), |out| unsafe { sys::blob_to_kzg_commitment(out, blob, self) })
    }

    /// The proof of the blob's value at z, and that value.
    pub fn compute_kzg_proof(&self, blob: &Blob, z_bytes: &Bytes32) -> Result<(KzgProof, Bytes32), Error> {
        // SAFETY: it takes only references.
        filled(Default::default(), |(proof, y)| unsafe { sys::compute_kzg_proof(proof, y, blob, z_bytes, self) })
    }

    pub fn compute_blob_kzg_proof(&self, blob: &Blob, commitment_bytes: &Bytes48) -> Result<KzgProof, Error> {
        // SAFETY: it takes only references.
        filled(KzgProof::default(), |out| unsafe { sys::compute_blob_kzg_proof(out, blob, commitment_bytes, self) })
    }

    pub fn verify_kzg_proof(
        &self,
        commitment_bytes: &Bytes48,
        z_bytes: &Bytes32,
        y_bytes: &Bytes32,
        proof_bytes: &Bytes48,
    ) -> Result<bool, Error> {
        // SAFETY: it takes only references.
        filled(false, |ok| unsafe { sys::verify_kzg_proof(ok, commitment_bytes, z_bytes, y_bytes, proof_bytes, self) })
    }

    pub fn verify_blob_kzg_proof(
        &self,
        blob: &Blob,
        commitment_bytes: &Bytes48,
        proof_bytes: &Bytes48,
    ) -> Result<bool, Error> {
        // SAFETY: it takes only references.
        filled(false, |ok| unsafe { sys::verify_blob_kzg_proof(ok, blob, commitment_bytes, proof_bytes, self) })
    }

    pub fn verify_blob_kzg_proof_batch(
        &self,
        blobs: &[Blob],
        commitments_bytes: &[Bytes48],
        proofs_bytes: &[Bytes48],
    ) -> Result<bool, Error> {
        let count = common_length!(blobs, commitments_bytes, proofs_bytes);
        let (commitments, proofs) = (commitments_bytes.as_ptr(), proofs_bytes.as_ptr());
        // SAFETY: each slice has `count` items.
        filled(false, |ok| unsafe {
            sys::verify_blob_kzg_proof_batch(ok, blobs.as_ptr(), commitments, proofs, count, self)
        })
    }

    pub fn compute_cells(&self, blob: &Blob) -> Result<All<Cell>, Error> {
        // SAFETY: it takes only references, and the proofs are optional.
        filled(room(), |cells| unsafe { sys::compute_cells_and_kzg_proofs(cells, None, blob, self) })
    }

    pub fn compute_cells_and_kzg_proofs(&self, blob: &Blob) -> Result<(All<Cell>, All<KzgProof>), Error> {
        // SAFETY: it takes only references.
        filled((room(), room()), |(cells, proofs)| unsafe {
            sys::compute_cells_and_kzg_proofs(cells, Some(proofs), blob, self)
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
        filled((room(), room()), |(all_cells, proofs)| unsafe {
            sys::recover_cells_and_kzg_proofs(all_cells, proofs, cell_indices.as_ptr(), cells.as_ptr(), count, self)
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
        let (commitments, indices, proofs) = (commitments_bytes.as_ptr(), cell_indices.as_ptr(), proofs_bytes.as_ptr());
        // SAFETY: each slice has `count` items.
        filled(false, |ok| unsafe {
            sys::verify_cell_kzg_proof_batch(ok, commitments, indices, cells.as_ptr(), proofs, count, self)
        })
    }
}
