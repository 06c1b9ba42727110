//! What both crates' build scripts do.

use std::process::{Command, Stdio};

/// Links the libraries that pkg-config knows by these names. Cargo cannot give a dependency's run-time path to a program,
/// so they are static, and found wherever they were installed; unless SECANT_DYNAMIC is set.
pub fn libraries(names: &[&str]) {
    println!("cargo:rerun-if-env-changed=PKG_CONFIG_PATH");
    println!("cargo:rerun-if-env-changed=SECANT_DYNAMIC");
    let is_static = std::env::var_os("SECANT_DYNAMIC").is_none();
    for name in names {
        let folder = folder_of(name);
        println!("cargo:rustc-link-search=native={folder}");
        println!("cargo:rustc-link-lib={}={name}", if is_static { "static:-bundle" } else { "dylib" });
        if is_static {
            println!("cargo:rerun-if-changed={folder}/lib{name}.a");
        }
    }
    let is_apple = std::env::var("CARGO_CFG_TARGET_VENDOR").is_ok_and(|vendor| vendor == "apple");
    println!("cargo:rustc-link-lib=dylib={}", if is_apple { "c++" } else { "stdc++" });
}

fn folder_of(name: &str) -> String {
    let found = Command::new("pkg-config")
        .args(["--print-errors", "--variable=libdir", name])
        .stderr(Stdio::inherit())
        .output()
        .expect("pkg-config must be installed");
    assert!(found.status.success(), "{name}.pc was not found: install Secant, or set PKG_CONFIG_PATH");
    String::from_utf8_lossy(&found.stdout).trim_end().replace("\\ ", " ")
}
