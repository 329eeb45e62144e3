//! Positions for the solver's tests and benchmark, and the check of its games.

use std::path::PathBuf;

use reversi_core::solve::{Game, Target};
use reversi_core::{Position, Square, Transcript, Turn};

use crate::support::games::{START, corpus, end_of, wthor_file};

/// The position's board, with its side to move required.
pub fn target(position: &Position) -> Target {
    Target::new(position.board()).to_move(position.to_move())
}

/// The position after `squares`, which must be a legal game.
pub fn replay(squares: &[Square]) -> Position {
    let game = Transcript::from_iter(squares.iter().copied());
    end_of(&START, game.turns()).expect("the game is legal")
}

/// Panics unless `game` is legal and ends in `wanted`, turned as the game says.
pub fn assert_reaches(game: &Game, wanted: &Position) {
    let end = replay(game.squares());
    assert_eq!(end.board(), wanted.board().transformed(game.symmetry()));
    assert!(end.to_move() == wanted.to_move() || end.legal_moves().is_empty(), "{wanted}");
}

/// The distinct positions with this many discs in `games`.
pub fn positions_with(
    discs: usize,
    games: impl IntoIterator<Item = Vec<Turn>>,
) -> impl Iterator<Item = Position> {
    let mut seen = std::collections::HashSet::new();
    let end = |turns: &[Turn]| end_of(&START, turns).expect("the game is legal");
    let positions = games.into_iter().filter_map(move |game| game.get(..discs - 4).map(end));
    positions.filter(move |position| seen.insert(*position))
}

/// The path of a file under `reversi/` in the corpus.
fn corpus_path(name: &str) -> PathBuf {
    corpus().expect("GAMECLI_CORPUS names the corpus").join("reversi").join(name)
}

/// The text of a file under `reversi/positions/` in the corpus.
pub fn positions_file(name: &str) -> String {
    let path = corpus_path(&format!("positions/{name}"));
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The games of one year of the WTHOR database.
pub fn tournament_games(year: u32) -> Vec<Vec<Turn>> {
    wthor_file(&corpus_path(&format!("wthor/WTH_{year}.wtb")))
}

/// The FFO endgame problems.
pub fn ffo_positions() -> Vec<Position> {
    let files = ["1-19", "20-39", "40-59", "60-79"];
    let text = files.map(|range| positions_file(&format!("fforum-{range}.obf"))).join("\n");
    let lines = text.lines().filter_map(|line| line.split_once(';'));
    lines.map(|(position, _)| position.parse().expect("a position")).collect()
}
