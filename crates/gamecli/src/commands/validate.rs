//! `validate`

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result, bail};

use crate::args::{InputArgs, OutputArgs, TimeLimitArgs};
use crate::check::{FinalBoard, FinalBoards, Order, Referee};
use crate::fault::{Fault, code};
use crate::formats::Draft;
use crate::game::Game;
use crate::input::{self, Chunk, Expectation, Origin, Reading};
use crate::record::{Content, Detail, Record};
use crate::report::json::{Report, Validated};
use crate::report::{console, diagnostic, summary};
use crate::run::{OnFault, Run, next_records};
use crate::status::Status;
use crate::text::counted;

#[derive(Debug, clap::Args)]
#[command(before_help = "Example: echo f5d6c3d3c4 | gamecli validate")]
pub struct Validate {
    #[command(flatten)]
    input: InputArgs,

    /// Also check the final position: against the file's one board, or against each in turn
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,

    /// Print only the totals
    #[arg(long)]
    summary: bool,

    /// Look for the single slip that would make each bad game valid
    #[arg(long)]
    suggest: bool,

    #[command(flatten)]
    search: TimeLimitArgs,

    #[command(flatten)]
    output: OutputArgs,
}

impl Validate {
    pub fn run(self) -> Result<Status> {
        let inputs = self.input.list("Blokus or Reversi games")?;
        let reports = self.output.json && !self.summary;
        let referee = Referee {
            rules: self.input.rules,
            game: None,
            detail: if reports { Detail::Everything } else { Detail::Moves },
            final_boards: self.board.as_deref().map(read_boards).transpose()?.unwrap_or_default(),
            order: Order { time_limit: self.search.time_limit, ..Order::default() },
            suggest: self.suggest && !self.summary,
        };
        let on_fault = if self.summary {
            OnFault::CountOnly
        } else {
            OnFault::json_or(reports, OnFault::Diagnostic)
        };
        let run = Run::new(&inputs, &self.input, referee, on_fault);
        let mut delivery = run.deliver_to(self.output.path(), None)?;
        let (has_boards, has_lists) = (AtomicBool::new(false), AtomicBool::new(false));
        run.each_game(&mut delivery, |entry, game, printout| {
            if let (Game::Blokus(game), 1 | 2) = (game, entry.origin.number_in_run()) {
                has_boards.fetch_or(game.record.is_board, Relaxed);
                has_lists.fetch_or(game.record.board.is_none(), Relaxed);
            }
            printout.summary.add_details(game);
            if reports {
                printout.draft.json(&Report::good(entry, game, Validated::new(game, self.suggest)));
            } else if entry.origin.number_in_run() == 1 && !self.summary {
                printout.if_alone = Some(summary::describe(game));
            }
            Ok(())
        })?;

        let (records, boards) = (delivery.summary.records, run.referee.final_boards.0.len() as u64);
        if records == 2 && boards == 0 && has_boards.into_inner() && has_lists.into_inner() {
            console::note(
                "the board and the moves were checked apart; `--board FILE` checks that the moves build it",
            );
        }
        let mut totals = Draft::default();
        match delivery.if_alone.take().filter(|_| records == 1) {
            _ if reports || records == 0 => {}
            Some(description) => totals.text(&description),
            None if self.output.json => totals.json(&delivery.summary),
            None => totals.text(&delivery.summary.text()),
        }
        delivery.output.write(&totals.bytes, &[])?;
        let status = delivery.finish()?;
        if records < boards && status != Status::CouldNotRun {
            console::error(&format!(
                "`--board` has {boards} boards, but there are games for only {records}"
            ));
            return Ok(Status::BadRecord);
        }
        Ok(status)
    }
}

fn read_boards(path: &Path) -> Result<FinalBoards> {
    let inputs = input::list(&[path.to_owned()], "boards")?;
    let mut reading = Reading::new(&inputs, Expectation::default());
    let (mut chunk, mut record, mut boards) = (Chunk::default(), Record::default(), Vec::new());
    while next_records(&mut reading, &mut chunk, 1).context("`--board`")? {
        let Some(source) = chunk.source.as_deref() else { continue };
        let origin = Origin { source, chunk: &chunk, index: 0 };
        let board = Referee::default().parse(origin, &mut record).and_then(|()| {
            let board = match record.content() {
                Content::Blokus(record) => {
                    record.board.as_ref().map(|written| FinalBoard::Blokus(written.board.clone()))
                }
                Content::Reversi(record) => {
                    record.is_position.then_some(FinalBoard::Reversi(record.start))
                }
                Content::Unknown => None,
            };
            board.ok_or_else(|| {
                Fault::new(code::SYNTAX, "this is a game, not a board")
                    .hint("`convert --to board` gives its final board")
            })
        });
        match board {
            Ok(board) => boards.push(board),
            Err(fault) => {
                console::print(&diagnostic::fault(&fault, origin));
                bail!("`--board` cannot be read past {}", counted(boards.len(), "good board"));
            }
        }
    }
    Ok(FinalBoards(boards))
}
