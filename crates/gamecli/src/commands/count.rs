//! `reversi count`

use anyhow::Result;
use serde::Serialize;

use crate::args::{InputArgs, OutputArgs};
use crate::check::Referee;
use crate::formats::Draft;
use crate::formats::json::Play;
use crate::game::Game;
use crate::record::{Detail, GameKind};
use crate::report::json::Report;
use crate::run::{OnFault, Run};
use crate::status::Status;

#[derive(Debug, clap::Args)]
#[command(before_help = "Example: echo '5F 6D 5C 5G 4C 5B ##' | gamecli reversi count")]
pub struct Count {
    #[command(flatten)]
    input: InputArgs,

    /// Print one sum over all the valid games
    #[arg(long)]
    total: bool,

    #[command(flatten)]
    output: OutputArgs,
}

/// The object of `reversi count --total --json`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Total {
    records: u64,
    valid: u64,
    invalid: u64,
    flips: u64,
}

impl Count {
    pub fn run(self) -> Result<Status> {
        let json = self.output.json;
        let inputs = self.input.list("Reversi games, such as `5F 6D 5C ##` or `f5d6c3`")?;
        let detail = if json { Detail::Everything } else { Detail::Moves };
        let referee = Referee {
            rules: self.input.rules,
            game: Some(GameKind::Reversi),
            detail,
            ..Referee::default()
        };
        let on_fault = if self.total {
            OnFault::Diagnostic
        } else {
            OnFault::json_or(json, OnFault::Placeholder)
        };
        let run = Run::new(&inputs, &self.input, referee, on_fault);
        let mut delivery = run.deliver_to(self.output.path(), None)?;
        run.each_game(&mut delivery, |entry, game, printout| {
            match game {
                _ if self.total => printout.summary.add_details(game),
                Game::Reversi(reversi) if !json => {
                    printout.draft.number(reversi.flips);
                    printout.draft.byte(b'\n');
                }
                _ => printout.draft.json(&Report::good(entry, game, Play::of(game))),
            }
            Ok(())
        })?;
        let summary = &delivery.summary;
        if self.total && summary.records > 0 {
            let mut total = Draft::default();
            match json {
                true => total.json(&Total {
                    records: summary.records,
                    valid: summary.valid,
                    invalid: summary.invalid,
                    flips: summary.flips,
                }),
                false => total.text(&format!("{}\n", summary.flips)),
            }
            delivery.output.write(&total.bytes, &[])?;
        }
        delivery.finish()
    }
}
