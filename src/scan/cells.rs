//! What each cell of a mesh looks like.

use image::RgbImage;

use super::digits::Odds;
use super::lattice::Mesh;
use super::measures::{contrast, median_color, quantile};
use super::network::Network;
use super::patch::Patch;
use super::photo::{Photo, color_at};
use crate::image::brightness;
use crate::puzzle::Rgb;
use crate::solve::{Budget, Stop};

/// A cell's side in pixels; the rim that its rules may take; and the rim around its core.
const SIDE: usize = 24;
const RIM: usize = 4;
const CORE_RIM: usize = 8;
/// Less contrast than this is the grain of paper, or the noise of JPEG.
const FAINTEST_SIGN: f32 = 20.0;
/// But what has the shape of a mark is noticed from this contrast up.
const FAINTEST_TRACE: f32 = 8.0;
/// The wedges between a cross's arms lie this many pixels or more beside the diagonals.
const WEDGE: usize = 5;
/// A sign that is more pixels than this from the middle may be a pointer, or a speck of dirt.
const OFF_CENTER: f32 = 2.6;
/// How far apart two cells may show the same sign.
const SHIFT: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    None,
    /// A cross, a slash or a dot.
    Cross,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// The colour of the cell, without its sign.
    pub color: Rgb,
    pub sign: Sign,
}

/// One cell, made square.
pub struct Cell(RgbImage);

impl Cell {
    /// The work of making one and looking at it.
    pub const WORK: usize = 4 * SIDE * SIDE;

    pub fn new(photo: &Photo, mesh: &Mesh, (row, column): (usize, usize)) -> Self {
        Self(mesh.cell(column, row).flattened(photo, SIDE))
    }

    fn color(&self, (x, y): (usize, usize)) -> Rgb {
        color_at(&self.0, x, y)
    }

    /// Specks and traces count only `on_screen`, since paper has them anyway.
    pub fn look(&self, on_screen: bool) -> Look {
        let (inside, core) = (inset(RIM).pixels(), inset(CORE_RIM).pixels());
        let is_wedge =
            |&(x, y): &(usize, usize)| x.abs_diff(y).min((x + y).abs_diff(SIDE - 1)) >= WEDGE;
        let wedges = Vec::from_iter(inside.clone().filter(is_wedge));
        let color = median_color(wedges.iter().map(|&at| self.color(at)));
        let ink = |at, paper| f32::from(contrast(self.color(at), paper));
        let peak = quantile(core.clone().map(|at| ink(at, color)), 0.94).unwrap_or(0.0);
        let is_faint = peak < FAINTEST_SIGN;
        // A ring or a pointer may miss the core, and a dash takes little of it.
        let strokes = inset(RIM + 2).pixels().filter(|&at| ink(at, color) > 3.0 * FAINTEST_SIGN);
        let has_speck = on_screen && core.clone().any(|at| ink(at, color) > 2.0 * FAINTEST_SIGN);
        let otherwise = if is_faint && !has_speck && strokes.count() <= SIDE {
            Sign::None
        } else {
            Sign::Other
        };
        if is_faint && !on_screen || peak < FAINTEST_TRACE {
            return Look { color, sign: otherwise };
        }
        // A trace of a cross is neither taken for one nor passed over.
        let cross = Look { color, sign: if is_faint { Sign::Other } else { Sign::Cross } };
        if has_four_arms(|at| ink(at, color) / peak) || self.has_slim_cross(peak) {
            return cross;
        }
        let is_stroke = |at: &(usize, usize)| ink(*at, color) > 0.55 * peak;
        let strokes = Vec::from_iter(inside.filter(is_stroke));
        let bounds = boxed(strokes.iter().copied());
        let (width, height) = (bounds.width(), bounds.height());
        let is_round = 2 * width.abs_diff(height) <= width.min(height) + 1;
        let is_centered = (bounds.middle() - inset(0).middle()).length() <= OFF_CENTER;
        // A mark looks the same upside down, and a prize or a pointer does not.
        let is_even_about = |(dx, dy): (usize, usize)| {
            let (across, down) =
                (bounds.left + bounds.right + dx - 2, bounds.top + bounds.bottom + dy - 2);
            let opposites =
                strokes.iter().filter(|&&(x, y)| ink((across - x, down - y), color) > 0.3 * peak);
            8 * opposites.count() >= 7 * strokes.len()
        };
        let is_even = (0..3).any(|dx| (0..3).any(|dy| is_even_about((dx, dy))));
        if !(is_round && is_centered && is_even) {
            return Look { color, sign: otherwise };
        }
        // Some games fill a cell with a smaller square.
        let fill = median_color(core.clone().map(|at| self.color(at)));
        let is_solid = quantile(core.map(|at| ink(at, fill)), 0.95) < Some(0.25 * peak);
        let is_clear = 6 * wedges.iter().copied().filter(is_stroke).count() <= wedges.len();
        let share = strokes.len() as f32 / (width * height) as f32;
        match (is_solid, is_clear) {
            (true, _) if share > 0.88 && !is_faint => Look { color: fill, sign: Sign::None },
            (false, true) => cross,
            _ => Look { color, sign: otherwise },
        }
    }

    /// Whether it holds a cross that may be narrow, as a letter is, or well off the middle.
    fn has_slim_cross(&self, peak: f32) -> bool {
        let is_cross = |(x, y): (usize, usize), (across, down): (isize, isize)| {
            let at = |dx, dy| self.color((x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)));
            let gaps = [at(down, 0), at(0, down), at(-down, 0), at(0, -down)];
            let ink = |color| f32::from(contrast(color, gaps[0])) / peak;
            let shows = |dx: isize, dy| ink(at(dx, dy)).max(ink(at(dx - dx.signum(), dy))) > 0.5;
            let is_arm = |(dx, dy): (isize, isize)| {
                shows(dx * across, dy * down) && shows(dx * (across + 1) / 2, dy * down / 2)
            };
            ink(at(0, 0)) > 0.7
                && gaps.into_iter().all(|gap| ink(gap) < 0.25)
                && [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().all(is_arm)
        };
        let arms = [(3, 4), (4, 4), (4, 5), (6, 6)];
        inset(CORE_RIM).pixels().any(|middle| arms.into_iter().any(|arm| is_cross(middle, arm)))
    }

    /// 1 if its inside is just like that of `other`, give or take a few pixels' shift. It falls by
    /// what differs, as a share of what `other` shows.
    pub fn likeness(&self, other: &Self) -> f32 {
        let shades = |cell: &Self, (dx, dy): (usize, usize)| {
            let place = move |(x, y)| (x + dx - SHIFT, y + dy - SHIFT);
            Vec::from_iter(
                inset(RIM + 1).pixels().map(|at| f32::from(brightness(cell.color(place(at))))),
            )
        };
        let model = shades(other, (SHIFT, SHIFT));
        let mean = model.iter().sum::<f32>() / model.len() as f32;
        let spread: f32 = model.iter().map(|it| (it - mean).powi(2)).sum();
        let misfit =
            |shift| shades(self, shift).iter().zip(&model).map(|(a, b)| (a - b).powi(2)).sum();
        let shifts = (0..=2 * SHIFT).flat_map(|dx| (0..=2 * SHIFT).map(move |dy| (dx, dy)));
        1.0 - shifts.map(misfit).fold(f32::MAX, f32::min) / spread.max(1.0)
    }

    /// Whether it holds any strokes, even off its middle, but those of a cross.
    pub fn is_written_on(&self) -> bool {
        let Look { color, sign } = self.look(false);
        let is_stroke =
            |&at: &(usize, usize)| f32::from(contrast(self.color(at), color)) > 2.0 * FAINTEST_SIGN;
        sign != Sign::Cross && inset(RIM - 1).pixels().filter(is_stroke).count() > 2
    }

    pub fn holds_number(&self, network: &Network, budget: &mut Budget) -> Result<bool, Stop> {
        budget.spend(Self::WORK)?;
        let inside = inset(RIM - 1).pixels();
        let paper = median_color(inside.clone().map(|at| self.color(at)));
        let ink = |x, y| contrast(self.color((x, y)), paper);
        let peak = inset(CORE_RIM).pixels().map(|(x, y)| ink(x, y)).max().unwrap_or(0);
        let patch = boxed(inside.filter(|&(x, y)| ink(x, y) > peak / 2));
        if f32::from(peak) < FAINTEST_SIGN || patch.height() < SIDE / 4 {
            return Ok(false);
        }
        let odds = Odds::of(patch, ink, network, budget)?;
        Ok(odds.clutter() < 0.2 && odds.number(odds.likeliest()) > 0.5)
    }
}

/// Whether there is ink along the diagonals and none between them, about some point near the middle.
fn has_four_arms(ink: impl Fn((usize, usize)) -> f32) -> bool {
    // The arms of a thin cross meet between two pixels.
    let ink = |(x, y): (usize, usize)| ink((x, y)).max(ink((x + 1, y)));
    inset(SIDE / 2 - 2).pixels().any(|(x, y)| {
        let along = |(dx, dy): (isize, isize), steps: [isize; 2]| {
            let place =
                |it: isize| (x.wrapping_add_signed(dx * it), y.wrapping_add_signed(dy * it));
            ink(place(steps[0])).midpoint(ink(place(steps[1])))
        };
        [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().all(|arm| along(arm, [2, 4]) > 0.55)
            && [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().all(|gap| along(gap, [5, 6]) < 0.4)
    })
}

fn inset(rim: usize) -> Patch {
    Patch { left: rim, top: rim, right: SIDE - rim, bottom: SIDE - rim, ..Patch::EMPTY }
}

fn boxed(pixels: impl Iterator<Item = (usize, usize)>) -> Patch {
    pixels.fold(Patch::EMPTY, |all, (x, y)| all.with(Patch::pixel(x, y, 1)))
}
