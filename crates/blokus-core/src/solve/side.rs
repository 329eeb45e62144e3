//! One colour's pieces on a board, and which touch which.
//!
//! Pieces of a colour never share an edge, so they are simply its connected groups. Any order that
//! starts on a starting cell and always adds a piece touching an earlier one is legal, whatever the
//! other colours do. Sets of pieces are bit masks indexed as [`Piece::ALL`] is.

use crate::bitboard::{Bitboard, Padded, read_word};
use crate::piece::members;
use crate::shape::{KEY_ORIGIN, KEY_WIDTH, SHAPE_COUNT, SHAPES, shape_with_key};
use crate::{Cell, Piece, Placement, Variant};

pub(super) const PIECES: usize = Piece::ALL.len();

/// A sequence of one colour's pieces, by index.
#[derive(Clone, Copy, Debug)]
pub(super) struct Order {
    pieces: [u8; PIECES],
    len: usize,
}

impl Order {
    pub(super) const EMPTY: Self = Self { pieces: [0; PIECES], len: 0 };

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> Option<usize> {
        (index < self.len).then(|| usize::from(self.pieces[index]))
    }

    #[inline]
    pub(super) fn push(&mut self, piece: usize) {
        self.pieces[self.len] = piece as u8;
        self.len += 1;
    }

    pub(super) fn pop(&mut self) {
        self.len -= 1;
    }

    /// The set of the first `count` pieces.
    pub(super) fn first(&self, count: usize) -> u32 {
        self.pieces[..count].iter().fold(0, |set, piece| set | 1 << piece)
    }
}

/// One colour's pieces as a graph.
#[derive(Clone)]
pub(super) struct Side {
    pub(super) laid: u32,
    /// The pieces that cover a starting cell.
    pub(super) openers: u32,
    /// Where each laid piece is.
    pub(super) placements: [Placement; PIECES],
    /// The pieces that each touches at a corner.
    pub(super) neighbors: [u32; PIECES],
}

impl Side {
    pub(super) const EMPTY: Self = Self {
        laid: 0,
        openers: 0,
        placements: [Placement::new(0, 0, 0); PIECES],
        neighbors: [0; PIECES],
    };

    /// Fills an empty side from a colour's cells. `None` if a group is not a piece or repeats one.
    #[inline]
    pub(super) fn read<V: Variant>(&mut self, own: Bitboard<V>, starts: &[Cell]) -> Option<()> {
        let rows = own.padded();
        let mut owners = Owners::new();
        let mut heads = first_cells(own);
        while let Some((row, column)) = heads.pop() {
            let shape = shape_with_key(group_key::<V>(&rows, row, column))?;
            let placement = Placement::with_first_cell(shape, row, column);
            let piece = placement.piece();
            if self.laid & piece.bit() != 0 {
                return None;
            }
            self.laid |= piece.bit();
            self.placements[piece as usize] = placement;
            owners.mark(placement);
        }
        for piece in members(self.laid) {
            self.neighbors[piece] = owners.at_corners(self.placements[piece]) & self.laid;
        }
        self.openers = starts.iter().fold(0, |set, &start| set | owners.at(start)) & self.laid;
        Some(())
    }

    pub(super) fn len(&self) -> usize {
        self.laid.count_ones() as usize
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = Placement> {
        members(self.laid).map(|piece| self.placements[piece])
    }

    /// The pieces that can follow the set `down`, whose pieces touch `touched`.
    #[inline]
    pub(super) fn choices(&self, down: u32, touched: u32) -> u32 {
        if down == 0 { self.openers } else { touched & !down }
    }

    /// A legal order, larger pieces first where there is a choice. `None` if some piece is cut off.
    #[inline]
    pub(super) fn any_order(&self) -> Option<Order> {
        let mut order = Order::EMPTY;
        let (mut waiting, mut touched, mut choices) = (self.laid, 0, self.openers);
        while let Some(piece) = choices.checked_ilog2() {
            order.push(piece as usize);
            waiting ^= 1 << piece;
            touched |= self.neighbors[piece as usize];
            choices = touched & waiting;
        }
        (waiting == 0).then_some(order)
    }
}

/// The first cell in reading order of every group, and no other cell of a group that is a piece.
#[inline(always)]
fn first_cells<V: Variant>(own: Bitboard<V>) -> Bitboard<V> {
    let has_above = own & own.down();
    let has_below = own & own.up();
    // Within five cells, the way to an earlier cell is left, or right and then up, or round a U.
    let mut leads_up = has_above;
    for _ in 0..3 {
        leads_up = has_above | own & leads_up.left(1);
    }
    let closes_u = has_below & has_below.right(2) & own.up().right(1);
    own - (own.right(1) | leads_up | closes_u)
}

/// The key of the group whose first cell this is, or of enough of it to show that it is too large.
#[inline(always)]
fn group_key<V: Variant>(rows: &Padded, row: usize, column: usize) -> u64 {
    let mut window = 0;
    for down in 0..6 {
        let cells = read_word(rows, (row + down) * Bitboard::<V>::ROW_BYTES) << KEY_ORIGIN;
        window |= (cells >> column & ((1 << KEY_WIDTH) - 1)) << (down * KEY_WIDTH);
    }
    // Four steps reach all of a piece and the fifth finds a sixth cell. None gets far enough to
    // wrap round the window.
    let mut group = 1 << KEY_ORIGIN;
    for _ in 0..5 {
        group =
            window & (group | group << 1 | group >> 1 | group << KEY_WIDTH | group >> KEY_WIDTH);
    }
    group
}

/// The index of the piece on each cell, on a grid with a margin all round.
struct Owners([u8; Owners::CELLS]);

/// A shape's cells and the cells diagonal to it, as distances on the grid of [`Owners`] from just
/// outside the top left of its bounding box. Short lists repeat an entry.
#[derive(Clone, Copy)]
struct Footprint {
    cells: [u8; 5],
    corners: [u8; 8],
}

static FOOTPRINTS: [Footprint; SHAPE_COUNT] = {
    let mut footprints = [Footprint { cells: [0; 5], corners: [0; 8] }; SHAPE_COUNT];
    let mut shape = 0;
    while shape < SHAPE_COUNT {
        let (mut grid, mut index) = (0u64, 0);
        while index < 5 {
            let (down, across) = SHAPES[shape].cells[index];
            footprints[shape].cells[index] = (down + 1) * Owners::WIDTH as u8 + across + 1;
            grid |= 1 << ((down + 1) * 8 + across + 1);
            index += 1;
        }
        let vertical = grid << 8 | grid >> 8;
        let mut corners =
            (vertical << 1 | vertical >> 1) & !(grid | vertical | grid << 1 | grid >> 1);
        assert!(corners.count_ones() <= 8);
        index = 0;
        while index < 8 {
            let bit = corners.trailing_zeros() as u8;
            footprints[shape].corners[index] = bit / 8 * Owners::WIDTH as u8 + bit % 8;
            if !corners.is_power_of_two() {
                corners &= corners - 1;
            }
            index += 1;
        }
        shape += 1;
    }
    footprints
};

impl Owners {
    const WIDTH: usize = 22;
    /// Room for any one-byte distance from any cell, which spares a bounds check for each.
    const CELLS: usize = 20 * Self::WIDTH + 256;
    const NOBODY: u8 = 31;

    #[inline(always)]
    fn new() -> Self {
        Self([Self::NOBODY; Self::CELLS])
    }

    #[inline(always)]
    fn base(placement: Placement) -> usize {
        let (row, column) = placement.origin();
        row * Self::WIDTH + column
    }

    #[inline(always)]
    fn mark(&mut self, placement: Placement) {
        let near = &mut self.0[Self::base(placement)..][..256];
        for distance in FOOTPRINTS[placement.shape_index()].cells {
            near[usize::from(distance)] = placement.piece() as u8;
        }
    }

    #[inline(always)]
    fn at_corners(&self, placement: Placement) -> u32 {
        let near = &self.0[Self::base(placement)..][..256];
        let corners = FOOTPRINTS[placement.shape_index()].corners;
        corners.iter().fold(0, |set, &distance| set | 1 << near[usize::from(distance)])
    }

    #[inline(always)]
    fn at(&self, cell: Cell) -> u32 {
        1 << self.0[cell.row() as usize * Self::WIDTH + cell.column() as usize]
    }
}
