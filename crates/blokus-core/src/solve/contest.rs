//! The check of a board under the contest rules, which yields a game for it.

use super::graph::PieceGraph;
use crate::kernel::{Lanes, Query};
use crate::{Board, Color, Move, Variant};

/// Reads each colour's pieces into an empty graph, and answers with a game if the board is valid.
pub(super) struct RebuildGame<'a, V: Variant>(pub &'a Board<V>, pub &'a mut [PieceGraph; 4]);

impl<V: Variant> Query for RebuildGame<'_, V> {
    type Answer = Option<Vec<Move>>;

    #[inline(always)]
    fn answer<L: Lanes>(self, zero: L) -> Self::Answer {
        let Self(board, graphs) = self;
        for &color in V::COLORS {
            graphs[color.index()].read(zero, board.layer(color), V::starts(color))?;
        }
        match first_absent::<V>(|color| graphs[color.index()].len()) {
            Some(_) => None,
            None => largest_first::<V>(graphs),
        }
    }
}

/// The game in which each colour always lays the largest piece it can. `None` if some piece is
/// never reached.
#[inline(always)]
fn largest_first<V: Variant>(graphs: &[PieceGraph; 4]) -> Option<Vec<Move>> {
    let mut moves = Vec::with_capacity(graphs.iter().map(PieceGraph::len).sum());
    let mut waiting = graphs.each_ref().map(|graph| graph.laid);
    let mut choices = graphs.each_ref().map(|graph| graph.openers);
    let mut touched = [0; 4];
    while choices != [0; 4] {
        for &color in V::COLORS {
            let at = color.index();
            let Some(piece) = choices[at].checked_ilog2() else { continue };
            moves.push(Move::new(color, graphs[at].placements[piece as usize]));
            waiting[at] ^= 1 << piece;
            touched[at] |= graphs[at].neighbors[piece as usize];
            choices[at] = touched[at] & waiting[at];
        }
    }
    (waiting == [0; 4]).then_some(moves)
}

/// The first colour that has no piece although it should, given how many each has. Only a game of
/// four colours may stop in its first round, and not before its first move.
#[inline]
pub(super) fn first_absent<V: Variant>(count: impl Fn(Color) -> usize) -> Option<Color> {
    let absent = V::COLORS.iter().copied().find(|&color| count(color) == 0)?;
    let in_first_round = V::COLORS.iter().all(|&color| count(color) == usize::from(color < absent));
    let too_early = absent == Color::First || V::COLORS.len() == 2;
    (too_early || !in_first_round).then_some(absent)
}
