//! The two sides.

use std::fmt;
use std::str::FromStr;

use crate::ParseError;

/// A side, and the face of its discs. Black moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Color {
    /// Written `X`.
    Black,
    /// Written `O`.
    White,
}

impl Color {
    /// Both sides, in order of play.
    pub const ALL: [Color; 2] = [Color::Black, Color::White];

    /// The place in the order of play: 0 for Black and 1 for White.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The other side.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Color {
        match self {
            Color::Black => Color::White,
            Color::White => Color::Black,
        }
    }

    /// `X` for Black and `O` for White.
    #[inline]
    pub const fn symbol(self) -> char {
        match self {
            Color::Black => 'X',
            Color::White => 'O',
        }
    }

    /// Reads any of the symbols in common use, in either case.
    pub(crate) const fn from_symbol(symbol: char) -> Option<Color> {
        match symbol.to_ascii_uppercase() {
            'X' | '*' | 'B' => Some(Color::Black),
            'O' | 'W' => Some(Color::White),
            _ => None,
        }
    }
}

/// Writes `Black` or `White`.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Color::Black => "Black",
            Color::White => "White",
        })
    }
}

/// Reads, in either case, `Black`, `B`, `X` or `*`, and `White`, `W` or `O`.
impl FromStr for Color {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Color, ParseError> {
        let color = match text.trim() {
            name if name.eq_ignore_ascii_case("black") => Some(Color::Black),
            name if name.eq_ignore_ascii_case("white") => Some(Color::White),
            symbol => symbol.parse().ok().and_then(Color::from_symbol),
        };
        color.ok_or(ParseError::new("a colour, Black or White", 0))
    }
}

/// The result of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Winner {
    /// This side has more discs.
    Color(Color),
    /// Both sides have the same number of discs.
    Draw,
}
