//! Decides which samples of a plain puzzle are filled.
//!
//! The dark parts of the subject are, and so is its rim, which keeps the shape of a pale one. A
//! subject of one tone becomes a silhouette.

use super::backdrop::{Backdrop, opaque};
use super::lab::{Lab, brightness};
use super::scene::{STEP, Scene, blurred};
use super::vote::{Ballots, Choice};
use crate::puzzle::{Grid, Rgb};

/// A backdrop darker than this is filled, as the dark parts of a photograph are.
const DARK_BACKDROP: u8 = 100;
/// If its dark and light parts are closer than this, in lightness, a subject has one tone.
const LEAST_CONTRAST: f32 = 14.0;
/// A sample this far from the threshold is certain.
const CERTAIN: f32 = 25.0;
/// How much a sample's difference from its surroundings adds to its tone.
const SHARPENING: f32 = 1.0;

/// Under this percentage filled, a picture is mostly thin outline, which is dull to solve and
/// seldom unique. So its rim grows from one cell at a size of 20 to almost two at 36.
const SPARSE: usize = 36;

fn ballots(choices: Grid<Choice>, scale: usize, line_weight: f32) -> Ballots {
    Ballots { choices, scale, colors: vec![Rgb::WHITE, Rgb::BLACK], line_weight }
}

/// Fills a sample that is `darker` than the threshold by 0 or more.
fn choice(darker: f32) -> Choice {
    Choice { color: u8::from(darker >= 0.0), sureness: (darker.abs() / CERTAIN * 255.0) as u8 }
}

/// Fills what is no brighter than `threshold`, and nothing else.
pub fn by_threshold(scene: &Scene, threshold: u8) -> Ballots {
    let darker = |rgb| (f32::from(threshold) - f32::from(brightness(rgb))) / 2.55;
    ballots(scene.colors.map(|rgb| choice(darker(rgb))), scene.scale, 1.0)
}

pub fn by_subject(scene: &Scene) -> Ballots {
    let has_subject = match scene.backdrop {
        Backdrop::Clear => true,
        Backdrop::Flat(rgb, _) => brightness(rgb) >= DARK_BACKDROP,
        Backdrop::None => false,
    };
    let depths = if has_subject { scene.depths.clone() } else { scene.depths.map(|_| u16::MAX) };
    let rim = STEP * scene.scale as u16;
    let tones = scene.colors.map(|rgb| Lab::of(rgb).lightness);
    // The rim is filled anyway, and holds the blur between subject and backdrop.
    let inner = depths.map(|depth| depth > rim / 2);
    let inner_tones = tones.cells().iter().zip(inner.cells()).filter(|(_, inner)| **inner);
    let split = Split::of(inner_tones.map(|(&tone, _)| tone));
    let threshold = match split {
        Some(split) if split.contrast >= LEAST_CONTRAST => split.threshold,
        Some(split) if !has_subject && split.contrast >= 3.0 => split.threshold,
        _ if has_subject => 1000.0,
        _ => 50.0,
    };
    let around = blurred(&tones, &inner, scene.scale * 2);

    let is_dark = |&(at, depth): &(_, u16)| depth > 0 && (depth <= rim || tones[at] <= threshold);
    let is_sparse = depths.entries().filter(is_dark).count() * 100 < depths.cells().len() * SPARSE;
    let cells = depths.width().max(depths.height()) / scene.scale;
    let boldness = if is_sparse && scene.scale > 1 { cells.clamp(20, 36) } else { 20 };
    let bold_rim = rim * boldness as u16 / 20;

    let mut choices = depths.map(|_| Choice::default());
    for (at, depth) in depths.entries() {
        let sharpening = if scene.scale > 1 && depth > rim { SHARPENING } else { 0.0 };
        let tone = tones[at] + sharpening * (tones[at] - around[at]);
        choices[at] = match depth {
            0 => choice(-CERTAIN),
            _ if depth <= rim => choice(CERTAIN),
            _ if depth <= bold_rim && !scene.backdrop.shows_in(opaque(scene.colors[at])) => {
                choice(CERTAIN)
            }
            _ => choice(threshold - tone),
        };
    }
    ballots(choices, scene.scale, if scene.backdrop == Backdrop::None { 0.4 } else { 1.0 })
}

/// Where tones part best into dark and light, by Otsu's method.
#[derive(Clone, Copy)]
struct Split {
    threshold: f32,
    /// The difference between the means of the two kinds.
    contrast: f32,
}

impl Split {
    fn of(tones: impl Iterator<Item = f32>) -> Option<Self> {
        let mut counts = [0.0f64; 101];
        tones.for_each(|tone| counts[(tone.round() as usize).min(100)] += 1.0);
        let all: f64 = counts.iter().sum();
        let total: f64 = (0..).zip(counts).map(|(tone, count)| f64::from(tone) * count).sum();
        let (mut dark, mut dark_total, mut best, mut split) = (0.0, 0.0, 0.0, None);
        for (tone, count) in (0..).zip(counts) {
            dark += count;
            dark_total += count * f64::from(tone);
            let (dark_mean, light_mean) = (dark_total / dark, (total - dark_total) / (all - dark));
            let parting = dark * (all - dark) * (light_mean - dark_mean).powi(2);
            if dark > 0.0 && dark < all && parting > best {
                best = parting;
                let threshold = ((dark_mean + light_mean) / 2.0) as f32;
                split = Some(Self { threshold, contrast: (light_mean - dark_mean) as f32 });
            }
        }
        split
    }
}
