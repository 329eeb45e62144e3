//! Squares, boards and their text forms.

use std::collections::HashSet;

use proptest::prelude::*;
use reversi_core::{
    Board, Color, Move, Position, Rules, Square, SquareSet, Symmetry, Transcript, Turn,
};

fn board(occupied: u64, black: u64) -> Board {
    let [black, white] = [black, !black].map(|side| SquareSet::from_bits(occupied & side));
    Board::from_discs(black, white).unwrap()
}

#[test]
fn squares_and_turns_keep_what_they_are_given() {
    assert_eq!((size_of::<Square>(), size_of::<Turn>()), (1, 1));
    assert_eq!([Square::new(8, 0), Square::new(0, 255), Square::from_index(64)], [None; 3]);
    for square in Board::EMPTY.empties() {
        assert_eq!(Square::new(square.column(), square.row()), Some(square));
        assert_eq!(square.to_string().parse(), Ok(square));
        for color in [None, Some(Color::Black), Some(Color::White)] {
            for action in [Move::Place(square), Move::Pass] {
                let turn = Turn::new(color, action);
                assert_eq!((turn.color(), turn.action()), (color, action));
            }
        }
    }
}

#[test]
fn symmetries_go_where_their_names_say() {
    let b1: Square = "b1".parse().unwrap();
    let images = Symmetry::ALL.map(|symmetry| b1.transformed(symmetry).to_string());
    assert_eq!(images, ["b1", "h2", "g8", "a7", "g1", "b8", "a2", "h7"]);
    assert_eq!(HashSet::from(Symmetry::ALL.map(|symmetry| symmetry.to_string())).len(), 8);
}

#[test]
fn the_winner_takes_the_empty_squares() {
    assert_eq!(board(0b111, 0b011).final_score(), [63, 1]);
    assert_eq!(board(0b111, 0b001).final_score(), [1, 63]);
    assert_eq!(Board::START.final_score(), [32, 32]);
}

#[test]
fn a_square_holds_one_disc() {
    let a1 = SquareSet::from_bits(1);
    assert_eq!(Board::from_discs(a1, a1), None);
}

#[test]
fn a_board_is_read_as_a_grid_in_any_common_symbols() {
    let grid = format!("{0}...w*...\n---Bo---\n{0}", "........\n".repeat(3));
    assert_eq!(grid.parse(), Ok(Board::START));
}

#[test]
fn bad_text_is_refused_at_its_offset() {
    let start = Board::START.to_string();
    assert_eq!(start[..63].parse::<Board>().unwrap_err().offset(), 63);
    assert_eq!(format!("{start} X").parse::<Board>().unwrap_err().offset(), 65);
    assert_eq!(start.replace('O', "0").parse::<Board>().unwrap_err().offset(), 27);
    assert_eq!(start.parse::<Position>().unwrap_err().offset(), 64);
    assert_eq!("f5 pass é".parse::<Transcript>().unwrap_err().offset(), 8);
    for text in ["", "a", "a0", "a9", "i1", "11", "aa", "a1 ", "é"] {
        assert!(text.parse::<Move>().is_err(), "{text:?}");
    }
}

#[test]
fn every_spelling_of_a_pass_is_read() {
    let game: Transcript = "PASSa1paa2Ps--".parse().unwrap();
    assert_eq!(game.to_string(), "--a1--a2----");
}

proptest! {
    #[test]
    fn positions_survive_text(occupied: u64, black: u64, black_moves: bool) {
        let to_move = if black_moves { Color::Black } else { Color::White };
        let position = Position::new(board(occupied, black), to_move, Rules::Standard);
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }

    #[test]
    fn a_board_is_transformed_square_by_square(occupied: u64, black: u64) {
        let board = board(occupied, black);
        for symmetry in Symmetry::ALL {
            let image = board.transformed(symmetry);
            prop_assert_eq!(image.transformed(symmetry.inverse()), board);
            for square in Board::EMPTY.empties() {
                prop_assert_eq!(image.get(square.transformed(symmetry)), board.get(square));
            }
        }
    }

    #[test]
    fn any_text_is_read_or_refused_within_its_bounds(text in "[-a-i0-9psXO é\u{a0}]{0,90}") {
        let errors = [text.parse::<Position>().err(), text.parse::<Transcript>().err()];
        for error in errors.into_iter().flatten() {
            prop_assert!(text.is_char_boundary(error.offset()));
        }
    }
}
