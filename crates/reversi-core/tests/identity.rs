//! Keys, symmetry, sets of squares and the `serde` feature.

use proptest::prelude::*;
use reversi_core::{Board, Color, Move, Position, Rules, Square, SquareSet, Symmetry, Turn};

#[test]
fn keys_and_canonical_forms_never_change() {
    let mut position = Position::start(Rules::Standard);
    assert_eq!(position.key(), 0xda7a_e78a_fbb9_3609);
    position.play("f5".parse().unwrap()).unwrap();
    assert_eq!(position.board().key(), 0x7670_1e16_d74a_7a62);
    assert_eq!(position.key(), 0x3906_eed4_78e2_1d97);
    assert_eq!(position.with_rules(Rules::Contest).key(), position.key());
    assert_eq!(position.canonical().0.key(), 0x203b_0405_5584_d397);
}

#[test]
fn colours_read_back() {
    for color in Color::ALL {
        assert_eq!(color.to_string().parse(), Ok(color));
        assert_eq!(color.symbol().to_string().parse(), Ok(color));
    }
    assert!("XO".parse::<Color>().is_err());
}

fn position(black: u64, white: u64) -> Position {
    let [black, white] = [black & !white, white & !black].map(SquareSet::from_bits);
    Position::new(Board::from_discs(black, white).unwrap(), Color::White, Rules::Standard)
}

proptest! {
    #[test]
    fn images_play_alike_and_share_a_canonical_form(black: u64, white: u64) {
        let position = position(black, white);
        for symmetry in Symmetry::ALL {
            let image = position.transformed(symmetry);
            assert_eq!(image.legal_moves(), position.legal_moves().transformed(symmetry));
            let (canonical, to_canonical) = image.canonical();
            assert_eq!([canonical; 2], [position.canonical().0, image.transformed(to_canonical)]);
            for square in position.legal_moves() {
                let turn = Turn::new(Some(Color::White), Move::Place(square));
                let (mut next, mut next_image) = (position, image);
                next.follow(turn).unwrap();
                next_image.follow(turn.transformed(symmetry)).unwrap();
                assert_eq!(next.transformed(symmetry), next_image);
            }
        }
        let marked = Square::all().filter(|square| position.legal_mask()[usize::from(square.index())]);
        assert!(marked.eq(position.legal_moves()));
    }

    #[test]
    fn set_operators_work_square_by_square(a: u64, b: u64) {
        let [a, b] = [a, b].map(SquareSet::from_bits);
        for square in Square::all() {
            let (in_a, in_b) = (a.contains(square), b.contains(square));
            assert_eq!(
                [a & b, a | b, a ^ b, a - b, !a].map(|set| set.contains(square)),
                [in_a & in_b, in_a | in_b, in_a ^ in_b, in_a & !in_b, !in_a]
            );
        }
        assert!(a.iter().rev().eq(Square::all().rev().filter(|&square| a.contains(square))));
    }
}

#[cfg(feature = "serde")]
mod serialization {
    use serde_json::{from_value, json, to_value};

    use super::*;

    #[test]
    fn the_stored_form_never_changes_and_reads_back() {
        let position = position(1, 2).with_rules(Rules::Contest);
        let values = (position, position.board().occupied(), Turn::from(Move::Pass));
        let stored = json!([
            {"board": format!("{:-<64}", "XO"), "to_move": "white", "rules": "contest"},
            ["a1", "b1"],
            {"color": null, "action": "--"},
        ]);
        assert_eq!(to_value(values).unwrap(), stored);
        assert_eq!(from_value(stored).ok(), Some(values));
    }

    #[test]
    fn invalid_values_are_refused() {
        assert!(from_value::<SquareSet>(json!(["a1", "i9"])).is_err());
        assert!(from_value::<Square>(json!(64)).is_err());
        let short = json!({"board": "XO", "to_move": "white", "rules": "contest"});
        assert!(from_value::<Position>(short).is_err());
    }
}
