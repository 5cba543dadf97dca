//! From an ordinary image to a picture.
//!
//! A file is decoded to a bitmap, whose backdrop and subject are found. The subject is sampled
//! several times a cell, each sample gets a colour of the puzzle, and the samples of a cell vote.
//! Then the least sure cells are changed, until the puzzle meets its goal and its level.

mod ambiguity;
mod backdrop;
mod bitmap;
mod colored;
mod decode;
mod frame;
mod import;
mod lab;
mod level;
mod lighting;
mod painting;
mod pixel_art;
mod plain;
mod ranking;
mod scene;
mod vote;

pub(crate) use ambiguity::warn_if_ambiguous;
pub(crate) use bitmap::Bitmap;
pub(crate) use decode::{decode, from_pixels};
pub use import::{ImageImport, ImportGoal, Imported, import_image};
pub(crate) use lab::{Lab, brightness};
pub(crate) use ranking::percentile;
