//! Sets of squares.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign};
use std::ops::{Not, Sub, SubAssign};

use crate::{Square, Symmetry, bitboard};

/// A set of squares, held as a bitboard: bit `n` stands for the square with index `n`. It has the
/// operators `&`, `|`, `^`, `-` and `!`.
///
/// ```
/// use reversi_core::{Position, Rules};
///
/// let moves = Position::start(Rules::Standard).legal_moves();
/// let names: Vec<String> = moves.into_iter().map(|square| square.to_string()).collect();
/// assert_eq!(names, ["d3", "c4", "f5", "e6"]);
///
/// let empties = Position::start(Rules::Standard).board().empties();
/// assert_eq!(((empties - moves).len(), (moves | !empties).len()), (56, 8));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(u64);

impl SquareSet {
    /// The set with no square.
    pub const EMPTY: SquareSet = SquareSet(0);

    /// The set with these bits.
    #[inline]
    pub const fn from_bits(bits: u64) -> SquareSet {
        SquareSet(bits)
    }

    /// The set as a bitboard.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The number of squares.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no square.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `square` is in the set.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// Adds `square` to the set.
    #[inline]
    pub const fn insert(&mut self, square: Square) {
        self.0 |= square.bit();
    }

    /// Takes `square` out of the set.
    #[inline]
    pub const fn remove(&mut self, square: Square) {
        self.0 &= !square.bit();
    }

    /// The squares, from a1 to h8.
    #[inline]
    pub const fn iter(self) -> Squares {
        Squares(self)
    }

    /// The set with every square moved by `symmetry`.
    #[inline]
    #[must_use]
    pub const fn transformed(self, symmetry: Symmetry) -> SquareSet {
        SquareSet(symmetry.apply(self.0))
    }
}

macro_rules! set_operator {
    ($operator:ident::$method:ident, $assigning:ident::$assign:ident, $on_bits:expr) => {
        impl $operator for SquareSet {
            type Output = SquareSet;

            #[inline]
            fn $method(self, other: SquareSet) -> SquareSet {
                SquareSet($on_bits(self.0, other.0))
            }
        }

        impl $assigning for SquareSet {
            #[inline]
            fn $assign(&mut self, other: SquareSet) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, u64::bitand);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, u64::bitor);
set_operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, u64::bitxor);
set_operator!(Sub::sub, SubAssign::sub_assign, |ours: u64, theirs: u64| ours & !theirs);

/// The other squares of the board.
impl Not for SquareSet {
    type Output = SquareSet;

    #[inline]
    fn not(self) -> SquareSet {
        SquareSet(!self.0)
    }
}

impl Extend<Square> for SquareSet {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        *self |= SquareSet::from_iter(squares);
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> SquareSet {
        SquareSet(squares.into_iter().fold(0, |bits, square| bits | square.bit()))
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

/// The squares of a [`SquareSet`], from a1 to h8.
#[derive(Clone, Debug)]
pub struct Squares(SquareSet);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let bits = self.0.bits();
        if bits == 0 {
            return None;
        }
        self.0 = SquareSet(bits & (bits - 1));
        Some(Square::from_low_bits(bits.trailing_zeros() as u8))
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Square> {
        let bit = bitboard::nth_bit(self.0.bits(), n);
        let later = bit.map_or(0, |bit| !1 << bit);
        self.0 = SquareSet(self.0.bits() & later);
        bit.map(Square::from_low_bits)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for Squares {
    #[inline]
    fn next_back(&mut self) -> Option<Square> {
        let last = Square::from_low_bits(self.0.bits().checked_ilog2()? as u8);
        self.0.remove(last);
        Some(last)
    }
}

impl ExactSizeIterator for Squares {}

impl FusedIterator for Squares {}
