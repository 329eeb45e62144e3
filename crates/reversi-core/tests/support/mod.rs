//! What the tests and the benchmarks share.

#![allow(dead_code, reason = "each test or benchmark uses a part")]

pub mod games;
pub mod grid;
pub mod records;
pub mod slips;
