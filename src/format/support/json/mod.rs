//! What `json` and `ipuz` share.

mod read;
mod write;

pub use read::{Document, Node, Object, compacted, start};
pub use write::{by_line, colors, file, list, object, string, tall_list};
