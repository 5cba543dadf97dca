//! What the change of one cell does to the look of a picture, judged by the eight cells around it.
//!
//! Filled cells join at their corners too, as a thin diagonal line does. Blank ones do not.

use crate::puzzle::{BACKGROUND, Picture};

/// The price of any change. The others are on top of it.
pub const CHANGE: u32 = 10;
/// An image is quite sure of the cell.
pub const CERTAINTY: u32 = 40;
/// For each side by which it lengthens an outline.
const ROUGHNESS: u32 = 4;
/// For each step, up to two, that it lies from an outline of the picture as it was.
const INLAND: u32 = 20;
/// It joins two shapes, or closes a gap.
const BRIDGE: u32 = 12;
/// It removes a dot, which may be an eye.
const LOST_DOT: u32 = 25;
/// It breaks a line, or leaves a lone cell.
pub const DAMAGE: u32 = 100;

/// Clockwise from above, so that the even places share a side with the middle.
const RING: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

type Place = (usize, usize);

impl Picture {
    /// The colours around a cell, clockwise from above. Beyond the edge is background.
    pub(crate) fn ring(&self, at: Place) -> [u8; 8] {
        self.around(at).map(|place| place.map_or(BACKGROUND, |place| self[place]))
    }

    pub(super) fn around(&self, (row, column): Place) -> [Option<Place>; 8] {
        let (width, height) = (self.width(), self.height());
        RING.map(|(down, right)| {
            let place = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            (place.0 < height && place.1 < width).then_some(place)
        })
    }
}

/// The harm of turning the cell `at` from `old` to `new`, whichever it holds now.
pub fn harm(picture: &Picture, at: Place, old: u8, new: u8) -> u32 {
    let ring = picture.ring(at);
    let sides = |color: u8| ring.iter().step_by(2).filter(|&&other| other == color).count() as u32;
    let (old_parts, new_parts) = (parts(ring, old), parts(ring, new));
    // A line may change colour on its way.
    let shapes = parts(ring.map(|color| color.min(1)), 1);
    let cuts = match (old, old_parts) {
        _ if new == BACKGROUND && shapes > 1 => DAMAGE,
        (_, 0) => LOST_DOT,
        (_, 1) => 0,
        (BACKGROUND, _) => BRIDGE,
        _ => DAMAGE,
    };
    let joins = match new_parts {
        0 => DAMAGE,
        // A cell that hangs by a corner looks lone too.
        _ if sides(new) == 0 => DAMAGE / 2,
        1 => 0,
        _ => BRIDGE,
    };
    let strands = u32::from(strands_a_neighbour(picture, at, old)) * DAMAGE;
    ROUGHNESS * sides(old).saturating_sub(sides(new)) + cuts + joins + strands
}

/// The harm of straying from the outlines, so that changes do not pile up into a growth.
pub fn inland(picture: &Picture, at: Place) -> u32 {
    let differs = picture.ring(at).map(|color| color != picture[at]);
    let by_side = differs.iter().step_by(2).any(|&differs| differs);
    INLAND * (u32::from(!by_side) + u32::from(!differs.contains(&true)))
}

/// How many separate parts of `color` in the ring the middle would join.
fn parts(ring: [u8; 8], color: u8) -> usize {
    let has = |place: usize| ring[place % 8] == color;
    let sides = (0..8).step_by(2);
    let ends = match color {
        BACKGROUND => sides.filter(|&side| has(side) && !(has(side + 1) && has(side + 2))).count(),
        _ => sides.filter(|&side| !has(side) && (has(side + 1) || has(side + 2))).count(),
    };
    // A part that goes all the way round has no end.
    ends.max(usize::from(has(0)))
}

/// Whether some neighbour has `color` in common with the cell `at`, and with no other.
fn strands_a_neighbour(picture: &Picture, at: Place, color: u8) -> bool {
    let step = if color == BACKGROUND { 2 } else { 1 };
    let has_color = |place: Option<Place>| place.map_or(BACKGROUND, |p| picture[p]) == color;
    let mut alike = picture.around(at).into_iter().step_by(step).flatten();
    alike.any(|neighbour| {
        let mut others = picture.around(neighbour).into_iter().step_by(step);
        picture[neighbour] == color && !others.any(|place| place != Some(at) && has_color(place))
    })
}
