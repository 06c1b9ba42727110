package ckzg4844_test

import (
	"archive/tar"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"reflect"
	"strconv"
	"strings"
	"testing"

	. "github.com/ethereum/c-kzg-4844/v2/bindings/go"
)

// referenceCase has the inputs and the output, each as a flat list of words.
type referenceCase struct {
	words map[string][]string
	fault error // from reading an input
}

func parse(yaml []byte) *referenceCase {
	words, key := map[string][]string{}, ""
	punctuation := strings.NewReplacer("-", " ", "[", " ", "]", " ", ",", " ", "'", " ")
	for _, word := range strings.Fields(punctuation.Replace(string(yaml))) {
		if strings.HasSuffix(word, ":") {
			key = strings.TrimSuffix(word, ":")
		} else {
			words[key] = append(words[key], word)
		}
	}
	return &referenceCase{words: words}
}

func list[T any, P interface {
	*T
	UnmarshalText([]byte) error
}](c *referenceCase, key string) []T {
	items := make([]T, len(c.words[key]))
	for i, word := range c.words[key] {
		if err := P(&items[i]).UnmarshalText([]byte(word)); err != nil {
			c.fault = err
		}
	}
	return items
}

// run returns the function's results, the error last.
func (c *referenceCase) run(function string) []any {
	results := func(values ...any) []any { return values }
	blob := func() *Blob { return &list[Blob](c, "blob")[0] }
	scalar := func(key string) Bytes32 { return list[Bytes32](c, key)[0] }
	point := func(key string) Bytes48 { return list[Bytes48](c, key)[0] }
	commitments, proofs, cells := list[Bytes48](c, "commitments"), list[Bytes48](c, "proofs"), list[Cell](c, "cells")
	var indices []uint64
	for _, word := range c.words["cell_indices"] {
		indices = append(indices, must(strconv.ParseUint(word, 10, 64)))
	}
	switch function {
	case "blob_to_kzg_commitment":
		return results(BlobToKZGCommitment(blob()))
	case "compute_kzg_proof":
		return results(ComputeKZGProof(blob(), scalar("z")))
	case "compute_blob_kzg_proof":
		return results(ComputeBlobKZGProof(blob(), point("commitment")))
	case "verify_kzg_proof":
		return results(VerifyKZGProof(point("commitment"), scalar("z"), scalar("y"), point("proof")))
	case "verify_blob_kzg_proof":
		return results(VerifyBlobKZGProof(blob(), point("commitment"), point("proof")))
	case "verify_blob_kzg_proof_batch":
		return results(VerifyBlobKZGProofBatch(list[Blob](c, "blobs"), commitments, proofs))
	case "compute_cells":
		return results(ComputeCells(blob()))
	case "compute_cells_and_kzg_proofs":
		return results(ComputeCellsAndKZGProofs(blob()))
	case "recover_cells_and_kzg_proofs":
		return results(RecoverCellsAndKZGProofs(indices, cells))
	case "verify_cell_kzg_proof_batch":
		return results(VerifyCellKZGProofBatch(commitments, indices, cells, proofs))
	}
	panic("no function " + function)
}

func wordsOf(value any) (words []string) {
	switch v := reflect.ValueOf(value); {
	case v.Kind() == reflect.Bool:
		return []string{fmt.Sprint(value)}
	case v.Len() != CellsPerExtBlob:
		return []string{fmt.Sprintf("%#x", value)}
	default:
		for i := 0; i < v.Len(); i++ {
			words = append(words, wordsOf(v.Index(i).Interface())...)
		}
		return words
	}
}

func TestReferenceCases(t *testing.T) {
	archive := must(exec.Command("xz", "-dc", shared(t, "reference-tests.tar.xz")).Output())
	if err := LoadTrustedSetupFile(shared(t, "trusted_setup.txt"), 0); err != nil {
		t.Fatal(err)
	}
	defer FreeTrustedSetup()
	files, count := tar.NewReader(bytes.NewReader(archive)), 0
	for file, err := files.Next(); err != io.EOF; file, err = files.Next() {
		function := strings.Split(must(file, err).Name, "/")[1]
		if strings.HasSuffix(function, "_challenge") { // which the package does not export
			continue
		}
		count++
		c := parse(must(io.ReadAll(files)))
		results := c.run(function)
		fault, _ := results[len(results)-1].(error)
		var got []string
		for _, result := range results[:len(results)-1] {
			got = append(got, wordsOf(result)...)
		}
		if errors.Is(c.fault, ErrBadArgs) || errors.Is(fault, ErrBadArgs) {
			got = []string{"null"}
		}
		if !reflect.DeepEqual(got, c.words["output"]) {
			t.Errorf("%s: got %.20q and the error %v", file.Name, got, fault)
		}
	}
	if count != 261 {
		t.Errorf("%d cases ran", count)
	}
}
