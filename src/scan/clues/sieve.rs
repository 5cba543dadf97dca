//! The ways to tell ink from paper. No one of them suits every game.

#[derive(Clone, Copy)]
pub struct Sieve {
    pub paper: Paper,
    /// A pixel is part of a stroke if it has this share of the darkest ink near it.
    pub stroke: f32,
}

#[derive(Clone, Copy)]
pub enum Paper {
    /// Flat boxes, with ink of any shade.
    Boxes,
    /// What is left when thin dark strokes are wiped out. It may shade, or change at every number.
    Light,
    /// The same for light strokes.
    Dark,
}

impl Sieve {
    pub const FIRST: Self = Self { paper: Paper::Boxes, stroke: 0.37 };

    /// A low share keeps hairlines whole, and a high one parts digits from whatever they touch.
    pub fn others(has_dark_ink: bool) -> [Self; 3] {
        let wiped = if has_dark_ink { Paper::Light } else { Paper::Dark };
        [(wiped, 0.25), (wiped, 0.55), (Paper::Boxes, 0.22)]
            .map(|(paper, stroke)| Self { paper, stroke })
    }
}
