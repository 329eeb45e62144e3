//! The four-character code of a move: a centre, a piece's letter and an orientation.

use crate::shape::{SHAPE_COUNT, SHAPES, key_bit, shape_with_key};
use crate::{Cell, Placement};

/// For each letter from `a`, the piece's cells as (right, down) from its centre, which is first.
const OFFSETS: [&[(i32, i32)]; 21] = [
    &[(0, 0)],
    &[(0, 0), (0, 1)],
    &[(0, 0), (0, -1), (0, 1)],
    &[(0, 0), (0, -1), (1, 0)],
    &[(0, 0), (0, -1), (0, 1), (0, 2)],
    &[(0, 0), (-1, 1), (0, -1), (0, 1)],
    &[(0, 0), (0, -1), (0, 1), (1, 0)],
    &[(0, 0), (0, 1), (1, 0), (1, 1)],
    &[(0, 0), (-1, 0), (0, 1), (1, 1)],
    &[(0, 0), (0, -2), (0, -1), (0, 1), (0, 2)],
    &[(0, 0), (-1, 1), (0, -2), (0, -1), (0, 1)],
    &[(0, 0), (-1, 0), (-1, 1), (0, -2), (0, -1)],
    &[(0, 0), (-1, 0), (-1, 1), (0, -1), (0, 1)],
    &[(0, 0), (-1, -1), (-1, 1), (0, -1), (0, 1)],
    &[(0, 0), (0, -1), (0, 1), (0, 2), (1, 0)],
    &[(0, 0), (-1, 1), (0, -1), (0, 1), (1, 1)],
    &[(0, 0), (0, -2), (0, -1), (1, 0), (2, 0)],
    &[(0, 0), (-1, -1), (0, -1), (1, 0), (1, 1)],
    &[(0, 0), (-1, -1), (-1, 0), (1, 0), (1, 1)],
    &[(0, 0), (-1, -1), (-1, 0), (0, 1), (1, 0)],
    &[(0, 0), (-1, 0), (0, -1), (0, 1), (1, 0)],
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

    /// The code of a placement, with the lowest orientation that gives it.
    #[inline]
    pub fn of(placement: Placement) -> Self {
        let code = CODES_IN_CORNER[placement.shape_index()];
        let (down, right) = placement.origin();
        let centre =
            Cell::new(code.centre.row() + down as i32, code.centre.column() + right as i32);
        Self { centre, ..code }
    }

    /// The four characters. Past the `e` of 14x14, rows and columns go on through the alphabet.
    #[inline]
    pub fn text(self) -> [u8; 4] {
        let digit = |value: i32| b"0123456789abcdefghijklmnopqrstuvwxyz"[value as usize];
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
        OFFSETS[usize::from(self.letter)].iter().map(move |&offset| {
            let (right, down) = turned(offset, self.orientation);
            Cell::new(self.centre.row() + down, self.centre.column() + right)
        })
    }
}

const fn turned((x, y): (i32, i32), orientation: u8) -> (i32, i32) {
    [(x, y), (-x, y), (-y, x), (y, x), (-x, -y), (x, -y), (y, -x), (-y, -x)][orientation as usize]
}

/// The code of each shape when it is pushed into the top left of the board.
static CODES_IN_CORNER: [Code; SHAPE_COUNT] = {
    let mut codes = [Code { centre: Cell::new(1, 1), letter: 0, orientation: 0 }; SHAPE_COUNT];
    // The loop counts down, so that the lowest orientation of a shape is stored last.
    let mut number = 21 * 8;
    while number > 0 {
        number -= 1;
        let (shape, code) = code_in_corner(number / 8, number % 8);
        codes[shape] = code;
    }
    codes
};

/// The index of the shape that a letter has in this orientation, and its code in the top left.
const fn code_in_corner(letter: u8, orientation: u8) -> (usize, Code) {
    let offsets = OFFSETS[letter as usize];
    // A shape's key measures from its first cell in reading order, so that cell is found first.
    let (mut first_right, mut first_down, mut nth) = (0, 0, 0);
    while nth < offsets.len() {
        let (right, down) = turned(offsets[nth], orientation);
        if down < first_down || down == first_down && right < first_right {
            (first_right, first_down) = (right, down);
        }
        nth += 1;
    }
    let mut key = 0;
    while nth > 0 {
        nth -= 1;
        let (right, down) = turned(offsets[nth], orientation);
        key |= key_bit((down - first_down) as usize, right - first_right);
    }
    let shape = shape_with_key(key).expect("every letter is a piece");
    let centre = Cell::new(1 - first_down, 1 + SHAPES[shape].cells[0].1 as i32 - first_right);
    (shape, Code { centre, letter, orientation })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Classic;

    #[test]
    fn a_code_reads_back_wherever_its_centre_is() {
        for placement in Placement::all::<Classic>() {
            let code = Code::parse(&Code::of(placement).text()).unwrap();
            assert_eq!(Placement::from_cells(&Vec::from_iter(code.cells())), Some(placement));
        }
        assert_eq!(&Code::parse(b"Z0a0").unwrap().text(), b"z0a0");
    }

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
