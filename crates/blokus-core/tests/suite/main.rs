//! Tests through the public API, in one binary so that they link once.

mod boards;
mod corpus;
mod generator;
mod grid;
mod referee;
mod spoiled_games;
mod support;
mod text;
