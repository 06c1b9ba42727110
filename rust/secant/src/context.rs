//! Devices, and the ownership of what is made on them.

use crate::error::{c_string, check, Result};
use crate::sys;
use std::ffi::CStr;
use std::ptr::null_mut;
use std::sync::Arc;

/// Owns one object of the library, and keeps its context alive until that is destroyed.
#[derive(Debug)]
pub(crate) struct Handle {
    pub raw: sys::Object,
    destroy: unsafe extern "C" fn(sys::Object),
    _owner: Option<Context>,
}

// SAFETY: any thread may use or destroy any object.
unsafe impl Send for Handle {}
// SAFETY: threads may share any object. Only a buffer changes, and that takes `&mut`.
unsafe impl Sync for Handle {}

impl Handle {
    /// # Safety
    /// If `create` succeeds, it must have stored an object that `destroy` takes, and that needs nothing but `owner`.
    pub unsafe fn new(
        owner: Option<&Context>,
        destroy: unsafe extern "C" fn(sys::Object),
        create: impl FnOnce(*mut sys::Object) -> sys::Status,
    ) -> Result<Self> {
        let mut raw = null_mut();
        check(create(&mut raw))?;
        Ok(Self { raw, destroy, _owner: owner.cloned() })
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        // SAFETY: no call borrows it, and its owner is dropped after this.
        unsafe { (self.destroy)(self.raw) }
    }
}

/// One device, with its kernels and memory. Clones share it, and so may threads: their calls then overlap. It lasts as
/// long as anything that was made on it.
#[derive(Clone, Debug)]
pub struct Context(Arc<Handle>);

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
            Handle::new(None, sys::secant_context_destroy, |made| {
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

    /// Wipes and frees the scratch space of transforms, and staging memory. Call it after work on secrets.
    pub fn release_scratch(&self) -> Result<()> {
        // SAFETY: the context is alive.
        check(unsafe { sys::secant_scratch_release(self.raw()) })
    }

    pub(crate) fn raw(&self) -> sys::Object {
        self.0.raw
    }
}
