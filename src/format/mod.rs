//! Puzzle files: one module per format, and the table that lists them.

mod answer;
mod arbiter;
mod atomic;
mod features;
mod foreign;
mod grid_text;
mod load;
mod losses;
mod proof;
mod rest;
mod rewrite;
mod save;
pub(crate) mod sink;
pub(crate) mod support;
mod tolerant;

use std::fmt;
use std::path::Path;
use std::str::FromStr;

pub use atomic::{write_file, write_file_with};
pub use features::Feature;
pub use foreign::is_image;
pub(crate) use foreign::unread_image;
pub use load::{Reader, load, load_all, parse, parse_all};
pub(crate) use png::{
    HEAVY_RULE, PIXEL_ART_SIDE, bad_png, check_palette, encode_png, has_our_encoding, is_drawing,
    needs_import,
};
pub use save::{Encoded, encode, save};
pub(crate) use support::entities::escape_xml;
pub use support::numbers::{clue_words, parse_clue};
pub use support::quote::printable;
pub(crate) use text::text_symbols;
pub use tournament::tournament_answer;

use crate::error::{Error, Result};
use crate::puzzle::{Picture, Puzzle};
use crate::solve::Options;
use answer::Claim;
use sink::Sink;
use support::quote::quoted;

macro_rules! formats {
    (
        { $($(#[$doc:meta])* $variant:ident => $spec:path,)* }
        { $($(#[$export_doc:meta])* $export:ident => $export_spec:path,)* }
    ) => {
        /// A kind of puzzle file.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Format {
            $($(#[$doc])* $variant,)*
            $($(#[$export_doc])* $export,)*
        }

        impl Format {
            /// Every format that is both read and written.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];
            /// [`ALL`](Self::ALL), and then the formats that are only written.
            pub const WRITABLE: &'static [Self] = &[$(Self::$variant,)* $(Self::$export,)*];

            fn spec(self) -> &'static Spec {
                match self {
                    $(Self::$variant => &$spec,)*
                    $(Self::$export => &$export_spec,)*
                }
            }
        }
    };
}

mod bare;
mod dimacs;
mod ipuz;
pub(crate) mod json;
mod jsonl;
mod non;
mod olsak;
mod pattern;
mod pbm;
mod png;
mod puzzlink;
mod text;
mod tournament;
mod xml;

formats! {{
    /// A size, the column clues, then the row clues.
    Nonogrid => bare::NONOGRID,
    /// The nonogram extension of ipuz: a picture, with styles and a game in progress.
    Ipuz => ipuz::SPEC,
    /// Keys and labelled sections, in all their dialects, and packs of them.
    Non => non::SPEC,
    /// The XML of webpbn.
    Xml => xml::SPEC,
    /// The `.g` files of the Olšáks' solver.
    Olsak => olsak::SPEC,
    /// The width and height, the row clues, then the column clues.
    Nin => bare::NIN,
    /// The height and width, the row clues, `#`, then the column clues.
    Mk => bare::MK,
    /// The height, the width, the row clues, a blank line, then the column clues.
    Cwd => bare::CWD,
    /// The question files of the TAAI, TCGA and ICGA tournaments.
    Tournament => tournament::SPEC,
    /// Lists of clues, extended to hold all that a puzzle can.
    Json => json::SPEC,
    /// A game ID of Simon Tatham's Pattern.
    Pattern => pattern::SPEC,
    /// An address at puzz.link.
    Puzzlink => puzzlink::SPEC,
    /// A picture typed as characters.
    Text => text::SPEC,
    /// A Netpbm bitmap.
    Pbm => pbm::SPEC,
    /// An image with a pixel a cell.
    Png => png::SPEC,
    /// Many puzzles, one `json` object a line.
    Jsonl => jsonl::SPEC,
} {
    /// A formula for SAT solvers. It is only written.
    Dimacs => dimacs::SPEC,
}}

/// All that the rest of the module knows about one format.
struct Spec {
    name: &'static str,
    suffixes: &'static [&'static str],
    /// Offers what speaks for this format as it meets it. With any, it returns at least one puzzle.
    read: fn(&mut Claim) -> Result<Vec<Puzzle>>,
    /// Given only puzzles that `holds` allows.
    write: Writer,
    holds: &'static [Feature],
}

enum Writer {
    /// The format holds one puzzle.
    One(fn(&Puzzle, &mut Sink) -> Result<()>),
    /// The format holds any number.
    Many(fn(&[Puzzle], &mut Sink) -> Result<()>),
    /// The format holds one puzzle without its clues, so it is given a solution.
    Picture(fn(&Puzzle, &Picture, &mut Sink) -> Result<()>),
    /// The format holds one puzzle, and cannot be read again.
    Export(fn(&Puzzle, &Options, &mut Sink) -> Result<()>),
}

impl Format {
    /// The name that [`FromStr`] takes, such as `non`.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// The usual suffix of its files, without the dot.
    pub fn suffix(self) -> &'static str {
        self.spec().suffixes[0]
    }

    /// Whether one file can hold several puzzles.
    pub fn holds_many(self) -> bool {
        matches!(self.spec().write, Writer::Many(_))
    }

    /// What to put between files of one puzzle to make a pack, where that is all it takes. Such a
    /// pack can be written as its puzzles come.
    pub fn separator(self) -> Option<&'static str> {
        match self {
            Self::Non => Some(non::SEPARATOR),
            Self::Jsonl | Self::Pattern | Self::Puzzlink => Some(""),
            _ => None,
        }
    }

    /// The format that the suffix of `path` stands for.
    pub fn from_path(path: &Path) -> Option<Self> {
        let suffix = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::WRITABLE.iter().copied().find(|format| format.spec().suffixes.contains(&&*suffix))
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let mut formats = Self::WRITABLE.iter().copied();
        formats.find(|format| format.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names: Vec<_> = Self::WRITABLE.iter().map(|format| format.name()).collect();
            Error::invalid(format!(
                "{} is not one of the formats {}",
                quoted(name),
                names.join(", ")
            ))
        })
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/formats.md")]
struct Reference;
