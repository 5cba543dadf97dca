//! Random pictures that look like shapes, from smooth noise. Integers only.

use crate::puzzle::{BACKGROUND, Grid, Picture};
use crate::solve::{Budget, Random, Stop};

/// The fixed-point 1 of interpolation weights.
const ONE: u32 = 256;

/// A picture with exactly `filled` cells that are not blank, shared evenly among `inks` colours.
/// Its shapes are about `scale` cells across, and only cells that are `allowed` are filled.
pub(super) fn blobs(
    allowed: &Grid<bool>,
    filled: usize,
    inks: usize,
    scale: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Picture, Stop> {
    let mut picture = allowed.map(|_| BACKGROUND);
    let cells = (0..allowed.cells().len()).filter(|&index| allowed.cells()[index]);
    // First the blank cells are split from the rest, then each group of colours in two.
    let mut groups = vec![(0..1 + inks, cells.map(|index| index as u64).collect::<Vec<_>>())];
    while !groups.is_empty() {
        let heights = noise(picture.width(), picture.height(), scale, random, budget)?;
        for (colors, mut cells) in std::mem::take(&mut groups) {
            let (middle, lower) = match colors.start {
                0 => (1, cells.len().saturating_sub(filled)),
                first => {
                    (first + colors.len() / 2, cells.len() * (colors.len() / 2) / colors.len())
                }
            };
            // A cell's index is in the low half of its key, so that no two keys tie.
            let index = |key: u64| key as u32 as usize;
            cells
                .iter_mut()
                .for_each(|key| *key = u64::from(heights[index(*key)]) << 32 | index(*key) as u64);
            budget.spend(cells.len())?;
            if lower < cells.len() {
                cells.select_nth_unstable(lower);
            }
            budget.spend(cells.len())?;
            let upper = cells.split_off(lower);
            upper.iter().for_each(|&key| picture.cells_mut()[index(key)] = middle as u8);
            let halves = [(colors.start..middle, cells), (middle..colors.end, upper)];
            groups.extend(halves.into_iter().filter(|(colors, _)| colors.len() > 1));
        }
    }
    Ok(picture)
}

/// Smooth random heights, row by row: waves of length `scale`, with ever finer and fainter ones.
fn noise(
    width: usize,
    height: usize,
    scale: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<u32>, Stop> {
    let mut heights = vec![0; width * height];
    let (mut spacing, mut amplitude) = (scale, 1 << 14);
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
