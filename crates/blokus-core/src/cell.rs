//! Coordinates.

use std::fmt;

/// The number of rows, and of columns, of the larger of the two boards.
pub(crate) const LARGEST_BOARD: usize = 20;

/// A cell named by row and column, both counted from 1, with row 1 on top.
///
/// Any pair of numbers is a `Cell`, so that a move off the board can be named in an error. Cells
/// sort row by row.
///
/// ```
/// use blokus_core::Cell;
///
/// assert!(Cell::new(1, 14) < Cell::new(2, 1));
/// assert_eq!(Cell::new(5, 7).to_string(), "(5,7)");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Cell {
    row: i32,
    column: i32,
}

impl Cell {
    /// The cell in `row` and `column`.
    #[inline]
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    /// The row, from 1 at the top.
    #[inline]
    pub const fn row(self) -> i32 {
        self.row
    }

    /// The column, from 1 at the left.
    #[inline]
    pub const fn column(self) -> i32 {
        self.column
    }

    /// The cell at a row and column counted from 0.
    #[inline]
    pub(crate) const fn from_indexes(row: usize, column: usize) -> Self {
        Self::new(row as i32 + 1, column as i32 + 1)
    }

    /// The row and column counted from 0, if the cell is on a board with `size` cells a side.
    #[inline]
    pub(crate) const fn indexes(self, size: usize) -> Option<(usize, usize)> {
        let row = self.row.wrapping_sub(1) as u32 as usize;
        let column = self.column.wrapping_sub(1) as u32 as usize;
        if row < size && column < size { Some((row, column)) } else { None }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.column)
    }
}
