//! A position of a replay as JSON.

use serde::Serialize;

use super::replay::Replay;
use crate::formats::json::BlokusMove;
use crate::report::BySide;
use crate::{Move, Turn};

/// What `show` says of a position.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Shown {
    /// Row 1 first: a colour's symbol for each cell, or `.`.
    board: Vec<String>,
    /// Who places next, after any forced pass. Null if play is over or a board leaves it open.
    to_move: Option<char>,
    /// If a Blokus board leaves the turn open, the moves of every colour.
    legal_moves: Vec<ShownMove>,
    /// The number of moves played to get here. Null for a board with no moves.
    at: Option<usize>,
    last_move: Option<ShownMove>,
    finished: bool,
    /// Points in Blokus, and discs on the board in Reversi.
    score: BySide<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
enum ShownMove {
    /// In Reversi, such as `f5`.
    Square(String),
    Piece(BlokusMove),
}

impl Replay<'_> {
    /// The JSON fields of the position after move `at`, or of the last if there are fewer moves.
    pub fn fields(&self, at: usize) -> impl Serialize + use<> {
        let (variant, frame) = (self.variant(), &self.frames[self.index_at(at)]);
        let shown = |turn: Turn| match turn.action {
            Move::Disc(square) => Some(ShownMove::Square(square.to_string())),
            Move::Piece(placement) => {
                Some(ShownMove::Piece(BlokusMove::new(turn.side?, placement, variant)))
            }
            Move::Pass => None,
        };
        let state = &frame.state;
        Shown {
            board: state.board().rows(),
            to_move: state.to_move().map(|side| variant.symbol(side)),
            legal_moves: state.legal_turns().into_iter().filter_map(shown).collect(),
            at: (!self.is_board()).then_some(frame.number),
            last_move: frame.played.map(Turn::from).and_then(shown),
            finished: state.is_finished(),
            score: BySide::new(variant, |side| state.score(side)),
        }
    }
}
