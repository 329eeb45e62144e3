//! The Blokus formats.

pub mod blksgf;
pub mod board;
pub(super) mod board_text;
pub mod code;
pub mod contest;
mod lines;
mod list_extent;
pub mod move_list;
