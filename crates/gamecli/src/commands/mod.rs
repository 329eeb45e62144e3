//! The command line, and one short file for each command.

mod analyze;
mod blokus_solve;
mod convert;
mod count;
mod judge;
mod perft;
mod random;
mod reversi_solve;
#[cfg(test)]
mod schemas;
mod shell;
mod show;
mod validate;

use std::process::ExitCode;

use anyhow::Result;
use clap::{ColorChoice, Parser, Subcommand};

pub use judge::Judge;

/// A referee for Blokus and Reversi
#[derive(Debug, Parser)]
#[command(name = "gamecli", version, max_term_width = 100)]
#[command(before_help = "Example: echo '5F 6D 5C 5G 4C 5B ##' | gamecli reversi count")]
pub struct Cli {
    #[command(subcommand)]
    command: Command,

    /// When to use colour; `auto` obeys NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value_t, display_order = 100)]
    color: ColorChoice,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Solve, analyse and generate Blokus games
    #[command(
        subcommand,
        before_help = "Example: gamecli blokus random --seed 1 --to board | gamecli blokus solve"
    )]
    Blokus(Blokus),
    /// Count, solve and generate Reversi games
    #[command(subcommand, before_help = "Example: echo f5d6c3d3c4 | gamecli reversi count")]
    Reversi(Reversi),
    Validate(validate::Validate),
    Convert(convert::Convert),
    Show(show::Show),
    Judge(Judge),
    Completions(shell::Completions),
    Man(shell::Manual),
}

#[derive(Debug, Subcommand)]
enum Blokus {
    Solve(blokus_solve::BlokusSolve),
    Analyze(analyze::Analyze),
    Random(random::BlokusRandom),
    Perft(perft::BlokusPerft),
}

#[derive(Debug, Subcommand)]
enum Reversi {
    Count(count::Count),
    Solve(reversi_solve::ReversiSolve),
    Random(random::ReversiRandom),
    Perft(perft::ReversiPerft),
}

impl Cli {
    pub fn run(self) -> Result<ExitCode> {
        match self.color {
            ColorChoice::Auto => {}
            ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
            ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
        }
        let status = match self.command {
            Command::Blokus(Blokus::Solve(command)) => command.run(),
            Command::Blokus(Blokus::Analyze(command)) => command.run(),
            Command::Blokus(Blokus::Random(command)) => command.run(),
            Command::Blokus(Blokus::Perft(command)) => command.run(),
            Command::Reversi(Reversi::Count(command)) => command.run(),
            Command::Reversi(Reversi::Solve(command)) => command.run(),
            Command::Reversi(Reversi::Random(command)) => command.run(),
            Command::Reversi(Reversi::Perft(command)) => command.run(),
            Command::Validate(command) => command.run(),
            Command::Convert(command) => command.run(),
            Command::Show(command) => command.run(),
            Command::Judge(command) => return Ok(command.run()),
            Command::Completions(command) => command.run(),
            Command::Man(command) => command.run(),
        };
        status.map(ExitCode::from)
    }
}
