//! A Blokus game or board as written.

use blokus_core::{Board, Cell, Classic, Color, Duo, Turn, Variant};

use super::Info;
use crate::text::Span;

/// The board and who plays which colours.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    clap::ValueEnum,
    serde::Serialize,
    serde::Deserialize,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Edition {
    /// 14x14, two colours
    #[default]
    Duo,
    /// 20x20, four players
    Classic,
    /// 20x20, with the fourth colour shared and not scored
    ThreePlayer,
    /// 20x20, with colours 1 and 3 against 2 and 4
    TwoPlayer,
}

impl Edition {
    pub const ALL: [Self; 4] = [Self::Duo, Self::Classic, Self::ThreePlayer, Self::TwoPlayer];

    /// The name, as Pentobi has it.
    pub fn title(self) -> &'static str {
        match self {
            Self::Duo => "Blokus Duo",
            Self::Classic => "Blokus",
            Self::ThreePlayer => "Blokus Three-Player",
            Self::TwoPlayer => "Blokus Two-Player",
        }
    }

    pub fn size(self) -> usize {
        if self == Self::Duo { Duo::SIZE } else { Classic::SIZE }
    }

    pub fn colors(self) -> &'static [Color] {
        if self == Self::Duo { Duo::COLORS } else { Classic::COLORS }
    }

    #[inline]
    pub fn symbol(self, color: Color) -> char {
        if self == Self::Duo { Duo::symbol(color) } else { Classic::symbol(color) }
    }

    /// The colour that `symbol` stands for. On 20x20 the colours' initials do as well.
    pub fn color(self, symbol: u8) -> Option<Color> {
        let symbol = symbol.to_ascii_uppercase();
        let symbols: &[u8] = if self == Self::Duo { b"PO" } else { b"1234BYRG" };
        symbols.iter().position(|&known| known == symbol).map(|at| Classic::COLORS[at % 4])
    }
}

/// A board of either size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyBoard {
    Duo(Board<Duo>),
    Classic(Box<Board<Classic>>),
}

impl AnyBoard {
    pub fn empty(edition: Edition) -> Self {
        if edition == Edition::Duo {
            Self::Duo(Board::empty())
        } else {
            Self::Classic(Board::empty().into())
        }
    }

    pub fn edition(&self) -> Edition {
        match self {
            Self::Duo(_) => Edition::Duo,
            Self::Classic(_) => Edition::Classic,
        }
    }

    pub fn get(&self, cell: Cell) -> Option<Color> {
        match self {
            Self::Duo(board) => board.get(cell),
            Self::Classic(board) => board.get(cell),
        }
    }

    pub fn set(&mut self, cell: Cell, color: Option<Color>) {
        match self {
            Self::Duo(board) => board.set(cell, color),
            Self::Classic(board) => board.set(cell, color),
        };
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.edition().size() as i32;
        (1..=size).flat_map(move |row| (1..=size).map(move |column| Cell::new(row, column)))
    }

    /// Every cell's colour symbol or `.`, row by row.
    pub fn symbols(&self) -> Vec<char> {
        let symbol = |cell| self.get(cell).map_or('.', |color| self.edition().symbol(color));
        self.cells().map(symbol).collect()
    }
}

#[derive(Clone, Debug)]
pub struct WrittenBoard {
    pub board: AnyBoard,
    pub spans: CellSpans,
}

/// Where each cell of a grid is written.
#[derive(Clone, Debug)]
pub enum CellSpans {
    /// One byte a cell from the start of the record, with rows this many bytes apart.
    Plain {
        stride: usize,
    },
    Listed(Vec<Span>),
}

impl WrittenBoard {
    pub fn span_of(&self, cell: Cell) -> Span {
        let (row, column) = (cell.row() as usize - 1, cell.column() as usize - 1);
        match &self.spans {
            CellSpans::Plain { stride } => {
                Span::new(row * stride + column, row * stride + column + 1)
            }
            CellSpans::Listed(spans) => spans[row * self.board.edition().size() + column],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Place(Option<Color>),
    Pass(Option<Color>),
    /// A setup puts a piece down without a move.
    Add(Color),
    Remove,
    SetTurn(Color),
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub action: Action,
    cells: (u32, u32),
}

#[derive(Clone, Debug, Default)]
pub struct BlokusRecord {
    pub info: Info,
    pub edition: Edition,
    pub steps: Vec<Step>,
    /// The board that the moves are said to end in, or the whole record if there are none.
    pub board: Option<WrittenBoard>,
    /// Whether the record is a board and no game.
    pub is_board: bool,
    cells: Vec<Cell>,
}

impl BlokusRecord {
    /// The record of a game that a core will make.
    pub fn of_edition(edition: Edition) -> Self {
        Self { edition, ..Self::default() }
    }

    pub(super) fn clear(&mut self) {
        self.edition = Edition::Duo;
        self.steps.clear();
        self.cells.clear();
        self.board = None;
        self.is_board = false;
    }

    /// Adds a cell to the step that `end_step` will add.
    #[inline]
    pub fn add_cell(&mut self, cell: Cell) {
        self.cells.push(cell);
    }

    /// Adds the first `count` of `cells`. Copying all five is quicker than copying fewer.
    #[inline]
    pub fn add_first_cells(&mut self, cells: [Cell; 5], count: usize) {
        let len = self.cells.len() + count;
        self.cells.extend_from_slice(&cells);
        self.cells.truncate(len);
    }

    #[inline]
    pub fn end_step(&mut self, action: Action, span: Span) {
        let start = self.steps.last().map_or(0, |step| step.cells.1);
        self.steps.push(Step { action, cells: (start, self.cells.len() as u32) });
        self.info.add_step(span);
    }

    #[inline]
    pub fn cells_of(&self, step: &Step) -> &[Cell] {
        &self.cells[step.cells.0 as usize..step.cells.1 as usize]
    }

    /// The step as a turn, unless it is part of a setup.
    #[inline]
    pub fn turn_of(&self, step: &Step) -> Option<Turn<'_>> {
        match step.action {
            Action::Place(color) => Some(Turn::place(color, self.cells_of(step))),
            Action::Pass(color) => Some(Turn::pass(color)),
            Action::Add(_) | Action::Remove | Action::SetTurn(_) => None,
        }
    }

    pub fn main_line(&self) -> &[Step] {
        &self.steps[..self.info.main_line_len(self.steps.len())]
    }

    /// The setup steps that the main line opens with.
    pub fn opening_setup(&self) -> &[Step] {
        let steps = self.main_line();
        &steps[..steps.iter().take_while(|step| self.turn_of(step).is_none()).count()]
    }

    pub fn has_setup(&self) -> bool {
        self.main_line().iter().any(|step| self.turn_of(step).is_none())
    }

    pub fn next_move_number(&self) -> usize {
        self.steps.iter().filter(|step| matches!(step.action, Action::Place(_))).count() + 1
    }
}
