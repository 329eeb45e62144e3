//! What a search can conclude.

use super::reason::Reason;
use crate::{Square, Symmetry};

/// The result of [`Solver::solve`](super::Solver::solve).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// This game reaches the target.
    Found(Game),
    /// No game reaches the target, and that has been proved.
    Unreachable(Reason),
    /// The caller stopped the search first.
    Undecided,
}

/// The result of [`Solver::attempt`](super::Solver::attempt).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// The attempt found a game or a proof. The answer is never [`Answer::Undecided`].
    Settled(Answer),
    /// The attempt ran to its end and found neither. Another may.
    Inconclusive,
    /// The caller stopped the attempt.
    Interrupted,
}

/// A legal game from the standard start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    squares: Vec<Square>,
    symmetry: Symmetry,
}

impl Game {
    /// The game that plays `indexes`, each transformed by `symmetry`.
    pub(super) fn new(indexes: Vec<u8>, symmetry: Symmetry) -> Game {
        let square = |index| Square::from_low_bits(index).transformed(symmetry);
        Game { squares: indexes.into_iter().map(square).collect(), symmetry }
    }

    /// The squares played, in order. Passes are implied, as [`Position::follow`] allows.
    ///
    /// [`Position::follow`]: crate::Position::follow
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The game ends in the target's board transformed by this, which is the identity unless the
    /// target allows [any orientation](super::Target::any_orientation).
    pub fn symmetry(&self) -> Symmetry {
        self.symmetry
    }
}
