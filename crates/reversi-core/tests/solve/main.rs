//! The solver through its public API.

mod corpus;
mod enumeration;
mod samples;
mod verdicts;
