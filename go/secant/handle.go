package secant

import (
	"sort"
	"sync"
	"sync/atomic"
	"unsafe"
)

// handle owns one object of the library. Whoever holds its lock holds its owner's too, for reading.
type handle struct {
	raw     unsafe.Pointer
	destroy func(unsafe.Pointer)
	owner   *handle  // its context, if it has one
	owned   sync.Map // the open handles whose owner it is
	rank    uint64   // locks are taken in ascending rank, so an owner's comes first

	lock   sync.RWMutex
	closed bool
}

var lastRank atomic.Uint64

// newHandle needs the owner's lock.
func newHandle(owner *handle, raw unsafe.Pointer, destroy func(unsafe.Pointer)) *handle {
	h := &handle{raw: raw, destroy: destroy, owner: owner, rank: lastRank.Add(1)}
	if owner != nil {
		owner.owned.Store(h, nil)
	}
	return h
}

// close may be repeated. It returns nil, so that every type is an io.Closer.
func (h *handle) close() error {
	if h != nil {
		defer claims{}.add(h, true).acquire()()
		h.release()
	}
	return nil
}

// release needs the lock of the handle or of its owner, for writing.
func (h *handle) release() {
	if h.closed {
		return
	}
	h.owned.Range(func(child, _ any) bool {
		child.(*handle).release()
		return true
	})
	h.destroy(h.raw)
	h.closed = true
	if h.owner != nil {
		h.owner.owned.Delete(h)
	}
}

// claims are the locks that one call needs. Each is taken once, however many arguments need it.
type claims []claim

type claim struct {
	*handle
	writes bool
}

func (all claims) add(h *handle, writes bool) claims {
	for i := range all {
		if all[i].handle == h {
			all[i].writes = all[i].writes || writes
			return all
		}
	}
	if h.owner != nil {
		all = all.add(h.owner, false)
	}
	return append(all, claim{h, writes})
}

func (all claims) acquire() (release func()) {
	sort.Slice(all, func(i, j int) bool { return all[i].rank < all[j].rank })
	for _, c := range all {
		c.locker().Lock()
	}
	return func() {
		for _, c := range all {
			c.locker().Unlock()
		}
	}
}

func (c claim) locker() sync.Locker {
	if c.writes {
		return &c.lock
	}
	return c.lock.RLocker()
}
