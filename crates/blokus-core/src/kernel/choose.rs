//! Picking the n-th move without listing the others.
//!
//! Which move is wanted is as good as random, so the search for it branches little.

use std::hint::select_unpredictable;

use super::lanes::Lanes;
use super::sweep::{Sink, sweep};
use super::{Chooser, Openings, Query};
use crate::bitboard::Bitboard;
use crate::shape::shapes_of;
use crate::{Color, Piece, PieceSet, Placement, Position, Variant};

pub(super) struct Choose<'a, V: Variant>(pub &'a Position<V>, pub Color, pub Chooser<'a>);

/// Counts are kept four pieces to a word, in 16-bit fields. No board has 2^15 placements, so no
/// sum of them reaches a field's top bit.
const COUNT_WORDS: usize = Piece::ALL.len().div_ceil(4);
const ONE_IN_EACH: u64 = 0x0001_0001_0001_0001;
const TOP_OF_EACH: u64 = ONE_IN_EACH << 15;

/// For each set of four pieces, all the bits of their fields.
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
struct Tally<L>([L; COUNT_WORDS]);

impl<L: Lanes> Sink<L> for Tally<L> {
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

impl<V: Variant> Query for Choose<'_, V> {
    type Answer = Option<Placement>;

    #[inline(always)]
    fn answer<L: Lanes>(self) -> Self::Answer {
        let Self(position, color, chooser) = self;
        let openings = Openings::new(position, color);
        let mut tally = Tally([L::splat(0); COUNT_WORDS]);
        sweep(&openings, &mut tally);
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
            let places = openings.places::<L>(shape);
            match skip.checked_sub(places.len()) {
                Some(rest) => skip = rest,
                None => return Some(nth_place::<V, L>(shape, places, skip)),
            }
        }
        None
    }
}

/// For each piece, the moves of those before it in `hand`; and the moves of all.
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
fn nth_place<V: Variant, L: Lanes>(shape: usize, places: Bitboard<V>, n: u32) -> Placement {
    let (mut index, mut skipped, mut seen) = (0, 0, 0);
    for word in places.words() {
        seen += word.count_ones();
        index += usize::from(seen <= n);
        skipped = select_unpredictable(seen <= n, seen, skipped);
    }
    let bit = L::nth_bit(places.words()[index], n - skipped) as usize;
    let (row, column) = Bitboard::<V>::locate(index * 64 + bit);
    Placement::new(shape, row, column)
}
