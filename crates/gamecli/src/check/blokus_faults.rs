//! A Blokus core's refusal, in the words and coordinates of the file.

use blokus_core::{Cell, Color, IllegalMove, ImpossibleBoard, Piece, Rule, Symmetry};

use crate::fault::{Diagram, Fault};
use crate::game::AnyPosition;
use crate::notation::{Notation, Place, piece_in_words, place_of_cell};
use crate::record::{Action, AnyBoard, BlokusRecord, Edition, Step};
use crate::text::counted;

pub fn diagram(board: &AnyBoard, notation: Notation, marked_as: &'static str) -> Diagram {
    Diagram {
        size: board.edition().size(),
        symbols: board.symbols(),
        notation,
        attempted: Vec::new(),
        marked_as,
    }
}

/// The colour as the file calls it.
pub fn color_name(color: Color, record: &BlokusRecord) -> String {
    let symbol = record.edition.symbol(color);
    match record.edition {
        Edition::Duo => record.info.notation.symbol(symbol).to_string(),
        _ => format!("colour {symbol}"),
    }
}

fn rule_in_words(rule: Rule, edition: Edition) -> Option<&'static str> {
    Some(match rule {
        Rule::MovedAfterSurrender => {
            "a colour that misses a turn has surrendered, and makes no more moves"
        }
        Rule::WrongTurn => "each colour lays its first piece in turn, and none may skip it",
        Rule::PassWithLegalMove | Rule::NoStandardOrder => {
            "under the standard rules a colour passes only when it has no legal move"
        }
        Rule::OffBoard => "a piece lies wholly on the board",
        Rule::NotAPiece => "a piece is one to five cells joined by their edges",
        Rule::PieceReused => {
            "a colour has each of the 21 pieces once, however it is turned or flipped"
        }
        Rule::Occupied => "a piece is laid on empty cells",
        Rule::StartNotCovered if edition == Edition::Duo => {
            "a colour's first piece covers its starting cell"
        }
        Rule::StartNotCovered => "a colour's first piece covers a free corner",
        Rule::EdgeContact => "pieces of one colour may touch at corners, and never along an edge",
        Rule::NoCornerContact => {
            "each piece after the first touches a corner of an earlier piece of its colour"
        }
        _ => return None,
    })
}

/// What the messages about moves and about boards are both made of.
struct Parts {
    places: Vec<Place>,
    color: String,
    cells: String,
    piece: &'static str,
    start: String,
}

impl Parts {
    fn new(color: Color, cells: &[Cell], piece: Option<Piece>, record: &BlokusRecord) -> Self {
        let places: Vec<_> = cells.iter().copied().map(place_of_cell).collect();
        let cells = record.info.notation.names(&places, record.edition.size());
        let start = if record.edition == Edition::Duo {
            format!("its starting cell {cells}")
        } else {
            "a corner".to_owned()
        };
        let piece = piece.map_or("piece", piece_in_words);
        Self { places, color: color_name(color, record), cells, piece, start }
    }

    fn fault(self, rule: Rule, message: String, diagram: Diagram, edition: Edition) -> Box<Fault> {
        let mut fault = Fault::new(rule.code(), message);
        (fault.places, fault.rule, fault.diagram) =
            (self.places, rule_in_words(rule, edition), Some(diagram));
        fault
    }
}

const COULD_PLAY: &str = "a move that it still had";

pub fn illegal(
    illegal: &IllegalMove,
    record: &BlokusRecord,
    step: &Step,
    position: &AnyPosition,
) -> Box<Fault> {
    let parts = Parts::new(illegal.color(), illegal.cells(), illegal.piece(), record);
    let Parts { color, cells, piece, start, .. } = &parts;
    let (message, marked_as) = match illegal.rule() {
        _ if step.action == Action::Remove => (
            "the setup removes cells that are not one whole piece on the board".to_owned(),
            "to be removed",
        ),
        Rule::MovedAfterSurrender => {
            (format!("{color} moves after it has surrendered"), "the move")
        }
        Rule::WrongTurn => (format!("it is {color}'s turn to lay its first piece"), "the move"),
        Rule::PassWithLegalMove => {
            (format!("{color} misses its turn, but can lay its {piece} on {cells}"), COULD_PLAY)
        }
        Rule::OffBoard => (format!("{color}'s move is off the board at {cells}"), "off the board"),
        Rule::NotAPiece => (
            format!("{color}'s move is not a piece: {}", why_no_piece(record.cells_of(step))),
            "the move",
        ),
        Rule::PieceReused => (format!("{color} has already used its {piece}"), "the move"),
        Rule::Occupied => {
            (format!("{color}'s {piece} lands on another piece at {cells}"), "already covered")
        }
        Rule::StartNotCovered => {
            (format!("{color}'s first piece does not cover {start}"), "must be covered")
        }
        Rule::EdgeContact => (
            format!("{color}'s {piece} touches one of its own pieces along an edge at {cells}"),
            "touches an edge",
        ),
        Rule::NoCornerContact => {
            (format!("{color}'s {piece} touches no corner of its own pieces"), "the move")
        }
        _ => (illegal.to_string(), "at fault"),
    };
    let mut diagram = diagram(&position.board(), record.info.notation, marked_as);
    if illegal.rule() != Rule::PassWithLegalMove {
        diagram.attempted = record.cells_of(step).iter().copied().map(place_of_cell).collect();
    }
    parts.fault(illegal.rule(), message, diagram, record.edition)
}

fn why_no_piece(cells: &[Cell]) -> String {
    match cells.len() {
        0 | 6.. => format!("it has {}", counted(cells.len(), "cell")),
        _ if cells.iter().enumerate().any(|(at, cell)| cells[..at].contains(cell)) => {
            "it names a cell twice".to_owned()
        }
        _ => "its cells are not joined by their edges".to_owned(),
    }
}

pub fn impossible_board(
    impossible: &ImpossibleBoard,
    record: &BlokusRecord,
    board: &AnyBoard,
) -> Box<Fault> {
    let parts = Parts::new(impossible.color(), impossible.cells(), impossible.piece(), record);
    let Parts { color, cells, piece, start, places } = &parts;
    let (message, marked_as) = match impossible.rule() {
        Rule::NotAPiece => {
            (format!("{color} has a group of {} cells at {cells}", places.len()), "the group")
        }
        Rule::PieceReused => {
            (format!("{color} uses its {piece} twice, at {cells}"), "the two copies")
        }
        Rule::StartNotCovered => (format!("{color} does not cover {start}"), "must be covered"),
        Rule::NoCornerContact => (
            format!("no chain of corners joins {color}'s start to its cells {cells}"),
            "cut off from the start",
        ),
        Rule::NoStandardOrder => (
            format!(
                "in every order a colour passes while it can move: {color} could lay its {piece} on {cells}"
            ),
            COULD_PLAY,
        ),
        _ => (impossible.to_string(), "at fault"),
    };
    let written = record.board.as_ref().zip(impossible.cells().first());
    let mut fault = parts.fault(
        impossible.rule(),
        message,
        diagram(board, record.info.notation, marked_as),
        record.edition,
    );
    fault.span = written.map(|(written, &cell)| written.span_of(cell));
    fault.label = marked_as.to_owned();
    let hint = match board {
        _ if impossible.rule() == Rule::NoStandardOrder => {
            return fault.hint("the board is valid under the contest rules: use `--rules contest`");
        }
        AnyBoard::Duo(board) => board.orientation_hint(),
        AnyBoard::Classic(board) => board.orientation_hint(),
    };
    match hint {
        Some((Symmetry::Identity, _)) => {
            fault.hint("the board would be valid with the colours swapped")
        }
        Some((symmetry, true)) => {
            fault.hint(format!("the board would be valid {symmetry}, with the colours swapped"))
        }
        Some((symmetry, false)) => fault.hint(format!("the board would be valid {symmetry}")),
        None => fault,
    }
}
