//! Devices, and the ownership of what is made on them.

use crate::error::{c_string, check, Result};
use crate::sys;
use std::ffi::CStr;
use std::fmt;
use std::ptr::null_mut;
use std::sync::Arc;

/// Owns one object of the library. The library keeps the devices open for as long as any object uses them.
pub(crate) struct Handle<T> {
    pub raw: *mut T,
    destroy: unsafe extern "C" fn(*mut T),
}

// SAFETY: any thread may use or destroy any object.
unsafe impl<T> Send for Handle<T> {}
// SAFETY: threads may share any object. A scanner has its own lock, and changing a buffer takes `&mut`.
unsafe impl<T> Sync for Handle<T> {}

impl<T> Handle<T> {
    /// # Safety
    /// If `create` succeeds, it must have stored an object that `destroy` takes.
    pub unsafe fn new(
        destroy: unsafe extern "C" fn(*mut T),
        create: impl FnOnce(*mut *mut T) -> sys::secant_status,
    ) -> Result<Self> {
        let mut raw = null_mut();
        check(create(&mut raw))?;
        Ok(Self { raw, destroy })
    }
}

impl<T> fmt::Debug for Handle<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.raw.fmt(out)
    }
}

impl<T> Drop for Handle<T> {
    fn drop(&mut self) {
        // SAFETY: no call borrows it.
        unsafe { (self.destroy)(self.raw) }
    }
}

// SAFETY: it is an address. Whatever holds one also holds the borrow that says who may use it.
unsafe impl Send for sys::secant_memory {}
// SAFETY: likewise.
unsafe impl Sync for sys::secant_memory {}

/// One device, with its kernels and memory. Clones share it, and so may threads: their calls then overlap. It lasts as
/// long as anything that was made on it.
#[derive(Clone, Debug)]
pub struct Context(Arc<Handle<sys::secant_context>>);

/// A context's device and memory.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Description {
    /// What selects the device, such as `cuda:0`.
    pub id: String,
    /// Its model.
    pub name: String,
    /// The most bytes that the context may take on it.
    pub memory_cap: usize,
    /// The bytes that it has now.
    pub memory_used: usize,
}

impl Context {
    /// Takes the device that `SECANT_DEVICE` names, or else the best one.
    pub fn new() -> Result<Self> {
        Self::on("", 0)
    }

    /// `device` is `cpu`, `gpu`, `cuda` or `opencl`, with an optional `:INDEX`. A `memory_cap` of 0 bytes means three
    /// quarters of its memory.
    pub fn on(device: &str, memory_cap: usize) -> Result<Self> {
        let device = c_string("device", device.as_bytes())?;
        // SAFETY: the name is terminated.
        let handle = unsafe {
            Handle::new(sys::secant_context_destroy, |made| {
                sys::secant_context_create(made, device.as_ptr(), memory_cap)
            })
        };
        Ok(Self(Arc::new(handle?)))
    }

    /// Its device, and its memory at this moment.
    pub fn describe(&self) -> Result<Description> {
        let mut info = sys::secant_context_info::default();
        // SAFETY: after success the texts are good for as long as the context.
        let [id, name] = unsafe {
            check(sys::secant_context_describe(self.raw(), &mut info))?;
            [info.device.id, info.device.name].map(|text| CStr::from_ptr(text).to_string_lossy().into_owned())
        };
        Ok(Description { id, name, memory_cap: info.memory_cap, memory_used: info.memory_used })
    }

    /// Has the device do even the small steps of pairings, which a GPU otherwise leaves to the CPU.
    pub fn keep_on_device(&self, keep: bool) -> Result<()> {
        // SAFETY: the context is alive.
        check(unsafe { sys::secant_context_keep_on_device(self.raw(), keep.into()) })
    }

    /// Wipes and frees scratch and staging memory. Call it after work on secrets.
    pub fn release_scratch(&self) -> Result<()> {
        // SAFETY: the context is alive.
        check(unsafe { sys::secant_scratch_release(self.raw()) })
    }

    pub(crate) fn raw(&self) -> *mut sys::secant_context {
        self.0.raw
    }
}
