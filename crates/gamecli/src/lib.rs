//! The insides of the `gamecli` program, open to its own tests and fuzz targets.
//!
//! Nothing here is a stable interface. Depend on `blokus-core` and `reversi-core` instead.

#![allow(missing_docs)]

mod args;
pub mod check;
pub mod commands;
mod draw;
pub mod fault;
pub mod formats;
pub mod game;
pub mod input;
pub mod judge;
pub mod limits;
mod notation;
mod output;
mod pipeline;
pub mod record;
pub mod report;
mod run;
mod search;
mod status;
pub mod text;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::{Cli, Judge};
use crate::status::Status;

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        // The usual status for bad usage is testlib's for a malformed submission.
        Err(error) if error.use_stderr() && Judge::is_meant() => {
            let _ = error.print();
            return judge::OUR_FAULT.into();
        }
        Err(error) => error.exit(),
    };
    cli.run().unwrap_or_else(|error| {
        let is_closed_pipe =
            |cause: &std::io::Error| cause.kind() == std::io::ErrorKind::BrokenPipe;
        if error.downcast_ref().is_some_and(is_closed_pipe) {
            return Status::Good.into();
        }
        report::console::error(&format!("{error:#}"));
        Status::CouldNotRun.into()
    })
}
