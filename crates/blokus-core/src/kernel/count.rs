//! Whether a colour has a move, and how many.

use super::lanes::{Lanes, Query};
use super::playable::PlayableCells;
use super::sweep::{Sink, sweep};
use crate::{Color, PieceSet, Position, Variant};

pub(super) struct HasMove<'a, V: Variant>(pub &'a Position<V>, pub Color);
pub(super) struct CountMoves<'a, V: Variant>(pub &'a Position<V>, pub Color);

/// `lanes` if the piece is in `hand`, and zero otherwise. Masking is cheaper than a branch, which
/// would often be mispredicted.
#[inline(always)]
fn if_in_hand<L: Lanes>(lanes: L, hand: PieceSet, piece: usize) -> L {
    lanes.and(lanes.repeat(u64::from(hand.0 >> piece & 1).wrapping_neg()))
}

/// The places of all pieces in hand, merged.
struct AllPlaces<L> {
    hand: PieceSet,
    places: L,
}

impl<L: Lanes> Sink<L> for AllPlaces<L> {
    #[inline(always)]
    fn gather(gathered: L, places: L) -> L {
        gathered.or(places)
    }

    #[inline(always)]
    fn finish_piece(&mut self, piece: usize, gathered: L) {
        self.places = self.places.or(if_in_hand(gathered, self.hand, piece));
    }
}

impl<V: Variant> Query for HasMove<'_, V> {
    type Answer = bool;

    #[inline(always)]
    fn answer<L: Lanes>(self, zero: L) -> bool {
        let Self(position, color) = self;
        let mut union = AllPlaces { hand: position.pieces_left(color), places: zero };
        sweep(zero, &PlayableCells::new(position, color), &mut union);
        union.places.words() != [0; 4]
    }
}

/// The number of places of all pieces in hand, spread over the lanes.
struct MoveTotal<L> {
    hand: PieceSet,
    count: L,
}

impl<L: Lanes> Sink<L> for MoveTotal<L> {
    #[inline(always)]
    fn gather(gathered: L, places: L) -> L {
        gathered.add(places.start_count())
    }

    #[inline(always)]
    fn finish_piece(&mut self, piece: usize, gathered: L) {
        self.count = self.count.add(if_in_hand(gathered.finish_count(), self.hand, piece));
    }
}

impl<V: Variant> Query for CountMoves<'_, V> {
    type Answer = u32;

    #[inline(always)]
    fn answer<L: Lanes>(self, zero: L) -> u32 {
        let Self(position, color) = self;
        let mut total = MoveTotal { hand: position.pieces_left(color), count: zero };
        sweep(zero, &PlayableCells::new(position, color), &mut total);
        total.count.sum() as u32
    }
}
