// Package ckzg4844 has the names and signatures of c-kzg-4844 2.1.8's Go package, over Secant's libckzg, whose ckzg.h
// gives each call's rules. Goroutines may call anything at any time, and nothing panics.
//
// A wrong proof is false with a nil error, so a nil error does not mean that a proof is right.
package ckzg4844

// #cgo pkg-config: ckzg
// #include <ckzg.h>
import "C"

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"unsafe"
)

const (
	BytesPerFieldElement = C.BYTES_PER_FIELD_ELEMENT
	BytesPerCommitment   = C.BYTES_PER_COMMITMENT
	BytesPerProof        = C.BYTES_PER_PROOF
	BytesPerCell         = C.BYTES_PER_CELL
	BytesPerBlob         = C.BYTES_PER_BLOB
	FieldElementsPerCell = C.FIELD_ELEMENTS_PER_CELL
	FieldElementsPerBlob = C.FIELD_ELEMENTS_PER_BLOB
	CellsPerExtBlob      = C.CELLS_PER_EXT_BLOB
)

type Bytes32 [32]byte
type Bytes48 [48]byte
type Cell [BytesPerCell]byte
type Blob [BytesPerBlob]byte
type KZGCommitment Bytes48
type KZGProof Bytes48

// libckzg's codes. An error that names its cause wraps one, so compare with errors.Is. A fault of the device is never
// ErrBadArgs.
var (
	ErrBadArgs = errors.New("bad arguments")
	ErrError   = errors.New("unexpected error")
	ErrMalloc  = errors.New("malloc failed")
)

func check(code C.C_KZG_RET) error {
	switch code {
	case C.C_KZG_OK:
		return nil
	case C.C_KZG_BADARGS:
		return ErrBadArgs
	case C.C_KZG_MALLOC:
		return ErrMalloc
	}
	return ErrError
}

func sameLength(name string, length int, otherName string, otherLength int) error {
	if length == otherLength {
		return nil
	}
	return fmt.Errorf("%w: %s has length %d, and %s has %d", ErrBadArgs, name, length, otherName, otherLength)
}

// UnmarshalText takes hex, after an optional 0x.
func (b *Bytes32) UnmarshalText(input []byte) error { return unhex(b, input) }

// UnmarshalText takes hex, after an optional 0x.
func (b *Bytes48) UnmarshalText(input []byte) error { return unhex(b, input) }

// UnmarshalText takes hex, after an optional 0x.
func (c *Cell) UnmarshalText(input []byte) error { return unhex(c, input) }

// UnmarshalText takes hex, after an optional 0x.
func (b *Blob) UnmarshalText(input []byte) error { return unhex(b, input) }

func unhex[T Bytes32 | Bytes48 | Cell | Blob](to *T, input []byte) error {
	if to == nil {
		return fmt.Errorf("%w: the %T is nil", ErrBadArgs, to)
	}
	digits := bytes.TrimPrefix(input, []byte("0x"))
	if len(digits) != 2*len(*to) {
		return fmt.Errorf("%w: input must have %d hex digits, not %d", ErrBadArgs, 2*len(*to), len(digits))
	}
	_, err := hex.Decode(unsafe.Slice(as[byte](to), len(*to)), digits)
	return err
}

// as gives the same bytes under another type. Unlike an unsafe.Pointer, that does not make cgo search the caller's
// struct for pointers.
func as[To, From any](from *From) *To { return (*To)(unsafe.Pointer(from)) }

// all does that for a slice.
func all[To, From any](items []From) *To {
	if len(items) == 0 {
		return nil
	}
	return as[To](&items[0])
}
