//! Applying the entries of a record, which may leave passes out.

use super::Position;
use crate::{Color, IllegalMove, Move, Rule, SquareSet, Turn};

/// What [`Position::follow`] made of one entry of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    color: Color,
    flipped: SquareSet,
}

impl Played {
    /// The side that moved or passed.
    #[inline]
    pub const fn color(&self) -> Color {
        self.color
    }

    /// The discs that changed colour.
    #[inline]
    pub const fn flipped(&self) -> SquareSet {
        self.flipped
    }
}

impl Position {
    /// Applies one entry of a record, as records are really written.
    ///
    /// A forced pass may be left out, and is then implied. A written colour must be the mover's.
    /// A pass written after the end of the game changes nothing.
    ///
    /// ```
    /// use reversi_core::{Color, Position, Rules, Transcript};
    ///
    /// // Black has no move after c1, so White plays e3 as well.
    /// let game: Transcript = "d3c3b3b2f5a3a1c1e3".parse()?;
    /// let mut position = Position::start(Rules::Standard);
    /// let mut movers = Vec::new();
    /// for &turn in game.turns() {
    ///     movers.push(position.follow(turn)?.color());
    /// }
    /// assert_eq!(movers[7..], [Color::White, Color::White]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first [`Rule`] that the entry breaks. The position is then unchanged.
    #[inline]
    pub fn follow(&mut self, turn: Turn) -> Result<Played, IllegalMove> {
        self.play_as_written(turn).or_else(|error| self.follow_out_of_turn(turn, error))
    }

    #[inline]
    fn play_as_written(&mut self, turn: Turn) -> Result<Played, IllegalMove> {
        let color = self.to_move;
        if turn.color() == Some(color.opponent()) {
            return Err(self.refusal(Rule::WrongTurn, turn.action()));
        }
        self.play(turn.action()).map(|flipped| Played { color, flipped })
    }

    /// Handles an entry that the side to move could not play. The entry is still accepted if a
    /// forced pass was left out before it, or if it is a pass after the end.
    #[cold]
    fn follow_out_of_turn(
        &mut self,
        turn: Turn,
        error: IllegalMove,
    ) -> Result<Played, IllegalMove> {
        match (error.rule, turn.action()) {
            (Rule::MoveAfterEnd, Move::Pass) => {
                let color = turn.color().unwrap_or(self.to_move);
                Ok(Played { color, flipped: SquareSet::EMPTY })
            }
            (Rule::MoveAfterEnd, Move::Place(_)) => Err(error),
            _ if error.legal_moves.is_empty() => {
                let mut next = self.passed();
                let played = next.play_as_written(turn)?;
                *self = next;
                Ok(played)
            }
            _ => Err(error),
        }
    }
}
