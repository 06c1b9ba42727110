package secant

/*
#include "bridge.h"

static secant_status pairing_products(secant_context* x, secant_curve* curve, size_t n, size_t* sizes, Array g1,
                                      Array g2, secant_verdict* v) {
    const secant_point_array first = points(g1), second = points(g2);
    return secant_pairing_products(x, curve, n, sizes, &first, &second, v, NULL);
}
static secant_status compress_points(secant_context* x, secant_curve* curve, secant_group group, Column compressed,
                                     Array given) {
    const secant_point_array array = points(given);
    return secant_points_compress(x, curve, group, &array, out(compressed), NULL);
}
static secant_status decompress_points(secant_context* x, secant_curve* curve, secant_group group, Array found,
                                       Column compressed, secant_verdict* v) {
    const secant_point_array array = points(found);
    return secant_points_decompress(x, curve, group, in(compressed), &array, v, NULL);
}
*/
import "C"

// PairingProducts finds a product of pairings valid if it is 1, and malformed if it has a point outside its group.
// Point i of g1 goes with point i of g2, both in host memory, and product j has the next sizes[j] pairs.
func (x *Context) PairingProducts(curve *Curve, g1, g2 Array, sizes []int) error {
	c, context := x.begin()
	s := c.space(curve, G1)
	p, q := c.array("g1", g1, s.pointBytes, false), c.array("g2", g2, c.space(curve, G2).pointBytes, false)
	pairs := make([]C.size_t, len(sizes))
	for i, size := range sizes {
		pairs[i] = c.size("sizes", size)
	}
	return c.runBatch(len(pairs), func(v *C.secant_verdict) C.secant_status {
		return C.pairing_products(context, s.curve, C.size_t(len(pairs)), first(pairs), p, q, v)
	})
}

// CompressPoints gives each point's x, with the flags of Zcash and Ethereum, or on bn254 of gnark. A point that
// ValidatePoints would not find valid is an error.
func (x *Context) CompressPoints(curve *Curve, group Group, compressed Output, points Array) error {
	c, context := x.begin()
	s := c.space(curve, group)
	p := c.array("points", points, s.pointBytes, false)
	c.counted("points", int(p.count))
	out := c.output("compressed", compressed)
	return c.run(func() C.secant_status { return C.compress_points(context, s.curve, s.group, out, p) })
}

// DecompressPoints finds an item malformed, and gives infinity for it, if it has wrong flags, or is off the curve or
// outside the subgroup.
func (x *Context) DecompressPoints(curve *Curve, group Group, points Array, compressed Column) error {
	c, context := x.begin()
	s := c.space(curve, group)
	given, p := c.input("compressed", compressed), c.array("points", points, s.pointBytes, true)
	c.counted("points", int(p.count))
	return c.runBatch(c.count, func(v *C.secant_verdict) C.secant_status {
		return C.decompress_points(context, s.curve, s.group, p, given, v)
	})
}
