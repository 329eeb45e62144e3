//! The eight ways to turn or mirror a square.

use std::fmt;

use crate::Cell;

/// A way to turn or mirror the board. It displays as words that fit "the board, …".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// No change.
    Identity,
    /// The rows in reverse order.
    MirrorTopBottom,
    /// The columns in reverse order.
    MirrorLeftRight,
    /// Rows and columns exchanged.
    Transpose,
    /// A half turn.
    HalfTurn,
    /// A quarter turn clockwise.
    Clockwise,
    /// A quarter turn anticlockwise.
    Anticlockwise,
    /// Mirrored in the diagonal from the top right to the bottom left.
    AntiTranspose,
}

impl Symmetry {
    /// All eight, simplest first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::MirrorTopBottom,
        Self::MirrorLeftRight,
        Self::Transpose,
        Self::HalfTurn,
        Self::Clockwise,
        Self::Anticlockwise,
        Self::AntiTranspose,
    ];

    /// Whether it keeps a piece's face up.
    pub(crate) const fn is_rotation(self) -> bool {
        matches!(self, Self::Identity | Self::HalfTurn | Self::Clockwise | Self::Anticlockwise)
    }

    /// Where `cell` goes on a board with `size` cells a side.
    pub(crate) fn apply(self, cell: Cell, size: usize) -> Cell {
        let reversed = |line: i32| (size as i32 + 1).saturating_sub(line);
        let (row, column) = (cell.row(), cell.column());
        match self {
            Self::Identity => cell,
            Self::MirrorTopBottom => Cell::new(reversed(row), column),
            Self::MirrorLeftRight => Cell::new(row, reversed(column)),
            Self::Transpose => Cell::new(column, row),
            Self::HalfTurn => Cell::new(reversed(row), reversed(column)),
            Self::Clockwise => Cell::new(column, reversed(row)),
            Self::Anticlockwise => Cell::new(reversed(column), row),
            Self::AntiTranspose => Cell::new(reversed(column), reversed(row)),
        }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Identity => "as it is",
            Self::MirrorTopBottom => "mirrored top to bottom",
            Self::MirrorLeftRight => "mirrored left to right",
            Self::Transpose => "with rows and columns exchanged",
            Self::HalfTurn => "rotated a half turn",
            Self::Clockwise => "rotated a quarter turn clockwise",
            Self::Anticlockwise => "rotated a quarter turn anticlockwise",
            Self::AntiTranspose => "mirrored in its rising diagonal",
        })
    }
}
