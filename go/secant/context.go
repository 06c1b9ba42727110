package secant

// #include "bridge.h"
import "C"

import "unsafe"

// Context is one device, with its kernels and memory. Share one among all goroutines: their calls then overlap.
type Context struct {
	h *handle
}

// Description is a context's device and memory.
type Description struct {
	ID         string // what selects the device, such as "cuda:0"
	Name       string
	MemoryCap  int // in bytes
	MemoryUsed int
}

// NewContext takes "cpu", "gpu", "cuda" or "opencl", with an optional ":INDEX"; or "", for the device that
// SECANT_DEVICE names or else the best one. A memoryCap of 0 bytes means three quarters of its memory.
func NewContext(device string, memoryCap int) (*Context, error) {
	var c call
	name, limit := c.text("device", device), c.size("memoryCap", memoryCap)
	destroy := func(raw unsafe.Pointer) { C.secant_context_destroy((*C.secant_context)(raw)) }
	h, err := c.create(nil, destroy, func(made unsafe.Pointer) C.secant_status {
		return C.secant_context_create((**C.secant_context)(made), name, limit)
	})
	if err != nil {
		return nil, err
	}
	return &Context{h}, nil
}

// Close also closes everything that was made on the context.
func (x *Context) Close() error { return orZero(x).h.close() }

// Describe gives the device, and the memory at this moment.
func (x *Context) Describe() (d Description, err error) {
	c, context := x.begin()
	err = c.run(func() C.secant_status {
		var info C.secant_context_info
		status := C.secant_context_describe(context, &info)
		id, name := C.GoString(info.device.id), C.GoString(info.device.name)
		d = Description{id, name, int(info.memory_cap), int(info.memory_used)}
		return status
	})
	return d, err
}

// KeepOnDevice has the device do even the small steps of pairings, which a GPU otherwise leaves to the CPU.
func (x *Context) KeepOnDevice(keep bool) error {
	c, context := x.begin()
	return c.run(func() C.secant_status { return C.secant_context_keep_on_device(context, bit(keep)) })
}

// ReleaseScratch wipes and frees scratch and staging memory. Call it after work on secrets.
func (x *Context) ReleaseScratch() error {
	c, context := x.begin()
	return c.run(func() C.secant_status { return C.secant_scratch_release(context) })
}

func (x *Context) begin() (*call, *C.secant_context) {
	c := new(call)
	return c, (*C.secant_context)(c.use("context", orZero(x).h, false))
}
