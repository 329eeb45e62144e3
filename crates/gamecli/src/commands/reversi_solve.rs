//! `reversi solve`

use annotate_snippets::Level;
use anyhow::Result;
use reversi_core::Symmetry;
use reversi_core::solve::{Answer, Reason, Target};
use serde::Serialize;

use crate::args::{InputArgs, TargetArgs, TimeLimitArgs};
use crate::check::{Referee, reversi_diagram, undecided};
use crate::fault::{Fault, code};
use crate::formats::json::Play;
use crate::game::{Game, ReversiGame};
use crate::notation::place_of_square;
use crate::record::{GameKind, ReversiRecord, Rules};
use crate::report::console;
use crate::report::json::Report;
use crate::run::{OnFault, Run};
use crate::search::Solvers;
use crate::status::Status;

#[derive(Debug, clap::Args)]
#[command(
    before_help = "Example: gamecli reversi random --seed 1 --moves 30 --to board | gamecli reversi solve"
)]
pub struct ReversiSolve {
    #[command(flatten)]
    input: InputArgs,

    /// Also accept a game that reaches a rotation or a reflection, and say which
    #[arg(long)]
    any_orientation: bool,

    #[command(flatten)]
    search: TimeLimitArgs,

    #[command(flatten)]
    target: TargetArgs,
}

/// What `reversi solve --json` says of a position that it found a game for.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Found {
    /// Always `found`.
    status: &'static str,
    transcript: String,
    /// What was done to the board given to get the one that the game reaches.
    orientation: String,
    #[serde(flatten)]
    play: Play,
}

impl ReversiSolve {
    pub fn run(self) -> Result<Status> {
        if self.input.rules == Some(Rules::Contest) {
            anyhow::bail!("`reversi solve` finds games under the standard rules only");
        }
        let target = self.target.for_game(GameKind::Reversi, "transcript")?;
        let inputs = self
            .input
            .list("Reversi positions (64 characters of `X`, `O` and `-`, or 8x8 grids)")?;
        let referee = Referee {
            rules: self.input.rules,
            game: Some(GameKind::Reversi),
            ..Referee::default()
        };
        let mut run = Run::new(
            &inputs,
            &self.input,
            referee,
            OnFault::json_or(self.target.is_json(), OnFault::Placeholder),
        );
        run.slow_records = true;
        let solvers = Solvers::new(self.input.threads.value().count());
        let mut delivery = run.deliver_to(self.target.output.path(), target)?;
        run.each_game(&mut delivery, |entry, given, printout| {
            let Game::Reversi(given) = given else { return Ok(()) };
            let (board, side) = (
                given.end.board(),
                given.side_to_move().filter(|_| given.rules == Rules::Standard),
            );
            let wanted = Target::new(board).any_orientation(self.any_orientation);
            let wanted = side.map_or(wanted, |side| wanted.to_move(side));
            let found = match solvers
                .solve(&wanted, self.search.time_limit, &|| run.console.progress.tick())
            {
                Answer::Found(found) => found,
                Answer::Unreachable(reason) => return Err(unreachable(&reason, given)),
                _ => return Err(undecided(self.search.time_limit)),
            };
            let record = ReversiRecord::of_squares(found.squares());
            let game = ReversiGame::generated(&record, Rules::Standard)
                .filter(|game| game.end.board() == board.transformed(found.symmetry()))
                .filter(|game| {
                    side.is_none_or(|side| {
                        game.finished
                            || game.end.to_move() == side
                            || game.next_mover() == Some(side)
                    })
                })
                .ok_or_else(|| {
                    Fault::new(
                        code::UNDECIDED,
                        "the search gave a game that does not replay, which is a bug",
                    )
                })?;
            let Some(target) = target else {
                let transcript = found.squares().iter().map(ToString::to_string).collect();
                let (orientation, play) =
                    (found.symmetry().to_string(), Play::of(&Game::Reversi(game)));
                let answer = Found { status: "found", transcript, orientation, play };
                printout.draft.json(&Report::new(entry, true, answer).under(Rules::Standard));
                return Ok(());
            };
            if found.symmetry() != Symmetry::Identity {
                let (name, line) = (entry.origin.source.shown_name(), entry.origin.locate(0).line);
                printout.remark(console::line(
                    Level::NOTE,
                    &format!("{name}:{line}: the game reaches this board {}", found.symmetry()),
                ));
            }
            printout.write_game(target, &Game::Reversi(game), entry.origin.number_in_run())
        })?;
        if target.is_some() && delivery.summary.valid > 0 {
            console::note(
                "a game that is found reaches the position, but need not be the one that was played",
            );
        }
        delivery.finish()
    }
}

fn unreachable(reason: &Reason, given: &ReversiGame) -> Box<Fault> {
    let mut fault = Fault::new(code::UNREACHABLE, reason.to_string());
    fault.places = reason.squares().into_iter().map(place_of_square).collect();
    fault.diagram =
        Some(reversi_diagram(given.end.board(), given.record.info.notation, "at fault"));
    fault
}
