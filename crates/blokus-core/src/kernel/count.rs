//! Whether a colour has a move, and how many.

use super::lanes::{Lanes, Query};
use super::playable::PlayableCells;
use super::sweep::{Sink, sweep};
use crate::{Color, PieceSet, Position, Variant};

pub(super) struct HasMove<'a, V: Variant>(pub &'a Position<V>, pub Color);
pub(super) struct CountMoves<'a, V: Variant>(pub &'a Position<V>, pub Color);

/// A mask that is all ones if the piece is in `hand`, and zero otherwise. Masking is cheaper than a
/// branch, which would often be mispredicted.
#[inline(always)]
fn mask_of<L: Lanes>(hand: PieceSet, piece: usize) -> L {
    L::splat(u64::from(hand.0 >> piece & 1).wrapping_neg())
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
        self.places = self.places.or(gathered.and(mask_of(self.hand, piece)));
    }
}

impl<V: Variant> Query for HasMove<'_, V> {
    type Answer = bool;

    #[inline(always)]
    fn answer<L: Lanes>(self) -> bool {
        let Self(position, color) = self;
        let mut union = AllPlaces { hand: position.pieces_left(color), places: L::splat(0) };
        sweep(&PlayableCells::new(position, color), &mut union);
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
        self.count = self.count.add(gathered.finish_count().and(mask_of(self.hand, piece)));
    }
}

impl<V: Variant> Query for CountMoves<'_, V> {
    type Answer = u32;

    #[inline(always)]
    fn answer<L: Lanes>(self) -> u32 {
        let Self(position, color) = self;
        let mut total = MoveTotal { hand: position.pieces_left(color), count: L::splat(0) };
        sweep(&PlayableCells::new(position, color), &mut total);
        total.count.sum() as u32
    }
}
