//! The Reversi formats.

pub mod board;
pub mod csv;
pub mod ggf;
mod lines;
pub(super) mod moves;
pub mod pgn;
pub(super) mod position_text;
pub mod sgf;
pub mod shared;
pub mod transcript;
pub mod wthor;
