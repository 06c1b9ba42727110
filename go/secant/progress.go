package secant

// #include <stddef.h>
// #include <stdint.h>
import "C"

import "runtime/cgo"

// Progress takes the work that is done and all of it, on the calling goroutine. Returning false ends the call with
// ErrCancelled. It may be nil, and must not use the objects of the call that it watches.
type Progress func(done, total int) bool

type watcher struct {
	progress Progress
	panicked any
}

// watch gives the number by which C names the function, or 0 for nil, and what the caller must defer. A panic cannot
// pass through the library, so it cancels the call and goes on from there.
func (progress Progress) watch() (C.uintptr_t, func()) {
	if progress == nil {
		return 0, func() {}
	}
	w := &watcher{progress: progress}
	number := cgo.NewHandle(w)
	return C.uintptr_t(number), func() {
		number.Delete()
		if w.panicked != nil {
			panic(w.panicked)
		}
	}
}

//export secantGoReport
func secantGoReport(number C.uintptr_t, done, total C.size_t) (cancel C.int) {
	w := cgo.Handle(number).Value().(*watcher)
	defer func() {
		if panicked := recover(); panicked != nil {
			w.panicked, cancel = panicked, 1
		}
	}()
	return bit(w.panicked != nil || !w.progress(int(done), int(total)))
}
