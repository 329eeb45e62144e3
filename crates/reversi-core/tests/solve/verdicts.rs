//! Games, refutations and the promises about stopping and repeatability.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use reversi_core::solve::{Answer, Attempt, Solver};
use reversi_core::{Board, Color, Move, Position, Rules, Symmetry, Transcript, Turn};

use crate::samples::{assert_reaches, positions_with, target};
use crate::support::games::{START, end_of, endless_games};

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
pub fn assert_never_refuted(game: &[Turn]) {
    let mut solver = Solver::new();
    let mut position = START;
    for &turn in game {
        position.follow(turn).unwrap();
        let attempt = solver.attempt(&target(&position), 0, &mut || false);
        assert_eq!(attempt, Attempt::Interrupted, "{position}");
    }
}

#[test]
fn no_refutation_fires_in_a_random_game() {
    endless_games(1).take(3000).for_each(|game| assert_never_refuted(&game));
}

/// Ordinary games make compact boards, which come nowhere near being refuted. These games scatter
/// their discs and mix their colours.
#[test]
fn no_refutation_fires_in_a_ragged_game() {
    let neighbours = |set: u64| [1, 7, 8, 9].map(|step| (set & set >> step).count_ones());
    let tidiness = |board: Board| {
        let [black, white] = [Color::Black, Color::White].map(|color| board.discs(color).bits());
        [black, white, black | white].into_iter().flat_map(neighbours).sum::<u32>()
    };
    let mut rng = Pcg64::seed_from_u64(6);
    for _ in 0..2000 {
        let mut position = START;
        let mut game = Vec::new();
        while !position.is_finished() {
            let choice = position.legal_moves().into_iter().min_by_key(|&square| {
                let mut next = position;
                next.play(square.into()).unwrap();
                tidiness(next.board()) + rng.random_range(0..4)
            });
            position.play(choice.map_or(Move::Pass, Move::Place)).unwrap();
            game.extend(choice.map(Turn::from));
        }
        assert_never_refuted(&game);
    }
}

#[test]
fn positions_of_every_size_are_found() {
    let mut solver = Solver::new();
    for discs in 4..=64 {
        for position in positions_with(discs, endless_games(discs as u64).take(5)) {
            assert_found(&mut solver, &position);
        }
    }
}

#[test]
fn the_answer_is_the_first_attempt_that_settles_whatever_came_before() {
    let mut used = Solver::new();
    let mut retried = 0;
    for position in positions_with(30, endless_games(2)).take(40) {
        let target = target(&position);
        let answer = Solver::new().solve(&target, &mut || true);
        assert_eq!(used.attempt(&target, 7, &mut polls(3)), Attempt::Interrupted);
        let mut attempts: Vec<_> =
            (0..3).rev().map(|index| used.attempt(&target, index, &mut || true)).collect();
        attempts.reverse();
        retried += usize::from(attempts[0] == Attempt::Inconclusive);
        if let Some(first) = attempts.into_iter().find(|attempt| *attempt != Attempt::Inconclusive)
        {
            assert_eq!(first, Attempt::Settled(answer.clone()));
        }
        assert_eq!(used.solve(&target, &mut || true), answer);
    }
    assert!(retried > 0, "every position was settled by attempt 0");
}

#[test]
fn any_attempt_stops_at_the_first_refusal() {
    let position = positions_with(50, endless_games(3)).next().unwrap();
    let mut solver = Solver::new();
    assert_eq!(solver.solve(&target(&position), &mut || false), Answer::Undecided);
    for index in [10, 1000, u32::MAX] {
        let mut calls = 0;
        let attempt = solver.attempt(&target(&position), index, &mut || {
            calls += 1;
            calls < 20
        });
        assert_eq!((attempt, calls), (Attempt::Interrupted, 20));
    }
}

#[test]
fn a_turned_board_is_found_in_any_orientation() {
    let mut solver = Solver::new();
    for discs in [4, 5, 9, 14, 30, 60] {
        let position = positions_with(discs, endless_games(4)).next().unwrap();
        for symmetry in Symmetry::ALL {
            let board = position.board().transformed(symmetry);
            let turned = Position::new(board, position.to_move(), Rules::Standard);
            match solver.solve(&target(&turned).any_orientation(true), &mut polls(50_000)) {
                Answer::Found(game) => assert_reaches(&game, &turned),
                answer => panic!("{turned}: {answer:?}"),
            }
        }
    }
}

fn after(transcript: &str) -> Position {
    end_of(&START, transcript.parse::<Transcript>().unwrap().turns()).unwrap()
}

#[test]
fn either_side_is_to_move_at_a_forced_pass_and_at_the_end() {
    let (must_pass, finished) = (after("d3c3b3b2f5a3a1c1"), after("e6f4e3f6g5d6e7f5c5"));
    assert!(must_pass.legal_moves().is_empty() && !must_pass.is_finished());
    assert!(finished.is_finished());
    for board in [must_pass.board(), finished.board()] {
        for to_move in [Color::Black, Color::White] {
            assert_found(&mut Solver::new(), &Position::new(board, to_move, Rules::Standard));
        }
    }
}

#[test]
fn a_pass_is_found_when_the_side_to_move_needs_one() {
    let needs_pass = |position: &Position| position.to_move() == Color::Black;
    let mut solver = Solver::new();
    for position in positions_with(57, endless_games(5)).filter(needs_pass).take(20) {
        assert_found(&mut solver, &position);
    }
}
