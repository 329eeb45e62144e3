//! A list of moves in the contest's text form.

use std::fmt;
use std::io::Write;
use std::marker::PhantomData;
use std::str::FromStr;

use crate::parse_error::numbered_lines;
use crate::variant::color_of_symbol;
use crate::{Cell, Move, ParseError, Placement, Variant};

/// Moves in the contest's text form: their number, then a line for each with its colour, its size
/// and the row and column of every cell.
///
/// Each move is a piece, but only playing them shows whether they are legal.
///
/// ```
/// use blokus_core::{Duo, MoveList, Piece};
///
/// let text = "2\nP 1 5 5\nO 2 10 10 10 11\n";
/// let list: MoveList<Duo> = text.parse()?;
/// assert_eq!(list.moves()[1].placement().piece(), Piece::Two);
/// assert_eq!(list.to_string(), text);
/// # Ok::<(), blokus_core::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveList<V: Variant> {
    moves: Vec<Move>,
    variant: PhantomData<V>,
}

impl<V: Variant> MoveList<V> {
    /// A list of `moves`, to be written with the colour symbols of `V`.
    pub fn new(moves: Vec<Move>) -> Self {
        Self { moves, variant: PhantomData }
    }

    /// The moves in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Adds the text of `moves` to `out`, as `Display` writes it but without building a list.
    #[inline]
    pub fn append(moves: &[Move], out: &mut Vec<u8>) {
        // Writing to a vector cannot fail.
        let _ = writeln!(out, "{}", moves.len());
        let mut len = out.len();
        out.resize(len + moves.len() * LINE_ROOM, 0);
        let text = &mut out[..];
        for placed in moves {
            let cells = placed.placement().cells();
            text[len..len + 3].copy_from_slice(&[
                V::symbol(placed.color()) as u8,
                b' ',
                b'0' + cells.len() as u8,
            ]);
            len += 3;
            for cell in cells {
                let cell_text = &CELL_TEXTS[cell.row() as usize % 32][cell.column() as usize % 32];
                text[len..len + 8].copy_from_slice(cell_text);
                len += usize::from(cell_text[7]);
            }
            text[len] = b'\n';
            len += 1;
        }
        out.truncate(len);
    }
}

impl<V: Variant> FromStr for MoveList<V> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut lines = numbered_lines(text);
        let (count_line, count) = lines.next().unwrap_or((1, ""));
        let count: usize = count
            .parse()
            .map_err(|_| ParseError::new(count_line, "expected the number of moves"))?;
        let moves = lines
            .map(|(line, text)| parse_move::<V>(text).map_err(|why| ParseError::new(line, why)))
            .collect::<Result<Vec<_>, _>>()?;
        if moves.len() != count {
            let message = format!("the count is {count}, but the list has {}", moves.len());
            return Err(ParseError::new(count_line, message));
        }
        Ok(Self::new(moves))
    }
}

fn parse_move<V: Variant>(text: &str) -> Result<Move, String> {
    let mut words = text.split_whitespace();
    let symbol = words.next().unwrap_or_default();
    let color = (symbol.parse().ok().and_then(color_of_symbol::<V>))
        .ok_or_else(|| format!("{symbol:?} is not a colour"))?;
    let numbers = words
        .map(|word| word.parse().map_err(|_| format!("{word:?} is not a number")))
        .collect::<Result<Vec<i32>, _>>()?;
    let (&size, coordinates) = numbers.split_first().ok_or("expected the number of cells")?;
    if coordinates.len() as i64 != 2 * i64::from(size) {
        return Err(format!("expected {size} cells, each a row and a column"));
    }
    let cells: Vec<_> = coordinates.chunks(2).map(|pair| Cell::new(pair[0], pair[1])).collect();
    if let Some(cell) = cells.iter().find(|cell| cell.indexes(V::SIZE).is_none()) {
        return Err(format!("{cell} is off the board"));
    }
    Ok(Move::new(color, Placement::from_cells(&cells).ok_or("the cells are not a piece")?))
}

impl<V: Variant> fmt::Display for MoveList<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        Self::append(&self.moves, &mut text);
        f.write_str(&String::from_utf8_lossy(&text))
    }
}

/// The text of every cell, such as ` 5 10`, padded to eight bytes. The last byte is its length.
static CELL_TEXTS: [[[u8; 8]; 32]; 32] = {
    let mut table = [[[0; 8]; 32]; 32];
    let mut cell = 0;
    while cell < 32 * 32 {
        let text = &mut table[cell / 32][cell % 32];
        append_number(text, (cell / 32) as u8);
        append_number(text, (cell % 32) as u8);
        cell += 1;
    }
    table
};

const fn append_number(text: &mut [u8; 8], number: u8) {
    let at = text[7] as usize;
    let digits = if number < 10 { 1 } else { 2 };
    text[at] = b' ';
    text[at + 1] = b'0' + number / 10;
    text[at + digits] = b'0' + number % 10;
    text[7] += 1 + digits as u8;
}

/// The most bytes that writing one line touches: a colour, a size, five cells, a line feed, and
/// the padding of the last cell.
const LINE_ROOM: usize = 3 + 5 * 6 + 1 + 2;
