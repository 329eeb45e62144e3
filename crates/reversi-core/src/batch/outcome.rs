//! The verdict on a legal game.

use crate::{Move, Position, Turn};

/// How a legal game stands after its last entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(super) position: Position,
    pub(super) move_count: u32,
    pub(super) flips: u32,
}

impl Outcome {
    /// Replays one game by itself.
    pub(super) fn of(start: &Position, turns: &[Turn]) -> Option<Outcome> {
        let unplayed = Outcome { position: *start, move_count: 0, flips: 0 };
        turns.iter().try_fold(unplayed, |mut outcome, &turn| {
            outcome.flips += outcome.position.follow(turn).ok()?.flipped().len() as u32;
            outcome.move_count += u32::from(turn.action() != Move::Pass);
            Some(outcome)
        })
    }

    /// The position after the last entry, as [`Position::follow`] leaves it.
    #[inline]
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The number of discs placed. Passes are not counted.
    #[inline]
    pub const fn move_count(&self) -> u32 {
        self.move_count
    }

    /// The number of discs flipped, summed over all moves.
    #[inline]
    pub const fn flips(&self) -> u32 {
        self.flips
    }

    /// Whether the game is over.
    #[inline]
    pub fn is_finished(&self) -> bool {
        self.position.is_finished()
    }
}
