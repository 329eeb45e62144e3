//! `contest`: the statement's counted move list, with or without its board before it.

use blokus_core::{Duo, Variant};

use super::{board, move_list};
use crate::fault::{Checked, Fault};
use crate::formats::grid::find_grid;
use crate::formats::writer::cannot_express;
use crate::formats::{Cut, Draft, Format, Holds, Opening, Probe, Reader, Writer};
use crate::game::BlokusGame;
use crate::notation::Notation;
use crate::record::{Edition, Record, Rules};
use crate::text::{NeedMore, Span, Window};

pub static FORMAT: Format =
    Format::new("contest", &["txt"], open, Writer::Blokus(write), Holds::MOVES);

pub(super) struct BoardsAndMoves;

fn open(probe: &Probe) -> Option<Opening> {
    let mut lines = probe.window.lines().filter(|line| !line.is_blank());
    let is_list = match (lines.next(), lines.next()) {
        (Some(first), _) if move_list::is_move(first.text) => true,
        (Some(first), Some(second)) if move_list::is_move(second.text) => {
            move_list::last_line(probe.window, first).is_ok_and(|last| last.is_some())
        }
        (Some(first), second) => move_list::count(first.text).is_some_and(|count| {
            second.is_none_or(|line| count == 0 && move_list::count(line.text).is_some())
        }),
        (None, _) => false,
    };
    probe.accept(is_list, BoardsAndMoves)
}

impl Reader for BoardsAndMoves {
    fn cut(&self, window: Window) -> Result<Cut, NeedMore> {
        if let Some(cut) = cut_plain_board(window.text) {
            return Ok(cut);
        }
        let Some(first) = window.line_at(0)? else { return Ok(Cut::skip(0)) };
        if crate::text::trim(first.text).is_empty() && !first.text.contains(&b'\t') {
            return Ok(Cut::skip(first.next));
        }
        let Some(first) = window.filled_line_at(0)? else {
            return Ok(Cut::skip(window.text.len()));
        };
        if let Some(last) = move_list::last_line(window, first)? {
            return Ok(Cut::lines(first, last));
        }
        let Some(grid) = find_grid(window, 0, &board::STYLE)? else {
            return Ok(Cut::lines(first, first));
        };
        let moves = match window.filled_line_at(grid.last.next)? {
            Some(below) => move_list::last_line(window, below)?,
            None => None,
        };
        let cut = Cut::lines(grid.first, moves.unwrap_or(grid.last));
        Ok(Cut { next: cut.next.max(grid.next), ..cut })
    }

    fn parse(&self, text: &[u8], record: &mut Record) -> Checked {
        let record = record.begin_blokus(Rules::Contest, Notation::RowColumn);
        record.board = board::parse_plain(text);
        record.is_board = record.board.is_some();
        if record.is_board {
            return Ok(());
        }
        let window = Window::whole(text);
        let starts_list =
            |line| move_list::last_line(window, line).is_ok_and(|last| last.is_some());
        let mut moves = window.lines().next().filter(|&first| starts_list(first));
        if moves.is_none() {
            let Ok(Some(grid)) = find_grid(window, 0, &board::STYLE) else {
                let message = "this line is no row of a board, no count of moves and no move";
                return Err(Fault::syntax(Span::new(0, text.len()), message));
            };
            let written = board::parse(text, &grid)?;
            record.edition = written.board.edition();
            record.board = Some(written);
            moves = window.filled_line_at(grid.last.next).ok().flatten();
        }
        record.is_board = moves.is_none();
        moves.map_or(Ok(()), |first| move_list::parse(text, first.start, record))
    }
}

/// Cuts a board in the statement's form that another one follows, without looking at every line.
#[inline]
fn cut_plain_board(text: &[u8]) -> Option<Cut> {
    let stride = board::plain_stride(text, Duo::SIZE)?;
    let next = Duo::SIZE * stride;
    let blank_line = if text.get(next + stride - Duo::SIZE - 1) == Some(&b'\n') {
        stride - Duo::SIZE
    } else {
        0
    };
    board::plain_stride(&text[next + blank_line..], Duo::SIZE)?;
    let has_one_line_a_row = memchr::memchr_iter(b'\n', &text[..next]).count() == Duo::SIZE;
    has_one_line_a_row
        .then_some(Cut { record: 0..next - stride + Duo::SIZE, next: next + blank_line })
}

/// ` 5 10` for every row and column, padded to eight bytes with its length in the last.
static CELL_TEXTS: [[[u8; 8]; 32]; 32] = {
    let mut table = [[[0; 8]; 32]; 32];
    let mut cell = 0;
    while cell < 32 * 32 {
        let text = &mut table[cell / 32][cell % 32];
        append_number(text, (cell / 32) as u8);
        append_number(text, (cell % 32) as u8);
        cell += 1;
    }
    table
};

const fn append_number(text: &mut [u8; 8], number: u8) {
    let at = text[7] as usize;
    let digits = if number < 10 { 1 } else { 2 };
    text[at] = b' ';
    text[at + 1] = b'0' + number / 10;
    text[at + digits] = b'0' + number % 10;
    text[7] += 1 + digits as u8;
}

/// A colour, a size, five cells, a line feed, and the padding of the last cell.
const LINE_ROOM: usize = 3 + 5 * 6 + 1 + 2;

fn write(game: &BlokusGame, draft: &mut Draft) -> Checked {
    if game.has_setup() {
        return Err(cannot_express(FORMAT.name, "a game with pieces set up on the board"));
    }
    let edition = game.record.edition;
    // Only the colours of the moves tell the size of the board.
    if edition != Edition::Duo && game.main_line().is_empty() {
        return Err(cannot_express(FORMAT.name, "a game on 20x20 with no moves"));
    }
    draft.losses.tags += u64::from(matches!(edition, Edition::TwoPlayer | Edition::ThreePlayer));
    draft.number(game.main_line().len());
    draft.byte(b'\n');
    let mut len = draft.bytes.len();
    draft.bytes.resize(len + game.main_line().len() * LINE_ROOM, 0);
    let text = &mut draft.bytes[..];
    for placed in game.main_line() {
        let cells = placed.placement().cells();
        text[len..len + 3].copy_from_slice(&[
            edition.symbol(placed.color()) as u8,
            b' ',
            b'0' + cells.len() as u8,
        ]);
        len += 3;
        for cell in cells {
            let cell_text = &CELL_TEXTS[cell.row() as usize % 32][cell.column() as usize % 32];
            text[len..len + 8].copy_from_slice(cell_text);
            len += usize::from(cell_text[7]);
        }
        text[len] = b'\n';
        len += 1;
    }
    draft.bytes.truncate(len);
    Ok(())
}
