//! The part of the C interface that this crate calls. A test holds the structs to the headers.

#![allow(non_camel_case_types)]

use std::ffi::{c_char, c_int, c_uint, c_void};

pub type Status = c_uint;
/// A context, curve, buffer, set of bases or KZG setup.
pub type Object = *mut c_void;
type Monitor = *const c_void;

pub const LOW_S: c_uint = 1;
pub const DER: c_uint = 2;
pub const LITTLE_ENDIAN: c_uint = 8;
pub const VALIDATE: c_uint = 1;

macro_rules! structs {
    ($($name:ident { $($field:ident: $type:ty),* })*) => {
        $(
            #[repr(C)]
            #[derive(Clone, Copy)]
            pub struct $name { $(pub $field: $type),* }

            impl Default for $name {
                fn default() -> Self {
                    // SAFETY: it has only numbers and raw pointers.
                    unsafe { std::mem::zeroed() }
                }
            }
        )*

        /// C expressions that are true if the headers agree.
        #[cfg(test)]
        fn claims() -> Vec<String> {
            vec![$(
                format!("sizeof({}) == {}", stringify!($name), size_of::<$name>()),
                $(format!(
                    "offsetof({0}, {1}) == {2} && sizeof((({0}*)0)->{1}) == {3}",
                    stringify!($name), stringify!($field), std::mem::offset_of!($name, $field), size_of::<$type>()
                ),)*
            )*]
        }
    };
}

structs! {
    secant_bytes { data: *const u8, size: usize }
    secant_column { data: *const u8, size: usize, stride: usize, items: *const secant_bytes }
    secant_output { data: *mut u8, size: usize, stride: usize }
    secant_device_info {
        id: *const c_char, name: *const c_char, driver: *const c_char, problem: *const c_char,
        memory: u64, compute_units: u32, is_gpu: c_int
    }
    secant_context_info {
        device: secant_device_info, reason: *const c_char, memory_cap: usize, memory_used: usize, memory_peak: usize
    }
    secant_curve_info {
        coordinate_bytes: usize, scalar_bytes: usize, p: *const u8, r: *const u8, two_adicity: c_uint, has_g2: c_int
    }
    secant_memory { host: *const u8, buffer: Object, offset: usize }
    secant_point_array { memory: secant_memory, count: usize, stride: usize, form: c_uint, infinity_flag: c_int }
    secant_scalar_array { memory: secant_memory, count: usize, stride: usize, form: c_uint }
    secant_msm_job {
        curve: Object, group: c_uint, bases: secant_point_array, resident: Object, first_base: usize, base_step: usize,
        scalars: secant_scalar_array, density: *const u8, sums: secant_point_array, flags: c_uint, window_bits: c_uint
    }
    secant_ntt_options {
        inverse: c_int, input_order: c_uint, output_order: c_uint, coset: c_int,
        root: *const u64, shift: *const u64, form: c_uint
    }
    secant_kzg_points {
        g1_monomial: [[u8; 48]; 4096], g1_lagrange: [[u8; 48]; 4096], g2_monomial: [[u8; 96]; 65], has_monomial: c_int
    }
    secant_kzg_options { table_bytes: usize, no_cell_proofs: c_int }
    secant_kzg_column { index: u64, cells: secant_column }
    secant_kzg_recovery {
        columns: *const secant_kzg_column, column_count: usize, blob_count: usize,
        chosen: *const usize, chosen_count: usize, keep_contradictions: c_int
    }
    secant_kzg_cells {
        count: usize, commitments: secant_column, indices: *const u64, cells: secant_column, proofs: secant_column,
        groups: usize, group_sizes: *const usize
    }
}

// SAFETY: it is an address. Whatever holds one also holds the borrow that says who may use it.
unsafe impl Send for secant_memory {}
// SAFETY: likewise.
unsafe impl Sync for secant_memory {}

type In = secant_column;
type Out = secant_output;
type Points = *const secant_point_array;

#[rustfmt::skip]
extern "C" {
    pub fn secant_last_error() -> *const c_char;
    pub fn secant_context_create(context: *mut Object, device: *const c_char, memory_cap: usize) -> Status;
    pub fn secant_context_destroy(context: Object);
    pub fn secant_context_describe(context: Object, info: *mut secant_context_info) -> Status;
    pub fn secant_scratch_release(context: Object) -> Status;

    pub fn secant_curve_open(curve: *mut Object, name: *const c_char) -> Status;
    pub fn secant_curve_close(curve: Object);
    pub fn secant_curve_describe(curve: Object, info: *mut secant_curve_info) -> Status;

    pub fn secant_buffer_create(context: Object, size: usize, buffer: *mut Object) -> Status;
    pub fn secant_buffer_destroy(buffer: Object);
    pub fn secant_buffer_write(buffer: Object, offset: usize, data: *const u8, size: usize) -> Status;
    pub fn secant_buffer_read(buffer: Object, offset: usize, data: *mut u8, size: usize) -> Status;
    pub fn secant_buffer_copy(to: Object, to_offset: usize, from: Object, from_offset: usize, size: usize) -> Status;
    pub fn secant_buffer_wipe(buffer: Object) -> Status;

    pub fn secant_ecdsa_verify(context: Object, count: usize, messages: In, keys: In, signatures: In, flags: c_uint,
        verdicts: *mut u8, monitor: Monitor) -> Status;
    pub fn secant_schnorr_verify(context: Object, count: usize, messages: In, keys: In, signatures: In,
        verdicts: *mut u8, monitor: Monitor) -> Status;
    pub fn secant_ecdsa_recover(context: Object, count: usize, messages: In, signatures: In, ids: In, flags: c_uint,
        keys: Out, addresses: Out, verdicts: *mut u8, monitor: Monitor) -> Status;
    pub fn secant_public_keys(context: Object, count: usize, secrets: In, flags: c_uint, keys: Out,
        verdicts: *mut u8, monitor: Monitor) -> Status;
    pub fn secant_ecdsa_sign(context: Object, count: usize, messages: In, secrets: In, aux: In, signatures: Out,
        verdicts: *mut u8, monitor: Monitor) -> Status;
    pub fn secant_schnorr_sign(context: Object, count: usize, messages: In, secrets: In, aux: In, signatures: Out,
        verdicts: *mut u8, monitor: Monitor) -> Status;

    pub fn secant_points_validate(context: Object, curve: Object, group: c_uint, points: Points, verdicts: *mut u8,
        monitor: Monitor) -> Status;
    pub fn secant_generator_multiply_var(context: Object, curve: Object, group: c_uint,
        scalars: *const secant_scalar_array, products: Points, monitor: Monitor) -> Status;
    pub fn secant_bases_create(context: Object, curve: Object, group: c_uint, points: Points, precompute_bytes: usize,
        flags: c_uint, monitor: Monitor, bases: *mut Object) -> Status;
    pub fn secant_bases_destroy(bases: Object);
    pub fn secant_msm(context: Object, job: *const secant_msm_job, monitor: Monitor) -> Status;
    pub fn secant_ntt(context: Object, curve: Object, size: usize, count: usize, input: secant_memory,
        output: secant_memory, options: *const secant_ntt_options, monitor: Monitor) -> Status;

    pub fn secant_kzg_points_read(path: *const c_char, points: *mut secant_kzg_points) -> Status;
    pub fn secant_kzg_create(context: Object, points: *const secant_kzg_points, options: *const secant_kzg_options,
        kzg: *mut Object) -> Status;
    pub fn secant_kzg_destroy(kzg: Object);
    pub fn secant_kzg_commit(kzg: Object, count: usize, blobs: In, commitments: Out, verdicts: *mut u8,
        monitor: Monitor) -> Status;
    pub fn secant_kzg_prove_points(kzg: Object, count: usize, blobs: In, z: In, proofs: Out, y: Out, verdicts: *mut u8,
        monitor: Monitor) -> Status;
    pub fn secant_kzg_prove_blobs(kzg: Object, count: usize, blobs: In, commitments: In, proofs: Out, verdicts: *mut u8,
        monitor: Monitor) -> Status;
    pub fn secant_kzg_prove_cells(kzg: Object, count: usize, blobs: In, cells: Out, proofs: Out, verdicts: *mut u8,
        monitor: Monitor) -> Status;
    pub fn secant_kzg_recover(kzg: Object, recovery: *const secant_kzg_recovery, cells: Out, proofs: Out,
        verdicts: *mut u8, monitor: Monitor) -> Status;
    pub fn secant_kzg_verify_points(kzg: Object, count: usize, commitments: In, z: In, y: In, proofs: In,
        verdicts: *mut u8, monitor: Monitor) -> Status;
    pub fn secant_kzg_verify_blobs(kzg: Object, count: usize, blobs: In, commitments: In, proofs: In, verdicts: *mut u8,
        monitor: Monitor) -> Status;
    pub fn secant_kzg_verify_cell_proofs(kzg: Object, count: usize, blobs: In, commitments: In, proofs: In,
        verdicts: *mut u8, monitor: Monitor) -> Status;
    pub fn secant_kzg_verify_cells(kzg: Object, cells: *const secant_kzg_cells, verdicts: *mut u8,
        monitor: Monitor) -> Status;
}

#[test]
fn structs_are_those_of_the_headers() {
    let source: String = claims().iter().map(|claim| format!("_Static_assert({claim}, \"{claim}\");\n")).collect();
    let compile = r#"echo "$1" | cc -fsyntax-only -xc -include secant/secant.h $(pkg-config --cflags secant) -"#;
    assert!(std::process::Command::new("sh").args(["-c", compile, "sh", &source]).status().unwrap().success());
}
