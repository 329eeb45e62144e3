//! What a command that reads games does with each record.

use gamecli::{Checked, Fault, Game, Segment, Verdict, code};

use super::log::Log;

/// Both calls may run on any thread. What they gather in a part is merged in the input's order.
pub trait Command: Sync {
    /// What the command has gathered from one chunk of records.
    type Part: Default + Send;

    /// Answers a good record. An error makes it a bad one, which then goes to `refuse`.
    fn answer(&self, verdict: &Verdict, game: &Game, log: &mut Log<Self::Part>) -> Checked;

    /// Tells of a bad record.
    fn refuse(&self, verdict: &Verdict, fault: &Fault, log: &mut Log<Self::Part>);
}

/// The command whose output has one answer for each record, in which a bad record keeps its place.
pub struct EachRecord<Answer> {
    /// Whether a bad record's place is kept by its JSON, and not by a word and a diagnostic.
    pub is_json: bool,
    pub answer: Answer,
}

impl<Answer: Fn(&Verdict, &Game, &mut Log<Segment>) -> Checked + Sync> Command
    for EachRecord<Answer>
{
    type Part = Segment;

    fn answer(&self, verdict: &Verdict, game: &Game, log: &mut Log<Segment>) -> Checked {
        (self.answer)(verdict, game, log)
    }

    fn refuse(&self, verdict: &Verdict, fault: &Fault, log: &mut Log<Segment>) {
        if self.is_json {
            return log.part.add_json(&log.reporter.failure(verdict, fault));
        }
        log.error(verdict, fault);
        let has_own_word = [code::UNREACHABLE, code::UNDECIDED].contains(&fault.code());
        log.part.add_text(&format!("{}\n", if has_own_word { fault.code() } else { "invalid" }));
    }
}
