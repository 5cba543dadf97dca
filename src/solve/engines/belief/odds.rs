//! What happens at each cell of a bundle, before and after its lattice. All in log2 odds.

use fearless_simd::prelude::*;

use super::cooling::Weather;
use super::lanes::Floats;

/// Keeps weights clear of subnormal numbers. WebAssembly rounds a weight's product with the
/// lattice's floor before it adds, so there that product must be clear of them too.
const POWER_LIMIT: f32 = if cfg!(target_family = "wasm") { 66.0 } else { 100.0 };
/// The strongest message: short of certainty, so that a wrong line can still be outvoted.
const MESSAGE_LIMIT: f32 = 64.0;

/// From what the cells are told to the weights that the lattice takes.
#[inline(always)]
pub(super) fn weigh<S: Simd, F: Floats<S>, const PLAIN: bool>(
    simd: S,
    fields: &[F],
    channels: usize,
    weights: &mut [F],
    trust: f32,
) {
    if PLAIN {
        let one = F::splat(simd, 1.0);
        for (field, weights) in fields.iter().zip(weights.as_chunks_mut().0) {
            let strength: F = field.abs().bits().min(POWER_LIMIT.to_bits() as i32).bitcast();
            let (lesser, blank) = ((strength * -trust).exp2(), field.negatives());
            *weights = [lesser.replace(blank, one), one.replace(blank, lesser)];
        }
    } else {
        for (fields, weights) in
            fields.chunks_exact(channels).zip(weights.chunks_exact_mut(channels))
        {
            relative_weights(fields, weights, trust);
        }
    }
}

/// From what the lattice likes to messages.
#[inline(always)]
pub(super) fn tell<S: Simd, F: Floats<S>, const PLAIN: bool>(
    likes: &[F],
    channels: usize,
    told: &mut [f32],
) {
    if PLAIN {
        for (told, [blank, filled]) in told.chunks_exact_mut(F::LEN).zip(likes.as_chunks().0) {
            filled.log2_over(*blank).within(MESSAGE_LIMIT).store_slice(told);
        }
    } else {
        for (told, likes) in
            told.chunks_exact_mut(channels * F::LEN).zip(likes.chunks_exact(channels))
        {
            let highest = highest(likes);
            for (told, like) in told.chunks_exact_mut(F::LEN).zip(likes) {
                like.log2_over(highest).max(-MESSAGE_LIMIT).store_slice(told);
            }
        }
    }
}

/// Completes the `beliefs` of a bundle of rows, and says how far each leans to its colour.
#[inline(always)]
pub(super) fn believe<S: Simd, F: Floats<S>, const PLAIN: bool>(
    told: &[f32],
    channels: usize,
    beliefs: &mut [F],
    leanings: &mut [F],
    sureness: f32,
) {
    for (belief, told) in beliefs.iter_mut().zip(told.chunks_exact(F::LEN)) {
        *belief += F::from_slice(belief.token(), told);
    }
    for (beliefs, leanings) in
        beliefs.chunks_exact(channels).zip(leanings.chunks_exact_mut(channels))
    {
        if PLAIN {
            // Near enough the difference between its two chances.
            leanings[0] = (beliefs[0] * (sureness * 0.3)).within(1.0);
        } else {
            relative_weights(beliefs, leanings, sureness);
            let mut total = leanings[0];
            for &leaning in &leanings[1..] {
                total += leaning;
            }
            for leaning in leanings {
                *leaning /= total;
            }
        }
    }
}

/// Pulls each cell of the lanes that are `rows` the way that it leans, and lets it drift.
#[inline(always)]
pub(super) fn reinforce<S: Simd, F: Floats<S>, const PLAIN: bool>(
    rows: F::Integers,
    leanings: &[F],
    weather: &Weather,
    random: &mut F::Integers,
    [bias, drift]: [&mut [F]; 2],
    told: &mut [f32],
) {
    // In colour, odds are the difference of two channels, each with noise of its own.
    let spread = if PLAIN { weather.noise } else { weather.noise * 0.5f32.sqrt() };
    let mut state = *random;
    let outputs = bias.iter_mut().zip(told.chunks_exact_mut(F::LEN));
    for ((bias, told), (leaning, drift)) in outputs.zip(leanings.iter().zip(drift)) {
        let fresh = leaning.mul_add(-weather.fatigue, F::noise(&mut state) * spread);
        *drift = drift.mul_add(weather.memory, fresh);
        *bias = leaning.mul_add(weather.pull, *drift).keep(rows);
        (*bias + F::from_slice(rows.token(), told)).store_slice(told);
    }
    *random = state;
}

/// From one cell's logarithms to weights, the greatest of them 1.
#[inline(always)]
fn relative_weights<S: Simd, F: Floats<S>>(logs: &[F], weights: &mut [F], power: f32) {
    let highest = highest(logs);
    for (weight, &log) in weights.iter_mut().zip(logs) {
        *weight = ((log - highest) * power).max(-POWER_LIMIT).exp2();
    }
}

#[inline(always)]
fn highest<S: Simd, F: Floats<S>>(values: &[F]) -> F {
    let mut highest = values[0];
    for &value in &values[1..] {
        highest = highest.max(value);
    }
    highest
}
