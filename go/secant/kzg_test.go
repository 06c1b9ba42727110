package secant_test

import (
	"bytes"
	"math/rand"
	"testing"

	. "secant"
)

func TestASetupFromAFileReproducesANodesSidecars(t *testing.T) {
	json, path := shared(t, "samples/goerli-blob-sidecars.json"), sharedPath(t, "vectors/kzg/trusted_setup.txt")
	context := newContext(t)
	kzg := must(context.NewKZG(KZGOptions{Setup: path, NoCellProofs: true}))
	blobs := hexFields(json, "blob")
	commitments, proofs := hexFields(json, "kzg_commitment"), hexFields(json, "kzg_proof")
	var made [2][5][48]byte
	ok(t, kzg.Commit(made[0][:], blobs))
	ok(t, kzg.ProveBlobs(made[1][:], blobs, commitments))
	for i := range blobs {
		equal(t, [][]byte{made[0][i][:], made[1][i][:]}, [][]byte{commitments[i], proofs[i]})
	}
	ok(t, kzg.VerifyBlobs(blobs, commitments, proofs))
	refuses(t, kzg.ProveCells(nil, make([]CellProofs, 5), blobs), "no_cell_proofs")

	proofs[1], blobs[3] = commitments[1], blobs[3][1:]
	rejects(t, kzg.VerifyBlobs(blobs, commitments, proofs), Valid, Invalid, Valid, Malformed, Valid)
	refuses(t, errorOf(context.NewKZG(KZGOptions{Setup: "no such setup"})), "no such setup")
	context.Close()
	fails(t, kzg.VerifyBlobs(blobs, commitments, proofs), ErrClosed, "kzg")
}

func TestKZG(t *testing.T) {
	kzg := must(newContext(t).NewKZG(KZGOptions{TableBytes: 12 << 20}))
	random, blobs := rand.New(rand.NewSource(1)), make([]Blob, 2)
	for i := 0; i < 2*4096; i++ {
		random.Read(blobs[i%2][i/2*32+1:][:31])
	}
	commitments, cells, proofs := make([]Commitment, 2), make([]Cells, 2), make([]CellProofs, 2)
	ok(t, kzg.Commit(commitments, blobs))
	ok(t, kzg.ProveCells(cells, proofs, blobs))

	t.Run("points", func(t *testing.T) {
		together(4, func(int) {
			z, y, openings := [][32]byte{{31: 1}, {5}}, make([][32]byte, 2), make([]Proof, 2)
			ok(t, kzg.ProvePoints(openings, y, blobs, z))
			equal(t, y[0][:], blobs[0][:32]) // a blob begins with its value at 1
			ok(t, kzg.VerifyPoints(commitments, z, y, openings))
			y[1] = y[0]
			rejects(t, kzg.VerifyPoints(commitments, z, y, openings), Valid, Invalid)
		})
	})
	t.Run("cells", func(t *testing.T) {
		equal(t, bytes.HasSuffix(blobs[1][:], cells[1][63][:]), true)
		ok(t, kzg.VerifyCellProofs(blobs, commitments, proofs))
		rejects(t, kzg.VerifyCellProofs(blobs, commitments, []CellProofs{proofs[0], proofs[0]}), Valid, Invalid)
		verify := func(indices []uint64, sizes ...int) error {
			return kzg.VerifyCells(append(commitments, commitments[1]), indices,
				[]Cell{cells[0][70], cells[1][70], cells[1][3]},
				[]Proof{proofs[0][70], proofs[1][70], proofs[1][3]}, sizes)
		}
		ok(t, verify([]uint64{70, 70, 3}, 2, 1))
		rejects(t, verify([]uint64{70, 70, 4}, 2, 1), Valid, Invalid)
		refuses(t, verify([]uint64{70}, 3), "indices")
		for _, sizes := range [][]int{nil, {2}, {4}, {4, -1}} {
			refuses(t, verify([]uint64{70, 70, 4}, sizes...), "group")
		}
	})
	t.Run("recovery", func(t *testing.T) {
		var columns []CellColumn
		for i := 63; i < 128; i++ {
			columns = append(columns, CellColumn{Index: uint64(i), Cells: []Cell{cells[0][i], cells[1][i]}})
		}
		again, proofsAgain := make([]Cells, 2), make([]CellProofs, 2)
		ok(t, kzg.Recover(again, proofsAgain, columns))
		equal(t, again[1] == cells[1] && proofsAgain[1] == proofs[1], true)
		columns[0].Cells = [][]byte{cells[0][63][:], cells[0][0][:]}
		rejects(t, kzg.Recover(again, nil, columns), Valid, Invalid)
		refuses(t, kzg.Recover(again[:1], nil, columns), "cells: it has 1 items")
		refuses(t, kzg.Recover(again, nil, columns[2:]), "columns")
		columns[5].Cells = []Cell{{}}
		refuses(t, kzg.Recover(again, nil, columns), "columns[5]")
	})
}
