//! Fast paths for a board and a list of moves that are exactly in the statement's form.

use std::io::Write;

use crate::{Board, Color, Duo, Move, MoveList, Variant};

impl Board<Duo> {
    /// Reads the first 14 bytes of each of 14 rows, eight cells at a time. Anything other than `.`,
    /// `P` and `O` gives `None`, and then [`str::parse`] can say what is wrong.
    #[inline]
    pub fn from_plain_rows<'a>(mut rows: impl Iterator<Item = &'a [u8]>) -> Option<Self> {
        let mut board = Self::empty();
        for number in 1..=Duo::SIZE {
            let row = rows.next()?.get(..Duo::SIZE)?;
            let halves =
                [row.first_chunk()?, row.last_chunk()?].map(|half| u64::from_le_bytes(*half));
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
        rows.next().is_none().then_some(board)
    }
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

impl<V: Variant> MoveList<V> {
    /// Adds the number of `moves` and a line for each to `out`. This is much faster than `Display`.
    #[inline]
    pub fn append(moves: &[Move], out: &mut Vec<u8>) {
        // Writing to a vector cannot fail.
        let _ = writeln!(out, "{}", moves.len());
        let mut len = out.len();
        out.resize(len + moves.len() * LINE_ROOM, 0);
        let text = &mut out[..];
        for placed in moves {
            let cells = placed.placement().cells();
            text[len..len + 3].copy_from_slice(&[
                V::symbol(placed.color()) as u8,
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
        out.truncate(len);
    }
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
