//! The cores' own `FromStr`: whatever parses must print as something that parses to the same.

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use blokus_core::{Classic, Duo, MoveList};

fn survives<T: FromStr + Display + PartialEq + Debug>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse::<T>().ok(), Some(value));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    survives::<blokus_core::Board<Duo>>(text);
    survives::<blokus_core::Board<Classic>>(text);
    survives::<MoveList<Duo>>(text);
    survives::<MoveList<Classic>>(text);
    survives::<reversi_core::Square>(text);
    survives::<reversi_core::Board>(text);
    survives::<reversi_core::Position>(text);
    survives::<reversi_core::Transcript>(text);
});
