//! Rebuilds a legal game from a position.
//!
//! The answer is *a* game that reaches the position under [`Rules::Standard`], and seldom the one
//! that was played.
//!
//! ```
//! use reversi_core::solve::{Answer, Solver, Target};
//! use reversi_core::{Board, Color, Position, Rules};
//!
//! let board: Board = "
//!     --------
//!     --------
//!     --XO----
//!     --XXX---
//!     ---OXX--
//!     ---O----
//!     --------
//!     --------"
//!     .parse()?;
//! let target = Target::new(board).to_move(Color::White);
//! let Answer::Found(game) = Solver::new().solve(&target, &mut || true) else {
//!     panic!("this board is reachable");
//! };
//!
//! let mut position = Position::start(Rules::Standard);
//! for &square in game.squares() {
//!     position.follow(square.into())?;
//! }
//! assert_eq!(position.board(), board);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Rules::Standard`]: crate::Rules::Standard

// The trainer in `examples/train` compiles several of these files as its own. They can therefore use
// nothing from the rest of the crate, and have their own rays and loops over bits.
mod answer;
mod beam;
mod cpu;
mod crowding;
mod deadlock;
mod edge;
mod hash;
mod lines;
mod meter;
mod network;
mod node;
mod patterns;
mod plan;
mod pool;
mod predecessors;
mod reason;
mod refute;
mod solver;
mod target;
#[cfg(test)]
mod tests;
mod unmove;

pub use answer::{Answer, Attempt, Game};
pub use reason::Reason;
pub use solver::Solver;
pub use target::Target;
