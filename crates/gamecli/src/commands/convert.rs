//! `convert`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::args::{InputArgs, TargetArgs};
use crate::check::{Order, Referee};
use crate::formats::Target;
use crate::output::Rejects;
use crate::report::json::{Report, Validated};
use crate::run::{OnFault, Run};
use crate::status::Status;

#[derive(Debug, clap::Args)]
#[command(before_help = "Example: echo f5d6c3d3c4 | gamecli convert --to pgn")]
pub struct Convert {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    target: TargetArgs,

    /// Keep the records that are left out in this file, as they were written
    #[arg(long, value_name = "FILE")]
    rejects: Option<PathBuf>,
}

impl Convert {
    pub fn run(self) -> Result<Status> {
        let (path, json) = (self.target.output.path(), self.target.output.json);
        let target = self.target.named().or(Target::named("json").filter(|_| json));
        let target = target
            .context("name a format with `--to FORMAT`, or an output such as `-o games.pgn`")?;
        let reports_only = json && path.is_none();
        if reports_only && target.format.name != "json" {
            bail!("`--json` reports on standard output, so the games need a file: use `-o FILE`");
        }
        let inputs = self.input.list("Blokus or Reversi games")?;
        let is_input = |path: &Path| {
            inputs.iter().filter_map(|input| input.path()).any(|input| is_same_file(input, path))
        };
        let rejects = match (self.rejects.as_deref(), path) {
            (Some(rejects), _)
                if is_input(rejects) || path.is_some_and(|path| is_same_file(path, rejects)) =>
            {
                bail!("`--rejects` must name a file of its own, and not an input or the output")
            }
            (Some(rejects), _) => Some(Rejects::asked_for(rejects)?),
            (None, Some(path)) if is_input(path) => Some(Rejects::beside(path)),
            (None, _) => None,
        };
        let order =
            Order { prefer_standard: target.is_read_under_standard_rules(), ..Order::default() };
        let referee = Referee { rules: self.input.rules, order, ..Referee::default() };
        let run = Run::new(
            &inputs,
            &self.input,
            referee,
            if json { OnFault::SideJson } else { OnFault::Reject },
        );
        let mut delivery = run.deliver_to(path, Some(target))?;
        delivery.rejects = rejects;
        run.each_game(&mut delivery, |entry, game, printout| {
            if !reports_only {
                printout.write_game(target, game, entry.origin.number_in_run())?;
            }
            if json {
                printout.side_report.json(&Report::good(entry, game, Validated::new(game, false)));
            }
            Ok(())
        })?;
        delivery.finish()
    }
}

/// Whether two paths lead to one file, which need not exist yet.
fn is_same_file(first: &Path, second: &Path) -> bool {
    let resolved = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    resolved(first).is_some_and(|first| Some(first) == resolved(second))
}
