//! Loading and freeing a trusted setup.

use crate::error::{check, CkzgError, Error, KzgErrors};
use crate::ffi::{self, AsC};
use crate::sys;
use std::ffi::CStr;

/// A loaded setup. Threads may share it, and their calls run side by side.
#[repr(C)]
#[derive(Debug, Hash, PartialEq, Eq)]
pub struct KzgSettings {
    opaque: [usize; 10],
}

impl KzgSettings {
    /// From the compressed points of the three sections. `precompute` is at most 15, and never changes a result.
    pub fn load_trusted_setup(
        g1_monomial_bytes: &[u8],
        g1_lagrange_bytes: &[u8],
        g2_monomial_bytes: &[u8],
        precompute: u64,
    ) -> Result<Self, Error> {
        let section = |name: &str, bytes: &[u8], size: usize| match bytes.len() {
            given if given == size => Ok((bytes.as_ptr(), size as u64)),
            given => Err(Error::InvalidTrustedSetup(format!("{name}: it must have {size} bytes, not {given}"))),
        };
        let monomial = section("g1_monomial_bytes", g1_monomial_bytes, 4096 * 48)?;
        let lagrange = section("g1_lagrange_bytes", g1_lagrange_bytes, 4096 * 48)?;
        let g2 = section("g2_monomial_bytes", g2_monomial_bytes, 65 * 96)?;
        // SAFETY: each section is given with its own size.
        let loaded = Self::load(precompute, |out| unsafe {
            sys::load_trusted_setup(out, monomial.0, monomial.1, lagrange.0, lagrange.1, g2.0, g2.1, precompute)
        });
        loaded.map_err(|error| invalid("the setup", error))
    }

    /// From a file in c-kzg's text form, or in JSON.
    #[cfg(feature = "std")]
    pub fn load_trusted_setup_file(file_path: &std::path::Path, precompute: u64) -> Result<Self, Error> {
        match std::ffi::CString::new(file_path.as_os_str().as_encoded_bytes()) {
            Ok(path) => Self::load_trusted_setup_file_inner(&path, precompute),
            Err(cause) => Err(Error::InvalidTrustedSetup(format!("file_path: {cause}"))),
        }
    }

    /// From a file in c-kzg's text form, or in JSON.
    #[cfg(not(feature = "std"))]
    pub fn load_trusted_setup_file(file_path: &CStr, precompute: u64) -> Result<Self, Error> {
        Self::load_trusted_setup_file_inner(file_path, precompute)
    }

    /// The same, with the signature that no feature changes.
    pub fn load_trusted_setup_file_inner(file_path: &CStr, precompute: u64) -> Result<Self, Error> {
        // SAFETY: both strings are terminated, and the stream is new.
        let loaded = unsafe { Self::load_stream(ffi::fopen(file_path.as_ptr(), c"re".as_ptr()), precompute) };
        loaded.map_err(|error| invalid(&file_path.to_string_lossy(), error))
    }

    /// From the content of such a file.
    pub fn parse_kzg_trusted_setup(trusted_setup: &str, precompute: u64) -> Result<Self, Error> {
        let (text, size) = (trusted_setup.as_ptr().cast_mut().cast(), trusted_setup.len());
        // SAFETY: the stream is new, only reads, and is closed while the text is still borrowed.
        match unsafe { Self::load_stream(ffi::fmemopen(text, size, c"r".as_ptr()), precompute) } {
            Err(Error::CError(CkzgError::C_KZG_BADARGS)) => {
                Err(Error::LoadingTrustedSetupFailed(KzgErrors::FileFormatError))
            }
            loaded => loaded.map_err(|error| invalid("the setup", error)),
        }
    }

    /// # Safety
    /// `file` must be what the last call to open a stream returned. It is closed.
    unsafe fn load_stream(file: *mut sys::FILE, precompute: u64) -> Result<Self, Error> {
        if file.is_null() {
            return Err(Error::InvalidTrustedSetup(std::io::Error::last_os_error().to_string()));
        }
        let loaded = Self::load(precompute, |out| sys::load_trusted_setup_file(out, file, precompute));
        ffi::fclose(file);
        loaded
    }

    pub(crate) fn load(
        precompute: u64,
        loader: impl FnOnce(*mut sys::KZGSettings) -> sys::C_KZG_RET,
    ) -> Result<Self, Error> {
        if precompute > 15 {
            return Err(Error::InvalidTrustedSetup(format!("precompute must be at most 15, not {precompute}")));
        }
        let mut settings = Self { opaque: [0; 10] };
        check(loader(settings.c_mut())).map(|()| settings)
    }
}

fn invalid(source: &str, error: Error) -> Error {
    Error::InvalidTrustedSetup(format!("cannot load {source}: {error}"))
}

impl Drop for KzgSettings {
    fn drop(&mut self) {
        // SAFETY: it is loaded or all zero, and no call borrows it.
        unsafe { sys::free_trusted_setup(self.c_mut()) }
    }
}
