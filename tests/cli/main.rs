//! Drives the real command.

#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

mod author;
mod batches;
#[cfg(unix)]
mod cases;
#[cfg(unix)]
mod docs;
mod explain;
mod files;
mod images;
mod line;
mod play;
mod proofs;
mod reading;
mod rewriting;
mod scan;
mod sets;
mod sheets;
#[cfg(unix)]
mod signals;
mod solve;
mod support;
#[cfg(unix)]
mod terminal;
