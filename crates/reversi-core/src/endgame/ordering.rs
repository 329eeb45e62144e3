//! The order in which a large position's moves are tried.
//!
//! The constants here gave the least time on tournament endgames. They never change a value.

use super::estimate::{DISC, Estimator, LEARNED};
use super::instructions::Instructions;
use super::patterns::Readings;
use super::ranking::Ranking;
use super::sides::{CORNERS, Sides};
use crate::bitboard::each_bit;

/// A move is judged by looking ahead one move for every two empty squares beyond this many.
const EMPTIES_WITHOUT_LOOK_AHEAD: u32 = 14;

/// A look ahead does not tell apart values that are more than this far from the target.
const WINDOW: i32 = 11 * DISC;

/// A move that seems to fall this far short of the target is not worth a look ahead.
const HOPELESS: i32 = 24 * DISC;

/// Puts first the moves that are likely to beat `target`, and quick to prove it.
#[inline(always)]
pub(super) fn rank<I: Instructions>(
    cpu: I,
    sides: Sides,
    readings: &Readings<I>,
    moves: u64,
    target: i32,
    nodes: &mut u64,
) -> Ranking {
    let estimator = Estimator { cpu, weights: LEARNED };
    let depth = sides.empty_count().saturating_sub(EMPTIES_WITHOUT_LOOK_AHEAD) / 2;
    let target = DISC * target;
    let mut ranking = Ranking::new();
    for square in each_bit(moves) {
        let flips = sides.flips(cpu, square);
        if moves == 1 << square {
            ranking.push(square, flips, 0);
            break;
        }
        let (next, readings) = (sides.placed(square, flips), readings.placed(square, flips));
        let replies = next.moves(cpu);
        let mut value = -estimator.at_a_glance(next, &readings, replies);
        if depth > 0 && value > target - HOPELESS {
            let window = (-target - WINDOW, -target + WINDOW);
            value =
                (value - 3 * estimator.looking_ahead(next, &readings, depth, window, nodes)) / 4;
        }
        // Once a move beats the target, beating it by more matters less than a quick proof.
        let worth = 16 * value - 10 * (value - target).max(0);
        ranking.push(square, flips, worth - effort(replies));
    }
    ranking
}

/// A measure of the work of refuting all of `replies`. It grows ever more slowly with their number.
#[inline(always)]
fn effort(replies: u64) -> i32 {
    let count = replies.count_ones();
    let by_count = 216 * (count * 64 / (count + 6)) * 11 / 64;
    (by_count + 48 * (replies & CORNERS).count_ones()) as i32
}
