//! Cells to start from: smooth squares that lie next to others of their size.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use image::{GrayImage, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};

use super::Mesh;
use crate::scan::patch::Patch;
use crate::scan::photo::Level;
use crate::scan::point::Point;
use crate::solve::{Budget, Stop};

/// The sides of a cell's inside, in pixels. A larger one shows in a smaller copy of the image.
const SIDES: std::ops::Range<usize> = 4..140;

/// Meshes of one cell, the likeliest first. Smooth is where no step in brightness passes `step`.
pub fn find(level: &Level, step: u8, budget: &mut Budget) -> Result<Vec<Mesh>, Stop> {
    let (width, height) = (level.gray.width() as usize, level.gray.height() as usize);
    budget.spend(width * height)?;
    let labels = connected_components(&smooth(&level.gray, step), Connectivity::Four, Luma([0]));
    let regions = Patch::of_each(&labels, |_| 1);
    let neighbor = |cell: &Patch, (across, down): (usize, usize)| {
        let (x, y) = (cell.left.midpoint(cell.right), cell.top.midpoint(cell.bottom));
        let side = across * cell.width() + down * cell.height();
        let near = side / 2..side + side / 4 + 4;
        let places = near.map(|far| (x + far * across, y + far * down));
        let labels = places
            .filter(|&(x, y)| x < width && y < height)
            .map(|(x, y)| labels[(x as u32, y as u32)].0[0] as usize);
        let mut others = labels.filter_map(|label| regions.get(label.checked_sub(1)?));
        let other = others.find(|&other| other != cell && is_alike(cell, other))?;
        let way = other.middle() - cell.middle();
        let (along, aside) = if across == 1 { (way.x, way.y) } else { (way.y, way.x) };
        (aside.abs() < 0.6 * along).then_some(way)
    };

    let (mut seeds, mut counts) = (Vec::new(), BTreeMap::new());
    for cell in regions.iter().filter(|cell| is_square(cell)) {
        let (across, down, is_lone) = match (neighbor(cell, (1, 0)), neighbor(cell, (0, 1))) {
            (Some(across), Some(down)) => (across, down, false),
            (Some(across), None) => (across, Point::new(-across.y, across.x), true),
            (None, Some(down)) => (Point::new(down.y, -down.x), down, true),
            (None, None) => continue,
        };
        let corner = |x: usize, y: usize| {
            let way = across * (x as f32 - 0.5) + down * (y as f32 - 0.5);
            (cell.middle() + way) * (1.0 / level.scale)
        };
        let seed = Mesh::from_fn((1, 1), corner);
        // The commonest size and shade is that of an untouched cell.
        let shade = level.brightness_at(seed.middle()) as u8 / 64;
        let kind = ((4.0 * seed.pitch().ln()) as i32, shade);
        *counts.entry(kind).or_insert(0) += 1;
        seeds.push((seed, kind, is_lone));
    }
    // Among equals, a scrambled order spreads the tries over the image.
    let mut seeds = Vec::from_iter((0_u32..).zip(seeds));
    seeds.sort_by_key(|(index, (_, kind, is_lone))| {
        (*is_lone, Reverse(counts[kind]), (index + 1).reverse_bits())
    });
    Ok(seeds.into_iter().map(|(_, (seed, ..))| seed).collect())
}

fn smooth(gray: &GrayImage, step: u8) -> GrayImage {
    let (width, mut mask) = (gray.width() as usize, GrayImage::new(gray.width(), gray.height()));
    let gray = gray.as_raw();
    let pixels = gray.iter().zip(&gray[1..]).zip(&gray[width..]);
    for (is_smooth, ((here, &right), &below)) in mask.iter_mut().zip(pixels) {
        *is_smooth = u8::from(here.abs_diff(right).max(here.abs_diff(below)) <= step);
    }
    mask
}

/// It may be tilted, and have a cross cut out of it.
fn is_square(region: &Patch) -> bool {
    let (width, height) = (region.width(), region.height());
    let is_full = 5 * region.mass as usize >= 2 * width * height;
    SIDES.contains(&width) && is_full && 3 * width.max(height) <= 5 * width.min(height)
}

fn is_alike(cell: &Patch, other: &Patch) -> bool {
    let is_near = |own: usize, others: usize| own.abs_diff(others) <= 1 + own / 6;
    is_square(other)
        && is_near(cell.width(), other.width())
        && is_near(cell.height(), other.height())
}
