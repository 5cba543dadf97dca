//! Typical and extreme values, and how far apart two colours are.

use crate::image::{Lab, brightness, percentile};
use crate::puzzle::Rgb;

/// The value that `share` of `values` lie below.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> Option<f32> {
    let mut values = Vec::from_iter(values);
    let rank = (values.len().checked_sub(1)? as f32 * share).round() as usize;
    Some(*values.select_nth_unstable_by(rank, f32::total_cmp).1)
}

pub fn median(values: impl IntoIterator<Item = f32>) -> Option<f32> {
    quantile(values, 0.5)
}

/// The median of each channel. It is white if there are no colours.
pub fn median_color(colors: impl IntoIterator<Item = Rgb>) -> Rgb {
    let colors = Vec::from_iter(colors);
    let channel = |channel: usize| Vec::from_iter(colors.iter().map(|color| color.0[channel]));
    Rgb([0, 1, 2].map(|index| percentile(&channel(index), 50)))
}

/// How well one colour shows on another, from 0 to 255. Brightness counts for half, since JPEG
/// keeps it sharp, and the most different channel for the rest, so that yellow shows on white.
#[inline]
pub fn contrast(first: Rgb, second: Rgb) -> u8 {
    let channels = (0..3).map(|channel| first.0[channel].abs_diff(second.0[channel]));
    channels.fold(0, u8::max).midpoint(brightness(first).abs_diff(brightness(second)))
}

/// How different two colours look. Black and white are 100 apart.
pub fn difference(first: Rgb, second: Rgb) -> f32 {
    Lab::of(first).distance(Lab::of(second))
}

/// Gives each value the `pick` of those within `reach` steps of `stride` from it. `imageproc`'s
/// morphology takes time in proportion to the reach, and this to its logarithm.
pub fn spread(values: &[u8], stride: usize, reach: usize, pick: impl Fn(u8, u8) -> u8) -> Vec<u8> {
    let (mut values, mut covered) = (values.to_vec(), 0);
    while covered < reach {
        let steps = (2 * covered + 1).min(reach - covered);
        let (old, shift) = (values.clone(), (steps * stride).min(values.len()));
        values.iter_mut().zip(&old[shift..]).for_each(|(own, &next)| *own = pick(*own, next));
        values[shift..].iter_mut().zip(&old).for_each(|(own, &last)| *own = pick(*own, last));
        covered += steps;
    }
    values
}
