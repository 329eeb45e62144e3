//! `blokus solve`

use anyhow::Result;

use crate::args::{InputArgs, TargetArgs, TimeLimitArgs};
use crate::check::{Order, Referee};
use crate::formats::json::Play;
use crate::record::GameKind;
use crate::report::json::Report;
use crate::run::{OnFault, Run};
use crate::status::Status;

#[derive(Debug, clap::Args)]
#[command(
    before_help = "Example: gamecli blokus random --seed 1 --to board | gamecli blokus solve"
)]
pub struct BlokusSolve {
    #[command(flatten)]
    input: InputArgs,

    /// Lay the monomino last wherever that earns its five points
    #[arg(long)]
    best_score: bool,

    #[command(flatten)]
    search: TimeLimitArgs,

    #[command(flatten)]
    target: TargetArgs,
}

impl BlokusSolve {
    pub fn run(self) -> Result<Status> {
        let target = self.target.for_game(GameKind::Blokus, "contest")?;
        let inputs = self.input.list("Blokus boards (14 rows of `.`, `P` and `O`)")?;
        let order = Order {
            always: true,
            prefer_standard: target.is_some_and(|target| target.is_read_under_standard_rules()),
            best_score: self.best_score,
            time_limit: self.search.time_limit,
        };
        let referee = Referee {
            rules: self.input.rules,
            game: Some(GameKind::Blokus),
            order,
            ..Referee::default()
        };
        let run = Run::new(
            &inputs,
            &self.input,
            referee,
            OnFault::json_or(self.target.is_json(), OnFault::Placeholder),
        );
        let mut delivery = run.deliver_to(self.target.output.path(), target)?;
        run.each_game(&mut delivery, |entry, game, printout| {
            match target {
                Some(target) => printout.write_game(target, game, entry.origin.number_in_run())?,
                None => printout.draft.json(&Report::good(entry, game, Play::of(game))),
            }
            Ok(())
        })?;
        delivery.finish()
    }
}
