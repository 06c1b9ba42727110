package secant

// #include "bridge.h"
import "C"

import "unsafe"

// Curve is a checked curve. It belongs to no context.
type Curve struct {
	h *handle
	shape
}

type shape struct {
	coordinateBytes, scalarBytes uintptr
}

// Group is one of a curve's groups. A coordinate on G2 is c0, then c1.
type Group int

const (
	G1 Group = 1
	G2 Group = 2
)

// OpenCurve takes secp256k1, p256, bn254, grumpkin, bls12-381, bls12-377, pallas or vesta, or a curve file's path.
func OpenCurve(name string) (*Curve, error) {
	var c call
	var info C.secant_curve_info
	text := c.text("name", name)
	destroy := func(raw unsafe.Pointer) { C.secant_curve_close((*C.secant_curve)(raw)) }
	h, err := c.create(nil, destroy, func(made unsafe.Pointer) C.secant_status {
		if status := C.secant_curve_open((**C.secant_curve)(made), text); status != C.SECANT_OK {
			return status
		}
		return C.secant_curve_describe(*(**C.secant_curve)(made), &info)
	})
	if err != nil {
		return nil, err
	}
	return &Curve{h, shape{uintptr(info.coordinate_bytes), uintptr(info.scalar_bytes)}}, nil
}

// Close leaves bases that were made from the curve usable.
func (curve *Curve) Close() error { return orZero(curve).h.close() }

// space is a group as one call sees it.
type space struct {
	curve                   *C.secant_curve
	group                   C.secant_group
	pointBytes, scalarBytes uintptr
}

func (c *call) space(curve *Curve, group Group) space {
	c.require(group == G1 || group == G2, "group", "%d is neither G1 nor G2", group)
	given := orZero(curve)
	raw := (*C.secant_curve)(c.use("curve", given.h, false))
	return space{raw, C.secant_group(group - G1), 2 * uintptr(group) * given.coordinateBytes, given.scalarBytes}
}
