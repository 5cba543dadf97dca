//! Shapes on a square of 30 by 30, and how deep a cell lies inside one.
//!
//! At 15 cells a side, even coordinates are rules and odd ones the middles of cells. At any size,
//! edges move to the nearest rule, so that thin parts stay whole.

pub(super) type Point = (i64, i64);

/// The side of the square.
pub(super) const SIDE: i64 = 30;
/// The depth of one cell.
pub(super) const CELL: i64 = 16;

#[derive(Clone, Copy)]
pub(super) enum Shape {
    /// A centre, and the radii across and down.
    Oval(Point, i64, i64),
    /// The top left and the bottom right corner.
    Block(Point, Point),
    /// Two ends, and half the thickness.
    Line(Point, Point, i64),
    /// Three corners.
    Wedge(Point, Point, Point),
}

impl Shape {
    pub fn corners(self) -> [Point; 2] {
        match self {
            Self::Oval((x, y), across, down) => [(x - across, y - down), (x + across, y + down)],
            Self::Block(a, b) | Self::Line(a, b, _) | Self::Wedge(a, _, b) => [a, b],
        }
    }

    /// The shape with its corners moved. A small oval moves as a whole.
    pub fn warped(self, warp: impl Fn(Point) -> Point) -> Self {
        match self {
            Self::Oval(centre, across, down) if across.min(down) <= 3 => {
                Self::Oval(warp(centre), across, down)
            }
            Self::Oval(..) => {
                let [(left, top), (right, bottom)] = self.corners().map(warp);
                let centre = ((left + right) / 2, (top + bottom) / 2);
                Self::Oval(centre, (right - left) / 2, (bottom - top) / 2)
            }
            Self::Block(a, b) => Self::Block(warp(a), warp(b)),
            Self::Line(a, b, radius) => Self::Line(warp(a), warp(b), radius),
            Self::Wedge(a, b, c) => Self::Wedge(warp(a), warp(b), warp(c)),
        }
    }

    /// The shape on a grid of this size, from its centre and in units of [`CELL`].
    pub fn placed(self, (width, height): Point) -> Self {
        let cells = |length: i64, side: i64| (length * side + SIDE / 2).div_euclid(SIDE);
        let rule = |index: i64, side: i64| index * CELL - side * CELL / 2;
        // The middle of something `thickness` cells thick.
        let middle = |at: i64, thickness: i64, side: i64| {
            let first = (at * side - thickness * SIDE / 2 + SIDE / 2).div_euclid(SIDE);
            rule(first, side) + thickness * CELL / 2
        };
        match self {
            Self::Oval((x, y), across, down) => {
                let across = cells(2 * across, width).max(1);
                let down = cells(2 * down, height).max(1);
                let centre = (middle(x, across, width), middle(y, down, height));
                Self::Oval(centre, across * CELL / 2, down * CELL / 2)
            }
            Self::Block((left, top), (right, bottom)) => {
                let span = |from: i64, to: i64, side: i64| {
                    let end = cells(to, side).max(1);
                    (rule(cells(from, side).min(end - 1), side), rule(end, side))
                };
                let (across, down) = (span(left, right, width), span(top, bottom, height));
                Self::Block((across.0, down.0), (across.1, down.1))
            }
            Self::Line(from, to, radius) => {
                let thickness = (2 * radius * width.min(height) / SIDE).max(1);
                let end = |(x, y)| (middle(x, thickness, width), middle(y, thickness, height));
                Self::Line(end(from), end(to), thickness * CELL / 2)
            }
            Self::Wedge(a, b, c) => {
                let scaled = |at: i64, side: i64| (at - SIDE / 2) * side * CELL / SIDE;
                let [a, b, c] = [a, b, c].map(|(x, y)| (scaled(x, width), scaled(y, height)));
                Self::Wedge(a, b, c)
            }
        }
    }

    /// About how far `point` is from the outline: above 0 inside.
    pub fn depth(self, point @ (x, y): Point) -> i64 {
        match self {
            Self::Oval(centre, across, down) => {
                let ((dx, dy), radius) = (minus(point, centre), across.min(down));
                // A little less, so that an oval of three cells is not a square.
                radius - 2 - length((dx * radius / across, dy * radius / down))
            }
            Self::Block((left, top), (right, bottom)) => {
                (x - left).min(right - x).min(y - top).min(bottom - y)
            }
            Self::Line(from, to, radius) => radius - distance(point, from, to),
            Self::Wedge(a, b, c) => {
                let edges = [(a, b), (b, c), (c, a)];
                let sides = edges.map(|(from, to)| cross(minus(to, from), minus(point, from)));
                let is_inside = sides.iter().all(|&s| s >= 0) || sides.iter().all(|&s| s <= 0);
                let [ab, bc, ca] = edges.map(|(from, to)| distance(point, from, to));
                if is_inside { 1 + ab.min(bc).min(ca) } else { -ab.min(bc).min(ca) }
            }
        }
    }
}

fn minus(a: Point, b: Point) -> Point {
    (a.0 - b.0, a.1 - b.1)
}

fn dot(a: Point, b: Point) -> i64 {
    a.0 * b.0 + a.1 * b.1
}

fn cross(a: Point, b: Point) -> i64 {
    a.0 * b.1 - a.1 * b.0
}

fn length(a: Point) -> i64 {
    dot(a, a).isqrt()
}

/// From `point` to the nearest one between `from` and `to`.
fn distance(point: Point, from: Point, to: Point) -> i64 {
    let (way, offset) = (minus(to, from), minus(point, from));
    let whole = dot(way, way).max(1);
    let along = dot(offset, way).clamp(0, whole);
    length(minus(offset, (way.0 * along / whole, way.1 * along / whole)))
}
