//! A game that waits in a batch to be replayed.

use super::outcome::Outcome;
use crate::{Color, Position, Rules, Turn};

/// The longest record that is replayed in a lane. A legal record is longer only if it has dozens of
/// written passes.
pub(super) const MAX_TURNS: usize = 96;

/// A game whose entries lie in the list of words that a whole batch shares.
#[derive(Clone, Copy, Debug)]
pub(super) struct PendingGame {
    /// The start is kept in its parts, because copying a position that has just been made would
    /// make the processor wait for it.
    pub(super) sides: (u64, u64),
    pub(super) to_move: Color,
    pub(super) rules: Rules,
    /// The index of the game in `Batch::outcomes`.
    pub(super) number: usize,
    pub(super) first_word: usize,
    pub(super) turn_count: usize,
}

impl PendingGame {
    #[inline(always)]
    pub(super) fn words<'a>(&self, all: &'a [u64]) -> &'a [u64] {
        &all[self.first_word..][..self.turn_count.div_ceil(8)]
    }

    pub(super) fn replay_alone(&self, words: &[u64]) -> Option<Outcome> {
        let mut turns = [[Turn::from_byte(Turn::NONE); 8]; MAX_TURNS / 8];
        for (eight, word) in turns.iter_mut().zip(self.words(words)) {
            *eight = word.to_le_bytes().map(Turn::from_byte);
        }
        let start = Position::from_sides(self.sides.0, self.sides.1, self.to_move, self.rules);
        Outcome::of(&start, &turns.as_flattened()[..self.turn_count])
    }
}
