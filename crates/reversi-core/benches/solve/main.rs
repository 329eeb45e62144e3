//! Times the solver on one thread, in that thread's CPU time.
//!
//! With no argument it prints the tables for positions from games. `frontier [SECONDS]` runs the
//! hard boards instead. All but the random games need the corpus that `GAMECLI_CORPUS` names.

mod frontier;
#[path = "../../tests/solve/samples.rs"]
mod samples;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::time::Duration;

use cpu_time::ThreadTime;
use reversi_core::Position;
use reversi_core::solve::{Answer, Solver};
use support::games::{corpus, endless_games};

const DISC_COUNTS: [usize; 5] = [20, 30, 40, 50, 64];
const POSITIONS_PER_ROW: usize = 1000;
const TIME_LIMIT: Duration = Duration::from_secs(10);

/// These games are kept for measuring: tune on other seeds and years.
const SEED: u64 = 0x5eed_0000;
const YEARS: [u32; 2] = [2025, 2024];

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => print_tables(),
        ["frontier"] => frontier::run(Duration::from_secs(60)),
        ["frontier", seconds] => {
            frontier::run(Duration::from_secs(seconds.parse().expect("whole seconds")));
        }
        _ => eprintln!("solve: nothing to run; give no argument, or `frontier [SECONDS]`"),
    }
}

fn print_tables() {
    println!("| games | discs | positions | found | in 0.1 s | in 1 s | median | slowest |");
    println!("|---|---|---|---|---|---|---|---|");
    for discs in DISC_COUNTS {
        let games = endless_games(SEED + discs as u64);
        print_row("random", &discs.to_string(), samples::positions_with(discs, games));
    }
    if corpus().is_none() {
        return eprintln!("GAMECLI_CORPUS is not set: no tournament games or FFO problems");
    }
    for discs in DISC_COUNTS {
        let games = YEARS.into_iter().flat_map(samples::tournament_games);
        print_row("tournament", &discs.to_string(), samples::positions_with(discs, games));
    }
    print_row("FFO", "mixed", samples::ffo_positions().into_iter());
}

fn print_row(source: &str, discs: &str, positions: impl Iterator<Item = Position>) {
    let mut solver = Solver::new();
    let mut found = 0;
    let mut times = Vec::new();
    for position in positions.take(POSITIONS_PER_ROW) {
        let clock = ThreadTime::now();
        let answer =
            solver.solve(&samples::target(&position), &mut || clock.elapsed() < TIME_LIMIT);
        times.push(clock.elapsed().as_secs_f64() * 1000.0);
        match answer {
            Answer::Found(game) => {
                samples::assert_reaches(&game, &position);
                found += 1;
            }
            Answer::Unreachable(reason) => panic!("{position} is from a game, yet: {reason}"),
            Answer::Undecided => eprintln!("undecided: {position}"),
        }
    }
    times.sort_by(f64::total_cmp);
    let within = |limit: f64| times.partition_point(|&time| time <= limit);
    let count = times.len();
    println!(
        "| {source} | {discs} | {count} | {found} | {} | {} | {:.2} ms | {:.0} ms |",
        within(100.0),
        within(1000.0),
        times[count / 2],
        times[count - 1],
    );
}
