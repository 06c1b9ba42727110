package ckzg4844

// #include <ckzg.h>
import "C"

import "fmt"

func present(blob *Blob) error {
	if blob == nil {
		return fmt.Errorf("%w: blob is nil", ErrBadArgs)
	}
	return nil
}

// produce runs work that fills a T. After an error that is all zeros.
func produce[T any](work func(*T, *C.KZGSettings) C.C_KZG_RET, faults ...error) (*T, error) {
	out := new(T)
	if err := run(func(s *C.KZGSettings) C.C_KZG_RET { return work(out, s) }, faults...); err != nil {
		return new(T), err
	}
	return out, nil
}

func verify(work func(*C.bool, *C.KZGSettings) C.C_KZG_RET, faults ...error) (bool, error) {
	ok, err := produce(work, faults...)
	return bool(*ok), err
}

// BlobToKZGCommitment commits to a blob.
func BlobToKZGCommitment(blob *Blob) (KZGCommitment, error) {
	out, err := produce(func(out *KZGCommitment, s *C.KZGSettings) C.C_KZG_RET {
		return C.blob_to_kzg_commitment(as[C.Bytes48](out), as[C.Blob](blob), s)
	}, present(blob))
	return *out, err
}

// ComputeKZGProof gives the proof of the blob's value at z, and that value.
func ComputeKZGProof(blob *Blob, zBytes Bytes32) (KZGProof, Bytes32, error) {
	type opening struct {
		proof KZGProof
		y     Bytes32
	}
	out, err := produce(func(out *opening, s *C.KZGSettings) C.C_KZG_RET {
		return C.compute_kzg_proof(as[C.Bytes48](&out.proof), as[C.Bytes32](&out.y), as[C.Blob](blob),
			as[C.Bytes32](&zBytes), s)
	}, present(blob))
	return out.proof, out.y, err
}

// ComputeBlobKZGProof validates the commitment as a point, and does not compare it with the blob.
func ComputeBlobKZGProof(blob *Blob, commitmentBytes Bytes48) (KZGProof, error) {
	out, err := produce(func(out *KZGProof, s *C.KZGSettings) C.C_KZG_RET {
		return C.compute_blob_kzg_proof(as[C.Bytes48](out), as[C.Blob](blob), as[C.Bytes48](&commitmentBytes), s)
	}, present(blob))
	return *out, err
}

// VerifyKZGProof checks that the committed polynomial has the value y at z.
func VerifyKZGProof(commitmentBytes Bytes48, zBytes, yBytes Bytes32, proofBytes Bytes48) (bool, error) {
	return verify(func(ok *C.bool, s *C.KZGSettings) C.C_KZG_RET {
		return C.verify_kzg_proof(ok, as[C.Bytes48](&commitmentBytes), as[C.Bytes32](&zBytes), as[C.Bytes32](&yBytes),
			as[C.Bytes48](&proofBytes), s)
	})
}

// VerifyBlobKZGProof checks that the commitment is the blob's.
func VerifyBlobKZGProof(blob *Blob, commitmentBytes, proofBytes Bytes48) (bool, error) {
	return verify(func(ok *C.bool, s *C.KZGSettings) C.C_KZG_RET {
		return C.verify_blob_kzg_proof(ok, as[C.Blob](blob), as[C.Bytes48](&commitmentBytes),
			as[C.Bytes48](&proofBytes), s)
	}, present(blob))
}

// VerifyBlobKZGProofBatch is true if every proof is right.
func VerifyBlobKZGProofBatch(blobs []Blob, commitmentsBytes, proofsBytes []Bytes48) (bool, error) {
	n := len(blobs)
	return verify(func(ok *C.bool, s *C.KZGSettings) C.C_KZG_RET {
		return C.verify_blob_kzg_proof_batch(ok, all[C.Blob](blobs), all[C.Bytes48](commitmentsBytes),
			all[C.Bytes48](proofsBytes), C.uint64_t(n), s)
	}, sameLength("commitmentsBytes", len(commitmentsBytes), "blobs", n),
		sameLength("proofsBytes", len(proofsBytes), "blobs", n))
}

// VerifyCellKZGProofBatch is true if every proof is right. There is a commitment for each cell.
func VerifyCellKZGProofBatch(commitmentsBytes []Bytes48, cellIndices []uint64, cells []Cell,
	proofsBytes []Bytes48) (bool, error) {
	n := len(cells)
	return verify(func(ok *C.bool, s *C.KZGSettings) C.C_KZG_RET {
		return C.verify_cell_kzg_proof_batch(ok, all[C.Bytes48](commitmentsBytes), all[C.uint64_t](cellIndices),
			all[C.Cell](cells), all[C.Bytes48](proofsBytes), C.uint64_t(n), s)
	}, sameLength("commitmentsBytes", len(commitmentsBytes), "cells", n),
		sameLength("cellIndices", len(cellIndices), "cells", n),
		sameLength("proofsBytes", len(proofsBytes), "cells", n))
}

// extension is what a blob is extended to.
type extension struct {
	cells  [CellsPerExtBlob]Cell
	proofs [CellsPerExtBlob]KZGProof
}

func (e *extension) outputs(withProofs bool) (*C.Cell, *C.KZGProof) {
	if withProofs {
		return as[C.Cell](&e.cells), as[C.Bytes48](&e.proofs)
	}
	return as[C.Cell](&e.cells), nil
}

func extend(blob *Blob, withProofs bool) (*extension, error) {
	return produce(func(out *extension, s *C.KZGSettings) C.C_KZG_RET {
		cells, proofs := out.outputs(withProofs)
		return C.compute_cells_and_kzg_proofs(cells, proofs, as[C.Blob](blob), s)
	}, present(blob))
}

func complete(indices []uint64, given []Cell, withProofs bool) (*extension, error) {
	return produce(func(out *extension, s *C.KZGSettings) C.C_KZG_RET {
		cells, proofs := out.outputs(withProofs)
		return C.recover_cells_and_kzg_proofs(cells, proofs, all[C.uint64_t](indices), all[C.Cell](given),
			C.uint64_t(len(given)), s)
	}, sameLength("cellIndices", len(indices), "cells", len(given)))
}

// ComputeCells gives a blob's cells.
func ComputeCells(blob *Blob) ([CellsPerExtBlob]Cell, error) {
	out, err := extend(blob, false)
	return out.cells, err
}

// ComputeCellsAndKZGProofs gives their proofs too.
func ComputeCellsAndKZGProofs(blob *Blob) ([CellsPerExtBlob]Cell, [CellsPerExtBlob]KZGProof, error) {
	out, err := extend(blob, true)
	return out.cells, out.proofs, err
}

// RecoverCells gives all cells from 64 to 128 of them, with strictly ascending indices.
func RecoverCells(cellIndices []uint64, cells []Cell) ([CellsPerExtBlob]Cell, error) {
	out, err := complete(cellIndices, cells, false)
	return out.cells, err
}

// RecoverCellsAndKZGProofs gives their proofs too.
func RecoverCellsAndKZGProofs(cellIndices []uint64,
	cells []Cell) ([CellsPerExtBlob]Cell, [CellsPerExtBlob]KZGProof, error) {
	out, err := complete(cellIndices, cells, true)
	return out.cells, out.proofs, err
}
