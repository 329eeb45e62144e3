//! The path that every reading command shares: input, checks, the command's answer, and output.

mod delivery;
mod generate;
mod printout;
mod viewing;

use std::path::Path;
use std::sync::Arc;

use annotate_snippets::Level;
use anyhow::Result;

pub use delivery::{Console, Delivery};
pub use generate::generate;
pub use printout::Printout;
pub use viewing::Viewing;

use self::printout::Message;
use crate::args::InputArgs;
use crate::check::{self, Desk, Entry, Referee};
use crate::fault::{Checked, Fault, code};
use crate::formats::Target;
use crate::game::Game;
use crate::input::{self, Chunk, Expectation, Input, Notice, Reading};
use crate::output::{Output, Reject};
use crate::pipeline::{self, Supply};
use crate::report::progress::Progress;
use crate::report::{console, diagnostic, json};

/// Enough to fill the vector lanes many times over, and few enough to stay in the cache.
const RECORDS_PER_CHUNK: usize = 256;
/// Below this, starting a thread costs more than it saves.
const BYTES_WORTH_THREADS: u64 = 128 * 1024;

const NO_RECORD: &str = "the input has no game or board in it";

/// How a command tells of a bad record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnFault {
    /// A diagnostic, and a word in the output to keep its place.
    Placeholder,
    Diagnostic,
    /// A diagnostic, and the record itself to the rejects.
    Reject,
    Json,
    /// JSON beside an output of games, and the record itself to the rejects.
    SideJson,
    CountOnly,
}

impl OnFault {
    pub fn json_or(json: bool, otherwise: Self) -> Self {
        if json { Self::Json } else { otherwise }
    }
}

pub struct Run<'a> {
    pub referee: Referee,
    pub on_fault: OnFault,
    /// Whether one record can keep a thread busy, so that records are shared out singly.
    pub slow_records: bool,
    inputs: &'a [Input],
    args: &'a InputArgs,
    pub console: Console<'a>,
}

#[derive(Default)]
struct Job {
    chunk: Chunk,
    desk: Desk,
    progress: u64,
    /// The size of this thread's last output, to save growing the next from nothing.
    output_len: usize,
}

impl<'a> Run<'a> {
    pub fn new(
        inputs: &'a [Input],
        args: &'a InputArgs,
        referee: Referee,
        on_fault: OnFault,
    ) -> Self {
        let console = Console::new(Progress::new(|| input::total_size(inputs)), args.max_errors);
        Self { referee, on_fault, slow_records: false, inputs, args, console }
    }

    pub fn deliver_to(&self, path: Option<&Path>, target: Option<Target>) -> Result<Delivery<'_>> {
        Ok(Delivery::new(Output::open(path, target)?, target, &self.console))
    }

    /// Checks every record, has `answer` answer the good ones, and delivers all in order.
    pub fn each_game(
        &self,
        delivery: &mut Delivery,
        answer: impl Fn(&Entry, &Game, &mut Printout) -> Checked + Sync,
    ) -> Result<()> {
        let expected = Expectation { format: self.args.from.as_deref(), game: self.referee.game };
        let mut reading = Reading::new(self.inputs, expected);
        let most = if self.slow_records { 1 } else { RECORDS_PER_CHUNK };
        let take = |job: &mut Job| {
            let has_job = reading.next(&mut job.chunk, most);
            job.progress = reading.progress();
            match () {
                () if !has_job => Supply::Exhausted,
                () if job.progress > BYTES_WORTH_THREADS
                    || (self.slow_records && job.progress > 0) =>
                {
                    Supply::Plenty
                }
                () => Supply::Little,
            }
        };
        let work = |job: &mut Job| self.work(job, &answer);
        let delivered = pipeline::run(self.args.threads.value(), take, work, |printout| {
            delivery.deliver(printout)
        });
        delivery.end_messages();
        if delivered.is_ok() && delivery.summary.records == 0 {
            delivery.fail(NO_RECORD);
        }
        delivered
    }

    fn work(
        &self,
        job: &mut Job,
        answer: impl Fn(&Entry, &Game, &mut Printout) -> Checked,
    ) -> Printout {
        let mut printout = Printout {
            progress: job.progress,
            damaged: job.chunk.damage.is_some(),
            ..Printout::default()
        };
        printout.draft.bytes.reserve(job.output_len + job.output_len / 8);
        for notice in &job.chunk.notices {
            printout.unreadable |= matches!(notice, Notice::Failure(_));
            printout.remark(match notice {
                Notice::Warning(message) => console::line(Level::WARNING, message),
                Notice::Failure(message) => console::line(Level::ERROR, message),
            });
        }
        let (mut errors, mut warnings) = (self.console.errors.left(), self.console.warnings.left());
        self.referee.check(&job.chunk, &mut job.desk, |entry, verdict| {
            let mut warn = |span, message: &str| {
                let text =
                    spend(&mut warnings).then(|| diagnostic::warning(message, span, entry.origin));
                printout.messages.push(Message::Warning(text));
            };
            for (span, message) in entry.record.info().map_or(&[][..], |info| &info.warnings) {
                warn(*span, message);
            }
            if let Ok(Game::Reversi(game)) = verdict
                && let Some((span, message)) = check::caveat(game)
            {
                warn(span, message);
            }
            let answered = verdict.and_then(|game| answer(entry, game, &mut printout));
            printout.count(answered.as_ref().err().map(|fault| fault.code));
            if let Err(fault) = answered {
                self.report(entry, &fault, &mut errors, &mut printout);
            }
        });
        job.output_len = printout.draft.bytes.len();
        printout
    }

    #[cold]
    fn report(&self, entry: &Entry, fault: &Fault, errors_left: &mut u64, printout: &mut Printout) {
        match self.on_fault {
            OnFault::Json => {
                printout.draft.json(&json::failure(entry, fault, self.referee.suggest))
            }
            OnFault::SideJson => printout.side_report.json(&json::failure(entry, fault, false)),
            OnFault::CountOnly => {}
            OnFault::Placeholder | OnFault::Diagnostic | OnFault::Reject => {
                let text = spend(errors_left).then(|| diagnostic::fault(fault, entry.origin));
                printout.messages.push(Message::Error(text));
            }
        }
        if self.on_fault == OnFault::Placeholder {
            let is_own_word = [code::UNREACHABLE, code::UNDECIDED].contains(&fault.code);
            printout.draft.text(if is_own_word { fault.code } else { "invalid" });
            printout.draft.byte(b'\n');
        }
        let chunk = entry.origin.chunk;
        if let (OnFault::Reject | OnFault::SideJson, Some(source), None) =
            (self.on_fault, &chunk.source, &chunk.damage)
        {
            printout
                .rejects
                .push(Reject { source: Arc::clone(source), text: entry.origin.text().to_vec() });
        }
    }
}

fn spend(left: &mut u64) -> bool {
    let had_some = *left > 0;
    *left = left.saturating_sub(1);
    had_some
}

fn heed(notice: &Notice) -> Result<()> {
    match notice {
        Notice::Warning(message) => console::warning(message),
        Notice::Failure(message) => anyhow::bail!("{message}"),
    }
    Ok(())
}

/// Fills `chunk` with one to `most` records. False at the end of the input.
///
/// This is for reading outside the pipeline, where a file that cannot be read ends the run.
pub fn next_records(reading: &mut Reading, chunk: &mut Chunk, most: usize) -> Result<bool> {
    while reading.next(chunk, most) {
        chunk.notices.iter().try_for_each(heed)?;
        if !chunk.records.is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}
