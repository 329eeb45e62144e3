//! Whole games for tests and benchmarks: seeded random ones, or the WTHOR files of a corpus.

use std::path::{Path, PathBuf};
use std::{env, fs};

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use reversi_core::{Position, Rules, Square, Turn, random_game};

pub const START: Position = Position::start(Rules::Standard);

/// The folder named by `GAMECLI_CORPUS`.
pub fn corpus() -> Option<PathBuf> {
    env::var_os("GAMECLI_CORPUS").map(PathBuf::from)
}

/// An endless series of finished standard games from the usual start, with passes left out.
pub fn endless_games(seed: u64) -> impl Iterator<Item = Vec<Turn>> {
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut squares = Vec::new();
    std::iter::repeat_with(move || {
        random_game(&START, |n| rng.random_range(0..n), &mut squares);
        squares.iter().map(|&square| square.into()).collect()
    })
}

/// The first `count` of [`endless_games`].
pub fn random_games(count: usize, seed: u64) -> Vec<Vec<Turn>> {
    endless_games(seed).take(count).collect()
}

/// The games of one `.wtb` file.
pub fn wthor_file(path: &Path) -> Vec<Vec<Turn>> {
    let bytes = fs::read(path).expect("a readable WTHOR file");
    let turn = |code: &u8| Square::new(code % 10 - 1, code / 10 - 1).expect("a square").into();
    let game =
        |record: &[u8]| record[8..].iter().take_while(|&&code| code != 0).map(turn).collect();
    bytes[16..].chunks_exact(68).map(game).collect()
}

/// Every WTHOR game of the corpus, oldest first.
pub fn wthor_games(corpus: &Path) -> Vec<Vec<Turn>> {
    let folder = fs::read_dir(corpus.join("reversi/wthor")).expect("a folder of WTHOR files");
    let mut files: Vec<_> = folder.map(|entry| entry.expect("a folder entry").path()).collect();
    files.retain(|path| path.extension().is_some_and(|extension| extension == "wtb"));
    files.sort();
    files.iter().flat_map(|path| wthor_file(path)).collect()
}

/// Tournament games if there is a corpus, or else random ones; and which they are.
pub fn benchmark_games() -> (&'static str, Vec<Vec<Turn>>) {
    match corpus() {
        Some(corpus) => ("WTHOR", wthor_games(&corpus)),
        None => ("random", random_games(40_000, 1)),
    }
}

/// The position after `turns`, if they are legal.
pub fn end_of(start: &Position, turns: &[Turn]) -> Option<Position> {
    let mut position = *start;
    turns.iter().all(|&turn| position.follow(turn).is_ok()).then_some(position)
}

/// A legal game of bare placements as a server would write it, with every colour and every pass.
pub fn written_in_full(start: &Position, turns: &[Turn]) -> Vec<Turn> {
    let mut position = *start;
    let mut written = Vec::new();
    for &turn in turns {
        let due = position.to_move();
        let mover = position.follow(turn).expect("a legal game").color();
        if mover != due {
            written.push(Turn::new(Some(due), reversi_core::Move::Pass));
        }
        written.push(Turn::new(Some(mover), turn.action()));
    }
    written
}
