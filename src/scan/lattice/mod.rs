//! Finds the lattices of cells in an image.
//!
//! A few plain cells are found as `seeds`. From each, a `mesh` is made to `grow` a line at a time,
//! following the `rules` wherever they bend, or kept `upright`. The `board` is the part of it that
//! holds no clues.

mod board;
mod grow;
mod mesh;
mod rules;
mod seeds;
mod upright;

pub use board::Board;
pub use grow::Lattice;
pub use mesh::Mesh;

use super::photo::{Level, Photo};
use crate::solve::{Budget, Stop};

/// A lattice with a shorter side is more likely a menu than a puzzle.
pub const LEAST_SIDE: usize = 3;
/// No digit can be read beside a cell of fewer pixels.
const LEAST_PITCH: f32 = 7.0;
/// The steps in brightness that bound a cell: a faint rule on a screen, and print on grainy paper.
const EDGE_STEPS: [u8; 2] = [3, 11];
/// Bounds the time that a texture of little squares can take.
const MOST_SEEDS: usize = 60;

/// Adds to `found` the lattices whose cells show at this `level`, and which it does not yet hold.
pub fn find(
    photo: &Photo,
    level: &Level,
    found: &mut Vec<Lattice>,
    budget: &mut Budget,
) -> Result<(), Stop> {
    for step in EDGE_STEPS {
        let mut tried = 0;
        for seed in seeds::find(level, step, budget)? {
            if tried == MOST_SEEDS {
                break;
            }
            if seed.pitch() >= LEAST_PITCH && !found.iter().any(|it| it.mesh.holds(&seed)) {
                tried += 1;
                let lattices = grown(photo, seed, budget)?.into_iter();
                found.extend(
                    lattices.filter(|it| it.mesh.width().min(it.mesh.height()) >= LEAST_SIDE),
                );
            }
        }
    }
    Ok(())
}

/// The lattice that grows freely from `seed`, and the upright one if this is a screenshot.
fn grown(photo: &Photo, seed: Mesh, budget: &mut Budget) -> Result<Vec<Lattice>, Stop> {
    let free = Lattice::grown(photo, seed.clone(), false, budget)?;
    if !photo.is_screen || !seed.is_nearly_upright() && !free.mesh.is_nearly_upright() {
        return Ok(vec![free]);
    }
    let upright = Lattice::grown(photo, seed.squared(), true, budget)?;
    Ok(if upright.mesh.matches(&free.mesh) { vec![upright] } else { vec![upright, free] })
}
