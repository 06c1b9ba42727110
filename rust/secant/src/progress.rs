//! Watching a long call.

use crate::sys;
use std::any::Any;
use std::ffi::{c_int, c_void};
use std::ops::ControlFlow;
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};
use std::ptr::null_mut;

/// Takes the work that is done and all of it, on the calling thread. `Break` ends the call with
/// [`Error::Cancelled`](crate::Error::Cancelled).
pub trait Progress: FnMut(usize, usize) -> ControlFlow<()> {}

impl<F: FnMut(usize, usize) -> ControlFlow<()>> Progress for F {}

pub(crate) fn unwatched(_: usize, _: usize) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

struct Watcher<F> {
    progress: F,
    panic: Option<Box<dyn Any + Send>>,
}

unsafe extern "C" fn report<F: Progress>(user: *mut c_void, done: usize, total: usize) -> c_int {
    let watcher = &mut *user.cast::<Watcher<F>>();
    if watcher.panic.is_some() {
        return 1;
    }
    match catch_unwind(AssertUnwindSafe(|| (watcher.progress)(done, total))) {
        Ok(flow) => flow.is_break().into(),
        Err(panic) => {
            watcher.panic = Some(panic);
            1
        }
    }
}

/// Runs `call` with a monitor. A panic cannot pass through the library, so it cancels the call and goes on from here.
pub(crate) fn watched<F: Progress, T>(progress: F, call: impl FnOnce(&sys::secant_monitor) -> T) -> T {
    let mut watcher = Watcher { progress, panic: None };
    let user = (&mut watcher as *mut Watcher<F>).cast();
    let result = call(&sys::secant_monitor { progress: Some(report::<F>), user, kernel_seconds: null_mut() });
    if let Some(panic) = watcher.panic {
        resume_unwind(panic);
    }
    result
}
