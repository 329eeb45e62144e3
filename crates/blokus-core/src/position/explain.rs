//! Puts a fault into words and finds the cells to point at.

use super::Position;
use crate::error::Violation;
use crate::variant::has_color;
use crate::{Cell, Color, IllegalMove, Placement, Rule, Variant};

/// A broken rule and the colour that broke it. A search needs no more, so the message of an
/// [`IllegalMove`] is built from this only when a caller asks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fault {
    pub(super) rule: Rule,
    pub(super) color: Color,
}

impl<V: Variant> Position<V> {
    #[cold]
    pub(super) fn explain_placement(&self, fault: Fault, placement: Placement) -> IllegalMove {
        self.explain(fault, &placement.cells().collect::<Vec<_>>())
    }

    /// Builds the error for `fault`, which came from trying to lay `cells` in this position.
    #[cold]
    pub(super) fn explain(&self, fault: Fault, cells: &[Cell]) -> IllegalMove {
        let Fault { rule, color } = fault;
        let placement = match rule {
            Rule::PassWithLegalMove => self.legal_moves(color).next(),
            _ => Placement::from_cells(cells),
        };
        let piece = placement.map(Placement::piece);
        let who = V::symbol(color);
        let what = piece.map_or_else(|| "piece".to_owned(), |piece| format!("piece {piece}"));
        let message = match rule {
            Rule::MovedAfterSurrender => format!("{who} has surrendered and cannot move again"),
            Rule::WrongTurn if !has_color::<V>(color) => format!("this game has no colour {who}"),
            Rule::WrongTurn => format!("{who} must lay its first piece and cannot be skipped"),
            Rule::PassWithLegalMove | Rule::NoStandardOrder => {
                format!("{who} passes although it can still lay its {what}")
            }
            Rule::OffBoard => format!("{who}'s {what} leaves the {0}x{0} board", V::SIZE),
            Rule::NotAPiece => format!("{who}'s move is not a piece: {}", why_no_piece(cells)),
            Rule::PieceReused => format!("{who} has already laid its {what}"),
            Rule::Occupied => format!("{who}'s {what} overlaps a piece on the board"),
            Rule::StartNotCovered if self.starts(color).len() > 1 => {
                format!("{who}'s first piece must cover a free corner of the board")
            }
            Rule::StartNotCovered => format!("{who}'s first piece must cover its starting cell"),
            Rule::EdgeContact => {
                format!("{who}'s {what} shares an edge with a piece of the same colour")
            }
            Rule::NoCornerContact => {
                format!("{who}'s {what} touches no piece of the same colour at a corner")
            }
        };
        let cells = match (rule, placement) {
            (Rule::PassWithLegalMove, Some(open_move)) => open_move.cells().collect(),
            _ => self.offending_cells(rule, color, cells),
        };
        IllegalMove(Box::new(Violation { rule, color, cells, piece, message }))
    }

    fn offending_cells(&self, rule: Rule, color: Color, cells: &[Cell]) -> Vec<Cell> {
        let touching = self.board.layer(color).edge_neighbors();
        let candidates = if rule == Rule::StartNotCovered { self.starts(color) } else { cells };
        let offends = |cell: &Cell| match rule {
            Rule::OffBoard => cell.indexes(V::SIZE).is_none(),
            Rule::Occupied => self.board.get(*cell).is_some(),
            Rule::EdgeContact => touching.contains(*cell),
            Rule::StartNotCovered => candidates.len() == 1 || self.board.get(*cell).is_none(),
            _ => true,
        };
        candidates.iter().copied().filter(offends).collect()
    }
}

fn why_no_piece(cells: &[Cell]) -> String {
    match cells.len() {
        0 => "it covers no cell".to_owned(),
        count @ 6.. => format!("it has {count} cells, and the largest piece has 5"),
        count if (1..count).any(|at| cells[..at].contains(&cells[at])) => {
            "it names a cell twice".to_owned()
        }
        _ => "its cells are not all joined edge to edge".to_owned(),
    }
}
