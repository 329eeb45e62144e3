//! Games, refutations and the promises about stopping and repeatability.

use reversi_core::solve::{Answer, Attempt, Solver};
use reversi_core::{Position, Rules, Square};

use crate::samples::{assert_reaches, positions_with, random_games, target};

/// A limit on work rather than on time, so that a slow machine passes too.
pub fn polls(mut left: u32) -> impl FnMut() -> bool {
    move || {
        left = left.saturating_sub(1);
        left > 0
    }
}

pub fn assert_found(solver: &mut Solver, position: &Position) {
    match solver.solve(&target(position), &mut polls(50_000)) {
        Answer::Found(game) => assert_reaches(&game, position),
        answer => panic!("{position}: {answer:?}"),
    }
}

/// The quick refutations come before the first poll, so an attempt that is stopped there has
/// passed them all.
pub fn assert_never_refuted(game: &[Square]) {
    let mut solver = Solver::new();
    let mut position = Position::start(Rules::Standard);
    for &square in game {
        position.follow(square.into()).unwrap();
        let attempt = solver.attempt(&target(&position), 0, &mut || false);
        assert_eq!(attempt, Attempt::Interrupted, "{position}");
    }
}

#[test]
fn no_refutation_fires_in_a_random_game() {
    random_games(1).take(3000).for_each(|game| assert_never_refuted(&game));
}

#[test]
fn positions_of_every_size_are_found() {
    let mut solver = Solver::new();
    for discs in 4..=64 {
        for position in positions_with(discs, random_games(discs as u64).take(2)) {
            assert_found(&mut solver, &position);
        }
    }
}
