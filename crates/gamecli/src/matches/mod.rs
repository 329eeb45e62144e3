//! Matches between engines: refereeing one game as it is played, and judging the results.
//!
//! A [`Schedule`] says who plays whom. A [`LiveGame`] checks each move, and ends as a
//! [`Game`](crate::Game) that the [`Standings`] count. They rest on [`Pairs`], which turns results
//! into a difference in Elo, and on an [`Sprt`], which says when a match has shown enough. Running
//! the engines and timing them is left to the caller.

mod ending;
mod live_game;
mod mover;
mod pairs;
mod report;
mod report_text;
mod schedule;
mod sprt;
mod standings;

pub use ending::{Ending, Forfeit};
pub use live_game::LiveGame;
pub use mover::RandomMover;
pub use pairs::{Elo, Pairs};
pub use report::MatchReport;
pub use schedule::{Fixture, Schedule};
pub use sprt::{Hypothesis, Sprt};
pub use standings::Standings;
