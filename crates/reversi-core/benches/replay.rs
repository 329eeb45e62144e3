//! Times replay, perft and random games: `cargo bench -p reversi-core --bench replay`.
//!
//! The games are the WTHOR files under `GAMECLI_CORPUS` if that is set, or else random.

#[path = "../tests/support/mod.rs"]
mod support;

use std::hint::black_box;
use std::time::Instant;

use reversi_core::{Batch, Move, Turn, perft};
use support::games::{START, benchmark_games, end_of, random_games, written_in_full};

const BATCH_SIZE: usize = 512;

fn main() {
    let (source, games) = benchmark_games();
    println!("{} {source} games, {BATCH_SIZE} to a batch, best of several runs", games.len());
    println!("{:<28}{:>16}{:>16}", "ns a move", "Batch", "follow");
    time_replay("whole games", &games, |_, game| game.to_vec());
    time_replay("colours and passes written", &games, |_, game| written_in_full(&START, game));
    time_replay("8-move openings", &games, |_, game| game.iter().take(8).copied().collect());
    time_replay("mixed lengths", &games, |n, game| game[..=n * 37 % game.len()].to_vec());

    let seconds = best_seconds(3, || perft(black_box(&START), 11));
    println!("perft 11: {seconds:.3} s");
    let seconds = best_seconds(3, || random_games(20_000, 1));
    println!("random games: {:.0} a second", 20_000.0 / seconds);
}

fn time_replay(name: &str, games: &[Vec<Turn>], rewrite: impl Fn(usize, &[Turn]) -> Vec<Turn>) {
    let games: Vec<_> = games.iter().enumerate().map(|(n, game)| rewrite(n, game)).collect();
    let moves = games.iter().flatten().filter(|turn| turn.action() != Move::Pass).count();

    let mut batch = Batch::new();
    let batched = best_seconds(30, || {
        for games in games.chunks(BATCH_SIZE) {
            batch.clear();
            games.iter().for_each(|game| batch.push(&START, game));
            assert!(batch.replay().iter().all(Option::is_some));
        }
    });
    let followed = best_seconds(5, || games.iter().filter_map(|game| end_of(&START, game)).count());

    let per_move = 1e9 / moves as f64;
    println!("{name:<28}{:>16.2}{:>16.2}", batched * per_move, followed * per_move);
}

fn best_seconds<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    (0..runs).map(time).fold(f64::INFINITY, f64::min)
}
