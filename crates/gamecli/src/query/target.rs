//! A position that a question is about.

use reversi_core::Square;

use super::move_text::parse_game;
use crate::{Board, Checked, CorePosition, Game, Rules, Side, Variant};

/// A position to look for: a board, and the side to move unless a board alone leaves that open.
#[derive(Clone, Debug)]
pub struct Target {
    pub(super) board: Board,
    /// The side that places next, after any forced pass.
    pub(super) to_move: Option<Side>,
    pub(super) route: Option<Route>,
}

/// The Reversi moves that a target was given by. A game that has the same needs no replay.
#[derive(Clone, Debug)]
pub(super) struct Route {
    pub start: reversi_core::Position,
    pub squares: Vec<Square>,
    pub end: reversi_core::Position,
}

impl Target {
    /// The position in which a game ends, or the one that a board shows.
    pub fn at_end_of(game: &Game) -> Self {
        let route = match *game.end().core() {
            CorePosition::Reversi(end) => {
                Some(Route { start: game.reversi_start(), squares: game.squares().collect(), end })
            }
            _ => None,
        };
        Self { board: game.end().board(), to_move: to_move_at_end(game), route }
    }

    /// The position after one game in any text format, such as `f5d6c3`, or after Blokus moves as
    /// Pentobi names them, such as `e10,f10 j5`. With no `rules`, the form of the text decides.
    pub fn parse(text: &str, rules: Option<Rules>) -> Checked<Self> {
        parse_game(text, rules).map(|game| Self::at_end_of(&game))
    }
}

/// The side that would place next, unless play is over or the record is a board that does not say.
pub(super) fn to_move_at_end(game: &Game) -> Option<Side> {
    let is_known = !game.is_board()
        || (game.variant() == Variant::Reversi && game.record.first_to_move.is_some());
    game.end().to_move().filter(|_| is_known)
}
