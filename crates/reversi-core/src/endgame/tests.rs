use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::Solver;
use super::near_end::MOST_EMPTIES;
use crate::lanes::Path;
use crate::{Board, Color, Position, Rules, Square, SquareSet};

fn after(mut position: Position, square: Square) -> Position {
    position.play(square.into()).unwrap();
    position
}

/// The value by the definition, with no cut-off and no memory.
fn minimax(position: Position) -> i32 {
    if position.must_pass() {
        return -minimax(position.after_forced_pass());
    }
    let values = position.legal_moves().iter().map(|square| -minimax(after(position, square)));
    values.max().unwrap_or_else(|| {
        let [black, white] = position.board().final_score().map(|discs| discs as i32);
        if position.to_move() == Color::Black { black - white } else { white - black }
    })
}

fn played_out(empties: usize, rng: &mut impl Rng) -> Position {
    let mut position = Position::start(Rules::Standard);
    while position.board().empties().len() > empties && !position.is_finished() {
        position = position.after_forced_pass();
        position = after(position, position.legal_moves().iter().choose(rng).unwrap());
    }
    position
}

/// A board that one colour nearly fills, on which passes and early endings are common.
fn lopsided(empties: usize, rng: &mut impl Rng) -> Position {
    let mut empty = 0_u64;
    while (empty.count_ones() as usize) < empties {
        empty |= 1 << rng.random_range(0..64);
    }
    let few = (0..rng.random_range(2..6)).fold(!empty, |few, _| few & rng.random::<u64>());
    let board =
        Board::from_discs(SquareSet::from_bits(few), SquareSet::from_bits(!empty & !few)).unwrap();
    Position::new(board, if rng.random() { Color::Black } else { Color::White }, Rules::Standard)
}

fn solver_on(path: Path, threads: usize, memory: usize) -> Solver {
    let mut solver = Solver::new(threads, memory);
    solver.path = path;
    solver
}

fn solve(solver: &mut Solver, position: &Position) -> (i32, Option<Square>) {
    let value = solver.value(position, None, &mut || true).unwrap();
    (value, solver.best_move(position, value, &mut || true))
}

#[test]
fn every_path_gives_the_values_of_a_plain_minimax() {
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let mut solvers = Vec::from_iter(Path::all_for_tests().map(|path| solver_on(path, 1, 1 << 20)));
    let (mut passes, mut early_endings) = (0, 0);
    for number in 0..3000 {
        // A few are just large enough for the search that threads share.
        let empties = if number % 397 == 0 { MOST_EMPTIES as usize + 1 } else { number / 2 % 10 };
        let position = if number % 2 == 0 {
            played_out(empties, &mut rng)
        } else {
            lopsided(empties, &mut rng)
        };
        passes += u32::from(position.must_pass());
        early_endings += u32::from(position.is_finished() && empties > 0);
        let expected = minimax(position);
        for solver in &mut solvers {
            let (value, best) = solve(solver, &position);
            assert_eq!(value, expected, "{position:?}");
            assert_eq!(best.is_none(), position.legal_moves().is_empty(), "{position:?}");
            if let Some(best) = best.filter(|_| empties < 9) {
                assert_eq!(-minimax(after(position, best)), expected, "{position:?}");
            }
        }
    }
    assert!(passes > 100 && early_endings > 20, "{passes} passes, {early_endings} early endings");
}

#[test]
fn neither_threads_nor_memory_nor_earlier_calls_change_an_answer() {
    let mut rng = Pcg64Mcg::seed_from_u64(2);
    let mut others = Vec::from_iter(Path::all_for_tests().map(|path| solver_on(path, 1, 1 << 22)));
    others.extend([Solver::new(1, 0), Solver::new(4, 4096), Solver::new(3, 1 << 24)]);
    for number in 0..12 {
        let position = played_out(14 + number % 4, &mut rng);
        let expected = solve(&mut Solver::default(), &position);
        for solver in &mut others {
            assert_eq!(solve(solver, &position), expected, "{position:?}");
        }
    }
}

#[test]
fn a_value_is_the_best_of_the_values_after_each_move() {
    let mut rng = Pcg64Mcg::seed_from_u64(3);
    for number in 0..60 {
        let position = played_out(11 + number % 6, &mut rng).after_forced_pass();
        let value =
            |position, reached| Solver::default().value(&position, reached, &mut || true).unwrap();
        let values = Vec::from_iter(
            position.legal_moves().iter().map(|square| -value(after(position, square), None)),
        );
        assert_eq!(values.iter().max(), Some(&value(position, None)), "{position:?}");
        assert_eq!(values.iter().max(), Some(&value(position, Some(values[0]))), "{position:?}");
    }
}

#[test]
fn a_stopped_search_gives_nothing_and_spoils_nothing() {
    let position = played_out(18, &mut Pcg64Mcg::seed_from_u64(4));
    let mut solver = Solver::new(2, 1 << 24);
    let mut allowed = 0..3;
    assert_eq!(solver.value(&position, None, &mut || allowed.next().is_some()), None);
    assert_eq!(solve(&mut solver, &position), solve(&mut Solver::default(), &position));
}
