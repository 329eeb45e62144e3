//! A Reversi game or position as written.

use reversi_core::{Board, Color, Move, Position, Square, Turn};

use super::{Info, Rules};
use crate::text::Span;

#[derive(Clone, Debug)]
pub struct ReversiRecord {
    pub info: Info,
    pub start: Board,
    /// The side to move at the start, if the record says.
    pub first_to_move: Option<Color>,
    pub turns: Vec<Turn>,
    /// The turns that name no square of the board. They stand in `turns` as passes.
    pub off_board: Vec<usize>,
    /// The board that the game is said to end in.
    pub final_board: Option<(Board, Span)>,
    /// Whether the record is a position and no game.
    pub is_position: bool,
    /// A WTHOR game's file header and its own first bytes, which only WTHOR can hold.
    pub wthor: Option<([u8; 16], [u8; 8])>,
}

impl Default for ReversiRecord {
    fn default() -> Self {
        Self {
            info: Info::default(),
            start: Board::START,
            first_to_move: None,
            turns: Vec::new(),
            off_board: Vec::new(),
            final_board: None,
            is_position: false,
            wthor: None,
        }
    }
}

impl ReversiRecord {
    /// The record of a game from the usual start that a core has made.
    pub fn of_squares(squares: &[Square]) -> Self {
        Self { turns: squares.iter().copied().map(Turn::from).collect(), ..Self::default() }
    }

    pub(super) fn clear(&mut self) {
        self.start = Board::START;
        self.first_to_move = None;
        self.turns.clear();
        self.off_board.clear();
        self.final_board = None;
        self.is_position = false;
        self.wthor = None;
    }

    /// Adds a placement on a square, or on none if the record names one off the board.
    #[inline]
    pub fn place(&mut self, color: Option<Color>, square: Option<Square>, span: Span) {
        if square.is_none() {
            self.off_board.push(self.turns.len());
        }
        self.turns.push(Turn::new(color, square.map_or(Move::Pass, Move::Place)));
        self.info.add_step(span);
    }

    pub fn pass(&mut self, color: Option<Color>, span: Span) {
        self.turns.push(Turn::new(color, Move::Pass));
        self.info.add_step(span);
    }

    /// The number of the placement that the turn at `index` of the main line is or comes before.
    pub fn move_number_at(&self, index: usize) -> usize {
        let placed = self.turns[..index].iter().filter(|turn| turn.action() != Move::Pass).count();
        placed + self.off_board.iter().filter(|&&at| at < index).count() + 1
    }

    pub fn next_move_number(&self) -> usize {
        self.move_number_at(self.turns.len())
    }

    pub fn main_line(&self) -> &[Turn] {
        &self.turns[..self.info.main_line_len(self.turns.len())]
    }

    /// The start. When no side is named, it is the one whose turn it would be without passes.
    #[inline]
    pub fn start_position(&self, rules: Rules) -> Position {
        let side = self.first_to_move.unwrap_or_else(|| {
            let even = self.start == Board::START || self.start.empties().len().is_multiple_of(2);
            if even { Color::Black } else { Color::White }
        });
        Position::new(self.start, side, rules.reversi())
    }

    pub fn has_usual_start(&self) -> bool {
        self.start == Board::START && self.first_to_move != Some(Color::White)
    }
}
