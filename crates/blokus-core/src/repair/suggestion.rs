//! The edits that can mend a record, and the games that they give.

use crate::{Move, Symmetry};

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
    pub(super) edit: Edit,
    pub(super) index: Option<usize>,
    pub(super) second_index: Option<usize>,
    pub(super) moves: Vec<Move>,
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
