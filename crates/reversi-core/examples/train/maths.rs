//! Exponentials and logarithms from basic arithmetic alone. The standard ones differ between
//! platforms in their last bits, which would be enough to train a different model.

use std::f32::consts::{LN_2, LOG2_E};

use rand::Rng;

/// e to the power `x`, for `x` up to 0, to about four digits.
#[inline(always)]
fn exp(x: f32) -> f32 {
    let biased = (x * LOG2_E).max(-100.0) + 127.0;
    let whole = biased as u32;
    let rest = (biased - whole as f32) * LN_2;
    let series =
        [5.0, 4.0, 3.0, 2.0, 1.0].iter().fold(1.0, |tail, n| 1.0 + tail * rest * (1.0 / n));
    f32::from_bits(whole << 23) * series
}

/// The natural logarithm of a positive `x`, to about four digits.
#[inline(always)]
fn ln(x: f32) -> f32 {
    let exponent = (x.to_bits() >> 23) as f32 - 127.0;
    let mantissa = f32::from_bits(x.to_bits() & 0x007f_ffff | 1f32.to_bits());
    let ratio = (mantissa - 1.0) / (mantissa + 1.0);
    let square = ratio * ratio;
    exponent * LN_2 + 2.0 * ratio * (1.0 + square * (1.0 / 3.0 + square / 5.0))
}

/// The logarithm of the sum of the exponentials of `values`, which must not be empty.
#[inline(always)]
pub fn log_sum_exp(values: impl Iterator<Item = f32> + Clone) -> f32 {
    let highest = values.clone().fold(f32::MIN, f32::max);
    highest + ln(values.map(|value| exp(value - highest)).sum())
}

/// The index of one of `values`, with odds in proportion to their exponentials.
#[inline(always)]
pub fn draw(values: impl Iterator<Item = f32> + Clone, rng: &mut impl Rng) -> usize {
    let highest = values.clone().fold(f32::MIN, f32::max);
    let mut weights = values.map(|value| exp(value - highest));
    let mut left = rng.random::<f32>() * weights.clone().sum::<f32>();
    let chosen = weights.position(|weight| {
        left -= weight;
        left < 0.0
    });
    chosen.unwrap_or(0)
}
