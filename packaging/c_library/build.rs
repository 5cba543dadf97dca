//! Gives the shared library the name that programs will look for.
//!
//! Its number, which `names.mk` repeats, changes only if a program built against an earlier header
//! would break.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let options: &[&str] = match &*std::env::var("CARGO_CFG_TARGET_OS").expect("Cargo sets it") {
        "windows" => &[],
        // The padding leaves room for the path that `make install` writes. Linkers differ on the
        // versions' defaults.
        "macos" | "ios" => &[
            "-install_name,@rpath/libnonorow.0.dylib",
            "-headerpad_max_install_names",
            "-compatibility_version,1.0.0",
            "-current_version,1.0.0",
        ],
        // An app holds only files that end in `.so`.
        "android" => &["-soname,libnonorow.so"],
        _ => &["-soname,libnonorow.so.0"],
    };
    for option in options {
        println!("cargo::rustc-cdylib-link-arg=-Wl,{option}");
    }
}
