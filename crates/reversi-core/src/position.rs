//! A game in progress, and the rules that move it on.

pub(crate) mod follow;
mod identity;
mod text;

use crate::{Board, Color, IllegalMove, Move, Rule, Rules, SquareSet, bitboard};

/// A board, the side to move and the rules in force.
///
/// ```
/// use reversi_core::{Color, Position, Rules};
///
/// let mut position = Position::start(Rules::Standard);
/// let flipped = position.play("f5".parse()?)?;
/// assert!(flipped.contains("e5".parse()?));
/// assert_eq!(position.to_move(), Color::White);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    player: u64,
    opponent: u64,
    to_move: Color,
    rules: Rules,
}

impl Position {
    /// [`Board::START`] with Black to move.
    #[inline]
    pub const fn start(rules: Rules) -> Position {
        Position::new(Board::START, Color::Black, rules)
    }

    /// Any board with either side to move.
    #[inline]
    pub const fn new(board: Board, to_move: Color, rules: Rules) -> Position {
        let (player, opponent) = (board.discs(to_move), board.discs(to_move.opponent()));
        Position::from_sides(player.bits(), opponent.bits(), to_move, rules)
    }

    /// The position in which `to_move` has `player`. The two bitboards must not overlap.
    #[inline]
    pub(crate) const fn from_sides(
        player: u64,
        opponent: u64,
        to_move: Color,
        rules: Rules,
    ) -> Position {
        Position { player, opponent, to_move, rules }
    }

    /// The discs of the side to move, then the other side's.
    #[inline]
    pub(crate) const fn sides(&self) -> (u64, u64) {
        (self.player, self.opponent)
    }

    /// The discs.
    #[inline]
    pub const fn board(&self) -> Board {
        Board::from_sides(self.to_move, self.player, self.opponent)
    }

    /// The side whose turn it is, even if all it can do is pass.
    #[inline]
    pub const fn to_move(&self) -> Color {
        self.to_move
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The same board and side to move under other rules.
    #[inline]
    #[must_use]
    pub const fn with_rules(self, rules: Rules) -> Position {
        Position { rules, ..self }
    }

    /// The squares that the side to move may play. With none, it must pass or the game is over.
    #[inline(always)]
    pub fn legal_moves(&self) -> SquareSet {
        SquareSet::from_bits(match self.rules {
            Rules::Contest => self.empties(),
            Rules::Standard => bitboard::moves(self.player, self.opponent),
        })
    }

    /// For every square, by its index, whether it is one of [`legal_moves`](Self::legal_moves).
    #[inline]
    pub fn legal_mask(&self) -> [bool; 64] {
        let legal = self.legal_moves().bits();
        std::array::from_fn(|index| legal >> index & 1 != 0)
    }

    /// Whether neither side can move. Under contest rules that takes a full board.
    #[inline]
    pub fn is_finished(&self) -> bool {
        self.empties() == 0
            || (self.legal_moves().is_empty() && self.passed().legal_moves().is_empty())
    }

    /// Whether the side to move has no move while the other side has one.
    #[inline]
    pub fn must_pass(&self) -> bool {
        self.legal_moves().is_empty() && !self.passed().legal_moves().is_empty()
    }

    /// The position after the side to move has passed, if it must. Otherwise it is this position.
    ///
    /// ```
    /// use reversi_core::{Color, Position, Rules, Transcript};
    ///
    /// let mut position = Position::start(Rules::Standard);
    /// for &turn in "d3c3b3b2f5a3a1c1".parse::<Transcript>()?.turns() {
    ///     assert_eq!(position.after_forced_pass(), position);
    ///     position.follow(turn)?;
    /// }
    /// assert!(position.must_pass());
    /// assert_eq!((position.to_move(), position.next_mover()), (Color::Black, Some(Color::White)));
    /// assert_eq!(position.after_forced_pass().to_move(), Color::White);
    /// assert!(!position.with_rules(Rules::Contest).must_pass());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn after_forced_pass(&self) -> Position {
        if self.must_pass() { self.passed() } else { *self }
    }

    /// The side that places the next disc, or `None` when play is over.
    #[inline]
    pub fn next_mover(&self) -> Option<Color> {
        if self.legal_moves().is_empty() {
            (!self.passed().legal_moves().is_empty()).then_some(self.to_move.opponent())
        } else {
            Some(self.to_move)
        }
    }

    /// Makes a move for the side to move, and gives the discs it flipped.
    ///
    /// A side with no move must play [`Move::Pass`]; [`follow`](Self::follow) does not ask for that.
    ///
    /// # Errors
    ///
    /// The first [`Rule`] that the move breaks. The position is then unchanged.
    #[inline(always)]
    pub fn play(&mut self, action: Move) -> Result<SquareSet, IllegalMove> {
        let square = match action {
            Move::Place(square) => square,
            Move::Pass if self.must_pass() => {
                *self = self.passed();
                return Ok(SquareSet::EMPTY);
            }
            Move::Pass => return Err(self.refusal(Rule::PassWithLegalMove, action)),
        };
        if self.empties() & square.bit() == 0 {
            return Err(self.refusal(Rule::Occupied, action));
        }
        let flipped = bitboard::flips(self.player, self.opponent, square.index());
        if flipped == 0 && self.rules == Rules::Standard {
            return Err(self.refusal(Rule::NoFlip, action));
        }
        *self = self.placed(square.bit(), flipped);
        Ok(SquareSet::from_bits(flipped))
    }

    /// Builds the error for breaking `rule`. If the game is over, the error reports that instead,
    /// since it comes before every other rule.
    #[cold]
    fn refusal(&self, rule: Rule, action: Move) -> IllegalMove {
        let rule = if self.is_finished() { Rule::MoveAfterEnd } else { rule };
        IllegalMove { rule, color: self.to_move, action, legal_moves: self.legal_moves() }
    }

    #[inline]
    const fn empties(&self) -> u64 {
        !(self.player | self.opponent)
    }

    /// The same board with the other side to move.
    #[inline]
    pub(crate) const fn passed(&self) -> Position {
        self.placed(0, 0)
    }

    /// The position after the side to move puts down `disc` and turns over `flipped`, unchecked.
    #[inline]
    pub(crate) const fn placed(&self, disc: u64, flipped: u64) -> Position {
        Position {
            player: self.opponent ^ flipped,
            opponent: self.player | flipped | disc,
            to_move: self.to_move.opponent(),
            rules: self.rules,
        }
    }
}
