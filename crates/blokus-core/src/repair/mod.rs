//! Finding the slip in a miswritten game.
//!
//! A wrong move often stays legal for a while, so the first broken rule need not be the mistake.
//! [`suggest`] tries every single edit that could be.

mod search;
mod slip;

use crate::{Move, Position, Symmetry, Turn, Variant};

/// A kind of change to a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edit {
    /// One piece is moved, by any distance.
    Shift,
    /// One piece is rotated, to a place whose bounding box overlaps the written one.
    Turn,
    /// One piece is turned over, to a place whose bounding box overlaps the written one.
    Flip,
    /// One cell of a move is replaced, added or dropped.
    MendCell,
    /// One move is given to another colour.
    ChangeColor,
    /// Two moves of one colour change places.
    Swap,
    /// The whole game is mirrored, transposed or rotated.
    Transform(Symmetry),
}

impl Edit {
    /// A stable name: `shift`, `turn`, `flip`, `mend-cell`, `change-color` or `swap`, and for the
    /// whole game `mirror`, `transpose` or `rotate`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Shift => "shift",
            Self::Turn => "turn",
            Self::Flip => "flip",
            Self::MendCell => "mend-cell",
            Self::ChangeColor => "change-color",
            Self::Swap => "swap",
            Self::Transform(Symmetry::Transpose) => "transpose",
            Self::Transform(symmetry) if symmetry.is_rotation() => "rotate",
            Self::Transform(_) => "mirror",
        }
    }
}

/// One edit that mends a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    edit: Edit,
    index: Option<usize>,
    second_index: Option<usize>,
    moves: Vec<Move>,
}

impl Suggestion {
    /// The kind of change.
    pub fn edit(&self) -> Edit {
        self.edit
    }

    /// The index of the turn that changes, passes counted; `None` if the whole game does.
    pub fn index(&self) -> Option<usize> {
        self.index
    }

    /// For [`Edit::Swap`], the index of the later turn.
    pub fn second_index(&self) -> Option<usize> {
        self.second_index
    }

    /// The whole mended game, without its passes.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}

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
    search::run(start, turns, &accept)
}
