//! Everything that one job has to say, gathered on its thread and delivered in order.

use crate::fault::Checked;
use crate::formats::{Draft, Target};
use crate::game::Game;
use crate::output::{Piece, Reject};
use crate::record::Tags;
use crate::report::summary::Summary;

pub enum Message {
    /// About a file. Always shown.
    Notice(String),
    /// About a record. The text is left out once enough have been shown.
    Error(Option<String>),
    Warning(Option<String>),
}

#[derive(Default)]
pub struct Printout {
    pub draft: Draft,
    /// JSON for standard output, while the draft goes to a file.
    pub side_report: Draft,
    pub summary: Summary,
    /// What to print if the run turns out to have only this record.
    pub if_alone: Option<String>,
    pub(super) pieces: Vec<Piece>,
    pub(super) messages: Vec<Message>,
    pub(super) rejects: Vec<Reject>,
    /// Whether an input could not be read, or only in part.
    pub(super) unreadable: bool,
    pub(super) damaged: bool,
    /// How far the run has got, for the progress bar.
    pub(super) progress: u64,
}

impl Printout {
    /// Writes the game of the record that has this `number` in the run.
    #[inline]
    pub fn write_game(&mut self, target: Target, game: &Game, number: u64) -> Checked {
        let start = self.draft.bytes.len();
        let format = target.write(game, &mut self.draft)?;
        let tags =
            if format.container.is_some() { game.info().tags.clone() } else { Tags::default() };
        self.pieces.push(Piece { range: start..self.draft.bytes.len(), format, number, tags });
        Ok(())
    }

    /// Adds a line for standard error about the record being answered.
    pub fn remark(&mut self, text: String) {
        self.messages.push(Message::Notice(text));
    }

    /// Counts a record, with the code of its fault if it has one.
    #[inline]
    pub(super) fn count(&mut self, code: Option<&'static str>) {
        self.summary.records += 1;
        match code {
            None => self.summary.valid += 1,
            Some(crate::fault::code::UNDECIDED) => self.summary.undecided += 1,
            Some(code) => {
                self.summary.invalid += 1;
                *self.summary.errors.entry(code).or_default() += 1;
            }
        }
    }
}
