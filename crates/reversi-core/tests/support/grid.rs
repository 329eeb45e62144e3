//! The rules written the obvious way, on a grid, to hold the bitboards to.

use reversi_core::{Color, Move, Position, Rules, Square, SquareSet, Turn};

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    cells: [[Option<Color>; 8]; 8],
    to_move: Color,
    rules: Rules,
}

/// An error code, the side whose turn it was, and the squares that show the fault.
pub type Fault = (&'static str, Color, SquareSet);

impl Grid {
    pub fn of(position: &Position) -> Grid {
        let mut grid =
            Grid { cells: [[None; 8]; 8], to_move: position.to_move(), rules: position.rules() };
        Square::all().for_each(|square| *grid.cell_mut(square) = position.board().get(square));
        grid
    }

    fn cell(&self, square: Square) -> Option<Color> {
        self.cells[usize::from(square.row())][usize::from(square.column())]
    }

    fn cell_mut(&mut self, square: Square) -> &mut Option<Color> {
        &mut self.cells[usize::from(square.row())][usize::from(square.column())]
    }

    fn flips(&self, color: Color, from: Square) -> Vec<Square> {
        let mut flipped = Vec::new();
        for (across, down) in [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
        {
            let step = |square: Square| {
                let column = square.column().checked_add_signed(across)?;
                Square::new(column, square.row().checked_add_signed(down)?)
            };
            let before_run = flipped.len();
            let mut next = step(from);
            while let Some(square) = next.filter(|&at| self.cell(at) == Some(color.opponent())) {
                flipped.push(square);
                next = step(square);
            }
            if next.is_none_or(|end| self.cell(end) != Some(color)) {
                flipped.truncate(before_run);
            }
        }
        flipped
    }

    pub fn moves(&self, color: Color) -> SquareSet {
        let empties = Square::all().filter(|&square| self.cell(square).is_none());
        empties
            .filter(|&at| self.rules == Rules::Contest || !self.flips(color, at).is_empty())
            .collect()
    }

    pub fn is_finished(&self) -> bool {
        self.moves(Color::Black).is_empty() && self.moves(Color::White).is_empty()
    }

    /// Gives the side that took the turn, and the discs it flipped.
    pub fn follow(&mut self, turn: Turn) -> Result<(Color, SquareSet), Fault> {
        let nothing = SquareSet::default();
        let played = match turn.action() {
            Move::Place(square) => SquareSet::from_iter([square]),
            Move::Pass => nothing,
        };
        let is_pass = turn.action() == Move::Pass;
        if self.is_finished() {
            let harmless = (turn.color().unwrap_or(self.to_move), nothing);
            return if is_pass {
                Ok(harmless)
            } else {
                Err(("move-after-end", self.to_move, played))
            };
        }

        let mut mover = self.to_move;
        if self.moves(mover).is_empty() {
            if is_pass && turn.color().is_none_or(|written| written == mover) {
                self.to_move = mover.opponent();
                return Ok((mover, nothing));
            }
            mover = mover.opponent();
        }
        if turn.color().is_some_and(|written| written != mover) {
            return Err(("wrong-turn", mover, self.moves(mover)));
        }
        let Move::Place(square) = turn.action() else {
            return Err(("pass-with-legal-move", mover, self.moves(mover)));
        };
        if self.cell(square).is_some() {
            return Err(("occupied", mover, played));
        }
        let flipped = self.flips(mover, square);
        if flipped.is_empty() && self.rules == Rules::Standard {
            return Err(("no-flip", mover, played));
        }
        flipped.iter().chain([&square]).for_each(|&disc| *self.cell_mut(disc) = Some(mover));
        self.to_move = mover.opponent();
        Ok((mover, flipped.into_iter().collect()))
    }
}
