//! Running a match between engines: their processes and clocks, the threads, and the saved games.

mod archive;
mod clock;
mod connection;
mod engine;
mod engine_log;
mod labels;
mod openings;
mod resume;
mod saved_format;
mod scorekeeper;
mod setup;
mod table;
mod tournament;

pub use archive::Archive;
pub use clock::{TimeControl, clock_seconds, positive_seconds};
pub use engine_log::EngineLog;
pub use openings::Openings;
pub use resume::saved_seed;
pub use saved_format::saved_format;
pub use setup::{Entrant, Setup, Timing};
pub use tournament::Tournament;
