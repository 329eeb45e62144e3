//! A score that needs no training: compact shapes in large patches of one colour come apart best.

use super::lines::{STEPS, THROUGH};
use super::node::Node;

/// The score's unit.
pub const UNIT: i32 = 256;

const INSIDE_BORDER: u64 = 0x007e_7e7e_7e7e_7e00;
const MIDDLE: u64 = 0x0000_3c3c_3c3c_0000;

#[inline(always)]
pub fn score(node: Node) -> i32 {
    let occupied = node.occupied();
    let central = (occupied & INSIDE_BORDER).count_ones() + (occupied & MIDDLE).count_ones();
    let pairs = adjacent(occupied) + adjacent(node.mover) + adjacent(node.other);
    // Unless Black placed the odd-numbered discs, a pass has yet to be found.
    let owes_pass = node.black_moved != (node.disc_count() % 2 == 1);
    UNIT * ((pairs + 2 * central) as i32 - 30 * i32::from(owes_pass))
}

#[inline(always)]
fn adjacent(set: u64) -> u32 {
    let mut pairs = 0;
    for (step, through) in STEPS.into_iter().zip(THROUGH) {
        pairs += (set & set >> step & (through | through >> step)).count_ones();
    }
    pairs
}
