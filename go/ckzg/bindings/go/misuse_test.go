package ckzg4844_test

import (
	"encoding/hex"
	"errors"
	"os"
	"path"
	"strings"
	"testing"

	. "github.com/ethereum/c-kzg-4844/v2/bindings/go"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func shared(t *testing.T, name string) string {
	folder := os.Getenv("SECANT_SHARED")
	if folder == "" {
		folder = "../../../../../shared"
	}
	name = path.Join(folder, "vectors/kzg", name)
	_, err := os.Stat(name)
	if _, strict := os.LookupEnv("SECANT_TEST_NO_SKIP"); err != nil && !strict {
		t.Skip(err)
	}
	return must(name, err)
}

func errorOf[T any](_ T, err error) error { return err }

func expect(t *testing.T, kind error, cause string, err error) {
	t.Helper()
	if !errors.Is(err, kind) || !strings.Contains(err.Error(), cause) {
		t.Errorf("%q is not %q because of %q", err, kind, cause)
	}
}

func TestMisuseWithoutASetup(t *testing.T) {
	FreeTrustedSetup()
	g1, g2 := make([]byte, 4096*48), make([]byte, 65*96)
	expect(t, ErrBadArgs, "g1LagrangeBytes", LoadTrustedSetup(g1, nil, g2, 0))
	expect(t, ErrBadArgs, "precompute", LoadTrustedSetup(g1, g1, g2, 16))
	expect(t, ErrBadArgs, "", LoadTrustedSetup(g1, g1, g2, 0))
	expect(t, ErrBadArgs, "no such file", LoadTrustedSetupFile("absent", 0))
	expect(t, ErrBadArgs, "trustedSetupFile", LoadTrustedSetupFile("a\x00b", 0))
	expect(t, ErrError, "no trusted setup", errorOf(ComputeCells(new(Blob))))
	expect(t, ErrBadArgs, "64 hex digits, not 2", new(Bytes32).UnmarshalText([]byte("0xab")))
	expect(t, ErrBadArgs, "nil", (*Cell)(nil).UnmarshalText(nil))
	expect(t, hex.InvalidByteError('x'), "", new(Bytes48).UnmarshalText([]byte(strings.Repeat("x", 96))))
}

func TestMisuseAndFreeingUnderCalls(t *testing.T) {
	lines := strings.Fields(string(must(os.ReadFile(shared(t, "trusted_setup.txt")))))
	section := func(from, to int) []byte { return must(hex.DecodeString(strings.Join(lines[from:to], ""))) }
	if err := LoadTrustedSetup(section(4163, 8259), section(2, 4098), section(4098, 4163), 15); err != nil {
		t.Fatal(err)
	}
	expect(t, ErrError, "loaded already", LoadTrustedSetupFile("absent", 0))
	expect(t, ErrBadArgs, "blob is nil", errorOf(BlobToKZGCommitment(nil)))
	expect(t, ErrBadArgs, "proofsBytes", errorOf(VerifyBlobKZGProofBatch(nil, nil, []Bytes48{{}})))
	expect(t, ErrBadArgs, "cellIndices", errorOf(RecoverCells([]uint64{1}, nil)))

	// cgo panics if it finds one of Go's pointers in what it takes for the argument.
	sidecar := &struct {
		header  *int
		blob    Blob
		indices [64]uint64
	}{header: new(int), blob: Blob{31: 7}}
	for i := range sidecar.indices {
		sidecar.indices[i] = uint64(64 + i)
	}
	cells := must(ComputeCells(&sidecar.blob))
	if cells[0][31] != 7 || must(RecoverCells(sidecar.indices[:], cells[64:])) != cells {
		t.Error("the cells are wrong")
	}

	started, ended := make(chan bool, 16), make(chan error)
	for i := byte(0); i < 16; i++ {
		go func(blob *Blob) {
			got, err := ComputeCells(blob)
			for started <- err == nil; err == nil && got[0][31] == blob[31]; {
				got, err = ComputeCells(blob)
			}
			ended <- err
		}(&Blob{31: i})
	}
	for i := 0; i < 16; i++ {
		if !<-started {
			t.Error("a call failed before the setup was freed")
		}
	}
	FreeTrustedSetup()
	for i := 0; i < 16; i++ {
		expect(t, ErrError, "no trusted setup", <-ended)
	}
}
