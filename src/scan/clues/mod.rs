//! Reads the clues of one axis.
//!
//! A `sieve` takes the margin's `paper` away to leave its `ink`, whose strokes make `glyphs`. The
//! network's odds for those, and their `spacing`, give each line its likeliest `readings`.

mod glyphs;
mod ink;
mod paper;
mod readings;
mod sieve;
mod spacing;

use glyphs::Glyphs;
use ink::Ink;
use readings::Candidate;
pub use sieve::Sieve;
use spacing::{Pair, Reach, Tracking, gap};

use super::lattice::{Board, Mesh};
use super::measures::{difference, median};
use super::network::Network;
use super::patch::Patch;
use super::photo::Photo;
use super::point::Point;
use crate::puzzle::{Axis, Rgb};
use crate::solve::{Budget, Stop};

/// The most cells that a margin is deep.
const DEEPEST: usize = 40;
/// The heights that a number may have, as shares of the usual. Two digits are often set smaller,
/// and a strike-out adds to one.
const HEIGHTS: (f32, f32) = (0.68, 1.25);
/// The cost of a height outside those, for each factor of e.
const MISFIT: f32 = 14.0;
/// The cost of each break in a digit, of a break as wide as a digit is high, and of one number in
/// two colours.
const BROKEN: f32 = 2.0;
const BROKEN_GAP: f32 = 12.0;
const TWO_COLORED: f32 = 5.0;
/// A number that costs less than this was plain to read.
const LEGIBLE: f32 = 1.5;

#[derive(Clone, Copy)]
pub struct Number {
    /// 0 marks an empty line.
    pub value: u32,
    /// Where it stands in its margin.
    pub patch: Patch,
    pub ink: Rgb,
    pub paper: Rgb,
    pub cost: f32,
}

impl Number {
    pub fn is_legible(&self) -> bool {
        self.cost < LEGIBLE
    }
}

/// One way to read a line's clue.
#[derive(Clone, Default)]
pub struct Reading {
    pub numbers: Vec<Number>,
    /// The negative logarithm of its probability.
    pub cost: f32,
}

impl Reading {
    /// The numbers that stand for runs.
    pub fn runs(&self) -> impl Iterator<Item = &Number> + Clone {
        self.numbers.iter().filter(|number| number.value > 0)
    }

    pub fn values(&self) -> impl Iterator<Item = u32> {
        self.runs().map(|number| number.value)
    }

    pub fn total(&self) -> u32 {
        self.values().sum()
    }

    /// Whether it has numbers, and most were plain to read.
    pub fn is_legible(&self) -> bool {
        2 * self.numbers.iter().filter(|number| number.is_legible()).count() > self.numbers.len()
    }
}

/// The clues of one axis.
pub struct Margin {
    /// Each line's readings, the likeliest first. There is always one.
    pub lines: Vec<Vec<Reading>>,
    /// What stands where the clue of one more line would.
    pub beyond: Reading,
    mesh: Mesh,
    side: usize,
}

impl Margin {
    /// `None` if it holds nothing like a digit.
    pub fn read(
        photo: &Photo,
        board: &Board,
        axis: Axis,
        sieve: Sieve,
        network: &Network,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Stop> {
        let (cells, mesh) = (board.length(axis), visible_margin(photo, board, axis));
        let ink = Ink::new(photo, &mesh, sieve, budget)?;
        let Some(glyphs) = Glyphs::new(&ink, axis, network, budget)? else { return Ok(None) };
        let reach = Reach::new(&glyphs, ink.length, ink.side);
        if !begins_with_numbers(&glyphs, &ink, network, budget)? {
            return Ok(None);
        }
        let mut lines = Vec::new();
        for line in &glyphs.lines {
            lines.push(candidates(
                within_reach(line, &reach, ink.length),
                &glyphs,
                &ink,
                network,
                budget,
            )?);
        }
        if axis == Axis::Row {
            price_spacing(&mut lines, cells as u32);
        }
        let read = |line: &Vec<_>| readings::of_line(line, &reach, ink.length, cells);
        let mut lines = Vec::from_iter(lines.iter().map(read));
        let beyond = lines.pop().into_iter().flatten().next().unwrap_or_default();
        Ok(Some(Self { lines, beyond, mesh, side: ink.side }))
    }

    /// Those of each line's likeliest reading.
    pub fn numbers(&self) -> impl Iterator<Item = &Number> + Clone {
        self.lines.iter().flat_map(|readings| &readings[0].numbers)
    }

    /// Whether a whole cell would fit between the board and most of the clues.
    pub fn stands_off(&self) -> bool {
        let innermost = self.lines.iter().filter_map(|readings| readings[0].numbers.last());
        let gaps = innermost.map(|number| gap(&number.patch, self.mesh.width() * self.side));
        median(gaps) >= Some(self.side as f32)
    }

    /// The corners in the image of a patch of this margin.
    pub fn outline(&self, &Patch { left, top, right, bottom, .. }: &Patch) -> [Point; 4] {
        let at = |(x, y)| self.mesh.at(x as f32 / self.side as f32, y as f32 / self.side as f32);
        [(left, top), (right, top), (right, bottom), (left, bottom)].map(at)
    }
}

/// As much of the margin as a clue could take, and the image shows.
fn visible_margin(photo: &Photo, board: &Board, axis: Axis) -> Mesh {
    let deepest = (board.length(axis) + 2).min(DEEPEST);
    let whole = board.margin(axis, deepest);
    let shows = |depth: &usize| {
        let ends = [0, whole.height()].map(|y| whole.at((deepest - depth) as f32, y as f32));
        ends.into_iter().any(|end| photo.room_at(end) > 0.0)
    };
    board.margin(axis, 1 + (1..deepest).take_while(shows).count())
}

/// A quick look at a few lines, which spares the reading of a margin that holds no clues.
fn begins_with_numbers(
    glyphs: &Glyphs,
    ink: &Ink,
    network: &Network,
    budget: &mut Budget,
) -> Result<bool, Stop> {
    let written = Vec::from_iter(glyphs.lines.iter().filter(|line| !line.is_empty()));
    let (mut numbers, lines) = (0, written.iter().step_by(1 + written.len() / 10));
    for line in lines.clone() {
        let innermost = candidates(&line[..line.len().min(2)], glyphs, ink, network, budget)?;
        numbers += usize::from(
            innermost.iter().flatten().any(|it| it.misfit < 1.0 && it.odds.clutter() < 0.3),
        );
    }
    Ok(2 * numbers >= lines.len() && 3 * written.len() + 1 >= glyphs.lines.len())
}

/// The glyphs before the first gap that no clue would have.
fn within_reach<'a>(line: &'a [Patch], reach: &Reach, mut edge: usize) -> &'a [Patch] {
    let is_near = |it: &&Patch| reach.cost(it, std::mem::replace(&mut edge, it.left)) < 8.0;
    &line[..line.iter().take_while(is_near).count()]
}

/// For each glyph, the numbers that could begin with it.
fn candidates(
    line: &[Patch],
    glyphs: &Glyphs,
    ink: &Ink,
    network: &Network,
    budget: &mut Budget,
) -> Result<Vec<Vec<Candidate>>, Stop> {
    let mut all = Vec::new();
    for first in 0..line.len() {
        let (mut starting, mut patch, mut widest) = (Vec::new(), line[first], 0_f32);
        for (count, glyph) in (1..=3).zip(&line[first..]) {
            widest = widest.max(gap(glyph, patch.left) / glyphs.size);
            patch = patch.with(*glyph);
            // Two glyphs may be two digits, but of three, some are pieces of one.
            let widest_allowed = if count == 2 { 0.8 } else { 0.25 };
            if count > 1 && (patch.width() as f32 > glyphs.longest() || widest > widest_allowed) {
                break;
            }
            let odds = glyphs.odds(&patch, ink, network, budget)?;
            let height = glyphs.height(&patch) / glyphs.size;
            let misfit = MISFIT * (HEIGHTS.0 / height).max(height / HEIGHTS.1).max(1.0).ln();
            let broken = (count - 1) as f32 * BROKEN + BROKEN_GAP * widest;
            let (ink, paper) = ink.colors(patch);
            starting.push(Candidate {
                count,
                patch,
                odds,
                ink,
                paper,
                misfit,
                spacing: [broken; 2],
            });
        }
        all.push(starting);
    }
    Ok(all)
}

/// Charges the digits of rows for being joined when they stand apart, and the reverse.
fn price_spacing(lines: &mut [Vec<Vec<Candidate>>], cells: u32) {
    let is_digit =
        |it: &Candidate| it.misfit < 1.0 && it.odds.clutter() < 0.5 && it.odds.likeliest() < 10;
    let pair = |both: &[Vec<Candidate>]| {
        let (left, right) = (&both[1][0], &both[0][0]);
        let may_join = 10 * left.odds.likeliest() + right.odds.likeliest() <= cells;
        (is_digit(left) && is_digit(right)).then_some(Pair {
            left: left.patch,
            right: right.patch,
            may_join,
        })
    };
    let pairs = lines.iter().flat_map(|line| line.windows(2).filter_map(pair));
    let tracking = Tracking::new(&Vec::from_iter(pairs));
    for line in lines {
        let affinities = Vec::from_iter(line.windows(2).map(|both| {
            let (left, right) = (&both[1][0], &both[0][0]);
            let colors = difference(left.ink, right.ink).max(difference(left.paper, right.paper));
            let affinity = tracking.affinity(&left.patch, &right.patch).min(8.0);
            match both[0].len() > 1 && pair(both).is_some_and(|pair| pair.may_join) {
                true => affinity - if colors > 35.0 { TWO_COLORED } else { 0.0 },
                false => affinity.min(0.0),
            }
        }));
        for (first, starting) in line.iter_mut().enumerate() {
            for candidate in starting {
                let inner = &affinities[first..first + candidate.count - 1];
                if let Some(weakest) = inner.iter().copied().reduce(f32::min) {
                    candidate.spacing[1] = (-weakest).max(0.0) + BROKEN * (inner.len() - 1) as f32;
                }
                let parting =
                    affinities.get(first + candidate.count - 1).map_or(0.0, |it| it.max(0.0));
                candidate.spacing = candidate.spacing.map(|cost| cost + parting);
            }
        }
    }
}
