//! The search makes its random choices with a hash, so that every run makes the same ones.

/// Mixes two words. The high bits are the best mixed.
#[inline(always)]
pub fn mix(a: u64, b: u64) -> u64 {
    let first = a.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let second = (first ^ first >> 32 ^ b).wrapping_mul(0xd6e8_feb8_6659_fd93);
    (second ^ second >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
}
