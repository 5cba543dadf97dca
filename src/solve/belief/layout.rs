//! Packs segments into bundles, and links the two places of each cell.

use super::bundle::{Bundle, state_count};
use super::lanes::{LANES, Lanes};
use crate::puzzle::{BACKGROUND, Grid};
use crate::solve::segment::Segments;
use crate::solve::{Budget, Cell, Knowledge, Stop};

/// Slot 0 holds the messages of colours that are already decided, at these lanes.
pub(super) const NEVER: u32 = 0;
pub(super) const ALWAYS: u32 = 1;

/// The bundles of the rows, or of the columns.
pub(super) struct Side {
    pub bundles: Vec<Bundle>,
    /// For each slot, the same cells and colours on the other side, as indexes by lane.
    pub partners: Vec<Lanes<u32>>,
}

impl Side {
    /// Calls `visit` with each open cell and the places of its colours, in the palette's order.
    fn new(
        mut members: Vec<usize>,
        segments: &Segments,
        knowledge: &Knowledge,
        budget: &mut Budget,
        mut visit: impl FnMut(Cell, &[u32], &mut [Lanes<u32>]),
    ) -> Result<Self, Stop> {
        // A bundle costs what its longest and its loosest member need, so like goes with like.
        members.sort_by_cached_key(|&member| {
            let segment = &segments.all[member];
            let length = segment.cells.len();
            let quarter_octave = length.ilog2() as usize * 4 + ((length * 4) >> length.ilog2());
            std::cmp::Reverse((quarter_octave, state_count(segments.runs(segment)) * 256 / length))
        });
        let plain = knowledge.clues.colors == 2;
        let mut side = Self { bundles: Vec::new(), partners: vec![Lanes([NEVER; LANES])] };
        let mut places = Vec::new();
        for members in members.chunks(LANES) {
            let bundle = Bundle::new(members, segments, plain, side.partners.len());
            // Past the end of its segment, a lane has decided blanks.
            let padding = |slot| if !plain && slot % bundle.channels == 0 { ALWAYS } else { NEVER };
            side.partners.extend((0..bundle.slots.len()).map(|slot| Lanes([padding(slot); LANES])));
            for (lane, &member) in members.iter().enumerate() {
                let segment = &segments.all[member];
                let line = knowledge.clues.id(segment.line);
                for (offset, position) in segment.cells.clone().enumerate() {
                    let cell = Cell::new(line.cell(position));
                    let colors = knowledge.colors(cell);
                    let with_channels =
                        colors.iter().filter(|&color| !plain || color != BACKGROUND);
                    places.clear();
                    places.extend(with_channels.map(|color| bundle.place(lane, offset, color)));
                    link(&mut side.partners, bundle.place(lane, offset, BACKGROUND), NEVER);
                    match colors.decided() {
                        Some(_) => {
                            places.iter().for_each(|&at| link(&mut side.partners, at, ALWAYS))
                        }
                        None => visit(cell, &places, &mut side.partners),
                    }
                }
            }
            budget.spend(2 * LANES * bundle.slots.len())?;
            side.bundles.push(bundle);
        }
        Ok(side)
    }
}

fn link(partners: &mut [Lanes<u32>], place: u32, partner: u32) {
    partners[place as usize / LANES].0[place as usize % LANES] = partner;
}

pub(super) struct Layout {
    pub plain: bool,
    pub segments: Segments,
    pub rows: Side,
    pub columns: Side,
}

impl Layout {
    /// Line logic must have settled.
    pub fn new(
        knowledge: &Knowledge,
        segments: Segments,
        budget: &mut Budget,
    ) -> Result<Self, Stop> {
        let clues = knowledge.clues;
        let (of_rows, of_columns) =
            (0..segments.all.len()).partition(|&index| segments.all[index].line < clues.height);
        let (mut row_places, mut first) = (Vec::new(), Grid::filled(clues.width, clues.height, 0));
        let mut rows = Side::new(of_rows, &segments, knowledge, budget, |cell, places, _| {
            first[cell.at()] = row_places.len() as u32;
            row_places.extend_from_slice(places);
        })?;
        let columns =
            Side::new(of_columns, &segments, knowledge, budget, |cell, places, partners| {
                for (&place, &row_place) in
                    places.iter().zip(&row_places[first[cell.at()] as usize..])
                {
                    link(partners, place, row_place);
                    link(&mut rows.partners, row_place, place);
                }
            })?;
        Ok(Self { plain: clues.colors == 2, segments, rows, columns })
    }
}
