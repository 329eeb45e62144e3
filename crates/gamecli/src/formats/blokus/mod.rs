//! The Blokus formats.

pub mod blksgf;
pub mod board;
pub mod code;
pub mod contest;
mod move_list;
mod shapes;
