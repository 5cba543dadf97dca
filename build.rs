//! Generates `nonorow.h` into `OUT_DIR`. `make header` copies it to `include`.

use std::path::PathBuf;

fn main() {
    println!("cargo::rerun-if-changed=cbindgen.toml");
    println!("cargo::rerun-if-changed=src/ffi");
    // The C tests tell the `cc` crate what to compile for.
    println!("cargo::rustc-env=NONOROW_TARGET={}", std::env::var("TARGET").expect("Cargo sets it"));
    let out = PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let config = cbindgen::Config::from_file("cbindgen.toml").expect("cbindgen.toml is valid");
    match cbindgen::Builder::new().with_config(config).with_src("src/ffi/mod.rs").generate() {
        Ok(header) => _ = header.write_to_file(out.join("nonorow.h")),
        // The compiler is about to report the same mistake, and better.
        Err(cbindgen::Error::ParseSyntaxError { .. }) => {}
        Err(error) => panic!("cannot generate nonorow.h: {error}"),
    }
}
