//! The numbered sequence of attempts.

use super::hash::mix;
use super::plain::UNIT;

/// The widest that any layer of any beam gets.
pub const MAX_WIDTH: usize = 1 << 16;

/// The settings of one beam search.
pub struct Plan {
    /// The width of the layers with many discs.
    width: usize,
    pub seed: u64,
    /// The most that chance adds to a score.
    pub noise: i32,
    /// What a node loses each time the number of better nodes on the same squares doubles.
    pub crowding: i32,
}

impl Plan {
    pub fn for_attempt(index: u32) -> Self {
        Self {
            width: 8 << index.min(12),
            seed: mix(index.into(), 1),
            noise: 2 * UNIT,
            crowding: UNIT,
        }
    }

    /// How many nodes with this many discs are kept. Few discs mean few un-moves, so width is
    /// cheap there.
    pub fn width(&self, discs: usize) -> usize {
        (self.width * (64 - discs.clamp(16, 54)) / 16).min(MAX_WIDTH)
    }

    /// The most un-moves that are tried for one disc.
    pub fn unmove_limit(&self) -> u32 {
        32 * self.width as u32
    }

    /// The size of the table that spots repeated nodes.
    pub fn seen_slots(&self) -> usize {
        (32 * self.width).next_power_of_two()
    }
}
