//! Cutting one colour's cells into pieces.
//!
//! Each step is done for all groups before the next step begins. The steps for one group depend on
//! each other, so finishing one group at a time would leave the processor waiting for results.

use crate::bitboard::{Bitboard, Padded, read_word};
use crate::kernel::Lanes;
use crate::shape::{FOOT_BIT, KEY_STRIDE, shape_with_key};
use crate::{Piece, Placement, Variant};

/// The most groups that can all be different pieces, rounded up to whole sets of lanes.
const SLOTS: usize = Piece::ALL.len().next_multiple_of(4);

/// Gives `visit` each group of `own` as a placement. `None` if there are too many, or one is not a
/// piece; what was visited then means nothing.
#[inline(always)]
pub(super) fn for_each_piece<V: Variant, L: Lanes>(
    lanes: L,
    own: Bitboard<V>,
    mut visit: impl FnMut(Placement),
) -> Option<()> {
    if outgrows_upright_i5(own) {
        return None;
    }
    let rows = own.padded();
    let (mut firsts, mut count) = ([(0, 0); SLOTS], 0);
    let (mut windows, mut lower_windows) = ([0; SLOTS], [0; SLOTS]);
    for (row, column) in first_cells(own).indexes() {
        *firsts.get_mut(count)? = (row as u8, column as u8);
        windows[count] = window::<V>(&rows, row, column);
        lower_windows[count] = window::<V>(&rows, row + 1, column);
        count += 1;
    }
    let mut keys = [0; SLOTS];
    for at in (0..SLOTS).step_by(L::WORDS) {
        group_keys(lanes.load(&windows[at..]), lanes.load(&lower_windows[at..]))
            .store(&mut keys[at..]);
    }
    for (&key, &(row, column)) in keys.iter().zip(&firsts[..count]) {
        visit(Placement::with_first_cell(shape_with_key(key)?, row.into(), column.into()));
    }
    Some(())
}

/// The first cell in reading order of every group, and no other cell of a group that is a piece.
#[inline(always)]
fn first_cells<V: Variant>(own: Bitboard<V>) -> Bitboard<V> {
    let has_above = own & own.down();
    let has_below = own & own.up();
    // A cell is not the first of its piece if it is joined to an earlier one. Within five cells,
    // the path to an earlier cell goes left, or right and then up, or round the bottom of a U.
    let mut leads_up = has_above;
    for _ in 0..3 {
        leads_up = has_above | own & leads_up.left(1);
    }
    let closes_u = has_below & has_below.right(2) & own.up().right(1);
    own - (own.right(1) | leads_up | closes_u)
}

/// Whether five cells in a column have a sixth cell joined to the lowest. The windows are too short
/// to see that cell, so the case needs its own check.
#[inline(always)]
fn outgrows_upright_i5<V: Variant>(own: Bitboard<V>) -> bool {
    let mut feet = own;
    for _ in 1..5 {
        feet = own & feet.down();
    }
    feet.meets(own.beside() | own.up())
}

/// The window at a cell: four rows of the board, shifted so that the cell is bit 0, and laid out
/// like a shape's key.
#[inline(always)]
fn window<V: Variant>(rows: &Padded, row: usize, column: usize) -> u64 {
    let from = |row: usize| read_word(rows, row * Bitboard::<V>::ROW_BYTES);
    if V::STRIDE == KEY_STRIDE {
        return from(row) >> column;
    }
    // Wider rows are cut down to the five columns either side, which is as far as a fill goes.
    let near = |down: usize| (from(row + down) << 5 >> column & 0x7ff) << (down * KEY_STRIDE);
    (near(0) | near(1) | near(2) | near(3)) >> 5
}

/// The key of the group that begins each window, given also the windows one row lower. A group
/// that is too large gets a key that no shape has.
#[inline(always)]
fn group_keys<L: Lanes>(windows: L, lower_windows: L) -> L {
    const ROW: u32 = KEY_STRIDE as u32;
    // The group grows from its first cell by one step at a time. Four steps reach every cell of a
    // piece, and a fifth step finds any sixth cell. The first step can only go right or down.
    let mut groups = windows.and(windows.repeat(0b11 | 1 << ROW));
    for _ in 1..5 {
        let beside = groups.shift_left(1).or(groups.shift_right(1));
        let above_or_below = groups.shift_left(ROW).or(groups.shift_right(ROW));
        groups = windows.and(groups.or(beside).or(above_or_below));
    }
    // Cells that go on into a fifth row set spare bits, which only the upright I5's key has.
    let fourth_row = windows.repeat(0b1_1111 << (3 * ROW - 2));
    groups.or(groups.and(lower_windows).and(fourth_row).shift_left(FOOT_BIT as u32 - 3 * ROW))
}
