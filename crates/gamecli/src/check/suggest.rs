//! The cores' repairs of a mistyped game, as "did you mean".

use blokus_core::repair as blokus_repair;
use reversi_core::repair::{self as reversi_repair, Edit};
use reversi_core::{Move, Position};

use super::{blokus, blokus_faults, reversi, reversi_faults};
use crate::fault::{Fault, Mended, Suggestion, code};
use crate::game::AnyPosition;
use crate::notation::{place_of_cell, place_of_square};
use crate::record::{Action, BlokusRecord, RecordedResult, ReversiRecord, Rules};
use crate::with_position;

/// A short game can be mended in thousands of ways, none of them likely.
const MOST: usize = 100;

/// Searches among finished games first, if there is a result to agree with.
///
/// An unfinished game contradicts no result, so dropping the last move would otherwise "mend" any.
fn search<T>(
    result: &RecordedResult,
    fault: &Fault,
    find: impl Fn(bool) -> Vec<T>,
) -> impl Iterator<Item = T> {
    let must_finish = result.claim().is_some() && !result.ended_early();
    let found = find(must_finish);
    let may_relax = must_finish && found.is_empty() && fault.code != code::RESULT_MISMATCH;
    if may_relax { find(false) } else { found }.into_iter().take(MOST)
}

pub fn for_reversi(
    ending: &reversi::Ending,
    rules: Rules,
    fault: &Fault,
    text: &[u8],
) -> Vec<Suggestion> {
    let record = ending.record;
    let entry = |(at, &turn)| record.off_board.binary_search(&at).is_err().then_some(turn);
    let turns: Vec<_> = record.main_line().iter().enumerate().map(entry).collect();
    let start = record.start_position(rules);
    let found = search(&record.info.result, fault, |must_finish| {
        reversi_repair::suggest(&start, &turns, |end: &Position| {
            let finished = end.is_finished();
            (finished || !must_finish) && ending.check(end.board(), finished).is_ok()
        })
    });
    let suggestion = |found: reversi_repair::Suggestion| {
        let is_whole = matches!(found.edit(), Edit::Transform { .. });
        let number = record.move_number_at(found.index());
        let squares = found.turns().iter().filter(|turn| turn.action() != Move::Pass);
        Suggestion {
            edit: found.edit().name(),
            move_number: (!is_whole).then_some(number as u32),
            description: describe_reversi(&found, number, record, text),
            mended: Mended::Transcript(squares.map(|turn| turn.action().to_string()).collect()),
        }
    };
    found.map(suggestion).collect()
}

fn describe_reversi(
    found: &reversi_repair::Suggestion,
    number: usize,
    record: &ReversiRecord,
    text: &[u8],
) -> String {
    let square = |square| record.info.notation.name(place_of_square(square), 8);
    let name = |action: Option<Move>| match action {
        Some(Move::Place(written)) => square(written),
        Some(Move::Pass) => "the pass".to_owned(),
        None => reversi_faults::written(record, found.index(), text),
    };
    match found.edit() {
        Edit::Replace { from, to } => {
            format!("{} in place of {} as move {number}", square(to), name(from))
        }
        Edit::Insert { square: missing } => format!("{} put in as move {number}", square(missing)),
        Edit::Drop { action } => format!("{} left out at move {number}", name(action)),
        Edit::Swap { first, second } => {
            format!("{} before {} at move {number}", name(Some(second)), name(Some(first)))
        }
        Edit::Recolor { action, to } => {
            format!("{} played by {} as move {number}", name(Some(action)), to.symbol())
        }
        Edit::Transform { symmetry } => format!("the whole game {symmetry}"),
        other => other.to_string(),
    }
}

pub fn for_blokus(ending: &blokus::Ending, rules: Rules, fault: &Fault) -> Vec<Suggestion> {
    let record = ending.record;
    let (setup, steps) = record.main_line().split_at(record.opening_setup().len());
    let mut start = AnyPosition::new(record.edition, rules);
    let is_set_up = setup.iter().all(|step| start.take(record, step).is_ok());
    let turns: Option<Vec<_>> = steps.iter().map(|step| record.turn_of(step)).collect();
    let Some(turns) = turns.filter(|_| is_set_up) else { return Vec::new() };
    if let Some(first) = steps.first() {
        start.settle_turn(setup.last().map(|step| step.action), first.action);
    }
    let found = search(&record.info.result, fault, |must_finish| {
        with_position!(&start, start => blokus_repair::suggest(start, &turns, |end| {
            (!must_finish || end.is_finished()) && ending.check(&end.clone().into()).is_ok()
        }))
    });
    let number_at = |index: usize| {
        steps[..index].iter().filter(|step| matches!(step.action, Action::Place(_))).count() + 1
    };
    let suggestion = |found: blokus_repair::Suggestion| {
        let number = found.index().map(number_at);
        Suggestion {
            edit: found.edit().name(),
            move_number: number.map(|number| number as u32),
            description: describe_blokus(
                &found,
                number.unwrap_or(1),
                found.second_index().map(number_at),
                record,
            ),
            mended: Mended::BlokusMoves(found.moves().to_vec()),
        }
    };
    found.map(suggestion).collect()
}

fn describe_blokus(
    found: &blokus_repair::Suggestion,
    number: usize,
    second: Option<usize>,
    record: &BlokusRecord,
) -> String {
    use blokus_repair::Edit;
    let Some(placed) = found.moves().get(number - 1) else { return found.edit().name().to_owned() };
    let places: Vec<_> = placed.placement().cells().map(place_of_cell).collect();
    let cells = record.info.notation.names(&places, record.edition.size());
    match (found.edit(), second) {
        (Edit::Transform(symmetry), _) => format!("the whole game {symmetry}"),
        (Edit::Swap, Some(second)) => format!("moves {number} and {second} the other way round"),
        (Edit::ChangeColor, _) => {
            format!("move {number} played by {}", blokus_faults::color_name(placed.color(), record))
        }
        (Edit::Shift, _) => format!("move {number} shifted to {cells}"),
        (Edit::Turn, _) => format!("move {number} turned onto {cells}"),
        (Edit::Flip, _) => format!("move {number} flipped onto {cells}"),
        _ => format!("move {number} on {cells}, one cell different"),
    }
}
