//! One position of either game, and the questions that a picture asks the cores about it.

use blokus_core::{Move, Piece};
use reversi_core::{Color, Position, Rules, Square, SquareSet};

use crate::game::AnyPosition;
use crate::notation::{Place, place_of_cell, place_of_square};
use crate::record::AnyBoard;
use crate::with_position;

/// Reversi's sides in order of play.
pub const DISCS: [Color; 2] = [Color::Black, Color::White];

#[derive(Clone, Debug)]
pub enum State {
    Reversi(Position),
    Blokus(AnyPosition),
    /// A Blokus board that a game can reach. Whose turn it is, the board does not say.
    Board(AnyPosition),
    /// A Blokus board that no game is known to reach.
    Cells(AnyBoard),
}

#[derive(Clone, Copy, Debug)]
pub enum AnyMove {
    Disc(Square),
    Piece(Move),
}

impl AnyMove {
    pub fn places(self) -> Vec<Place> {
        match self {
            Self::Disc(square) => vec![place_of_square(square)],
            Self::Piece(laid) => laid.placement().cells().map(place_of_cell).collect(),
        }
    }
}

pub fn side_of_disc(color: Color) -> usize {
    usize::from(color == Color::White)
}

pub fn places_of(squares: SquareSet) -> Vec<Place> {
    squares.into_iter().map(place_of_square).collect()
}

/// The position from which the next disc is placed, which is after any forced pass.
fn after_pass(position: &Position) -> Position {
    let side = position.to_move();
    let side = if position.legal_moves().is_empty() { side.opponent() } else { side };
    Position::new(position.board(), side, position.rules())
}

impl State {
    /// The side on each cell, row by row.
    pub fn cells(&self) -> Vec<Option<usize>> {
        let of_board = |board: &AnyBoard| {
            board.cells().map(|cell| board.get(cell).map(|color| color.index())).collect()
        };
        match self {
            Self::Reversi(position) => (0..64)
                .filter_map(Square::from_index)
                .map(|square| position.board().get(square).map(side_of_disc))
                .collect(),
            Self::Blokus(position) | Self::Board(position) => of_board(&position.board()),
            Self::Cells(board) => of_board(board),
        }
    }

    pub fn score(&self, side: usize) -> u32 {
        match self {
            Self::Blokus(position) | Self::Board(position) => {
                position.score(position.edition().colors()[side])
            }
            _ => self.cells().iter().filter(|&&cell| cell == Some(side)).count() as u32,
        }
    }

    /// The sides that may place next: none once play is over, and several if a board leaves it open.
    pub fn movers(&self) -> Vec<usize> {
        match self {
            Self::Reversi(position) if position.is_finished() => Vec::new(),
            Self::Reversi(position) => vec![side_of_disc(after_pass(position).to_move())],
            Self::Blokus(position) => {
                Vec::from_iter(with_position!(position, it => it.to_move()).map(|it| it.index()))
            }
            Self::Board(position) => (position.edition().colors().iter())
                .filter(|&&color| with_position!(position, it => it.has_move(color)))
                .map(|color| color.index())
                .collect(),
            Self::Cells(_) => Vec::new(),
        }
    }

    pub fn to_move(&self) -> Option<usize> {
        if let [only] = self.movers()[..] { Some(only) } else { None }
    }

    /// The side whose turn it is, even if all it can do is pass.
    pub fn turn(&self) -> Option<usize> {
        match self {
            Self::Reversi(position) => Some(side_of_disc(position.to_move())),
            Self::Blokus(position) => Some(with_position!(position, it => it.turn()).index()),
            Self::Board(_) | Self::Cells(_) => None,
        }
    }

    pub fn is_finished(&self) -> bool {
        !matches!(self, Self::Cells(_)) && self.movers().is_empty()
    }

    /// The moves of all the [`movers`](Self::movers).
    pub fn legal_moves(&self) -> Vec<AnyMove> {
        let mut moves = Vec::new();
        match self {
            Self::Reversi(position) => {
                moves.extend(after_pass(position).legal_moves().into_iter().map(AnyMove::Disc));
            }
            Self::Blokus(position) | Self::Board(position) => {
                for side in self.movers() {
                    let color = position.edition().colors()[side];
                    let laid = |placement| AnyMove::Piece(Move::new(color, placement));
                    with_position!(position, it => moves.extend(it.legal_moves(color).map(laid)));
                }
            }
            Self::Cells(_) => {}
        }
        moves
    }

    /// The moves that flip a disc, where the rules also allow moves that flip none.
    pub fn flipping_moves(&self) -> Vec<Place> {
        match self {
            Self::Reversi(position) if position.rules() == Rules::Contest => places_of(
                Position::new(position.board(), position.to_move(), Rules::Standard).legal_moves(),
            ),
            _ => Vec::new(),
        }
    }

    pub fn pieces_left(&self, side: usize) -> Option<Vec<Piece>> {
        let (Self::Blokus(position) | Self::Board(position)) = self else { return None };
        let color = position.edition().colors()[side];
        Some(with_position!(position, it => it.pieces_left(color)).iter().collect())
    }
}
