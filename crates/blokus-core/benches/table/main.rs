//! Times the library and scores its suggestions: `cargo bench -p blokus-core`.
//!
//! Name `speed`, `exact` or `repair` after `--` for one part. All inputs are seeded.

#[path = "../../tests/suite/crowded.rs"]
mod crowded;
#[path = "../../tests/suite/slips.rs"]
mod slips;

use std::hint::black_box;
use std::time::{Duration, Instant};

use blokus_core::{
    Board, Classic, Duo, Move, Position, Rules, SolveError, SolveOptions, Variant, perft,
    random_game,
};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use slips::{Record, Slip, mend};

fn main() {
    let named: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    for (name, part) in [("speed", speed as fn()), ("exact", exact), ("repair", repair)] {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            part();
            println!();
        }
    }
}

/// Random games with their final boards.
fn games<V: Variant>(rules: Rules, count: usize) -> Vec<(Vec<Move>, Board<V>)> {
    let mut rng = Pcg64::seed_from_u64(1);
    let game = |_| {
        let mut moves = Vec::new();
        let end = random_game(&Position::new(rules), |n| rng.random_range(0..n), &mut moves);
        (moves, end.board())
    };
    (0..count).map(game).collect()
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

/// Prints the time an input in the fastest of several passes, which other programs disturb least.
fn throughput<I, T>(name: &str, inputs: &[I], mut work: impl FnMut(&I) -> T) {
    let pass = |_| time(|| inputs.iter().for_each(|input| drop(black_box(work(black_box(input))))));
    let fastest = (0..15).map(pass).min().unwrap_or_default();
    println!("| {name} | {:.2?} |", fastest / inputs.len() as u32);
}

fn speed() {
    let start = Position::<Duo>::new(Rules::Standard);
    let games = games::<Duo>(Rules::Standard, 2000);
    let records: Vec<_> = games.iter().map(|(moves, _)| Record::of(moves)).collect();
    let turns: Vec<_> = records.iter().map(|record| record.turns(true)).collect();
    let after_twelve = |(moves, _): &(Vec<Move>, _)| {
        let mut position = start.clone();
        moves.iter().take(12).try_for_each(|&played| position.play(played)).map(|()| position)
    };
    let middles: Vec<_> = games.iter().flat_map(after_twelve).collect();
    let length = turns.iter().map(Vec::len).sum::<usize>() / turns.len();

    println!("| Duo | time |\n|---|---|");
    throughput("`perft` 3", &[3], |&depth| perft(&start, depth));
    throughput("`has_move` after 12 moves", &middles, |p| p.has_move(p.turn()));
    throughput("`count_moves` there", &middles, |p| p.count_moves(p.turn()));
    throughput("`nth_move` there", &middles, |p| p.nth_move(p.turn(), 100));
    throughput("`legal_moves` there", &middles, |p| p.legal_moves(p.turn()).map(black_box).count());
    let (mut rng, mut moves) = (Pcg64::seed_from_u64(2), Vec::new());
    throughput("`random_game`", &[(); 2000], |()| {
        random_game(&start, |n| rng.random_range(0..n), &mut moves)
    });
    throughput(&format!("`follow` {length} moves, `is_finished`"), &turns, |turns| {
        let mut position = start.clone();
        turns.iter().all(|&turn| position.follow(turn).is_ok()) && position.is_finished()
    });
    throughput("`solve` a played board", &games, |(_, board)| board.solve());
}

fn exact() {
    println!("| boards | work | median | slowest | unanswered |\n|---|---|---|---|---|");
    let played: Vec<_> = games::<Duo>(Rules::Standard, 1000).into_iter().map(|g| g.1).collect();
    exact_rows("Duo, played", &played);
    for (name, rows) in [("one full side", crowded::FULL_SIDE), ("21 a side", crowded::BOTH_SIDES)]
    {
        exact_rows::<Duo>(&format!("Duo, {name}"), &[rows.parse().expect("a whole grid")]);
    }
    for (name, rules) in [("played", Rules::Standard), ("with surrenders", Rules::Contest)] {
        let boards: Vec<_> = games::<Classic>(rules, 200).into_iter().map(|g| g.1).collect();
        exact_rows(&format!("20x20, {name}"), &boards);
    }
}

fn exact_rows<V: Variant>(name: &str, boards: &[Board<V>]) {
    let row = |work: &str, is_answered: &dyn Fn(&Board<V>) -> bool| {
        let mut unanswered = 0;
        let run = |board| time(|| unanswered += usize::from(!is_answered(board)));
        let mut times: Vec<_> = boards.iter().map(run).collect();
        times.sort();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        println!("| {name} | {work} | {median:.1?} | {slowest:.1?} | {unanswered} |");
    };
    row("solve, standard, best score", &|board| {
        let options = SolveOptions::new(Rules::Standard).best_score(true);
        board.solve_with(options, &mut || true) != Err(SolveError::Undecided)
    });
    for (work, rules) in [("count, contest", Rules::Contest), ("count, standard", Rules::Standard)]
    {
        row(work, &|board| board.analyze(rules, &mut || true).is_ok_and(|a| a.orders().is_some()));
    }
}

fn repair() {
    println!("| Duo slip | noticed | suggested | first | first, given the board | time |");
    println!("|---|---|---|---|---|---|");
    let games = games::<Duo>(Rules::Standard, 1000);
    for slip in Slip::ALL {
        let mut rng = Pcg64::seed_from_u64(3);
        let (mut slips, mut ranks, mut ranks_with_board) = (0, Vec::new(), Vec::new());
        let mut spent = Duration::ZERO;
        for (moves, board) in &games {
            let record = Record::of(moves).with_slip::<Duo>(slip, &mut rng);
            if record.is_same_game(moves) {
                continue;
            }
            slips += 1;
            let turns = record.turns(true);
            let rank = |accept: &dyn Fn(&Position<Duo>) -> bool| {
                mend(&turns, accept).map(|found| found.iter().position(|s| s.moves() == moves))
            };
            spent += time(|| ranks.extend(rank(&|_| true)));
            ranks_with_board.extend(rank(&|end| end.board() == *board));
        }
        let share = |ranks: &[Option<usize>], top: usize| {
            let hits = ranks.iter().flatten().filter(|&&rank| rank < top).count();
            format!("{:.1}%", 100.0 * hits as f64 / ranks.len() as f64)
        };
        println!(
            "| {slip:?} | {} of {slips} | {} | {} | {} | {:.0?} |",
            ranks.len(),
            share(&ranks, usize::MAX),
            share(&ranks, 1),
            share(&ranks_with_board, 1),
            spent / ranks.len().max(1) as u32,
        );
    }
}
