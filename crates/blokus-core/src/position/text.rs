//! A position as text.

use std::fmt;
use std::str::FromStr;

use super::Position;
use crate::flood::groups;
use crate::parse_error::numbered_lines;
use crate::variant::color_of_symbol;
use crate::{Board, Cell, Color, ParseError, Rules, Variant};

/// Writes the [`Board`], and then one line with all that the board does not show. The last three
/// clauses here appear only where they apply:
///
/// ```text
/// 3 to move, contest rules, fixed corners, 1 laid the monomino last, 2 surrendered
/// ```
impl<V: Variant> fmt::Display for Position<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = match self.rules {
            Rules::Contest => "contest",
            Rules::Standard => "standard",
        };
        write!(f, "{}{} to move, {rules} rules", self.board, V::symbol(self.turn))?;
        if self.fixed_corners {
            f.write_str(", fixed corners")?;
        }
        for &color in V::COLORS {
            if self.has_monomino_bonus(color) {
                write!(f, ", {} laid the monomino last", V::symbol(color))?;
            }
            if self.has_surrendered(color) {
                write!(f, ", {} surrendered", V::symbol(color))?;
            }
        }
        Ok(())
    }
}

/// Reads what `Display` writes. Each colour's cells must be different pieces, but as with
/// [`Position::add_piece`], no game need lead to them.
///
/// ```
/// use blokus_core::{Duo, Position, Rules};
///
/// let mut position = Position::<Duo>::new(Rules::Standard);
/// position.play("P (5,5) (5,6)".parse()?)?;
/// let text = position.to_string();
/// assert_eq!(text.lines().last(), Some("O to move, standard rules"));
/// assert_eq!(text.parse(), Ok(position));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl<V: Variant> FromStr for Position<V> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim_end();
        let (grid, last_line) = text.rsplit_once('\n').unwrap_or(("", text));
        let error = |message| ParseError::new(text.lines().count().max(1), message);
        let mut clauses = last_line.split(',').map(|clause| clause.trim().to_ascii_lowercase());
        let turn = clauses.next().and_then(|clause| subject_of::<V>(&clause, " to move"));
        let (turn, rules) = match (turn, clauses.next().as_deref()) {
            (Some(turn), Some("contest rules")) => (turn, Rules::Contest),
            (Some(turn), Some("standard rules")) => (turn, Rules::Standard),
            _ => {
                let first = V::symbol(Color::First);
                return Err(error(format!(
                    "expected a line like \"{first} to move, standard rules\""
                )));
            }
        };
        let mut position = Self { turn, ..Self::new(rules) };
        position.add_pieces_of(&grid.parse()?, grid)?;
        for clause in clauses {
            position.apply_clause(&clause).map_err(|why| error(format!("{clause:?} {why}")))?;
        }
        Ok(position)
    }
}

impl<V: Variant> Position<V> {
    /// Adds each piece of `board`. An error names the line of `grid` where the piece begins.
    fn add_pieces_of(&mut self, board: &Board<V>, grid: &str) -> Result<(), ParseError> {
        for &color in V::COLORS {
            for group in groups(board.layer(color)) {
                let cells: Vec<Cell> = group.cells().collect();
                self.add_piece(color, &cells).map_err(|error| {
                    let line = numbered_lines(grid).nth(cells[0].row() as usize - 1);
                    let message = format!("at {}, {error}", cells[0]);
                    ParseError::new(line.map_or(1, |(line, _)| line), message)
                })?;
            }
        }
        Ok(())
    }

    /// Applies one optional clause of the last line, given in lower case.
    fn apply_clause(&mut self, clause: &str) -> Result<(), &'static str> {
        if clause == "fixed corners" {
            if V::starts(Color::First).len() < V::COLORS.len() {
                return Err("applies only to the large board");
            }
            self.fixed_corners = true;
        } else if let Some(color) = subject_of::<V>(clause, " surrendered") {
            if self.rules != Rules::Contest {
                return Err("applies only under the contest rules");
            }
            self.passed.set(color, true);
        } else if let Some(color) = subject_of::<V>(clause, " laid the monomino last") {
            if !self.pieces_left(color).is_empty() {
                return Err("applies only to a colour that has laid all its pieces");
            }
            self.monomino_last.set(color, true);
        } else {
            return Err("is not something that a position says");
        }
        Ok(())
    }
}

/// The colour of a clause that is the colour's symbol followed by `predicate`.
fn subject_of<V: Variant>(clause: &str, predicate: &str) -> Option<Color> {
    color_of_symbol::<V>(clause.strip_suffix(predicate)?.parse().ok()?)
}
