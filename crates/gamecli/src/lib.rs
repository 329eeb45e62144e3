#![doc = include_str!("../README.md")]

mod board;
mod check;
pub mod contest;
mod date;
mod diagram;
pub mod draw;
mod fault;
mod formats;
mod game;
pub mod gtp;
mod gzip;
pub mod limits;
pub mod matches;
mod move_text;
mod neighbours;
mod notation;
mod outcome;
mod position;
pub mod query;
mod random;
mod read;
mod record;
pub mod report;
pub mod solve;
mod tags;
mod text;
mod time_limit;
mod variant;
mod walk;
pub mod words;
mod write;

pub use board::Board;
pub use check::{Checker, Reader, Suggestion, Verdict};
pub use fault::{Checked, Fault, Hint, Warning, code};
pub use formats::{Companion, Companions, Format, Losses, Sharers, Spool, WriteOptions};
pub use game::Game;
pub use neighbours::Neighbours;
pub use notation::Place;
pub use outcome::{Outcome, Winner};
pub use position::{CorePosition, Move, Ply, Position, Turn};
pub use random::RandomGames;
pub use read::{
    Chunk, Chunks, Origin, Pause, ReadError, ReadOptions, Rebuild, Source, count_if_only_records,
};
pub use reversi_core::Symmetry;
pub use tags::{Tags, tag};
pub use time_limit::TimeLimit;
pub use variant::{GameKind, Rules, Side, Variant};
pub use write::{FileSeries, GameFile, Segment, Writer, Written};
pub use {blokus_core, reversi_core};
