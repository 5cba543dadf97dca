//! What a picture shows, and what it is called.

use std::ops::Range;

use super::figures::FIGURES;
use super::icon;
use super::pen::Pen;
use super::profiles::PROFILES;
use super::scenery::Setting;
use super::spec::PictureSpec;
use super::{PictureStyle, Symmetry};
use crate::solve::Random;

/// The fewest cells a side that show an ornament.
const ORNAMENT_SIDE: usize = 9;
/// A title names no more subjects than this.
const MOST_NAMED: usize = 4;

/// A title, which also names its icon, and what draws it at a larger size.
pub(super) type Subject = (&'static str, fn(&mut Pen) -> Setting);

pub(super) enum Theme {
    /// One for each panel, and whether it is one of the [`FIGURES`].
    Subjects(Vec<(Subject, bool)>),
    Ornament,
    /// Blobs from smooth noise.
    Noise,
    /// Every cell by itself.
    Cells,
}

impl Theme {
    /// Whether there is anything in it to recognise, and so to spoil.
    pub fn is_drawn(&self) -> bool {
        matches!(self, Self::Subjects(_) | Self::Ornament)
    }

    pub fn title(&self) -> String {
        match self {
            Self::Subjects(all) if all.len() > MOST_NAMED => format!("Gallery of {}", all.len()),
            Self::Subjects(all) => {
                let mut title = String::new();
                for (index, ((name, _), _)) in all.iter().enumerate() {
                    title += &match index {
                        0 => name.to_string(),
                        _ if index + 1 < all.len() => format!(", {}", name.to_lowercase()),
                        _ => format!(" and {}", name.to_lowercase()),
                    };
                }
                title
            }
            Self::Ornament => "Ornament".into(),
            Self::Noise => "Abstract".into(),
            Self::Cells => "Random cells".into(),
        }
    }
}

/// Deals every subject before it repeats one, so that a pack is varied.
#[derive(Clone, Default)]
pub(super) struct Deck(Vec<(Subject, bool)>);

impl Deck {
    pub fn deal(&mut self, spec: &PictureSpec, random: &mut Random) -> Theme {
        let side = spec.width.min(spec.height);
        let profiles = match spec.symmetry {
            _ if spec.style == PictureStyle::Random => return Theme::Cells,
            Symmetry::None if side >= icon::SIDE => &PROFILES[..],
            Symmetry::Mirror if side >= icon::SIDE => &[],
            Symmetry::None | Symmetry::Mirror => return Theme::Noise,
            _ if side >= ORNAMENT_SIDE => return Theme::Ornament,
            _ => return Theme::Noise,
        };
        let next = |_| {
            if self.0.is_empty() {
                self.0.extend(FIGURES.map(|figure| (figure, true)));
                self.0.extend(profiles.iter().map(|&profile| (profile, false)));
            }
            self.0.swap_remove(random.below(self.0.len()))
        };
        Theme::Subjects(panels(spec).map(next).collect())
    }
}

/// The rows and columns of nearly square parts of the grid, each large enough for a subject.
pub(super) fn panels(spec: &PictureSpec) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
    let short = spec.width.min(spec.height);
    let side = short / (short / icon::SIDE).isqrt().min(3);
    let spans = move |length: usize| {
        let count = (length + side / 3) / side;
        (0..count).map(move |index| index * length / count..(index + 1) * length / count)
    };
    let across = spans(spec.width);
    spans(spec.height).flat_map(move |rows| across.clone().map(move |span| (rows.clone(), span)))
}
