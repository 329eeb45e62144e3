//! Times replay, perft and random games: `cargo bench -p reversi-core --bench replay`.
//!
//! The games are the WTHOR files under `GAMECLI_CORPUS` if that is set, or else random. The word
//! `vectors` asks for nothing but the comparison of instruction sets.

#[path = "../tests/support/mod.rs"]
mod support;

use std::hint::black_box;

use cpu_time::ProcessTime;
use reversi_core::{Batch, Move, Outcome, Turn, perft};
use support::games::{START, benchmark_games, end_of, random_games, written_in_full};

const BATCH_SIZE: usize = 512;

fn main() {
    let (source, games) = benchmark_games();
    println!("{} {source} games, {BATCH_SIZE} to a batch, least processor time", games.len());
    compare_instruction_sets(&games);
    if std::env::args().any(|arg| arg == "vectors") {
        return;
    }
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

/// Times the replay of whole games with each instruction set that the processor has, in turn.
fn compare_instruction_sets(games: &[Vec<Turn>]) {
    let mut batch = Batch::new();
    let mut rows = Vec::from_iter(["AVX2", "SSE4.2", "NEON", "plain"].map(|name| (name, f64::MAX)));
    rows.retain(|(name, _)| batch.replay_with(name).is_some());
    for _ in 0..15 {
        for (name, least) in &mut rows {
            let replay = || {
                in_batches(&mut batch, games, |batch| {
                    batch.replay_with(name).expect("it was there")
                })
            };
            *least = least.min(best_seconds(1, replay));
        }
    }
    let per_move = 1e9 / games.iter().map(Vec::len).sum::<usize>() as f64;
    println!("{:<28}{:>16}{:>16}", "replay with", "ns a move", "of the first");
    for (name, seconds) in &rows {
        println!("{name:<28}{:>16.2}{:>15.2}x", seconds * per_move, seconds / rows[0].1);
    }
}

/// Gives `replay` one batch of `games` after another, and checks that it finds them legal.
fn in_batches(
    batch: &mut Batch,
    games: &[Vec<Turn>],
    replay: impl Fn(&mut Batch) -> &[Option<Outcome>],
) {
    for games in games.chunks(BATCH_SIZE) {
        batch.clear();
        games.iter().for_each(|game| batch.push(&START, game));
        assert!(replay(batch).iter().all(Option::is_some));
    }
}

fn time_replay(name: &str, games: &[Vec<Turn>], rewrite: impl Fn(usize, &[Turn]) -> Vec<Turn>) {
    let games: Vec<_> = games.iter().enumerate().map(|(n, game)| rewrite(n, game)).collect();
    let moves = games.iter().flatten().filter(|turn| turn.action() != Move::Pass).count();

    let mut batch = Batch::new();
    let batched = best_seconds(30, || in_batches(&mut batch, &games, Batch::replay));
    let followed = best_seconds(5, || games.iter().filter_map(|game| end_of(&START, game)).count());

    let per_move = 1e9 / moves as f64;
    println!("{name:<28}{:>16.2}{:>16.2}", batched * per_move, followed * per_move);
}

fn best_seconds<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let start = ProcessTime::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    (0..runs).map(time).fold(f64::INFINITY, f64::min)
}
