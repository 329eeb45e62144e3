//! The moves that a colour has.

use super::Position;
use crate::kernel::LegalMoves;
use crate::{Color, Placement, Variant};

/// These four ask where a colour's pieces fit. They ignore whose turn it is, and surrenders.
impl<V: Variant> Position<V> {
    /// Whether `color` can lay any piece.
    #[inline]
    pub fn has_move(&self, color: Color) -> bool {
        (V::kernel().any)(self, color)
    }

    /// The number of [`legal_moves`](Self::legal_moves), found without listing them.
    #[inline]
    pub fn count_moves(&self, color: Color) -> u32 {
        (V::kernel().count)(self, color)
    }

    /// The one of [`legal_moves`](Self::legal_moves) with index `n`, found without listing them.
    ///
    /// ```
    /// use blokus_core::{Color, Duo, Position, Rules};
    ///
    /// let position = Position::<Duo>::new(Rules::Standard);
    /// assert_eq!(position.count_moves(Color::First), 414);
    /// assert_eq!(position.nth_move(Color::First, 413), position.legal_moves(Color::First).last());
    /// assert_eq!(position.nth_move(Color::First, 414), None);
    /// ```
    #[inline]
    pub fn nth_move(&self, color: Color, n: u32) -> Option<Placement> {
        (V::kernel().choose)(self, color, &mut |_| n)
    }

    /// Every placement open to `color`, each once: by piece, smallest first, then by orientation,
    /// then row by row.
    ///
    /// The iterator does not borrow the position, and allocates nothing.
    #[inline]
    pub fn legal_moves(&self, color: Color) -> impl Iterator<Item = Placement> + Clone + use<V> {
        LegalMoves::new(self, color)
    }
}
