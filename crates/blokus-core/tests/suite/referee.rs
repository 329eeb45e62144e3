//! What an error says, passes, setups and scores.

use blokus_core::{
    Cell, Classic, Color::*, Duo, IllegalMove, Move, Piece, Placement, Position, Rule, Rules, Turn,
};

use crate::support::{BOTH_RULES, cells, cells_of};

/// Each colour has laid its domino, rightwards from its start.
fn opened(rules: Rules) -> Position<Duo> {
    let mut position = Position::new(rules);
    for first in [[(5, 5), (5, 6)], [(10, 10), (10, 11)]] {
        position.follow(Turn::place(None, &cells(&first))).unwrap();
    }
    position
}

#[track_caller]
fn assert_fault(error: &IllegalMove, rule: Rule, offending: &[(i32, i32)], words: &str) {
    assert_eq!((error.rule(), error.cells()), (rule, &cells(offending)[..]));
    assert!(error.to_string().contains(words), "{error}");
}

#[test]
fn a_bad_placement_points_at_the_offending_cells() {
    let check = |placed: &[(i32, i32)], rule, offending: &[(i32, i32)], words| {
        let error = opened(Rules::Contest).follow(Turn::place(None, &cells(placed))).unwrap_err();
        assert_fault(&error, rule, offending, words);
        assert_eq!(error.color(), First);
    };
    check(&[(1, 14), (1, 15), (0, 14)], Rule::OffBoard, &[(1, 15), (0, 14)], "14x14");
    check(&[], Rule::NotAPiece, &[], "no cell");
    check(&[(6, 7); 2], Rule::NotAPiece, &[(6, 7); 2], "twice");
    check(&[(6, 7); 6], Rule::NotAPiece, &[(6, 7); 6], "6 cells");
    check(&[(6, 7), (7, 8)], Rule::NotAPiece, &[(6, 7), (7, 8)], "joined");
    check(&[(6, 7), (7, 7)], Rule::PieceReused, &[(6, 7), (7, 7)], "already laid its piece 2");
    check(&[(8, 10), (9, 10), (10, 10)], Rule::Occupied, &[(10, 10)], "overlaps");
    check(&[(4, 7), (5, 7), (6, 7)], Rule::EdgeContact, &[(5, 7)], "piece I3 shares an edge");
    check(&[(1, 1)], Rule::NoCornerContact, &[(1, 1)], "corner");
}

#[test]
fn a_first_piece_on_the_large_board_takes_any_free_corner() {
    let mut position = Position::<Classic>::new(Rules::Standard);
    position.follow(Turn::place(None, &cells(&[(20, 1)]))).unwrap();
    let error = position.follow(Turn::place(None, &cells(&[(2, 2)]))).unwrap_err();
    assert_fault(&error, Rule::StartNotCovered, &[(1, 1), (1, 20), (20, 20)], "free corner");

    let mut fixed = Position::with_fixed_corners(Rules::Standard);
    let error = fixed.follow(Turn::place(None, &cells(&[(20, 1)]))).unwrap_err();
    assert_fault(&error, Rule::StartNotCovered, &[(1, 1)], "starting cell");
}

#[test]
fn nobody_skips_a_first_piece() {
    for rules in BOTH_RULES {
        let mut position = Position::<Duo>::new(rules);
        assert_fault(&position.pass(First).unwrap_err(), Rule::WrongTurn, &[], "P must");
        let error = position.follow(Turn::place(Some(Second), &cells(&[(10, 10)]))).unwrap_err();
        assert_eq!((error.rule(), error.color()), (Rule::WrongTurn, First));
    }
}

#[test]
fn being_skipped_is_a_surrender_or_a_fault() {
    let (second_again, first_later) = (cells(&[(9, 9)]), cells(&[(4, 4)]));
    let mut contest = opened(Rules::Contest);
    contest.follow(Turn::place(Some(Second), &second_again)).unwrap();
    assert!(contest.has_surrendered(First) && contest.has_move(First));
    assert_eq!((contest.turn(), contest.to_move()), (First, Some(Second)));
    let error = contest.follow(Turn::place(Some(First), &first_later)).unwrap_err();
    assert_fault(&error, Rule::MovedAfterSurrender, &[(4, 4)], "surrendered");
    contest.pass(First).unwrap();
    contest.pass(First).unwrap();
    assert!(!contest.is_finished());
    contest.pass(Second).unwrap();
    assert!(contest.is_finished());

    let mut standard = opened(Rules::Standard);
    let error = standard.follow(Turn::place(Some(Second), &second_again)).unwrap_err();
    assert_eq!((error.rule(), error.color()), (Rule::PassWithLegalMove, First));
    let still_open = standard.follow(Turn::place(Some(First), error.cells())).unwrap().unwrap();
    assert_eq!(error.piece(), Some(still_open.placement().piece()));
}

#[test]
fn what_duo_lacks_is_refused() {
    let mut position = opened(Rules::Contest);
    let at = |row, column| Placement::from_cells(&[Cell::new(row, column)]).unwrap();
    assert_eq!(position.play(Move::new(Third, at(1, 1))).unwrap_err().rule(), Rule::WrongTurn);
    assert_eq!(position.play(Move::new(First, at(20, 20))).unwrap_err().rule(), Rule::OffBoard);
    assert_eq!(position.pass(Fourth).unwrap_err().rule(), Rule::WrongTurn);
    assert_eq!(position.add_piece(Third, &cells(&[(1, 1)])).unwrap_err().rule(), Rule::WrongTurn);
    position.set_turn(Third);
    assert_eq!(
        (position.turn(), position.count_moves(Third), position.score(Third)),
        (First, 0, 0)
    );
}

#[test]
fn setups_add_and_remove_whole_pieces() {
    let mut position = opened(Rules::Standard);
    let refused = [
        (&[(0, 1)][..], Rule::OffBoard),
        (&[(1, 1), (2, 2)], Rule::NotAPiece),
        (&[(1, 1), (1, 2)], Rule::PieceReused),
        (&[(10, 10)], Rule::Occupied),
        (&[(5, 4)], Rule::EdgeContact),
    ];
    for (added, rule) in refused {
        assert_eq!(position.add_piece(First, &cells(added)).unwrap_err().rule(), rule);
    }
    for partial in [&[(5, 5)][..], &[(5, 5), (5, 6), (5, 7)], &[(1, 1)], &[]] {
        assert_eq!(position.remove_piece(&cells(partial)).unwrap_err().rule(), Rule::NotAPiece);
    }
    assert_eq!(position.board(), opened(Rules::Standard).board());

    position.add_piece(First, &cells(&[(14, 1)])).unwrap();
    position.remove_piece(&cells(&[(10, 11), (10, 10)])).unwrap();
    position.set_turn(Second);
    assert!(!position.pieces_left(First).contains(Piece::One));
    assert_eq!((position.to_move(), position.count_moves(Second)), (Some(Second), 414));
}

#[test]
fn a_setup_can_free_a_blocked_colour() {
    let mut position = Position::<Duo>::new(Rules::Standard);
    position.add_piece(Second, &cells(&[(5, 5)])).unwrap();
    position.pass(First).unwrap();
    position.remove_piece(&cells(&[(5, 5)])).unwrap();
    position.set_turn(First);
    assert_eq!(position.to_move(), Some(First));
}

fn set_up(pieces: &[&[(i32, i32)]]) -> Position<Duo> {
    let mut position = Position::new(Rules::Standard);
    pieces.iter().for_each(|piece| position.set_up_piece(First, &cells(piece)).unwrap());
    position
}

#[test]
fn pieces_that_touch_are_removed_only_where_whole_pieces_remain() {
    let (monomino, domino) = (&[(1, 1)][..], &[(1, 2), (1, 3)][..]);
    let square = &[(9, 9), (9, 10), (10, 9), (10, 10)][..];
    for wrong in [&[(9, 9)][..], &[(9, 9), (9, 10)], &[(1, 2)], &[(1, 1), (1, 2), (1, 3)]] {
        let error = set_up(&[monomino, domino, square]).remove_piece(&cells(wrong)).unwrap_err();
        assert_eq!(error.rule(), Rule::NotAPiece);
    }
    // The two small pieces look like an I3, while the real one lies against the square.
    let i3 = &[(11, 9), (11, 10), (11, 11)][..];
    let mut position = set_up(&[monomino, domino, square, i3]);
    position.remove_piece(&cells(i3)).unwrap();
    assert_eq!(position, set_up(&[monomino, domino, square]));
}

#[test]
fn any_piece_can_be_removed_from_a_solid_block_of_all_21() {
    let mut block = Position::<Duo>::new(Rules::Standard);
    let mut pieces = Vec::new();
    for piece in Piece::ALL.into_iter().rev() {
        let mut places = Vec::from_iter(Placement::all::<Duo>().filter(|p| p.piece() == piece));
        places.sort_by_key(|place| place.cells().last());
        let mut places = places.into_iter().map(cells_of);
        pieces.push(places.find(|place| block.set_up_piece(First, place).is_ok()).unwrap());
    }
    for piece in pieces {
        let mut position = block.clone();
        position.remove_piece(&piece).unwrap();
        assert_eq!(position.score(First) as usize, 89 - piece.len());
    }
}

#[test]
fn the_same_cells_from_other_pieces_are_another_position() {
    let two_pieces = set_up(&[&[(1, 1)], &[(1, 2), (1, 3)]]);
    let one_piece = set_up(&[&[(1, 1), (1, 2), (1, 3)]]);
    assert_eq!(two_pieces.board(), one_piece.board());
    assert_ne!(two_pieces, one_piece);
}
