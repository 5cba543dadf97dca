//! Meshes whose rules are level and plumb, as on a screen.
//!
//! Bevels, crosses and fills pull a free mesh askew, and the margins magnify that.

use super::Mesh;
use crate::scan::measures::{median, quantile};
use crate::scan::point::Point;

/// A mesh whose rules mostly slope less than this may be a screen's.
const MOST_SLOPE: f32 = 0.03;
/// Rules that are mostly this near to even places, in cells, are meant to be there.
const UNEVEN: f32 = 0.09;

impl Mesh {
    pub(super) fn is_nearly_upright(&self) -> bool {
        let is_level = |mesh: &Self| {
            let sides =
                mesh.corners.iter().flat_map(|rule| rule.windows(2).map(|it| it[1] - it[0]));
            median(sides.map(|it| it.x.abs().min(it.y.abs()) / it.length())) < Some(MOST_SLOPE)
        };
        is_level(self) && is_level(&self.transposed())
    }

    /// The upright cell that is nearest to this one.
    pub(super) fn squared(&self) -> Self {
        let [first, right, _, below] = self.outline();
        let size = Point::new((right - first).length(), (below - first).length());
        let first = self.middle() - size * 0.5;
        Self::from_fn((1, 1), |x, y| first + Point::new(size.x * x as f32, size.y * y as f32))
    }

    /// An upright mesh with its rules evenly spaced, each way in which they nearly are.
    pub(super) fn evened(&self) -> Self {
        let origin = self.corners[0][0];
        let (across, down) = (evened(&self.corners[0]), evened(&self.transposed().corners[0]));
        Self::from_fn((self.width(), self.height()), |x, y| across[x] + down[y] - origin)
    }
}

/// There must be at least four.
fn evened(corners: &[Point]) -> Vec<Point> {
    let middle = |points: Vec<Point>| {
        let [x, y] = [|it: &Point| it.x, |it: &Point| it.y].map(|it| median(points.iter().map(it)));
        Point::new(x.unwrap_or(0.0), y.unwrap_or(0.0))
    };
    // The outer rules have a cell on one side only, so they seem to lie further in or out.
    let inner = &corners[1..corners.len() - 1];
    let half = inner.len() / 2;
    let spans = inner.iter().zip(&inner[half..]).map(|(&near, &far)| far - near);
    let step = middle(spans.collect()) * (1.0 / half as f32);
    let start = middle((1..).zip(inner).map(|(at, &it)| it - step * at as f32).collect());
    let even = Vec::from_iter((0..corners.len()).map(|at| start + step * at as f32));
    let stray = quantile(even[1..].iter().zip(inner).map(|(&a, &b)| (a - b).length()), 0.8);
    if stray < Some(UNEVEN * step.length()) { even } else { corners.to_vec() }
}
