//! Games that come from no input, sent down the same pipeline.

use std::path::Path;

use annotate_snippets::Level;
use anyhow::Result;

use super::RECORDS_PER_CHUNK;
use super::delivery::{Console, Delivery};
use super::printout::{Message, Printout};
use crate::fault::{Checked, Fault};
use crate::formats::Target;
use crate::output::Output;
use crate::pipeline::{self, Supply, Threads};
use crate::report::console;
use crate::report::progress::Progress;
use crate::status::Status;

/// Writes `count` games that come from no input. `make` writes the one with a number from 1.
pub fn generate(
    count: u64,
    threads: Threads,
    (path, target): (Option<&Path>, Target),
    make: impl Fn(u64, &mut Printout) -> Checked + Sync,
) -> Result<Status> {
    let console = Console::new(Progress::new(|| Some(count)), crate::args::ERRORS_SHOWN);
    let mut delivery = Delivery::new(Output::open(path, Some(target))?, Some(target), &console);
    let step = RECORDS_PER_CHUNK as u64;
    let supply = if count > step { Supply::Plenty } else { Supply::Little };
    let work = |before: &mut Option<u64>| {
        let before = before.unwrap_or_default();
        let mut printout =
            Printout { progress: count.min(before.saturating_add(step)), ..Printout::default() };
        for number in before + 1..=printout.progress {
            let fault = make(number, &mut printout).err();
            printout.count(fault.as_ref().map(|fault| fault.code));
            let text = |fault: Box<Fault>| {
                console::line(Level::ERROR, &format!("game {number}: {}", fault.full_message()))
            };
            printout.messages.extend(
                fault.map(|fault| Message::Error((console.errors.left() > 0).then(|| text(fault)))),
            );
        }
        printout
    };
    let take = pipeline::supply((0..count).step_by(RECORDS_PER_CHUNK), supply);
    let delivered = pipeline::run(threads, take, work, |printout| delivery.deliver(printout));
    delivery.end_messages();
    delivered?;
    delivery.finish()
}
