package secant

// #include "bridge.h"
import "C"

import (
	"fmt"
	"runtime"
	"strings"
	"unsafe"
)

// call gathers and checks the arguments of one call to the library. After a fault it goes on with zero values, and run
// returns the first.
type call struct {
	err       error
	claims    claims
	objects   []object
	areas     []area
	temporary []unsafe.Pointer // in C's memory
	count     int              // the length of the first column,
	countedBy string           // and its name
}

type object struct {
	name string
	*handle
}

// area is the bytes of an argument: in a buffer, or in Go's memory if that is nil.
type area struct {
	name    string
	buffer  *handle
	host    unsafe.Pointer
	offset  uintptr
	size    uintptr
	written bool
}

func (a area) start() uintptr { return uintptr(a.host) + a.offset }

func (c *call) fail(kind error, name, format string, values ...any) {
	if c.err == nil {
		c.err = fmt.Errorf("%w: %s: %s", kind, name, fmt.Sprintf(format, values...))
	}
}

func (c *call) require(holds bool, name, otherwise string, values ...any) bool {
	if !holds {
		c.fail(ErrBadArgument, name, otherwise, values...)
	}
	return holds
}

// use returns an object, which is good only inside run.
func (c *call) use(name string, h *handle, writes bool) unsafe.Pointer {
	if h == nil {
		c.fail(ErrClosed, name, "it is nil or zero")
		return nil
	}
	c.claims = c.claims.add(h, writes)
	c.objects = append(c.objects, object{name, h})
	return h.raw
}

// touch refuses an output that overlaps another argument.
func (c *call) touch(a area) {
	for _, b := range c.areas {
		if (a.written || b.written) && a.buffer == b.buffer && a.size != 0 && b.size != 0 {
			c.require(a.start()+a.size <= b.start() || b.start()+b.size <= a.start(), a.name, "it overlaps %s", b.name)
		}
	}
	c.areas = append(c.areas, a)
}

// counted refuses a length that differs from the first one.
func (c *call) counted(name string, count int) {
	if c.countedBy == "" {
		c.count, c.countedBy = count, name
	}
	c.require(count == c.count, name, "it has %d items, and %s has %d", count, c.countedBy, c.count)
}

func (c *call) n() C.size_t { return C.size_t(c.count) }

func (c *call) size(name string, value int) C.size_t {
	c.require(value >= 0, name, "%d is negative", value)
	return C.size_t(value)
}

// allocate returns zeros that last until run ends, or nil after a fault.
func (c *call) allocate(name string, size uintptr) unsafe.Pointer {
	if c.err != nil {
		return nil
	}
	memory := C.calloc(C.size_t(size)+1, 1) // unlike C.malloc, it does not end the process if it fails
	if memory == nil {
		c.fail(ErrOutOfMemory, name, "the host has no memory for %d bytes", size)
	}
	c.temporary = append(c.temporary, memory)
	return memory
}

func (c *call) text(name, value string) *C.char {
	c.require(!strings.Contains(value, "\x00"), name, "it has a NUL byte")
	return (*C.char)(unsafe.Pointer(&append([]byte(value), 0)[0]))
}

// run calls work while no object can be closed, on one thread, since the cause of a failure is the thread's.
func (c *call) run(work func() C.secant_status) error {
	defer func() {
		for _, memory := range c.temporary {
			C.free(memory)
		}
	}()
	defer c.claims.acquire()()
	for _, o := range c.objects {
		if o.closed {
			c.fail(ErrClosed, o.name, "it or its context was closed")
		}
	}
	if c.err != nil {
		return c.err
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	return lastError(work())
}

// runBatch runs work that writes count verdicts.
func (c *call) runBatch(count int, work func(*C.secant_verdict) C.secant_status) error {
	var verdicts []Verdict
	if err := c.run(func() C.secant_status {
		verdicts = make([]Verdict, count)
		return work((*C.secant_verdict)(unsafe.Pointer(first(verdicts))))
	}); err != nil {
		return err
	}
	for _, verdict := range verdicts {
		if verdict != Valid {
			return &Rejected{verdicts}
		}
	}
	return nil
}

// create runs work that makes an object of the library.
func (c *call) create(owner *handle, destroy func(unsafe.Pointer),
	work func(made unsafe.Pointer) C.secant_status) (h *handle, err error) {
	err = c.run(func() C.secant_status {
		var raw unsafe.Pointer
		status := work(unsafe.Pointer(&raw))
		if status == C.SECANT_OK {
			h = newHandle(owner, raw, destroy)
		}
		return status
	})
	return h, err
}

func first[T any](items []T) *T {
	if len(items) == 0 {
		return nil
	}
	return &items[0]
}

// orZero lets a nil pointer stand for the zero value, which calls refuse.
func orZero[T any](pointer *T) (value T) {
	if pointer != nil {
		value = *pointer
	}
	return value
}

func bit(on bool) C.int {
	if on {
		return 1
	}
	return 0
}
