//! An image, sampled several times a cell, and parted into subject and backdrop.

use super::backdrop::{Backdrop, reached_from_border};
use super::bitmap::{Bitmap, Pixel};
use super::vote::{Ballots, Choice};
use crate::format::support::colors::over_white;
use crate::puzzle::{Grid, LineId, Rgb};
use crate::solve::{Budget, Stop};

/// Samples along the longer side, at most.
pub const MOST_SAMPLES: usize = 720;
/// Samples along a cell, unless the image has more pixels.
const SAMPLES_PER_CELL: usize = 8;
/// With this many, a line may grow to a whole sample without looking thicker.
const HAIRLINE_SCALE: usize = 6;
/// The depth of one step along a row or a column. A diagonal step is one more.
const STEP: u16 = 3;
/// In a drawing, this percentage of the samples or more are just like the one before.
const FLAT_ART: usize = 50;
const FAR: u16 = u16::MAX - 2 * STEP;

pub struct Scene {
    /// Samples along each side of a cell.
    pub scale: usize,
    pub backdrop: Backdrop,
    pub colors: Grid<Rgb>,
    /// How far inside the subject each sample lies. The backdrop is at 0.
    pub depths: Grid<u16>,
}

impl Scene {
    /// Lays `size` cells over the bitmap. With `keeps_shape`, the backdrop pads it to fit.
    pub fn new(
        bitmap: &Bitmap,
        backdrop: Backdrop,
        size: (usize, usize),
        keeps_shape: bool,
        budget: &mut Budget,
    ) -> Result<Self, Stop> {
        let (pixels, cells) = ([bitmap.size().0, bitmap.size().1], [size.0, size.1]);
        let mut pitch = [0, 1].map(|axis| pixels[axis] as f64 / cells[axis] as f64);
        let widest = pitch[0].max(pitch[1]);
        if keeps_shape {
            pitch = [widest; 2];
        }
        let finest = (MOST_SAMPLES / size.0.max(size.1)).max(1);
        let scale =
            if pitch == [1.0; 2] { 1 } else { finest.min(SAMPLES_PER_CELL.max(widest as usize)) };
        let [across, down] = [0, 1].map(|axis| {
            let spare_cells = (cells[axis] as f64 - pixels[axis] as f64 / pitch[axis]).round();
            let start = -(spare_cells / 2.0).floor() * pitch[axis];
            taps(start, pitch[axis] / scale as f64, cells[axis] * scale, pixels[axis])
        });

        // In a large image, a mean with the backdrop would wash a hairline out.
        let keeps_hairlines = scale >= HAIRLINE_SCALE && widest > 1.5 * scale as f64;
        let mut samples = Grid::filled(across.len(), down.len(), backdrop.pixel());
        for (row, rows) in down.iter().enumerate() {
            budget.spend(rows.len() * pixels[0].max(across.len()))?;
            for (column, columns) in across.iter().enumerate() {
                samples[(row, column)] = mix(bitmap, backdrop, columns, rows, keeps_hairlines);
            }
        }
        let colors = samples.map(|pixel @ [red, green, blue, _]| {
            // Whiteness at the rim of a cut-out would be a colour that the subject does not have.
            let is_cut_out = backdrop == Backdrop::Clear && !backdrop.shows_in(pixel);
            if is_cut_out { Rgb([red, green, blue]) } else { over_white(pixel) }
        });
        let mut depths = samples.map(|_| FAR);
        if backdrop != Backdrop::None {
            // A flat backdrop is only what the border can reach: the white of a snowman is not.
            let shows = samples.map(|pixel| backdrop.shows_in(pixel));
            let outside =
                if backdrop == Backdrop::Clear { shows } else { reached_from_border(shows) };
            depths = outside.map(|is_outside| if is_outside { 0 } else { FAR });
            measure_depths(&mut depths);
        }
        Ok(Self { scale, backdrop, colors, depths })
    }

    /// Whether it fills its frame, with so many shades that no artist chose them.
    pub fn is_photograph(&self) -> bool {
        let flat = self.colors.cells().windows(2).filter(|pair| pair[0] == pair[1]).count();
        let is_drawn = self.scale == 1 || flat * 100 >= self.colors.cells().len() * FLAT_ART;
        self.backdrop == Backdrop::None && !is_drawn
    }

    /// The depth of one cell.
    pub fn rim(&self) -> u16 {
        STEP * self.scale as u16
    }

    pub fn ballots(&self, choices: Grid<Choice>, colors: Vec<Rgb>) -> Ballots {
        // In a photograph, thin lines are mostly texture.
        let line_weight = if self.is_photograph() { 0.4 } else { 1.0 };
        Ballots { choices, scale: self.scale, colors, line_weight }
    }
}

/// For each sample along one side, the pixels that it covers and by how much. A sample is at least
/// a pixel wide, so that a small image is enlarged smoothly.
fn taps(start: f64, step: f64, count: usize, pixels: usize) -> Vec<Vec<(isize, f32)>> {
    let reach = step.max(1.0) / 2.0;
    let taps_of = |sample: usize| {
        let middle = start + (sample as f64 + 0.5) * step;
        // One pixel beyond either edge stands for all the padding.
        let (from, to) = ((middle - reach).max(-1.0), (middle + reach).min(pixels as f64 + 1.0));
        let share = |pixel: isize| (to.min(pixel as f64 + 1.0) - from.max(pixel as f64)) as f32;
        (from.floor() as isize..to.ceil() as isize).map(|pixel| (pixel, share(pixel))).collect()
    };
    (0..count).map(taps_of).collect()
}

/// The mean of the pixels under a sample. With `subject_only`, the backdrop is left out of it.
fn mix(
    bitmap: &Bitmap,
    backdrop: Backdrop,
    xs: &[(isize, f32)],
    ys: &[(isize, f32)],
    subject_only: bool,
) -> Pixel {
    let (width, height) = bitmap.size();
    let (mut sums, mut total) = ([0.0; 4], 0.0);
    for &(y, share_down) in ys {
        for &(x, share_across) in xs {
            let pixel = match (x as usize) < width && (y as usize) < height {
                true => bitmap.pixel(x as usize, y as usize),
                false if backdrop == Backdrop::None => continue,
                false => backdrop.pixel(),
            };
            if subject_only && backdrop.shows_in(pixel) {
                continue;
            }
            let share = share_down * share_across;
            let weight = share * f32::from(pixel[3]);
            (0..3).for_each(|channel| sums[channel] += weight * f32::from(pixel[channel]));
            sums[3] += weight;
            total += share;
        }
    }
    if sums[3] == 0.0 {
        return backdrop.pixel();
    }
    [sums[0] / sums[3], sums[1] / sums[3], sums[2] / sums[3], sums[3] / total]
        .map(|value| (value + 0.5) as u8)
}

/// A chamfer distance transform: one pass from the top left, and one on the grid turned round.
fn measure_depths(depths: &mut Grid<u16>) {
    let (width, height) = (depths.width(), depths.height());
    for _ in 0..2 {
        for row in 0..height {
            for column in 0..width {
                let at = |row: usize, column: usize| {
                    if row < height && column < width { depths[(row, column)] } else { 0 }
                };
                let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
                let straight = at(above, column).min(at(row, left)) + STEP;
                let diagonal = at(above, left).min(at(above, column + 1)) + STEP + 1;
                depths[(row, column)] = depths[(row, column)].min(straight).min(diagonal);
            }
        }
        depths.cells_mut().reverse();
    }
}

/// The mean of the `counted` values within `reach` of each.
pub fn blurred(values: &Grid<f32>, counted: &Grid<bool>, reach: usize) -> Grid<f32> {
    let mut sums = values.map(|_| [0.0f32; 2]);
    for (at, _) in counted.entries().filter(|&(_, counted)| counted) {
        sums[at] = [values[at], 1.0];
    }
    let rows = (0..values.height()).map(LineId::row);
    for line in rows.chain((0..values.width()).map(LineId::column)) {
        let mut before = vec![[0.0; 2]];
        for [sum, count] in sums.line(line) {
            let [sums, counts] = before[before.len() - 1];
            before.push([sums + sum, counts + count]);
        }
        for position in 0..before.len() - 1 {
            let from = before[position.saturating_sub(reach)];
            let to = before[(position + reach + 1).min(before.len() - 1)];
            sums[line.cell(position)] = [to[0] - from[0], to[1] - from[1]];
        }
    }
    sums.map(|[sum, count]| sum / count.max(1.0))
}
