//! Grows a mesh from one cell, a line at a time.
//!
//! Only the bottom is ever added to: the mesh is turned to bring each side there.

use super::Mesh;
use super::rules::{Sighting, sight};
use crate::scan::measures::median;
use crate::scan::photo::{Level, Photo};
use crate::scan::point::Point;
use crate::solve::{Budget, Stop};

/// The most cells a side, with the boxes of the clues. More could not be read at our working size.
const MOST_LINES: usize = 200;
/// Rules are sought in a copy of the image where a cell has this many pixels, or up to twice that.
const CELL_PIXELS: f32 = 20.0;
/// The share of a new line's cells that must be ruled; and that must be ruled or filled.
const RULED: f32 = 0.6;
const RULED_OR_FILLED: f32 = 0.75;
/// The most lines in a row whose rules are hidden by their fill.
const MOST_HIDDEN: usize = 8;
/// Shades within this much brightness are the same.
const SAME_SHADE: f32 = 20.0;
/// The bounds of the least step in brightness that is taken for a rule.
const FAINTEST: (f32, f32) = (3.0, 10.0);
/// The work of sighting the rules of one cell.
const CELL_WORK: usize = 600;

/// A mesh, and what its rules look like.
#[derive(Clone)]
pub struct Lattice {
    pub mesh: Mesh,
    /// Whether its rules were kept level and plumb.
    pub is_upright: bool,
    /// The least step in brightness that is taken for a rule.
    faintest: f32,
}

struct Growth<'a> {
    photo: &'a Photo,
    level: &'a Level,
    is_upright: bool,
    faintest: f32,
    /// The brightness of the first cell.
    blank: f32,
}

/// A line of cells below a mesh.
struct NextLine {
    corners: Vec<Point>,
    /// For each cell: whether its far side shows, and whether one of its flanks does too.
    is_bounded: Vec<bool>,
    is_ruled: Vec<bool>,
}

impl Lattice {
    pub fn grown(
        photo: &Photo,
        mut mesh: Mesh,
        is_upright: bool,
        budget: &mut Budget,
    ) -> Result<Self, Stop> {
        let level = photo.level_for(mesh.pitch(), CELL_PIXELS);
        let mut weakest = f32::MAX;
        for _ in 0..4 {
            let [top, _, right, left] = mesh.outline();
            let Sighting { offset, strength } = sight(level, left, right, left - top);
            mesh.corners[1] = vec![left + (left - top) * offset, right + (left - top) * offset];
            (mesh, weakest) = (mesh.turned(), weakest.min(strength));
        }
        let [top, _, _, left] = mesh.outline();
        let grain = sight(level, mesh.at(0.0, 0.5), mesh.at(1.0, 0.5), (left - top) * 0.6).strength;
        // Print shows through from the back of a page, but more faintly than this.
        let faintest = (0.3 * weakest).max(2.0 * grain + 2.0).clamp(FAINTEST.0, FAINTEST.1);
        if weakest < faintest {
            return Ok(Self { mesh, is_upright, faintest });
        }
        let blank = level.brightness_at(mesh.middle());
        let growth = Growth { photo, level, is_upright, faintest, blank };
        while growth.round(&mut mesh, Growth::add_ruled, budget)?
            || growth.round(&mut mesh, Growth::add_filled, budget)?
        {}
        Ok(Self { mesh: mesh.smoothed(), is_upright, faintest })
    }

    /// The share of the upright rules of `mesh` that show between two heights on it.
    pub fn share_ruled(&self, photo: &Photo, mesh: &Mesh, top: f32, bottom: f32) -> f32 {
        let level = photo.level_for(mesh.pitch(), CELL_PIXELS);
        let shows = (1..mesh.width()).map(|x| x as f32).map(|x| {
            let (from, to) = (mesh.at(x, top), mesh.at(x, bottom));
            let rule = sight(level, from, to, mesh.at(x + 1.0, top) - from);
            photo.room_at(from.towards(to, 0.8)) > 0.0 && rule.strength >= self.faintest
        });
        share(&Vec::from_iter(shows))
    }
}

impl Growth<'_> {
    /// Tries to `add` to each side, and says whether any grew.
    fn round(
        &self,
        mesh: &mut Mesh,
        add: fn(&Self, &mut Mesh) -> bool,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        let mut grew = false;
        for _ in 0..4 {
            budget.spend(CELL_WORK * mesh.width())?;
            grew |= mesh.height() < MOST_LINES && add(self, mesh);
            *mesh = mesh.turned();
        }
        Ok(grew)
    }

    fn add_ruled(&self, mesh: &mut Mesh) -> bool {
        let next = self.next_line(mesh);
        let is_ruled = share(&next.is_ruled) >= RULED;
        mesh.corners.extend(is_ruled.then_some(next.corners));
        is_ruled
    }

    /// Crosses lines whose fill hides their rules, if a rule shows beyond them.
    fn add_filled(&self, mesh: &mut Mesh) -> bool {
        let height = mesh.height();
        let known = (height.saturating_sub(3)..height)
            .flat_map(|y| (0..mesh.width()).map(move |x| (x, y)))
            .filter_map(|(x, y)| self.even_shade(mesh, x, y));
        let fills = Vec::from_iter(known.filter(|shade| (shade - self.blank).abs() > SAME_SHADE));
        let is_fill = |shade: f32| fills.iter().any(|fill| (fill - shade).abs() < SAME_SHADE);
        for y in height..height + MOST_HIDDEN {
            let next = self.next_line(mesh);
            mesh.corners.push(next.corners);
            let is_cell = |x| next.is_ruled[x] || self.even_shade(mesh, x, y).is_some_and(is_fill);
            if share(&Vec::from_iter((0..mesh.width()).map(is_cell))) < RULED_OR_FILLED {
                break;
            }
            if share(&next.is_bounded) >= 1.0 - RULED_OR_FILLED {
                return true;
            }
        }
        mesh.corners.truncate(height + 1);
        false
    }

    /// The brightness of a cell that is in the image, and is the same all over.
    fn even_shade(&self, mesh: &Mesh, x: usize, y: usize) -> Option<f32> {
        let inset = |step: usize| 0.22 + 0.14 * step as f32;
        let place = |at: usize| mesh.at(x as f32 + inset(at % 5), y as f32 + inset(at / 5));
        let shades = (0..25).map(|at| self.level.brightness_at(place(at)));
        let (least, most) = shades.fold((255_f32, 0_f32), |(a, b), it| (a.min(it), b.max(it)));
        let is_even = most - least < 1.5 * SAME_SHADE && self.photo.room_at(place(12)) > 0.0;
        is_even.then_some(least.midpoint(most))
    }

    fn next_line(&self, mesh: &Mesh) -> NextLine {
        let (width, back) = (mesh.width(), mesh.height().min(3));
        let (last, earlier) = (&mesh.corners[mesh.height()], &mesh.corners[mesh.height() - back]);
        let step = |x: usize| (last[x] - earlier[x]) * (1.0 / back as f32);
        let steps = Vec::from_iter((0..=width).map(|x| {
            let reach = x.min(width - x).min(2);
            let sum = (x - reach..=x + reach).fold(Point::default(), |sum, x| sum + step(x));
            sum * (1.0 / (2 * reach + 1) as f32)
        }));
        let expected = Vec::from_iter((0..=width).map(|x| last[x] + steps[x]));
        let along = |x: usize| last[(x + 1).min(width)] - last[x.min(width - 1)];
        let seen = |from: Point, to: Point, across: Point| {
            let Sighting { offset, strength } = sight(self.level, from, to, across);
            let is_inside = self.photo.room_at(from.towards(to, 0.5)) > -0.2 * across.length();
            (is_inside && strength >= self.faintest).then_some(offset)
        };
        let ends = Vec::from_iter((0..width).map(|x| seen(expected[x], expected[x + 1], steps[x])));
        let flanks = Vec::from_iter((0..=width).map(|x| seen(last[x], expected[x], along(x))));

        // An image may be cut along its last rule.
        let is_at_edge = |x: usize| {
            let middle = expected[x].towards(expected[x + 1], 0.5);
            self.photo.room_at(middle).abs() < 0.15 * steps[x].length()
        };
        let is_bounded = Vec::from_iter(ends.iter().map(Option::is_some));
        let is_ruled =
            |x: usize| (is_bounded[x] || is_at_edge(x)) && flanks[x].or(flanks[x + 1]).is_some();
        let is_ruled = (0..width).map(is_ruled).collect();
        let (down, aside) = match self.is_upright {
            true => {
                let down = median(ends.iter().flatten().copied()).unwrap_or(0.0);
                (vec![down; width], vec![0.0; width + 1])
            }
            false => (steadied(&ends), steadied(&flanks)),
        };
        let corner = |x: usize| {
            let down = down[x.saturating_sub(1)].midpoint(down[x.min(width - 1)]);
            expected[x] + steps[x] * down + along(x) * aside[x]
        };
        NextLine { corners: (0..=width).map(corner).collect(), is_bounded, is_ruled }
    }
}

/// Puts what its neighbours say in place of an offset that is missing, or far from theirs.
fn steadied(offsets: &[Option<f32>]) -> Vec<f32> {
    const STRAY: f32 = 0.08;
    let steady = |at: usize| {
        let near =
            |reach: usize| &offsets[at.saturating_sub(reach)..offsets.len().min(at + reach + 1)];
        let enough = [2, 5].map(near).into_iter().find(|near| near.iter().flatten().count() >= 3);
        let usual = median(enough.unwrap_or(offsets).iter().flatten().copied()).unwrap_or(0.0);
        offsets[at].filter(|offset| (offset - usual).abs() < STRAY).unwrap_or(usual)
    };
    (0..offsets.len()).map(steady).collect()
}

fn share(flags: &[bool]) -> f32 {
    flags.iter().filter(|&&flag| flag).count() as f32 / flags.len().max(1) as f32
}
