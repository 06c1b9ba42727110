#[path = "../link.rs"]
mod link;

use std::{env, fs, path::Path, process::Command};

/// Copies the mainnet's setup to where `mainnet.rs` includes it, and refuses any other file.
fn take_mainnet_setup() {
    const SHA256: &[u8] = b"d39b9f2d047cc9dca2de58f264b6a09448ccd34db967881a6713eacacf0f26b7";
    println!("cargo:rerun-if-env-changed=SECANT_TRUSTED_SETUP");
    let file = env::var("SECANT_TRUSTED_SETUP")
        .expect("ethereum_kzg_settings needs SECANT_TRUSTED_SETUP: the absolute path of c-kzg's trusted_setup.txt");
    let copy = Path::new(&env::var_os("OUT_DIR").unwrap()).join("trusted_setup.txt");
    fs::write(&copy, fs::read(&file).unwrap_or_else(|cause| panic!("{file}: {cause}"))).unwrap();
    let digest = Command::new("sha256sum").stdin(fs::File::open(copy).unwrap()).output().expect("sha256sum must run");
    assert!(digest.stdout.starts_with(SHA256), "{file} is not the mainnet trusted_setup.txt of c-kzg-4844 2.x");
}

fn main() {
    link::library("ckzg");
    if cfg!(feature = "ethereum_kzg_settings") {
        take_mainnet_setup();
    }
}
