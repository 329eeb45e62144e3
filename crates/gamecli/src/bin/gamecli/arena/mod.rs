//! Running a match between engines: their processes and clocks, the threads, and the saved games.

mod archive;
mod clock;
mod connection;
mod engine;
mod labels;
mod ledger;
mod log;
mod openings;
mod resume;
mod saved_format;
mod setup;
mod table;
mod tournament;

pub use archive::Archive;
pub use clock::{TimeControl, positive_seconds, seconds};
pub use log::Log;
pub use openings::Openings;
pub use resume::saved_seed;
pub use saved_format::saved_format;
pub use setup::{Entrant, Setup, Timing};
pub use tournament::Tournament;
