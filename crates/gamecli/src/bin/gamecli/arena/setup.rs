//! What every game of a match has in common.

use std::sync::Arc;
use std::time::Duration;

use gamecli::Variant;

use super::clock::TimeControl;
use super::engine_log::EngineLog;
use super::openings::Openings;

pub struct Setup {
    pub variant: Variant,
    pub entrants: Vec<Entrant>,
    pub timing: Timing,
    pub openings: Openings,
    pub log: Option<Arc<EngineLog>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub control: TimeControl,
    /// Whether the engines are told of the clock. Some give up their fixed level when they are.
    pub is_announced: bool,
    pub margin: Duration,
    /// The time for an engine to start, and to get ready for each game.
    pub start: Duration,
}

/// An engine as the user gave it.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub command: String,
    pub words: Vec<String>,
    /// The name that the user chose, if any.
    pub name: Option<String>,
}

impl Entrant {
    pub fn parse(command: &str) -> Result<Self, &'static str> {
        // A backslash is part of a path on Windows, and escapes nothing.
        let escaped = if cfg!(windows) { command.replace('\\', r"\\") } else { command.to_owned() };
        let words = shlex::split(&escaped).ok_or("a quote is not closed")?;
        if words.is_empty() {
            return Err("the command is empty");
        }
        Ok(Self { command: command.to_owned(), words, name: None })
    }
}
