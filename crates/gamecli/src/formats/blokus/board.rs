//! `board`: Blokus grids.

use super::board_text::STYLE;
use super::lines::BoardsAndMoves;
use crate::formats::grid::find_grid;
use crate::formats::{Accepted, Codec, Draft, Holds, Probe};
use crate::{Checked, Game, Rules};

pub static CODEC: Codec = Codec {
    holds: Holds::BOARD,
    separator: "\n",
    rules: Some(Rules::Contest),
    ..Codec::blokus("board", &[], open, write)
};

fn open(probe: &Probe) -> Option<Accepted> {
    let is_board = find_grid(probe.window, 0, &STYLE).ok().flatten().is_some_and(|grid| {
        let (has_purple, has_discs) = (grid.has_any(b"Pp", &STYLE), grid.has_any(b"Xx*-", &STYLE));
        let is_wide = (11..=40).contains(&grid.median_width());
        if is_wide {
            has_purple || !has_discs
        } else {
            has_purple && !has_discs && grid.rows.len() > 2
        }
    });
    probe.accept(is_board, BoardsAndMoves)
}

fn write(game: &Game, draft: &mut Draft) -> Checked {
    draft.losses.lose_seating(game.variant());
    for row in game.end().board().rows() {
        draft.text(&row);
        draft.byte(b'\n');
    }
    Ok(())
}
