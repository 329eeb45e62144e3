//! Sets of cells, one bit each.

use std::ops::{BitAnd, BitOr, Sub};

use crate::stamps::stamp_row;
use crate::{Cell, Placement, Variant};

/// A set of cells: bit `row * V::STRIDE + column`, both from 0.
///
/// The bits past the end of each row, and past the last row, are the margins. A shift can leave
/// bits there, so intersect its result with real cells before counting or listing it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Bitboard<V: Variant>(pub(crate) V::Words);

/// A bitboard's bytes followed by zeros, so that it can be read from any row on.
pub(crate) type Padded = [u8; 128];

impl<V: Variant> Bitboard<V> {
    pub(crate) const EMPTY: Self = Self(V::NO_WORDS);
    pub(crate) const WORDS: usize = size_of::<V::Words>() / 8;
    pub(crate) const ROW_BYTES: usize = V::STRIDE / 8;
    const ROWS: usize = Self::WORDS * 64 / V::STRIDE;
    const ROW_MASK: u64 = (1 << V::SIZE) - 1;

    #[inline(always)]
    pub(crate) fn from_fn(mut word_at: impl FnMut(usize) -> u64) -> Self {
        let mut words = V::NO_WORDS;
        for (index, word) in words.as_mut().iter_mut().enumerate() {
            *word = word_at(index);
        }
        Self(words)
    }

    #[inline(always)]
    pub(crate) fn words(&self) -> &[u64] {
        self.0.as_ref()
    }

    /// Every cell of the board.
    #[inline(always)]
    pub(crate) fn full() -> Self {
        let words = const {
            let mut words = [0; size_of::<Padded>() / 8];
            let mut row = 0;
            while row < V::SIZE {
                words[row * V::STRIDE / 64] |= Self::ROW_MASK << (row * V::STRIDE % 64);
                row += 1;
            }
            words
        };
        Self::from_fn(|index| words[index])
    }

    /// Those of `cells` that are on the board.
    #[inline]
    pub(crate) fn of_cells(cells: &[Cell]) -> Self {
        let mut set = Self::EMPTY;
        for (row, column) in cells.iter().filter_map(|cell| cell.indexes(V::SIZE)) {
            let (index, bit) = Self::row_bits(row, 1 << column);
            set.0.as_mut()[index] |= bit;
        }
        set
    }

    /// The cells of `placement`, which must be on the board.
    #[inline(always)]
    pub(crate) fn of(placement: Placement) -> Self {
        Self::stamp(placement, 0)
    }

    /// The cells of `placement` moved down by -1, 0 or 1 rows.
    #[inline(always)]
    pub(crate) fn stamp(placement: Placement, down: isize) -> Self {
        let (row, column) = placement.origin();
        let shape_row = stamp_row(placement.shape_index(), Self::ROWS);
        let first_row = (shape_row - row).wrapping_add_signed(-down);
        let bytes = &V::stamps()[first_row * Self::ROW_BYTES..][..Self::WORDS * 8];
        Self::from_fn(|index| read_word(bytes, index * 8) << column)
    }

    /// The index of the word that holds `row` (from 0), and the bits of that word that stand for
    /// `columns`.
    #[inline]
    pub(crate) fn row_bits(row: usize, columns: u32) -> (usize, u64) {
        let first = row * V::STRIDE;
        (first / 64, (u64::from(columns) & Self::ROW_MASK) << (first % 64))
    }

    /// The cells of `row` (from 0), as a bit for each column.
    #[inline]
    pub(crate) fn row(&self, row: usize) -> u32 {
        let first = row * V::STRIDE;
        (self.words()[first / 64] >> (first % 64) & Self::ROW_MASK) as u32
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.indexes(V::SIZE).is_some_and(|(row, column)| {
            let bit = row * V::STRIDE + column;
            self.words()[bit / 64] >> (bit % 64) & 1 != 0
        })
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.words().iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub(crate) fn len(self) -> u32 {
        self.words().iter().map(|word| word.count_ones()).sum()
    }

    /// The row and column, from 0, of a bit.
    #[inline(always)]
    pub(crate) fn locate(bit: usize) -> (usize, usize) {
        (bit / V::STRIDE, bit % V::STRIDE)
    }

    /// The row and column of each cell, from 0, in reading order.
    #[inline(always)]
    pub(crate) fn indexes(mut self) -> impl Iterator<Item = (usize, usize)> {
        // `words_left` has a bit for each word that still holds a cell, so the loop moves to the
        // next word without a branch.
        let in_use = |set: u32, word: &u64| set << 1 | u32::from(*word != 0);
        let mut words_left = self.words().iter().rev().fold(0, in_use);
        std::iter::from_fn(move || {
            let index = words_left.trailing_zeros() as usize;
            let word = self.0.as_mut().get_mut(index)?;
            let bit = index * 64 + (*word | 1 << 63).trailing_zeros() as usize;
            *word &= word.wrapping_sub(1);
            words_left ^= u32::from(*word == 0) << index;
            Some(Self::locate(bit))
        })
    }

    /// The cells, row by row.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        self.indexes().map(|(row, column)| Cell::from_indexes(row, column))
    }

    #[inline(always)]
    pub(crate) fn left(self, columns: usize) -> Self {
        Self::from_fn(|index| self.words()[index] >> columns)
    }

    #[inline(always)]
    pub(crate) fn right(self, columns: usize) -> Self {
        Self::from_fn(|index| self.words()[index] << columns)
    }

    #[inline(always)]
    pub(crate) fn up(self) -> Self {
        let word = |index| self.words().get(index).copied().unwrap_or(0);
        Self::from_fn(|index| word(index) >> V::STRIDE | word(index + 1) << (64 - V::STRIDE))
    }

    #[inline(always)]
    pub(crate) fn down(self) -> Self {
        let word = |index| self.words().get(index).copied().unwrap_or(0);
        Self::from_fn(|index| {
            word(index) << V::STRIDE | word(index.wrapping_sub(1)) >> (64 - V::STRIDE)
        })
    }

    /// The cells to the left or right of one in the set.
    #[inline(always)]
    pub(crate) fn beside(self) -> Self {
        self.left(1) | self.right(1)
    }

    /// The cells that share an edge with one in the set.
    #[inline(always)]
    pub(crate) fn edge_neighbors(self) -> Self {
        self.beside() | self.up() | self.down()
    }

    #[inline(always)]
    pub(crate) fn padded(self) -> Padded {
        let mut bytes = [0; size_of::<Padded>()];
        for (index, word) in self.words().iter().enumerate() {
            bytes[index * 8..][..8].copy_from_slice(&word.to_le_bytes());
        }
        bytes
    }
}

/// The 64 bits that begin `offset` bytes in.
#[inline(always)]
pub(crate) fn read_word(bytes: &[u8], offset: usize) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(&bytes[offset..offset + 8]);
    u64::from_le_bytes(word)
}

impl<V: Variant> BitAnd for Bitboard<V> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|index| self.words()[index] & other.words()[index])
    }
}

impl<V: Variant> BitOr for Bitboard<V> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self::from_fn(|index| self.words()[index] | other.words()[index])
    }
}

impl<V: Variant> Sub for Bitboard<V> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::from_fn(|index| self.words()[index] & !other.words()[index])
    }
}
