//! Asking the core for a game that ends in a Blokus board.

use std::time::{Duration, Instant};

use blokus_core::{Move, Rule, SolveError, SolveOptions};

use super::blokus_faults::impossible_board;
use crate::fault::{Checked, Fault, code};
use crate::game::BlokusGame;
use crate::record::{AnyBoard, BlokusRecord, Rules};

#[derive(Clone, Copy, Debug)]
pub struct Order {
    /// Whether a record that has moves is also rebuilt, from its board.
    pub always: bool,
    /// Without `--rules`, look for a standard order first, since the output will be read so.
    pub prefer_standard: bool,
    pub best_score: bool,
    pub time_limit: Duration,
}

impl Default for Order {
    fn default() -> Self {
        Self {
            always: false,
            prefer_standard: false,
            best_score: false,
            time_limit: Duration::from_secs(10),
        }
    }
}

pub fn undecided(time_limit: Duration) -> Box<Fault> {
    Fault::new(
        code::UNDECIDED,
        format!("the search was stopped after {} s", time_limit.as_secs_f64()),
    )
    .hint("a longer `--time-limit` may settle it")
}

impl Order {
    #[inline]
    pub(super) fn rebuild<'a>(
        &self,
        record: &'a BlokusRecord,
        board: &AnyBoard,
        rules: Option<Rules>,
    ) -> Checked<BlokusGame<'a>> {
        if rules.is_none() && self.prefer_standard {
            match self.solve(board, Rules::Standard) {
                Ok(moves) => return Ok(BlokusGame::generated(record, Rules::Standard, moves)),
                Err(SolveError::Impossible(why)) if why.rule() != Rule::NoStandardOrder => {
                    return Err(impossible_board(&why, record, board));
                }
                Err(_) => {}
            }
        }
        let rules = rules.unwrap_or(if record.board.is_some() {
            Rules::Contest
        } else {
            record.info.rules
        });
        match self.solve(board, rules) {
            Ok(moves) => Ok(BlokusGame::generated(record, rules, moves)),
            Err(error) => Err(self.explain(&error, record, board)),
        }
    }

    pub fn explain(
        &self,
        error: &SolveError,
        record: &BlokusRecord,
        board: &AnyBoard,
    ) -> Box<Fault> {
        match error {
            SolveError::Impossible(why) => impossible_board(why, record, board),
            _ => undecided(self.time_limit),
        }
    }

    /// Says to go on until the time limit, which runs from the first time that it is asked.
    pub fn clock(&self) -> impl FnMut() -> bool + use<> {
        let (time_limit, mut start) = (self.time_limit, None);
        move || start.get_or_insert_with(Instant::now).elapsed() < time_limit
    }

    #[inline]
    fn solve(&self, board: &AnyBoard, rules: Rules) -> Result<Vec<Move>, SolveError> {
        let options = SolveOptions::new(rules.blokus()).best_score(self.best_score);
        match board {
            AnyBoard::Duo(board) if rules == Rules::Contest && !self.best_score => {
                Ok(board.solve()?)
            }
            AnyBoard::Duo(board) => board.solve_with(options, &mut self.clock()),
            AnyBoard::Classic(board) => board.solve_with(options, &mut self.clock()),
        }
    }
}
