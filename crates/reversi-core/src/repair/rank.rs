//! How unlikely a suggestion is.
//!
//! Costs stand for negative log-probabilities, so they add up: ten more is about half as likely.

use super::edit::Edit;
use super::suggestion::Suggestion;
use crate::{Move, Position, Square, Symmetry, Turn};

/// The cost of a mended game that stops before the end, since most records are of whole games.
const UNFINISHED: u32 = 60;

/// Column letters that sit side by side on a QWERTY keyboard, or look or sound alike.
const CONFUSED_LETTERS: [&[u8; 2]; 8] = [b"bd", b"bg", b"bh", b"ce", b"cf", b"df", b"ad", b"dg"];

/// Row digits that look alike, or sit one above the other on a number pad.
const CONFUSED_DIGITS: [&[u8; 2]; 8] = [b"17", b"38", b"68", b"14", b"25", b"36", b"47", b"58"];

/// The cost of the slip that `suggestion` undoes, plus that of the game it leaves.
pub(super) fn cost(start: &Position, record: &[Option<Turn>], suggestion: &Suggestion) -> u32 {
    slip_cost(record, suggestion) + play_cost(start, &suggestion.turns)
}

fn slip_cost(record: &[Option<Turn>], suggestion: &Suggestion) -> u32 {
    match suggestion.edit {
        // A turned game is cheap because a whole game is almost never legal in another orientation
        // by chance.
        Edit::Transform { symmetry: Symmetry::MirrorTopBottom | Symmetry::Transpose } => 0,
        Edit::Transform { symmetry: Symmetry::MirrorLeftRight } => 10,
        Edit::Transform { .. } => 30,
        Edit::Recolor { .. } => 20,
        Edit::Swap { .. } | Edit::Insert { .. } | Edit::Renumber { .. } | Edit::Recount { .. } => {
            30
        }
        Edit::Exchange { .. } => 45,
        Edit::Replace { from: Some(Move::Place(written)), to } => misspelling_cost(written, to),
        Edit::Replace { from: None, .. } => 30,
        Edit::Replace { from: Some(Move::Pass), .. } => 70,
        Edit::Drop { action: Some(Move::Pass) } => 30,
        Edit::Drop { .. } if is_repeated(record, suggestion.index) => 20,
        Edit::Drop { .. } => 80,
    }
}

fn is_repeated(record: &[Option<Turn>], index: usize) -> bool {
    let action = |index: usize| record.get(index).copied().flatten().map(Turn::action);
    action(index).is_some() && index > 0 && action(index) == action(index - 1)
}

fn misspelling_cost(written: Square, meant: Square) -> u32 {
    let columns_apart = written.column().abs_diff(meant.column());
    let rows_apart = written.row().abs_diff(meant.row());
    let letters = [written, meant].map(|square| b'a' + square.column());
    let digits = [written, meant].map(|square| b'1' + square.row());
    match (columns_apart, rows_apart) {
        (0, 1) | (1, 0) => 30,
        (_, 0) if is_among(letters, &CONFUSED_LETTERS) => 35,
        (0, _) if is_among(digits, &CONFUSED_DIGITS) => 35,
        (0, _) | (_, 0) => 45,
        _ if written.transformed(Symmetry::Transpose) == meant => 45,
        (1, 1) => 60,
        _ => 90,
    }
}

fn is_among([a, b]: [u8; 2], pairs: &[&[u8; 2]]) -> bool {
    pairs.contains(&&[a, b]) || pairs.contains(&&[b, a])
}

/// The cost of the moves themselves. A move is likelier when it is one of few choices, and players
/// try to leave each other few. This cost separates two suggestions that play the same moves in
/// different orders.
fn play_cost(start: &Position, turns: &[Turn]) -> u32 {
    let mut position = *start;
    let mut cost = 0;
    for &turn in turns {
        let choices = position.legal_moves().len().max(1) as u64;
        if position.follow(turn).is_ok() {
            // This is ten times the binary logarithm of the number of choices.
            cost += choices.pow(10).ilog2();
        }
    }
    cost + if position.is_finished() { 0 } else { UNFINISHED }
}
