//! The fields of `show --json`.

use serde::Serialize;

use super::replay::Replay;
use super::side::Table;
use super::state::AnyMove;
use crate::formats::json::BlokusMove;
use crate::record::Edition;
use crate::report::json::ByColor;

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
    score: ByColor<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
enum ShownMove {
    /// In Reversi, such as `f5`.
    Square(String),
    Piece(BlokusMove),
}

impl Shown {
    /// The position after move `at`, which the replay must have.
    pub fn new(replay: &Replay, at: usize) -> Self {
        let (table, frame) = (replay.table, &replay.frames[at]);
        let edition = if let Table::Blokus(edition) = table { edition } else { Edition::Duo };
        let shown = |any_move| match any_move {
            AnyMove::Disc(square) => ShownMove::Square(square.to_string()),
            AnyMove::Piece(laid) => ShownMove::Piece(BlokusMove::new(laid, edition)),
        };
        let symbol = |cell: &Option<usize>| cell.map_or('.', |side| table.symbol(side));
        let (state, sides) = (&frame.state, 0..table.sides().len());
        let cells = state.cells();
        Self {
            board: cells.chunks(table.size()).map(|row| row.iter().map(symbol).collect()).collect(),
            to_move: state.to_move().map(|side| table.symbol(side)),
            legal_moves: state.legal_moves().into_iter().map(shown).collect(),
            at: (!replay.is_board).then_some(at),
            last_move: frame.played.as_ref().map(|played| shown(played.what)),
            finished: state.is_finished(),
            score: ByColor(sides.map(|side| (table.symbol(side), state.score(side))).collect()),
        }
    }
}
