//! Measures typo repair for each kind of slip: `cargo bench -p reversi-core --bench repair`.
//!
//! The games are the WTHOR files under `GAMECLI_CORPUS` if that is set, or else random.

#[path = "../tests/support/mod.rs"]
mod support;

use support::games::benchmark_games;
use support::slips::{Evidence, Slip, finished};

fn main() {
    let (source, games) = benchmark_games();
    let games = finished(games.into_iter().step_by(8).collect());
    println!("{} finished {source} games, one slip in each", games.len());
    println!(
        "{:<20}{:<10}{:>9}{:>9}{:>9}{:>11}",
        "slip", "known", "noticed", "found", "first", "ms a game"
    );
    for slip in Slip::ALL {
        for evidence in [Evidence::Nothing, Evidence::Score, Evidence::Board] {
            let tally = slip.measure(&games, evidence);
            let per_noticed = |total: f64| total / tally.noticed as f64;
            println!(
                "{:<20}{:<10}{:>8.1}%{:>8.1}%{:>8.1}%{:>11.3}",
                format!("{slip:?}"),
                format!("{evidence:?}"),
                100.0 * tally.noticed as f64 / games.len() as f64,
                100.0 * per_noticed(tally.found as f64),
                100.0 * per_noticed(tally.first as f64),
                1e3 * per_noticed(tally.time.as_secs_f64()),
            );
        }
    }
}
