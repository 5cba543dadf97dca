//! From samples to cells. Each cell takes the commonest colour of its samples, since an average
//! would invent colours along edges.
//!
//! A line thinner than a cell would lose every such vote. So wherever a row or a column of samples
//! crosses one, its middle sample gets extra votes: enough that a line which runs through half of a
//! cell wins it. A line is always in one half or the other, so it stays joined.

use super::lab::Lab;
use crate::puzzle::limits::MAX_COLORS;
use crate::puzzle::{BACKGROUND, Grid, LineId, Picture, Rgb};

/// Extra votes for each sample that a line lacks to be a cell wide.
const LINE_VOTES: f32 = 2.1;
/// The same for a light line in a dark area, which yields where the two meet.
const GAP_VOTES: f32 = 1.1;
/// A line that differs from its surroundings by less than this gets fewer.
const FULL_CONTRAST: f32 = 45.0;
/// A cell that is unlike all its neighbours, and less sure than this, is noise.
const SURE_OF_A_DOT: u8 = 70;

/// A colour of the puzzle, and how sure the image is of it, from 0 to 255.
#[derive(Clone, Copy, Default)]
pub struct Choice {
    pub color: u8,
    pub sureness: u8,
}

/// A choice for each sample.
pub struct Ballots {
    pub choices: Grid<Choice>,
    /// Samples along each side of a cell.
    pub scale: usize,
    /// The colours, with the background first.
    pub colors: Vec<Rgb>,
    /// The share of their extra votes that thin lines get.
    pub line_weight: f32,
}

impl Ballots {
    /// The picture, and the sureness of each cell. With `reaches_edges`, a subject that only just
    /// enters the outermost line still gets a cell there.
    pub fn count(&self, reaches_edges: bool) -> (Picture, Grid<u8>) {
        let (width, height) = (self.choices.width(), self.choices.height());
        let extra = [
            self.line_votes((0..height).map(LineId::row)),
            self.line_votes((0..width).map(LineId::column)),
        ];
        let mut cells = Grid::filled(width / self.scale, height / self.scale, Choice::default());
        let mut rivals = cells.map(|_| None);
        for at in (0..cells.height()).flat_map(|row| (0..width / self.scale).map(move |c| (row, c)))
        {
            (cells[at], rivals[at]) = self.count_cell(at, &extra);
        }
        let mut picture = cells.map(|choice| choice.color);
        for (at, Choice { color, sureness }) in cells.entries() {
            if sureness < SURE_OF_A_DOT && picture.ring(at).iter().all(|&other| other != color) {
                picture[at] = rivals[at].unwrap_or(color);
            }
        }
        if reaches_edges {
            let rows = [0, cells.height() - 1].map(LineId::row);
            for line in rows.into_iter().chain([0, cells.width() - 1].map(LineId::column)) {
                let places = (0..picture.line(line).len()).map(|position| line.cell(position));
                let near = places.filter(|&at| picture.ring(at) != [BACKGROUND; 8]);
                let best =
                    near.filter(|&at| rivals[at].is_some()).min_by_key(|&at| cells[at].sureness);
                if let Some(at) = best.filter(|_| picture.line(line).all(|c| c == BACKGROUND)) {
                    picture[at] = rivals[at].unwrap_or(BACKGROUND);
                }
            }
        }
        (picture, cells.map(|choice| choice.sureness))
    }

    /// The winner, and the runner-up if there is one.
    fn count_cell(
        &self,
        (row, column): (usize, usize),
        extra: &[Grid<f32>; 2],
    ) -> (Choice, Option<u8>) {
        let (scale, mut sureness) = (self.scale, 0.0);
        if scale == 1 {
            return (self.choices[(row, column)], None);
        }
        let mut tallies = [[0.0f32; 2]; MAX_COLORS];
        for row in row * scale..(row + 1) * scale {
            for column in column * scale..(column + 1) * scale {
                let choice = self.choices[(row, column)];
                for (tally, extra) in tallies[usize::from(choice.color)].iter_mut().zip(extra) {
                    *tally += 1.0 + extra[(row, column)];
                }
                sureness += f32::from(choice.sureness);
            }
        }
        let tallies = &tallies[..self.colors.len()];
        let votes = |color: u8| tallies[usize::from(color)].into_iter().fold(0.0, f32::max);
        let most_voted = |but: u8| {
            let inks = (1..tallies.len() as u8).filter(|&ink| ink != but && votes(ink) > 0.0);
            inks.max_by(|&a, &b| votes(a).total_cmp(&votes(b)))
        };
        // The inks stand together against the background, or a shaded line would split its votes.
        let inked = [0, 1].map(|axis| tallies[1..].iter().map(|tally| tally[axis]).sum::<f32>());
        let (inked, blank) = (inked[0].max(inked[1]), votes(BACKGROUND));
        let lead = |winner: f32, loser: f32| (winner - loser) / (winner + loser);
        let (color, rival, lead) = match most_voted(BACKGROUND) {
            Some(ink) if inked >= blank => {
                match most_voted(ink).filter(|&other| votes(other) > blank) {
                    Some(other) => (ink, Some(other), lead(votes(ink), votes(other))),
                    None => (ink, Some(BACKGROUND), lead(inked, blank)),
                }
            }
            ink => (BACKGROUND, ink, lead(blank, inked)),
        };
        (Choice { color, sureness: (lead * sureness / (scale * scale) as f32) as u8 }, rival)
    }

    /// The extra votes of each sample, for the thin lines that these lines of samples cross.
    fn line_votes(&self, lines: impl Iterator<Item = LineId>) -> Grid<f32> {
        let looks: Vec<Lab> = self.colors.iter().map(|&rgb| Lab::of(rgb)).collect();
        let mut votes = self.choices.map(|_| 0.0);
        for line in lines {
            let colors: Vec<u8> = self.choices.line(line).map(|choice| choice.color).collect();
            let mut give = |start: usize, length: usize, worth: f32| {
                let lacking = self.scale.saturating_sub(length) as f32;
                votes[line.cell(start + length / 2)] += lacking * self.line_weight * worth;
            };
            let mut start = 0usize;
            for stretch in colors.chunk_by(|&a, &b| (a == BACKGROUND) == (b == BACKGROUND)) {
                if stretch[0] != BACKGROUND && stretch.len() < self.scale {
                    give(start, stretch.len(), LINE_VOTES);
                    start += stretch.len();
                    continue;
                }
                for run in stretch.chunk_by(|a, b| a == b) {
                    let sides = [start.wrapping_sub(1), start + run.len()];
                    let sides = sides.map(|at| colors.get(at).copied().unwrap_or(BACKGROUND));
                    give(start, run.len(), worth(run[0], sides, &looks));
                    start += run.len();
                }
            }
        }
        votes
    }
}

/// The extra votes for a thin run of `color` between two others.
fn worth(color: u8, sides: [u8; 2], looks: &[Lab]) -> f32 {
    let [own, before, after] = [color, sides[0], sides[1]].map(|color| looks[usize::from(color)]);
    let contrast = (own.distance(before).min(own.distance(after)) / FULL_CONTRAST).min(1.0);
    if color != BACKGROUND && own.lightness < before.lightness.min(after.lightness) {
        LINE_VOTES * contrast * contrast
    } else if sides[0] == sides[1] {
        GAP_VOTES * contrast * contrast
    } else {
        // The blur between two areas.
        0.0
    }
}
