//! The four-character code of a move: a centre, a piece's letter and an orientation.

use crate::{Cell, Placement};

/// For each letter from `a`, the cells other than the centre, as (right, down).
const SHAPES: [&[(i32, i32)]; 21] = [
    &[],
    &[(0, 1)],
    &[(0, -1), (0, 1)],
    &[(0, -1), (1, 0)],
    &[(0, -1), (0, 1), (0, 2)],
    &[(-1, 1), (0, -1), (0, 1)],
    &[(0, -1), (0, 1), (1, 0)],
    &[(0, 1), (1, 0), (1, 1)],
    &[(-1, 0), (0, 1), (1, 1)],
    &[(0, -2), (0, -1), (0, 1), (0, 2)],
    &[(-1, 1), (0, -2), (0, -1), (0, 1)],
    &[(-1, 0), (-1, 1), (0, -2), (0, -1)],
    &[(-1, 0), (-1, 1), (0, -1), (0, 1)],
    &[(-1, -1), (-1, 1), (0, -1), (0, 1)],
    &[(0, -1), (0, 1), (0, 2), (1, 0)],
    &[(-1, 1), (0, -1), (0, 1), (1, 1)],
    &[(0, -2), (0, -1), (1, 0), (2, 0)],
    &[(-1, -1), (0, -1), (1, 0), (1, 1)],
    &[(-1, -1), (-1, 0), (1, 0), (1, 1)],
    &[(-1, -1), (-1, 0), (0, 1), (1, 0)],
    &[(-1, 0), (0, -1), (0, 1), (1, 0)],
];

/// A move as the ICFPT and HEART contests write it, such as `66r0`.
///
/// ```
/// use blokus_core::{Code, Placement};
///
/// let cells: Vec<_> = Code::parse(b"66r0").unwrap().cells().collect();
/// assert_eq!(&Code::of(Placement::from_cells(&cells).unwrap()).text(), b"66r0");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code {
    centre: Cell,
    letter: u8,
    orientation: u8,
}

impl Code {
    /// Reads four characters. The centre may be off the board, which is for the rules to say.
    pub fn parse(text: &[u8]) -> Option<Self> {
        let &[column, row, letter, orientation @ b'0'..=b'7'] = text else { return None };
        let coordinate = |byte| char::from(byte).to_digit(36).map(|value| value as i32);
        let letter = letter.to_ascii_lowercase().checked_sub(b'a').filter(|&nth| nth < 21)?;
        let centre = Cell::new(coordinate(row)?, coordinate(column)?);
        Some(Self { centre, letter, orientation: orientation - b'0' })
    }

    /// The code of a placement on 14x14, with the lowest orientation that gives it.
    #[inline]
    pub fn of(placement: Placement) -> Self {
        let mut cells = placement.cells();
        let first = cells.next().unwrap_or_default();
        let outline = cells.fold(0, |bits, cell| {
            bits | bit(cell.column() - first.column(), cell.row() - first.row())
        });
        let mut slot = slot_of(outline);
        while BY_OUTLINE[slot].outline != outline {
            slot = (slot + 1) % SLOTS;
        }
        let Entry { letter, orientation, first: (right, down), .. } = BY_OUTLINE[slot];
        Self { centre: Cell::new(first.row() - down, first.column() - right), letter, orientation }
    }

    /// The four characters. Only a centre on 14x14 has digits of its own.
    #[inline]
    pub fn text(self) -> [u8; 4] {
        let digit = |value: i32| b"0123456789abcdef"[value as usize % 16];
        [
            digit(self.centre.column()),
            digit(self.centre.row()),
            b'a' + self.letter,
            b'0' + self.orientation,
        ]
    }

    /// The cells that the move covers, the centre first.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        std::iter::once(&(0, 0)).chain(SHAPES[usize::from(self.letter)]).map(move |&offset| {
            let (right, down) = turned(offset, self.orientation);
            Cell::new(self.centre.row() + down, self.centre.column() + right)
        })
    }
}

const fn turned((x, y): (i32, i32), orientation: u8) -> (i32, i32) {
    [(x, y), (-x, y), (-y, x), (y, x), (-x, -y), (x, -y), (y, -x), (-y, -x)][orientation as usize]
}

/// An outline has a bit for each cell of a piece after its first in reading order.
const fn bit(right: i32, down: i32) -> u64 {
    1 << (down * 10 + right)
}

const SLOTS: usize = 512;

const fn slot_of(outline: u64) -> usize {
    (outline.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 55) as usize
}

#[derive(Clone, Copy)]
struct Entry {
    outline: u64,
    letter: u8,
    orientation: u8,
    /// The piece's first cell in reading order, from its centre.
    first: (i32, i32),
}

/// A hash table of the 91 orientations.
static BY_OUTLINE: [Entry; SLOTS] = {
    const FREE: u64 = u64::MAX;
    let mut table = [Entry { outline: FREE, letter: 0, orientation: 0, first: (0, 0) }; SLOTS];
    let mut code = 0;
    while code < 21 * 8 {
        let entry = entry(code / 8, code % 8);
        let mut slot = slot_of(entry.outline);
        while table[slot].outline != FREE && table[slot].outline != entry.outline {
            slot = (slot + 1) % SLOTS;
        }
        if table[slot].outline == FREE {
            table[slot] = entry;
        }
        code += 1;
    }
    table
};

const fn entry(letter: u8, orientation: u8) -> Entry {
    let shape = SHAPES[letter as usize];
    // Far enough in that no cell of a piece has a negative bit.
    const CENTRE: (i32, i32) = (2, 2);
    let mut cells = bit(CENTRE.0, CENTRE.1);
    let mut nth = 0;
    while nth < shape.len() {
        let (right, down) = turned(shape[nth], orientation);
        cells |= bit(CENTRE.0 + right, CENTRE.1 + down);
        nth += 1;
    }
    let first = cells.trailing_zeros() as i32;
    let outline = cells >> first & !1;
    Entry { outline, letter, orientation, first: (first % 10 - CENTRE.0, first / 10 - CENTRE.1) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_code_is_written_as_the_lowest_that_has_its_cells() {
        let placement =
            |code: Code| Placement::from_cells(&code.cells().collect::<Vec<_>>()).unwrap();
        let mut lowest = std::collections::HashSet::new();
        for letter in b'a'..=b'u' {
            for orientation in b'0'..=b'7' {
                let code = Code::parse(&[b'7', b'8', letter, orientation]).unwrap();
                let written = Code::of(placement(code));
                assert_eq!(placement(written), placement(code));
                assert!(written.letter == code.letter && written.orientation <= code.orientation);
                lowest.insert((written.letter, written.orientation));
            }
        }
        assert_eq!(lowest.len(), 91);
    }
}
