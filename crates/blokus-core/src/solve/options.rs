//! What to ask of a search, and how it can fail.

use crate::{ImpossibleBoard, Rules};

/// Which of a board's games [`Board::solve_with`](crate::Board::solve_with) should find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolveOptions {
    pub(super) rules: Rules,
    pub(super) best_score: bool,
}

impl SolveOptions {
    /// Any game that is legal under `rules`.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, best_score: false }
    }

    /// Whether a colour with all 21 pieces down should lay its monomino last, for 5 more points,
    /// wherever the rules allow. If that suits only some of the colours, earlier ones come first.
    #[must_use]
    pub const fn best_score(self, best_score: bool) -> Self {
        Self { best_score, ..self }
    }
}

/// Why a search gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// No game ends in the board.
    #[error(transparent)]
    Impossible(#[from] ImpossibleBoard),
    /// The caller stopped the search first.
    #[error("the search was stopped before it reached an answer")]
    Undecided,
}

/// The error for a search that ended because the caller's `keep_going` returned `false`.
#[derive(Debug)]
pub(super) struct Stopped;

impl From<Stopped> for SolveError {
    fn from(_: Stopped) -> Self {
        Self::Undecided
    }
}

/// Counts steps of work, and asks the caller now and then whether to go on.
pub(super) struct WorkMeter<'a> {
    keep_going: &'a mut dyn FnMut() -> bool,
    steps: u64,
}

impl<'a> WorkMeter<'a> {
    const STEPS_BETWEEN_QUESTIONS: u64 = 1024;

    pub(super) fn new(keep_going: &'a mut dyn FnMut() -> bool) -> Self {
        Self { keep_going, steps: 0 }
    }

    pub(super) fn steps(&self) -> u64 {
        self.steps
    }

    #[inline]
    pub(super) fn tick(&mut self) -> Result<(), Stopped> {
        let due = self.steps.is_multiple_of(Self::STEPS_BETWEEN_QUESTIONS);
        self.steps += 1;
        if due && !(self.keep_going)() { Err(Stopped) } else { Ok(()) }
    }
}
