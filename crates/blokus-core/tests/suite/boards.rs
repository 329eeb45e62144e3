//! Solving boards under the contest rules, and refusing impossible ones.

use std::collections::BTreeSet;

use blokus_core::{Board, Cell, Classic, Color, Duo, Piece, Rule, Rules, Symmetry, Variant};
use rand::Rng;

use crate::grid::board_fault;
use crate::support::{SAMPLE, cells, game, picture, replay, rng};

#[track_caller]
fn assert_solved<V: Variant>(board: &Board<V>) {
    assert_eq!(&replay::<V>(Rules::Contest, &board.solve().unwrap()).board(), board);
}

#[test]
fn random_boards_with_surrenders_are_rebuilt() {
    assert_solved(&picture::<Duo>(SAMPLE));
    for seed in 0..3000 {
        assert_solved(&game::<Duo>(Rules::Contest, &mut rng(seed)).1.board());
    }
    for seed in 0..500 {
        assert_solved(&game::<Classic>(Rules::Contest, &mut rng(seed)).1.board());
    }
}

#[test]
fn spoiled_boards_get_the_verdict_of_the_plain_grid() {
    fn compare<V: Variant>(boards: u64) {
        let mut seen = BTreeSet::new();
        for seed in 0..boards {
            let rng = &mut rng(seed);
            let mut board = game::<V>(Rules::Contest, rng).1.board();
            for _ in 0..[1, 1, 2, 4, 60][rng.random_range(0..5)] {
                let [row, column] = [(); 2].map(|()| rng.random_range(1..=V::SIZE as i32));
                let color = V::COLORS.get(rng.random_range(0..V::COLORS.len() + 2)).copied();
                board.set(Cell::new(row, column), color);
            }
            if rng.random_bool(0.1) {
                board.set(V::starts(Color::First)[0], None);
            }
            let fault = board.solve().err().map(|error| error.rule());
            assert_eq!(fault, board_fault(&board), "{board:?}");
            if fault.is_none() {
                assert_solved(&board);
            }
            seen.insert(fault);
        }
        assert_eq!(seen.len(), 5, "{seen:?}");
    }
    compare::<Duo>(6000);
    compare::<Classic>(1500);
}

#[test]
fn every_pattern_in_a_small_square_gets_the_verdict_of_the_plain_grid() {
    for pattern in 0..1u32 << 16 {
        let mut board = Board::<Duo>::empty();
        board.set(Cell::new(10, 10), Some(Color::Second));
        (0..4)
            .for_each(|row| board.set_row(4 + row, Color::First, (pattern >> (4 * row) & 15) << 3));
        assert_eq!(board.solve().err().map(|error| error.rule()), board_fault(&board), "{board:?}");
    }
}

#[test]
fn an_impossible_board_points_at_the_cause() {
    let check = |rows: &str, rule, offending: &[(i32, i32)], piece, words| {
        let mut board = picture::<Duo>(rows);
        board.set(Cell::new(10, 10), Some(Color::Second));
        let error = board.solve().unwrap_err();
        assert_eq!((error.rule(), error.color(), error.piece()), (rule, Color::First, piece));
        assert_eq!(error.cells(), cells(offending));
        assert!(error.to_string().contains(words), "{error}");
    };
    let six = [(1, 1), (1, 2), (1, 3), (1, 4), (1, 5), (1, 6)];
    check("PPPPPP", Rule::NotAPiece, &six, None, "6 cells");
    check("P. .P", Rule::PieceReused, &[(1, 1), (2, 2)], Some(Piece::One), "piece 1 twice");
    check("P", Rule::StartNotCovered, &[(5, 5)], None, "starting cell");
    check(".", Rule::StartNotCovered, &[(5, 5)], None, "no piece");
    check("PP . . . ....P", Rule::NoCornerContact, &six[..2], Some(Piece::Two), "piece 2 is");
    let two_pieces = [(1, 1), (2, 2), (2, 3)];
    check("P .PP . . ....PPP", Rule::NoCornerContact, &two_pieces, None, "2 of P's pieces");
}

#[test]
fn the_large_board_may_stop_in_the_first_round() {
    assert_solved(&picture::<Classic>("1"));
    assert_solved(&picture::<Classic>("22.................1"));
    let missing = [(".", Color::First), ("2", Color::First), ("1 .11", Color::Second)];
    for (rows, color) in missing.into_iter().chain([("3..................1", Color::Second)]) {
        let error = picture::<Classic>(rows).solve().unwrap_err();
        assert_eq!((error.rule(), error.color()), (Rule::StartNotCovered, color));
    }
}

#[test]
fn the_hint_undoes_a_wrong_orientation() {
    let sample = picture::<Duo>(SAMPLE);
    let swapped = picture::<Duo>(&SAMPLE.replace('P', "x").replace('O', "P").replace('x', "O"));
    assert_eq!(sample.orientation_hint(), None);
    assert_eq!(swapped.orientation_hint(), Some((Symmetry::Identity, true)));
    assert_eq!(picture::<Duo>("PPPPPP").orientation_hint(), None);
    for symmetry in [Symmetry::MirrorLeftRight, Symmetry::MirrorTopBottom, Symmetry::Clockwise] {
        let turned = sample.transformed(symmetry);
        let (hint, swap) = turned.orientation_hint().unwrap();
        assert!(!swap && turned.transformed(hint).solve().is_ok());
    }
}

#[test]
fn each_symmetry_does_what_it_says() {
    let images = [(1, 2), (14, 2), (1, 13), (2, 1), (14, 13), (2, 14), (13, 1), (13, 14)];
    for (symmetry, image) in Symmetry::ALL.into_iter().zip(cells(&images)) {
        assert_eq!(picture::<Duo>(".P").transformed(symmetry).get(image), Some(Color::First));
    }
}

#[test]
fn writing_outside_the_board_changes_nothing() {
    let mut board = picture::<Duo>("PP");
    board.set(Cell::new(i32::MIN, 1), Some(Color::Second));
    board.set(Cell::new(1, 1), Some(Color::Third));
    [0, 15, usize::MAX].into_iter().for_each(|row| board.set_row(row, Color::First, 1));
    board.set_row(1, Color::Second, !0 << 14 | 0b110);
    assert_eq!(board, picture("POO"));
}
