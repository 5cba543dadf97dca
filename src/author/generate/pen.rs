//! Records a drawing as shapes laid one over another, and says what it leaves at a point.

use super::Symmetry;
use super::hue::Hue;
use super::relief::Spot;
use super::shape::{CELL, Point, SIDE, Shape};
use crate::solve::Random;

#[derive(Clone, Copy)]
enum Stroke {
    Fill(Hue),
    Clear,
    Tint(Hue),
    Behind(Hue),
    Ground(Hue),
    Cut,
}

pub(super) struct Pen<'r> {
    random: &'r mut Random,
    /// In cells.
    size: Point,
    /// Each shape is drawn with its images under this.
    pub symmetry: Symmetry,
    strokes: Vec<(Stroke, Shape, Symmetry)>,
}

impl<'r> Pen<'r> {
    pub fn new(size: Point, random: &'r mut Random) -> Self {
        Self { random, size, symmetry: Symmetry::None, strokes: Vec::new() }
    }

    /// The cells along the shorter side.
    pub fn side(&self) -> i64 {
        self.size.0.min(self.size.1)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.below(choices.len())]
    }

    /// From `least` to `most`.
    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        least + self.random.below((most - least + 1) as usize) as i64
    }

    pub fn maybe(&mut self) -> bool {
        self.pick(&[false, true])
    }

    /// Gives what is drawn so far proportions of its own, so that no two owls are alike: each way
    /// it gains one line of cells and loses another, where there is little detail.
    pub fn vary(&mut self) {
        let is_mirrored = self.symmetry == Symmetry::Mirror;
        let across = [(); 2].map(|()| self.seam(if is_mirrored { 6 } else { 13 }, |at| at.0));
        let down = [(); 2].map(|()| self.seam(13, |at| at.1));
        let shift = |at: i64, [gain, loss]: [i64; 2]| {
            at + 2 * (i64::from(at > gain) - i64::from(at > loss))
        };
        self.warp(|(x, y)| match is_mirrored && x > SIDE / 2 {
            true => (SIDE - shift(SIDE - x, across), shift(y, down)),
            false => (shift(x, across), shift(y, down)),
        });
    }

    /// Of a few random rules up to the `last`, the one near the fewest corners.
    fn seam(&mut self, last: i64, along: impl Fn(Point) -> i64) -> i64 {
        let choices = [(); 4].map(|()| 2 * self.between(1, last));
        let corners = || self.strokes.iter().flat_map(|(_, shape, _)| shape.corners());
        let detail =
            |&seam: &i64| corners().filter(|&at| (along(at) - seam - 1).abs() <= 2).count();
        choices.into_iter().min_by_key(detail).unwrap_or(0)
    }

    /// Moves what is drawn so far.
    pub fn warp(&mut self, warp: impl Fn(Point) -> Point) {
        self.strokes.iter_mut().for_each(|(_, shape, _)| *shape = shape.warped(&warp));
    }

    fn add(&mut self, stroke: Stroke, shapes: &[Shape]) {
        self.strokes.extend(shapes.iter().map(|&shape| (stroke, shape, self.symmetry)));
    }

    pub fn fill(&mut self, hue: Hue, shapes: &[Shape]) {
        self.add(Stroke::Fill(hue), shapes);
    }

    /// Fills, with a blank outline that sets the shapes apart without colour.
    pub fn lay(&mut self, hue: Hue, shapes: &[Shape]) {
        self.add(Stroke::Clear, shapes);
        self.fill(hue, shapes);
    }

    /// Recolours what is filled.
    pub fn tint(&mut self, hue: Hue, shapes: &[Shape]) {
        self.add(Stroke::Tint(hue), shapes);
    }

    /// Fills only where it keeps clear of the subject and its holes.
    pub fn behind(&mut self, hue: Hue, shapes: &[Shape]) {
        self.add(Stroke::Behind(hue), shapes);
    }

    /// Fills right up to the subject, and is no part of it.
    pub fn ground(&mut self, hue: Hue, shapes: &[Shape]) {
        self.add(Stroke::Ground(hue), shapes);
    }

    pub fn cut(&mut self, shapes: &[Shape]) {
        self.add(Stroke::Cut, shapes);
    }

    /// If it `is_turned`, the whole drawing faces the other way.
    pub fn finish(self, is_turned: bool) -> Artwork {
        let Self { size, mut strokes, .. } = self;
        strokes.iter_mut().for_each(|(_, shape, _)| *shape = shape.placed(size));
        Artwork { size, is_turned, strokes }
    }
}

/// A drawing, fitted to its grid.
pub(super) struct Artwork {
    size: Point,
    is_turned: bool,
    strokes: Vec<(Stroke, Shape, Symmetry)>,
}

impl Artwork {
    /// The work of one [`look`](Self::look).
    pub fn cost(&self) -> usize {
        self.strokes.len()
    }

    pub fn look(&self, (row, column): (usize, usize)) -> Spot {
        let ((width, height), row, column) = (self.size, row as i64, column as i64);
        let column = if self.is_turned { width - 1 - column } else { column };
        let point = ((2 * column + 1 - width) * CELL / 2, (2 * row + 1 - height) * CELL / 2);
        let gap = CELL * (2 * width.min(height) / SIDE).max(1);
        let far = -CELL * (width + height);
        // `subject` is the depth without holes and scenery.
        let (mut depth, mut subject, mut hue) = (far, far, Hue::Black);
        for &(stroke, shape, symmetry) in &self.strokes {
            let inside = symmetry.images(point).map(|at| shape.depth(at)).fold(far, i64::max);
            let (inside, new) = match stroke {
                Stroke::Fill(new) => {
                    subject = subject.max(inside);
                    (inside, new)
                }
                Stroke::Behind(new) => (inside.min(-subject - gap), new),
                Stroke::Ground(new) => (inside, new),
                Stroke::Tint(new) => {
                    hue = if inside > 0 { new } else { hue };
                    continue;
                }
                Stroke::Clear => {
                    depth = depth.min(-inside - gap);
                    continue;
                }
                Stroke::Cut => {
                    depth = depth.min(1 - inside);
                    continue;
                }
            };
            if inside > depth.min(0) {
                (depth, hue) = (depth.max(inside), new);
            }
        }
        Spot::new(depth, hue, subject <= if depth > 0 { 0 } else { -gap })
    }
}
