//! Verdicts as text for people, and as JSON for scripts.

pub mod analysis;
pub mod console;
pub mod diagnostic;
mod diagram;
pub mod json;
pub mod progress;
pub mod summary;
