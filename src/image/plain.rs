//! Decides which samples of a plain puzzle are filled.
//!
//! The dark parts of the subject are, and so is its rim, which keeps the shape of a pale one. A
//! subject of one tone becomes a silhouette.

use super::backdrop::{Backdrop, border, opaque};
use super::lab::{Lab, brightness};
use super::scene::{Scene, blurred};
use super::vote::{Ballots, Choice};
use crate::puzzle::Rgb;

/// A backdrop darker than this is filled, as the dark parts of a photograph are.
const DARK_BACKDROP: u8 = 100;
/// If its dark and light parts are closer than this, in lightness, a whole image or a subject has one tone.
const LEAST_CONTRAST: [f32; 2] = [3.0, 14.0];
/// A sample this far from the threshold is certain.
const CERTAIN: f32 = 25.0;
/// Under this percentage filled, a picture is mostly thin outline, which is dull to solve and
/// seldom unique. So its rim grows from one cell at a size of 20 to almost two at 36.
const SPARSE: usize = 36;

/// Fills a sample that is `darker` than the threshold by 0 or more.
fn choice(darker: f32) -> Choice {
    Choice { color: u8::from(darker >= 0.0), sureness: (darker.abs() / CERTAIN * 255.0) as u8 }
}

/// Fills what is no brighter than `threshold`.
pub fn by_threshold(scene: &Scene, threshold: u8) -> Ballots {
    let darker = |rgb| (f32::from(threshold) - f32::from(brightness(rgb))) / 2.55;
    scene.ballots(scene.colors.map(|rgb| choice(darker(rgb))), vec![Rgb::WHITE, Rgb::BLACK])
}

/// On a dark backdrop this draws in white on black, as if on the negative.
pub fn by_subject(scene: &Scene) -> Ballots {
    let has_subject = scene.backdrop != Backdrop::None;
    let is_negative =
        matches!(scene.backdrop, Backdrop::Flat(rgb, _) if brightness(rgb) < DARK_BACKDROP);
    let mut tones = scene.colors.map(|rgb| {
        let lightness = Lab::of(rgb).lightness;
        if is_negative { 100.0 - lightness } else { lightness }
    });
    if scene.is_photograph() {
        tones = blurred(&tones, &tones.map(|_| true), scene.scale / 3);
    }
    let (depths, rim) = (&scene.depths, scene.rim());
    // The rim is filled anyway, and holds the blur between subject and backdrop.
    let inner = depths.map(|depth| depth > rim / 2);
    let split = Split::of(tones.entries().filter(|&(at, _)| inner[at]).map(|(_, tone)| tone));
    let threshold = match split {
        Some(split) if split.contrast >= LEAST_CONTRAST[usize::from(has_subject)] => {
            Some(split.threshold)
        }
        _ => (!has_subject).then_some(50.0),
    };

    let is_filled = |&(at, depth): &(_, u16)| {
        depth > 0 && (depth <= rim || threshold.is_none_or(|threshold| tones[at] <= threshold))
    };
    let is_sparse =
        depths.entries().filter(is_filled).count() * 100 < depths.cells().len() * SPARSE;
    let cells = depths.width().max(depths.height()) / scene.scale;
    let boldness = if is_sparse && scene.scale > 1 { cells.clamp(20, 36) } else { 20 };
    let bold_rim = rim * boldness as u16 / 20;

    let around = blurred(&tones, &inner, scene.scale * 3);
    let mut choices = depths.map(|_| Choice::default());
    for (at, depth) in depths.entries() {
        // Sharpening shows a detail that is dark only beside its surroundings.
        let tone = if scene.scale > 1 { 2.0 * tones[at] - around[at] } else { tones[at] };
        // What a line encloses stays as blank as the paper that it is.
        let is_paper = scene.backdrop.shows_in(opaque(scene.colors[at]));
        choices[at] = choice(match threshold {
            _ if depth == 0 => -CERTAIN,
            _ if depth <= rim && (!is_paper || scene.scale > 1) => CERTAIN,
            _ if is_paper => -CERTAIN,
            Some(threshold) if depth > bold_rim => threshold - tone,
            _ => CERTAIN,
        });
    }
    let colors = if is_negative { [Rgb::BLACK, Rgb::WHITE] } else { [Rgb::WHITE, Rgb::BLACK] };
    scene.ballots(choices, colors.to_vec())
}

/// Fills the whole subject. With no backdrop to tell it from, that is the dark or the light part,
/// whichever the border has less of.
pub fn by_shape(scene: &Scene) -> Ballots {
    let mut inside = scene.depths.map(|depth| if depth > 0 { CERTAIN } else { -CERTAIN });
    if scene.backdrop == Backdrop::None {
        let tones = scene.colors.map(|rgb| Lab::of(rgb).lightness);
        let tones = blurred(&tones, &tones.map(|_| true), scene.scale / 2);
        let threshold = Split::of(tones.cells().iter().copied()).map_or(50.0, |it| it.threshold);
        let lighter: f32 = border(&tones).map(|tone| (tone - threshold).signum()).sum();
        inside = tones.map(|tone| (threshold - tone) * lighter.signum());
    }
    scene.ballots(inside.map(choice), vec![Rgb::WHITE, Rgb::BLACK])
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
