//! The declarations of secant.h. rust/generate.sh writes this file: do not edit it.
#![allow(dead_code, non_camel_case_types, clippy::all, clippy::undocumented_unsafe_blocks)]

pub type __uint8_t = ::std::ffi::c_uchar;
pub type __uint32_t = ::std::ffi::c_uint;
pub type __uint64_t = ::std::ffi::c_ulong;
pub const SECANT_OK: secant_status = 0;
pub const SECANT_BAD_ARGUMENT: secant_status = 1;
pub const SECANT_NO_DEVICE: secant_status = 2;
pub const SECANT_DEVICE_FAILED: secant_status = 3;
pub const SECANT_OUT_OF_MEMORY: secant_status = 4;
pub const SECANT_CANCELLED: secant_status = 5;
pub const SECANT_INTERNAL_ERROR: secant_status = 6;
pub const SECANT_UNSATISFIED: secant_status = 7;
pub type secant_status = ::std::ffi::c_uint;
pub const SECANT_UNCHECKED: _bindgen_ty_1 = 0;
pub const SECANT_VALID: _bindgen_ty_1 = 1;
pub const SECANT_INVALID: _bindgen_ty_1 = 2;
pub const SECANT_MALFORMED: _bindgen_ty_1 = 3;
pub type _bindgen_ty_1 = ::std::ffi::c_uint;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct secant_verdict {
    pub code: u8,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_bytes {
    pub data: *const u8,
    pub size: usize,
}
impl Default for secant_bytes {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_column {
    pub data: *const ::std::ffi::c_void,
    pub size: usize,
    pub stride: usize,
    pub items: *const secant_bytes,
}
impl Default for secant_column {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_output {
    pub data: *mut ::std::ffi::c_void,
    pub size: usize,
    pub stride: usize,
}
impl Default for secant_output {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_monitor {
    pub progress: ::std::option::Option<
        unsafe extern "C" fn(user: *mut ::std::ffi::c_void, done: usize, total: usize) -> ::std::ffi::c_int,
    >,
    pub user: *mut ::std::ffi::c_void,
    pub kernel_seconds: *mut f64,
}
impl Default for secant_monitor {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn secant_version() -> *const ::std::ffi::c_char;
}
extern "C" {
    pub fn secant_last_error() -> *const ::std::ffi::c_char;
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_device_info {
    pub id: *const ::std::ffi::c_char,
    pub name: *const ::std::ffi::c_char,
    pub driver: *const ::std::ffi::c_char,
    pub problem: *const ::std::ffi::c_char,
    pub memory: u64,
    pub compute_units: u32,
    pub is_gpu: ::std::ffi::c_int,
}
impl Default for secant_device_info {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn secant_list_devices(
        visit: ::std::option::Option<
            unsafe extern "C" fn(user: *mut ::std::ffi::c_void, info: *const secant_device_info),
        >,
        user: *mut ::std::ffi::c_void,
    ) -> secant_status;
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_context {
    _unused: [u8; 0],
}
extern "C" {
    pub fn secant_context_create(
        context: *mut *mut secant_context,
        device: *const ::std::ffi::c_char,
        memory_cap: usize,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_context_destroy(context: *mut secant_context);
}
extern "C" {
    pub fn secant_context_keep_on_device(context: *mut secant_context, keep: ::std::ffi::c_int) -> secant_status;
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_context_info {
    pub device: secant_device_info,
    pub reason: *const ::std::ffi::c_char,
    pub memory_cap: usize,
    pub memory_used: usize,
    pub memory_peak: usize,
}
impl Default for secant_context_info {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn secant_context_describe(context: *const secant_context, info: *mut secant_context_info) -> secant_status;
}
extern "C" {
    pub fn secant_context_devices(
        context: *mut secant_context,
        visit: ::std::option::Option<
            unsafe extern "C" fn(user: *mut ::std::ffi::c_void, info: *const secant_device_info),
        >,
        user: *mut ::std::ffi::c_void,
    ) -> secant_status;
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_room {
    pub data: *mut u8,
    pub size: usize,
}
impl Default for secant_room {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const SECANT_AEAD_OVERHEAD: _bindgen_ty_2 = 16;
pub const SECANT_BIP324_OVERHEAD: _bindgen_ty_2 = 20;
pub const SECANT_UFSECP_TAG: _bindgen_ty_2 = 1;
pub type _bindgen_ty_2 = ::std::ffi::c_uint;
extern "C" {
    pub fn secant_aead_seal(
        context: *mut secant_context,
        count: usize,
        keys: secant_column,
        nonces: secant_column,
        associated: secant_column,
        plaintexts: secant_column,
        flags: ::std::ffi::c_uint,
        sealed: *const secant_room,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_aead_open(
        context: *mut secant_context,
        count: usize,
        keys: secant_column,
        nonces: secant_column,
        associated: secant_column,
        sealed: secant_column,
        flags: ::std::ffi::c_uint,
        plaintexts: *const secant_room,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct secant_bip324_cipher {
    pub length_key: [u8; 32usize],
    pub packet_key: [u8; 32usize],
    pub packets: u64,
}
extern "C" {
    pub fn secant_bip324_encrypt(
        context: *mut secant_context,
        count: usize,
        ciphers: *const *mut secant_bip324_cipher,
        associated: secant_column,
        contents: secant_column,
        decoys: *const u8,
        packets: *const secant_room,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_bip324_decrypt(
        context: *mut secant_context,
        count: usize,
        ciphers: *const *mut secant_bip324_cipher,
        associated: secant_column,
        packets: secant_column,
        contents: *const secant_room,
        decoys: *mut u8,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_bip324_next_size(
        cipher: *mut secant_bip324_cipher,
        packet: *const u8,
        size: *mut usize,
    ) -> secant_status;
}
pub const SECANT_BIP352_MAX_PAYMENTS: _bindgen_ty_3 = 2323;
pub const SECANT_BIP352_MAX_OUTPUTS: _bindgen_ty_3 = 100000;
pub const SECANT_BIP352_MAX_LABELS: _bindgen_ty_3 = 1000000;
pub const SECANT_BIP352_MAX_KEYS: _bindgen_ty_3 = 1048576;
pub type _bindgen_ty_3 = ::std::ffi::c_uint;
extern "C" {
    pub fn secant_bip352_tweaks(
        context: *mut secant_context,
        count: usize,
        keys: secant_column,
        outpoints: secant_column,
        tweaks: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_bip352_outputs(
        context: *mut secant_context,
        scan_secret: *const u8,
        spend_key: secant_bytes,
        k: u32,
        count: usize,
        tweaks: secant_column,
        outputs: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_scan_keys {
    pub scan_secret: *const u8,
    pub spend_key_count: usize,
    pub spend_keys: secant_column,
    pub label_count: usize,
    pub labels: *const u32,
    pub label_point_count: usize,
    pub label_points: secant_column,
}
impl Default for secant_scan_keys {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn secant_bip352_outputs_for_keys(
        context: *mut secant_context,
        keys: *const secant_scan_keys,
        k: u32,
        count: usize,
        tweaks: secant_column,
        outputs: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_scanner {
    _unused: [u8; 0],
}
extern "C" {
    pub fn secant_scanner_create(
        scanner: *mut *mut secant_scanner,
        context: *mut secant_context,
        output_size: usize,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_scanner_destroy(scanner: *mut secant_scanner);
}
extern "C" {
    pub fn secant_scanner_append(
        scanner: *mut secant_scanner,
        count: usize,
        tweaks: secant_column,
        outputs: secant_column,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_scanner_append_prefixes(
        scanner: *mut secant_scanner,
        count: usize,
        tweaks: secant_column,
        prefixes: secant_column,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_scanner_append_tagged(
        scanner: *mut secant_scanner,
        count: usize,
        tweaks: secant_column,
        outputs: secant_column,
        output_size: usize,
        tags: *const u64,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_scanner_truncate(scanner: *mut secant_scanner, rows: u64) -> secant_status;
}
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct secant_scanner_info {
    pub rows: u64,
    pub outputs: u64,
    pub resident_rows: u64,
}
extern "C" {
    pub fn secant_scanner_describe(scanner: *const secant_scanner, info: *mut secant_scanner_info) -> secant_status;
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_wallet {
    pub scan_secret: *const u8,
    pub spend_key: secant_bytes,
    pub labels: *const u32,
    pub label_count: usize,
}
impl Default for secant_wallet {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct secant_payment {
    pub row: u64,
    pub output: u32,
    pub k: u32,
    pub label: u32,
    pub has_label: u8,
    pub confirmed: u8,
    pub key: [u8; 32usize],
    pub secret_offset: [u8; 32usize],
    pub label_is_point: u8,
    pub spend_key: u32,
    pub tag: u64,
}
extern "C" {
    pub fn secant_scanner_scan(
        scanner: *mut secant_scanner,
        wallet: *const secant_wallet,
        first: u64,
        count: u64,
        found: ::std::option::Option<
            unsafe extern "C" fn(user: *mut ::std::ffi::c_void, payment: *const secant_payment),
        >,
        user: *mut ::std::ffi::c_void,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_scanner_scan_keys(
        scanner: *mut secant_scanner,
        keys: *const secant_scan_keys,
        first: u64,
        count: u64,
        found: ::std::option::Option<
            unsafe extern "C" fn(user: *mut ::std::ffi::c_void, payment: *const secant_payment),
        >,
        user: *mut ::std::ffi::c_void,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_buffer {
    _unused: [u8; 0],
}
extern "C" {
    pub fn secant_buffer_create(
        context: *mut secant_context,
        size: usize,
        buffer: *mut *mut secant_buffer,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_buffer_wrap(
        context: *mut secant_context,
        address: *mut ::std::ffi::c_void,
        size: usize,
        buffer: *mut *mut secant_buffer,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_buffer_destroy(buffer: *mut secant_buffer);
}
extern "C" {
    pub fn secant_buffer_write(
        buffer: *mut secant_buffer,
        offset: usize,
        data: *const ::std::ffi::c_void,
        size: usize,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_buffer_read(
        buffer: *const secant_buffer,
        offset: usize,
        data: *mut ::std::ffi::c_void,
        size: usize,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_buffer_copy(
        to: *mut secant_buffer,
        to_offset: usize,
        from: *const secant_buffer,
        from_offset: usize,
        size: usize,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_buffer_wipe(buffer: *mut secant_buffer) -> secant_status;
}
extern "C" {
    pub fn secant_pinned_allocate(
        context: *mut secant_context,
        size: usize,
        memory: *mut *mut ::std::ffi::c_void,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_pinned_free(context: *mut secant_context, memory: *mut ::std::ffi::c_void) -> secant_status;
}
extern "C" {
    pub fn secant_scratch_release(context: *mut secant_context) -> secant_status;
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_memory {
    pub host: *const ::std::ffi::c_void,
    pub buffer: *const secant_buffer,
    pub offset: usize,
}
impl Default for secant_memory {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_curve {
    _unused: [u8; 0],
}
pub const SECANT_G1: secant_group = 0;
pub const SECANT_G2: secant_group = 1;
pub type secant_group = ::std::ffi::c_uint;
pub const SECANT_PLAIN: secant_form = 0;
pub const SECANT_MONTGOMERY: secant_form = 1;
pub type secant_form = ::std::ffi::c_uint;
extern "C" {
    pub fn secant_curve_open(curve: *mut *mut secant_curve, name: *const ::std::ffi::c_char) -> secant_status;
}
extern "C" {
    pub fn secant_curve_close(curve: *mut secant_curve);
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_curve_info {
    pub coordinate_bytes: usize,
    pub scalar_bytes: usize,
    pub p: *const u8,
    pub r: *const u8,
    pub two_adicity: ::std::ffi::c_uint,
    pub has_g2: ::std::ffi::c_int,
}
impl Default for secant_curve_info {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn secant_curve_describe(curve: *const secant_curve, info: *mut secant_curve_info) -> secant_status;
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_point_array {
    pub memory: secant_memory,
    pub count: usize,
    pub stride: usize,
    pub form: secant_form,
    pub infinity_flag: ::std::ffi::c_int,
}
impl Default for secant_point_array {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_scalar_array {
    pub memory: secant_memory,
    pub count: usize,
    pub stride: usize,
    pub form: secant_form,
}
impl Default for secant_scalar_array {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn secant_points_validate(
        context: *mut secant_context,
        curve: *const secant_curve,
        group: secant_group,
        points: *const secant_point_array,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_generator_multiply_var(
        context: *mut secant_context,
        curve: *const secant_curve,
        group: secant_group,
        scalars: *const secant_scalar_array,
        products: *const secant_point_array,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_points_multiply_var(
        context: *mut secant_context,
        curve: *const secant_curve,
        group: secant_group,
        scalars: *const secant_scalar_array,
        points: *const secant_point_array,
        products: *const secant_point_array,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_points_multiply_unchecked_var(
        context: *mut secant_context,
        curve: *const secant_curve,
        group: secant_group,
        scalars: *const secant_scalar_array,
        points: *const secant_point_array,
        products: *const secant_point_array,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_points_to_affine(
        context: *mut secant_context,
        curve: *const secant_curve,
        group: secant_group,
        jacobian: *const secant_point_array,
        affine: *const secant_point_array,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
pub const SECANT_BLS_KEY_BYTES: _bindgen_ty_4 = 48;
pub const SECANT_BLS_SIGNATURE_BYTES: _bindgen_ty_4 = 96;
pub const SECANT_BLS_MOST_KEYS: _bindgen_ty_4 = 131072;
pub type _bindgen_ty_4 = ::std::ffi::c_uint;
pub const SECANT_BLS_ALLOW_NO_KEYS: _bindgen_ty_5 = 1;
pub const SECANT_BLS_BIT_LIST: _bindgen_ty_5 = 2;
pub const SECANT_BLS_NONUNIFORM: _bindgen_ty_5 = 4;
pub type _bindgen_ty_5 = ::std::ffi::c_uint;
extern "C" {
    pub fn secant_bls_verify(
        context: *mut secant_context,
        count: usize,
        messages: secant_column,
        keys: secant_column,
        signatures: secant_column,
        flags: ::std::ffi::c_uint,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_bls_batch_verdict(verdicts: *const secant_verdict, count: usize) -> secant_verdict;
}
extern "C" {
    pub fn secant_bls_aggregate_verify(
        context: *mut secant_context,
        count: usize,
        messages: secant_column,
        keys: secant_column,
        signature: secant_bytes,
        verdict: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_bls_aggregate_keys(
        context: *mut secant_context,
        count: usize,
        keys: secant_column,
        sums: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_bls_aggregate_signatures(
        context: *mut secant_context,
        count: usize,
        signatures: secant_column,
        sums: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_bls_keys {
    _unused: [u8; 0],
}
extern "C" {
    pub fn secant_bls_keys_create(context: *mut secant_context, table: *mut *mut secant_bls_keys) -> secant_status;
}
extern "C" {
    pub fn secant_bls_keys_destroy(table: *mut secant_bls_keys);
}
extern "C" {
    pub fn secant_bls_keys_append(
        table: *mut secant_bls_keys,
        count: usize,
        keys: secant_column,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_bls_keys_count(table: *const secant_bls_keys, count: *mut usize) -> secant_status;
}
extern "C" {
    pub fn secant_bls_verify_indexed(
        table: *const secant_bls_keys,
        count: usize,
        messages: secant_column,
        indices: secant_column,
        signatures: secant_column,
        flags: ::std::ffi::c_uint,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_bls_verify_committees(
        table: *const secant_bls_keys,
        count: usize,
        messages: secant_column,
        committees: secant_column,
        bits: secant_column,
        signatures: secant_column,
        flags: ::std::ffi::c_uint,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_bls_hash_to_curve(
        context: *mut secant_context,
        group: secant_group,
        tag: secant_bytes,
        points: *const secant_point_array,
        messages: secant_column,
        flags: ::std::ffi::c_uint,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
pub const SECANT_FK20_XEXT: secant_fk20_stage = 0;
pub const SECANT_FK20_XEXT_FFT: secant_fk20_stage = 1;
pub const SECANT_FK20_POLYNOMIAL: secant_fk20_stage = 2;
pub const SECANT_FK20_TOEPLITZ: secant_fk20_stage = 3;
pub const SECANT_FK20_TOEPLITZ_FFT: secant_fk20_stage = 4;
pub const SECANT_FK20_HEXT_FFT: secant_fk20_stage = 5;
pub const SECANT_FK20_HEXT: secant_fk20_stage = 6;
pub const SECANT_FK20_H: secant_fk20_stage = 7;
pub const SECANT_FK20_H_FFT: secant_fk20_stage = 8;
pub type secant_fk20_stage = ::std::ffi::c_uint;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct secant_fk20_options {
    pub coefficients: usize,
    pub cell_size: usize,
    pub generator: u64,
    pub table_bytes: usize,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_fk20 {
    _unused: [u8; 0],
}
extern "C" {
    pub fn secant_fk20_create(
        context: *mut secant_context,
        curve: *const secant_curve,
        setup: secant_bytes,
        options: *const secant_fk20_options,
        fk20: *mut *mut secant_fk20,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_fk20_destroy(fk20: *mut secant_fk20);
}
extern "C" {
    pub fn secant_fk20_bytes(fk20: *const secant_fk20, stage: secant_fk20_stage, bytes: *mut usize) -> secant_status;
}
extern "C" {
    pub fn secant_fk20_read(
        fk20: *const secant_fk20,
        stage: secant_fk20_stage,
        out: *mut ::std::ffi::c_void,
    ) -> secant_status;
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_fk20_job {
    pub from: secant_fk20_stage,
    pub to: secant_fk20_stage,
    pub rows: usize,
    pub input: secant_column,
    pub output: secant_output,
    pub bit_reversed: ::std::ffi::c_int,
    pub block_size: usize,
}
impl Default for secant_fk20_job {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn secant_fk20_run(
        fk20: *const secant_fk20,
        job: *const secant_fk20_job,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_g1_decompress(
        context: *mut secant_context,
        curve: *const secant_curve,
        count: usize,
        compressed: secant_column,
        jacobian: *mut ::std::ffi::c_void,
        verdicts: *mut secant_verdict,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_g1_compress(
        context: *mut secant_context,
        curve: *const secant_curve,
        count: usize,
        jacobian: *const ::std::ffi::c_void,
        compressed: secant_output,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_pairing_check(
        context: *mut secant_context,
        count: usize,
        g1: secant_column,
        g2: secant_column,
        verdict: *mut secant_verdict,
    ) -> secant_status;
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_source {
    _unused: [u8; 0],
}
extern "C" {
    pub fn secant_source_create(source: *mut *mut secant_source) -> secant_status;
}
extern "C" {
    pub fn secant_source_destroy(source: *mut secant_source);
}
pub const SECANT_WITH_FFT: _bindgen_ty_6 = 1;
pub const SECANT_WITH_MULTIEXP: _bindgen_ty_6 = 2;
pub const SECANT_INLINE_PRODUCTS: _bindgen_ty_6 = 4;
pub type _bindgen_ty_6 = ::std::ffi::c_uint;
extern "C" {
    pub fn secant_source_add_field(
        source: *mut secant_source,
        name: *const ::std::ffi::c_char,
        modulus: *const ::std::ffi::c_char,
        u_squared: *const ::std::ffi::c_char,
        options: ::std::ffi::c_uint,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_source_add_curve(
        source: *mut secant_source,
        name: *const ::std::ffi::c_char,
        curve: *const secant_curve,
        group: secant_group,
        options: ::std::ffi::c_uint,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_source_append(source: *mut secant_source, text: *const ::std::ffi::c_char) -> secant_status;
}
pub const SECANT_CUDA: secant_language = 0;
pub const SECANT_OPENCL: secant_language = 1;
pub const SECANT_HIP: secant_language = 2;
pub const SECANT_METAL: secant_language = 3;
pub const SECANT_CPP: secant_language = 4;
pub type secant_language = ::std::ffi::c_uint;
pub const SECANT_ASSEMBLY_DEFAULT: secant_assembly = 0;
pub const SECANT_ASSEMBLY_NONE: secant_assembly = 1;
pub const SECANT_ASSEMBLY_PTX: secant_assembly = 2;
pub const SECANT_ASSEMBLY_X86: secant_assembly = 3;
pub type secant_assembly = ::std::ffi::c_uint;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_target {
    pub language: secant_language,
    pub limb_bits: ::std::ffi::c_uint,
    pub assembly: secant_assembly,
}
impl Default for secant_target {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn secant_source_emit(
        source: *const secant_source,
        target: secant_target,
        text: *mut *mut ::std::ffi::c_char,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_text_free(text: *mut ::std::ffi::c_char);
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_program {
    _unused: [u8; 0],
}
extern "C" {
    pub fn secant_program_create(
        context: *mut secant_context,
        source: *const secant_source,
        program: *mut *mut secant_program,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_program_destroy(program: *mut secant_program);
}
extern "C" {
    pub fn secant_program_group_size(
        program: *const secant_program,
        kernel: *const ::std::ffi::c_char,
        wanted: u32,
        size: *mut u32,
    ) -> secant_status;
}
pub const SECANT_ARGUMENT_GLOBAL: secant_argument_kind = 0;
pub const SECANT_ARGUMENT_SHARED: secant_argument_kind = 1;
pub const SECANT_ARGUMENT_U32: secant_argument_kind = 2;
pub const SECANT_ARGUMENT_U64: secant_argument_kind = 3;
pub type secant_argument_kind = ::std::ffi::c_uint;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_argument {
    pub kind: secant_argument_kind,
    pub buffer: *const secant_buffer,
    pub value: u64,
}
impl Default for secant_argument {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn secant_program_launch(
        program: *const secant_program,
        kernel: *const ::std::ffi::c_char,
        groups: u32,
        group_size: u32,
        arguments: *const secant_argument,
        count: usize,
    ) -> secant_status;
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_groth16_prover {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_groth16_verifier {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct secant_groth16_options {
    pub device_bytes: usize,
    pub one_proof: ::std::ffi::c_int,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_groth16_info {
    pub curve: *const ::std::ffi::c_char,
    pub public_values: usize,
    pub proof_bytes: usize,
    pub wires: usize,
    pub domain_size: usize,
    pub device_bytes: usize,
}
impl Default for secant_groth16_info {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn secant_groth16_prover_create(
        context: *mut secant_context,
        zkey: secant_bytes,
        options: *const secant_groth16_options,
        monitor: *const secant_monitor,
        prover: *mut *mut secant_groth16_prover,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_groth16_prover_open(
        context: *mut secant_context,
        path: *const ::std::ffi::c_char,
        options: *const secant_groth16_options,
        monitor: *const secant_monitor,
        prover: *mut *mut secant_groth16_prover,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_groth16_prover_destroy(prover: *mut secant_groth16_prover);
}
extern "C" {
    pub fn secant_groth16_prover_describe(
        prover: *const secant_groth16_prover,
        info: *mut secant_groth16_info,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_groth16_read_wtns(
        prover: *const secant_groth16_prover,
        wtns: secant_bytes,
        witness: *mut secant_scalar_array,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_groth16_prove(
        prover: *const secant_groth16_prover,
        witness: *const secant_scalar_array,
        proof: *mut ::std::ffi::c_void,
        public_values: *mut ::std::ffi::c_void,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct secant_groth16_stages {
    pub witness: f64,
    pub products: f64,
    pub transforms: f64,
    pub quotient_msm: f64,
    pub witness_msms: f64,
    pub blinding: f64,
    pub verification: f64,
}
extern "C" {
    pub fn secant_groth16_time_stages(
        prover: *const secant_groth16_prover,
        witness: *const secant_scalar_array,
        stages: *mut secant_groth16_stages,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_groth16_verifier_create(
        context: *mut secant_context,
        key: secant_bytes,
        verifier: *mut *mut secant_groth16_verifier,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_groth16_verifier_open(
        context: *mut secant_context,
        path: *const ::std::ffi::c_char,
        verifier: *mut *mut secant_groth16_verifier,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_groth16_prover_verifier(
        prover: *const secant_groth16_prover,
        verifier: *mut *mut secant_groth16_verifier,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_groth16_verifier_destroy(verifier: *mut secant_groth16_verifier);
}
extern "C" {
    pub fn secant_groth16_verifier_describe(
        verifier: *const secant_groth16_verifier,
        info: *mut secant_groth16_info,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_groth16_verify(
        verifier: *const secant_groth16_verifier,
        count: usize,
        proofs: secant_column,
        public_values: secant_column,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_groth16_proof_from_json(
        verifier: *const secant_groth16_verifier,
        json: secant_bytes,
        proof: *mut ::std::ffi::c_void,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_groth16_public_from_json(
        verifier: *const secant_groth16_verifier,
        json: secant_bytes,
        public_values: *mut ::std::ffi::c_void,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_groth16_proof_to_json(
        verifier: *const secant_groth16_verifier,
        proof: *const ::std::ffi::c_void,
        text: *mut ::std::ffi::c_char,
        capacity: usize,
        length: *mut usize,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_groth16_public_to_json(
        verifier: *const secant_groth16_verifier,
        public_values: *const ::std::ffi::c_void,
        text: *mut ::std::ffi::c_char,
        capacity: usize,
        length: *mut usize,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_groth16_key_to_json(
        verifier: *const secant_groth16_verifier,
        text: *mut ::std::ffi::c_char,
        capacity: usize,
        length: *mut usize,
    ) -> secant_status;
}
pub const SECANT_SHA256: secant_hash_function = 0;
pub const SECANT_HASH256: secant_hash_function = 1;
pub const SECANT_SHA512: secant_hash_function = 2;
pub const SECANT_RIPEMD160: secant_hash_function = 3;
pub const SECANT_HASH160: secant_hash_function = 4;
pub const SECANT_KECCAK256: secant_hash_function = 5;
pub type secant_hash_function = ::std::ffi::c_uint;
extern "C" {
    pub fn secant_hash(
        context: *mut secant_context,
        function: secant_hash_function,
        count: usize,
        messages: secant_column,
        digests: secant_output,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_hmac(
        context: *mut secant_context,
        function: secant_hash_function,
        count: usize,
        keys: secant_column,
        messages: secant_column,
        digests: secant_output,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_tagged_hash(
        context: *mut secant_context,
        tag_hash: *const u8,
        count: usize,
        messages: secant_column,
        digests: secant_output,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct secant_sha256_stream {
    pub opaque: [u64; 13usize],
}
extern "C" {
    pub fn secant_sha256_update(
        context: *mut secant_context,
        count: usize,
        streams: *mut secant_sha256_stream,
        parts: secant_column,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_sha256_finish(
        context: *mut secant_context,
        count: usize,
        streams: *const secant_sha256_stream,
        digests: secant_output,
    ) -> secant_status;
}
pub const SECANT_REDUCE_SECRETS: _bindgen_ty_7 = 4;
pub const SECANT_X_ONLY: _bindgen_ty_7 = 16;
pub type _bindgen_ty_7 = ::std::ffi::c_uint;
pub const SECANT_DER_BYTES: _bindgen_ty_8 = 72;
pub type _bindgen_ty_8 = ::std::ffi::c_uint;
extern "C" {
    pub fn secant_public_keys(
        context: *mut secant_context,
        count: usize,
        secrets: secant_column,
        flags: ::std::ffi::c_uint,
        keys: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_ecdsa_sign(
        context: *mut secant_context,
        count: usize,
        messages: secant_column,
        secrets: secant_column,
        aux: secant_column,
        signatures: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_schnorr_sign(
        context: *mut secant_context,
        count: usize,
        messages: secant_column,
        secrets: secant_column,
        aux: secant_column,
        signatures: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_ecdsa_sign_unverified(
        context: *mut secant_context,
        count: usize,
        messages: secant_column,
        secrets: secant_column,
        aux: secant_column,
        signatures: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_schnorr_sign_unverified(
        context: *mut secant_context,
        count: usize,
        messages: secant_column,
        secrets: secant_column,
        aux: secant_column,
        signatures: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_ecdh(
        context: *mut secant_context,
        count: usize,
        secrets: secant_column,
        keys: secant_column,
        hashes: secant_output,
        points: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_bip32_derive_private(
        context: *mut secant_context,
        count: usize,
        secrets: secant_column,
        chain_codes: secant_column,
        indices: *const u32,
        child_secrets: secant_output,
        child_chain_codes: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_bip32_derive_public(
        context: *mut secant_context,
        count: usize,
        keys: secant_column,
        chain_codes: secant_column,
        indices: *const u32,
        child_keys: secant_output,
        child_chain_codes: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_bip32_children_private(
        context: *mut secant_context,
        count: usize,
        secret: *const u8,
        chain_code: *const u8,
        indices: *const u32,
        child_secrets: secant_output,
        child_chain_codes: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_bip32_children_public(
        context: *mut secant_context,
        count: usize,
        key: secant_bytes,
        chain_code: *const u8,
        indices: *const u32,
        child_keys: secant_output,
        child_chain_codes: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_tweak_public_keys(
        context: *mut secant_context,
        count: usize,
        keys: secant_column,
        tweaks: secant_column,
        flags: ::std::ffi::c_uint,
        tweaked_keys: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_tweak_secret_keys(
        context: *mut secant_context,
        count: usize,
        secrets: secant_column,
        tweaks: secant_column,
        flags: ::std::ffi::c_uint,
        tweaked_secrets: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_taproot_public_keys(
        context: *mut secant_context,
        count: usize,
        keys: secant_column,
        merkle_roots: secant_column,
        tweaked_keys: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_taproot_secret_keys(
        context: *mut secant_context,
        count: usize,
        secrets: secant_column,
        merkle_roots: secant_column,
        tweaked_secrets: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
pub const SECANT_KZG_BLOB_BYTES: _bindgen_ty_9 = 131072;
pub const SECANT_KZG_CELL_BYTES: _bindgen_ty_9 = 2048;
pub const SECANT_KZG_CELLS: _bindgen_ty_9 = 128;
pub const SECANT_KZG_G1_POINTS: _bindgen_ty_9 = 4096;
pub const SECANT_KZG_G2_POINTS: _bindgen_ty_9 = 65;
pub const SECANT_KZG_LARGEST_FILE: _bindgen_ty_9 = 16777216;
pub type _bindgen_ty_9 = ::std::ffi::c_uint;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_kzg_points {
    pub g1_monomial: [[u8; 48usize]; 4096usize],
    pub g1_lagrange: [[u8; 48usize]; 4096usize],
    pub g2_monomial: [[u8; 96usize]; 65usize],
    pub has_monomial: ::std::ffi::c_int,
}
impl Default for secant_kzg_points {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn secant_kzg_points_parse(content: secant_bytes, points: *mut secant_kzg_points) -> secant_status;
}
extern "C" {
    pub fn secant_kzg_points_read(path: *const ::std::ffi::c_char, points: *mut secant_kzg_points) -> secant_status;
}
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct secant_kzg_options {
    pub table_bytes: usize,
    pub no_cell_proofs: ::std::ffi::c_int,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_kzg {
    _unused: [u8; 0],
}
extern "C" {
    pub fn secant_kzg_create(
        context: *mut secant_context,
        points: *const secant_kzg_points,
        options: *const secant_kzg_options,
        kzg: *mut *mut secant_kzg,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_kzg_destroy(kzg: *mut secant_kzg);
}
extern "C" {
    pub fn secant_kzg_commit(
        kzg: *const secant_kzg,
        count: usize,
        blobs: secant_column,
        commitments: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_kzg_prove_points(
        kzg: *const secant_kzg,
        count: usize,
        blobs: secant_column,
        z: secant_column,
        proofs: secant_output,
        y: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_kzg_prove_blobs(
        kzg: *const secant_kzg,
        count: usize,
        blobs: secant_column,
        commitments: secant_column,
        proofs: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_kzg_prove_cells(
        kzg: *const secant_kzg,
        count: usize,
        blobs: secant_column,
        cells: secant_output,
        proofs: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_kzg_column {
    pub index: u64,
    pub cells: secant_column,
}
impl Default for secant_kzg_column {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_kzg_recovery {
    pub columns: *const secant_kzg_column,
    pub column_count: usize,
    pub blob_count: usize,
    pub chosen: *const usize,
    pub chosen_count: usize,
    pub keep_contradictions: ::std::ffi::c_int,
}
impl Default for secant_kzg_recovery {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn secant_kzg_recover(
        kzg: *const secant_kzg,
        recovery: *const secant_kzg_recovery,
        cells: secant_output,
        proofs: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_kzg_verify_points(
        kzg: *const secant_kzg,
        count: usize,
        commitments: secant_column,
        z: secant_column,
        y: secant_column,
        proofs: secant_column,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_kzg_verify_blobs(
        kzg: *const secant_kzg,
        count: usize,
        blobs: secant_column,
        commitments: secant_column,
        proofs: secant_column,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_kzg_verify_cell_proofs(
        kzg: *const secant_kzg,
        count: usize,
        blobs: secant_column,
        commitments: secant_column,
        proofs: secant_column,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_kzg_cells {
    pub count: usize,
    pub commitments: secant_column,
    pub indices: *const u64,
    pub cells: secant_column,
    pub proofs: secant_column,
    pub groups: usize,
    pub group_sizes: *const usize,
}
impl Default for secant_kzg_cells {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn secant_kzg_verify_cells(
        kzg: *const secant_kzg,
        cells: *const secant_kzg_cells,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
pub const SECANT_VALIDATE: _bindgen_ty_10 = 1;
pub const SECANT_TRUSTED_POINTS: _bindgen_ty_10 = 2;
pub type _bindgen_ty_10 = ::std::ffi::c_uint;
pub const SECANT_SHORT_SCALARS: _bindgen_ty_11 = 4;
pub type _bindgen_ty_11 = ::std::ffi::c_uint;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_bases {
    _unused: [u8; 0],
}
extern "C" {
    pub fn secant_bases_create(
        context: *mut secant_context,
        curve: *const secant_curve,
        group: secant_group,
        points: *const secant_point_array,
        precompute_bytes: usize,
        flags: ::std::ffi::c_uint,
        monitor: *const secant_monitor,
        bases: *mut *mut secant_bases,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_bases_destroy(bases: *mut secant_bases);
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_msm_job {
    pub curve: *const secant_curve,
    pub group: secant_group,
    pub bases: secant_point_array,
    pub resident: *const secant_bases,
    pub first_base: usize,
    pub base_step: usize,
    pub scalars: secant_scalar_array,
    pub density: *const u8,
    pub sums: secant_point_array,
    pub flags: ::std::ffi::c_uint,
    pub window_bits: ::std::ffi::c_uint,
}
impl Default for secant_msm_job {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn secant_msm(
        context: *mut secant_context,
        job: *const secant_msm_job,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct secant_msm_need {
    pub preferred: usize,
    pub least: usize,
}
extern "C" {
    pub fn secant_msm_memory(
        context: *mut secant_context,
        job: *const secant_msm_job,
        need: *mut secant_msm_need,
    ) -> secant_status;
}
pub const SECANT_NATURAL: secant_order = 0;
pub const SECANT_BIT_REVERSED: secant_order = 1;
pub type secant_order = ::std::ffi::c_uint;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_ntt_options {
    pub inverse: ::std::ffi::c_int,
    pub input_order: secant_order,
    pub output_order: secant_order,
    pub coset: ::std::ffi::c_int,
    pub root: *const ::std::ffi::c_void,
    pub shift: *const ::std::ffi::c_void,
    pub form: secant_form,
}
impl Default for secant_ntt_options {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn secant_ntt_root(
        curve: *const secant_curve,
        size: usize,
        form: secant_form,
        root: *mut ::std::ffi::c_void,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_ntt(
        context: *mut secant_context,
        curve: *const secant_curve,
        size: usize,
        count: usize,
        input: secant_memory,
        output: secant_memory,
        options: *const secant_ntt_options,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_ntt_points_var(
        context: *mut secant_context,
        curve: *const secant_curve,
        size: usize,
        input: *const secant_point_array,
        output: *const secant_point_array,
        options: *const secant_ntt_options,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_pairing_products(
        context: *mut secant_context,
        curve: *const secant_curve,
        count: usize,
        sizes: *const usize,
        g1: *const secant_point_array,
        g2: *const secant_point_array,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_points_compress(
        context: *mut secant_context,
        curve: *const secant_curve,
        group: secant_group,
        points: *const secant_point_array,
        compressed: secant_output,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_points_decompress(
        context: *mut secant_context,
        curve: *const secant_curve,
        group: secant_group,
        compressed: secant_column,
        points: *const secant_point_array,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_poly_add(
        context: *mut secant_context,
        curve: *const secant_curve,
        count: usize,
        a: secant_memory,
        b: secant_memory,
        out: secant_memory,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_poly_subtract(
        context: *mut secant_context,
        curve: *const secant_curve,
        count: usize,
        a: secant_memory,
        b: secant_memory,
        out: secant_memory,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_poly_multiply(
        context: *mut secant_context,
        curve: *const secant_curve,
        form: secant_form,
        count: usize,
        a: secant_memory,
        b: secant_memory,
        out: secant_memory,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_poly_scale(
        context: *mut secant_context,
        curve: *const secant_curve,
        form: secant_form,
        count: usize,
        factor: *const ::std::ffi::c_void,
        a: secant_memory,
        out: secant_memory,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_poly_add_scaled(
        context: *mut secant_context,
        curve: *const secant_curve,
        form: secant_form,
        count: usize,
        a: secant_memory,
        factor: *const ::std::ffi::c_void,
        b: secant_memory,
        out: secant_memory,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_poly_invert(
        context: *mut secant_context,
        curve: *const secant_curve,
        form: secant_form,
        count: usize,
        a: secant_memory,
        out: secant_memory,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_poly_to_montgomery(
        context: *mut secant_context,
        curve: *const secant_curve,
        count: usize,
        a: secant_memory,
        out: secant_memory,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_poly_from_montgomery(
        context: *mut secant_context,
        curve: *const secant_curve,
        count: usize,
        a: secant_memory,
        out: secant_memory,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_poly_prefix_products(
        context: *mut secant_context,
        curve: *const secant_curve,
        form: secant_form,
        count: usize,
        a: secant_memory,
        out: secant_memory,
        total: *mut ::std::ffi::c_void,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_poly_evaluate(
        context: *mut secant_context,
        curve: *const secant_curve,
        form: secant_form,
        count: usize,
        a: secant_memory,
        z: *const ::std::ffi::c_void,
        value: *mut ::std::ffi::c_void,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_poly_divide_by_linear(
        context: *mut secant_context,
        curve: *const secant_curve,
        form: secant_form,
        count: usize,
        a: secant_memory,
        z: *const ::std::ffi::c_void,
        quotient: secant_memory,
        value: *mut ::std::ffi::c_void,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_poly_divide_by_vanishing(
        context: *mut secant_context,
        curve: *const secant_curve,
        count: usize,
        a: secant_memory,
        n: usize,
        quotient: secant_memory,
        remainder: secant_memory,
    ) -> secant_status;
}
pub const SECANT_FIELD_ELEMENTS: secant_operands = 0;
pub const SECANT_SCALARS: secant_operands = 1;
pub const SECANT_JACOBIAN_POINTS: secant_operands = 2;
pub type secant_operands = ::std::ffi::c_uint;
pub const SECANT_ADD: secant_primitive = 0;
pub const SECANT_SUBTRACT: secant_primitive = 1;
pub const SECANT_MULTIPLY: secant_primitive = 2;
pub const SECANT_SQUARE: secant_primitive = 3;
pub const SECANT_INVERT: secant_primitive = 4;
pub const SECANT_BATCH_INVERT: secant_primitive = 5;
pub const SECANT_DOUBLE: secant_primitive = 6;
pub type secant_primitive = ::std::ffi::c_uint;
extern "C" {
    pub fn secant_secp256k1_apply(
        context: *mut secant_context,
        primitive: secant_primitive,
        operands: secant_operands,
        form: secant_form,
        count: usize,
        a: secant_column,
        b: secant_column,
        results: secant_output,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_keys_validate(
        context: *mut secant_context,
        count: usize,
        keys: secant_column,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_keys_sum(
        context: *mut secant_context,
        count: usize,
        scalars: secant_column,
        points: secant_column,
        sum: *mut u8,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_taproot_verify(
        context: *mut secant_context,
        count: usize,
        internal_keys: secant_column,
        merkle_roots: secant_column,
        output_keys: secant_column,
        parities: secant_column,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_tweak_verify(
        context: *mut secant_context,
        count: usize,
        internal_keys: secant_column,
        tweaks: secant_column,
        output_keys: secant_column,
        parities: secant_column,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_dleq_verify(
        context: *mut secant_context,
        count: usize,
        g: secant_column,
        a: secant_column,
        b: secant_column,
        c: secant_column,
        proofs: secant_column,
        messages: secant_column,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_frost_signings {
    pub count: usize,
    pub signers: *const usize,
    pub group_keys: secant_column,
    pub messages: secant_column,
}
impl Default for secant_frost_signings {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_frost_shares {
    pub count: usize,
    pub identifiers: secant_column,
    pub hiding_commitments: secant_column,
    pub binding_commitments: secant_column,
    pub public_keys: secant_column,
    pub shares: secant_column,
}
impl Default for secant_frost_shares {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn secant_frost_verify_shares(
        context: *mut secant_context,
        signings: *const secant_frost_signings,
        shares: *const secant_frost_shares,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
pub const SECANT_ECDSA_TRACE_BYTES: _bindgen_ty_12 = 352;
pub const SECANT_SCHNORR_TRACE_BYTES: _bindgen_ty_12 = 224;
pub type _bindgen_ty_12 = ::std::ffi::c_uint;
extern "C" {
    pub fn secant_ecdsa_trace(
        context: *mut secant_context,
        count: usize,
        messages: secant_column,
        keys: secant_column,
        signatures: secant_column,
        traces: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_schnorr_trace(
        context: *mut secant_context,
        count: usize,
        messages: secant_column,
        keys: secant_column,
        signatures: secant_column,
        traces: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
pub const SECANT_SAMPLE_TAPROOT: secant_proof_sample = 0;
pub const SECANT_SAMPLE_DLEQ: secant_proof_sample = 1;
pub const SECANT_SAMPLE_UFSECP_DLEQ: secant_proof_sample = 2;
pub const SECANT_SAMPLE_KNOWLEDGE: secant_proof_sample = 3;
pub const SECANT_SAMPLE_FROST: secant_proof_sample = 4;
pub type secant_proof_sample = ::std::ffi::c_uint;
extern "C" {
    pub fn secant_proof_sample_size(kind: secant_proof_sample) -> usize;
}
extern "C" {
    pub fn secant_proof_samples(
        context: *mut secant_context,
        kind: secant_proof_sample,
        count: usize,
        seed: u64,
        rows: secant_output,
    ) -> secant_status;
}
pub const SECANT_LOW_S: _bindgen_ty_13 = 1;
pub const SECANT_DER: _bindgen_ty_13 = 2;
pub const SECANT_LITTLE_ENDIAN: _bindgen_ty_13 = 8;
pub type _bindgen_ty_13 = ::std::ffi::c_uint;
extern "C" {
    pub fn secant_ecdsa_verify(
        context: *mut secant_context,
        count: usize,
        messages: secant_column,
        keys: secant_column,
        signatures: secant_column,
        flags: ::std::ffi::c_uint,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_schnorr_verify(
        context: *mut secant_context,
        count: usize,
        messages: secant_column,
        keys: secant_column,
        signatures: secant_column,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_ecdsa_recover(
        context: *mut secant_context,
        count: usize,
        messages: secant_column,
        signatures: secant_column,
        recovery_ids: secant_column,
        flags: ::std::ffi::c_uint,
        keys: secant_output,
        addresses: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_ecdsa_samples(
        context: *mut secant_context,
        count: usize,
        seed: u64,
        messages: secant_output,
        keys: secant_output,
        signatures: secant_output,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_schnorr_samples(
        context: *mut secant_context,
        count: usize,
        seed: u64,
        messages: secant_output,
        keys: secant_output,
        signatures: secant_output,
    ) -> secant_status;
}
pub const SECANT_LARGEST_TRANSACTION: _bindgen_ty_14 = 16777216;
pub type _bindgen_ty_14 = ::std::ffi::c_uint;
pub const SECANT_BEFORE_HOMESTEAD: _bindgen_ty_15 = 1;
pub type _bindgen_ty_15 = ::std::ffi::c_uint;
extern "C" {
    pub fn secant_transaction_senders(
        context: *mut secant_context,
        count: usize,
        transactions: secant_column,
        flags: ::std::ffi::c_uint,
        hashes: secant_output,
        senders: secant_output,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_ufsecp_knowledge_verify(
        context: *mut secant_context,
        count: usize,
        messages: secant_column,
        keys: secant_column,
        proofs: secant_column,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
extern "C" {
    pub fn secant_ufsecp_dleq_verify(
        context: *mut secant_context,
        count: usize,
        g: secant_column,
        a: secant_column,
        b: secant_column,
        c: secant_column,
        proofs: secant_column,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct secant_ufsecp_frost_partials {
    pub count: usize,
    pub hiding_commitments: secant_column,
    pub binding_commitments: secant_column,
    pub public_keys: secant_column,
    pub shares: secant_column,
    pub binding_factors: secant_column,
    pub key_factors: secant_column,
    pub negate_nonces: secant_column,
    pub negate_keys: secant_column,
}
impl Default for secant_ufsecp_frost_partials {
    fn default() -> Self {
        let mut s = ::std::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::std::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn secant_ufsecp_frost_verify(
        context: *mut secant_context,
        partials: *const secant_ufsecp_frost_partials,
        verdicts: *mut secant_verdict,
        monitor: *const secant_monitor,
    ) -> secant_status;
}
