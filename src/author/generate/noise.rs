//! Smooth noise, for grids too small or too large for a subject. Integers only.

use crate::solve::{Budget, Random, Stop};

/// The fixed-point 1 of interpolation weights.
const ONE: u32 = 256;

/// Smooth random heights, row by row: waves of length `scale`, with ever finer and fainter ones.
pub(super) fn noise(
    width: usize,
    height: usize,
    scale: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<u32>, Stop> {
    let mut heights = vec![0; width * height];
    let (mut spacing, mut amplitude) = (scale, 1 << 10);
    for _ in 0..5 {
        add_wave(&mut heights, width, spacing, amplitude, random, budget)?;
        (spacing, amplitude) = (spacing * 3 / 5, amplitude * 3 / 5);
        if spacing < 3 {
            break;
        }
    }
    Ok(heights)
}

/// Adds random heights at points `spacing` apart, blended smoothly in between.
fn add_wave(
    heights: &mut [u32],
    width: usize,
    spacing: usize,
    amplitude: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(), Stop> {
    let mut places = |count: usize| -> Vec<(usize, u32)> {
        let offset = random.below(spacing * ONE as usize);
        let place = |index| (index * ONE as usize + offset) / spacing;
        let smooth = |t: u32| t * t * (3 * ONE - 2 * t) / (ONE * ONE);
        (0..count).map(place).map(|at| (at / ONE as usize, smooth(at as u32 % ONE))).collect()
    };
    let (across, down) = (places(width), places(heights.len() / width));
    let stride = across[width - 1].0 + 2;
    let count = stride * (down[down.len() - 1].0 + 2);
    let points: Vec<u32> = (0..count).map(|_| random.below(amplitude) as u32).collect();
    let blend = |from: u32, to: u32, weight: u32| (from * (ONE - weight) + to * weight) / ONE;
    for (cells, &(row, lower)) in heights.chunks_exact_mut(width).zip(&down) {
        budget.spend(width / 2 + 1)?;
        for (cell, &(column, right)) in cells.iter_mut().zip(&across) {
            let along = |first: usize| blend(points[first], points[first + 1], right);
            let corner = row * stride + column;
            *cell += blend(along(corner), along(corner + stride), lower);
        }
    }
    Ok(())
}
