//! From an ordinary image to a picture.

mod import;
mod quantize;

pub use import::import_image;
