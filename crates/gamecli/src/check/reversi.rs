//! Checking a Reversi record.

use reversi_core::{Board, Move, Outcome, Position};

use super::boards::{self, FinalBoard};
use super::result::Tally;
use super::{Referee, reversi_faults, suggest, with_other_rules};
use crate::fault::Checked;
use crate::game::ReversiGame;
use crate::record::{Item, Mark, ReversiRecord, Rules};
use crate::text::Span;

/// `outcome` is the batch's replay of the main line. Only a game that it fails is replayed here.
#[inline]
pub fn check<'a>(
    referee: &Referee,
    record: &'a ReversiRecord,
    rules: Rules,
    number: u64,
    outcome: Option<&Outcome>,
    text: &[u8],
) -> Checked<ReversiGame<'a>> {
    let given = match referee.final_boards.for_game(number)? {
        Some(FinalBoard::Reversi(board)) => Some(*board),
        Some(FinalBoard::Blokus(_)) => return Err(boards::other_kind_of_board()),
        None => None,
    };
    let is_whole = record.off_board.is_empty() && record.main_line().len() == record.turns.len();
    let game = match outcome.filter(|_| is_whole) {
        Some(outcome) => Ok(ReversiGame {
            record,
            rules,
            end: outcome.position(),
            move_count: outcome.move_count(),
            flips: outcome.flips(),
            finished: outcome.is_finished(),
        }),
        None => replay(record, rules, text),
    };
    let ending = Ending { record, given };
    let checked =
        game.and_then(|game| ending.check(game.end.board(), game.finished).map(|()| game));
    checked.map_err(|mut fault| {
        let other = replay(record, rules.other(), text);
        if other.is_ok_and(|game| ending.check(game.end.board(), game.finished).is_ok()) {
            fault = with_other_rules(fault, rules);
        }
        if referee.suggest && fault.mendable {
            fault.suggestions = Some(suggest::for_reversi(&ending, rules, &fault, text));
        }
        fault
    })
}

/// A word on a game that was only accepted because of a known fault in the program that wrote it.
#[inline]
pub fn caveat(game: &ReversiGame) -> Option<(Span, &'static str)> {
    let result = &game.record.info.result;
    let (_, span) = result.written.filter(|_| result.may_be_reversed(game.move_count as usize))?;
    let is_reversed = game.finished && Tally::of_discs(game.end.board()).check(result).is_err();
    is_reversed.then_some((
        span,
        "the result names the wrong winner, as Edax does after an odd number of moves",
    ))
}

/// What a record says about how its game ends.
pub struct Ending<'a> {
    pub record: &'a ReversiRecord,
    given: Option<Board>,
}

impl Ending<'_> {
    #[inline]
    pub fn check(&self, end: Board, finished: bool) -> Checked {
        let written = self.record.final_board.map(|(board, span)| (board, Some(span)));
        for (board, span) in written.into_iter().chain(self.given.map(|board| (board, None))) {
            if board != end {
                let notation = self.record.info.notation;
                let diagram =
                    reversi_faults::diagram(end, notation, "differs from the board given");
                let mut fault = boards::mismatch(
                    &diagram.symbols,
                    &reversi_faults::symbols(board),
                    8,
                    notation,
                );
                (fault.span, fault.diagram) = (span, Some(diagram));
                return Err(fault);
            }
        }
        let result = &self.record.info.result;
        if !finished || result.written.is_none() {
            return Ok(());
        }
        let tally = Tally::of_discs(end);
        tally.check(result).or_else(|fault| {
            let move_count = self.record.start.empties().len() - end.empties().len();
            let is_known_slip =
                result.may_be_reversed(move_count) && tally.reversed().check(result).is_ok();
            if is_known_slip { Ok(()) } else { Err(fault) }
        })
    }
}

/// Replays every line of the record move by move, so that a fault can be explained.
fn replay<'a>(record: &'a ReversiRecord, rules: Rules, text: &[u8]) -> Checked<ReversiGame<'a>> {
    let mut line: (Position, u32, u32) = (record.start_position(rules), 0, 0);
    let mut branches = Vec::new();
    let mut main_line = None;
    for item in record.info.items(record.turns.len()) {
        let step = match item {
            Item::Step(step) => step,
            Item::Mark(Mark::Open) => {
                branches.push(line);
                continue;
            }
            Item::Mark(Mark::Close) => {
                main_line.get_or_insert(line);
                line = branches.pop().unwrap_or(line);
                continue;
            }
            Item::Mark(_) => continue,
        };
        let (position, move_count, flips) = &mut line;
        let turn = record.turns[step];
        let played = match record.off_board.first() == Some(&step) {
            true => Err(reversi_faults::off_board(record, step, text)),
            false => position
                .follow(turn)
                .map_err(|illegal| reversi_faults::illegal(&illegal, turn, position, record)),
        };
        let played = played.map_err(|fault| {
            fault.in_line(
                record.info.step_span(step),
                *move_count + 1,
                turn.action() == Move::Pass && record.off_board.first() != Some(&step),
                main_line.is_none(),
            )
        })?;
        *move_count += u32::from(turn.action() != Move::Pass);
        *flips += played.flipped().len() as u32;
    }
    let (end, move_count, flips) = main_line.unwrap_or(line);
    Ok(ReversiGame { record, rules, end, move_count, flips, finished: end.is_finished() })
}
