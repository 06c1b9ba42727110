package secant

/*
#include "bridge.h"

static secant_status validate(secant_context* x, secant_curve* curve, secant_group group, Array given,
                              secant_verdict* v) {
    const secant_point_array array = points(given);
    return secant_points_validate(x, curve, group, &array, v, NULL);
}
static secant_status multiply(secant_context* x, secant_curve* curve, secant_group group, Array products, Array given) {
    const secant_point_array array = points(products);
    const secant_scalar_array factors = scalars(given);
    return secant_generator_multiply_var(x, curve, group, &factors, &array, NULL);
}
*/
import "C"

// ValidatePoints finds a point valid if it is infinity or in the subgroup of order r, invalid if it is another point
// of the curve, and else malformed.
func (x *Context) ValidatePoints(curve *Curve, group Group, points Array) error {
	c, context := x.begin()
	s := c.space(curve, group)
	p := c.array("points", points, s.pointBytes, false)
	return c.runBatch(int(p.count), func(v *C.secant_verdict) C.secant_status {
		return C.validate(context, s.curve, s.group, p, v)
	})
}

// MultiplyGeneratorVar sets products[i] to scalars[i]·G, in time that depends on the scalars.
func (x *Context) MultiplyGeneratorVar(curve *Curve, group Group, products, scalars Array) error {
	c, context := x.begin()
	s := c.space(curve, group)
	k, p := c.array("scalars", scalars, s.scalarBytes, false), c.array("products", products, s.pointBytes, true)
	c.counted("scalars", int(k.count))
	c.counted("products", int(p.count))
	return c.run(func() C.secant_status { return C.multiply(context, s.curve, s.group, p, k) })
}
