//! The hash behind the keys of boards and positions. Users store keys, so it must never change.

/// Folds one more word into `key`, with one step of the SplitMix64 generator.
#[inline]
pub(crate) const fn extend_key(key: u64, word: u64) -> u64 {
    let mixed = (key ^ word).wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
