//! Looks for one side of one cell near where it is expected.

use crate::scan::photo::Level;
use crate::scan::point::Point;

/// How far a rule may lie from its place, in cells. Heavy rules push the others aside.
const REACH: f32 = 0.27;
/// A side is sampled at these shares of its length, which keep clear of the corners. A rule shows
/// alike in all four parts, and a digit's stroke or a cross does not.
const PARTS: [[f32; 2]; 4] = [[0.12, 0.2], [0.34, 0.44], [0.56, 0.66], [0.8, 0.88]];
/// A rule's weakest part has at least this share of the strength of its middle, and this share of
/// anything near its middle. The ends are let off, since a cross may reach them.
const EVEN: f32 = 0.3;
const CLEAR: f32 = 0.06;

/// A rule, dark or light, or the edge between two shades.
#[derive(Clone, Copy)]
pub struct Sighting {
    /// In cells.
    pub offset: f32,
    /// The step in brightness.
    pub strength: f32,
}

/// How much ink a rule between two corners has, beyond the shades to either side of it.
pub fn weight(level: &Level, from: Point, to: Point, across: Point) -> f32 {
    let shade =
        |step: i32| level.brightness_at(from.towards(to, 0.5) + across * (step as f32 / 50.0));
    let sides = [shade(-14), shade(14)];
    (-12..=12).map(shade).map(|it| (it - sides[0]).abs().min((it - sides[1]).abs())).sum()
}

/// The best sign of a rule between two corners. `across` is one cell, at an angle to the rule.
pub fn sight(level: &Level, from: Point, to: Point, across: Point) -> Sighting {
    // Bounded, since a mesh that has gone astray can have cells of any size.
    let pixels = (across.length() * level.scale).clamp(4.0, 160.0);
    let (reach, step) = ((REACH * pixels).round() as i32, across * (1.0 / pixels));
    let profiles = PARTS.map(|shares| {
        let places = shares.map(|share| from.towards(to, share));
        let mean = |offset: i32| {
            let [a, b] = places.map(|place| level.brightness_at(place + step * offset as f32));
            a.midpoint(b)
        };
        Vec::from_iter((-reach - 2..=reach + 2).map(mean))
    });
    // The rise or the fall in each part. A pixel's leeway lets the rule lean.
    let steps = |at: usize, sign: f32| {
        let step =
            |it: &Vec<f32>| (at..at + 3).map(|at| sign * (it[at] - it[at + 2])).fold(0.0, f32::max);
        profiles.each_ref().map(step)
    };
    let steps =
        Vec::from_iter((0..=2 * reach as usize).map(|at| [steps(at, 1.0), steps(at, -1.0)]));
    let busiest = steps.iter().flatten().map(|parts| parts[1].max(parts[2])).fold(0.0, f32::max);
    let edge = |own: [f32; 4], opposite: [f32; 4]| {
        let least = own[1].min(own[2]).min(own[0].max(opposite[0])).min(own[3].max(opposite[3]));
        if least >= (EVEN * own[1].max(own[2])).max(CLEAR * busiest) { least } else { 0.0 }
    };
    let edges = Vec::from_iter(
        steps.into_iter().map(|[rise, fall]| edge(rise, fall).max(edge(fall, rise))),
    );

    // The middle of the nearest edges, which for a heavy rule lies between its two.
    let mut offset = 0.0;
    for spread in [0.2, 0.14, 0.14] {
        let (mut moment, mut total) = (0.0, f32::MIN_POSITIVE);
        for (place, edge) in (-reach..).zip(&edges) {
            let place = place as f32 / pixels;
            let weight = edge * edge / (1.0 + ((place - offset) / spread).powi(4));
            (moment, total) = (moment + weight * place, total + weight);
        }
        offset = moment / total;
    }
    Sighting { offset, strength: edges.into_iter().fold(0.0, f32::max) }
}
