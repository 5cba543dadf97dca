//! A gentle change to the picture of an image, for the climb to a level.

use super::harm::{CERTAINTY, DAMAGE, harm};
use crate::puzzle::{Grid, Picture};
use crate::solve::Random;

/// The cheapest of this many random changes is taken.
const CHOICES: usize = 3;
/// The cells looked at to find them.
const LOOKS: usize = 100;

/// `picture`, with one cell on an outline in its neighbour's colour, sooner where `sureness` is
/// low. With `smooths`, the outlines get no longer, and specks may go.
pub(crate) fn nudged(
    picture: &Picture,
    sureness: &Grid<u8>,
    smooths: bool,
    random: &mut Random,
) -> Option<Picture> {
    let change = |_| {
        let at = (random.below(picture.height()), random.below(picture.width()));
        let ring = picture.ring(at);
        let (old, new) = (picture[at], ring[2 * random.below(4)]);
        let sides = |color: u8| ring.iter().step_by(2).filter(|&&other| other == color).count();
        if new == old || smooths && sides(new) < sides(old) {
            return None;
        }
        let harm = harm(picture, at, old, new);
        (harm < DAMAGE / 2).then(|| (harm + u32::from(sureness[at]) * CERTAINTY / 255, at, new))
    };
    let (_, at, color) = (0..LOOKS).filter_map(change).take(CHOICES).min()?;
    let mut next = picture.clone();
    next[at] = color;
    Some(next)
}
