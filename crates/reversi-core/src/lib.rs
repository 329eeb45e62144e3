//! The rules of Reversi.

mod batch;
mod bitboard;
mod board;
mod color;
mod error;
mod perft;
mod position;
mod random;
pub mod solve;
mod square;
mod square_set;
mod symmetry;
mod transcript;
mod turn;

pub use batch::{Batch, Outcome};
pub use board::Board;
pub use color::Color;
pub use error::{IllegalMove, ParseError, Rule};
pub use perft::perft;
pub use position::{Played, Position, Rules};
pub use random::random_game;
pub use square::Square;
pub use square_set::{SquareSet, Squares};
pub use symmetry::Symmetry;
pub use transcript::Transcript;
pub use turn::{Move, Turn};
