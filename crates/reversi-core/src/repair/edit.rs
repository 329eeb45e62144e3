//! The changes that can mend a game.

use std::fmt;

use crate::{Color, Move, Square, Symmetry};

/// One change to a record. `Display` gives it as an instruction, such as `replace c5 with c3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Plays another square.
    Replace {
        /// What was written, or `None` if it named no square.
        from: Option<Move>,
        /// The square to play.
        to: Square,
    },
    /// Puts in a move that was left out.
    Insert {
        /// The square to play.
        square: Square,
    },
    /// Takes an entry out.
    Drop {
        /// What was written, or `None` if it named no square.
        action: Option<Move>,
    },
    /// Exchanges an entry with the next one.
    Swap {
        /// The move that was written first.
        first: Move,
        /// The move that was written second.
        second: Move,
    },
    /// Changes the colour written beside a move.
    Recolor {
        /// The move.
        action: Move,
        /// The side that made it.
        to: Color,
    },
    /// Moves every square of the game.
    Transform {
        /// What takes the written squares to the mended ones.
        symmetry: Symmetry,
    },
    /// Exchanges two successive moves of one side, and leaves the reply between them.
    Exchange {
        /// The move that was written first.
        first: Move,
        /// The move that was written two entries later.
        second: Move,
    },
    /// Writes another number on one square of a scoresheet.
    Renumber {
        /// The square.
        square: Square,
        /// The number of its move, from 1.
        to: u32,
    },
    /// Numbers a scoresheet anew from where its count skipped or repeated a number.
    Recount {
        /// The first square whose number changes.
        from: Square,
    },
}

impl Edit {
    /// A stable name for scripts: `replace`, `insert`, `drop`, `swap`, `recolor`, `mirror`,
    /// `transpose`, `rotate`, `exchange`, `renumber` or `recount`.
    pub const fn name(&self) -> &'static str {
        match self {
            Edit::Replace { .. } => "replace",
            Edit::Insert { .. } => "insert",
            Edit::Drop { .. } => "drop",
            Edit::Swap { .. } => "swap",
            Edit::Recolor { .. } => "recolor",
            Edit::Exchange { .. } => "exchange",
            Edit::Renumber { .. } => "renumber",
            Edit::Recount { .. } => "recount",
            Edit::Transform { symmetry: Symmetry::Transpose } => "transpose",
            Edit::Transform {
                symmetry:
                    Symmetry::MirrorLeftRight | Symmetry::MirrorTopBottom | Symmetry::AntiTranspose,
            } => "mirror",
            Edit::Transform { .. } => "rotate",
        }
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Edit::Replace { from, to } => write!(f, "replace {} with {to}", EntryName(from)),
            Edit::Insert { square } => write!(f, "insert {square}"),
            Edit::Drop { action } => write!(f, "drop {}", EntryName(action)),
            Edit::Swap { first, second } => {
                write!(f, "swap {} and {}", EntryName(Some(first)), EntryName(Some(second)))
            }
            Edit::Exchange { first, second } => {
                write!(f, "exchange {} and {}", EntryName(Some(first)), EntryName(Some(second)))
            }
            Edit::Renumber { square, to } => write!(f, "give {square} the number {to}"),
            Edit::Recount { from } => write!(f, "number the moves anew from {from}"),
            Edit::Recolor { action, to } => write!(f, "give {} to {to}", EntryName(Some(action))),
            Edit::Transform { symmetry } => write!(f, "read the whole game {symmetry}"),
        }
    }
}

/// An entry of the record, as a sentence names it.
struct EntryName(Option<Move>);

impl fmt::Display for EntryName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(Move::Place(square)) => square.fmt(f),
            Some(Move::Pass) => f.write_str("the pass"),
            None => f.write_str("the move off the board"),
        }
    }
}
