//! Drives the real command.

#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

mod author;
mod cases;
mod docs;
mod files;
mod images;
mod line;
mod play;
mod signals;
mod solve;
mod support;
mod terminal;
