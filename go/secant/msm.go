package secant

/*
#include "bridge.h"

static secant_status msm(secant_context* x, secant_curve* curve, secant_group group, Array bases, unsigned flags,
                         secant_bases* resident, size_t first_base, size_t base_step, Array factors,
                         size_t short_bytes, Array sums) {
    secant_msm_job job = {.curve = curve, .group = group, .bases = points(bases), .resident = resident,
                          .first_base = first_base, .base_step = base_step, .scalars = scalars(factors),
                          .sums = points(sums), .flags = flags | (short_bytes != 0 ? SECANT_SHORT_SCALARS : 0)};
    job.scalars.stride = short_bytes;
    return secant_msm(x, &job, NULL);
}
static secant_status bases_create(secant_context* x, secant_curve* curve, secant_group group, Array given,
                                  size_t precompute_bytes, unsigned flags, secant_bases** bases) {
    const secant_point_array array = points(given);
    return secant_bases_create(x, curve, group, &array, precompute_bytes, flags, NULL, bases);
}
*/
import "C"

import "unsafe"

type shortScalars struct {
	first unsafe.Pointer
	count int
	size  uintptr
}

// Short is scalars that are small integers, as they lie. Only an MSM takes them.
func Short[T ~uint8 | ~uint16 | ~uint32 | ~uint64](scalars []T) Array {
	short := shortScalars{count: len(scalars), size: unsafe.Sizeof(T(0))}
	if len(scalars) != 0 {
		short.first = unsafe.Pointer(&scalars[0])
	}
	return Plain(short)
}

// factors also gives the size of short scalars, and else 0.
func (c *call) factors(given Array, scalarBytes uintptr) (C.Array, C.size_t) {
	short, ok := given.numbers.(shortScalars)
	if !ok {
		return c.array("scalars", given, scalarBytes, false), 0
	}
	c.touch(area{name: "scalars", host: short.first, size: uintptr(short.count) * short.size})
	return C.Array{host: (*C.uint8_t)(short.first), count: C.size_t(short.count), form: given.form}, C.size_t(short.size)
}

// MSM sets sum, a single point, to Σ scalars[i]·bases[i]. Scalars count modulo r, and running time and memory
// accesses depend on them.
//
// Unless the bases are Trusted, one that is not on the curve is an error, and so is a result outside the subgroup. Pass
// bases that strangers chose to ValidatePoints first, since their parts outside the subgroup can cancel.
func (x *Context) MSM(curve *Curve, group Group, sum, bases, scalars Array) error {
	c, context := x.begin()
	s := c.space(curve, group)
	b := c.array("bases", bases, s.pointBytes, false)
	k, short := c.factors(scalars, s.scalarBytes)
	out := c.array("sum", sum, s.pointBytes, true)
	c.counted("bases", int(b.count))
	c.counted("scalars", int(k.count))
	c.require(out.count == 1, "sum", "it must be one point, not %d", out.count)
	return c.run(func() C.secant_status {
		return C.msm(context, s.curve, s.group, b, bases.flags(), nil, 0, 0, k, short, out)
	})
}

// Bases are points that stay on the device, against its memory cap.
type Bases struct {
	h                       *handle
	pointBytes, scalarBytes uintptr
}

// BasesOptions say how bases are made.
type BasesOptions struct {
	PrecomputeBytes int  // for the points and multiples that make MSMs faster; math.MaxInt for all that help
	Validate        bool // check the points even if they are Trusted
}

// NewBases copies the points to the device. Unless they are Trusted, it refuses any that ValidatePoints would.
func (x *Context) NewBases(curve *Curve, group Group, points Array, options BasesOptions) (*Bases, error) {
	c, context := x.begin()
	s := c.space(curve, group)
	p, bytes := c.array("points", points, s.pointBytes, false), c.size("PrecomputeBytes", options.PrecomputeBytes)
	flags := points.flags()
	if options.Validate {
		flags = C.SECANT_VALIDATE
	}
	destroy := func(raw unsafe.Pointer) { C.secant_bases_destroy((*C.secant_bases)(raw)) }
	h, err := c.create(orZero(x).h, destroy, func(made unsafe.Pointer) C.secant_status {
		return C.bases_create(context, s.curve, s.group, p, bytes, flags, (**C.secant_bases)(made))
	})
	if err != nil {
		return nil, err
	}
	return &Bases{h, s.pointBytes, s.scalarBytes}, nil
}

// Close frees the bases.
func (b *Bases) Close() error { return orZero(b).h.close() }

// MSM computes one or many MSMs of n terms each, where n is the number of scalars over that of sums:
//
//	sums[j] = Σ scalars[j·n + i]·bases[firstBase + j·baseStep + i]
//
// Bases may be left over.
func (b *Bases) MSM(sums, scalars Array, firstBase, baseStep int) error {
	var c call
	own := orZero(b)
	resident := (*C.secant_bases)(c.use("bases", own.h, false))
	k, short := c.factors(scalars, own.scalarBytes)
	out := c.array("sums", sums, own.pointBytes, true)
	first, step := c.size("firstBase", firstBase), c.size("baseStep", baseStep)
	return c.run(func() C.secant_status {
		return C.msm((*C.secant_context)(own.h.owner.raw), nil, 0, C.Array{}, 0, resident, first, step, k, short, out)
	})
}
