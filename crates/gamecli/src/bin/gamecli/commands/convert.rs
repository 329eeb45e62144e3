//! `convert`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use gamecli::{Checked, Fault, Format, Game, Origin, Rules, Segment, Verdict};

use crate::args::{GameOutputArgs, InputArgs};
use crate::input::Input;
use crate::output::{Output, Rejects, is_closed_pipe};
use crate::run::{Command, Log};
use crate::status::Status;

#[derive(Debug, clap::Args)]
#[command(before_help = "Example: echo f5d6c3d3c4 | gamecli convert --to pgn")]
pub struct Convert {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    games: GameOutputArgs,

    /// Keep the records that are left out in this file, as they were written
    #[arg(long, value_name = "FILE")]
    rejects: Option<PathBuf>,
}

impl Convert {
    pub fn run(self) -> Result<Status> {
        let (path, reports) = (self.games.output.path(), self.games.output.json);
        let format = self.games.named().or(reports.then_some(Format::JSON));
        let format = format
            .context("name a format with `--to FORMAT`, or an output such as `-o games.pgn`")?;
        let only_reports = reports && path.is_none();
        if only_reports && format != Format::JSON {
            bail!("`--json` reports on standard output, so the games need a file: use `-o FILE`");
        }
        let inputs = self.input.list("Blokus or Reversi games")?;
        let rejects = self.open_rejects(&inputs)?;
        let mut feed = self.input.feed(&inputs, None);
        feed.options.rebuild.prefer_standard = format.rules() == Some(Rules::Standard);
        let converting = Converting { format: Some(format).filter(|_| !only_reports), reports };
        let mut output = Output::open(path, Some(format))?;
        output.rejects = rejects;
        let tally = self.input.run().records(feed, &converting, |part| {
            output.write(&part.games)?;
            // Whoever reads the reports may stop, and the file must still be written.
            let reported = std::io::stdout().write_all(part.reports.as_bytes());
            reported
                .or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
                .context("cannot write the report")?;
            let Some(rejects) = &mut output.rejects else { return Ok(()) };
            part.rejects.iter().try_for_each(|record| rejects.add(record))
        })?;
        output.finish(&tally)
    }

    fn open_rejects(&self, inputs: &[Input]) -> Result<Option<Rejects>> {
        let is_input =
            |path| inputs.iter().filter_map(Input::path).any(|input| is_same_file(input, path));
        let output = self.games.output.path();
        match self.rejects.as_deref() {
            Some(path)
                if is_input(path) || output.is_some_and(|output| is_same_file(output, path)) =>
            {
                bail!("`--rejects` must name a file of its own, and not an input or the output")
            }
            Some(path) => Rejects::asked_for(path).map(Some),
            None => Ok(output.filter(|output| is_input(output)).map(Rejects::beside)),
        }
    }
}

struct Converting {
    /// With no format, there are only the reports.
    format: Option<Format>,
    reports: bool,
}

#[derive(Default)]
struct Converted {
    games: Segment,
    reports: Segment,
    rejects: Vec<Origin>,
}

impl Command for Converting {
    type Part = Converted;

    fn answer(&self, verdict: &Verdict, game: &Game, log: &mut Log<Converted>) -> Checked {
        if let Some(format) = self.format {
            log.part.games.add_game(format, game, verdict.origin().number_overall())?;
        }
        if self.reports {
            log.part.reports.add_json(&log.reporter.validated(verdict, game));
        }
        Ok(())
    }

    fn refuse(&self, verdict: &Verdict, fault: &Fault, log: &mut Log<Converted>) {
        if self.reports {
            log.part.reports.add_json(&log.reporter.failure(verdict, fault));
        } else {
            log.error(verdict, fault);
        }
        log.part
            .rejects
            .extend(Some(verdict.origin()).filter(|origin| !origin.is_partial()).cloned());
    }
}

/// Whether two paths lead to one file, which need not exist yet.
fn is_same_file(first: &Path, second: &Path) -> bool {
    let resolved = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    resolved(first).is_some_and(|first| Some(first) == resolved(second))
}
