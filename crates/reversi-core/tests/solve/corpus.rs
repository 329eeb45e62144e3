//! Positions from real games. These read the folder that `GAMECLI_CORPUS` names.

use reversi_core::solve::Solver;

use crate::samples::{ffo_positions, positions_with, tournament_games};
use crate::verdicts::{assert_found, assert_never_refuted};

#[test]
#[ignore = "needs GAMECLI_CORPUS"]
fn every_ffo_problem_is_found() {
    let positions = ffo_positions();
    assert_eq!(positions.len(), 79);
    let mut solver = Solver::new();
    for position in positions {
        assert_found(&mut solver, &position);
    }
}

#[test]
#[ignore = "needs GAMECLI_CORPUS"]
fn no_refutation_fires_in_a_tournament_game() {
    for year in [1977, 1981, 1986, 1994, 1997, 2000, 2004, 2020, 2021, 2022] {
        let games = tournament_games(year);
        assert!(!games.is_empty());
        games.iter().for_each(|game| assert_never_refuted(game));
    }
}

#[test]
#[ignore = "needs GAMECLI_CORPUS"]
fn tournament_positions_of_every_size_are_found() {
    let games = tournament_games(1986);
    let mut solver = Solver::new();
    for discs in 5..=64 {
        for position in positions_with(discs, games.iter().skip(10 * discs).cloned()).take(10) {
            assert_found(&mut solver, &position);
        }
    }
}
