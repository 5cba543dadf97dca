//! Gathers strokes into glyphs: in a row mostly one digit, and in a column one number.

use super::ink::Ink;
use crate::puzzle::Axis;
use crate::scan::digits::Odds;
use crate::scan::measures::quantile;
use crate::scan::network::Network;
use crate::scan::patch::Patch;
use crate::solve::{Budget, Stop};

/// The size of the digits is measured in at most so many lines.
const SAMPLES: usize = 24;

/// The glyphs of the clues of one axis.
pub struct Glyphs {
    pub axis: Axis,
    /// The height of a digit, in pixels.
    pub size: f32,
    /// For each line, from the board outwards.
    pub lines: Vec<Vec<Patch>>,
}

impl Glyphs {
    /// `None` if nothing near the board has the size of a digit.
    pub fn new(
        ink: &Ink,
        axis: Axis,
        network: &Network,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Stop> {
        let mut strokes = ink.strokes();
        for line in &mut strokes {
            let all = line.clone();
            line.retain(|stroke| {
                !is_of_a_box(stroke, ink.side) && !is_frame(stroke, &all, ink.side)
            });
        }
        let mut glyphs = Self { axis, size: 0.0, lines: Vec::new() };
        let mut heights = Vec::new();
        for line in strokes.iter().step_by(1 + strokes.len() / SAMPLES) {
            heights.extend(glyphs.digit_height(line, ink, network, budget)?);
        }
        let Some(size) = quantile(heights, 0.45) else { return Ok(None) };
        glyphs.size = size;
        glyphs.lines = strokes.into_iter().map(|line| glyphs.gathered(line, ink)).collect();
        Ok(Some(glyphs))
    }

    /// The height of a line's heaviest stroke near the board that looks like a number.
    fn digit_height(
        &self,
        line: &[Patch],
        ink: &Ink,
        network: &Network,
        budget: &mut Budget,
    ) -> Result<Option<f32>, Stop> {
        let digits = line.iter().filter(|it| 10.0 * self.height(it) >= ink.side as f32);
        let edge = digits.clone().map(|stroke| stroke.right).max().unwrap_or(0);
        let mut near = Vec::from_iter(digits.filter(|stroke| stroke.right + ink.side >= edge));
        near.sort_by_key(|stroke| std::cmp::Reverse(stroke.mass));
        for &stroke in near.into_iter().take(3) {
            // Where a hairline breaks, the pieces' boxes still meet.
            let join = |all: Patch, it: &Patch| if all.meets(it) { all.with(*it) } else { all };
            let whole = line.iter().chain(line).fold(stroke, join);
            if self.odds(&whole, ink, network, budget)?.clutter() < 0.5 {
                return Ok(Some(self.height(&whole)));
            }
        }
        Ok(None)
    }

    pub fn odds(
        &self,
        patch: &Patch,
        ink: &Ink,
        network: &Network,
        budget: &mut Budget,
    ) -> Result<Odds, Stop> {
        let upright = |x, y| if self.axis == Axis::Row { ink.at(x, y) } else { ink.at(y, x) };
        Odds::of(self.upright(patch), upright, network, budget)
    }

    /// As it stands on the page.
    pub fn upright(&self, patch: &Patch) -> Patch {
        if self.axis == Axis::Row { *patch } else { patch.transposed() }
    }

    pub fn height(&self, patch: &Patch) -> f32 {
        self.upright(patch).height() as f32
    }

    /// The most that one number may take of its strip's length.
    pub fn longest(&self) -> f32 {
        self.size * if self.axis == Axis::Row { 2.4 } else { 1.3 }
    }

    fn gathered(&self, mut strokes: Vec<Patch>, ink: &Ink) -> Vec<Patch> {
        strokes.retain(|it| it.width().max(it.height()) as f32 >= 0.25 * self.size);
        strokes.sort_by_key(|stroke| std::cmp::Reverse(stroke.mass));
        let digit = self.size * if self.axis == Axis::Row { 0.7 } else { 1.2 };
        let mut glyphs: Vec<Patch> = Vec::new();
        for stroke in strokes {
            let is_abreast = |glyph: &&mut Patch| {
                let shared =
                    glyph.right.min(stroke.right).saturating_sub(glyph.left.max(stroke.left));
                let is_broken_off =
                    glyph.meets(&stroke) && glyph.with(stroke).width() as f32 <= digit;
                2 * shared > glyph.width().min(stroke.width()) || is_broken_off
            };
            match glyphs.iter_mut().find(is_abreast) {
                Some(glyph) if self.belongs(&stroke, glyph) => *glyph = glyph.with(stroke),
                Some(_) => {}
                None => glyphs.push(stroke),
            }
        }
        let mut glyphs = Vec::from_iter(glyphs.into_iter().flat_map(|it| self.parted(it, ink)));
        // Commas and specks go. In a column, half a digit may yet be joined to its other half.
        let least = self.size * if self.axis == Axis::Row { 0.52 } else { 0.3 };
        glyphs.retain(|glyph| self.height(glyph) >= least);
        glyphs.sort_by_key(|glyph| std::cmp::Reverse(glyph.left + glyph.right));
        glyphs
    }

    /// Whether a lighter stroke is part of a glyph, or only dirt beside it.
    fn belongs(&self, stroke: &Patch, glyph: &Patch) -> bool {
        let both = glyph.with(*stroke);
        let is_within = self.height(&both) <= (1.2 * self.size).max(self.height(glyph) + 1.0);
        let is_near =
            both.height() as f32 <= (glyph.height() + stroke.height()) as f32 + 0.7 * self.size;
        is_within && is_near && stroke.peak >= glyph.peak / 3
    }

    /// Cuts numbers that touch, where their ink is thinnest.
    fn parted(&self, glyph: Patch, ink: &Ink) -> Vec<Patch> {
        let most = self.size * if self.axis == Axis::Row { 1.9 } else { 1.6 };
        if glyph.width() as f32 <= most {
            return vec![glyph];
        }
        let rim = (self.size * if self.axis == Axis::Row { 0.35 } else { 0.7 }).ceil() as usize;
        let weight =
            |&x: &usize| (glyph.top..glyph.bottom).map(|y| u32::from(ink.at(x, y))).sum::<u32>();
        let cut = (glyph.left + rim..glyph.right - rim).min_by_key(weight);
        let Some(cut) = cut else { return vec![glyph] };
        let trimmed = |part: Patch| {
            let pixels = part.pixels().map(|(x, y)| Patch::pixel(x, y, ink.at(x, y)));
            pixels.filter(|pixel| pixel.peak > glyph.peak / 3).reduce(Patch::with)
        };
        let parts = [Patch { right: cut, ..glyph }, Patch { left: cut + 1, ..glyph }];
        parts.into_iter().filter_map(trimmed).flat_map(|part| self.parted(part, ink)).collect()
    }
}

/// Whether a stroke is what is left of a rule: a bar across its strip, or a sliver along its edge.
fn is_of_a_box(stroke: &Patch, side: usize) -> bool {
    let (top, rim) = (stroke.top % side, side / 8);
    let is_bar = stroke.height() + side / 14 >= side && 4 * stroke.width() <= side;
    // A rule that wavers leaves a piece, which reaches into the next strip as a 1 does not.
    let is_piece = (top == 0 || top + stroke.height() == side) && 7 * stroke.width() <= side;
    is_bar || is_piece || top + stroke.height() <= rim || top + rim >= side
}

/// Whether a stroke is the outline of a box: as wide as its strip, and hollow or around a digit.
fn is_frame(stroke: &Patch, all: &[Patch], side: usize) -> bool {
    let is_inside = |other: &Patch| {
        let both = stroke.with(*other);
        let is_digit =
            4 * other.width().max(other.height()) >= side && other.peak >= stroke.peak / 2;
        other != stroke
            && is_digit
            && (both.width(), both.height()) == (stroke.width(), stroke.height())
    };
    let is_hollow = 5 * stroke.width() >= 4 * side
        && 4 * stroke.mass as usize <= stroke.width() * stroke.height() * usize::from(stroke.peak);
    5 * stroke.height() >= 4 * side && (is_hollow || all.iter().any(is_inside))
}
