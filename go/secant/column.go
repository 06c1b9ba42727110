package secant

// #include "bridge.h"
import "C"

import (
	"reflect"
	"unsafe"
)

// Column is a slice with one input for each item of a batch. Its elements are one of these, under any name:
//   - arrays of bytes, or of such arrays. They are read in place, and a wrong size is an error of the call.
//   - slices of bytes. They are copied, and an item of a wrong size is malformed.
type Column = any

// Output is a slice of arrays of bytes, or of such arrays, with exactly one for each item of the batch.
type Output = any

// madeOf tells whether a type has bytes, and all of them belong to numbers of one kind.
func madeOf(t reflect.Type, kind reflect.Kind) bool {
	switch t.Kind() {
	case reflect.Array:
		return t.Len() != 0 && madeOf(t.Elem(), kind)
	case reflect.Struct:
		for i := 0; i < t.NumField(); i++ {
			if !madeOf(t.Field(i).Type, kind) {
				return false
			}
		}
		return t.NumField() != 0
	}
	return t.Kind() == kind
}

func (c *call) input(name string, items Column) C.Column {
	if v := reflect.ValueOf(items); v.Kind() == reflect.Slice && isBytes(v.Type().Elem()) {
		return c.listed(name, v)
	}
	return c.packed(name, items, false)
}

func isBytes(t reflect.Type) bool {
	return t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8
}

func (c *call) output(name string, items Output) C.Column { return c.packed(name, items, true) }

// optional is an output that nil leaves out.
func (c *call) optional(name string, items Output) C.Column {
	if v := reflect.ValueOf(items); items == nil || v.Kind() == reflect.Slice && v.IsNil() {
		return C.Column{}
	}
	return c.output(name, items)
}

func (c *call) packed(name string, items any, written bool) C.Column {
	v := reflect.ValueOf(items)
	ok := v.Kind() == reflect.Slice && v.Type().Elem().Kind() == reflect.Array && madeOf(v.Type().Elem(), reflect.Uint8)
	if !c.require(ok, name, "%T is not a slice of byte arrays", items) {
		return C.Column{}
	}
	size := v.Type().Elem().Size()
	c.counted(name, v.Len())
	c.touch(area{name: name, host: v.UnsafePointer(), size: size * uintptr(v.Len()), written: written})
	return C.Column{data: (*C.uint8_t)(v.UnsafePointer()), size: C.size_t(size)}
}

// listed copies to C's memory, which may not point into Go's.
func (c *call) listed(name string, items reflect.Value) C.Column {
	c.counted(name, items.Len())
	total := 0
	for i := 0; i < items.Len() && total >= 0; i++ {
		total += items.Index(i).Len()
	}
	c.require(total >= 0, name, "it is larger than any memory")
	data, list := c.allocate(name, uintptr(total)), c.allocate(name, uintptr(items.Len())*C.sizeof_secant_bytes)
	if c.err != nil {
		return C.Column{}
	}
	rest, entries := unsafe.Slice((*byte)(data), total+1), unsafe.Slice((*C.secant_bytes)(list), items.Len())
	for i := range entries {
		size := copy(rest[:len(rest)-1], items.Index(i).Bytes())
		entries[i] = C.secant_bytes{data: (*C.uint8_t)(&rest[0]), size: C.size_t(size)}
		rest = rest[size:]
	}
	return C.Column{items: C.uintptr_t(uintptr(list))}
}

// copied is an input that is wholly in C's memory, so that a struct there may describe it.
func (c *call) copied(name string, items Column) C.secant_column {
	column := c.input(name, items)
	if column.items == 0 {
		size := uintptr(column.size) * uintptr(c.count)
		given := column.data
		if column.data = (*C.uint8_t)(c.allocate(name, size)); column.data != nil {
			copy(unsafe.Slice(column.data, size), unsafe.Slice(given, size))
		}
	}
	return C.in(column)
}
