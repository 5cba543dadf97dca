//! With the feature `header`, generates `nonorow.h` into `OUT_DIR`, for `make header` to copy.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // The C tests tell the `cc` crate what to compile for.
    println!("cargo::rustc-env=NONOROW_TARGET={}", std::env::var("TARGET").expect("Cargo sets it"));
    #[cfg(feature = "header")]
    generate_header();
}

#[cfg(feature = "header")]
fn generate_header() {
    println!("cargo::rerun-if-changed=cbindgen.toml");
    println!("cargo::rerun-if-changed=src/ffi");
    let out = std::path::PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let config = cbindgen::Config::from_file("cbindgen.toml").expect("cbindgen.toml is valid");
    let builder = cbindgen::Builder::new().with_config(config);
    match builder.with_src("src/ffi/print_row.rs").with_src("src/ffi/mod.rs").generate() {
        Ok(header) => _ = header.write_to_file(out.join("nonorow.h")),
        // The compiler is about to report the same mistake, and better.
        Err(cbindgen::Error::ParseSyntaxError { .. }) => {}
        Err(error) => panic!("cannot generate nonorow.h: {error}"),
    }
}
