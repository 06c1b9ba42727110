//! What the tests of both crates share.

pub mod cases;

use std::io::Write;
use std::path::{Path, PathBuf};

/// A file of the shared test data. Without it the test is to be skipped, which this says where the harness cannot hide
/// it; under SECANT_TEST_NO_SKIP that is a failure.
pub fn shared(name: &str) -> Option<PathBuf> {
    let beside = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    let path = std::env::var_os("SECANT_SHARED").map_or(beside, PathBuf::from).join(name);
    if path.exists() {
        return Some(path);
    }
    assert!(std::env::var_os("SECANT_TEST_NO_SKIP").is_none(), "{} is missing", path.display());
    std::io::stderr().write_all(format!("SKIPPED: {} is missing\n", path.display()).as_bytes()).unwrap();
    None
}

/// Its text.
pub fn shared_text(name: &str) -> Option<String> {
    shared(name).map(|path| std::fs::read_to_string(path).unwrap())
}

pub fn unhex(digits: &str) -> Vec<u8> {
    (0..digits.len()).step_by(2).map(|i| u8::from_str_radix(&digits[i..i + 2], 16).unwrap()).collect()
}

/// The bytes of every `"key": "hex"` in a JSON text.
pub fn hex_fields(json: &str, key: &str) -> Vec<Vec<u8>> {
    let value = |rest: &str| unhex(rest.split('"').nth(1).unwrap().trim_start_matches("0x"));
    json.split(&format!("\"{key}\":")).skip(1).map(value).collect()
}

/// A blob whose scalars are all below r.
pub fn blob(seed: u64) -> Vec<u8> {
    let mix = |i: u64| ((i + (seed << 20)).wrapping_pow(3).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as u8;
    (0..131072).map(|i| if i % 32 == 0 { 0 } else { mix(i) }).collect()
}

/// Runs `work` for 0 to `count` - 1 at once, each on a thread with a stack of 256 KiB.
pub fn on_small_threads<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let work = &work;
        let start = |i| std::thread::Builder::new().stack_size(256 << 10).spawn_scoped(scope, move || work(i)).unwrap();
        let threads: Vec<_> = (0..count).map(start).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

/// Asserts that a call failed, with a message that has `part`.
#[track_caller]
pub fn assert_refused<T, E: std::fmt::Display>(result: Result<T, E>, part: &str) {
    let Err(error) = result else { panic!("it succeeded, and should have said \"{part}\"") };
    assert!(error.to_string().contains(part), "\"{error}\" lacks \"{part}\"");
}
