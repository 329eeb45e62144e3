//! The verdict on a legal game.

use crate::{Move, Position, Turn};

/// How a legal game stands after its last entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(super) position: Position,
    pub(super) move_count: u32,
    pub(super) flips: u32,
    pub(super) moves_after_pass: u64,
}

impl Outcome {
    /// Replays one game by itself.
    pub(super) fn of(start: &Position, turns: &[Turn]) -> Option<Outcome> {
        let unplayed = Outcome { position: *start, move_count: 0, flips: 0, moves_after_pass: 0 };
        let mut next_in_turn = start.to_move();
        turns.iter().try_fold(unplayed, |mut outcome, &turn| {
            let played = outcome.position.follow(turn).ok()?;
            if turn.action() != Move::Pass {
                let is_after_pass = played.color() != next_in_turn;
                outcome.moves_after_pass |= u64::from(is_after_pass) << outcome.move_count;
                outcome.flips += played.flipped().len() as u32;
                outcome.move_count += 1;
                next_in_turn = played.color().opponent();
            }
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

    /// A bit for each disc that was placed straight after a pass, written or implied, with the first
    /// disc in the lowest bit. That tells who made every move without another replay.
    ///
    /// ```
    /// use reversi_core::{Batch, Position, Rules, Transcript};
    ///
    /// // Black has no move after c1, so White plays e3 as well.
    /// let mut batch = Batch::new();
    /// batch.push(&Position::start(Rules::Standard), "d3c3b3b2f5a3a1c1e3".parse::<Transcript>()?.turns());
    /// assert_eq!(batch.replay()[0].map(|end| end.moves_after_pass()), Some(1 << 8));
    /// # Ok::<(), reversi_core::ParseError>(())
    /// ```
    #[inline]
    pub const fn moves_after_pass(&self) -> u64 {
        self.moves_after_pass
    }

    /// Whether the game is over.
    #[inline]
    pub fn is_finished(&self) -> bool {
        self.position.is_finished()
    }
}
