//! A game in progress, and the rules that move it on.

use std::fmt;
use std::str::FromStr;

use crate::{Board, Color, IllegalMove, Move, ParseError, Rule, SquareSet, Turn, bitboard};

/// Which moves are allowed. Discs flip in the same way under both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    /// The American Computer Science League problem's: the sides strictly alternate, and any empty
    /// square may be played, whether or not it flips or touches anything.
    Contest,
    /// Tournament Othello: a move must flip, a side passes only when it has no move, and the game
    /// ends when neither has one.
    Standard,
}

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
    #[inline]
    pub fn play(&mut self, action: Move) -> Result<SquareSet, IllegalMove> {
        let square = match action {
            Move::Place(square) => square,
            Move::Pass if self.must_pass() => {
                *self = self.passed();
                return Ok(SquareSet::default());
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

    /// Takes an entry that the side to move could not play, if a pass or the end explains it.
    #[cold]
    fn follow_out_of_turn(
        &mut self,
        turn: Turn,
        error: IllegalMove,
    ) -> Result<Played, IllegalMove> {
        match (error.rule, turn.action()) {
            (Rule::MoveAfterEnd, Move::Pass) => {
                let color = turn.color().unwrap_or(self.to_move);
                Ok(Played { color, flipped: SquareSet::default() })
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

    /// The error for breaking `rule`, unless the game is over, which comes before every other.
    #[cold]
    fn refusal(&self, rule: Rule, action: Move) -> IllegalMove {
        let legal_moves = self.legal_moves();
        let is_over = legal_moves.is_empty() && self.passed().legal_moves().is_empty();
        let rule = if is_over { Rule::MoveAfterEnd } else { rule };
        IllegalMove { rule, color: self.to_move, action, legal_moves }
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
