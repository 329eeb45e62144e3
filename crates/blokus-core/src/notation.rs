//! The text of one colour, piece, cell, placement or move.

use std::fmt;
use std::str::FromStr;

use crate::{Cell, Color, Move, ParseError, Piece, Placement};

/// The names that are read for each colour, in order of play. The first name is the one written.
const COLOR_NAMES: [&[&str]; 4] = [
    &["First", "1", "P", "purple", "blue"],
    &["Second", "2", "O", "orange", "yellow"],
    &["Third", "3", "red"],
    &["Fourth", "4", "green"],
];

fn expected(what: &str, found: &str) -> ParseError {
    ParseError::new(1, format!("expected {what}, found {found:?}"))
}

/// Writes `First`, `Second`, `Third` or `Fourth`, which suit either board.
/// [`Variant::symbol`](crate::Variant::symbol) gives the character used in a grid.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(COLOR_NAMES[self.index()][0])
    }
}

/// Reads, in either case, what `Display` writes, a symbol of either board, or the colour of the
/// pieces in the box.
///
/// ```
/// use blokus_core::Color;
///
/// for name in ["Second", "2", "o", "orange", "yellow"] {
///     assert_eq!(name.parse(), Ok(Color::Second));
/// }
/// ```
impl FromStr for Color {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is_written = |name: &&str| name.eq_ignore_ascii_case(text.trim());
        let color = Color::ALL.into_iter().find(|c| COLOR_NAMES[c.index()].iter().any(is_written));
        color.ok_or_else(|| expected("a colour such as First, P or 1", text))
    }
}

/// Reads a piece's [`name`](Piece::name), in either case.
impl FromStr for Piece {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let piece = Piece::ALL.into_iter().find(|p| p.name().eq_ignore_ascii_case(text.trim()));
        piece.ok_or_else(|| expected("a piece such as 1, V3 or T5", text))
    }
}

/// Reads a row and a column with a comma between them, in parentheses or not: `(5,7)` or `5,7`.
impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let trimmed = text.trim();
        let enclosed = trimmed.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let cell = enclosed.unwrap_or(trimmed).split_once(',').and_then(|(row, column)| {
            Some(Cell::new(row.trim().parse().ok()?, column.trim().parse().ok()?))
        });
        cell.ok_or_else(|| expected("a row and a column such as (5,7)", text))
    }
}

/// Writes the cells row by row, with a space between them: `(5,5) (5,6) (6,5)`.
impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut cells = self.cells().enumerate();
        cells.try_for_each(|(nth, cell)| write!(f, "{}{cell}", if nth == 0 { "" } else { " " }))
    }
}

/// Reads the cells of a piece in any order, with white space or commas between them.
///
/// ```
/// use blokus_core::{Piece, Placement};
///
/// let placement: Placement = "6,5 5,5 5,6".parse()?;
/// assert_eq!(placement.piece(), Piece::V3);
/// assert_eq!(placement.to_string(), "(5,5) (5,6) (6,5)");
/// assert_eq!("(5, 5), (5, 6), (6, 5)".parse(), Ok(placement));
/// assert!("(5,5) (6,6)".parse::<Placement>().is_err());
/// # Ok::<(), blokus_core::ParseError>(())
/// ```
impl FromStr for Placement {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut cells = Vec::new();
        let mut rest = text.trim();
        while !rest.is_empty() {
            let end = if rest.starts_with('(') {
                rest.find(')').map(|parenthesis| parenthesis + 1)
            } else {
                rest.find(char::is_whitespace)
            };
            let (cell, after) = rest.split_at(end.unwrap_or(rest.len()));
            cells.push(cell.trim_end_matches(',').parse()?);
            rest = after.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        }
        Placement::from_cells(&cells)
            .ok_or_else(|| expected("the cells of one piece, within 20 rows and columns", text))
    }
}

/// Writes the colour and then the placement: `First (5,5) (5,6)`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.color(), self.placement())
    }
}

/// Reads a [`Color`], white space and a [`Placement`].
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (color, placement) = (text.trim().split_once(char::is_whitespace))
            .ok_or_else(|| expected("a colour and its cells", text))?;
        Ok(Move::new(color.parse()?, placement.parse()?))
    }
}
