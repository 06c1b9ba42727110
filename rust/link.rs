//! What both crates' build scripts do.

use std::process::{Command, Stdio};

/// Links the shared library that pkg-config knows by `name`.
pub fn library(name: &str) {
    println!("cargo:rerun-if-env-changed=PKG_CONFIG_PATH");
    let found = Command::new("pkg-config")
        .args(["--print-errors", "--variable=libdir", name])
        .stderr(Stdio::inherit())
        .output()
        .expect("pkg-config must be installed");
    assert!(found.status.success(), "{name}.pc was not found: install Secant, or set PKG_CONFIG_PATH");
    let folder = String::from_utf8_lossy(&found.stdout).trim_end().replace("\\ ", " ");
    println!("cargo:rustc-link-search=native={folder}");
    println!("cargo:rustc-link-lib=dylib={name}");
}
