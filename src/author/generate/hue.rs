//! The colours that subjects are drawn in, and the palette that they become.

use crate::error::Result;
use crate::puzzle::{Color, Palette, Rgb};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Hue {
    #[default]
    Black,
    Red,
    Blue,
    Green,
    Orange,
    Purple,
    Yellow,
    Brown,
    Pink,
    Grey,
    Sky,
    Lime,
}

impl Hue {
    pub const ALL: [Self; 12] = [
        Self::Black,
        Self::Red,
        Self::Blue,
        Self::Green,
        Self::Orange,
        Self::Purple,
        Self::Yellow,
        Self::Brown,
        Self::Pink,
        Self::Grey,
        Self::Sky,
        Self::Lime,
    ];

    pub fn rgb(self) -> Rgb {
        Rgb::from_u32(self.look().1)
    }

    /// What suits the inside of a shape of this hue.
    pub fn lining(self) -> Self {
        match self {
            Self::Black => Self::Grey,
            Self::Red | Self::Purple => Self::Pink,
            Self::Blue | Self::Grey => Self::Sky,
            Self::Green => Self::Lime,
            Self::Orange | Self::Sky | Self::Lime => Self::Yellow,
            Self::Yellow | Self::Brown => Self::Orange,
            Self::Pink => Self::Red,
        }
    }

    fn look(self) -> (&'static str, u32) {
        match self {
            Self::Black => ("black", 0x000000),
            Self::Red => ("red", 0xd62728),
            Self::Blue => ("blue", 0x1f77b4),
            Self::Green => ("green", 0x2ca02c),
            Self::Orange => ("orange", 0xff8c0e),
            Self::Purple => ("purple", 0x9467bd),
            Self::Yellow => ("yellow", 0xf7dc28),
            Self::Brown => ("brown", 0x7a4a28),
            Self::Pink => ("pink", 0xf7a1c4),
            Self::Grey => ("grey", 0x999999),
            Self::Sky => ("sky", 0x8fd3f4),
            Self::Lime => ("lime", 0xa6e05a),
        }
    }
}

/// White, then `hues`, then the furthest colours left, up to `inks`.
pub(super) fn palette(hues: &[Hue], inks: usize) -> Result<Palette> {
    if inks == 1 {
        return Ok(Palette::plain());
    }
    let mut colors = vec![Color::new("white", Rgb::WHITE)];
    colors.extend(hues.iter().map(|hue| Color::new(hue.look().0, hue.rgb())));
    while colors.len() <= inks {
        let lattice = (0..216u8).map(|i| Rgb([i / 36 * 51, i / 6 % 6 * 51, i % 6 * 51]));
        let room = |rgb: &Rgb| colors.iter().map(|color| rgb.distance(color.rgb)).min();
        let rgb = lattice.max_by_key(room).unwrap_or(Rgb::BLACK);
        colors.push(Color::new(format!("color{}", colors.len()), rgb));
    }
    Palette::new(colors)
}
