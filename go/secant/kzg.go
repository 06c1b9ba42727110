package secant

/*
#include "bridge.h"

static secant_status kzg_create(secant_context* x, const char* path, secant_kzg_points* setup,
                                secant_kzg_options options, secant_kzg** kzg) {
    const secant_status status = setup != NULL ? secant_kzg_points_read(path, setup) : SECANT_OK;
    return status != SECANT_OK ? status : secant_kzg_create(x, setup, &options, kzg);
}
static secant_status commit(secant_kzg* k, size_t n, Column commitments, Column blobs, secant_verdict* v) {
    return secant_kzg_commit(k, n, in(blobs), out(commitments), v, NULL);
}
static secant_status prove_points(secant_kzg* k, size_t n, Column proofs, Column y, Column blobs, Column z,
                                  secant_verdict* v) {
    return secant_kzg_prove_points(k, n, in(blobs), in(z), out(proofs), out(y), v, NULL);
}
static secant_status prove_blobs(secant_kzg* k, size_t n, Column proofs, Column blobs, Column commitments,
                                 secant_verdict* v) {
    return secant_kzg_prove_blobs(k, n, in(blobs), in(commitments), out(proofs), v, NULL);
}
static secant_status prove_cells(secant_kzg* k, size_t n, Column cells, Column proofs, Column blobs,
                                 secant_verdict* v) {
    return secant_kzg_prove_cells(k, n, in(blobs), out(cells), out(proofs), v, NULL);
}
static secant_status recover_cells(secant_kzg* k, size_t n, Column cells, Column proofs, secant_kzg_column* columns,
                                   size_t column_count, secant_verdict* v) {
    const secant_kzg_recovery recovery = {.columns = columns, .column_count = column_count, .blob_count = n};
    return secant_kzg_recover(k, &recovery, out(cells), out(proofs), v, NULL);
}
static secant_status verify_points(secant_kzg* k, size_t n, Column commitments, Column z, Column y, Column proofs,
                                   secant_verdict* v) {
    return secant_kzg_verify_points(k, n, in(commitments), in(z), in(y), in(proofs), v, NULL);
}
static secant_status verify_blobs(int by_cells, secant_kzg* k, size_t n, Column blobs, Column commitments,
                                  Column proofs, secant_verdict* v) {
    return (by_cells ? secant_kzg_verify_cell_proofs : secant_kzg_verify_blobs)(k, n, in(blobs), in(commitments),
                                                                                in(proofs), v, NULL);
}
static secant_status verify_cells(secant_kzg* k, size_t n, Column commitments, uint64_t* indices, Column cells,
                                  Column proofs, size_t groups, size_t* sizes, secant_verdict* v) {
    const secant_kzg_cells all = {n, in(commitments), indices, in(cells), in(proofs), groups, sizes};
    return secant_kzg_verify_cells(k, &all, v, NULL);
}
*/
import "C"

import (
	"fmt"
	"unsafe"
)

// The items of EIP-4844 and EIP-7594. Any other arrays of these sizes serve as well.
type (
	Blob       = [C.SECANT_KZG_BLOB_BYTES]byte
	Commitment = [48]byte
	Proof      = [48]byte
	Cell       = [C.SECANT_KZG_CELL_BYTES]byte
	Cells      = [C.SECANT_KZG_CELLS]Cell // of one blob, which is their first half
	CellProofs = [C.SECANT_KZG_CELLS]Proof
)

// KZG is a trusted setup with its tables, on a context's device. All data is public. A scalar has 32 bytes, big-endian.
type KZG struct {
	h *handle
}

// KZGOptions say how a setup is loaded.
type KZGOptions struct {
	Setup        string // a file, as c-kzg's text or as JSON; by default the mainnet's setup, which is built in
	TableBytes   int    // of the table for cell proofs, or 0 for the device's default
	NoCellProofs bool   // no table at all: everything works but making cell proofs
}

// NewKZG validates the setup and builds its tables, which takes seconds.
func (x *Context) NewKZG(options KZGOptions) (*KZG, error) {
	c, context := x.begin()
	path := c.text("Setup", options.Setup)
	var setup *C.secant_kzg_points
	if options.Setup != "" {
		setup = new(C.secant_kzg_points)
	}
	how := C.secant_kzg_options{
		table_bytes:    c.size("TableBytes", options.TableBytes),
		no_cell_proofs: bit(options.NoCellProofs),
	}
	destroy := func(raw unsafe.Pointer) { C.secant_kzg_destroy((*C.secant_kzg)(raw)) }
	h, err := c.create(orZero(x).h, destroy, func(made unsafe.Pointer) C.secant_status {
		return C.kzg_create(context, path, setup, how, (**C.secant_kzg)(made))
	})
	if err != nil {
		return nil, err
	}
	return &KZG{h}, nil
}

// Close frees the setup.
func (k *KZG) Close() error { return orZero(k).h.close() }

func (k *KZG) begin() (*call, *C.secant_kzg) {
	c := new(call)
	return c, (*C.secant_kzg)(c.use("kzg", orZero(k).h, false))
}

// Commit gives each blob's commitment.
func (k *KZG) Commit(commitments Output, blobs Column) error {
	c, kzg := k.begin()
	b, out := c.input("blobs", blobs), c.output("commitments", commitments)
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status { return C.commit(kzg, c.n(), out, b, v) })
}

// ProvePoints gives each blob's value y at its z, and the proof of that.
func (k *KZG) ProvePoints(proofs, y Output, blobs, z Column) error {
	c, kzg := k.begin()
	b, at, p, values := c.input("blobs", blobs), c.input("z", z), c.output("proofs", proofs), c.output("y", y)
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status {
		return C.prove_points(kzg, c.n(), p, values, b, at, v)
	})
}

// ProveBlobs gives EIP-4844's proofs. A commitment is validated as a point, and not compared with its blob.
func (k *KZG) ProveBlobs(proofs Output, blobs, commitments Column) error {
	c, kzg := k.begin()
	b, given, p := c.input("blobs", blobs), c.input("commitments", commitments), c.output("proofs", proofs)
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status {
		return C.prove_blobs(kzg, c.n(), p, b, given, v)
	})
}

// ProveCells gives each blob's Cells and CellProofs. One of the two may be nil.
func (k *KZG) ProveCells(cells, proofs Output, blobs Column) error {
	c, kzg := k.begin()
	b, all, p := c.input("blobs", blobs), c.optional("cells", cells), c.optional("proofs", proofs)
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status {
		return C.prove_cells(kzg, c.n(), all, p, b, v)
	})
}

// CellColumn is the cell with one index of each blob of a block.
type CellColumn struct {
	Index uint64
	Cells Column
}

// Recover gives what ProveCells does, from 64 to 128 columns with ascending indices. Cells that contradict each other
// are invalid; but any 64 belong to some blob, so verify them first.
func (k *KZG) Recover(cells, proofs Output, columns []CellColumn) error {
	c, kzg := k.begin()
	var given []C.secant_kzg_column
	if n := len(columns); c.require(n >= 64 && n <= 128, "columns", "there must be 64 to 128, not %d", n) {
		for i, column := range columns {
			copied := c.copied(fmt.Sprintf("columns[%d]", i), column.Cells)
			given = append(given, C.secant_kzg_column{index: C.uint64_t(column.Index), cells: copied})
		}
	}
	all, p := c.optional("cells", cells), c.optional("proofs", proofs)
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status {
		return C.recover_cells(kzg, c.n(), all, p, first(given), C.size_t(len(given)), v)
	})
}

// VerifyPoints checks that each committed polynomial has the value y at z.
func (k *KZG) VerifyPoints(commitments, z, y, proofs Column) error {
	c, kzg := k.begin()
	given, at := c.input("commitments", commitments), c.input("z", z)
	values, p := c.input("y", y), c.input("proofs", proofs)
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status {
		return C.verify_points(kzg, c.n(), given, at, values, p, v)
	})
}

// VerifyBlobs checks blobs with one proof each.
func (k *KZG) VerifyBlobs(blobs, commitments, proofs Column) error {
	return k.verifyBlobs(0, blobs, commitments, proofs)
}

// VerifyCellProofs checks blobs as EIP-7594's transactions carry them: an item of proofs is a blob's CellProofs.
func (k *KZG) VerifyCellProofs(blobs, commitments, proofs Column) error {
	return k.verifyBlobs(1, blobs, commitments, proofs)
}

func (k *KZG) verifyBlobs(byCells C.int, blobs, commitments, proofs Column) error {
	c, kzg := k.begin()
	b, given, p := c.input("blobs", blobs), c.input("commitments", commitments), c.input("proofs", proofs)
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status {
		return C.verify_blobs(byCells, kzg, c.n(), b, given, p, v)
	})
}

// VerifyCells checks cells, each with its own commitment, index and proof. There is a verdict for each run of cells,
// such as a column, and groupSizes has their lengths.
func (k *KZG) VerifyCells(commitments Column, indices []uint64, cells, proofs Column, groupSizes []int) error {
	c, kzg := k.begin()
	given, values, p := c.input("commitments", commitments), c.input("cells", cells), c.input("proofs", proofs)
	c.counted("indices", len(indices))
	sizes := make([]C.size_t, len(groupSizes))
	for i, size := range groupSizes {
		sizes[i] = c.size("groupSizes", size)
	}
	return c.runBatch(len(sizes), func(v *C.secant_verdict) C.secant_status {
		return C.verify_cells(kzg, c.n(), given, (*C.uint64_t)(first(indices)), values, p,
			C.size_t(len(sizes)), first(sizes), v)
	})
}
