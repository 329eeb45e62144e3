//! The checks that the fuzz targets share with the program's property tests.

#[path = "../../tests/suite/support/invariants.rs"]
mod invariants;

pub use invariants::{check, check_paste};
