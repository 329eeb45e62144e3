//! Seeded records of every shape, many of them spoiled.

use rand::Rng;
use reversi_core::{Board, Color, Move, Position, Rules, Square, Turn, random_game};

use super::games::written_in_full;

pub fn any_square(rng: &mut impl Rng) -> Square {
    Square::from_index(rng.random_range(0..64)).expect("an index below 64")
}

fn any_color(rng: &mut impl Rng) -> Color {
    if rng.random() { Color::Black } else { Color::White }
}

fn any_turn(rng: &mut impl Rng) -> Turn {
    let action = if rng.random_bool(0.3) { Move::Pass } else { Move::Place(any_square(rng)) };
    Turn::new(rng.random_bool(0.5).then(|| any_color(rng)), action)
}

/// The usual start, or scattered discs: lopsided boards bring passes and early ends.
pub fn any_start(rng: &mut impl Rng) -> Position {
    let rules = if rng.random_bool(0.25) { Rules::Contest } else { Rules::Standard };
    if rng.random() {
        return Position::start(rules);
    }
    let black_share = rng.random();
    let mut board = Board::EMPTY;
    for _ in 0..rng.random_range(0..150) {
        let color = if rng.random_bool(black_share) { Color::Black } else { Color::White };
        board.set(any_square(rng), Some(color));
    }
    Position::new(board, any_color(rng), rules)
}

/// A legal record, finished or not, with any share of its colours and passes written.
pub fn legal_record(start: &Position, rng: &mut impl Rng) -> Vec<Turn> {
    let mut squares = Vec::new();
    random_game(start, |n| rng.random_range(0..n), &mut squares);
    let mut turns = written_in_full(start, &Vec::from_iter(squares.into_iter().map(Turn::from)));
    let passes_after_end = [0, 0, 0, 1, 2, rng.random_range(0..120)][rng.random_range(0..6)];
    turns.extend((0..passes_after_end).map(|_| Turn::new(Some(any_color(rng)), Move::Pass)));

    let [pass_share, color_share] = [(); 2].map(|()| [0.0, 0.5, 1.0][rng.random_range(0..3)]);
    turns.retain(|turn| turn.action() != Move::Pass || rng.random_bool(pass_share));
    for turn in &mut turns {
        *turn = Turn::new(turn.color().filter(|_| rng.random_bool(color_share)), turn.action());
    }
    if rng.random_bool(0.3) {
        turns.truncate(rng.random_range(0..=turns.len()));
    }
    turns
}

/// Makes one random edit, most often near the end, where the passes are.
pub fn spoil(turns: &mut Vec<Turn>, rng: &mut impl Rng) {
    let reach = if rng.random() { turns.len() } else { turns.len().min(6) };
    let at = turns.len() - rng.random_range(0..=reach);
    match rng.random_range(0..5) {
        0 if at < turns.len() => turns[at] = any_turn(rng),
        1 if at < turns.len() => turns[at] = Turn::new(Some(any_color(rng)), turns[at].action()),
        2 if at < turns.len() => _ = turns.remove(at),
        3 if at + 1 < turns.len() => turns.swap(at, at + 1),
        _ => turns.insert(at, any_turn(rng)),
    }
}

/// A start and a record from it, spoiled half the time.
pub fn any_game(rng: &mut impl Rng) -> (Position, Vec<Turn>) {
    let start = any_start(rng);
    let mut turns = legal_record(&start, rng);
    if rng.random() {
        spoil(&mut turns, rng);
    }
    (start, turns)
}
