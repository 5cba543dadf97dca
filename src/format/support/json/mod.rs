//! JSON, for the formats `json` and `ipuz` and for records.

mod play;
mod read;
mod syntax;
mod write;

pub use play::{IPUZ_PLAY_KEY, JSON_PLAY_KEY, play_value, read_play};
pub use read::{Document, Entries, Node, Object, compacted, start};
pub use write::{
    Fields, Raw, Value, by_line, compact, file, kept, list, map, object, string, tall_grid,
    tall_list, write_compact,
};

pub use crate::format::sink::Sink;
