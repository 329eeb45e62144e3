//! Picking the n-th move without listing the others.
//!
//! The index wanted is usually random, so branches on it would be mispredicted. The code finds the
//! move with arithmetic wherever it can.

use std::hint::select_unpredictable;

use super::lanes::{Lanes, Query};
use super::playable::PlayableCells;
use super::sweep::{Sink, sweep};
use crate::bitboard::Bitboard;
use crate::shape::shapes_of;
use crate::{Color, Piece, PieceSet, Placement, Position, Variant};

/// A function that is given the number of moves, which is never zero, and gives the index of the
/// move wanted.
pub(super) type Chooser<'a> = &'a mut dyn FnMut(u32) -> u32;

/// Finds the move whose index a [`Chooser`] gives.
pub(super) struct ChooseMove<'a, V: Variant>(pub &'a Position<V>, pub Color, pub Chooser<'a>);

/// Counts are kept four pieces to a word, in 16-bit fields. No board has 2^15 placements, so no
/// sum of them reaches a field's top bit.
const COUNT_WORDS: usize = Piece::ALL.len().div_ceil(4);
const ONE_IN_EACH: u64 = 0x0001_0001_0001_0001;
const TOP_OF_EACH: u64 = ONE_IN_EACH << 15;

/// For each subset of the four pieces that share a word, a mask of their 16-bit fields.
const FIELDS: [u64; 16] = {
    let mut fields = [0; 16];
    let mut set = 1usize;
    while set < 16 {
        fields[set] = fields[set & (set - 1)] | 0xffff << (16 * set.trailing_zeros());
        set += 1;
    }
    fields
};

/// The number of places of each piece, spread over the lanes.
struct CountByPiece<L>([L; COUNT_WORDS]);

impl<L: Lanes> Sink<L> for CountByPiece<L> {
    #[inline(always)]
    fn gather(gathered: L, places: L) -> L {
        gathered.add(places.start_count())
    }

    #[inline(always)]
    fn finish_piece(&mut self, piece: usize, gathered: L) {
        let field = gathered.finish_count().shift_left(piece as u32 % 4 * 16);
        self.0[piece / 4] = self.0[piece / 4].add(field);
    }
}

impl<V: Variant> Query for ChooseMove<'_, V> {
    type Answer = Option<Placement>;

    #[inline(always)]
    fn answer<L: Lanes>(self, zero: L) -> Self::Answer {
        let Self(position, color, chooser) = self;
        let playable = PlayableCells::new(position, color);
        let mut tally = CountByPiece([zero; COUNT_WORDS]);
        sweep(zero, &playable, &mut tally);
        let (moves_before, total) = running_totals(&tally.0, position.pieces_left(color));
        if total == 0 {
            return None;
        }
        let n = chooser(total);
        if n >= total {
            return None;
        }

        let is_reached =
            |before: u64| (TOP_OF_EACH + u64::from(n) * ONE_IN_EACH - before) & TOP_OF_EACH;
        let reached: u32 = moves_before.iter().map(|&word| is_reached(word).count_ones()).sum();
        let piece = reached as usize - 1;
        let mut skip = n - u32::from((moves_before[piece / 4] >> (piece % 4 * 16)) as u16);
        for shape in shapes_of(piece) {
            let places = playable.places(zero, shape);
            match skip.checked_sub(places.len()) {
                Some(rest) => skip = rest,
                None => return Some(nth_place(zero, shape, places, skip)),
            }
        }
        None
    }
}

/// For each piece, the number of moves of all earlier pieces in `hand`, packed four to a word; and
/// then the total number of moves.
#[inline(always)]
fn running_totals<L: Lanes>(
    counts: &[L; COUNT_WORDS],
    hand: PieceSet,
) -> ([u64; COUNT_WORDS], u32) {
    let (mut before, mut total) = ([0; COUNT_WORDS], 0);
    for (index, before) in before.iter_mut().enumerate() {
        let held = counts[index].sum() & FIELDS[hand.0 as usize >> (4 * index) & 15];
        // The product adds each field to all those above it.
        let through = held.wrapping_mul(ONE_IN_EACH);
        *before = through - held + total * ONE_IN_EACH;
        total += through >> 48;
    }
    (before, total as u32)
}

#[inline(always)]
fn nth_place<V: Variant, L: Lanes>(
    lanes: L,
    shape: usize,
    places: Bitboard<V>,
    n: u32,
) -> Placement {
    let (mut index, mut skipped, mut seen) = (0, 0, 0);
    for word in places.words() {
        seen += word.count_ones();
        index += usize::from(seen <= n);
        skipped = select_unpredictable(seen <= n, seen, skipped);
    }
    let bit = lanes.nth_bit(places.words()[index], n - skipped) as usize;
    let (row, column) = Bitboard::<V>::locate(index * 64 + bit);
    Placement::new(shape, row, column)
}
