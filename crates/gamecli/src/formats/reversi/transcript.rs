//! `transcript` (`f5d6c3`) and `contest` (`5F 6D 3C ##`): one game a line.

use super::lines::Lines;
use super::{board, moves, require_standard, require_usual_start, write_square};
use crate::fault::Checked;
use crate::formats::writer::cannot_express;
use crate::formats::{Draft, Format, Holds, Opening, Probe, Writer};
use crate::game::ReversiGame;
use crate::record::Rules;

pub static FORMAT: Format = Format::new(
    "transcript",
    &["txt"],
    |probe| open(probe, Rules::Standard),
    Writer::Reversi(write),
    Holds::MOVES,
);

pub static CONTEST_FORMAT: Format = Format::new(
    "contest",
    &[],
    |probe| open(probe, Rules::Contest),
    Writer::Reversi(write_contest),
    Holds::MOVES,
);

fn open(probe: &Probe, rules: Rules) -> Option<Opening> {
    let is_moves = probe.first_line().is_some_and(|line| moves::looks_like_moves(line.text));
    // A position may come first, and with `--from` it must not be taken for a title.
    let is_position =
        probe.named && (board::FORMAT.open)(&Probe { insist: false, ..*probe }).is_some();
    probe.accept(
        is_moves || is_position,
        Lines { rules: probe.named.then_some(rules), side_is_above: board::opens_with_side(probe) },
    )
}

/// Whether a file that opens with `line` is surely a list of games, whatever follows.
pub fn is_unmistakable(line: &[u8]) -> bool {
    let mut tokens = moves::tokens(crate::text::Cursor::new(line)).map(|(token, _)| token);
    let is_square = |token| matches!(token, moves::Token::Place { square: Some(_), .. });
    tokens.next().is_some_and(is_square)
        && tokens.all(|token| is_square(token) || token == moves::Token::End)
}

/// Writes the game without a line ending.
pub fn write_moves(game: &ReversiGame, format: &str, draft: &mut Draft) -> Checked {
    require_standard(game, format)?;
    // With no moves, only the position keeps the line from being blank.
    if !game.record.has_usual_start() || game.move_count == 0 {
        board::write_position(game.record.start, Some(game.start().to_move()), draft);
        draft.byte(if game.move_count == 0 { b';' } else { b' ' });
    }
    game.squares().for_each(|square| write_square(square, b'a', draft));
    Ok(())
}

fn write(game: &ReversiGame, draft: &mut Draft) -> Checked {
    write_moves(game, FORMAT.name, draft)?;
    draft.byte(b'\n');
    Ok(())
}

fn write_contest(game: &ReversiGame, draft: &mut Draft) -> Checked {
    require_usual_start(game, CONTEST_FORMAT.name)?;
    if game.rules == Rules::Standard {
        let placements = game.plies().filter(|ply| ply.square.is_some());
        let alternating =
            [reversi_core::Color::Black, reversi_core::Color::White].into_iter().cycle();
        if let Some(at) = placements.zip(alternating).position(|(ply, color)| ply.color != color) {
            return Err(cannot_express(
                CONTEST_FORMAT.name,
                "a pass, since its turns always alternate",
            )
            .in_move(at + 1));
        }
    }
    for square in game.squares() {
        draft.bytes.extend_from_slice(&[b'1' + square.row(), b'A' + square.column(), b' ']);
    }
    draft.text("##\n");
    Ok(())
}
