//! Whether a colour has a move, how many, and which is the n-th.

use std::hint::select_unpredictable;

use super::lanes::Lanes;
use super::sweep::{Sink, sweep};
use super::{Chooser, Openings, Query};
use crate::bitboard::Bitboard;
use crate::shape::shapes_of;
use crate::{Color, Piece, PieceSet, Placement, Position, Variant};

pub(super) struct Any<'a, V: Variant>(pub &'a Position<V>, pub Color);
pub(super) struct Count<'a, V: Variant>(pub &'a Position<V>, pub Color);
pub(super) struct Choose<'a, V: Variant>(pub &'a Position<V>, pub Color, pub Chooser<'a>);

/// All ones if the piece is in `hand`. Masking is cheaper than a branch that predicts badly.
#[inline(always)]
fn mask_of<L: Lanes>(hand: PieceSet, piece: usize) -> L {
    L::splat(u64::from(hand.0 >> piece & 1).wrapping_neg())
}

#[inline(always)]
fn sweep_board<V: Variant, L: Lanes>(openings: &Openings<V>, sink: &mut impl Sink<L>) {
    for band in 0..Openings::<V>::BANDS {
        sweep(openings, band, sink);
    }
}

/// The places of all pieces in hand, merged.
struct Union<L> {
    hand: PieceSet,
    places: L,
}

impl<L: Lanes> Sink<L> for Union<L> {
    #[inline(always)]
    fn gather(gathered: L, places: L) -> L {
        gathered.or(places)
    }

    #[inline(always)]
    fn finish_piece(&mut self, piece: usize, gathered: L) {
        self.places = self.places.or(gathered.and(mask_of(self.hand, piece)));
    }
}

impl<V: Variant> Query for Any<'_, V> {
    type Answer = bool;

    #[inline(always)]
    fn answer<L: Lanes>(self) -> bool {
        let Self(position, color) = self;
        let mut union = Union { hand: position.pieces_left(color), places: L::splat(0) };
        sweep_board(&Openings::new(position, color), &mut union);
        union.places.words() != [0; 4]
    }
}

/// The number of places of all pieces in hand, spread over the lanes.
struct Total<L> {
    hand: PieceSet,
    count: L,
}

impl<L: Lanes> Sink<L> for Total<L> {
    /// Eight shapes put at most 64 in a byte.
    #[inline(always)]
    fn gather(gathered: L, places: L) -> L {
        gathered.add(places.count_bits_by_byte())
    }

    #[inline(always)]
    fn finish_piece(&mut self, piece: usize, gathered: L) {
        self.count = self.count.add(gathered.sum_bytes().and(mask_of(self.hand, piece)));
    }
}

impl<V: Variant> Query for Count<'_, V> {
    type Answer = u32;

    #[inline(always)]
    fn answer<L: Lanes>(self) -> u32 {
        let Self(position, color) = self;
        let mut total = Total { hand: position.pieces_left(color), count: L::splat(0) };
        sweep_board(&Openings::new(position, color), &mut total);
        total.count.sum() as u32
    }
}

/// The number of places of each piece, in 16-bit fields so that one sum of lanes serves four.
struct Tally<L>([L; Piece::ALL.len().div_ceil(4)]);

impl<L: Lanes> Sink<L> for Tally<L> {
    #[inline(always)]
    fn gather(gathered: L, places: L) -> L {
        Total::gather(gathered, places)
    }

    #[inline(always)]
    fn finish_piece(&mut self, piece: usize, gathered: L) {
        let field = gathered.sum_bytes().shift_left(piece as u32 % 4 * 16);
        self.0[piece / 4] = self.0[piece / 4].add(field);
    }
}

impl<V: Variant> Query for Choose<'_, V> {
    type Answer = Option<Placement>;

    #[inline(always)]
    fn answer<L: Lanes>(self) -> Self::Answer {
        let Self(position, color, chooser) = self;
        let openings = Openings::new(position, color);
        let mut tally = Tally([L::splat(0); 6]);
        sweep_board(&openings, &mut tally);

        let hand = position.pieces_left(color).0;
        let mut moves_before = [0; Piece::ALL.len()];
        let mut total = 0;
        for (piece, before) in moves_before.iter_mut().enumerate() {
            *before = total;
            let count = (tally.0[piece / 4].sum() >> (piece % 4 * 16)) as u16;
            total += u32::from(count) & (hand >> piece & 1).wrapping_neg();
        }
        if total == 0 {
            return None;
        }
        let index = chooser(total);
        if index >= total {
            return None;
        }

        let piece = moves_before[1..].iter().filter(|&&before| before <= index).count();
        let mut skip = index - moves_before[piece];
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
