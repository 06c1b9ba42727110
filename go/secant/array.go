package secant

// #include "bridge.h"
import "C"

import "reflect"

// Numbers are scalars or affine points, which are used in place: a slice, a pointer to one item, a *Buffer or a Range.
// An item is any array or struct of nothing but uint64, such as gnark's fr.Element, G1Affine and G2Affine. Limbs are
// little-endian. A point is x then y, and all zeros at infinity.
type Numbers = any

// Array is numbers with their form. Nothing can tell a wrong form of scalars from a right one.
type Array struct {
	numbers Numbers
	form    C.secant_form
	trusted bool
}

// Montgomery is the form of gnark and blst: each number times 2^(64·limbs), modulo its prime.
func Montgomery(numbers Numbers) Array { return Array{numbers: numbers, form: C.SECANT_MONTGOMERY} }

// Plain is each number itself.
func Plain(numbers Numbers) Array { return Array{numbers: numbers, form: C.SECANT_PLAIN} }

// Trusted says that the points are valid, so that Context.MSM and NewBases check nothing. If one is not, a result means
// nothing.
func (a Array) Trusted() Array {
	a.trusted = true
	return a
}

func (a Array) flags() C.uint {
	if a.trusted {
		return C.SECANT_TRUSTED_POINTS
	}
	return 0
}

// locate does not yet count the numbers as touched.
func (c *call) locate(name string, numbers Numbers, itemBytes uintptr, written bool) (C.Array, area) {
	where, count, size := area{name: name, written: written}, 0, itemBytes
	var array C.Array
	if buffer, ok := numbers.(*Buffer); ok {
		numbers = buffer.whole()
	}
	if r, ok := numbers.(Range); ok {
		array.buffer = C.uintptr_t(uintptr(c.use(name, r.h, written)))
		c.require(r.fault == "", name, "%s", r.fault)
		where.buffer, where.offset, count, size = r.h, uintptr(r.first)*r.itemBytes, r.count, r.itemBytes
	} else {
		v := reflect.ValueOf(numbers)
		ok := v.Kind() == reflect.Slice || v.Kind() == reflect.Pointer && !v.IsNil()
		ok = ok && madeOf(v.Type().Elem(), reflect.Uint64)
		if c.require(ok, name, "%T is not a slice of, or a live pointer to, items of only uint64", numbers) {
			where.host, count, size = v.UnsafePointer(), 1, v.Type().Elem().Size()
			if v.Kind() == reflect.Slice {
				count = v.Len()
			}
		}
	}
	c.require(size == itemBytes, name, "an item must have %d bytes, not %d", itemBytes, size)
	where.size = uintptr(count) * size
	array.host, array.offset, array.count = (*C.uint8_t)(where.host), C.size_t(where.offset), C.size_t(count)
	return array, where
}

func (c *call) array(name string, given Array, itemBytes uintptr, written bool) C.Array {
	array, where := c.locate(name, given.numbers, itemBytes, written)
	c.touch(where)
	array.form = given.form
	return array
}
