//! The rules of Blokus.

mod bitboard;
mod board;
mod cell;
mod color;
mod error;
mod kernel;
mod perft;
mod piece;
mod placement;
mod position;
mod random;
pub mod repair;
mod rules;
mod shape;
mod solve;
mod symmetry;
mod text;
mod variant;

pub use board::Board;
pub use cell::Cell;
pub use color::Color;
pub use error::{IllegalMove, ImpossibleBoard};
pub use perft::{perft, perft_divide};
pub use piece::{Piece, PieceSet};
pub use placement::{Move, Placement, Turn};
pub use position::Position;
pub use random::random_game;
pub use rules::{Rule, Rules};
pub use solve::{Analysis, OrderCount, SolveError, SolveOptions};
pub use symmetry::Symmetry;
pub use text::{MoveList, ParseError};
pub use variant::{Classic, Duo, Variant};
