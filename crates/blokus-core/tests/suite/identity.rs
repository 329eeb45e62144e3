//! Equality, keys, symmetry and the text of a position.

use std::collections::HashSet;

use blokus_core::{Board, Classic, Color, Duo, Position, Rules, Symmetry, Variant};

use crate::support::{BOTH_RULES, cells, cells_of, game, picture, replay, rng};

fn after<V: Variant>(rules: Rules, moves: &[&str]) -> Position<V> {
    replay(rules, &Vec::from_iter(moves.iter().map(|text| text.parse().unwrap())))
}

#[test]
fn keys_and_canonical_forms_never_change() {
    let mut duo = after::<Duo>(Rules::Contest, &["P 5,5 6,5", "O 10,10"]);
    assert_eq!(duo.board().key(), 0x3b49_2853_27e3_80fb);
    assert_eq!(duo.key(), 0xb81c_39c2_df7d_d09c);
    assert_eq!(duo.canonical().0.key(), 0x1eda_5bb7_2776_9f21);
    duo.pass(Color::First).unwrap();
    assert_eq!(duo.key(), 0xf262_6b79_2d09_3636);
    let classic = after::<Classic>(Rules::Standard, &["1 1,1 1,2"]);
    assert_eq!(classic.key(), 0xc4cd_62d6_1b27_8fe5);
    assert_eq!(classic.canonical().0.key(), 0x264f_2531_f302_c5b9);
}

#[test]
fn the_order_of_moves_does_not_matter_but_the_turn_and_a_surrender_do() {
    let game = |second, third| {
        after::<Duo>(Rules::Contest, &["P 5,5 5,6", "O 10,10", second, "O 9,9 9,8", third])
    };
    let (monomino, triomino) = ("P 4,4", "P 6,7 6,8 6,9");
    let position = game(monomino, triomino);
    assert_eq!(HashSet::from([position.clone(), game(triomino, monomino)]).len(), 1);

    let mut other = position.clone();
    other.set_turn(Color::First);
    assert_ne!(other, position);
    let mut surrendered = position;
    surrendered.pass(Color::Second).unwrap();
    assert_ne!(surrendered, other);
}

#[test]
fn noticing_that_a_colour_is_blocked_changes_nothing() {
    for rules in BOTH_RULES {
        let (moves, _) = game::<Classic>(Rules::Standard, &mut rng(2));
        let unnoticed = replay::<Classic>(rules, &moves);
        let mut noticed = unnoticed.clone();
        (0..4).for_each(|_| noticed.pass(noticed.turn()).unwrap());
        assert_ne!(format!("{noticed:?}"), format!("{unnoticed:?}"));
        assert_eq!(noticed.key(), unnoticed.key());
        assert_eq!(HashSet::from([noticed, unnoticed]).len(), 1);
    }
}

#[test]
fn the_monomino_bonus_is_part_of_a_position() {
    let mut position = Position::<Classic>::new(Rules::Standard);
    for piece in blokus_core::Piece::ALL {
        let mut places = blokus_core::Placement::all::<Classic>().filter(|p| p.piece() == piece);
        assert!(places.any(|place| position.add_piece(Color::First, &cells_of(place)).is_ok()));
    }
    let text = format!("{position}, 1 laid the monomino last");
    let with_bonus: Position<Classic> = text.parse().unwrap();
    assert_eq!((position.score(Color::First), with_bonus.score(Color::First)), (104, 109));
    assert!(with_bonus != position && with_bonus.key() != position.key());
    assert_eq!(with_bonus.to_string(), text);
}

/// Plays random games beside their images, and reads every position back from its text.
fn check_images<V: Variant>(start: Position<V>, symmetry_count: usize) {
    assert_eq!(start.symmetries().count(), symmetry_count);
    let mut moves = Vec::new();
    let mut rng = rng(5);
    blokus_core::random_game(&start, |n| rand::Rng::random_range(&mut rng, 0..n), &mut moves);
    for symmetry in Symmetry::ALL {
        let (mut position, mut image) = (start.clone(), start.clone());
        let mut board = Board::<V>::empty();
        for &played in &moves {
            position.play(played).unwrap();
            let moved = played.transformed::<V>(symmetry).unwrap();
            assert_eq!(moved.transformed::<V>(symmetry.inverse()), Some(played));
            moved.placement().cells().for_each(|cell| board.set(cell, Some(moved.color())));
            assert_eq!(position.board().transformed(symmetry), board);
            assert_eq!(position.board().canonical().0, board.canonical().0);
            if start.symmetries().any(|kept| kept == symmetry) {
                image.play(moved).unwrap();
                assert_eq!(position.transformed(symmetry), Some(image.clone()));
                let (canonical, to_canonical) = image.canonical();
                assert_eq!(canonical, position.canonical().0);
                assert_eq!(image.transformed(to_canonical), Some(canonical));
                assert_eq!(image.to_string().parse(), Ok(image.clone()));
            } else {
                assert_eq!(position.transformed(symmetry), None);
            }
        }
    }
}

#[test]
fn only_the_symmetries_of_the_start_take_games_to_games() {
    for rules in BOTH_RULES {
        check_images(Position::<Duo>::new(rules), 2);
        check_images(Position::<Classic>::new(rules), 8);
        check_images(Position::with_fixed_corners(rules), 1);
    }
    let outside = blokus_core::Placement::from_cells(&cells(&[(15, 1)])).unwrap();
    assert_eq!(Symmetry::ALL.map(|symmetry| outside.transformed::<Duo>(symmetry)), [None; 8]);
}

#[test]
fn a_text_that_is_no_position_is_refused_with_its_line() {
    let refusal = |rows, last_line| {
        let text = format!("{}{last_line}", picture::<Duo>(rows));
        text.parse::<Position<Duo>>().unwrap_err().to_string()
    };
    let fine = "P to move, standard rules";
    assert_eq!(refusal("P . P", fine), "line 3: at (3,1), P has already laid its piece 1");
    assert!(refusal("OOOOOO", fine).contains("it has 6 cells"));
    for last_line in [
        "3 to move, standard rules",
        "P to move",
        "P to move, standard rules, O surrendered",
        "P to move, standard rules, fixed corners",
        "P to move, standard rules, P laid the monomino last",
        "P to move, standard rules, raining",
    ] {
        assert!(refusal("P", last_line).starts_with("line 15: "), "{last_line}");
    }
    assert!("".parse::<Position<Duo>>().is_err());
}
