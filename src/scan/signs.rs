//! Tells the signs of a board apart by comparing them with each other.

use super::cells::{Cell, Look, Sign};
use crate::solve::{Budget, Stop};

/// A doubtful sign is compared with so many crosses, and is one if it is this like any of them.
const EXAMPLES: usize = 6;
const ALIKE: f32 = 0.5;

/// The look of each cell, with the crosses that are too smudged to be told alone.
pub fn looks(cells: &[Cell], on_screen: bool, budget: &mut Budget) -> Result<Vec<Look>, Stop> {
    let mut looks = Vec::new();
    for cell in cells {
        budget.spend(Cell::WORK)?;
        looks.push(cell.look(on_screen));
    }
    let crosses = cells.iter().zip(looks.clone()).filter(|(_, look)| look.sign == Sign::Cross);
    let crosses = Vec::from_iter(crosses);
    let examples = crosses.iter().step_by(1 + crosses.len() / EXAMPLES);
    for (cell, look) in cells.iter().zip(&mut looks).filter(|(_, look)| look.sign == Sign::Other) {
        for (example, model) in examples.clone() {
            budget.spend(Cell::WORK)?;
            if cell.likeness(example) > ALIKE {
                *look = *model;
                break;
            }
        }
    }
    Ok(looks)
}
