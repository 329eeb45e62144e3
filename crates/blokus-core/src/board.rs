//! A grid of coloured cells.

use std::fmt;

use crate::bitboard::Bitboard;
use crate::variant::has_color;
use crate::{Cell, Color, Symmetry, Variant};

/// A grid of coloured cells, which no game need be able to produce.
///
/// [`solve`](Self::solve) checks it. It parses from and displays as rows of `.` and the colours'
/// [symbols](Variant::symbol).
///
/// ```
/// use blokus_core::{Board, Cell, Color, Duo};
///
/// let mut board = Board::<Duo>::empty();
/// board.set(Cell::new(1, 2), Some(Color::Second));
/// assert!(board.to_string().starts_with(".O............\n"));
/// assert_eq!(board.to_string().parse(), Ok(board));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board<V: Variant> {
    /// Each colour's cells. No two overlap.
    layers: [Bitboard<V>; 4],
}

impl<V: Variant> Board<V> {
    /// The board with nothing on it.
    #[inline]
    pub const fn empty() -> Self {
        Self { layers: [Bitboard::EMPTY; 4] }
    }

    /// The colour on `cell`; `None` if it is empty or off the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Color> {
        V::COLORS.iter().copied().find(|color| self.layers[color.index()].contains(cell))
    }

    /// Colours or clears `cell`. A cell or a colour that the variant lacks changes nothing.
    #[inline]
    pub fn set(&mut self, cell: Cell, color: Option<Color>) {
        let Some((row, column)) = cell.indexes(V::SIZE) else { return };
        match color {
            Some(color) => self.set_row(row + 1, color, 1 << column),
            None => self.clear_in_row(row, 1 << column),
        }
    }

    /// Gives `color` the cells of `row` (from 1) whose bits are set in `mask`, bit 0 being column 1.
    ///
    /// Other cells keep their colour. Rows, columns and colours that the variant lacks are ignored.
    #[inline]
    pub fn set_row(&mut self, row: usize, color: Color, mask: u32) {
        if (1..=V::SIZE).contains(&row) && has_color::<V>(color) {
            self.clear_in_row(row - 1, mask);
            self.layers[color.index()].add_to_row(row - 1, mask);
        }
    }

    /// The board turned or mirrored.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut image = Self::empty();
        for &color in V::COLORS {
            for cell in self.layer(color).cells() {
                image.set(symmetry.apply(cell, V::SIZE), Some(color));
            }
        }
        image
    }

    /// The board with the first two colours exchanged.
    pub(crate) fn with_colors_swapped(mut self) -> Self {
        self.layers.swap(0, 1);
        self
    }

    #[inline]
    fn clear_in_row(&mut self, row: usize, mask: u32) {
        for layer in &mut self.layers[..V::COLORS.len()] {
            layer.remove_from_row(row, mask);
        }
    }

    #[inline(always)]
    pub(crate) fn layer(&self, color: Color) -> Bitboard<V> {
        self.layers[color.index()]
    }

    #[inline(always)]
    pub(crate) fn layer_mut(&mut self, color: Color) -> &mut Bitboard<V> {
        &mut self.layers[color.index()]
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> Bitboard<V> {
        let mut all = self.layers[0];
        for &layer in &self.layers[1..V::COLORS.len()] {
            all |= layer;
        }
        all
    }
}

impl<V: Variant> Default for Board<V> {
    fn default() -> Self {
        Self::empty()
    }
}

impl<V: Variant> fmt::Debug for Board<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
