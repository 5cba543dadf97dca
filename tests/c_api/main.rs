//! The C ABI, through C programs that are compiled against the real shared library.

#[path = "../common/mod.rs"]
mod common;

mod abi;
mod build;
mod docs;
mod drop_in;
mod examples;
mod programs;
mod rows;
