//! The rules once more, as plainly as possible and sharing no logic with the library.

use std::collections::BTreeSet;
use std::marker::PhantomData;
use std::sync::LazyLock;

use blokus_core::{Board, Cell, Color, Rule, Rules, Variant};

pub type Shape = Vec<(i32, i32)>;

const EDGES: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const CORNERS: [(i32, i32); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

fn normalized(cells: impl Iterator<Item = (i32, i32)>) -> Shape {
    let mut cells: Shape = cells.collect();
    cells.sort();
    let (top, left) = cells[0];
    cells.iter().map(|&(row, column)| (row - top, column - left)).collect()
}

/// The least of a shape's eight images, which names its piece.
fn canonical(shape: &Shape) -> Shape {
    let images = CORNERS.iter().flat_map(|&(down, across)| {
        let flipped = shape.iter().map(move |&(row, column)| (row * down, column * across));
        [normalized(flipped.clone()), normalized(flipped.map(|(row, column)| (column, row)))]
    });
    images.min().unwrap()
}

/// Every polyomino of up to five cells in every orientation, each with its piece.
pub static SHAPES: LazyLock<Vec<(Shape, Shape)>> = LazyLock::new(|| {
    let mut shapes = BTreeSet::from([vec![(0, 0)]]);
    for _ in 1..5 {
        for shape in shapes.clone() {
            for (&(row, column), (down, across)) in shape.iter().flat_map(|c| EDGES.map(|e| (c, e)))
            {
                let added = (row + down, column + across);
                if !shape.contains(&added) {
                    shapes.insert(normalized(shape.iter().copied().chain([added])));
                }
            }
        }
    }
    shapes.into_iter().map(|shape| (shape.clone(), canonical(&shape))).collect()
});

fn piece_of(cells: &[Cell]) -> Option<&'static Shape> {
    cells.first()?;
    let shape = normalized(cells.iter().map(|cell| (cell.row(), cell.column())));
    SHAPES.iter().find(|known| known.0 == shape).map(|known| &known.1)
}

fn step(cell: Cell, (down, across): (i32, i32)) -> Cell {
    Cell::new(cell.row() + down, cell.column() + across)
}

pub fn all_cells<V: Variant>() -> impl Iterator<Item = Cell> + Clone {
    let lines = 1..=V::SIZE as i32;
    lines.clone().flat_map(move |row| lines.clone().map(move |column| Cell::new(row, column)))
}

#[derive(Clone)]
pub struct Grid<V> {
    rules: Rules,
    colors: [[Option<Color>; 22]; 22],
    laid: [Vec<&'static Shape>; 4],
    surrendered: [bool; 4],
    turn: usize,
    variant: PhantomData<V>,
}

impl<V: Variant> Grid<V> {
    pub fn new(rules: Rules) -> Self {
        let (colors, laid) = Default::default();
        Self { rules, colors, laid, surrendered: [false; 4], turn: 0, variant: PhantomData }
    }

    pub fn get(&self, cell: Cell) -> Option<Color> {
        self.colors[cell.row() as usize][cell.column() as usize]
    }

    fn touches(&self, color: Color, cells: &[Cell], steps: [(i32, i32); 4]) -> bool {
        cells.iter().any(|&cell| steps.iter().any(|&by| self.get(step(cell, by)) == Some(color)))
    }

    fn check(&self, color: Color, cells: &[Cell], piece: Option<&Shape>) -> Result<(), Rule> {
        let lines = 1..=V::SIZE as i32;
        let laid = &self.laid[color.index()];
        let require = |holds: bool, rule| if holds { Ok(()) } else { Err(rule) };
        let inside = |cell: &Cell| lines.contains(&cell.row()) && lines.contains(&cell.column());
        require(cells.iter().all(inside), Rule::OffBoard)?;
        require(!laid.contains(&piece.ok_or(Rule::NotAPiece)?), Rule::PieceReused)?;
        require(cells.iter().all(|&cell| self.get(cell).is_none()), Rule::Occupied)?;
        if laid.is_empty() {
            let covered = V::starts(color).iter().any(|start| cells.contains(start));
            return require(covered, Rule::StartNotCovered);
        }
        require(!self.touches(color, cells, EDGES), Rule::EdgeContact)?;
        require(self.touches(color, cells, CORNERS), Rule::NoCornerContact)
    }

    /// Each legal move, once for every one of its cells that makes it so.
    pub fn moves(&self, color: Color) -> impl Iterator<Item = Vec<Cell>> {
        let anchors = all_cells::<V>().filter(move |cell| {
            (V::starts(color).contains(cell) || self.touches(color, &[*cell], CORNERS))
                && self.get(*cell).is_none()
                && !self.touches(color, &[*cell], EDGES)
        });
        anchors.flat_map(move |anchor| {
            let unused = SHAPES.iter().filter(move |s| !self.laid[color.index()].contains(&&s.1));
            unused.flat_map(move |(shape, piece)| {
                shape.iter().filter_map(move |&(row, column)| {
                    let origin = step(anchor, (-row, -column));
                    let cells: Vec<_> = shape.iter().map(|&by| step(origin, by)).collect();
                    self.check(color, &cells, Some(piece)).is_ok().then_some(cells)
                })
            })
        })
    }

    fn can_play(&self, color: Color) -> bool {
        !self.surrendered[color.index()] && self.moves(color).next().is_some()
    }

    fn rotation(&self) -> impl Iterator<Item = Color> + use<V> {
        V::COLORS.iter().copied().cycle().skip(self.turn).take(V::COLORS.len())
    }

    pub fn to_move(&self) -> Option<Color> {
        self.rotation().find(|&color| self.can_play(color))
    }

    pub fn score(&self, color: Color) -> u32 {
        let laid = &self.laid[color.index()];
        let bonus = laid.get(20).map_or(0, |last| if last.len() == 1 { 20 } else { 15 });
        laid.iter().map(|piece| piece.len() as u32).sum::<u32>() + bonus
    }

    /// Plays `cells`, or passes if there are none. An error has the colour at fault.
    pub fn follow(
        &mut self,
        written: Option<Color>,
        cells: Option<&[Cell]>,
    ) -> Result<(), (Rule, Color)> {
        let implied = || cells.and_then(|_| self.to_move());
        let color = written.or_else(implied).unwrap_or(V::COLORS[self.turn]);
        let mut passing: Vec<_> = self.rotation().take_while(|&other| other != color).collect();
        if cells.is_some() && self.surrendered[color.index()] {
            return Err((Rule::MovedAfterSurrender, color));
        }
        if cells.is_none() && !passing.is_empty() && !self.can_play(color) {
            self.surrendered[color.index()] = self.rules == Rules::Contest;
            return Ok(());
        }
        passing.extend(cells.is_none().then_some(color));
        if let Some(&skipped) = passing.iter().find(|other| self.laid[other.index()].is_empty()) {
            return Err((Rule::WrongTurn, skipped));
        }
        if self.rules == Rules::Standard
            && let Some(&able) = passing.iter().find(|&&other| self.can_play(other))
        {
            return Err((Rule::PassWithLegalMove, able));
        }
        if let Some(cells) = cells {
            let near =
                cells.iter().all(|c| c.row().unsigned_abs().max(c.column().unsigned_abs()) < 99);
            let piece = near.then(|| piece_of(cells)).flatten();
            self.check(color, cells, piece).map_err(|rule| (rule, color))?;
            self.laid[color.index()].extend(piece);
            for cell in cells {
                self.colors[cell.row() as usize][cell.column() as usize] = Some(color);
            }
        }
        for other in passing {
            self.surrendered[other.index()] = self.rules == Rules::Contest;
        }
        self.turn = (color.index() + 1) % V::COLORS.len();
        Ok(())
    }
}

/// The cells of `color` that `steps` lead to from `seed`.
fn flood<V: Variant>(board: &Board<V>, seed: Cell, steps: &[(i32, i32)]) -> Vec<Cell> {
    let (mut found, mut done) = (vec![seed], 0);
    while let Some(&cell) = found.get(done) {
        for next in steps.iter().map(|&by| step(cell, by)) {
            if board.get(next) == board.get(seed) && !found.contains(&next) {
                found.push(next);
            }
        }
        done += 1;
    }
    found.sort();
    found
}

/// The groups of `color`, each sorted.
pub fn groups<V: Variant>(board: &Board<V>, color: Color) -> BTreeSet<Vec<Cell>> {
    let own = all_cells::<V>().filter(|&cell| board.get(cell) == Some(color));
    own.map(|cell| flood(board, cell, &EDGES)).collect()
}

/// The first rule broken by a board on which every colour should have played.
pub fn board_fault<V: Variant>(board: &Board<V>) -> Option<Rule> {
    let fault_of = |&color: &Color| {
        let groups = groups(board, color);
        let pieces: BTreeSet<_> = groups.iter().map(|group| piece_of(group)).collect();
        let start = V::starts(color).iter().find(|&&start| board.get(start) == Some(color));
        let linked = start.map(|&start| flood(board, start, &[EDGES, CORNERS].concat()).len());
        let faults = [
            (pieces.contains(&None), Rule::NotAPiece),
            (pieces.len() < groups.len(), Rule::PieceReused),
            (start.is_none(), Rule::StartNotCovered),
            (linked != Some(groups.iter().map(Vec::len).sum()), Rule::NoCornerContact),
        ];
        faults.into_iter().find_map(|(broken, rule)| broken.then_some(rule))
    };
    V::COLORS.iter().filter_map(fault_of).min()
}
