//! The end of the pipeline: printouts go out in order, and the run's status is settled.

use std::io::Write;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Result;

use super::printout::{Message, Printout};
use crate::formats::{Format, Losses, Target};
use crate::output::{Output, Rejects};
use crate::report::console;
use crate::report::progress::Progress;
use crate::report::summary::{Summary, loss_warnings};
use crate::status::Status;
use crate::text::{counted, inert};

/// How many more messages of a kind will be shown. Workers read it to avoid rendering the rest.
pub struct Allowance(AtomicU64);

impl Allowance {
    /// No limit if `most` is 0.
    pub fn new(most: u64) -> Self {
        Self(AtomicU64::new(if most == 0 { u64::MAX } else { most }))
    }

    pub fn left(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }

    fn take(&self) -> bool {
        self.0
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| left.checked_sub(1))
            .is_ok()
    }
}

/// What the workers and the delivery both use.
pub struct Console<'a> {
    pub progress: Progress<'a>,
    pub errors: Allowance,
    pub warnings: Allowance,
}

impl<'a> Console<'a> {
    pub fn new(progress: Progress<'a>, most_shown: u64) -> Self {
        Self { progress, errors: Allowance::new(most_shown), warnings: Allowance::new(most_shown) }
    }
}

pub struct Delivery<'a> {
    pub output: Output,
    pub rejects: Option<Rejects>,
    pub summary: Summary,
    pub if_alone: Option<String>,
    console: &'a Console<'a>,
    target: Option<Target>,
    losses: Losses,
    /// The format of the first game written.
    written: Option<&'static Format>,
    hidden: [u64; 2],
    unreadable: bool,
    damaged: bool,
}

impl<'a> Delivery<'a> {
    pub fn new(output: Output, target: Option<Target>, console: &'a Console<'a>) -> Self {
        Self {
            output,
            rejects: None,
            summary: Summary::default(),
            if_alone: None,
            console,
            target,
            losses: Losses::default(),
            written: None,
            hidden: [0; 2],
            unreadable: false,
            damaged: false,
        }
    }

    pub fn deliver(&mut self, printout: Printout) -> Result<()> {
        self.summary.add(&printout.summary);
        self.losses.add(&printout.draft.losses);
        self.written = self.written.or(printout.pieces.first().map(|piece| piece.format));
        self.unreadable |= printout.unreadable;
        self.damaged |= printout.damaged;
        self.if_alone = self.if_alone.take().or(printout.if_alone);
        let progress = &self.console.progress;
        for message in printout.messages {
            self.show(message).inspect(|text| progress.suspend(|| console::print(text)));
        }
        if !printout.draft.bytes.is_empty() {
            let shares_screen = self.output.is_terminal();
            let mut write = || self.output.write(&printout.draft.bytes, &printout.pieces);
            self.losses.add(&if shares_screen { progress.suspend(write) } else { write() }?);
        }
        // Whoever reads the side report may stop, and the file must still be written.
        if let Err(error) = std::io::stdout().write_all(&printout.side_report.bytes)
            && error.kind() != std::io::ErrorKind::BrokenPipe
        {
            return Err(anyhow::Error::new(error).context("cannot write the report"));
        }
        if let Some(rejects) = &mut self.rejects {
            printout.rejects.iter().try_for_each(|reject| rejects.add(reject))?;
        }
        progress.update(printout.progress, || counted(self.summary.records, "record"));
        Ok(())
    }

    fn show(&mut self, message: Message) -> Option<String> {
        let (text, allowance, hidden) = match message {
            Message::Notice(text) => return Some(text),
            Message::Error(text) => (text, &self.console.errors, &mut self.hidden[0]),
            Message::Warning(text) => (text, &self.console.warnings, &mut self.hidden[1]),
        };
        let text = text.filter(|_| allowance.take());
        *hidden += u64::from(text.is_none());
        text
    }

    /// Says what was not shown. Called before any totals are written.
    pub fn end_messages(&mut self) {
        self.console.progress.finish();
        for (hidden, kind) in
            std::mem::take(&mut self.hidden).into_iter().zip(["more error", "more warning"])
        {
            if hidden > 0 {
                console::note(&format!(
                    "{} not shown; `--max-errors 0` shows all",
                    counted(hidden, kind)
                ));
            }
        }
    }

    /// Puts the output in place if the run earned that, and gives the exit status.
    pub fn finish(mut self) -> Result<Status> {
        self.end_messages();
        let status = match self.summary {
            _ if self.unreadable => Status::CouldNotRun,
            Summary { invalid: 1.., .. } => Status::BadRecord,
            Summary { undecided: 1.., .. } => Status::Undecided,
            _ => Status::Good,
        };
        let reason_to_keep = match () {
            () if self.unreadable => Some("an input could not be read"),
            () if self.target.is_some() && self.damaged => {
                Some("part of the input could not be read; write to a new file to save the rest")
            }
            () if self.target.is_some() && self.written.is_none() && status != Status::Good => {
                Some("there is no game to put in it")
            }
            () => None,
        };
        let old_file = self.output.existing_file().map(|path| inert(&path.display().to_string()));
        let (rejects, reject_paths) =
            self.rejects.map(Rejects::close).transpose()?.unwrap_or_default();
        let closed = self.output.close()?;
        self.losses.add(&closed.losses);
        if !self.unreadable {
            // Rejects go first, so that no crash leaves a record in neither file.
            rejects.into_iter().try_for_each(|file| file.commit())?;
            for path in reject_paths {
                console::note(&format!(
                    "the records that were left out are in {}",
                    inert(&path.display().to_string())
                ));
            }
        }
        match (reason_to_keep, old_file) {
            (Some(reason), Some(name)) => {
                console::note(&format!("{name} is left as it was, because {reason}"))
            }
            _ if self.unreadable => {}
            _ => {
                if let replaced @ 1.. = closed.commit()? {
                    console::warning(&format!(
                        "replaced {} that the folder already had",
                        counted(replaced, "file")
                    ));
                }
            }
        }
        let format = self.written.map_or("", |format| format.name);
        loss_warnings(&self.losses, format).iter().for_each(|warning| console::warning(warning));
        Ok(status)
    }

    /// Notes that the run cannot be whole.
    pub fn fail(&mut self, message: &str) {
        if !std::mem::replace(&mut self.unreadable, true) {
            console::error(message);
        }
    }
}
