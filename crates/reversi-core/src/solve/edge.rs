//! Edges that no play can produce.
//!
//! A disc on an edge is only ever flipped along that edge, so each edge is a one-dimensional game
//! of its own. Either side may move at any time, but a move must flip along the edge unless two
//! discs in line with it, off the edge, give it something else to flip.

use super::lines::{ALL_AXES, continuing_along};

/// The number of different `Edge`s.
pub const EDGE_STATES: usize = 5usize.pow(8);

const ROW_1: u64 = 0xff;
const COLUMN_A: u64 = 0x0101_0101_0101_0101;

/// One edge, a bit to a square.
#[derive(Clone, Copy)]
struct Edge {
    sides: [u8; 2],
    /// The discs that could have flipped something off the edge, and so need not have flipped along
    /// it.
    supported: u8,
}

/// Judges edges, and remembers its verdicts.
#[derive(Default)]
pub struct Edges {
    /// By `Edge::number`: 0 if not yet known, 1 if impossible and 2 if possible.
    verdicts: Vec<u8>,
}

impl Edges {
    /// The discs of the first edge that cannot have come about, or 0.
    #[inline(always)]
    pub fn impossible(&mut self, discs: [u64; 2]) -> u64 {
        if self.verdicts.is_empty() {
            self.verdicts = vec![0; EDGE_STATES];
        }
        let occupied = discs[0] | discs[1];
        let [row, column, rising, falling] = ALL_AXES.map(|axis| continuing_along(occupied, axis));
        for shift in [0, 56] {
            let read = |set: u64| (set >> shift) as u8;
            let edge = Edge { sides: discs.map(read), supported: read(column | rising | falling) };
            if !self.is_possible(edge) {
                return occupied & ROW_1 << shift;
            }
        }
        for shift in [0, 7] {
            // The product gathers one bit from each byte into the top byte.
            let read = |set: u64| {
                ((set >> shift & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
            };
            let edge = Edge { sides: discs.map(read), supported: read(row | rising | falling) };
            if !self.is_possible(edge) {
                return occupied & COLUMN_A << shift;
            }
        }
        0
    }

    #[inline(always)]
    fn is_possible(&mut self, edge: Edge) -> bool {
        let number = edge.number();
        if self.verdicts[number] == 0 {
            self.verdicts[number] = 1 + u8::from(self.can_be_emptied(edge));
        }
        self.verdicts[number] == 2
    }

    /// Whether some series of un-moves takes every disc off `edge`.
    fn can_be_emptied(&mut self, edge: Edge) -> bool {
        let Edge { sides: [first, second], supported } = edge;
        for [own, enemy] in [[first, second], [second, first]] {
            for disc in (0..8).map(|index| 1u8 << index).filter(|disc| own & disc != 0) {
                for left in unflips(disc, own, enemy, |bit| bit << 1) {
                    for right in unflips(disc, own, enemy, |bit| bit >> 1) {
                        let flips = left | right;
                        let earlier =
                            Edge { sides: [own ^ flips ^ disc, enemy | flips], supported };
                        if (flips != 0 || supported & disc != 0) && self.is_possible(earlier) {
                            return true;
                        }
                    }
                }
            }
        }
        first | second == 0
    }
}

impl Edge {
    /// A digit for each square: empty, or either colour with or without support.
    #[inline(always)]
    fn number(self) -> usize {
        static BASE_5: [u32; 256] = {
            let mut numbers = [0; 256];
            let mut bits = 1;
            while bits < 256 {
                numbers[bits] = 5 * numbers[bits / 2] + bits as u32 % 2;
                bits += 1;
            }
            numbers
        };
        let [first, second] = self.sides;
        let digits = |bits: u8| BASE_5[usize::from(bits)] as usize;
        digits(first) + 2 * digits(second) + 2 * digits(self.supported & (first | second))
    }
}

/// Each set of discs that `disc` can have flipped in one direction. There is no such set, not even
/// the empty one, if `disc` cannot have been played last.
fn unflips(disc: u8, own: u8, enemy: u8, next: fn(u8) -> u8) -> impl Iterator<Item = u8> {
    let mut beyond = next(disc);
    while beyond & enemy != 0 {
        beyond = next(beyond);
    }
    let brackets = beyond != next(disc) && beyond & own != 0;
    std::iter::successors((!brackets).then_some(0), move |&flips| {
        let longer = next(flips | disc);
        let anchor = next(longer) & !longer;
        (longer & !own == 0 && anchor & own != 0).then_some(longer)
    })
}
