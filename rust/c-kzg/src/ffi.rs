//! This crate's types as those of `ckzg.h`, and what its loader needs of the C library.

use crate::{sys, Blob, Bytes32, Bytes48, Cell, KzgCommitment, KzgProof, KzgSettings};
use std::ffi::{c_char, c_int, c_void};

extern "C" {
    pub fn fopen(path: *const c_char, mode: *const c_char) -> *mut sys::FILE;
    pub fn fmemopen(content: *mut c_void, size: usize, mode: *const c_char) -> *mut sys::FILE;
    pub fn fclose(file: *mut sys::FILE) -> c_int;
}

/// It has the layout of one `C`, or of an array of them.
pub trait AsC {
    type C;

    fn c(&self) -> *const Self::C {
        std::ptr::from_ref(self).cast()
    }

    fn c_mut(&mut self) -> *mut Self::C {
        std::ptr::from_mut(self).cast()
    }
}

impl<T: AsC> AsC for [T] {
    type C = T::C;
}

macro_rules! same_layout {
    ($($own:ty = $c:ty),*) => {$(
        const _: () = assert!(size_of::<$own>() == size_of::<$c>() && align_of::<$own>() == align_of::<$c>());
        impl AsC for $own {
            type C = $c;
        }
    )*};
}

same_layout! {
    Blob = sys::Blob, Bytes32 = sys::Bytes32, Bytes48 = sys::Bytes48, Cell = sys::Cell,
    KzgCommitment = sys::KZGCommitment, KzgProof = sys::KZGProof, KzgSettings = sys::KZGSettings
}
