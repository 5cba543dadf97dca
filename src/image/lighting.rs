//! Evens out the light on a drawing that was photographed, so that its paper becomes white.

use super::bitmap::Bitmap;
use super::ranking::percentile;
use crate::solve::{Budget, Stop};

/// The paper is measured at this many places along each side.
const PLACES: usize = 9;
/// A smaller image has too few pixels at each place.
const LEAST_SIDE: usize = 100;
/// The darkest that paper may be in any channel, and the most that it may vary at one place.
const DARKEST: u8 = 64;
const GRAIN: u8 = 20;
/// The lightest grey that becomes white, as a share of the paper. It takes in the grain.
const WHITE_POINT: f32 = 0.88;
/// What is this much lighter still is a subject, which whitening would wipe out.
const GLARE: f32 = 1.45;

/// Does nothing unless the whole border is light and smooth, and something dark lies within it.
pub fn whiten_paper(bitmap: &mut Bitmap, budget: &mut Budget) -> Result<(), Stop> {
    let (width, height) = bitmap.size();
    if width.min(height) < LEAST_SIDE {
        return Ok(());
    }
    let sides = [
        paper_along(width, |x| bitmap.pixel(x, 0)),
        paper_along(width, |x| bitmap.pixel(x, height - 1)),
        paper_along(height, |y| bitmap.pixel(0, y)),
        paper_along(height, |y| bitmap.pixel(width - 1, y)),
    ];
    let [Some(top), Some(bottom), Some(left), Some(right)] = sides else { return Ok(()) };
    // A Coons patch: the smooth surface that meets all four sides.
    let white = |x: usize, y: usize, channel: usize| {
        let (across, down) = (x as f32 / width as f32, y as f32 / height as f32);
        let between = |x: usize| blend(top[x][channel], bottom[x][channel], down);
        let sideways =
            blend(left[y][channel] - between(0), right[y][channel] - between(width - 1), across);
        (between(x) + sideways) * WHITE_POINT
    };
    let (mut dark, mut light) = (0, 0);
    for y in (0..height).step_by(height / LEAST_SIDE) {
        for x in 0..width {
            let share = f32::from(bitmap.pixel(x, y)[2]) / white(x, y, 2);
            dark += usize::from(share < WHITE_POINT);
            light += usize::from(share > GLARE);
        }
    }
    if dark <= 4 * light {
        return Ok(());
    }
    for y in 0..height {
        budget.spend(width)?;
        for x in 0..width {
            for (channel, value) in bitmap.color_mut(x, y).iter_mut().enumerate() {
                *value = (f32::from(*value) * 255.0 / white(x, y, channel)) as u8;
            }
        }
    }
    Ok(())
}

fn blend(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// The colour of the paper at each pixel of one side, if that is all paper.
fn paper_along(length: usize, pixel: impl Fn(usize) -> [u8; 4]) -> Option<Vec<[f32; 3]>> {
    let (mut places, reach) = ([[0.0; 3]; PLACES], length / PLACES / 4);
    for (place, paper) in places.iter_mut().enumerate() {
        let middle = place * (length - 1) / (PLACES - 1);
        let near = middle.saturating_sub(reach)..(middle + reach + 1).min(length);
        for (channel, paper) in paper.iter_mut().enumerate() {
            let values: Vec<u8> = near.clone().map(|at| pixel(at)[channel]).collect();
            *paper = f32::from(Some(percentile(&values, 50)).filter(|&value| value >= DARKEST)?);
        }
    }
    let paper_at = |at: usize| {
        let place = (at * (PLACES - 1)) as f32 / length as f32;
        let [from, to] = [places[place as usize], places[(place as usize + 1).min(PLACES - 1)]];
        [0, 1, 2].map(|channel| blend(from[channel], to[channel], place.fract()))
    };
    let paper: Vec<[f32; 3]> = (0..length).map(paper_at).collect();
    let strays = |&at: &usize| {
        (0..3).any(|channel| pixel(at)[channel].abs_diff(paper[at][channel] as u8) > GRAIN)
    };
    ((0..length).filter(strays).count() <= length / 50).then_some(paper)
}
