//! The table of stamps. A stamp is a shape drawn as a bitboard.
//!
//! The table is one tall strip with a bitboard's height of blank rows around each shape. Reading one
//! bitboard from `n` rows before a shape therefore gives that shape moved down by `n` rows.

use crate::shape::{SHAPE_COUNT, SHAPES};

/// The row of the table in which a shape begins, for bitboards that are `height` rows high.
#[inline(always)]
pub(crate) const fn stamp_row(shape: usize, height: usize) -> usize {
    shape * (height + 5) + height
}

/// The size of the table for bitboards of `height` rows, each of `row_bytes` bytes.
pub(crate) const fn stamp_bytes(height: usize, row_bytes: usize) -> usize {
    stamp_row(SHAPE_COUNT, height) * row_bytes
}

/// The table for such bitboards.
pub(crate) const fn stamps<const BYTES: usize>(height: usize, row_bytes: usize) -> [u8; BYTES] {
    let mut table = [0; BYTES];
    let mut index = 0;
    while index < SHAPE_COUNT * 5 {
        let (row, column) = SHAPES[index / 5].cells[index % 5];
        table[(stamp_row(index / 5, height) + row as usize) * row_bytes] |= 1 << column;
        index += 1;
    }
    table
}
