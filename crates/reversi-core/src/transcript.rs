//! A list of moves as text.

use std::fmt;
use std::str::FromStr;

use crate::{Move, ParseError, Turn};

/// A list of moves, not yet checked against any rules, written as `f5d6c3`.
///
/// Reading takes either case, white space or commas between moves, and a pass spelled `--`, `pa`,
/// `ps` or `pass`.
///
/// ```
/// use reversi_core::Transcript;
///
/// let game: Transcript = "F5, d6 c3".parse()?;
/// assert_eq!(game.turns().len(), 3);
/// assert_eq!(game.to_string(), "f5d6c3");
/// assert_eq!("f5d6i9".parse::<Transcript>().unwrap_err().offset(), 4);
/// # Ok::<(), reversi_core::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Transcript(Vec<Turn>);

impl Transcript {
    /// The moves in order, ready for [`Position::follow`](crate::Position::follow) or
    /// [`Batch::push`](crate::Batch::push). None has a written colour.
    #[inline]
    pub fn turns(&self) -> &[Turn] {
        &self.0
    }
}

/// Collects [`Move`]s or [`Square`](crate::Square)s.
impl<M: Into<Move>> FromIterator<M> for Transcript {
    fn from_iter<I: IntoIterator<Item = M>>(moves: I) -> Transcript {
        Transcript(moves.into_iter().map(|action| Turn::new(None, action.into())).collect())
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|turn| write!(f, "{}", turn.action()))
    }
}

impl FromStr for Transcript {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Transcript, ParseError> {
        let mut turns = Vec::new();
        let mut rest = text;
        loop {
            rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
            if rest.is_empty() {
                return Ok(Transcript(turns));
            }
            let error =
                ParseError::new("a square from a1 to h8, or a pass", text.len() - rest.len());
            let (action, length) = leading_move(rest).ok_or(error)?;
            turns.push(action.into());
            rest = &rest[length..];
        }
    }
}

/// The move at the front of `text`, and its length in bytes.
fn leading_move(text: &str) -> Option<(Move, usize)> {
    // Only `pass` has four letters; every other move has two.
    [4, 2].into_iter().find_map(|length| Some((text.get(..length)?.parse().ok()?, length)))
}
