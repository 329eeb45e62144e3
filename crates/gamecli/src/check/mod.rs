//! From records to verdicts. The rules are the cores'; this decides what to ask, and words the answer.

mod blokus;
mod blokus_faults;
mod boards;
mod rebuild;
mod result;
mod reversi;
mod reversi_faults;
mod suggest;

use reversi_core::Batch;

pub use blokus::check as check_blokus;
pub use boards::{FinalBoard, FinalBoards};
pub use rebuild::{Order, undecided};
pub use reversi::caveat;
pub use reversi_faults::diagram as reversi_diagram;

use crate::fault::{Checked, Fault, code};
use crate::game::Game;
use crate::input::{Chunk, Origin};
use crate::record::{Content, Detail, GameKind, Record, Rules};

/// What a command asks of each record.
#[derive(Default)]
pub struct Referee {
    /// Overrides the rules that each record's form implies.
    pub rules: Option<Rules>,
    /// The one game that the command is for.
    pub game: Option<GameKind>,
    pub detail: Detail,
    pub final_boards: FinalBoards,
    /// How a Blokus board becomes a game.
    pub order: Order,
    pub suggest: bool,
}

pub struct Entry<'a> {
    pub origin: Origin<'a>,
    pub record: &'a Record,
    /// The rules that it was checked under, if its game is known.
    pub rules: Option<Rules>,
}

/// One thread's reusable memory.
#[derive(Default)]
pub struct Desk {
    slots: Vec<(Record, Option<Box<Fault>>)>,
    batch: Batch,
}

impl Referee {
    /// Parses and checks every record of `chunk`, and gives each verdict to `each`, in order.
    pub fn check(
        &self,
        chunk: &Chunk,
        desk: &mut Desk,
        mut each: impl FnMut(&Entry, Checked<&Game>),
    ) {
        let Some(source) = chunk.source.as_deref() else { return };
        let origin = |index| Origin { source, chunk, index };
        desk.slots.resize_with(desk.slots.len().max(chunk.records.len()), Default::default);
        let slots = &mut desk.slots[..chunk.records.len()];
        desk.batch.clear();
        for (index, (record, fault)) in slots.iter_mut().enumerate() {
            *fault = self.parse(origin(index), record).err();
            if let (None, Content::Reversi(record)) = (&fault, record.content()) {
                desk.batch.push(
                    &record.start_position(self.rules.unwrap_or(record.info.rules)),
                    record.main_line(),
                );
            }
        }
        let mut outcomes = desk.batch.replay().iter();
        for (index, (record, fault)) in slots.iter_mut().enumerate() {
            let rules = record.info().map(|info| self.rules.unwrap_or(info.rules));
            let entry = Entry { origin: origin(index), record, rules };
            let (rules, number) = (rules.unwrap_or_default(), entry.origin.number_in_run());
            let verdict = match (fault.take(), record.content()) {
                (Some(fault), _) => Err(fault),
                (None, Content::Reversi(record)) => reversi::check(
                    self,
                    record,
                    rules,
                    number,
                    outcomes.next().and_then(Option::as_ref),
                    entry.origin.text(),
                )
                .map(Game::Reversi),
                (None, Content::Blokus(record)) => {
                    blokus::check(self, record, rules, number).map(Game::Blokus)
                }
                (None, Content::Unknown) => {
                    Err(Fault::new(code::SYNTAX, "this is no record of either game"))
                }
            };
            match verdict {
                Ok(ref game) => each(&entry, Ok(game)),
                Err(fault) => each(&entry, Err(fault)),
            }
            // A slot keeps its memory, which must not add up over a file of huge records.
            if entry.origin.text().len() > 4096 {
                *record = Record::default();
            }
        }
    }

    /// Parses a record, and refuses one of the other game.
    #[inline]
    pub fn parse(&self, origin: Origin, record: &mut Record) -> Checked {
        record.reset(self.detail);
        match (&origin.chunk.damage, &origin.source.reader) {
            (Some(damage), _) => return Err(damage.clone()),
            (None, Some(reader)) => reader.parse(origin.text(), record)?,
            (None, None) => {}
        }
        match (self.game, record.kind()) {
            (Some(wanted), Some(found)) if wanted != found => {
                let message = format!(
                    "this is a record of {}, and the command is for {}",
                    found.title(),
                    wanted.title()
                );
                Err(Fault::new(code::UNSUPPORTED, message))
            }
            _ => Ok(()),
        }
    }
}

/// Tells the user that a game is good under the rule set that they did not choose.
fn with_other_rules(fault: Box<Fault>, rules: Rules) -> Box<Fault> {
    let other = rules.other().name();
    fault.hint(format!("the game is valid under the {other} rules: use `--rules {other}`"))
}
