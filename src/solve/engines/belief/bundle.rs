//! A few segments of like shape, side by side.
//!
//! A segment is read as an automaton: a state for each cell of each run, and a gap state, which
//! may repeat, around every run. A *slot* is one bundle's position and channel. A plain puzzle has
//! one channel, the log odds of filled; a colour one has a channel for each colour in the segment.

use std::ops::Range;

use super::lanes::{LANES, Lanes};
use crate::puzzle::BACKGROUND;
use crate::solve::known::{LooseRun, Segment, Segments};

/// The first state's index. The ones below stay empty, so that looking back needs no test.
pub(super) const FIRST_STATE: usize = 2;

#[derive(Clone, Copy, Default)]
pub(super) struct State {
    /// All ones in a gap state.
    pub gap: Lanes<i32>,
    /// All ones where the gap before this state may be left out.
    pub touching: Lanes<i32>,
    pub channel: Lanes<i32>,
}

pub(super) struct Bundle {
    /// Indexes into the list of segments.
    pub members: Vec<usize>,
    /// For each member, the colour of each channel.
    pub palettes: Vec<Vec<u8>>,
    pub channels: usize,
    pub slots: Range<usize>,
    pub states: Vec<State>,
    pub last_state: [usize; LANES],
    /// At each position, the states that any member can be in.
    pub band: Vec<Range<u16>>,
    /// The sum of the bands' widths.
    pub area: usize,
    /// What [`fingerprint_step`] gives for a line that meets its clue.
    pub fingerprint: Lanes<i32>,
}

pub(super) const FINGERPRINT_SHIFT: u32 = 5;

/// Takes in each cell of each run, and one blank between runs of one colour.
fn fingerprint_step(hash: i32, channel: i32) -> i32 {
    (hash << FINGERPRINT_SHIFT).wrapping_add(hash).wrapping_add(channel)
}

impl Bundle {
    pub fn new(members: &[usize], segments: &Segments, plain: bool, first_slot: usize) -> Self {
        let members_of = || members.iter().map(|&member| &segments.all[member]);
        // One blank more at the end brings every member to its last gap state.
        let positions = members_of().map(|segment| segment.cells.len()).max().unwrap_or(0) + 1;
        let states = members_of().map(|s| state_count(segments.runs(s))).max().unwrap_or(0);
        let spare = State { channel: Lanes([1; LANES]), ..State::default() };
        let mut bundle = Self {
            members: members.to_vec(),
            palettes: Vec::new(),
            channels: 1,
            slots: 0..0,
            states: vec![spare; states + 2 * FIRST_STATE],
            last_state: [FIRST_STATE; LANES],
            band: vec![Range { start: u16::MAX, end: 0 }; positions],
            area: 0,
            fingerprint: Lanes::default(),
        };
        for (lane, segment) in members_of().enumerate() {
            bundle.add_member(lane, segment, segments.runs(segment));
        }
        if !plain {
            bundle.channels = bundle.palettes.iter().map(Vec::len).max().unwrap_or(0);
        }
        bundle.slots = first_slot..first_slot + positions * bundle.channels;
        bundle.area = bundle.band.iter().map(ExactSizeIterator::len).sum();
        bundle
    }

    fn add_member(&mut self, lane: usize, segment: &Segment, runs: &[LooseRun]) {
        let mut palette = vec![BACKGROUND];
        let mut state = FIRST_STATE;
        let hash = &mut self.fingerprint.0[lane];
        for index in 0..=runs.len() {
            self.states[state].gap.0[lane] = -1;
            self.states[state].channel.0[lane] = 0;
            let Some(&LooseRun { run, .. }) = runs.get(index) else { break };
            if !palette.contains(&run.color) {
                palette.push(run.color);
            }
            let channel = palette.iter().position(|&color| color == run.color).unwrap_or(0) as i32;
            let touching = index == 0 || runs[index - 1].run.gap_before(run) == 0;
            self.states[state + 1].touching.0[lane] = -i32::from(touching);
            *hash = if touching { *hash } else { fingerprint_step(*hash, 0) };
            for cell in &mut self.states[state + 1..=state + run.length as usize] {
                cell.channel.0[lane] = channel;
                *hash = fingerprint_step(*hash, channel);
            }
            state += run.length as usize + 1;
        }
        self.last_state[lane] = state;
        self.palettes.push(palette);

        let first = segment.cells.start;
        let lowest = states_along(runs, move |run| run.latest - first);
        let highest = states_along(runs, move |run| run.earliest - first);
        for (band, (low, high)) in self.band.iter_mut().zip(lowest.zip(highest)) {
            *band = band.start.min(low as u16)..band.end.max(high as u16 + 1);
        }
    }

    pub fn bytes(&self) -> usize {
        let lists = LANES * (size_of::<usize>() + size_of::<Vec<u8>>() + 2 * self.channels.max(16));
        size_of::<Self>() + lists + size_of_val(&self.states[..]) + size_of_val(&self.band[..])
    }

    /// The slot and lane of `color` at `position`, as one index.
    pub fn place(&self, lane: usize, position: usize, color: u8) -> u32 {
        let channel = self.palettes[lane].iter().position(|&own| own == color).unwrap_or(0);
        let slot = self.slots.start + position * self.channels + channel.min(self.channels - 1);
        (slot * LANES + lane) as u32
    }
}

pub(super) fn state_count(runs: &[LooseRun]) -> usize {
    runs.iter().map(|run| run.length() + 1).sum::<usize>() + 1
}

/// The state after each cell, without end, when each run starts at `start`.
fn states_along(
    runs: &[LooseRun],
    start: impl Fn(&LooseRun) -> usize,
) -> impl Iterator<Item = usize> {
    let (mut runs, mut gap) = (runs, FIRST_STATE);
    (0..).map(move |position| {
        if let [run, rest @ ..] = runs
            && position == start(run) + run.length()
        {
            (runs, gap) = (rest, gap + run.length() + 1);
        }
        gap + runs.first().map_or(0, |run| (position + 1).saturating_sub(start(run)))
    })
}
