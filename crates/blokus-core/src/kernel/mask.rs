//! Marking every legal move by its index, with no branch that depends on where the moves are.

use super::lanes::{Lanes, Query};
use super::playable::PlayableCells;
use super::sweep::{Sink, sweep};
use crate::bitboard::Bitboard;
use crate::shape::{SHAPE_COUNT, shapes_of};
use crate::{Color, Placement, Position, Variant};

/// The words of the larger board, rounded up to a whole number of vectors.
const WORDS_PER_SHAPE: usize = 12;

pub(super) struct MarkMoves<'a, V: Variant>(pub &'a Position<V>, pub Color);

/// Where each shape's first cell may go, as one bitboard after another.
struct Places([u64; SHAPE_COUNT * WORDS_PER_SHAPE]);

impl<L: Lanes> Sink<L> for Places {
    #[inline(always)]
    fn see_shape(&mut self, shape: usize, band: usize, places: L) {
        places.store(&mut self.0[shape * WORDS_PER_SHAPE + band * L::WORDS..]);
    }

    #[inline(always)]
    fn gather(gathered: L, _: L) -> L {
        gathered
    }

    #[inline(always)]
    fn finish_piece(&mut self, _: usize, _: L) {}
}

impl<V: Variant> Query for MarkMoves<'_, V> {
    type Answer = Vec<bool>;

    #[inline(always)]
    fn answer<L: Lanes>(self, zero: L) -> Vec<bool> {
        let Self(position, color) = self;
        let mut places = Places([0; SHAPE_COUNT * WORDS_PER_SHAPE]);
        sweep(zero, &PlayableCells::new(position, color), &mut places);
        let Places(words) = &mut places;

        // The words that still have a move are listed. Each entry is written in any case, and then
        // overwritten if its word is empty, which is cheaper than a branch.
        let mut listed = [0_u16; SHAPE_COUNT * WORDS_PER_SHAPE];
        let mut listed_count = 0;
        for shape in position.pieces_left(color).iter().flat_map(|piece| shapes_of(piece as usize))
        {
            for word in 0..(V::SIZE * V::STRIDE).div_ceil(64) {
                let at = shape * WORDS_PER_SHAPE + word;
                listed[listed_count] = at as u16;
                listed_count += usize::from(words[at] != 0);
            }
        }

        // Each round marks one move of every listed word.
        let mut mask = vec![false; Placement::count::<V>()];
        while listed_count > 0 {
            for entry in 0..std::mem::take(&mut listed_count) {
                let at = usize::from(listed[entry]);
                let bit = at % WORDS_PER_SHAPE * 64 + words[at].trailing_zeros() as usize;
                let (row, column) = Bitboard::<V>::locate(bit);
                let placement = Placement::with_first_cell(at / WORDS_PER_SHAPE, row, column);
                mask[placement.index_unchecked::<V>()] = true;
                words[at] &= words[at] - 1;
                listed[listed_count] = at as u16;
                listed_count += usize::from(words[at] != 0);
            }
        }
        mask
    }
}
