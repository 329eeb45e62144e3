//! Serde support for the types that cannot derive it.
//!
//! Squares, moves and boards are written as their text, so that reading one goes through the checks
//! of its `FromStr`, and the stored form does not depend on the layout in memory.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Color, Move, Position, Rules, Square, SquareSet, Transcript, Turn};

/// Implements both traits for `$name` by converting to and from another type that has them.
macro_rules! serialize_through {
    ($name:ty, $stored:ty, $store:expr, $restore:expr) => {
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$stored>::serialize(&$store(self), serializer)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$stored>::deserialize(deserializer).and_then($restore)
            }
        }
    };
}

macro_rules! serialize_as_text {
    ($($name:ty),*) => {
        $(serialize_through!($name, String, <$name>::to_string, |text| {
            text.parse().map_err(Error::custom)
        });)*
    };
}

serialize_as_text!(Square, Move, Board, Transcript);

serialize_through!(SquareSet, Vec<Square>, |set: &SquareSet| set.iter().collect(), |squares| Ok(
    SquareSet::from_iter(squares)
));

#[derive(Serialize, Deserialize)]
#[serde(rename = "Turn", deny_unknown_fields)]
struct StoredTurn {
    color: Option<Color>,
    action: Move,
}

serialize_through!(
    Turn,
    StoredTurn,
    |turn: &Turn| StoredTurn { color: turn.color(), action: turn.action() },
    |stored| Ok(Turn::new(stored.color, stored.action))
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position", deny_unknown_fields)]
struct StoredPosition {
    board: Board,
    to_move: Color,
    rules: Rules,
}

serialize_through!(
    Position,
    StoredPosition,
    |position: &Position| StoredPosition {
        board: position.board(),
        to_move: position.to_move(),
        rules: position.rules(),
    },
    |stored| Ok(Position::new(stored.board, stored.to_move, stored.rules))
);
