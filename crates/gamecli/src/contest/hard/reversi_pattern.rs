//! Reversi games that lead up to one move with chosen lines round it.

use reversi_core::{Color, Position, Rules, Square, SquareSet};

use super::dice::Dice;

/// A step along a line, in rows and columns.
pub(super) type Direction = (i32, i32);

pub(super) const DIRECTIONS: [Direction; 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// The squares from `square` in `direction` up to the edge, without `square` itself.
pub(super) fn ray(square: Square, direction: Direction) -> Vec<Square> {
    std::iter::successors(step(square, direction), |&from| step(from, direction)).collect()
}

/// The next square in `direction`, unless it is off the board.
fn step(square: Square, (rows, columns): Direction) -> Option<Square> {
    let line = |from: u8, by: i32| u8::try_from(i32::from(from) + by).ok();
    Square::new(line(square.column(), columns)?, line(square.row(), rows)?)
}

/// A game under the contest rules that is being made up.
#[derive(Clone)]
pub(super) struct Play {
    pub(super) position: Position,
    pub(super) squares: Vec<Square>,
}

impl Play {
    pub(super) fn new() -> Self {
        Self { position: Position::start(Rules::Contest), squares: Vec::new() }
    }

    /// Plays on an empty square.
    pub(super) fn place(&mut self, square: Square) {
        self.position.play(square.into()).expect("the contest rules allow any empty square");
        self.squares.push(square);
    }

    /// Plays the empty square outside `barred` to which `worth` gives the most, from the position
    /// after it and the discs that it flips. Chance breaks ties. `None` if there is no such square.
    pub(super) fn place_best(
        &mut self,
        barred: u64,
        dice: &mut Dice,
        worth: impl Fn(&Position, SquareSet) -> i32,
    ) -> Option<()> {
        let open = SquareSet::from_bits(self.position.board().empties().bits() & !barred);
        let mut squares: Vec<_> = open.into_iter().collect();
        dice.shuffle(&mut squares);
        let best = squares.into_iter().max_by_key(|&square| {
            let mut after = self.position;
            after.play(square.into()).map_or(i32::MIN, |flipped| worth(&after, flipped))
        })?;
        self.place(best);
        Some(())
    }
}

/// What must lie round a square when a side plays it.
pub(super) struct Pattern {
    square: Square,
    mover: Color,
    own: u64,
    rival: u64,
    empty: u64,
}

impl Pattern {
    pub(super) fn new(square: Square, mover: Color) -> Self {
        Self { square, mover, own: 0, rival: 0, empty: 1 << square.index() }
    }

    /// Asks for what `picture` shows along `line`: `M` is a disc of the mover's, `R` one of its
    /// rival's, and `.` an empty square.
    pub(super) fn along(mut self, line: &[Square], picture: &str) -> Self {
        for (square, symbol) in line.iter().zip(picture.chars()) {
            let set = match symbol {
                'M' => &mut self.own,
                'R' => &mut self.rival,
                _ => &mut self.empty,
            };
            *set |= 1 << square.index();
        }
        self
    }

    /// A game that sets up the pattern and ends with its move. `None` if this attempt fails, as
    /// every attempt does when the pattern wants a central square empty.
    pub(super) fn game(&self, dice: &mut Dice) -> Option<Vec<Square>> {
        let mut play = Play::new();
        if self.empty & !play.position.board().empties().bits() != 0 {
            return None;
        }
        while self.misfits(&play.position) > 0 || play.position.to_move() != self.mover {
            play.place_best(self.empty, dice, |after, _| -self.misfits(after))?;
        }
        play.place(self.square);
        Some(play.squares)
    }

    /// How far `position` is from the pattern. A disc of the wrong colour counts twice, since it is
    /// harder to put right than an empty square.
    fn misfits(&self, position: &Position) -> i32 {
        let own = position.board().discs(self.mover).bits();
        let rival = position.board().discs(self.mover.opponent()).bits();
        let missing = (self.own & !own) | (self.rival & !rival);
        let wrong = (self.own & rival) | (self.rival & own);
        (missing.count_ones() + wrong.count_ones()) as i32
    }
}
