//! From a board back to the games that end in it.

mod analysis;
mod contest;
mod count;
mod diagnose;
mod exact;
mod graph;
mod groups;
mod options;
mod owners;
mod passes;
mod schedule;
mod search;
#[cfg(test)]
mod tests;

pub use analysis::Analysis;
use contest::RebuildGame;
pub use count::OrderCount;
use graph::PieceGraph;
pub use options::{SolveError, SolveOptions};

use crate::kernel::dispatch;
use crate::{Board, ImpossibleBoard, Move, Symmetry, Variant};

impl<V: Variant> Board<V> {
    /// A game under [`Rules::Contest`](crate::Rules::Contest) that ends in this board; always the
    /// same one.
    ///
    /// Every colour must have laid a piece. With four colours, a game that stops in the first round
    /// is accepted too.
    ///
    /// # Errors
    ///
    /// The first [`Rule`](crate::Rule) that the board breaks.
    ///
    /// ```
    /// use blokus_core::{Board, Cell, Color, Duo, Rule};
    ///
    /// let mut board = Board::<Duo>::empty();
    /// board.set(Cell::new(5, 5), Some(Color::First));
    /// assert_eq!(board.solve().unwrap_err().rule(), Rule::StartNotCovered);
    /// board.set(Cell::new(10, 10), Some(Color::Second));
    /// assert_eq!(board.solve()?.len(), 2);
    /// # Ok::<(), blokus_core::ImpossibleBoard>(())
    /// ```
    pub fn solve(&self) -> Result<Vec<Move>, ImpossibleBoard> {
        self.rebuild(&mut [PieceGraph::EMPTY; 4])
    }

    /// The simplest change that makes an impossible board valid: a symmetry, and whether Duo's two
    /// colours must be swapped as well. `None` if the board is valid, or if nothing helps.
    ///
    /// ```
    /// use blokus_core::{Board, Cell, Color, Duo, Symmetry};
    ///
    /// let mut board = Board::<Duo>::empty();
    /// board.set(Cell::new(10, 5), Some(Color::First));
    /// board.set(Cell::new(5, 10), Some(Color::Second));
    /// assert_eq!(board.orientation_hint(), Some((Symmetry::MirrorTopBottom, false)));
    /// ```
    pub fn orientation_hint(&self) -> Option<(Symmetry, bool)> {
        // On the large board every corner is a start, so no symmetry changes the verdict.
        if V::COLORS.len() > 2 || self.is_valid() {
            return None;
        }
        // A swap of colours is never needed together with a symmetry, because a half turn also
        // exchanges the two starting cells.
        if self.clone().with_colors_swapped().is_valid() {
            return Some((Symmetry::Identity, true));
        }
        let helps = |&symmetry: &Symmetry| self.transformed(symmetry).is_valid();
        Symmetry::ALL.into_iter().find(helps).map(|symmetry| (symmetry, false))
    }

    pub(crate) fn is_valid(&self) -> bool {
        dispatch(RebuildGame(self, &mut [PieceGraph::EMPTY; 4])).is_some()
    }

    /// Solves under the contest rules, and leaves each colour's pieces in `graphs`.
    #[inline]
    fn rebuild(&self, graphs: &mut [PieceGraph; 4]) -> Result<Vec<Move>, ImpossibleBoard> {
        dispatch(RebuildGame(self, graphs)).ok_or_else(|| diagnose::diagnose(self))
    }
}
