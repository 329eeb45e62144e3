//! Games: records that a core has replayed and found legal.

mod blokus;
mod position;
mod reversi;

pub use blokus::BlokusGame;
pub use position::AnyPosition;
pub use reversi::{Event, Ply, ReversiGame};

use crate::record::{Info, Rules};

#[derive(Debug)]
pub enum Game<'a> {
    Blokus(BlokusGame<'a>),
    Reversi(ReversiGame<'a>),
}

impl Game<'_> {
    pub fn info(&self) -> &Info {
        match self {
            Self::Blokus(game) => &game.record.info,
            Self::Reversi(game) => &game.record.info,
        }
    }

    pub fn rules(&self) -> Rules {
        match self {
            Self::Blokus(game) => game.rules,
            Self::Reversi(game) => game.rules,
        }
    }

    pub fn title(&self) -> &'static str {
        match self {
            Self::Blokus(game) => game.record.edition.title(),
            Self::Reversi(_) => "Reversi",
        }
    }

    /// The placements of the main line.
    pub fn move_count(&self) -> usize {
        match self {
            Self::Blokus(game) => game.main_line().len(),
            Self::Reversi(game) => game.move_count as usize,
        }
    }

    pub fn is_finished(&self) -> bool {
        match self {
            Self::Blokus(game) => game.is_finished(),
            Self::Reversi(game) => game.finished,
        }
    }

    /// Each colour's symbol with its points, or in Reversi its discs on the board.
    pub fn scores(&self) -> Vec<(char, u32)> {
        match self {
            Self::Blokus(game) => game.end().scores(),
            Self::Reversi(game) => {
                let discs = |color| game.end.board().discs(color).len() as u32;
                let colors = [reversi_core::Color::Black, reversi_core::Color::White];
                colors.map(|color| (color.symbol(), discs(color))).into()
            }
        }
    }
}
