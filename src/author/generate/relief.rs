//! How deep each cell lies in a drawing. Cut at one depth, that gives a picture of any density.

use std::cmp::Reverse;
use std::ops::Range;

use super::hue::Hue;
use super::shape::CELL;
use super::spec::PictureSpec;
use crate::puzzle::{BACKGROUND, Grid, LineId, Picture};
use crate::solve::{Budget, Stop};

/// The depth of a cell that must stay blank.
pub(super) const BARRED: i16 = i16::MIN;

/// A cell that is filled only so that its line is not empty looks as bad as this many others.
const SPIKE: usize = 8;

/// What a drawing leaves in one cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Spot {
    /// Above 0 in the shapes as they were drawn.
    pub depth: i16,
    pub hue: Hue,
    /// Whether the subject is the same with the cell filled or blank.
    pub is_loose: bool,
}

impl Spot {
    pub fn new(depth: i64, hue: Hue, is_loose: bool) -> Self {
        Self { depth: depth.clamp(-30_000, 30_000) as i16, hue, is_loose }
    }
}

/// Twins have the same spot.
pub(super) struct Relief(pub Grid<Spot>);

impl Relief {
    pub fn flat(spec: &PictureSpec) -> Self {
        Self(Grid::filled(spec.width, spec.height, Spot::new(-3 * CELL, Hue::Black, false)))
    }

    /// Copies a drawing to a part of the grid. Each `look` at it takes `cost` in work.
    pub fn trace(
        &mut self,
        (look, cost): (impl Fn((usize, usize)) -> Spot, usize),
        (rows, columns): (Range<usize>, Range<usize>),
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        for (y, row) in rows.enumerate() {
            for (x, column) in columns.clone().enumerate() {
                budget.spend(cost)?;
                self.0[(row, column)] = look((y, x));
            }
        }
        Ok(())
    }

    /// A plain picture of the deepest cells, about `filled` of them, and in how many cells it
    /// differs from the drawing.
    pub fn cut(
        &mut self,
        spec: &PictureSpec,
        filled: usize,
        budget: &mut Budget,
    ) -> Result<(Picture, usize), Stop> {
        let drawn = self.0.map(|spot| u8::from(spot.depth > 0));
        let spikes = if spec.allows_empty_lines { 0 } else { self.deepen_lines(spec, budget)? };
        budget.spend(spec.area())?;
        let depths = || self.depths().filter(|&depth| depth != BARRED);
        let (low, high) = (depths().min().unwrap_or(0), depths().max().unwrap_or(0));
        let mut counts = vec![0; usize::from(high.abs_diff(low)) + 1];
        depths().for_each(|depth| counts[usize::from(high.abs_diff(depth))] += 1);
        // Each depth, with the cells at least that deep.
        let cuts = (low..=high).rev().zip(counts).scan(0, |total, (depth, count)| {
            *total += count;
            Some((depth, *total))
        });
        let clean = cuts.clone().filter(|&(_, total)| filled.abs_diff(total) <= spec.tolerance());
        let picture = match clean.min_by_key(|&(depth, _)| depth.abs_diff(1)) {
            Some((least, _)) => self.0.map(|spot| u8::from(spot.depth >= least)),
            None => {
                let tied = cuts.clone().find(|&(_, total)| total >= filled);
                self.cut_through(tied.map_or(low, |(depth, _)| depth), spec, filled)
            }
        };
        let strain = picture.cells().iter().zip(drawn.cells()).filter(|(a, b)| a != b).count();
        Ok((picture, strain + SPIKE * spikes))
    }

    fn depths(&self) -> impl Iterator<Item = i16> {
        self.0.cells().iter().map(|spot| spot.depth)
    }

    /// The cells deeper than `tied`, and of those just that deep as many as it takes.
    fn cut_through(&self, tied: i16, spec: &PictureSpec, filled: usize) -> Picture {
        let mut picture = self.0.map(|spot| u8::from(spot.depth > tied));
        let mut total = picture.cells().iter().filter(|&&color| color != BACKGROUND).count();
        for (at, _) in self.0.entries().filter(|(_, spot)| spot.depth == tied) {
            if total + spec.tolerance() / 2 < filled {
                total += spec.paint(&mut picture, at, 1);
            }
        }
        picture
    }

    /// Makes the deepest cell of each line one that every cut takes, and counts the empty lines.
    fn deepen_lines(&mut self, spec: &PictureSpec, budget: &mut Budget) -> Result<usize, Stop> {
        let mut empty = 0;
        let deepest = self.depths().max().unwrap_or(0);
        let rows = (0..spec.height).map(LineId::row);
        for line in rows.chain((0..spec.width).map(LineId::column)) {
            let cells = self.0.line(line).map(|spot| spot.depth).enumerate();
            budget.spend(cells.len())?;
            if let Some((position, depth)) = cells.max_by_key(|&(_, depth)| depth)
                && depth != BARRED
            {
                spec.twins(line.cell(position)).for_each(|at| self.0[at].depth = deepest);
                empty += usize::from(depth <= 0);
            }
        }
        Ok(empty)
    }

    /// How many hues show in a plain picture.
    pub fn hue_count(&self, picture: &Picture) -> usize {
        let cells = self.0.cells().iter().map(|spot| spot.hue).zip(picture.cells());
        cells.fold(0u32, |seen, (hue, &color)| seen | u32::from(color) << hue as u32).count_ones()
            as usize
    }

    /// Gives a plain picture the spec's number of colours, and lists them. The commonest hues stay and take in
    /// those most like them. If they are too few, the largest is split into its rim and its heart.
    pub fn color(
        &self,
        picture: &mut Picture,
        spec: &PictureSpec,
        budget: &mut Budget,
    ) -> Result<Vec<Hue>, Stop> {
        if spec.inks == 1 {
            return Ok(Vec::new());
        }
        // A cell's place is in its key, so that no two keys tie.
        let mut by_hue = Hue::ALL.map(|hue| (hue, Vec::<(i16, u16, u16)>::new()));
        for (at, color) in picture.entries() {
            budget.spend(1)?;
            if color != BACKGROUND && spec.leader(at) == at {
                let Spot { depth, hue, .. } = self.0[at];
                by_hue[hue as usize].1.push((depth, at.0 as u16, at.1 as u16));
            }
        }
        let (mut hues, mut groups) = (Vec::<Hue>::new(), Vec::new());
        while let Some((hue, cells)) = by_hue.iter_mut().min_by_key(|(_, all)| Reverse(all.len()))
            && !cells.is_empty()
        {
            let (hue, cells) = (*hue, std::mem::take(cells));
            if hues.len() < spec.inks {
                hues.push(hue);
                groups.push(cells);
            } else {
                let distance = |&index: &usize| hues[index].rgb().distance(hue.rgb());
                groups[(0..hues.len()).min_by_key(distance).unwrap_or(0)].extend(cells);
            }
        }
        while groups.len() < spec.inks
            && let Some((index, largest)) = (0usize..).zip(&mut groups).max_by_key(|(_, g)| g.len())
            && largest.len() > 1
        {
            budget.spend(largest.len())?;
            let half = largest.len() / 2;
            largest.select_nth_unstable(half);
            let heart = largest.split_off(half);
            largest.shrink_to_fit();
            groups.push(heart);
            let mut choices =
                hues.get(index).map(|hue: &Hue| hue.lining()).into_iter().chain(Hue::ALL);
            hues.extend(choices.find(|hue| !hues.contains(hue)));
        }
        for (color, cells) in (1..).zip(groups) {
            budget.spend(cells.len())?;
            for (_, row, column) in cells {
                spec.paint(picture, (row.into(), column.into()), color);
            }
        }
        Ok(hues)
    }
}
