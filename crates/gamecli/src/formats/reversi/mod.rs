//! The Reversi formats.

mod annotated;
pub mod board;
pub mod csv;
pub mod ggf;
pub mod indices;
mod lines;
pub mod moves;
pub mod pgn;
pub mod position_text;
pub mod scoresheet;
pub mod sgf;
pub mod shared;
mod sheet_rows;
pub mod transcript;
pub mod wthor;
