//! The options that several commands share, as typed and then resolved.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::builder::PossibleValuesParser;

use crate::formats::{Format, Target};
use crate::game::AnyPosition;
use crate::input::{self, Input};
use crate::output::{Folder, content_extension};
use crate::pipeline::Threads;
use crate::record::{Edition, GameKind, Rules};

pub const ERRORS_SHOWN: u64 = 10;

#[derive(Debug, clap::Args)]
pub struct InputArgs {
    /// Files or folders to read, gzipped or not; none, or `-`, is standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// Read this format instead of recognising one
    #[arg(long, value_name = "FORMAT", value_parser = PossibleValuesParser::new(Format::names()))]
    pub from: Option<String>,

    /// The rule set [default: the one that each record's form implies]
    #[arg(long)]
    pub rules: Option<Rules>,

    /// Show this many errors in full and count the rest; 0 shows all
    #[arg(long, value_name = "N", default_value_t = ERRORS_SHOWN)]
    pub max_errors: u64,

    #[command(flatten)]
    pub threads: ThreadArgs,
}

impl InputArgs {
    /// `expected` is what the command reads, such as "Blokus boards".
    pub fn list(&self, expected: &str) -> Result<Vec<Input>> {
        input::list(&self.files, expected)
    }
}

#[derive(Debug, clap::Args)]
pub struct ThreadArgs {
    /// Threads to use; 0 is one for each core. The output is the same with any number
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = clap::value_parser!(u16).range(..=1024))]
    threads: u16,
}

impl ThreadArgs {
    pub fn value(&self) -> Threads {
        Threads(self.threads.into())
    }
}

#[derive(Debug, clap::Args)]
pub struct OutputArgs {
    /// Print JSON, one object a line
    #[arg(long)]
    pub json: bool,

    /// Write to this file, which is replaced only if the run succeeds
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl OutputArgs {
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| path.as_os_str() != "-")
    }
}

// The options of a command that writes games.
#[derive(Debug, clap::Args)]
pub struct TargetArgs {
    /// Write this format [default: by the extension of `-o`]; with `-o FOLDER/`, a file a game
    #[arg(long, value_name = "FORMAT", value_parser = PossibleValuesParser::new(Format::names()))]
    to: Option<String>,

    #[command(flatten)]
    pub output: OutputArgs,
}

impl TargetArgs {
    /// The format that `--to` or the output's extension names.
    pub fn named(&self) -> Option<Target> {
        let by_extension = || {
            let path = self.output.path().filter(|path| !Folder::is_meant(path))?;
            Target::for_extension(content_extension(path)?.to_str()?)
        };
        self.to.as_deref().map_or_else(by_extension, Target::named)
    }

    /// Whether the output is a stream of JSON, in which a bad record must be an object too.
    pub fn is_json(&self) -> bool {
        let is_stream = !self.output.path().is_some_and(Folder::is_meant);
        self.output.json
            || (is_stream && self.named().is_some_and(|target| target.format.name == "json"))
    }

    /// The format for a command of one `game`, or `None` if `--json` asks for reports instead.
    pub fn for_game(&self, game: GameKind, default: &str) -> Result<Option<Target>> {
        if self.output.json {
            if let Some(other) = self.to.as_deref().filter(|&name| name != "json") {
                bail!("`--json` and `--to {other}` ask for different outputs");
            }
            return Ok(None);
        }
        // `.txt` says no more than that the output is text.
        let is_plain = |path: &Path| {
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"))
        };
        let named =
            self.named().filter(|_| self.to.is_some() || !self.output.path().is_some_and(is_plain));
        let target = named.or(Target::named(default)).context("no such format")?;
        match target.only(game) {
            Some(target) => Ok(Some(target)),
            None => bail!("{} is not a format for {}", target.format.name, game.title()),
        }
    }
}

#[derive(Debug, clap::Args)]
pub struct TimeLimitArgs {
    /// Answer `undecided` for a board whose search takes longer than this
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub time_limit: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("expected a number of seconds, such as 10 or 0.5")
}

#[derive(Debug, clap::Args)]
pub struct BoardSizeArgs {
    /// The board and its players
    #[arg(long, value_enum, default_value_t)]
    pub variant: Edition,

    /// On 20x20, start the colours in the corners that Pentobi gives them, and not in any
    #[arg(long)]
    fixed_corners: bool,
}

impl BoardSizeArgs {
    pub fn start(&self, rules: Rules) -> AnyPosition {
        match self.variant {
            edition if edition == Edition::Duo || !self.fixed_corners => {
                AnyPosition::new(edition, rules)
            }
            _ => blokus_core::Position::<blokus_core::Classic>::with_fixed_corners(rules.blokus())
                .into(),
        }
    }
}
