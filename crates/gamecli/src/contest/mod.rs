//! The strict checker for the two contest problems.

mod problem;
mod submission;
mod tokens;

pub use problem::{BadInput, Problem, Rejection};
pub use tokens::Refusal;
