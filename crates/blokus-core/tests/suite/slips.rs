//! Miswritten records of known games, shared by the tests and the benchmark.

use blokus_core::repair::{Suggestion, suggest};
use blokus_core::{Cell, Color, Move, Placement, Position, Rules, Turn, Variant};
use rand::Rng;

/// A game as it was written down.
pub struct Record(pub Vec<(Color, Vec<Cell>)>);

#[derive(Clone, Copy, Debug)]
pub enum Slip {
    Shift,
    Turn,
    Flip,
    WrongCoordinate,
    MissingCell,
    WrongColor,
    SwappedMoves,
    Mirrored,
}

impl Slip {
    pub const ALL: [Self; 8] = [
        Self::Shift,
        Self::Turn,
        Self::Flip,
        Self::WrongCoordinate,
        Self::MissingCell,
        Self::WrongColor,
        Self::SwappedMoves,
        Self::Mirrored,
    ];
}

impl Record {
    pub fn of(moves: &[Move]) -> Self {
        Self(moves.iter().map(|m| (m.color(), m.placement().cells().collect())).collect())
    }

    /// Makes one slip at a random move. It may happen to change nothing, or to break no rule.
    pub fn with_slip<V: Variant>(mut self, slip: Slip, rng: &mut impl Rng) -> Self {
        let at = rng.random_range(0..self.0.len());
        let (color, cells) = &mut self.0[at];
        let which = rng.random_range(0..cells.len());
        let (row, column, size) = (cells[which].row(), cells[which].column(), V::SIZE as i32);
        let map = |cells: &mut Vec<Cell>, image: &dyn Fn(i32, i32) -> (i32, i32)| {
            for cell in cells {
                let (row, column) = image(cell.row(), cell.column());
                *cell = Cell::new(row, column);
            }
        };
        match slip {
            Slip::Shift => {
                let (down, across) = [(0, 1), (1, 0), (0, -1), (-1, 0)][rng.random_range(0..4)];
                map(cells, &|r, c| (r + down, c + across));
            }
            Slip::Turn => map(cells, &|r, c| (row + c - column, column + row - r)),
            Slip::Flip => map(cells, &|r, c| (r, 2 * column - c)),
            Slip::WrongCoordinate => {
                let line = rng.random_range(1..=size);
                cells[which] =
                    if rng.random() { Cell::new(line, column) } else { Cell::new(row, line) };
            }
            Slip::MissingCell => drop(cells.remove(which)),
            Slip::WrongColor => *color = V::COLORS[(color.index() + 1) % V::COLORS.len()],
            Slip::SwappedMoves => {
                let color = *color;
                if let Some(later) = (at + 1..self.0.len()).find(|&i| self.0[i].0 == color) {
                    self.0.swap(at, later);
                }
            }
            Slip::Mirrored => {
                self.0.iter_mut().for_each(|(_, cells)| map(cells, &|r, c| (size + 1 - r, c)));
            }
        }
        self
    }

    pub fn is_same_game(&self, moves: &[Move]) -> bool {
        let read = |(color, cells): &(Color, Vec<Cell>)| {
            Some(Move::new(*color, Placement::from_cells(cells)?))
        };
        self.0.iter().map(read).eq(moves.iter().copied().map(Some))
    }

    pub fn turns(&self, with_colors: bool) -> Vec<Turn<'_>> {
        self.0
            .iter()
            .map(|(color, cells)| Turn::place(with_colors.then_some(*color), cells))
            .collect()
    }
}

/// The suggestions for `turns` under the standard rules; `None` if they need no mending.
pub fn mend<V: Variant>(
    turns: &[Turn<'_>],
    accept: impl Fn(&Position<V>) -> bool,
) -> Option<Vec<Suggestion>> {
    let start = Position::<V>::new(Rules::Standard);
    let mut end = start.clone();
    let is_good = turns.iter().all(|&turn| end.follow(turn).is_ok()) && accept(&end);
    (!is_good).then(|| suggest(&start, turns, accept))
}
