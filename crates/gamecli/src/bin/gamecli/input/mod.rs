//! From the paths on the command line to chunks of records.
//!
//! A command reads every file through [`list`] or [`open`], which put it under the protection of
//! the outputs' guard.

pub mod companions;
mod feed;
mod files;
pub mod ledger;
#[cfg(unix)]
mod pipe;

pub use feed::{Feed, NO_RECORD, Notice, Parcel};
pub use files::{Input, list, open, total_size};
