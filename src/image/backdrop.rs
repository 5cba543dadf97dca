//! What lies behind the subject of an image, and where the subject ends.

use std::ops::Range;

use super::bitmap::{Area, Bitmap, Pixel, difference};
use crate::format::support::colors::over_white;
use crate::puzzle::Rgb;
use crate::solve::{Budget, Stop};

/// The share of the border, in percent, that makes a backdrop of each kind.
const CLEAR_BORDER: usize = 3;
const WHITE_BORDER: usize = 30;
const FLAT_BORDER: usize = 70;
/// How far a pixel of a flat backdrop may stray in a channel, without and with compression noise.
const TOLERANCE: [u8; 2] = [6, 14];
/// A mark that stands apart, and is under this fraction of the subject, is dust.
const DUST: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
pub enum Backdrop {
    /// The image is transparent around its subject.
    Clear,
    /// One colour, give or take a tolerance in each channel.
    Flat(Rgb, u8),
    /// The image fills its frame, as a photograph does.
    None,
}

impl Backdrop {
    /// Judges by the border.
    pub fn of(bitmap: &Bitmap) -> Self {
        let (width, height) = bitmap.size();
        let across =
            (0..width).step_by(width.div_ceil(500)).flat_map(|x| [(x, 0), (x, height - 1)]);
        let down = (0..height).step_by(height.div_ceil(500)).flat_map(|y| [(0, y), (width - 1, y)]);
        let border: Vec<Pixel> = across.chain(down).map(|(x, y)| bitmap.pixel(x, y)).collect();
        let percent = |backdrop: Self| {
            border.iter().filter(|&&pixel| backdrop.shows_in(pixel)).count() * 100 / border.len()
        };
        let median = Rgb([0, 1, 2].map(|channel| {
            let mut values: Vec<u8> = border.iter().map(|&p| over_white(p).0[channel]).collect();
            values.sort_unstable();
            values[values.len() / 2]
        }));
        let [fine, coarse] = TOLERANCE;
        let tolerance = if bitmap.is_lossy { coarse } else { fine };
        let candidates = [
            (Self::Clear, CLEAR_BORDER),
            (Self::Flat(median, tolerance), 95),
            (Self::Flat(median, 2 * coarse), 98),
            (Self::Flat(median, tolerance), FLAT_BORDER),
            (Self::Flat(Rgb::WHITE, tolerance), WHITE_BORDER),
        ];
        let found = candidates.into_iter().find(|&(backdrop, least)| percent(backdrop) >= least);
        found.map_or(Self::None, |(backdrop, _)| backdrop)
    }

    #[inline]
    pub fn shows_in(self, pixel: Pixel) -> bool {
        match self {
            Self::Clear => pixel[3] < 112,
            Self::Flat(rgb, tolerance) => {
                difference(opaque(over_white(pixel)), opaque(rgb)) <= tolerance
            }
            Self::None => false,
        }
    }

    /// What the image would hold beyond its edges.
    pub fn pixel(self) -> Pixel {
        match self {
            Self::Flat(rgb, _) => opaque(rgb),
            Self::Clear | Self::None => [0; 4],
        }
    }

    /// The smallest area that holds the subject. `None` if there is no subject, or if it is a
    /// rectangle of one colour, of which trimming would leave nothing to see.
    pub fn subject(self, bitmap: &Bitmap, budget: &mut Budget) -> Result<Option<Area>, Stop> {
        if self == Self::None {
            return Ok(None);
        }
        let (width, height) = bitmap.size();
        let (mut columns, mut rows) = (vec![0; width], vec![0; height]);
        for (y, in_row) in rows.iter_mut().enumerate() {
            budget.spend(width)?;
            for x in (0..width).filter(|&x| !self.shows_in(bitmap.pixel(x, y))) {
                columns[x] += 1;
                *in_row += 1;
            }
        }
        let (Some(across), Some(down)) = (extent(&columns), extent(&rows)) else { return Ok(None) };
        let area =
            Area { left: across.start, top: down.start, width: across.len(), height: down.len() };
        // A soft edge does not count.
        let blur = if bitmap.is_lossy { 8 } else { 1 };
        let inner = |span: Range<usize>| {
            let margin = blur.min(span.len() / 8);
            span.start + margin..span.end - margin
        };
        let middle = bitmap.pixel(area.left + area.width / 2, area.top + area.height / 2);
        let is_like_middle = |x, y| difference(bitmap.pixel(x, y), middle) <= 2 * TOLERANCE[1];
        let is_block = !self.shows_in(middle)
            && inner(down).all(|y| {
                inner(across.clone())
                    .all(|x| is_like_middle(x, y) && !self.shows_in(bitmap.pixel(x, y)))
            });
        Ok((!is_block).then_some(area))
    }
}

pub fn opaque(Rgb([red, green, blue]): Rgb) -> Pixel {
    [red, green, blue, u8::MAX]
}

/// From the first to the last line that holds more than dust, given the marks in each line.
fn extent(marks: &[u32]) -> Option<Range<usize>> {
    let total: usize = marks.iter().map(|&count| count as usize).sum();
    let (mut start, mut extent) = (0, None::<Range<usize>>);
    for stretch in marks.split(|&count| count == 0) {
        if stretch.iter().sum::<u32>() as usize > total / DUST {
            extent = Some(extent.map_or(start, |earlier| earlier.start)..start + stretch.len());
        }
        start += stretch.len() + 1;
    }
    extent
}
