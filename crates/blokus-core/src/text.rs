//! The plain text forms of a board and of a move list.

use std::fmt::{self, Write};
use std::marker::PhantomData;
use std::str::FromStr;

use crate::variant::color_of_symbol;
use crate::{Board, Cell, Move, ParseError, Placement, Variant};

/// The lines that are not blank, trimmed, with their numbers.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// Reads one row a line, in either case. Blank lines and space around a row are ignored.
impl<V: Variant> FromStr for Board<V> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut board = Self::empty();
        let (mut rows, mut last_line) = (0, 1);
        for (line, symbols) in numbered_lines(text) {
            let width = symbols.chars().count();
            if width != V::SIZE {
                let message = format!("expected {} cells, found {width}", V::SIZE);
                return Err(ParseError::new(line, message));
            }
            if rows == V::SIZE {
                return Err(ParseError::new(line, format!("more than {rows} rows")));
            }
            for (column, symbol) in symbols.chars().enumerate().filter(|&(_, s)| s != '.') {
                let color = color_of_symbol::<V>(symbol)
                    .ok_or_else(|| ParseError::new(line, format!("{symbol:?} is not a colour")))?;
                board.set(Cell::from_indexes(rows, column), Some(color));
            }
            (rows, last_line) = (rows + 1, line);
        }
        if rows < V::SIZE {
            let message = format!("expected {} rows, found {rows}", V::SIZE);
            return Err(ParseError::new(last_line, message));
        }
        Ok(board)
    }
}

/// Writes every row with a newline after it.
impl<V: Variant> fmt::Display for Board<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..V::SIZE {
            for column in 0..V::SIZE {
                f.write_char(self.get(Cell::from_indexes(row, column)).map_or('.', V::symbol))?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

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
        writeln!(f, "{}", self.moves.len())?;
        for played in &self.moves {
            let mut cells = played.placement().cells();
            write!(f, "{} {}", V::symbol(played.color()), cells.len())?;
            cells.try_for_each(|cell| write!(f, " {} {}", cell.row(), cell.column()))?;
            f.write_char('\n')?;
        }
        Ok(())
    }
}
