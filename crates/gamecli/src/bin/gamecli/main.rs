//! The `gamecli` program: arguments, files, threads and the terminal, on top of the library.

mod arena;
mod args;
mod cli;
mod commands;
mod console;
mod filters;
mod in_order;
mod input;
mod interrupt;
mod kattis;
mod mutex;
mod output;
mod paths;
mod process;
mod progress;
mod run;
mod selection;
mod solver_pool;
mod status;
mod system_fonts;
mod table_args;
mod wording;

use std::process::ExitCode;

use clap::Parser;

use crate::cli::Cli;
use crate::commands::judge_protocol::{Grade, Protocol};
use crate::status::Status;

fn main() -> ExitCode {
    process::serve_if_keeper();
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        // Bad usage has status 2, which a judging system would take for a malformed submission.
        Err(error) if error.use_stderr() && Cli::names_judge() => {
            let _ = error.print();
            return Protocol::guessed_from(std::env::args_os()).status(Grade::OurFault).into();
        }
        Err(error) => error.exit(),
    };
    cli.run().unwrap_or_else(|error| {
        if error.downcast_ref().is_some_and(output::is_closed_pipe) {
            return Status::Good.into();
        }
        console::error(&format!("{error:#}"));
        Status::CouldNotRun.into()
    })
}
