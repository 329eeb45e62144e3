//! The `serde` feature.

use blokus_core::{CellSet, Color, Duo, Move, PieceSet, Position, Rules, Seating, Winner};
use serde_json::{from_value, json, to_value};

use crate::support::{game, rng};

#[test]
fn values_survive_a_round_trip() {
    for seed in 0..10 {
        let (moves, end) = game::<Duo>(Rules::Contest, &mut rng(seed));
        let sets = (end.corners(Color::First), end.pieces_left(Color::First));
        let values = (moves, end.board(), end, sets);
        assert_eq!(from_value(to_value(&values).unwrap()).ok(), Some(values));
    }
}

#[test]
fn the_stored_form_never_changes() {
    let played: Move = "O 1,1 1,2".parse().unwrap();
    let values = (played, played.placement().piece(), Seating::TwoPlayer, Winner::Draw);
    let stored =
        json!([{"color": "second", "placement": "(1,1) (1,2)"}, "2", "two-player", "draw"]);
    assert_eq!(to_value(values).unwrap(), stored);
}

#[test]
fn invalid_values_are_refused() {
    assert!(from_value::<Move>(json!({"color": "first", "placement": "(1,1) (2,2)"})).is_err());
    assert!(from_value::<PieceSet>(json!(["X", "Q"])).is_err());
    assert!(from_value::<CellSet<Duo>>(json!([{"row": 14, "column": 1}])).is_ok());
    assert!(from_value::<CellSet<Duo>>(json!([{"row": 15, "column": 1}])).is_err());
    let monomino_twice = Position::<Duo>::new(Rules::Standard).to_string().replacen("..", "P.", 2);
    assert!(from_value::<Position<Duo>>(json!(monomino_twice)).is_err());
}
