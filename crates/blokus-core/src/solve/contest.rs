//! The check of a board under the contest rules, which yields a game for it.

use super::side::Side;
use crate::kernel::{Lanes, Query};
use crate::{Board, Color, Move, Variant};

/// Reads a board into empty sides, and answers with a game if the board is valid.
pub(super) struct Rebuild<'a, V: Variant>(pub &'a Board<V>, pub &'a mut [Side; 4]);

impl<V: Variant> Query for Rebuild<'_, V> {
    type Answer = Option<Vec<Move>>;

    #[inline(always)]
    fn answer<L: Lanes>(self) -> Self::Answer {
        let Self(board, sides) = self;
        for &color in V::COLORS {
            sides[color.index()].read::<V, L>(board.layer(color), V::starts(color))?;
        }
        match first_absent::<V>(|color| sides[color.index()].len()) {
            Some(_) => None,
            None => largest_first::<V>(sides),
        }
    }
}

/// The game in which each colour always lays the largest piece it can. `None` if some piece is
/// never reached.
#[inline(always)]
fn largest_first<V: Variant>(sides: &[Side; 4]) -> Option<Vec<Move>> {
    let mut moves = Vec::with_capacity(sides.iter().map(Side::len).sum());
    let mut waiting = sides.each_ref().map(|side| side.laid);
    let mut choices = sides.each_ref().map(|side| side.openers);
    let mut touched = [0; 4];
    while choices != [0; 4] {
        for &color in V::COLORS {
            let at = color.index();
            let Some(piece) = choices[at].checked_ilog2() else { continue };
            moves.push(Move::new(color, sides[at].placements[piece as usize]));
            waiting[at] ^= 1 << piece;
            touched[at] |= sides[at].neighbors[piece as usize];
            choices[at] = touched[at] & waiting[at];
        }
    }
    (waiting == [0; 4]).then_some(moves)
}

/// The first colour that has no piece although it should, given how many each has.
#[inline]
pub(super) fn first_absent<V: Variant>(count: impl Fn(Color) -> usize) -> Option<Color> {
    let absent = V::COLORS.iter().copied().find(|&color| count(color) == 0)?;
    let in_first_round = V::COLORS.iter().all(|&color| count(color) == usize::from(color < absent));
    let too_early = absent == Color::First || V::COLORS.len() == 2;
    (too_early || !in_first_round).then_some(absent)
}
