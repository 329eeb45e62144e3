//! Finding the slip in a miswritten game or board.
//!
//! A wrong move often stays legal for a while, so the first broken rule need not be the mistake.
//! [`suggest`] tries every single edit that could be. For a board that was typed by hand,
//! [`suggest_cells`] tries every change of one cell.

mod board;
mod search;
mod slip;
mod suggestion;

pub use board::{CellChange, suggest_cells};
pub use suggestion::{Edit, Suggestion};

use crate::{Position, Turn, Variant};

/// Every single [`Edit`] that makes `turns` a legal game from `start` whose final position `accept`
/// agrees with, likeliest first. A record that needs no mending gets none.
///
/// The edits are to placements at or before the first illegal turn, or to any if only `accept`
/// objects. Of edits that give the same game, the likeliest is kept. Small slips rank above large
/// ones, and finished games above unfinished ones.
///
/// ```
/// use blokus_core::repair::{Edit, suggest};
/// use blokus_core::{Cell, Duo, Position, Rules, Turn};
///
/// // The last cell should be (10,12).
/// let first = [Cell::new(5, 5)];
/// let second = [Cell::new(10, 10), Cell::new(10, 11), Cell::new(10, 13)];
/// let turns = [Turn::place(None, &first), Turn::place(None, &second)];
///
/// let suggestions = suggest(&Position::<Duo>::new(Rules::Standard), &turns, |_| true);
/// let best = &suggestions[0];
/// assert_eq!((best.edit(), best.index()), (Edit::MendCell, Some(1)));
/// assert_eq!(best.moves()[1].placement().cells().last(), Some(Cell::new(10, 12)));
/// ```
pub fn suggest<V: Variant>(
    start: &Position<V>,
    turns: &[Turn<'_>],
    accept: impl Fn(&Position<V>) -> bool,
) -> Vec<Suggestion> {
    search::ranked_suggestions(start, turns, &accept)
}
