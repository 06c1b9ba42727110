package secant

// #cgo pkg-config: secant
// #include "bridge.h"
import "C"

import (
	"errors"
	"fmt"
)

// The kinds of error that say nothing about a batch's items, for errors.Is.
var (
	ErrBadArgument  = errors.New("secant: bad argument")
	ErrClosed       = errors.New("secant: closed, or never opened")
	ErrNoDevice     = errors.New("secant: no device")
	ErrDeviceFailed = errors.New("secant: the device failed")
	ErrOutOfMemory  = errors.New("secant: out of memory")
	ErrInternal     = errors.New("secant: internal error")
	ErrUnsatisfied  = errors.New("secant: no proof")  // the witness breaks a constraint
	ErrCancelled    = errors.New("secant: cancelled") // by the caller's Progress
)

// Verdict is what became of one item. Its zero value is none of the three.
type Verdict uint8

const (
	Valid     Verdict = C.SECANT_VALID
	Invalid   Verdict = C.SECANT_INVALID   // well formed, and wrong
	Malformed Verdict = C.SECANT_MALFORMED // a wrong length or encoding, a number out of range, a point off the curve
)

func (v Verdict) String() string {
	if v > Malformed {
		return "unknown"
	}
	return [...]string{"unchecked", "valid", "invalid", "malformed"}[v]
}

// Rejected says that a call ran, and that at least one item is not valid. The outputs of such an item are zeros.
type Rejected struct {
	Verdicts []Verdict // of all items, in order
}

func (r *Rejected) Error() string {
	if len(r.Verdicts) == 0 {
		return "secant: a batch without sets is not valid"
	}
	bad, first := 0, ""
	for i, verdict := range r.Verdicts {
		if verdict != Valid {
			if bad++; bad == 1 {
				first = fmt.Sprintf("; item %d is %v", i, verdict)
			}
		}
	}
	return fmt.Sprintf("secant: %d of %d items are not valid%s", bad, len(r.Verdicts), first)
}

// lastError must run on the thread whose call returned the status.
func lastError(status C.secant_status) error {
	kind := ErrInternal
	switch status {
	case C.SECANT_OK:
		return nil
	case C.SECANT_BAD_ARGUMENT:
		kind = ErrBadArgument
	case C.SECANT_NO_DEVICE:
		kind = ErrNoDevice
	case C.SECANT_DEVICE_FAILED:
		kind = ErrDeviceFailed
	case C.SECANT_OUT_OF_MEMORY:
		kind = ErrOutOfMemory
	case C.SECANT_UNSATISFIED:
		kind = ErrUnsatisfied
	case C.SECANT_CANCELLED:
		kind = ErrCancelled
	}
	return fmt.Errorf("%w: %s", kind, C.GoString(C.secant_last_error()))
}
