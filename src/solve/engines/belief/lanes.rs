//! Eight numbers side by side, one for each of eight segments, and fast arithmetic on them.

use fearless_simd::{f32x4, f32x8, i32x8, prelude::*};

pub(super) const LANES: usize = 8;

/// One value a lane, in memory.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Lanes<T>(pub [T; LANES]);

impl Lanes<f32> {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> f32x8<S> {
        f32x8::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, values: f32x8<S>) {
        values.store_array(&mut self.0);
    }
}

impl Lanes<i32> {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> i32x8<S> {
        i32x8::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, values: i32x8<S>) {
        values.store_array(&mut self.0);
    }
}

impl Lanes<u32> {
    /// Takes these as indexes into the numbers of `table`, counted lane by lane.
    #[inline(always)]
    pub fn gather<S: Simd>(&self, simd: S, table: &[Lanes<f32>]) -> f32x8<S> {
        // Spelled out, since a build for size unrolls no loop.
        let [a, b, c, d, e, f, g, h] = self.0;
        let low = [number(table, a), number(table, b), number(table, c), number(table, d)];
        let high = [number(table, e), number(table, f), number(table, g), number(table, h)];
        f32x4::load_array(simd, low).combine(f32x4::load_array(simd, high))
    }
}

#[inline(always)]
fn number(table: &[Lanes<f32>], index: u32) -> f32 {
    table[index as usize / LANES].0[index as usize % LANES]
}

const MANTISSA: f32 = (1 << 23) as f32;
const ONE: i32 = 127 << 23;

/// Holds `value` between `-limit` and `limit`. Integers do it, since WebAssembly's `min` and `max`
/// of floats are slow.
#[inline(always)]
pub(super) fn within<S: Simd>(value: f32x8<S>, limit: f32) -> f32x8<S> {
    let below: i32x8<S> = value.bitcast::<i32x8<S>>().min(limit.to_bits() as i32);
    below.cast_unsigned().min((-limit).to_bits()).bitcast()
}

/// Within 0.4%, for powers from -126 to 126.
#[inline(always)]
pub(super) fn exp2<S: Simd>(power: f32x8<S>) -> f32x8<S> {
    let fraction = power - power.floor();
    let bent = (fraction * fraction - fraction).mul_add(0.34, power);
    // From 512 on, a float's mantissa is its excess in fixed point, with nine whole bits.
    ((bent + (512.0 + 127.0)).bitcast::<i32x8<S>>() << 9).bitcast()
}

/// Within 0.01. The logarithm of 0 is -127.
#[inline(always)]
pub(super) fn log2<S: Simd>(value: f32x8<S>) -> f32x8<S> {
    let bits: i32x8<S> = value.bitcast();
    let mantissa: f32x8<S> = ((bits & ((1 << 23) - 1)) | ONE).bitcast();
    let bend = (mantissa - 1.0) * (mantissa - 2.0);
    bend.mul_add(-0.346, (bits - ONE).to_float::<f32x8<S>>() * MANTISSA.recip())
}

/// Steps `state`, and returns noise of mean 0 and variance 1.
#[inline(always)]
pub(super) fn noise<S: Simd>(state: &mut i32x8<S>) -> f32x8<S> {
    let mut bits = state.cast_unsigned();
    bits ^= bits << 13;
    bits ^= bits >> 17;
    bits ^= bits << 5;
    *state = bits.cast_signed();
    // Uniform is enough: the caller sums many.
    state.to_float::<f32x8<S>>() * (3f32.sqrt() / (1u32 << 31) as f32)
}
