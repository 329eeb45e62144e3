//! One square of the board.

use std::fmt;
use std::str::FromStr;

use crate::{ParseError, Symmetry};

/// One of the 64 squares, numbered row by row: a1 is 0, h1 is 7 and h8 is 63.
///
/// ```
/// use reversi_core::Square;
///
/// let square: Square = "F5".parse()?;
/// assert_eq!((square.column(), square.row(), square.index()), (5, 4, 37));
/// assert_eq!(square.to_string(), "f5");
/// # Ok::<(), reversi_core::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square at a column and a row, both counted from 0, or `None` off the board.
    #[inline]
    pub const fn new(column: u8, row: u8) -> Option<Square> {
        if column < 8 && row < 8 { Some(Square(row * 8 + column)) } else { None }
    }

    /// The square with this number, or `None` above 63.
    #[inline]
    pub const fn from_index(index: u8) -> Option<Square> {
        if index < 64 { Some(Square(index)) } else { None }
    }

    /// Every square, from a1 to h8, row by row.
    #[inline]
    pub fn all() -> impl ExactSizeIterator<Item = Square> + DoubleEndedIterator + Clone {
        (0..64).map(Square)
    }

    /// The square named by the low six bits.
    #[inline]
    pub(crate) const fn from_low_bits(bits: u8) -> Square {
        Square(bits & 63)
    }

    /// The square's number, from 0 to 63.
    #[inline]
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The column, from 0 for `a` to 7 for `h`.
    #[inline]
    pub const fn column(self) -> u8 {
        self.0 % 8
    }

    /// The row, from 0 for `1` to 7 for `8`.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / 8
    }

    /// Where `symmetry` takes this square.
    #[inline]
    #[must_use]
    pub const fn transformed(self, symmetry: Symmetry) -> Square {
        Square(symmetry.apply(self.bit()).trailing_zeros() as u8)
    }

    #[inline]
    pub(crate) const fn bit(self) -> u64 {
        1 << self.0
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = [b'a' + self.column(), b'1' + self.row()];
        f.pad(str::from_utf8(&name).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads a letter and a digit, in either case and either order: `f5`, `F5` or `5F`.
impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Square, ParseError> {
        let square = match *text.as_bytes() {
            [digit @ b'1'..=b'8', letter] | [letter, digit @ b'1'..=b'8'] => {
                Square::new(letter.to_ascii_lowercase().wrapping_sub(b'a'), digit - b'1')
            }
            _ => None,
        };
        square.ok_or(ParseError::new("a square from a1 to h8", 0))
    }
}
