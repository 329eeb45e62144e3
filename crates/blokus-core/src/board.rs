//! A grid of coloured cells.

use std::fmt;

use crate::bitboard::Bitboard;
use crate::key::extend_key;
use crate::variant::has_color;
use crate::{Cell, CellSet, Color, Symmetry, Variant};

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
    layers: V::Layers,
}

impl<V: Variant> Board<V> {
    /// The board with nothing on it.
    #[inline]
    pub const fn empty() -> Self {
        Self { layers: V::NO_LAYERS }
    }

    /// The colour on `cell`; `None` if it is empty or off the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Color> {
        V::COLORS.iter().copied().find(|&color| self.layer(color).contains(cell))
    }

    /// The cells that `color` covers. A colour that the variant lacks has none.
    #[inline]
    pub fn cells(&self, color: Color) -> CellSet<V> {
        if has_color::<V>(color) { CellSet(self.layer(color)) } else { CellSet::EMPTY }
    }

    /// The cells that any colour covers.
    #[inline]
    pub fn occupied(&self) -> CellSet<V> {
        CellSet(self.covered())
    }

    /// The cells that no colour covers.
    #[inline]
    pub fn empties(&self) -> CellSet<V> {
        !self.occupied()
    }

    /// Colours or clears `cell`. A cell or a colour that the variant lacks changes nothing.
    #[inline]
    pub fn set(&mut self, cell: Cell, color: Option<Color>) {
        let Some((row, column)) = cell.indexes(V::SIZE) else { return };
        self.paint(row, 1 << column, color);
    }

    /// Gives `color` the cells of `row` (from 1) whose bits are set in `mask`, bit 0 being column 1.
    ///
    /// Other cells keep their colour. Rows, columns and colours that the variant lacks are ignored.
    #[inline]
    pub fn set_row(&mut self, row: usize, color: Color, mask: u32) {
        if (1..=V::SIZE).contains(&row) {
            self.paint(row - 1, mask, Some(color));
        }
    }

    /// The board turned or mirrored.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut image = Self::empty();
        for &color in V::COLORS {
            image.set_layer(color, self.cells(color).transformed(symmetry).0);
        }
        image
    }

    /// The one board that stands for all eight images of this one, and the first symmetry that
    /// gives it. The choice is the same in every release.
    ///
    /// A board knows no rules, so the image may have moved off the starting cells.
    /// [`Position::canonical`](crate::Position::canonical) keeps them.
    #[must_use]
    pub fn canonical(&self) -> (Self, Symmetry) {
        self.least_image(Symmetry::ALL.into_iter())
    }

    /// A hash of the board that is the same on every machine and in every release.
    pub fn key(&self) -> u64 {
        self.words().fold(0, extend_key)
    }

    /// The board that sorts first among this one and its images under `symmetries`.
    pub(crate) fn least_image(
        &self,
        symmetries: impl Iterator<Item = Symmetry>,
    ) -> (Self, Symmetry) {
        let mut least = (self.clone(), Symmetry::Identity);
        for symmetry in symmetries.filter(|&symmetry| symmetry != Symmetry::Identity) {
            let image = self.transformed(symmetry);
            if image.words().lt(least.0.words()) {
                least = (image, symmetry);
            }
        }
        least
    }

    /// The words of every layer. Keys and canonical forms depend on these, so a change to the
    /// layout in memory must leave this sequence as it is.
    fn words(&self) -> impl Iterator<Item = u64> {
        self.layers.as_ref().iter().flat_map(|layer| layer.as_ref()).copied()
    }

    /// The board with the first two colours exchanged.
    #[must_use]
    pub fn with_colors_swapped(mut self) -> Self {
        self.layers.as_mut().swap(0, 1);
        self
    }

    #[inline]
    fn paint(&mut self, row: usize, columns: u32, color: Option<Color>) {
        if color.is_some_and(|color| !has_color::<V>(color)) {
            return;
        }
        let (index, bits) = Bitboard::<V>::row_bits(row, columns);
        for (layer, &owner) in self.layers.as_mut().iter_mut().zip(V::COLORS) {
            let word = &mut layer.as_mut()[index];
            *word = if color == Some(owner) { *word | bits } else { *word & !bits };
        }
    }

    /// The cells of `color`. For a colour that the variant lacks, this gives another colour's
    /// cells, which avoids a branch. No check of a move is misled, because such a colour has no
    /// piece to lay.
    #[inline(always)]
    pub(crate) fn layer(&self, color: Color) -> Bitboard<V> {
        Bitboard(self.layers.as_ref()[color.index() % V::COLORS.len()])
    }

    #[inline(always)]
    pub(crate) fn set_layer(&mut self, color: Color, cells: Bitboard<V>) {
        self.layers.as_mut()[color.index() % V::COLORS.len()] = cells.0;
    }

    #[inline(always)]
    pub(crate) fn covered(&self) -> Bitboard<V> {
        self.layers.as_ref().iter().fold(Bitboard::EMPTY, |all, &layer| all | Bitboard(layer))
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
