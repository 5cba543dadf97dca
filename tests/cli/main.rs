//! Drives the real command.

#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

mod author;
mod cases;
mod docs;
mod files;
mod line;
mod play;
mod solve;
mod support;
mod terminal;
