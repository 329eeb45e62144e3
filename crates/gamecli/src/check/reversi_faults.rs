//! A Reversi core's refusal, in the words and coordinates of the file.

use reversi_core::{Board, IllegalMove, Move, Position, Rule, Square, Turn};

use crate::fault::{Diagram, Fault, code};
use crate::notation::{Notation, place_of_square};
use crate::record::ReversiRecord;
use crate::text::quoted;

pub fn symbols(board: Board) -> Vec<char> {
    let symbol = |square| board.get(square).map_or('.', |color| color.symbol());
    (0..64).filter_map(Square::from_index).map(symbol).collect()
}

pub fn diagram(board: Board, notation: Notation, marked_as: &'static str) -> Diagram {
    Diagram { size: 8, symbols: symbols(board), notation, attempted: Vec::new(), marked_as }
}

/// The step as the file has it.
pub fn written(record: &ReversiRecord, step: usize, text: &[u8]) -> String {
    match text.get(record.info.step_span(step).range()).unwrap_or_default() {
        [byte] => format!("the byte {byte}"),
        word => quoted(word),
    }
}

pub fn off_board(record: &ReversiRecord, step: usize, text: &[u8]) -> Box<Fault> {
    let mut fault =
        Fault::new(code::OFF_BOARD, format!("{} is not on the board", written(record, step, text)));
    fault.rule = Some("the columns run from a to h, and the rows from 1 to 8");
    fault
}

pub fn illegal(
    illegal: &IllegalMove,
    turn: Turn,
    position: &Position,
    record: &ReversiRecord,
) -> Box<Fault> {
    let notation = record.info.notation;
    let places: Vec<_> = illegal.squares().into_iter().map(place_of_square).collect();
    let (side, other, names) =
        (illegal.color().symbol(), illegal.color().opponent().symbol(), notation.names(&places, 8));
    let could_play = "could have been played";
    let (message, rule, marked_as) = match illegal.rule() {
        Rule::MoveAfterEnd => (
            format!("{names} is played after the end of the game"),
            "the game ends when neither side has a move",
            "the move",
        ),
        Rule::WrongTurn => (
            format!("{other} moves, but it is {side}'s turn"),
            "the sides take turns, unless one has no move",
            could_play,
        ),
        Rule::PassWithLegalMove => (
            format!("{side} passes, but can play {names}"),
            "a side passes only when it has no move",
            could_play,
        ),
        Rule::Occupied => (
            format!("{side} plays {names}, which already has a disc"),
            "a disc is placed on an empty square",
            "the move",
        ),
        Rule::NoFlip => (
            format!("{side} plays {names}, which flips nothing"),
            "a move must close a straight line of the other side's discs against one of its own",
            "the move",
        ),
        _ => (illegal.to_string(), "", "at fault"),
    };
    let mut diagram = diagram(position.board(), notation, marked_as);
    if let Move::Place(square) = turn.action() {
        diagram.attempted.push(place_of_square(square));
    }
    let mut fault = Fault::new(illegal.rule().code(), message);
    (fault.places, fault.rule, fault.diagram) =
        (places, Some(rule).filter(|rule| !rule.is_empty()), Some(diagram));
    fault
}
