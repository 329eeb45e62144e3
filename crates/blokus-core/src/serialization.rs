//! Serde support for the types that cannot derive it.
//!
//! A type with an invariant is written as its text, so that reading it goes through the checks of
//! its `FromStr`, and the stored form does not depend on the layout in memory.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Cell, CellSet, MoveList, Piece, PieceSet, Placement, Position, Variant};

macro_rules! serialize_as_text {
    ($($name:ident $(<$variant:ident>)?),*) => {$(
        impl<$($variant: Variant)?> Serialize for $name $(<$variant>)? {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de, $($variant: Variant)?> Deserialize<'de> for $name $(<$variant>)? {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

serialize_as_text!(Piece, Placement, Board<V>, Position<V>, MoveList<V>);

impl Serialize for PieceSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Some formats need the length first, which the set's iterator does not give.
        Vec::from_iter(self.iter()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for PieceSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Piece>::deserialize(deserializer).map(Self::from_iter)
    }
}

impl<V: Variant> Serialize for CellSet<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl<'de, V: Variant> Deserialize<'de> for CellSet<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cells = Vec::<Cell>::deserialize(deserializer)?;
        match cells.iter().find(|cell| cell.indexes(V::SIZE).is_none()) {
            Some(cell) => Err(D::Error::custom(format!("{cell} is off the board"))),
            None => Ok(Self::from_iter(cells)),
        }
    }
}
