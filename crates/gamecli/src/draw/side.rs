//! The boards that can be drawn, and how each side looks on them.

use blokus_core::{Classic, Duo, Variant};

use super::shape::Color;
use crate::notation::{Place, place_of_cell};
use crate::record::{Edition, tag};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    Reversi,
    Blokus(Edition),
}

/// The figure on each cell of a Blokus piece, which tells the sides apart in grey print.
#[derive(Clone, Copy, Debug)]
pub enum Emblem {
    Square,
    Circle,
    Diamond,
    Cross,
}

#[derive(Clone, Copy, Debug)]
pub struct Side {
    pub name: &'static str,
    pub fill: Color,
    pub edge: Color,
    /// For whatever is drawn on top of `fill`.
    pub ink: Color,
    pub emblem: Emblem,
    /// The nearest to `fill` and `ink` of a terminal's 256 colours.
    pub terminal: [u8; 2],
}

const fn side(
    name: &'static str,
    [fill, edge, ink]: [u32; 3],
    emblem: Emblem,
    terminal: [u8; 2],
) -> Side {
    let (fill, edge, ink) = (Color::rgb(fill), Color::rgb(edge), Color::rgb(ink));
    Side { name, fill, edge, ink, emblem, terminal }
}

const REVERSI: [Side; 2] = [
    side("Black", [0x1b1d21, 0x000000, 0xffffff], Emblem::Circle, [16, 231]),
    side("White", [0xfbfaf5, 0x39413c, 0x16181c], Emblem::Circle, [231, 16]),
];
const DUO: [Side; 2] = [
    side("Purple", [0x7040ad, 0x3b1c66, 0xffffff], Emblem::Square, [91, 231]),
    side("Orange", [0xf99b2e, 0x96500a, 0x542a00], Emblem::Circle, [208, 16]),
];
const CLASSIC: [Side; 4] = [
    side("Blue", [0x2458c5, 0x122e6e, 0xffffff], Emblem::Square, [26, 231]),
    side("Yellow", [0xf8d338, 0x8f7408, 0x4d3d00], Emblem::Circle, [220, 16]),
    side("Red", [0xdc3d35, 0x7d1712, 0xffffff], Emblem::Diamond, [160, 231]),
    side("Green", [0x45b35c, 0x1a6329, 0x07300f], Emblem::Cross, [35, 16]),
];

impl Table {
    pub fn title(self) -> &'static str {
        match self {
            Self::Reversi => "Reversi",
            Self::Blokus(edition) => edition.title(),
        }
    }

    pub fn size(self) -> usize {
        match self {
            Self::Reversi => 8,
            Self::Blokus(edition) => edition.size(),
        }
    }

    /// In order of play. Elsewhere a side is an index into these.
    pub fn sides(self) -> &'static [Side] {
        match self {
            Self::Reversi => &REVERSI,
            Self::Blokus(Edition::Duo) => &DUO,
            Self::Blokus(_) => &CLASSIC,
        }
    }

    pub fn symbol(self, side: usize) -> char {
        match self {
            Self::Reversi => super::state::DISCS[side].symbol(),
            Self::Blokus(edition) => edition.symbol(edition.colors()[side]),
        }
    }

    /// The tag that names the player of a side.
    pub fn player_tag(self, side: usize) -> &'static str {
        match self {
            Self::Blokus(Edition::Classic | Edition::ThreePlayer) => self.sides()[side].name,
            _ => [tag::BLACK, tag::WHITE][side % 2],
        }
    }

    /// The cells that first pieces cover.
    pub fn starts(self) -> Vec<Place> {
        let Self::Blokus(edition) = self else { return Vec::new() };
        let starts = if edition == Edition::Duo { Duo::starts } else { Classic::starts };
        let cells = edition.colors().iter().flat_map(|&color| starts(color));
        self.distinct(cells.copied().map(place_of_cell))
    }

    /// Every cell, row by row.
    pub fn places(self) -> impl Iterator<Item = Place> {
        let size = self.size() as i32;
        (1..=size).flat_map(move |row| (1..=size).map(move |column| [row, column]))
    }

    /// Where a cell of the board comes in [`places`](Self::places).
    pub fn index(self, [row, column]: Place) -> usize {
        (row - 1) as usize * self.size() + (column - 1) as usize
    }

    /// Those of `places` that are on the board, each once.
    pub fn distinct(self, places: impl IntoIterator<Item = Place>) -> Vec<Place> {
        let is_on_board =
            |place: &Place| place.iter().all(|at| (1..=self.size() as i32).contains(at));
        let mut places: Vec<_> = places.into_iter().filter(is_on_board).collect();
        places.sort_unstable();
        places.dedup();
        places
    }
}
