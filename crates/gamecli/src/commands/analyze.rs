//! `blokus analyze`

use anyhow::Result;

use crate::args::{InputArgs, OutputArgs, TimeLimitArgs};
use crate::check::{Order, Referee};
use crate::game::Game;
use crate::record::{AnyBoard, GameKind, Rules};
use crate::report::analysis::Analysed;
use crate::report::json::Report;
use crate::run::{OnFault, Run};
use crate::status::Status;

#[derive(Debug, clap::Args)]
#[command(
    before_help = "Example: gamecli blokus random --seed 1 --to board | gamecli blokus analyze"
)]
pub struct Analyze {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    search: TimeLimitArgs,

    #[command(flatten)]
    output: OutputArgs,
}

impl Analyze {
    pub fn run(self) -> Result<Status> {
        let inputs = self.input.list("Blokus boards (14 rows of `.`, `P` and `O`)")?;
        // A board with no standard order is still analysed, so it is only checked as a contest board.
        let order = Order { always: true, time_limit: self.search.time_limit, ..Order::default() };
        let referee = Referee {
            rules: Some(Rules::Contest),
            game: Some(GameKind::Blokus),
            order,
            ..Referee::default()
        };
        let mut run = Run::new(
            &inputs,
            &self.input,
            referee,
            OnFault::json_or(self.output.json, OnFault::Placeholder),
        );
        run.slow_records = true;
        let mut delivery = run.deliver_to(self.output.path(), None)?;
        run.each_game(&mut delivery, |entry, game, printout| {
            let Game::Blokus(game) = game else { return Ok(()) };
            let (board, rules) =
                (game.end().board(), self.input.rules.unwrap_or(game.record.info.rules));
            let analysis = match &board {
                AnyBoard::Duo(board) => board.analyze(rules.blokus(), &mut order.clock()),
                AnyBoard::Classic(board) => board.analyze(rules.blokus(), &mut order.clock()),
            };
            let analysis = analysis.map_err(|error| order.explain(&error, game.record, &board))?;
            let analysed = Analysed::new(&analysis, game.record.edition);
            if self.output.json {
                printout.draft.json(&Report::new(entry, true, analysed).under(rules));
            } else {
                printout.draft.text(if entry.origin.number_in_run() > 1 { "\n" } else { "" });
                printout.draft.text(&analysed.text(rules));
            }
            Ok(())
        })?;
        delivery.finish()
    }
}
