//! Links the shared and the static library: the crate's C ABI, and `print_row`.
//!
//! As a crate apart, it lets the libraries and the command share one compilation of nonorow, and
//! it gives `print_row` an object of its own in the static library.

extern crate nonorow as _;

#[path = "../../src/ffi/print_row.rs"]
mod print_row;
