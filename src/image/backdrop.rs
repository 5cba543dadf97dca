//! What lies behind the subject of an image, and where the subject ends.

use std::ops::Range;

use super::bitmap::{Area, Bitmap, Pixel, difference};
use super::ranking::percentile;
use crate::format::support::colors::over_white;
use crate::puzzle::{Grid, LineId, Rgb};
use crate::solve::{Budget, Stop};

/// The share of the border, in percent, that makes a backdrop of each kind.
const CLEAR_BORDER: usize = 3;
const WHITE_BORDER: usize = 30;
const FLAT_BORDER: usize = 70;
/// How far a pixel of a flat backdrop may stray in a channel, without and with compression noise.
const TOLERANCE: [u8; 2] = [6, 14];
/// How far a soft shadow or the blur of an edge may stray.
const SHADOW: u8 = 48;
/// Faint parts that are more than this percentage of the subject are no shadow.
const MOST_SHADOW: usize = 25;
/// Shadows are judged on this many blocks along the longer side.
const BLOCKS: usize = 160;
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
            let values: Vec<u8> = border.iter().map(|&p| over_white(p).0[channel]).collect();
            percentile(&values, 50)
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

    /// Widens a flat backdrop to take in the faint fringe of the subject, unless that is a pale
    /// part of it: large, or of one shade where a shadow would fade.
    pub fn with_shadows(self, bitmap: &Bitmap, budget: &mut Budget) -> Result<Self, Stop> {
        let Self::Flat(rgb, tolerance) = self else { return Ok(self) };
        let (width, height) = bitmap.size();
        let side = width.max(height).div_ceil(BLOCKS);
        let mut blocks = Grid::filled(width.div_ceil(side), height.div_ceil(side), 0);
        for y in 0..height {
            budget.spend(width)?;
            for x in 0..width {
                let block = &mut blocks[(y / side, x / side)];
                *block =
                    difference(opaque(over_white(bitmap.pixel(x, y))), opaque(rgb)).max(*block);
            }
        }
        let [outside, beyond_shadow] =
            [tolerance, SHADOW].map(|most| reached_from_border(blocks.map(|block| block <= most)));
        let (mut subject, mut faint) = (0, [0; SHADOW as usize / 4 + 1]);
        for (at, block) in blocks.entries().filter(|&(at, _)| !outside[at]) {
            subject += 1;
            if beyond_shadow[at] {
                faint[usize::from(block / 4)] += 1;
            }
        }
        let all_faint: usize = faint.iter().sum();
        let is_one_shade =
            faint.iter().any(|&count| 2 * count > all_faint && 100 * count > subject);
        let is_shadow = !is_one_shade && all_faint * 100 < subject * MOST_SHADOW;
        Ok(if is_shadow { Self::Flat(rgb, SHADOW) } else { self })
    }

    /// Whether it is clear, or flat without more noise than compression leaves.
    pub fn is_even(self) -> bool {
        match self {
            Self::Flat(_, tolerance) => tolerance <= TOLERANCE[1],
            _ => self == Self::Clear,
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

/// The outermost rows and columns.
pub fn border<T: Copy>(grid: &Grid<T>) -> impl Iterator<Item = T> {
    let columns = [0, grid.width() - 1].map(LineId::column);
    [0, grid.height() - 1]
        .map(LineId::row)
        .into_iter()
        .chain(columns)
        .flat_map(|line| grid.line(line))
}

/// The places that a path of `open` ones joins to the border.
pub fn reached_from_border(open: Grid<bool>) -> Grid<bool> {
    let (width, height) = (open.width(), open.height());
    let mut reached = open.map(|_| false);
    let sides = (0..height).flat_map(|row| [(row, 0), (row, width - 1)]);
    let mut next: Vec<_> =
        sides.chain((0..width).flat_map(|c| [(0, c), (height - 1, c)])).collect();
    while let Some(at @ (row, column)) = next.pop() {
        if row < height && column < width && open[at] && !std::mem::replace(&mut reached[at], true)
        {
            let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            next.extend([(above, column), (row + 1, column), (row, left), (row, column + 1)]);
        }
    }
    reached
}
