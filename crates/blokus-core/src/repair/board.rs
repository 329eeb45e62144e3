//! Finding the mistyped cell of a board that no game builds.

use crate::bitboard::Bitboard;
use crate::flood::with_corners;
use crate::{Board, Cell, Color, Position, Rule, Rules, Variant};

/// A change to one cell that makes a board possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellChange {
    cell: Cell,
    color: Option<Color>,
}

impl CellChange {
    /// The cell that changes.
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// The colour that the cell should have, or `None` if it should be empty.
    pub fn color(self) -> Option<Color> {
        self.color
    }

    /// `board` with this change made.
    #[must_use]
    pub fn applied_to<V: Variant>(self, board: &Board<V>) -> Board<V> {
        let mut changed = board.clone();
        changed.set(self.cell, self.color);
        changed
    }
}

/// Every change of one cell after which [`Board::solve`] finds a game, likeliest first.
///
/// People mostly write down the boards of games that are over, so the change that leaves the
/// fewest legal moves ranks first. Changes that tie are in reading order.
///
/// ```
/// use blokus_core::repair::suggest_cells;
/// use blokus_core::{Board, Cell, Color, Duo};
///
/// // O's starting cell was typed as P.
/// let mut board = Board::<Duo>::empty();
/// board.set(Cell::new(5, 5), Some(Color::First));
/// board.set(Cell::new(10, 10), Some(Color::First));
///
/// let [change] = suggest_cells(&board)[..] else { panic!("only one change helps") };
/// assert_eq!((change.cell(), change.color()), (Cell::new(10, 10), Some(Color::Second)));
/// assert!(change.applied_to(&board).solve().is_ok());
/// ```
pub fn suggest_cells<V: Variant>(board: &Board<V>) -> Vec<CellChange> {
    let contents = || V::COLORS.iter().copied().map(Some).chain([None]);
    let mut changes: Vec<_> = (suspects(board).cells())
        .flat_map(|cell| contents().map(move |color| CellChange { cell, color }))
        .filter(|change| board.get(change.cell) != change.color)
        .filter(|change| change.applied_to(board).is_valid())
        .collect();
    changes.sort_by_cached_key(|change| legal_moves_left(&change.applied_to(board)));
    changes
}

/// The only cells where a single change could make `board` possible.
fn suspects<V: Variant>(board: &Board<V>) -> Bitboard<V> {
    match board.solve() {
        // A colour may be missing only because the others have too many pieces, wherever those are.
        Err(impossible) if impossible.rule() != Rule::StartNotCovered => {
            with_corners(Bitboard::of_cells(impossible.cells())) & Bitboard::full()
        }
        _ => Bitboard::full(),
    }
}

/// The number of placements that are open to all the colours together on a possible board.
fn legal_moves_left<V: Variant>(board: &Board<V>) -> u32 {
    let mut position = Position::<V>::new(Rules::Contest);
    board.solve().into_iter().flatten().for_each(|played| position.lay(played));
    V::COLORS.iter().map(|&color| position.count_moves(color)).sum()
}
