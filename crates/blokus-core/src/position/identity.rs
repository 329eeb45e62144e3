//! When two positions are the same, exactly or up to a symmetry.

use std::hash::{Hash, Hasher};

use super::Position;
use crate::key::extend_key;
use crate::{Cell, Color, Symmetry, Variant};

impl<V: Variant> Position<V> {
    /// A hash that is the same on every machine and in every release, so it may be stored.
    ///
    /// It covers all that `==` compares, except the [`Rules`](crate::Rules) and whether the corners
    /// are fixed. It knows the pieces in hand only from the board, so it cannot tell pieces that were
    /// [set up](Self::set_up_piece) touching from others that cover the same cells. Otherwise two
    /// different positions share a key only by chance, about once in 2^64 pairs.
    pub fn key(&self) -> u64 {
        extend_key(self.board.key(), self.state_of_play())
    }

    /// The position turned or mirrored, or `None` if `symmetry` would move a colour's starting
    /// cells, since the image would then belong to a game with other rules.
    ///
    /// Duo allows [`Symmetry::Identity`] and [`Symmetry::Transpose`]. The large board allows all
    /// eight, but only the identity when its corners are fixed.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        self.keeps_starts(symmetry)
            .then(|| Self { board: self.board.transformed(symmetry), ..self.clone() })
    }

    /// The one position that stands for all of this one's [images](Self::transformed), and the
    /// first symmetry that gives it. The choice is the same in every release.
    ///
    /// ```
    /// use blokus_core::{Duo, Position, Rules};
    ///
    /// let mut across = Position::<Duo>::new(Rules::Standard);
    /// let mut down = across.clone();
    /// across.play("P (5,5) (5,6)".parse()?)?;
    /// down.play("P (5,5) (6,5)".parse()?)?;
    /// assert_ne!(across, down);
    ///
    /// let (canonical, symmetry) = down.canonical();
    /// assert_eq!(canonical.key(), across.canonical().0.key());
    /// assert_eq!(canonical.transformed(symmetry.inverse()), Some(down));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn canonical(&self) -> (Self, Symmetry) {
        let allowed = Symmetry::ALL.into_iter().filter(|&symmetry| self.keeps_starts(symmetry));
        let (board, symmetry) = self.board.least_image(allowed);
        (Self { board, ..self.clone() }, symmetry)
    }

    /// The symmetries that leave this position as it is, the identity first. Those of a start take
    /// every legal game to another.
    ///
    /// ```
    /// use blokus_core::{Duo, Position, Rules, Symmetry};
    ///
    /// let start = Position::<Duo>::new(Rules::Standard);
    /// assert!(start.symmetries().eq([Symmetry::Identity, Symmetry::Transpose]));
    /// ```
    pub fn symmetries(&self) -> impl Iterator<Item = Symmetry> + Clone + use<V> {
        let is_kept = |s| self.keeps_starts(s) && self.board.transformed(s) == self.board;
        Symmetry::ALL.map(|symmetry| is_kept(symmetry).then_some(symmetry)).into_iter().flatten()
    }

    fn keeps_starts(&self, symmetry: Symmetry) -> bool {
        let keeps = |starts: &[Cell]| {
            starts.iter().all(|start| starts.contains(&start.transformed::<V>(symmetry)))
        };
        V::COLORS.iter().all(|&color| keeps(self.starts(color)))
    }

    /// What the board does not show, as one word: the turn, the colours that a surrender keeps from
    /// moving, and the monomino bonuses.
    fn state_of_play(&self) -> u64 {
        let flags = |&color: &Color| {
            let gave_up_a_move = self.has_surrendered(color) && self.has_move(color);
            let flags =
                u64::from(gave_up_a_move) << 4 | u64::from(self.has_monomino_bonus(color)) << 8;
            flags << color.index()
        };
        self.turn.index() as u64 | V::COLORS.iter().map(flags).sum::<u64>()
    }
}

/// Positions are equal when they have the same rules, board, pieces in hand,
/// [`turn`](Position::turn) and scores, and the same colours can still move. The order of the moves
/// that led there does not matter, nor whether a blocked colour has already passed or surrendered.
impl<V: Variant> PartialEq for Position<V> {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board
            && self.hands == other.hands
            && (self.rules, self.fixed_corners) == (other.rules, other.fixed_corners)
            && self.state_of_play() == other.state_of_play()
    }
}

impl<V: Variant> Eq for Position<V> {}

impl<V: Variant> Hash for Position<V> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.key());
    }
}
