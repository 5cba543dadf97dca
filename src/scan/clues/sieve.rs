//! The ways to tell ink from paper. No one of them suits every game.

use image::RgbImage;

use crate::scan::measures::spread;
use crate::solve::{Budget, Stop};

#[derive(Clone, Copy)]
pub struct Sieve {
    paper: Paper,
    /// A pixel is part of a stroke if it has this share of the darkest ink near it.
    pub stroke: f32,
}

#[derive(Clone, Copy)]
enum Paper {
    /// Flat boxes, with ink of any shade.
    Boxes,
    /// What is left when thin dark strokes are wiped out. It may shade, or change at every number.
    Light,
    /// The same for light strokes.
    Dark,
}

impl Sieve {
    pub const FIRST: Self = Self { paper: Paper::Boxes, stroke: 0.37 };

    /// The paper of `image`, without strokes up to twice `reach` thick. `None` if it is boxes.
    pub(super) fn wiped(
        self,
        image: &RgbImage,
        reach: usize,
        budget: &mut Budget,
    ) -> Result<Option<RgbImage>, Stop> {
        let picks: [fn(u8, u8) -> u8; 2] = match self.paper {
            Paper::Boxes => return Ok(None),
            Paper::Light => [u8::max, u8::min],
            Paper::Dark => [u8::min, u8::max],
        };
        let mut values = image.to_vec();
        for pick in picks {
            for stride in [3, 3 * image.width() as usize] {
                budget.spend(values.len())?;
                values = spread(&values, stride, reach, pick);
            }
        }
        Ok(RgbImage::from_raw(image.width(), image.height(), values))
    }

    /// A low share keeps hairlines whole, and a high one parts digits from whatever they touch.
    pub fn others(has_dark_ink: bool) -> [Self; 3] {
        let wiped = if has_dark_ink { Paper::Light } else { Paper::Dark };
        [(wiped, 0.25), (wiped, 0.55), (Paper::Boxes, 0.22)]
            .map(|(paper, stroke)| Self { paper, stroke })
    }
}
