//! Solving under either rule set, and for the best score.

use super::graph::{PIECES, PieceGraph, PieceOrder};
use super::options::{SolveError, SolveOptions, WorkMeter};
use super::passes::threats;
use super::schedule::Demand;
use super::search::{Demands, find_orders, unblockable};
use crate::{Board, Move, Piece, PieceSet, Variant};

/// For a colour with all its pieces down: the monomino comes last.
pub(super) const MONOMINO_LAST: Demand =
    Demand::NoneOf { pieces: Piece::One.bit(), first: PIECES - 1 };
/// For a colour with all its pieces down: another piece comes last.
pub(super) const MONOMINO_EARLIER: Demand =
    Demand::AnyOf { pieces: Piece::One.bit(), first: PIECES - 1 };

impl<V: Variant> Board<V> {
    /// A game that ends in this board and suits `options`; always the same one.
    ///
    /// Under [`Rules::Standard`](crate::Rules::Standard) every pass in it is forced. It need not be
    /// finished, since a game may stop at any point. The search is exhaustive, and calls
    /// `keep_going` every fraction of a millisecond. Its work on a Duo board is bounded, and only a
    /// contrived 20x20 board can take long.
    ///
    /// # Errors
    ///
    /// [`SolveError::Impossible`] as for [`solve`](Self::solve), or with
    /// [`Rule::NoStandardOrder`](crate::Rule::NoStandardOrder); [`SolveError::Undecided`] once
    /// `keep_going` returns `false`.
    ///
    /// ```
    /// use blokus_core::{Board, Color, Duo, Rule, Rules, SolveError, SolveOptions};
    ///
    /// // O has moved twice, so P must have passed with the board still wide open.
    /// let mut board = Board::<Duo>::empty();
    /// board.set_row(5, Color::First, 0b1_0000);
    /// board.set_row(10, Color::Second, 0b10_0000_0000);
    /// board.set_row(11, Color::Second, 0b1100_0000_0000);
    ///
    /// let answer = board.solve_with(SolveOptions::new(Rules::Standard), &mut || true);
    /// let Err(SolveError::Impossible(why)) = answer else { panic!() };
    /// assert_eq!((why.rule(), why.color()), (Rule::NoStandardOrder, Color::First));
    /// ```
    pub fn solve_with(
        &self,
        options: SolveOptions,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Result<Vec<Move>, SolveError> {
        let meter = &mut WorkMeter::new(keep_going);
        let mut graphs = [PieceGraph::EMPTY; 4];
        self.rebuild(&mut graphs)?;
        let threats = threats::<V>(&graphs, options.rules);
        let Some(mut orders) = find_orders(&graphs, &threats, Demands::default(), meter)? else {
            return Err(unblockable(&graphs, &threats, meter)?.to_error::<V>().into());
        };
        let mut demands = Demands::default();
        for color in (0..4).filter(|&c| options.best_score && graphs[c].laid == PieceSet::FULL.0) {
            demands[color].push(MONOMINO_LAST);
            match find_orders(&graphs, &threats, demands.clone(), meter)? {
                Some(better) => orders = better,
                None => demands[color].clear(),
            }
        }
        Ok(interleave::<V>(&graphs, &orders))
    }
}

/// The game in which the colours lay their pieces in these orders, each passing when it runs out.
fn interleave<V: Variant>(graphs: &[PieceGraph; 4], orders: &[PieceOrder; 4]) -> Vec<Move> {
    let mut moves = Vec::with_capacity(orders.iter().map(PieceOrder::len).sum());
    for round in 0..orders.iter().map(PieceOrder::len).max().unwrap_or(0) {
        for &color in V::COLORS {
            if let Some(piece) = orders[color.index()].get(round) {
                moves.push(Move::new(color, graphs[color.index()].placements[piece]));
            }
        }
    }
    moves
}
