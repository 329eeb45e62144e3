//! Writing one GGF game.

use reversi_core::Color;

use super::tags::{is_suffix, property};
use crate::formats::reversi::shared::{board_symbols, require_standard, write_square};
use crate::formats::{Draft, results};
use crate::record::Mark;
use crate::walk::{Event, Lines};
use crate::{Checked, Game, Move, Side, tag};

pub fn write(game: &Game, draft: &mut Draft) -> Checked {
    require_standard(game, "ggf")?;
    let (tags, result) = (game.tags(), results::for_ggf(game, &mut draft.losses));
    let mut has_type = false;
    draft.text("(;GM[Othello]");
    for (name, value) in
        tags.without(tag::RESULT).chain(result.as_deref().map(|result| (tag::RESULT, result)))
    {
        let (property, value) = property(name, value);
        has_type |= property == "TY";
        [property, "[", &value, "]"].into_iter().for_each(|part| draft.text(part));
    }
    draft.text(if has_type { "" } else { "TY[8]" });
    draft.text("BO[8");
    for (nth, symbol) in board_symbols(game.record.start, *b"*O-").enumerate() {
        draft.text(if nth % 8 == 0 { " " } else { "" });
        draft.byte(symbol);
    }
    draft.text(if game.reversi_start().to_move() == Color::Black { " *]" } else { " O]" });
    let mut after_move = false;
    game.walk(Lines::Main, |event, _| match (event, event.ply()) {
        (_, Some(ply)) => {
            draft.text(if ply.side == Side::First { "B[" } else { "W[" });
            match ply.action {
                Move::Disc(square) => write_square(square, b'A', draft),
                _ => draft.text("PA"),
            }
            draft.byte(b']');
            after_move = true;
        }
        (Event::Mark(Mark::GgfSuffix(suffix)), _)
            if std::mem::take(&mut after_move) && is_suffix(suffix.trim_end_matches('/')) =>
        {
            draft.bytes.pop();
            draft.text(suffix.trim_end_matches('/'));
            draft.byte(b']');
        }
        (Event::Mark(Mark::GgfSuffix(_)), _) => draft.losses.annotations += 1,
        _ => {}
    });
    draft.text(";)\n");
    Ok(())
}
