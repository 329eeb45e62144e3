//! Verdicts on small boards against a full forward enumeration.

use std::collections::HashSet;

use reversi_core::solve::{Answer, Solver, Target};
use reversi_core::{Board, Color, Move, Position, Rules, SquareSet, Symmetry};

use crate::samples::{assert_reaches, replay, target};

const MOST_DISCS: usize = 10;
const CENTRE: u64 = 0x0000_0018_1800_0000;

/// Every position of up to `MOST_DISCS` discs, before and after any forced pass.
fn reachable_positions() -> HashSet<Position> {
    let mut reached = HashSet::new();
    let mut pending = vec![Position::start(Rules::Standard)];
    while let Some(position) = pending.pop() {
        if 64 - position.board().empties().len() > MOST_DISCS || !reached.insert(position) {
            continue;
        }
        for action in position.legal_moves().into_iter().map(Move::Place).chain([Move::Pass]) {
            let mut next = position;
            if next.play(action).is_ok() {
                pending.push(next);
            }
        }
    }
    reached
}

/// Every way to colour the `occupied` squares.
fn colourings(occupied: u64) -> impl Iterator<Item = Board> {
    std::iter::successors(Some(occupied), move |black| Some(black.checked_sub(1)? & occupied)).map(
        move |black| {
            Board::from_discs(SquareSet::from_bits(black), SquareSet::from_bits(occupied ^ black))
                .unwrap()
        },
    )
}

fn check(solver: &mut Solver, reached: &HashSet<Position>, position: Position) {
    match solver.solve(&target(&position), &mut || true) {
        Answer::Found(game) => {
            assert!(reached.contains(&position), "{position}");
            assert_eq!(game.symmetry(), Symmetry::Identity);
            assert_reaches(&game, &position);
        }
        Answer::Unreachable(reason) => {
            assert!(!reached.contains(&position), "{position}: {reason}")
        }
        Answer::Undecided => panic!("nothing stopped the search of {position}"),
    }
}

#[test]
fn every_reachable_position_is_found() {
    let reached = reachable_positions();
    let mut solver = Solver::new();
    let of_ten = reached.iter().filter(|position| position.board().empties().len() == 54);
    assert_eq!(of_ten.count(), 7092);
    for &position in &reached {
        check(&mut solver, &reached, position);
    }
}

/// A board whose shape no game has is rejected on sight, so the boards that test the search are
/// the other colourings of real shapes. One shape stands for those symmetric to it.
#[test]
fn every_colouring_of_a_real_shape_gets_the_right_verdict() {
    let reached = reachable_positions();
    let shape = |position: &Position| {
        let turned = Symmetry::ALL.map(|symmetry| position.board().transformed(symmetry));
        turned.map(|board| !board.empties().bits()).into_iter().min().unwrap()
    };
    let mut solver = Solver::new();
    for occupied in reached.iter().map(shape).collect::<HashSet<_>>() {
        for board in colourings(occupied) {
            for to_move in [Color::Black, Color::White] {
                check(&mut solver, &reached, Position::new(board, to_move, Rules::Standard));
            }
        }
    }
}

#[test]
fn any_board_of_six_discs_gets_the_right_verdict_with_side_and_orientation_free() {
    let boards: HashSet<Board> = reachable_positions().iter().map(Position::board).collect();
    let mut solver = Solver::new();
    let shapes = (0..64).flat_map(|a| (0..a).map(move |b| CENTRE | 1 << a | 1 << b));
    for board in shapes.flat_map(colourings) {
        for (any_orientation, allowed) in [(false, &Symmetry::ALL[..1]), (true, &Symmetry::ALL)] {
            let target = Target::new(board).any_orientation(any_orientation);
            let reachable = allowed.iter().any(|&turn| boards.contains(&board.transformed(turn)));
            match solver.solve(&target, &mut || true) {
                Answer::Found(game) => {
                    assert!(reachable && allowed.contains(&game.symmetry()), "{board}");
                    assert_eq!(replay(game.squares()).board(), board.transformed(game.symmetry()));
                }
                answer => assert!(!reachable && answer != Answer::Undecided, "{board}"),
            }
        }
    }
}
