package secant

/*
#include "bridge.h"

static secant_status ntt(secant_context* x, secant_curve* curve, size_t size, Array output, Array input,
                         secant_ntt_options options, Array root, Array shift) {
    options.root = root.host;
    options.shift = shift.host;
    options.form = root.host != NULL ? root.form : shift.form;
    return secant_ntt(x, curve, size, input.count / size, memory(input), memory(output), &options, NULL);
}
*/
import "C"

// NTTOptions are all zero for the forward transform in natural order.
type NTTOptions struct {
	Inverse        bool // undo the forward transform that has the same root and shift
	InputReversed  bool // item i is at the index whose bits are those of i backwards
	OutputReversed bool
	Size           int   // the length of each array, if several lie one after another
	Coset          bool  // shift by the field's generator g, unless Shift is given
	Root           Array // one scalar on the host, such as Montgomery(&domain.Generator); by default g^((r-1)/size)
	Shift          Array // likewise, and in the same form; by default 1
}

// NTT sets output[k] to Σ input[j]·(shift·root^k)^j, over the curve's scalar field. The size is a power of two. The
// data may have either form, and keeps it. The output may be the input, and must not overlap it otherwise.
func (x *Context) NTT(curve *Curve, output, input Numbers, options NTTOptions) error {
	c, context := x.begin()
	s := c.space(curve, G1)
	in, _ := c.locate("input", input, s.scalarBytes, false) // the library checks their overlap
	out, _ := c.locate("output", output, s.scalarBytes, true)
	c.counted("input", int(in.count))
	c.counted("output", int(out.count))
	size := options.Size
	if size == 0 {
		size = c.count
	}
	if c.require(size > 0 && size&(size-1) == 0, "input", "the size must be a power of two, not %d", size) {
		c.require(c.count%size == 0, "input", "%d scalars are no whole number of arrays of %d", c.count, size)
	}

	scalar := func(name string, given Array) (array C.Array) {
		if given.numbers != nil {
			array = c.array(name, given, s.scalarBytes, false)
			c.require(array.count == 1 && array.buffer == 0, name, "it must be one scalar on the host")
		}
		return array
	}
	root, shift := scalar("Root", options.Root), scalar("Shift", options.Shift)
	c.require(root.host == nil || shift.host == nil || root.form == shift.form, "Shift", "its form is not that of Root")
	how := C.secant_ntt_options{
		inverse:      bit(options.Inverse),
		input_order:  C.secant_order(bit(options.InputReversed)),
		output_order: C.secant_order(bit(options.OutputReversed)),
		coset:        bit(options.Coset),
	}
	return c.run(func() C.secant_status { return C.ntt(context, s.curve, C.size_t(size), out, in, how, root, shift) })
}
