//! An edit together with the game that it gives.

use super::edit::Edit;
use crate::Turn;

/// One way to mend a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub(super) edit: Edit,
    pub(super) index: usize,
    pub(super) turns: Vec<Turn>,
}

impl Suggestion {
    /// What to change.
    pub const fn edit(&self) -> Edit {
        self.edit
    }

    /// Where, as an index into the entries given: the one to replace, recolour or drop, the one to
    /// insert before, the first of the two to swap or exchange, or 0 for the whole game.
    pub const fn index(&self) -> usize {
        self.index
    }

    /// The mended game.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }
}
