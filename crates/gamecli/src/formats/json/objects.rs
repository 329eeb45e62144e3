//! A game's moves and start as JSON fields, for saved games and for reports alike.

use blokus_core::Move;
use serde::Serialize;

use crate::game::{BlokusGame, Game, ReversiGame};
use crate::notation::{Place, place_of_cell};
use crate::record::{Action, Edition};

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Play {
    Blokus {
        variant: Edition,
        /// Pieces put down or taken up without a move. Left out if there are none.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        setup: Vec<SetupStep>,
        moves: Vec<BlokusMove>,
    },
    Reversi {
        /// Left out for the usual start.
        #[serde(skip_serializing_if = "Option::is_none")]
        start: Option<Start>,
        flips: u32,
        moves: Vec<ReversiMove>,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct BlokusMove {
    color: char,
    piece: &'static str,
    cells: Vec<Place>,
}

#[derive(Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SetupStep {
    /// The number of moves that come before this step.
    #[serde(default)]
    pub after: usize,
    pub action: SetupAction,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<char>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<Place>,
}

#[derive(Clone, Copy, Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum SetupAction {
    Add,
    Remove,
    ToMove,
}

#[derive(Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Start {
    /// 64 characters from a1 to h8.
    pub board: String,
    pub to_move: Option<char>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ReversiMove {
    color: char,
    square: String,
    flips: usize,
}

impl BlokusMove {
    pub fn new(placed: Move, edition: Edition) -> Self {
        let placement = placed.placement();
        let cells = placement.cells().map(place_of_cell).collect();
        Self { color: edition.symbol(placed.color()), piece: placement.piece().name(), cells }
    }
}

impl Play {
    pub fn of(game: &Game) -> Self {
        match game {
            Game::Blokus(game) => Self::blokus(game),
            Game::Reversi(game) => Self::reversi(game),
        }
    }

    pub(super) fn blokus(game: &BlokusGame) -> Self {
        let (record, variant) = (game.record, game.record.edition);
        let mut setup = Vec::new();
        let mut after = 0;
        for step in record.main_line().iter().filter(|_| game.has_setup()) {
            let (action, color) = match step.action {
                Action::Add(color) => (SetupAction::Add, Some(color)),
                Action::Remove => (SetupAction::Remove, None),
                Action::SetTurn(color) => (SetupAction::ToMove, Some(color)),
                Action::Place(_) | Action::Pass(_) => {
                    after += usize::from(matches!(step.action, Action::Place(_)));
                    continue;
                }
            };
            let cells = record.cells_of(step).iter().copied().map(place_of_cell).collect();
            setup.push(SetupStep {
                after,
                action,
                color: color.map(|color| variant.symbol(color)),
                cells,
            });
        }
        let moves =
            game.main_line().iter().map(|&placed| BlokusMove::new(placed, variant)).collect();
        Self::Blokus { variant, setup, moves }
    }

    pub(super) fn reversi(game: &ReversiGame) -> Self {
        let record = game.record;
        let start = (!record.has_usual_start()).then(|| {
            let to_move = if record.is_position {
                record.first_to_move
            } else {
                Some(game.start().to_move())
            };
            Start { board: record.start.to_string(), to_move: to_move.map(|side| side.symbol()) }
        });
        let moves = game.plies().filter_map(|ply| {
            Some(ReversiMove {
                color: ply.color.symbol(),
                square: ply.square?.to_string(),
                flips: ply.flipped.len(),
            })
        });
        Self::Reversi { start, flips: game.flips, moves: moves.collect() }
    }
}
