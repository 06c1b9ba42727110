package secant

/*
#include "bridge.h"

static secant_status move(Array to, Array from, size_t size) {
    secant_buffer *target = (secant_buffer*)to.buffer, *source = (secant_buffer*)from.buffer;
    if (target == NULL) return secant_buffer_read(source, from.offset, to.host, size);
    if (source == NULL) return secant_buffer_write(target, to.offset, from.host, size);
    return secant_buffer_copy(target, to.offset, source, from.offset, size);
}
*/
import "C"

import (
	"fmt"
	"math"
	"reflect"
	"unsafe"
)

// Buffer holds scalars or points on a context's device, against its memory cap. Calls that read it run side by side,
// and one that writes to it waits for them.
type Buffer struct {
	all Range
}

// Range is a part of a buffer.
type Range struct {
	h            *handle
	first, count int
	itemBytes    uintptr
	fault        string // for the call that is given it
}

// NewBuffer makes count items of zeros. T is an item of Numbers.
func NewBuffer[T any](x *Context, count int) (*Buffer, error) {
	return x.newBuffer(reflect.TypeOf((*T)(nil)).Elem(), count)
}

func (x *Context) newBuffer(item reflect.Type, count int) (*Buffer, error) {
	c, context := x.begin()
	if c.require(madeOf(item, reflect.Uint64), "T", "%v is not made of only uint64", item) {
		c.require(count >= 0 && count <= math.MaxInt/int(item.Size()), "count", "no memory has %d items", count)
	}
	destroy := func(raw unsafe.Pointer) { C.secant_buffer_destroy((*C.secant_buffer)(raw)) }
	h, err := c.create(orZero(x).h, destroy, func(made unsafe.Pointer) C.secant_status {
		return C.secant_buffer_create(context, C.size_t(uintptr(count)*item.Size()), (**C.secant_buffer)(made))
	})
	if err != nil {
		return nil, err
	}
	return &Buffer{Range{h: h, count: count, itemBytes: item.Size()}}, nil
}

// Close frees the buffer, and does not wipe it.
func (b *Buffer) Close() error { return b.whole().h.close() }

// Len is the number of items.
func (b *Buffer) Len() int { return b.whole().count }

// Slice is the items from start up to end. If the buffer lacks them, a call that is given the range fails.
func (b *Buffer) Slice(start, end int) Range {
	r := b.whole()
	if start < 0 || start > end || end > r.count {
		r.fault = fmt.Sprintf("[%d:%d] is no range of a buffer of %d items", start, end, r.count)
		return r
	}
	r.first, r.count = start, end-start
	return r
}

// Write fills the items from start on, from the host or from a buffer of the same context.
func (b *Buffer) Write(start int, items Numbers) error { return b.move(start, items, true) }

// Read fills items with those from start on.
func (b *Buffer) Read(start int, items Numbers) error { return b.move(start, items, false) }

// Wipe overwrites the buffer with zeros.
func (b *Buffer) Wipe() error {
	var c call
	raw := (*C.secant_buffer)(c.use("buffer", b.whole().h, true))
	return c.run(func() C.secant_status { return C.secant_buffer_wipe(raw) })
}

func (b *Buffer) move(start int, items Numbers, inward bool) error {
	var c call
	size := b.whole().itemBytes
	c.use("buffer", b.whole().h, inward)
	from, where := c.locate("items", items, size, !inward)
	to, _ := c.locate("start and items", b.Slice(start, start+int(from.count)), size, inward)
	if !inward {
		from, to = to, from
	}
	return c.run(func() C.secant_status { return C.move(to, from, C.size_t(where.size)) })
}

func (b *Buffer) whole() Range { return orZero(b).all }
