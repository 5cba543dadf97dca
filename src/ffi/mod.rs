//! The C ABI. cbindgen turns these modules, in this order, into `nonorow.h`.
//!
//! Every export is sound for one reason: its caller keeps the rules at the top of that header,
//! which `cbindgen.toml` holds. The exports hand their pointers on to `pointers`, where each is
//! checked, and each cast says which rule it rests on.

#![allow(unsafe_code, unsafe_op_in_unsafe_fn, non_camel_case_types)]

mod pointers;
mod view;

mod error;

mod row;

mod values;

mod line;

mod buffer;
mod puzzle_view;

mod puzzle;
mod token;

mod options;
mod outcome;

mod count;
mod prove;

mod load;

mod list;
mod save;

mod board;

mod aids;
mod hint;
mod mistakes;
mod moves;

mod drawing;

mod book;

mod generate;
mod repair;
mod report;
mod suggestions;

mod image;

use std::ffi::c_char;

/// The release of the library that is running, such as "0.1.0". It is never freed.
#[unsafe(no_mangle)]
pub extern "C" fn nonorow_library_get_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
