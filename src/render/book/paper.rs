//! Sizes of paper, and their names.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::format::support::quote::quoted;

/// In millimetres.
const SIDES: RangeInclusive<f64> = 80.0..=1500.0;
const INCH: f64 = 25.4;
const NAMED: [(&str, Paper); 4] =
    [("a4", Paper::A4), ("a5", Paper::A5), ("letter", Paper::Letter), ("6x9", Paper::SixByNine)];

/// A size of paper. It parses from `a4`, `a5`, `letter` or `6x9`, or from a width and a height such
/// as `170x240mm` or `8x10in`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 148 by 210 millimetres.
    A5,
    /// 8.5 by 11 inches.
    Letter,
    /// 6 by 9 inches.
    SixByNine,
    /// A width and a height, each from 80 to 1,500.
    Millimetres(f64, f64),
}

impl Paper {
    /// The width and the height in millimetres.
    pub fn size(self) -> (f64, f64) {
        match self {
            Self::A4 => (210.0, 297.0),
            Self::A5 => (148.0, 210.0),
            Self::Letter => (215.9, 279.4),
            Self::SixByNine => (152.4, 228.6),
            Self::Millimetres(width, height) => (width, height),
        }
    }

    pub(super) fn checked(self) -> Result<Self> {
        let ((width, height), (least, most)) = (self.size(), SIDES.into_inner());
        match [width, height].into_iter().find(|side| !SIDES.contains(side)) {
            Some(side) => {
                Err(Error::invalid(format!("a page's side is {least} to {most} mm, not {side:.1}")))
            }
            None => Ok(self),
        }
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match NAMED.iter().find(|(_, paper)| paper == self) {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "{}x{}mm", self.size().0, self.size().1),
        }
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.to_lowercase().replace('×', "x").replace(' ', "");
        let measured = |(unit, length): (&str, f64)| {
            let (width, height) = name.strip_suffix(unit)?.split_once('x')?;
            let side = |side: &str| Some(side.parse::<f64>().ok()? * length);
            Some(Self::Millimetres(side(width)?, side(height)?))
        };
        let named = NAMED.iter().find(|(known, _)| *known == name).map(|&(_, paper)| paper);
        let paper = named.or_else(|| [("mm", 1.0), ("in", INCH)].into_iter().find_map(measured));
        let advice = "use a4, a5, letter, 6x9, or a size such as 170x240mm or 8x10in";
        paper
            .ok_or_else(|| Error::invalid(format!("{} is not a paper: {advice}", quoted(text))))?
            .checked()
    }
}

#[cfg(test)]
impl ts_rs::TS for Paper {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(_: &ts_rs::Config) -> String {
        "Paper".into()
    }

    fn inline(_: &ts_rs::Config) -> String {
        NAMED.map(|(name, _)| format!("{name:?} | ")).concat()
            + r#"`${number}x${number}${"mm" | "in"}`"#
    }

    fn output_path() -> Option<std::path::PathBuf> {
        Some("Paper".into())
    }
}
