//! One sweep: every column, then every row, tells its cells what it believes. All in log2 odds.

use fearless_simd::{Level, dispatch, prelude::*};

use super::bundle::{Bundle, FINGERPRINT_SHIFT};
use super::cooling::Weather;
use super::lanes::{Floats, Integers, LANES, Lanes, exp2, log2, noise, within};
use super::lattice::Lattice;
use super::layout::{ALWAYS, Layout, NEVER, Side};
use crate::puzzle::Picture;
use crate::solve::{Budget, Random, Stop};

/// Far beyond any message, so that a decided cell never wavers.
const CERTAIN: f32 = 1000.0;
/// Keeps weights clear of subnormal numbers.
const POWER_LIMIT: f32 = 100.0;
/// The strongest message: short of certainty, so that a wrong line can still be outvoted.
const MESSAGE_LIMIT: f32 = 44.0;

/// The messages, by slot. A cell's own numbers are kept on the side of the rows.
pub(super) struct Messages {
    level: Level,
    lattice: Lattice,
    from_columns: Vec<Lanes<f32>>,
    /// The row's message plus the bias.
    to_columns: Vec<Lanes<f32>>,
    bias: Vec<Lanes<f32>>,
    noise: Vec<Lanes<f32>>,
    beliefs: Vec<Lanes<f32>>,
    random: Lanes<i32>,
}

impl Messages {
    pub fn new(
        layout: &Layout,
        level: Level,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Self, Stop> {
        let bundles = layout.rows.bundles.iter().chain(&layout.columns.bundles);
        let lattice = Lattice::new(bundles, budget)?;
        let mut table = |side: &Side| {
            let mut table = budget.filled(Lanes::default(), side.partners.len())?;
            table[0].0[NEVER as usize] = -CERTAIN;
            table[0].0[ALWAYS as usize] = if layout.plain { CERTAIN } else { 0.0 };
            Ok(table)
        };
        Ok(Self {
            level,
            lattice,
            from_columns: table(&layout.columns)?,
            to_columns: table(&layout.rows)?,
            bias: table(&layout.rows)?,
            noise: table(&layout.rows)?,
            beliefs: table(&layout.rows)?,
            random: Lanes(std::array::from_fn(|_| random.next() as i32 | 1)),
        })
    }

    pub fn forget(&mut self) {
        for table in [&mut self.to_columns, &mut self.bias] {
            table[1..].fill(Lanes::default());
        }
    }

    /// Returns how many row segments the rounded beliefs get wrong.
    pub fn sweep(
        &mut self,
        layout: &Layout,
        weather: &Weather,
        budget: &mut Budget,
    ) -> Result<usize, Stop> {
        dispatch!(self.level, simd => if layout.plain {
            self.sweep_with::<_, true>(simd, layout, weather, budget)
        } else {
            self.sweep_with::<_, false>(simd, layout, weather, budget)
        })
    }

    /// How many column segments the rounded beliefs get wrong.
    pub fn wrong_columns(&mut self, layout: &Layout) -> usize {
        dispatch!(self.level, simd => {
            let mut wrong = 0;
            for bundle in &layout.columns.bundles {
                let beliefs = &mut self.lattice.weights[..bundle.slots.len()];
                for (belief, partner) in beliefs.iter_mut().zip(&layout.columns.partners[bundle.slots.clone()]) {
                    belief.store(partner.gather(simd, &self.beliefs));
                }
                wrong += misfits(simd, bundle, bundle.channels, beliefs);
            }
            wrong
        })
    }

    /// Rounds the beliefs of the open cells into `picture`.
    pub fn round_into(&self, layout: &Layout, picture: &mut Picture) {
        for bundle in &layout.rows.bundles {
            let beliefs = &self.beliefs[bundle.slots.clone()];
            for (lane, (&member, palette)) in
                bundle.members.iter().zip(&bundle.palettes).enumerate()
            {
                let segment = &layout.segments.all[member];
                for (column, cell) in
                    segment.cells.clone().zip(beliefs.chunks_exact(bundle.channels))
                {
                    let channel = match cell {
                        [odds] => usize::from(odds.0[lane] > 0.0),
                        _ => (0..palette.len()).fold(0, |best, channel| {
                            if cell[channel].0[lane] > cell[best].0[lane] { channel } else { best }
                        }),
                    };
                    picture[(segment.line, column)] = palette[channel];
                }
            }
        }
    }

    #[inline(always)]
    fn sweep_with<S: Simd, const PLAIN: bool>(
        &mut self,
        simd: S,
        layout: &Layout,
        weather: &Weather,
        budget: &mut Budget,
    ) -> Result<usize, Stop> {
        let mut wrong = 0;
        for (side, is_row) in [(&layout.columns, false), (&layout.rows, true)] {
            for bundle in &side.bundles {
                let slots = bundle.slots.clone();
                let partners = &side.partners[slots.clone()];
                let fields = if is_row {
                    let fields = &mut self.beliefs[slots.clone()];
                    for ((field, partner), bias) in
                        fields.iter_mut().zip(partners).zip(&self.bias[slots.clone()])
                    {
                        field.store(partner.gather(simd, &self.from_columns) + bias.load(simd));
                    }
                    fields
                } else {
                    let fields = &mut self.lattice.fields[..slots.len()];
                    for (field, partner) in fields.iter_mut().zip(partners) {
                        field.store(partner.gather(simd, &self.to_columns));
                    }
                    fields
                };
                weigh::<S, PLAIN>(
                    simd,
                    fields,
                    bundle.channels,
                    &mut self.lattice.weights,
                    weather.trust,
                );
                match bundle.channels {
                    _ if PLAIN => self.lattice.pass::<S, 2>(simd, bundle),
                    ..=3 => self.lattice.pass::<S, 3>(simd, bundle),
                    4..=5 => self.lattice.pass::<S, 5>(simd, bundle),
                    _ => self.lattice.pass::<S, 64>(simd, bundle),
                }
                let messages = if is_row { &mut self.to_columns } else { &mut self.from_columns };
                tell::<S, PLAIN>(
                    simd,
                    &self.lattice.weights,
                    bundle.channels,
                    &mut messages[slots.clone()],
                );
                if is_row {
                    self.reinforce::<S, PLAIN>(simd, bundle, weather);
                    let channels = if PLAIN { 1 } else { bundle.channels };
                    wrong += misfits(simd, bundle, channels, &self.beliefs[slots.clone()]);
                }
                let work_of_eight = bundle.area * (bundle.channels + 1) / 9 + 2 * slots.len();
                budget.spend(work_of_eight * LANES / 8)?;
            }
        }
        Ok(wrong)
    }

    /// Completes the beliefs of a bundle of rows, and pulls each cell toward its own.
    #[inline(always)]
    fn reinforce<S: Simd, const PLAIN: bool>(
        &mut self,
        simd: S,
        bundle: &Bundle,
        weather: &Weather,
    ) {
        let (slots, channels) = (bundle.slots.clone(), if PLAIN { 1 } else { bundle.channels });
        let beliefs = &mut self.beliefs[slots.clone()];
        let messages = &mut self.to_columns[slots.clone()];
        let leanings = &mut self.lattice.weights[..slots.len()];
        for (belief, message) in beliefs.iter_mut().zip(messages.iter()) {
            belief.store(belief.load(simd) + message.load(simd));
        }
        for (beliefs, leanings) in
            beliefs.chunks_exact(channels).zip(leanings.chunks_exact_mut(channels))
        {
            if PLAIN {
                let odds = exp2(within(beliefs[0].load(simd), 30.0));
                leanings[0].store((odds - 1.0) / (odds + 1.0));
            } else {
                relative_weights(simd, beliefs, leanings, 1.0);
                let mut total = Floats::splat(simd, 0.0);
                for leaning in leanings.iter() {
                    total += leaning.load(simd);
                }
                for leaning in leanings {
                    leaning.store(leaning.load(simd) / total);
                }
            }
        }
        // In colour, odds are the difference of two channels, each with noise of its own.
        let spread = if PLAIN { weather.noise } else { weather.noise * 0.5f32.sqrt() };
        let mut random = self.random.load(simd);
        let outputs = self.bias[slots.clone()].iter_mut().zip(messages);
        let inputs = leanings.iter().zip(&mut self.noise[slots]);
        for ((bias, message), (leaning, drift)) in outputs.zip(inputs) {
            let drifted =
                drift.load(simd).mul_add(weather.noise_memory, noise(&mut random) * spread);
            let biased = leaning.load(simd).mul_add(weather.pull, drifted);
            drift.store(drifted);
            bias.store(biased);
            message.store(biased + message.load(simd));
        }
        self.random.store(random);
    }
}

#[inline(always)]
fn highest<S: Simd>(simd: S, values: &[Lanes<f32>]) -> Floats<S> {
    let mut highest = values[0].load(simd);
    for value in &values[1..] {
        highest = highest.max(value.load(simd));
    }
    highest
}

/// From one cell's logarithms to weights, the greatest of them 1.
#[inline(always)]
fn relative_weights<S: Simd>(simd: S, logs: &[Lanes<f32>], weights: &mut [Lanes<f32>], trust: f32) {
    let highest = highest(simd, logs);
    for (weight, log) in weights.iter_mut().zip(logs) {
        weight.store(exp2(((log.load(simd) - highest) * trust).max(-POWER_LIMIT)));
    }
}

#[inline(always)]
fn weigh<S: Simd, const PLAIN: bool>(
    simd: S,
    fields: &[Lanes<f32>],
    channels: usize,
    weights: &mut [Lanes<f32>],
    trust: f32,
) {
    if PLAIN {
        let one = Floats::splat(simd, 1.0);
        for (field, weights) in fields.iter().zip(weights.chunks_exact_mut(2)) {
            let odds = field.load(simd) * trust;
            let (lesser, filled) = (exp2(within(-odds.abs(), POWER_LIMIT)), odds.simd_gt(0.0));
            weights[0].store(filled.select(lesser, one));
            weights[1].store(filled.select(one, lesser));
        }
    } else {
        for (fields, weights) in
            fields.chunks_exact(channels).zip(weights.chunks_exact_mut(channels))
        {
            relative_weights(simd, fields, weights, trust);
        }
    }
}

/// From what the lattice likes to messages.
#[inline(always)]
fn tell<S: Simd, const PLAIN: bool>(
    simd: S,
    likes: &[Lanes<f32>],
    channels: usize,
    messages: &mut [Lanes<f32>],
) {
    if PLAIN {
        for (message, likes) in messages.iter_mut().zip(likes.chunks_exact(2)) {
            let odds = log2(likes[1].load(simd)) - log2(likes[0].load(simd));
            message.store(within(odds, MESSAGE_LIMIT));
        }
    } else {
        for (messages, likes) in
            messages.chunks_exact_mut(channels).zip(likes.chunks_exact(channels))
        {
            let highest = log2(highest(simd, likes));
            for (message, like) in messages.iter_mut().zip(likes) {
                message.store((log2(like.load(simd)) - highest).max(-MESSAGE_LIMIT));
            }
        }
    }
}

/// How many members the rounded `beliefs` get wrong, judged by their fingerprints.
#[inline(always)]
fn misfits<S: Simd>(simd: S, bundle: &Bundle, channels: usize, beliefs: &[Lanes<f32>]) -> usize {
    let zero = Integers::splat(simd, 0);
    let (mut hash, mut previous, mut last_ink) = (zero, zero, zero);
    for cell in beliefs.chunks_exact(channels) {
        let mut channel = zero;
        if let [odds] = cell {
            channel -= odds.load(simd).simd_gt(0.0).to_vector();
        } else {
            let mut best = cell[0].load(simd);
            for (index, belief) in cell.iter().enumerate().skip(1) {
                channel = belief
                    .load(simd)
                    .simd_gt(best)
                    .select(Integers::splat(simd, index as i32), channel);
                best = best.max(belief.load(simd));
            }
        }
        let blank = channel.simd_eq(0);
        let parted = previous.simd_eq(0) & channel.simd_eq(last_ink);
        let base = parted.select((hash << FINGERPRINT_SHIFT) + hash, hash);
        hash = blank.select(hash, (base << FINGERPRINT_SHIFT) + base + channel);
        (previous, last_ink) = (channel, blank.select(last_ink, channel));
    }
    LANES - hash.simd_eq(bundle.fingerprint.load(simd)).to_bitmask().count_ones() as usize
}
