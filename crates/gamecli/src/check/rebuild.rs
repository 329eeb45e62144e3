//! Asking the core for a game that ends in a Blokus board.

use blokus_core::{Move, Rule, SolveError, SolveOptions};

use super::ending::Ending;
use super::replay::replay;
use crate::position::impossible_board;
use crate::record::Record;
use crate::{Board, Checked, Fault, Game, ReadOptions, Rules, TimeLimit};

/// Gives the game moves that build the record's board, or else the board that its own moves end in.
#[inline]
pub fn rebuild(game: &mut Game, options: &ReadOptions, given: Option<&Board>) -> Checked {
    let played;
    let board = match &game.record.board {
        Some(written) => &written.board,
        None => {
            let chosen = std::mem::replace(&mut game.rules, game.record.info.rules);
            let replayed = replay(game, given, None, &[]);
            game.rules = chosen;
            played = replayed.map(|()| game.end().board())?;
            &played
        }
    };
    let own_rules =
        if game.record.board.is_some() { Rules::Contest } else { game.record.info.rules };
    let under = |rules| solve(board, rules, options).map(|pieces| (rules, pieces));
    let prefers_standard = options.rules.is_none() && options.rebuild.prefer_standard;
    let solved = match prefers_standard.then(|| under(Rules::Standard)) {
        Some(Ok(solved)) => Ok(solved),
        Some(Err(SolveError::Impossible(why))) if why.rule() != Rule::NoStandardOrder => {
            Err(why.into())
        }
        _ => under(options.rules.unwrap_or(own_rules)),
    };
    let (rules, pieces) = solved
        .map_err(|error| explain_unsolved(&error, board, &game.record, &options.time_limit))?;
    game.set_generated(rules, pieces);
    given.map_or(Ok(()), |_| Ending { record: &game.record, given }.check(game.end()).map(drop))
}

#[inline]
fn solve(board: &Board, rules: Rules, options: &ReadOptions) -> Result<Vec<Move>, SolveError> {
    let (best_score, limit) = (options.rebuild.best_score, &options.time_limit);
    let how = SolveOptions::new(rules.blokus()).best_score(best_score);
    match board {
        Board::Duo(board) if rules == Rules::Contest && !best_score => Ok(board.solve()?),
        Board::Duo(board) => board.solve_with(how, &mut limit.start()),
        Board::Classic(board) => board.solve_with(how, &mut limit.start()),
        Board::Reversi(_) => unreachable!("only Blokus records are rebuilt"),
    }
}

pub fn explain_unsolved(
    error: &SolveError,
    board: &Board,
    record: &Record,
    limit: &TimeLimit,
) -> Box<Fault> {
    let SolveError::Impossible(why) = error else { return limit.exceeded() };
    let mut fault = impossible_board(why, board, record.info.notation);
    let written = record.board.as_ref().zip(fault.places().first());
    fault.span = written.map(|(written, &place)| written.span_of(place));
    fault
}
