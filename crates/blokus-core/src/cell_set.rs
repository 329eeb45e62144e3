//! Sets of cells, as users see them.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign};
use std::ops::{Not, Sub, SubAssign};

use crate::bitboard::Bitboard;
use crate::{Cell, Symmetry, Variant};

/// A set of cells on the board of `V`. It has the operators `&`, `|`, `^`, `-` and `!`.
///
/// A cell that is off the board is in no set, so adding one changes nothing.
///
/// ```
/// use blokus_core::{Cell, Color, Duo, Position, Rules};
///
/// let mut position = Position::<Duo>::new(Rules::Standard);
/// position.play("P (5,5)".parse()?)?;
/// let corners = position.corners(Color::First);
/// assert_eq!((corners.len(), corners.iter().next()), (4, Some(Cell::new(4, 4))));
/// assert!((corners - position.board().empties()).is_empty());
/// assert_eq!(corners.row(4), 0b101000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
// Unlike a bare bitboard, the set never has a bit in the margins.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CellSet<V: Variant>(pub(crate) Bitboard<V>);

impl<V: Variant> CellSet<V> {
    /// The set with no cell.
    pub const EMPTY: Self = Self(Bitboard::EMPTY);

    /// The number of cells.
    #[inline]
    pub fn len(self) -> usize {
        self.0.len() as usize
    }

    /// Whether the set has no cell.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.0.contains(cell)
    }

    /// Adds `cell` to the set.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        *self |= Self(Bitboard::of_cells(&[cell]));
    }

    /// Takes `cell` out of the set.
    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        *self -= Self(Bitboard::of_cells(&[cell]));
    }

    /// The cells, row by row.
    #[inline]
    pub fn iter(self) -> Cells<V> {
        Cells { rest: self, word: 0 }
    }

    /// The cells of `row` (from 1) as bits, bit 0 being column 1. A row off the board has none.
    #[inline]
    pub fn row(self, row: usize) -> u32 {
        if (1..=V::SIZE).contains(&row) { self.0.row(row - 1) } else { 0 }
    }

    /// The set with every cell moved by `symmetry`.
    #[must_use]
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        let mut rows = std::array::from_fn(|row| self.row(row + 1));
        symmetry.apply_to_rows(&mut rows, V::SIZE);
        let mut words = V::NO_WORDS;
        for (row, &columns) in rows[..V::SIZE].iter().enumerate() {
            let (index, bits) = Bitboard::<V>::row_bits(row, columns);
            words.as_mut()[index] |= bits;
        }
        Self(Bitboard(words))
    }
}

macro_rules! set_operator {
    ($operator:ident::$method:ident, $assigning:ident::$assign:ident, $on_words:expr) => {
        impl<V: Variant> $operator for CellSet<V> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let (ours, theirs) = (self.0.words(), other.0.words());
                Self(Bitboard::from_fn(|index| $on_words(ours[index], theirs[index])))
            }
        }

        impl<V: Variant> $assigning for CellSet<V> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, u64::bitand);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, u64::bitor);
set_operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, u64::bitxor);
set_operator!(Sub::sub, SubAssign::sub_assign, |ours: u64, theirs: u64| ours & !theirs);

/// The other cells of the board.
impl<V: Variant> Not for CellSet<V> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(Bitboard::full()) - self
    }
}

impl<V: Variant> Default for CellSet<V> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<V: Variant> fmt::Debug for CellSet<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl<V: Variant> Extend<Cell> for CellSet<V> {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

impl<V: Variant> FromIterator<Cell> for CellSet<V> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(cells);
        set
    }
}

impl<V: Variant> IntoIterator for CellSet<V> {
    type Item = Cell;
    type IntoIter = Cells<V>;

    #[inline]
    fn into_iter(self) -> Cells<V> {
        self.iter()
    }
}

/// The cells of a [`CellSet`], row by row.
#[derive(Clone, Debug)]
pub struct Cells<V: Variant> {
    rest: CellSet<V>,
    /// The words of `rest` before this one are empty.
    word: usize,
}

impl<V: Variant> Iterator for Cells<V> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let CellSet(Bitboard(words)) = &mut self.rest;
        self.word += words.as_ref()[self.word..].iter().position(|&word| word != 0)?;
        let word = &mut words.as_mut()[self.word];
        let (row, column) = Bitboard::<V>::locate(self.word * 64 + word.trailing_zeros() as usize);
        *word &= *word - 1;
        Some(Cell::from_indexes(row, column))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.rest.len(), Some(self.rest.len()))
    }
}

impl<V: Variant> ExactSizeIterator for Cells<V> {}

impl<V: Variant> FusedIterator for Cells<V> {}
