//! The solver through its public API.

mod corpus;
mod enumeration;
mod reasons;
mod samples;
#[path = "../support/mod.rs"]
mod support;
mod verdicts;
