//! A position as text.

use std::fmt;
use std::str::FromStr;

use super::Position;
use crate::{Board, Color, ParseError, Rules};

/// Writes the board's 64 characters, a space and the side to move. The rules are not written.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.board(), self.to_move.symbol())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self}, {:?})", self.rules)
    }
}

/// Reads a [`Board`] and then the side to move, as a position under [`Rules::Standard`].
impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Position, ParseError> {
        let (board, rest) = Board::parse_prefix(text)?;
        let rest = rest.trim_start();
        let error = ParseError::new("the side to move, X or O", text.len() - rest.len());
        let mut symbols = rest.chars();
        let to_move = symbols.next().and_then(Color::from_symbol).ok_or(error)?;
        ParseError::expect_end(text, symbols.as_str())?;
        Ok(Position::new(board, to_move, Rules::Standard))
    }
}
