//! What several Reversi formats need: their refusals, and the text of squares and boards.

use reversi_core::{Board, Square};

use crate::formats::{Draft, cannot_express};
use crate::text::Span;
use crate::{Checked, Fault, Game, Rules};

/// Refuses a contest game that would be illegal in `format`, which is read under standard rules.
pub fn require_standard(game: &Game, format: &str) -> Checked {
    if game.rules == Rules::Standard {
        return Ok(());
    }
    let end = game.reversi_end().with_rules(reversi_core::Rules::Standard);
    if end.is_finished() && !game.is_finished() && game.record.info.result.claim().is_some() {
        return Err(cannot_express(
            format,
            "the result of a game that only the contest rules leave unfinished",
        ));
    }
    let Some(at) = game.plies().iter().position(|ply| ply.flipped.is_empty()) else {
        return Ok(());
    };
    Err(cannot_express(format, "a move that flips nothing")
        .in_move(at + 1)
        .hint("the contest, json and board formats can"))
}

pub fn require_usual_start(game: &Game, format: &str) -> Checked {
    let refusal = || cannot_express(format, "a game from another start position");
    if game.record.has_usual_start() { Ok(()) } else { Err(refusal()) }
}

/// Writes `f5`, or `F5` if `first_column` is `A`.
pub fn write_square(square: Square, first_column: u8, draft: &mut Draft) {
    draft.bytes.extend_from_slice(&[first_column + square.column(), b'1' + square.row()]);
}

/// The squares from a1 to h8, each with the one of `symbols` for Black, White or nobody.
pub fn board_symbols(board: Board, symbols: [u8; 3]) -> impl Iterator<Item = u8> {
    let symbol = move |square| symbols[board.get(square).map_or(2, |color| color as usize)];
    Square::all().map(symbol)
}

pub fn require_eight(size: i32, span: Span) -> Checked {
    let refusal =
        || Fault::unsupported(span, format!("a board of size {size} is not played here, only 8x8"));
    if size == 8 { Ok(()) } else { Err(refusal()) }
}
