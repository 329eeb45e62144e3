//! A run of `show`: finding the record and the move that were asked for, and putting them out.
//!
//! Other commands answer only good records. This one also shows where a bad one goes wrong.

use std::path::Path;

use anyhow::{Result, anyhow, bail};
use serde::Serialize;

use super::{NO_RECORD, heed, next_records};
use crate::args::InputArgs;
use crate::check::{Desk, Entry, Referee};
use crate::draw::{Replay, Shown, Style, picture};
use crate::fault::{Fault, code};
use crate::formats::Draft;
use crate::game::Game;
use crate::input::{Chunk, Expectation, Input, Notice, Reading};
use crate::output::Destination;
use crate::pipeline::{self, Supply};
use crate::report::json::{self, Failed, Report};
use crate::report::{console, diagnostic};
use crate::status::Status;
use crate::text::counted;

const RECORDS_PER_CHUNK: usize = 64;

pub struct Viewing<'a> {
    pub inputs: Vec<Input>,
    pub args: &'a InputArgs,
    pub referee: Referee,
    pub game: Option<u64>,
    pub at: Option<usize>,
    pub output: Option<&'a Path>,
}

/// A bad record's line of JSON, with the position at its fault if it could be read.
#[derive(Serialize)]
struct ShownFault<'a> {
    #[serde(flatten)]
    report: Report<'a, Failed<'a>>,
    #[serde(flatten)]
    position: Option<Shown>,
}

/// The JSON for a chunk.
#[derive(Default)]
struct Lines {
    draft: Draft,
    statuses: Vec<Status>,
    /// What to say on standard error about the first game that is too short.
    too_short: Option<String>,
    notices: Vec<Notice>,
}

impl Viewing<'_> {
    /// Draws one record.
    pub fn draw(&self, style: Style) -> Result<Status> {
        let mut reading = self.reading();
        let chunk = find(&mut reading, self.game.unwrap_or(1))?;
        if self.game.is_none() && next_records(&mut reading, &mut Chunk::default(), 1)? {
            console::note("this is the first of several records; `--game N` shows another");
        }
        let mut drawn = Err(anyhow!(NO_RECORD));
        self.referee.check(&chunk, &mut Desk::default(), |entry, verdict| {
            drawn = self.draw_record(
                entry,
                verdict.as_ref().map(|game| *game).map_err(|it| &**it),
                style,
            );
        });
        drawn
    }

    fn draw_record(&self, entry: &Entry, verdict: Verdict, style: Style) -> Result<Status> {
        let warnings = entry.record.info().into_iter().flat_map(|info| &info.warnings);
        let most = Some(self.args.max_errors as usize).filter(|&most| most > 0);
        for (span, message) in warnings.take(most.unwrap_or(usize::MAX)) {
            console::print(&diagnostic::warning(message, *span, entry.origin));
        }
        if let Err(fault) = verdict {
            console::print(&diagnostic::fault(fault, entry.origin));
        }
        if let Some(replay) = replay(entry, verdict) {
            let at = self.move_to_show(&replay, verdict).map_err(|message| anyhow!(message))?;
            if self.at.is_some_and(|asked| asked > at) {
                console::note(&format!("`--at` is past the fault, so this is after move {at}"));
            }
            if style.extras.numbers && replay.is_board() {
                console::note(
                    "a board has no moves to number; `solve` finds a game that ends in it",
                );
            }
            Destination::write_whole(self.output, &picture(&replay, at, style)?)?;
        }
        Ok(status(verdict))
    }

    /// Writes JSON for the record that was asked for, or else for all.
    pub fn report(&self) -> Result<Status> {
        let (mut reading, mut destination) = (self.reading(), Destination::open(self.output)?);
        let (mut statuses, mut too_short, mut unreadable) = (Vec::new(), None, false);
        let mut deliver = |lines: Lines| {
            for notice in &lines.notices {
                if let Err(error) = heed(notice) {
                    console::error(&error.to_string());
                    unreadable = true;
                }
            }
            for status in lines.statuses {
                if !statuses.contains(&status) {
                    statuses.push(status);
                }
            }
            too_short = too_short.take().or(lines.too_short);
            destination.put(&lines.draft.bytes)?;
            destination.flush_stream()
        };
        if let Some(number) = self.game {
            let chunk = find(&mut reading, number)?;
            deliver(Lines { notices: Vec::new(), ..self.lines(&chunk, &mut Desk::default()) })?;
        } else {
            let take = |(chunk, _): &mut (Chunk, Desk)| match reading.next(chunk, RECORDS_PER_CHUNK)
            {
                false => Supply::Exhausted,
                true if chunk.before_in_run > 0 => Supply::Plenty,
                true => Supply::Little,
            };
            let work = |(chunk, desk): &mut (Chunk, Desk)| self.lines(chunk, desk);
            pipeline::run(self.args.threads.value(), take, work, deliver)?;
        }
        match too_short {
            _ if unreadable => return Ok(Status::CouldNotRun),
            _ if statuses.is_empty() => bail!(NO_RECORD),
            Some(message) => bail!(message),
            None => destination.close()?.commit()?,
        }
        let worst =
            [Status::BadRecord, Status::Undecided].into_iter().find(|it| statuses.contains(it));
        Ok(worst.unwrap_or(Status::Good))
    }

    fn lines(&self, chunk: &Chunk, desk: &mut Desk) -> Lines {
        let mut lines = Lines { notices: chunk.notices.clone(), ..Lines::default() };
        self.referee.check(chunk, desk, |entry, verdict| {
            let verdict = verdict.as_ref().map(|game| *game).map_err(|fault| &**fault);
            lines.statuses.push(status(verdict));
            let position = replay(entry, verdict).map(|replay| {
                self.move_to_show(&replay, verdict).map(|at| Shown::new(&replay, at))
            });
            let failed = |fault, position| ShownFault {
                report: json::failure(entry, fault, false),
                position,
            };
            match (verdict, position.transpose()) {
                (Ok(game), Ok(position)) => lines.draft.json(&Report::good(entry, game, position)),
                (Err(fault), Ok(position)) => lines.draft.json(&failed(fault, position)),
                (_, Err(message)) => {
                    let number = entry.origin.number_in_run();
                    lines.too_short.get_or_insert_with(|| format!("record {number}: {message}"));
                    lines.draft.json(&json::failure(
                        entry,
                        &Fault::new(code::NO_SUCH_MOVE, message),
                        false,
                    ));
                }
            }
        });
        lines
    }

    fn reading(&self) -> Reading<'_> {
        Reading::new(&self.inputs, Expectation { format: self.args.from.as_deref(), game: None })
    }

    /// An invalid game goes no further than its fault, whatever was asked.
    fn move_to_show(&self, replay: &Replay, verdict: Verdict) -> Result<usize, String> {
        let end = replay.move_count();
        match self.at.unwrap_or(end) {
            at if at <= end || verdict.is_err() => Ok(at.min(end)),
            at if replay.is_board() => Err(format!(
                "`--at {at}` needs a game, and this is a board; `solve` finds a game that ends in it"
            )),
            at => {
                Err(format!("`--at {at}` is past the end: the game has {}", counted(end, "move")))
            }
        }
    }
}

type Verdict<'a> = Result<&'a Game<'a>, &'a Fault>;

fn replay<'a>(entry: &Entry<'a>, verdict: Verdict<'a>) -> Option<Replay<'a>> {
    let rules = verdict.map(Game::rules).ok().or(entry.rules)?;
    Replay::of_record(entry.record.content(), rules, verdict)
}

fn status(verdict: Verdict) -> Status {
    match verdict {
        Ok(_) => Status::Good,
        Err(fault) if fault.code == code::UNDECIDED => Status::Undecided,
        Err(_) => Status::BadRecord,
    }
}

/// The record with this number in the run, alone. Those before it are not parsed.
fn find(reading: &mut Reading, number: u64) -> Result<Chunk> {
    let (mut chunk, mut seen) = (Chunk::default(), 0);
    while seen < number {
        let most = (number - 1 - seen).clamp(1, RECORDS_PER_CHUNK as u64) as usize;
        match (next_records(reading, &mut chunk, most)?, seen) {
            (true, _) => seen += chunk.records.len() as u64,
            (false, 0) => bail!(NO_RECORD),
            (false, _) => {
                bail!(
                    "`--game {number}` is past the end: the input has {}",
                    counted(seen, "record")
                )
            }
        }
    }
    Ok(chunk)
}
