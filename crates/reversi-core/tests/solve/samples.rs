//! Positions for the solver's tests and benchmark, and the check of its games.

use std::path::PathBuf;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use reversi_core::solve::{Game, Target};
use reversi_core::{Position, Rules, Square, random_game};

/// The position's board, with its side to move required.
pub fn target(position: &Position) -> Target {
    Target::new(position.board()).to_move(position.to_move())
}

/// The position after `squares`, which must be a legal game.
pub fn replay(squares: &[Square]) -> Position {
    let mut position = Position::start(Rules::Standard);
    for &square in squares {
        position.follow(square.into()).expect("the game is legal");
    }
    position
}

/// Panics unless `game` is legal and ends in `wanted`, turned as the game says.
pub fn assert_reaches(game: &Game, wanted: &Position) {
    let end = replay(game.squares());
    assert_eq!(end.board(), wanted.board().transformed(game.symmetry()));
    assert!(end.to_move() == wanted.to_move() || end.legal_moves().is_empty(), "{wanted}");
}

/// An endless series of games of uniformly chosen moves.
pub fn random_games(seed: u64) -> impl Iterator<Item = Vec<Square>> {
    let mut rng = Pcg64::seed_from_u64(seed);
    std::iter::repeat_with(move || {
        let mut squares = Vec::new();
        random_game(&Position::start(Rules::Standard), |n| rng.random_range(0..n), &mut squares);
        squares
    })
}

/// The distinct positions with this many discs in `games`.
pub fn positions_with(
    discs: usize,
    games: impl IntoIterator<Item = Vec<Square>>,
) -> impl Iterator<Item = Position> {
    let mut seen = std::collections::HashSet::new();
    let positions = games.into_iter().filter_map(move |game| game.get(..discs - 4).map(replay));
    positions.filter(move |position| seen.insert(*position))
}

/// A file under `reversi/` in the folder that `GAMECLI_CORPUS` names.
pub fn corpus_file(name: &str) -> Vec<u8> {
    let folder = std::env::var_os("GAMECLI_CORPUS").expect("GAMECLI_CORPUS names the corpus");
    let path = PathBuf::from(folder).join("reversi").join(name);
    std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The games of one year of the WTHOR database.
pub fn tournament_games(year: u32) -> Vec<Vec<Square>> {
    let square = |&code: &u8| Square::new((code % 10).checked_sub(1)?, (code / 10).checked_sub(1)?);
    let file = corpus_file(&format!("wthor/WTH_{year}.wtb"));
    file[16..].chunks_exact(68).map(|game| game[8..].iter().map_while(square).collect()).collect()
}

/// The FFO endgame problems.
pub fn ffo_positions() -> Vec<Position> {
    let files = ["1-19", "20-39", "40-59", "60-79"];
    let text =
        files.map(|range| corpus_file(&format!("positions/fforum-{range}.obf"))).join(&b'\n');
    let text = String::from_utf8(text).expect("OBF is text");
    let lines = text.lines().filter_map(|line| line.split_once(';'));
    lines.map(|(position, _)| position.parse().expect("a position")).collect()
}
