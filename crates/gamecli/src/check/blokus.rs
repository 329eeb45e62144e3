//! Checking a Blokus record.

use blokus_core::Move;

use super::boards::{self, FinalBoard};
use super::result::Tally;
use super::{Referee, blokus_faults, suggest, with_other_rules};
use crate::fault::Checked;
use crate::game::{AnyPosition, BlokusGame};
use crate::notation::Place;
use crate::record::{Action, AnyBoard, BlokusRecord, Item, Mark, Rules};
use crate::with_position;

pub fn check<'a>(
    referee: &Referee,
    record: &'a BlokusRecord,
    rules: Rules,
    number: u64,
) -> Checked<BlokusGame<'a>> {
    let given = match referee.final_boards.for_game(number)? {
        Some(FinalBoard::Blokus(board)) => Some(board),
        Some(FinalBoard::Reversi(_)) => return Err(boards::other_kind_of_board()),
        None => None,
    };
    let ending = Ending { record, given };
    if let Some(written) = record.board.as_ref().filter(|_| record.is_board || referee.order.always)
    {
        let game = referee.order.rebuild(record, &written.board, referee.rules)?;
        return if given.is_some() { ending.check(game.end()).map(|()| game) } else { Ok(game) };
    }
    let under =
        |rules| replay(record, rules).and_then(|game| ending.check(game.end()).map(|()| game));
    if referee.order.always {
        return referee.order.rebuild(
            record,
            &under(record.info.rules)?.end().board(),
            referee.rules,
        );
    }
    under(rules).map_err(|mut fault| {
        if under(rules.other()).is_ok() {
            fault = with_other_rules(fault, rules);
        }
        if referee.suggest && fault.mendable {
            fault.suggestions = Some(suggest::for_blokus(&ending, rules, &fault));
        }
        fault
    })
}

/// What a record says about how its game ends.
pub struct Ending<'a> {
    pub record: &'a BlokusRecord,
    given: Option<&'a AnyBoard>,
}

impl Ending<'_> {
    #[inline]
    pub fn check(&self, end: &AnyPosition) -> Checked {
        let record = self.record;
        if let Some(written) = &record.board {
            let span_of =
                |[row, column]: Place| written.span_of(blokus_core::Cell::new(row, column));
            self.compare(end, &written.board).map_err(|mut fault| {
                fault.span = fault.places.first().copied().map(span_of);
                fault
            })?;
        }
        self.given.map_or(Ok(()), |given| self.compare(end, given))?;
        let is_decided = || {
            record.info.result.written.is_some() && with_position!(end, end => end.is_finished())
        };
        match is_decided().then(|| end.two_player_scores(record.edition)).flatten() {
            Some(points) => Tally::of_points(points).check(&record.info.result),
            None => Ok(()),
        }
    }

    fn compare(&self, end: &AnyPosition, given: &AnyBoard) -> Checked {
        let played = end.board();
        if played == *given {
            return Ok(());
        }
        if played.edition() != given.edition() {
            return Err(boards::other_kind_of_board());
        }
        let diagram = blokus_faults::diagram(
            &played,
            self.record.info.notation,
            "differs from the board given",
        );
        let mut fault =
            boards::mismatch(&diagram.symbols, &given.symbols(), diagram.size, diagram.notation);
        fault.diagram = Some(diagram);
        Err(fault)
    }
}

#[derive(Clone)]
struct Line {
    position: Box<AnyPosition>,
    move_count: u32,
    /// The last step taken on this line.
    previous: Option<Action>,
}

/// Replays every line of the record.
#[inline]
fn replay(record: &BlokusRecord, rules: Rules) -> Checked<BlokusGame<'_>> {
    let mut line = Line {
        position: AnyPosition::new(record.edition, rules).into(),
        move_count: 0,
        previous: None,
    };
    let mut moves: Vec<Move> = Vec::with_capacity(record.steps.len());
    let mut branches = Vec::new();
    let mut main_line = None;
    for item in record.info.items(record.steps.len()) {
        let index = match item {
            Item::Step(index) => index,
            Item::Mark(Mark::Open) => {
                branches.push(line.clone());
                continue;
            }
            Item::Mark(Mark::Close) => {
                let before = branches.pop().unwrap_or_else(|| line.clone());
                main_line.get_or_insert(std::mem::replace(&mut line, before));
                continue;
            }
            Item::Mark(_) => continue,
        };
        let step = &record.steps[index];
        line.position.settle_turn(line.previous.replace(step.action), step.action);
        match line.position.take(record, step) {
            Ok(Some(placed)) => {
                moves.push(placed);
                line.move_count += 1;
            }
            Ok(None) => {}
            Err(illegal) => {
                let fault = blokus_faults::illegal(&illegal, record, step, &line.position);
                let span = record.info.step_span(index);
                return Err(match step.action {
                    Action::Place(_) | Action::Pass(_) => fault.in_line(
                        span,
                        line.move_count + 1,
                        matches!(step.action, Action::Pass(_)),
                        main_line.is_none(),
                    ),
                    _ => fault.at(span).labelled("in a setup"),
                });
            }
        }
    }
    let main_line = main_line.unwrap_or(line);
    Ok(BlokusGame::replayed(
        record,
        rules,
        (moves, main_line.move_count as usize),
        main_line.position,
    ))
}
