//! The question put to the solver.

use super::node::Node;
use crate::{Board, Color};

/// A position to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    board: Board,
    to_move: Option<Color>,
    any_orientation: bool,
}

impl Target {
    /// This board as it stands, with either side to move.
    pub const fn new(board: Board) -> Target {
        Target { board, to_move: None, any_orientation: false }
    }

    /// Requires that it is `color`'s turn when the game ends.
    ///
    /// Either the other side placed the last disc, or `color` did and the other has no move. So
    /// `color` may be left with nothing but a pass, and a finished position suits either colour.
    #[must_use]
    pub const fn to_move(self, color: Color) -> Target {
        Target { to_move: Some(color), ..self }
    }

    /// Whether a rotation or reflection of the board will do. One search covers all eight.
    #[must_use]
    pub const fn any_orientation(self, allowed: bool) -> Target {
        Target { any_orientation: allowed, ..self }
    }

    /// Black's discs and White's.
    pub(super) fn discs(&self) -> [u64; 2] {
        [Color::Black, Color::White].map(|color| self.board.discs(color).bits())
    }

    /// The board with each side that may have placed its last disc.
    pub(super) fn roots(&self) -> Vec<Node> {
        let [black, white] = self.discs();
        let black_last = Node { mover: black, other: white, black_moved: true };
        let node =
            if self.to_move == Some(Color::Black) { black_last.swapped() } else { black_last };
        let alternative =
            if self.to_move.is_some() { node.before_pass() } else { Some(node.swapped()) };
        std::iter::once(node).chain(alternative).collect()
    }

    /// Where a backward search may end. Four of the eight symmetries leave the start as it is, and
    /// the other four mirror it.
    pub(super) fn starts(&self) -> &'static [Node] {
        if self.any_orientation { &[Node::START, Node::MIRRORED_START] } else { &[Node::START] }
    }
}
