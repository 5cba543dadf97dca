//! The margin that holds the clues of one axis, flattened, with its paper and its rules taken away.
//!
//! Each line is a strip that runs left to right and ends at the board. For columns that is the
//! page transposed.

use image::{GrayImage, Luma, RgbImage};
use imageproc::region_labelling::{Connectivity, connected_components};

use super::paper;
use super::sieve::Sieve;
use crate::puzzle::Rgb;
use crate::scan::lattice::Mesh;
use crate::scan::measures::{contrast, median_color, quantile, spread};
use crate::scan::patch::Patch;
use crate::scan::photo::{Photo, color_at};
use crate::solve::{Budget, Stop};

/// A cell's side in pixels. Large cells may hold small digits, so they are kept large.
const SIDES: (f32, f32) = (28.0, 64.0);
/// Cells are made no larger than fills this many pixels.
const ENOUGH_PIXELS: f32 = 500_000.0;
/// A stroke has this share of its line's ink, which admits greyed numbers but not boxes' outlines,
const FADED: f32 = 0.17;
/// and this much contrast.
const FAINTEST: f32 = 11.0;

pub struct Ink {
    /// The side of a cell, and so the width of a strip.
    pub side: usize,
    pub length: usize,
    /// As in its sieve.
    stroke: f32,
    image: RgbImage,
    /// For each strip.
    paper: Vec<Vec<Option<Rgb>>>,
    /// Each pixel's contrast with its paper.
    strength: Vec<u8>,
}

impl Ink {
    pub fn new(
        photo: &Photo,
        margin: &Mesh,
        sieve: Sieve,
        budget: &mut Budget,
    ) -> Result<Self, Stop> {
        let roomy = (ENOUGH_PIXELS / (margin.width() * margin.height()) as f32).sqrt();
        let side = margin.pitch().min(roomy).clamp(SIDES.0, SIDES.1) as usize;
        let length = margin.width() * side;
        budget.spend(4 * length * side * margin.height())?;
        let image = margin.flattened(photo, side);
        let (mut papers, mut strength) = (Vec::new(), Vec::new());
        let wiped = sieve.wiped(&image, side / 5, budget)?;
        for top in (0..margin.height()).map(|line| line * side) {
            budget.spend(4 * length * side)?;
            let row = |y| {
                let wiped = wiped.as_ref()?;
                Some(Vec::from_iter((0..length).map(|x| Some(color_at(wiped, x, y)))))
            };
            let paper =
                row(top + side / 2).unwrap_or_else(|| paper::along(&image, top..top + side));
            for y in top..top + side {
                let own = row(y);
                let paper = own.as_ref().unwrap_or(&paper);
                let ink = |x: usize| paper[x].map_or(0, |it| contrast(color_at(&image, x, y), it));
                strength.extend((0..length).map(ink));
            }
            papers.push(paper);
        }
        let rules = [(1, length), (length, 1)].map(|(along, aside)| {
            // What runs on for well over a cell is no digit. It may waver by a pixel.
            let widened = spread(&strength, aside, 1, u8::max);
            let reach = side * 7 / 10;
            spread(&spread(&widened, along, reach, u8::min), along, reach, u8::max)
        });
        for (ink, (&across, &down)) in strength.iter_mut().zip(rules[0].iter().zip(&rules[1])) {
            *ink = ink.saturating_sub(across.max(down));
        }
        Ok(Self { side, length, stroke: sieve.stroke, image, paper: papers, strength })
    }

    /// 0 outside the margin.
    pub fn at(&self, x: usize, y: usize) -> u8 {
        if x < self.length { self.strength.get(y * self.length + x).map_or(0, |&it| it) } else { 0 }
    }

    /// The connected strokes of each strip.
    pub fn strokes(&self) -> Vec<Vec<Patch>> {
        let Self { side, length, ref strength, .. } = *self;
        let near = spread(&spread(strength, 1, side / 9, u8::max), length, side / 9, u8::max);
        let mut mask = GrayImage::new(self.image.width(), self.image.height());
        for (line, mask) in mask.chunks_exact_mut(side * length).enumerate() {
            // The innermost number shows what this line's ink is like.
            let inner = length.saturating_sub(3 * side / 2)..length;
            let darkest =
                quantile(inner.map(|x| near[(line * side + side / 2) * length + x].into()), 0.9);
            let floor = FAINTEST.max(FADED * darkest.unwrap_or(0.0));
            let pixels = strength.iter().zip(&near).skip(line * side * length);
            for (mask, (&ink, &near)) in mask.iter_mut().zip(pixels) {
                // Neighbouring strips get different values, so that their strokes stay apart.
                let is_stroke = f32::from(ink) >= floor.max(self.stroke * f32::from(near));
                *mask = u8::from(is_stroke) << (line % 2);
            }
        }
        let labels = connected_components(&mask, Connectivity::Eight, Luma([0]));
        let mut strips = vec![Vec::new(); self.paper.len()];
        for stroke in Patch::of_each(&labels, |index| strength[index]) {
            strips[stroke.top / side].push(stroke);
        }
        strips
    }

    /// The colour of the strokes in `patch`, and that of their paper.
    pub fn colors(&self, patch: Patch) -> (Rgb, Rgb) {
        let paper = &self.paper[patch.top / self.side][patch.left..patch.right];
        let paper = median_color(paper.iter().flatten().copied());
        // The hue is that of all the ink, in which the coloured fringes of a screen's text cancel.
        let (mut sum, mut weight) = ([0.0; 3], 0.0);
        for (x, y) in patch.pixels().filter(|&(x, y)| self.at(x, y) > patch.peak / 8) {
            let Rgb(color) = color_at(&self.image, x, y);
            (0..3).for_each(|at| sum[at] += f32::from(color[at]) - f32::from(paper.0[at]));
            weight += 1.0;
        }
        let shade = |depth: f32| {
            Rgb([0, 1, 2].map(|at| (f32::from(paper.0[at]) + sum[at] / weight * depth) as u8))
        };
        (shade(f32::from(patch.peak) / f32::from(contrast(shade(1.0), paper).max(1))), paper)
    }
}
