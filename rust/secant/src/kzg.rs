//! Ethereum's KZG: EIP-4844 and EIP-7594, a whole block in a call. All data is public.

// In every call below, the columns are borrowed and have `count` items, as have the outputs and the verdicts. The
// library checks the items' sizes.

use crate::batch::{make, make_two, verify, zeroed, Batch};
use crate::column::{columns, require_count, Column};
use crate::context::Handle;
use crate::error::{c_string, check, Result};
use crate::{sys, Context, Item};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::ptr::{self, null};

/// The size of a blob.
pub const BLOB_BYTES: usize = sys::SECANT_KZG_BLOB_BYTES as _;
/// A big-endian number below r.
pub type Scalar = [u8; 32];
/// A compressed point.
pub type Commitment = [u8; 48];
/// A compressed point.
pub type Proof = [u8; 48];
/// 64 scalars.
pub type Cell = [u8; sys::SECANT_KZG_CELL_BYTES as _];
/// The cells of one blob, whose first half is the blob. They take 256 KiB, so borrow them.
pub type Cells = [Cell; sys::SECANT_KZG_CELLS as _];
/// Their proofs.
pub type CellProofs = [Proof; sys::SECANT_KZG_CELLS as _];

/// How a [`Kzg`] is loaded.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// A trusted setup, as c-kzg's text or as JSON. By default the built-in one of the mainnet.
    pub setup: Option<&'a Path>,
    /// The size of the table for cell proofs, or 0 for the device's default.
    pub table_bytes: usize,
    /// No table at all: everything works but making cell proofs.
    pub no_cell_proofs: bool,
}

/// A setup with its tables, on a context's device. Any number of threads may use it at once.
#[derive(Debug)]
pub struct Kzg(Handle<sys::secant_kzg>);

impl Kzg {
    /// Validates the setup and builds its tables, which takes seconds.
    pub fn new(context: &Context, options: Options) -> Result<Self> {
        let mut points = zeroed::<sys::secant_kzg_points>(options.setup.is_some().into())?;
        if let Some(path) = options.setup {
            let path = c_string("setup", path.as_os_str().as_bytes())?;
            // SAFETY: the path is terminated, and `points` has one item.
            check(unsafe { sys::secant_kzg_points_read(path.as_ptr(), points.as_mut_ptr()) })?;
        }
        let points = points.first().map_or(null(), ptr::from_ref);
        let options =
            sys::secant_kzg_options { table_bytes: options.table_bytes, no_cell_proofs: options.no_cell_proofs.into() };
        // SAFETY: the points are null or were read, and are not needed afterwards.
        let handle = unsafe {
            Handle::new(sys::secant_kzg_destroy, |made| sys::secant_kzg_create(context.raw(), points, &options, made))
        };
        handle.map(Self)
    }

    /// Each blob's commitment.
    pub fn commit(&self, blobs: &[impl Item]) -> Result<Batch<Commitment>> {
        columns!(count = blobs);
        // SAFETY: see the top of the file.
        make(count, |out, verdicts| unsafe {
            sys::secant_kzg_commit(self.0.raw, count, blobs.raw, out, verdicts, null())
        })
    }

    /// The proof of each blob's value at its z, and that value.
    pub fn prove_points(&self, blobs: &[impl Item], z: &[impl Item]) -> Result<(Batch<Proof>, Batch<Scalar>)> {
        columns!(count = blobs, z);
        // SAFETY: see the top of the file.
        make_two(count, |proofs, y, verdicts| unsafe {
            sys::secant_kzg_prove_points(self.0.raw, count, blobs.raw, z.raw, proofs, y, verdicts, null())
        })
    }

    /// EIP-4844's proof of each blob. A commitment is validated as a point, and not compared with its blob.
    pub fn prove_blobs(&self, blobs: &[impl Item], commitments: &[impl Item]) -> Result<Batch<Proof>> {
        columns!(count = blobs, commitments);
        // SAFETY: see the top of the file.
        make(count, |proofs, verdicts| unsafe {
            sys::secant_kzg_prove_blobs(self.0.raw, count, blobs.raw, commitments.raw, proofs, verdicts, null())
        })
    }

    /// Each blob's cells, without proofs.
    pub fn cells(&self, blobs: &[impl Item]) -> Result<Batch<Cells>> {
        columns!(count = blobs);
        // SAFETY: see the top of the file.
        make(count, |cells, verdicts| unsafe {
            sys::secant_kzg_prove_cells(self.0.raw, count, blobs.raw, cells, Default::default(), verdicts, null())
        })
    }

    /// Each blob's cells and their proofs.
    pub fn prove_cells(&self, blobs: &[impl Item]) -> Result<(Batch<Cells>, Batch<CellProofs>)> {
        columns!(count = blobs);
        // SAFETY: see the top of the file.
        make_two(count, |cells, proofs, verdicts| unsafe {
            sys::secant_kzg_prove_cells(self.0.raw, count, blobs.raw, cells, proofs, verdicts, null())
        })
    }

    /// The same from 64 to 128 columns, each an index and a cell of every blob. Indices must ascend. Cells that
    /// contradict each other are invalid; but any 64 belong to some blob, so verify them first.
    pub fn recover<T: Item>(&self, columns: &[(u64, impl AsRef<[T]>)]) -> Result<(Batch<Cells>, Batch<CellProofs>)> {
        let cells: Vec<&[T]> = columns.iter().map(|(_, cells)| cells.as_ref()).collect();
        let count = cells.first().map_or(0, |cells| cells.len());
        let cells = cells.iter().enumerate().map(|(i, cells)| Column::new(&format!("columns[{i}]"), cells, count));
        let cells = cells.collect::<Result<Vec<_>>>()?;
        let raw =
            columns.iter().zip(&cells).map(|(&(index, _), cells)| sys::secant_kzg_column { index, cells: cells.raw });
        let raw: Vec<_> = raw.collect();
        let recovery = sys::secant_kzg_recovery {
            columns: raw.as_ptr(),
            column_count: raw.len(),
            blob_count: count,
            ..Default::default()
        };
        // SAFETY: see the top of the file.
        make_two(count, |cells, proofs, verdicts| unsafe {
            sys::secant_kzg_recover(self.0.raw, &recovery, cells, proofs, verdicts, null())
        })
    }

    /// Checks that each committed polynomial has the value y at z.
    pub fn verify_points(
        &self,
        commitments: &[impl Item],
        z: &[impl Item],
        y: &[impl Item],
        proofs: &[impl Item],
    ) -> Result<()> {
        columns!(count = commitments, z, y, proofs);
        // SAFETY: see the top of the file.
        verify(count, |verdicts| unsafe {
            sys::secant_kzg_verify_points(
                self.0.raw,
                count,
                commitments.raw,
                z.raw,
                y.raw,
                proofs.raw,
                verdicts,
                null(),
            )
        })
    }

    /// Checks blobs with one proof each.
    pub fn verify_blobs(&self, blobs: &[impl Item], commitments: &[impl Item], proofs: &[impl Item]) -> Result<()> {
        columns!(count = blobs, commitments, proofs);
        // SAFETY: see the top of the file.
        verify(count, |verdicts| unsafe {
            sys::secant_kzg_verify_blobs(self.0.raw, count, blobs.raw, commitments.raw, proofs.raw, verdicts, null())
        })
    }

    /// Checks blobs as EIP-7594's transactions carry them: an item of `proofs` is all 128 of a blob.
    pub fn verify_cell_proofs(
        &self,
        blobs: &[impl Item],
        commitments: &[impl Item],
        proofs: &[impl Item],
    ) -> Result<()> {
        columns!(count = blobs, commitments, proofs);
        // SAFETY: see the top of the file.
        verify(count, |verdicts| unsafe {
            sys::secant_kzg_verify_cell_proofs(
                self.0.raw,
                count,
                blobs.raw,
                commitments.raw,
                proofs.raw,
                verdicts,
                null(),
            )
        })
    }

    /// Checks cells, each with its own commitment, index and proof. There is a verdict for each run of cells, such as a
    /// column, and `group_sizes` has their lengths.
    pub fn verify_cells(
        &self,
        commitments: &[impl Item],
        indices: &[u64],
        cells: &[impl Item],
        proofs: &[impl Item],
        group_sizes: &[usize],
    ) -> Result<()> {
        columns!(count = commitments, cells, proofs);
        require_count("indices", indices.len(), count)?;
        let all = sys::secant_kzg_cells {
            count,
            commitments: commitments.raw,
            indices: indices.as_ptr(),
            cells: cells.raw,
            proofs: proofs.raw,
            groups: group_sizes.len(),
            group_sizes: group_sizes.as_ptr(),
        };
        // SAFETY: see the top of the file; but the verdicts are the groups', whose sizes the library checks.
        verify(all.groups, |verdicts| unsafe { sys::secant_kzg_verify_cells(self.0.raw, &all, verdicts, null()) })
    }
}
