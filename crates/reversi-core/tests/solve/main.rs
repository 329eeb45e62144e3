//! The solver through its public API.

mod corpus;
mod enumeration;
mod reasons;
mod samples;
mod verdicts;
