//! The eight ways to turn or mirror a square.

use std::fmt;

use crate::{Cell, Move, Placement, Variant};

/// A way to turn or mirror the board. It displays as words that fit "the board, …".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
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

    /// The symmetry that undoes this one.
    #[inline]
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::Clockwise => Self::Anticlockwise,
            Self::Anticlockwise => Self::Clockwise,
            own_inverse => own_inverse,
        }
    }

    /// Moves every bit of a square of `size` rows, in which bit `n` of a row is its column `n`.
    #[inline]
    pub(crate) fn apply_to_rows(self, rows: &mut [u32; 32], size: usize) {
        use Symmetry::*;
        if matches!(self, Transpose | Clockwise | Anticlockwise | AntiTranspose) {
            transpose(rows);
        }
        if matches!(self, MirrorTopBottom | HalfTurn | Anticlockwise | AntiTranspose) {
            rows[..size].reverse();
        }
        if matches!(self, MirrorLeftRight | HalfTurn | Clockwise | AntiTranspose) {
            rows[..size].iter_mut().for_each(|row| *row = row.reverse_bits() >> (32 - size));
        }
    }

    /// Whether the symmetry keeps a piece's face up.
    pub(crate) const fn is_rotation(self) -> bool {
        matches!(self, Self::Identity | Self::HalfTurn | Self::Clockwise | Self::Anticlockwise)
    }

    /// Where `cell` goes on a board with `size` cells a side.
    #[inline]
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

/// Exchanges the off-diagonal quarters of the whole square, then of each quarter, and so on.
fn transpose(rows: &mut [u32; 32]) {
    let left_halves = [0x0000_ffff, 0x00ff_00ff, 0x0f0f_0f0f, 0x3333_3333, 0x5555_5555];
    for (half, left_half) in [16, 8, 4, 2, 1].into_iter().zip(left_halves) {
        for block in rows.chunks_exact_mut(2 * half) {
            let (upper_rows, lower_rows) = block.split_at_mut(half);
            for (upper, lower) in upper_rows.iter_mut().zip(lower_rows) {
                let differing = (*upper >> half ^ *lower) & left_half;
                *upper ^= differing << half;
                *lower ^= differing;
            }
        }
    }
}

impl Cell {
    /// Where `symmetry` takes this cell on the board of `V`. A cell off the board stays off it.
    #[inline]
    #[must_use]
    pub fn transformed<V: Variant>(self, symmetry: Symmetry) -> Self {
        symmetry.apply(self, V::SIZE)
    }
}

impl Placement {
    /// Where `symmetry` takes this placement, or `None` if it is not on the board of `V`.
    ///
    /// ```
    /// use blokus_core::{Duo, Placement, Symmetry};
    ///
    /// let domino: Placement = "(1,1) (1,2)".parse()?;
    /// let turned = domino.transformed::<Duo>(Symmetry::Clockwise).unwrap();
    /// assert_eq!(turned.to_string(), "(1,14) (2,14)");
    /// # Ok::<(), blokus_core::ParseError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn transformed<V: Variant>(self, symmetry: Symmetry) -> Option<Self> {
        let mut image = [Cell::default(); 5];
        for (moved, cell) in image.iter_mut().zip(self.cells()) {
            *moved = cell.transformed::<V>(symmetry);
        }
        Self::from_cells(&image[..self.cells().len()]).filter(|_| self.is_within(V::SIZE))
    }
}

impl Move {
    /// The same colour's move with its placement [transformed](Placement::transformed).
    #[inline]
    #[must_use]
    pub fn transformed<V: Variant>(self, symmetry: Symmetry) -> Option<Self> {
        Some(Self::new(self.color(), self.placement().transformed::<V>(symmetry)?))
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
