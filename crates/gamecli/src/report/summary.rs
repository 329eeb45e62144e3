//! Totals over many records.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use crate::words::counted;
use crate::{Fault, Game, code};

/// Totals over many records. `Display` gives them as text, and `Serialize` as JSON.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Summary {
    /// All the records.
    pub records: u64,
    /// Records with no error.
    pub valid: u64,
    /// Records with an error.
    pub invalid: u64,
    /// Records on which a search ran out of time. They are neither valid nor invalid.
    pub undecided: u64,
    /// Valid games that stop while someone can still move.
    pub unfinished: u64,
    /// Placements in the main lines of the valid games.
    pub move_count: u64,
    /// Discs flipped in the valid Reversi games.
    pub flips: u64,
    /// The number of invalid records with each error code.
    pub errors: BTreeMap<&'static str, u64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct FlipTotal {
    records: u64,
    valid: u64,
    invalid: u64,
    flips: u64,
}

impl Summary {
    /// Counts a good record.
    #[inline]
    pub fn add_game(&mut self, game: &Game) {
        self.records += 1;
        self.valid += 1;
        self.unfinished += u64::from(!game.is_finished());
        self.move_count += game.move_count() as u64;
        self.flips += u64::from(game.flips());
    }

    /// Counts a record that is invalid or undecided.
    pub fn add_fault(&mut self, fault: &Fault) {
        self.records += 1;
        if fault.code == code::UNDECIDED {
            self.undecided += 1;
        } else {
            self.invalid += 1;
            *self.errors.entry(fault.code).or_default() += 1;
        }
    }

    /// Adds the totals of other records.
    pub fn add(&mut self, other: &Self) {
        self.records += other.records;
        self.valid += other.valid;
        self.invalid += other.invalid;
        self.undecided += other.undecided;
        self.unfinished += other.unfinished;
        self.move_count += other.move_count;
        self.flips += other.flips;
        for (code, count) in &other.errors {
            *self.errors.entry(code).or_default() += count;
        }
    }

    /// The JSON object that gives only the number of flips and of records.
    pub fn flip_total(&self) -> impl Serialize {
        let Self { records, valid, invalid, flips, .. } = *self;
        FlipTotal { records, valid, invalid, flips }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { valid, invalid, undecided, unfinished, .. } = *self;
        write!(f, "{}: {valid} valid, {invalid} invalid", counted(self.records, "record"))?;
        if undecided > 0 {
            write!(f, ", {undecided} undecided")?;
        }
        if valid > 0 {
            write!(
                f,
                "\nvalid games: {}, {unfinished} unfinished",
                counted(self.move_count, "move")
            )?;
        }
        let mut errors: Vec<_> = self.errors.iter().collect();
        errors.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
        errors.into_iter().try_for_each(|(code, count)| write!(f, "\n{code}: {count}"))?;
        writeln!(f)
    }
}
