//! Replaying many games at once.

use crate::{Move, Position, Turn};

/// Games to be checked together.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    outcomes: Vec<Option<Outcome>>,
}

/// How a legal game stands after its last entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    position: Position,
    move_count: u32,
    flips: u32,
}

impl Outcome {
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

impl Batch {
    /// An empty batch.
    pub fn new() -> Batch {
        Batch::default()
    }

    /// Removes every game, and keeps the memory for the next ones.
    pub fn clear(&mut self) {
        self.outcomes.clear();
    }

    /// The number of games.
    pub fn len(&self) -> usize {
        self.outcomes.len()
    }

    /// Whether there is no game.
    pub fn is_empty(&self) -> bool {
        self.outcomes.is_empty()
    }

    /// Adds a game.
    pub fn push(&mut self, start: &Position, turns: &[Turn]) {
        let unplayed = Outcome { position: *start, move_count: 0, flips: 0 };
        self.outcomes.push(turns.iter().try_fold(unplayed, |mut outcome, &turn| {
            outcome.flips += outcome.position.follow(turn).ok()?.flipped().len() as u32;
            outcome.move_count += u32::from(turn.action() != Move::Pass);
            Some(outcome)
        }));
    }

    /// The outcome of each game in the order pushed: `None` where [`Position::follow`] would fail.
    pub fn replay(&mut self) -> &[Option<Outcome>] {
        &self.outcomes
    }
}
