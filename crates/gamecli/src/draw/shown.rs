//! A position of a replay as JSON.

use serde::Serialize;

use super::replay::Replay;
use crate::formats::json::JsonMove;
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
    legal_moves: Vec<JsonMove>,
    /// The number of moves played to get here. Null for a board with no moves.
    at: Option<usize>,
    last_move: Option<JsonMove>,
    finished: bool,
    /// Points in Blokus, and discs on the board in Reversi.
    score: BySide<u32>,
}

impl Replay<'_> {
    /// The JSON fields of the position after move `at`, or of the last if there are fewer moves.
    pub fn fields(&self, at: usize) -> impl Serialize + use<> {
        let (variant, frame) = (self.variant(), &self.frames[self.index_at(at)]);
        let shown = |turn: Turn| {
            let side = turn.side.filter(|_| turn.action != Move::Pass)?;
            Some(JsonMove::new(side, turn.action, variant))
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
