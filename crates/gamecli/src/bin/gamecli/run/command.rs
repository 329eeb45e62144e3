//! What a command that reads games does with each record.

use std::marker::PhantomData;

use gamecli::{Checked, Fault, Game, Segment, Verdict, code};

use super::log::Log;
use super::turn::Turn;

/// Every call may run on any thread. What they gather in a part is merged in the input's order.
pub trait Command: Sync {
    /// What the command has gathered from one chunk of records.
    type Part: Default + Send;

    /// Says for each record of a chunk whether it is to get no answer. A step that depends on the
    /// earlier chunks can wait for its `turn`.
    fn leave_out(&self, _verdicts: &[Verdict], _turn: Turn) -> Vec<bool> {
        Vec::new()
    }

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

/// The command that adds each good record to its part, and gives a bad one only a diagnostic.
pub struct Gather<Part, Add>(Add, PhantomData<fn(Part)>);

impl<Part, Add: Fn(&Verdict, &Game, &mut Part)> Gather<Part, Add> {
    pub fn new(add: Add) -> Self {
        Self(add, PhantomData)
    }
}

impl<Part: Default + Send, Add: Fn(&Verdict, &Game, &mut Part) + Sync> Command
    for Gather<Part, Add>
{
    type Part = Part;

    #[inline]
    fn answer(&self, verdict: &Verdict, game: &Game, log: &mut Log<Part>) -> Checked {
        self.0(verdict, game, &mut log.part);
        Ok(())
    }

    fn refuse(&self, verdict: &Verdict, fault: &Fault, log: &mut Log<Part>) {
        log.error(verdict, fault);
    }
}
