//! From the paths on the command line to chunks of records.

mod feed;
mod files;
#[cfg(unix)]
mod pipe;

pub use feed::{Feed, NO_RECORD, Notice, Parcel};
pub use files::{Input, list, total_size};
