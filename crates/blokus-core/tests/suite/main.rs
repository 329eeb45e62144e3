//! Tests through the public API, in one binary so that they link once.

mod boards;
mod corpus;
mod crowded;
mod generator;
mod grid;
mod identity;
mod masks;
mod mistyped_boards;
mod orders;
mod referee;
mod repair;
mod results;
#[cfg(feature = "serde")]
mod serialization;
mod slips;
mod spoiled_games;
mod support;
mod text;
