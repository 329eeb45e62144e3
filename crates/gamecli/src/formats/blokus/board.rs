//! `board`: a Blokus grid. Files of boards and of move lists share one reader, in `contest`.

use blokus_core::{Board, Color, Duo, Variant};

use super::{contest, move_list};
use crate::fault::Checked;
use crate::formats::grid::{Extent, Style, find_grid, read_cells};
use crate::formats::{Draft, Format, Holds, Opening, Probe, Writer};
use crate::game::BlokusGame;
use crate::record::{AnyBoard, CellSpans, Edition, WrittenBoard};

pub static FORMAT: Format = Format {
    separator: "\n",
    ..Format::new("board", &[], open, Writer::Blokus(write), Holds::MOVES)
};

pub(super) const STYLE: Style = Style {
    alphabets: &[(b".PO0-", 4), (b".1234BYRG", 12)],
    size: |row, width| {
        let is_duo = width < 18 || row.iter().any(|byte| b"POpo".contains(byte));
        if is_duo { Edition::Duo } else { Edition::Classic }.size()
    },
    is_foreign: |line| move_list::is_move(line.text) || move_list::count(line.text).is_some(),
    follows_labels: false,
};

fn open(probe: &Probe) -> Option<Opening> {
    let is_board = find_grid(probe.window, 0, &STYLE).ok().flatten().is_some_and(|grid| {
        let (has_purple, has_discs) = (grid.has_any(b"Pp", &STYLE), grid.has_any(b"Xx*-", &STYLE));
        let is_wide = (11..=40).contains(&grid.median_width());
        if is_wide {
            has_purple || !has_discs
        } else {
            has_purple && !has_discs && grid.rows.len() > 2
        }
    });
    probe.accept(is_board, contest::BoardsAndMoves)
}

pub(super) fn parse(text: &[u8], grid: &Extent) -> Checked<WrittenBoard> {
    let (edition, allowed) = if grid.size == Duo::SIZE {
        (Edition::Duo, ".PO")
    } else {
        (Edition::Classic, ".1234BYRG")
    };
    let cells = read_cells(text, grid, &STYLE, allowed)?;
    let mut board = AnyBoard::empty(edition);
    for (cell, written) in board.cells().zip(&cells) {
        board.set(cell, edition.color(written.symbol));
    }
    Ok(WrittenBoard {
        board,
        spans: CellSpans::Listed(cells.iter().map(|cell| cell.span).collect()),
    })
}

/// The distance between rows, if `text` opens with `rows` lines shaped like the statement's.
#[inline]
pub(super) fn plain_stride(text: &[u8], rows: usize) -> Option<usize> {
    let stride = if text.get(Duo::SIZE) == Some(&b'\r') { Duo::SIZE + 2 } else { Duo::SIZE + 1 };
    let is_row = |row: &[u8]| row[stride - 1] == b'\n' && matches!(row[0], b'.' | b'P' | b'O');
    text.get(..rows * stride)?.chunks_exact(stride).all(is_row).then_some(stride)
}

/// Reads a board that is exactly as in the statement, eight cells at a time.
pub(super) fn parse_plain(text: &[u8]) -> Option<WrittenBoard> {
    let stride = plain_stride(text, Duo::SIZE - 1)?;
    if text.len() != (Duo::SIZE - 1) * stride + Duo::SIZE {
        return None;
    }
    let mut board = Board::<Duo>::empty();
    for (row, number) in text.chunks(stride).zip(1..) {
        let halves = [row.first_chunk()?, row[..Duo::SIZE].last_chunk()?]
            .map(|half| u64::from_le_bytes(*half));
        let mask = |symbol| {
            bytes_equal(halves[0], symbol) | bytes_equal(halves[1], symbol) << (Duo::SIZE - 8)
        };
        let (purple, orange) = (mask(b'P'), mask(b'O'));
        if purple | orange | mask(b'.') != (1 << Duo::SIZE) - 1 {
            return None;
        }
        board.set_row(number, Color::First, purple);
        board.set_row(number, Color::Second, orange);
    }
    Some(WrittenBoard { board: AnyBoard::Duo(board), spans: CellSpans::Plain { stride } })
}

/// A bit for each of the eight `bytes` that equals `symbol`.
#[inline]
fn bytes_equal(bytes: u64, symbol: u8) -> u32 {
    const LOW_BITS: u64 = u64::from_ne_bytes([0x7f; 8]);
    let difference = bytes ^ u64::from_ne_bytes([symbol; 8]);
    let top_bit_if_zero = !(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS);
    // The product has the top bit of byte n at bit 56 + n.
    ((top_bit_if_zero >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32
}

fn write(game: &BlokusGame, draft: &mut Draft) -> Checked {
    for row in game.end().board().symbols().chunks(game.record.edition.size()) {
        draft.bytes.extend(row.iter().map(|&symbol| symbol as u8));
        draft.byte(b'\n');
    }
    Ok(())
}
