//! Playing and authoring, against brute force.

#[path = "../common/mod.rs"]
mod common;

mod board;
mod check;
mod explanations;
mod generate;
mod hints;
mod limits;
mod oracle;
mod outside;
mod rating;
mod repair;
mod rules;
mod sets;
