//! When two positions are the same, exactly or up to a symmetry.

use super::Position;
use crate::Symmetry;
use crate::key::extend_key;

impl Position {
    /// A hash that is the same on every machine and in every release, so it may be stored.
    ///
    /// It covers the board and the side to move, but not the rules. Two different positions share a
    /// key only by chance, about once in 2^64 pairs.
    #[inline]
    pub const fn key(&self) -> u64 {
        extend_key(self.board().key(), self.to_move as u64)
    }

    /// The position with every disc moved by `symmetry`. Its legal moves move in the same way.
    #[inline]
    #[must_use]
    pub const fn transformed(&self, symmetry: Symmetry) -> Position {
        Position::new(self.board().transformed(symmetry), self.to_move, self.rules)
    }

    /// The one position that stands for all eight images of this one, and the first symmetry that
    /// gives it. The choice is the same in every release.
    ///
    /// The rules are the same under all eight, but only the four [`symmetries`](Self::symmetries)
    /// of the start keep the centre as it begins, so no game from there need reach the image.
    ///
    /// ```
    /// use reversi_core::{Position, Rules};
    ///
    /// let [mut f5, mut c4] = [Position::start(Rules::Standard); 2];
    /// f5.play("f5".parse()?)?;
    /// c4.play("c4".parse()?)?;
    /// assert_ne!(f5.key(), c4.key());
    ///
    /// let (canonical, symmetry) = c4.canonical();
    /// assert_eq!(canonical.key(), f5.canonical().0.key());
    /// assert_eq!(canonical.transformed(symmetry.inverse()), c4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn canonical(&self) -> (Position, Symmetry) {
        let (board, symmetry) = self.board().canonical();
        (Position::new(board, self.to_move, self.rules), symmetry)
    }

    /// The symmetries that leave this position as it is, the identity first. Those of a start take
    /// every legal game to another.
    ///
    /// ```
    /// use reversi_core::Symmetry::{AntiTranspose, Identity, Rotate180, Transpose};
    /// use reversi_core::{Position, Rules};
    ///
    /// let start = Position::start(Rules::Standard);
    /// assert!(start.symmetries().eq([Identity, Rotate180, Transpose, AntiTranspose]));
    /// ```
    #[inline]
    pub fn symmetries(&self) -> impl Iterator<Item = Symmetry> + Clone + use<> {
        let board = self.board();
        Symmetry::ALL.into_iter().filter(move |&symmetry| board.transformed(symmetry) == board)
    }
}
