//! The last few moves, where most positions are and where nothing pays but plain speed.
//!
//! Every search here and above takes an odd `target`. A margin is always even, so the answer is
//! either above the target and at most the true value, or below it and at least the true value.

use std::hint::select_unpredictable;

use super::instructions::Instructions;
use super::last_flips::last_flips;
use super::sides::{BEYOND_ANY_MARGIN, CORNERS, Sides, quadrant_of};
use super::stability::ceiling_below;
use crate::bitboard;

/// The most empty squares that a position searched here has.
pub(super) const MOST_EMPTIES: u32 = 5;

/// Searches a position with few empty squares, trying odd quadrants first. `nodes` counts positions.
#[inline(always)]
pub(super) fn search(cpu: impl Instructions, sides: Sides, target: i32, nodes: &mut u64) -> i32 {
    let odd = sides.odd_quadrants();
    match sides.empty_count() {
        0 => sides.final_margin(),
        1 => last_one(sides.player, sides.empties().trailing_zeros()),
        2 => last_two(cpu, sides, target, nodes),
        3 => with_empties::<3>(cpu, sides, target, odd, nodes),
        4 => with_empties::<4>(cpu, sides, target, odd, nodes),
        _ => with_empties::<MOST_EMPTIES>(cpu, sides, target, odd, nodes),
    }
}

/// Each number of empty squares has its own copy of this, so that its branches are predicted apart.
#[inline(always)]
fn with_empties<const EMPTIES: u32>(
    cpu: impl Instructions,
    sides: Sides,
    target: i32,
    odd: u64,
    nodes: &mut u64,
) -> i32 {
    *nodes += 1;
    if EMPTIES >= 5
        && let Some(ceiling) = ceiling_below(sides, target)
    {
        return ceiling;
    }
    // With so few squares, trying each costs no more than finding the moves and then their flips.
    // The next branch waits for all of them, and plain code answers a little sooner than vectors do.
    let (mut moves, mut all_flips, mut untried) = (0, [0; 8], sides.empties());
    for flips in &mut all_flips[..EMPTIES as usize] {
        let square = untried.trailing_zeros();
        *flips = bitboard::flips(sides.player, sides.opponent, square as u8);
        moves |= u64::from(*flips != 0) << (square % 64);
        untried &= untried.wrapping_sub(1);
    }
    if moves == 0 {
        return after_pass(cpu, sides, target, nodes);
    }
    let mut best = -BEYOND_ANY_MARGIN;
    loop {
        let mut preferred = if moves & odd != 0 { moves & odd } else { moves };
        if EMPTIES >= 4 && preferred & CORNERS != 0 {
            preferred &= CORNERS;
        }
        let square = preferred.trailing_zeros();
        let flips = all_flips[(sides.empties() & ((1 << square) - 1)).count_ones() as usize % 8];
        let (next, odd) = (sides.placed(square, flips), odd ^ quadrant_of(square));
        let value = -match EMPTIES {
            3 => last_two(cpu, next, -target, nodes),
            4 => with_empties::<3>(cpu, next, -target, odd, nodes),
            _ => one_deeper::<4>(cpu, next, -target, odd, nodes),
        };
        best = best.max(value);
        moves ^= 1 << square;
        if value > target || moves == 0 {
            return best;
        }
    }
}

#[inline(always)]
fn one_deeper<const EMPTIES: u32>(
    cpu: impl Instructions,
    sides: Sides,
    target: i32,
    odd: u64,
    nodes: &mut u64,
) -> i32 {
    cpu.vectorize(
        #[inline(always)]
        move || with_empties::<EMPTIES>(cpu, sides, target, odd, nodes),
    )
}

#[inline(never)]
fn after_pass(cpu: impl Instructions, sides: Sides, target: i32, nodes: &mut u64) -> i32 {
    cpu.vectorize(
        #[inline(always)]
        move || match sides.passed().moves(cpu) {
            0 => sides.final_margin(),
            _ => -search(cpu, sides.passed(), -target, nodes),
        },
    )
}

#[inline(always)]
fn last_two(cpu: impl Instructions, sides: Sides, target: i32, nodes: &mut u64) -> i32 {
    *nodes += 1;
    let empties = sides.empties();
    let (first, second) = (empties.trailing_zeros(), (empties & (empties - 1)).trailing_zeros());
    if let Some(value) = best_of_two(cpu, sides, first, second, target, nodes) {
        return value;
    }
    match best_of_two(cpu, sides.passed(), first, second, -target, nodes) {
        Some(value) => -value,
        None => sides.final_margin(),
    }
}

/// Nothing if the side to move can play neither square.
#[inline(always)]
fn best_of_two(
    cpu: impl Instructions,
    sides: Sides,
    first: u32,
    second: u32,
    target: i32,
    nodes: &mut u64,
) -> Option<i32> {
    let (mut best, mut any_flips) = (-BEYOND_ANY_MARGIN, 0);
    for (square, last) in [(first, second), (second, first)] {
        let flips = sides.flips(cpu, square);
        let value = -last_one(sides.opponent ^ flips, last);
        best = best.max(select_unpredictable(flips != 0, value, -BEYOND_ANY_MARGIN));
        *nodes += u64::from(flips != 0);
        any_flips |= flips;
        if best > target {
            break;
        }
    }
    (any_flips != 0).then_some(best)
}

/// The final margin of the side to move, which has `player`, when only `square` is empty.
#[inline(always)]
fn last_one(player: u64, square: u32) -> i32 {
    let lead = 2 * player.count_ones() as i32 - 63;
    match last_flips(player, square) {
        0 => {
            let other_flips = last_flips(!player, square);
            select_unpredictable(other_flips == 0 && lead > 0, lead + 1, lead - 1 - 2 * other_flips)
        }
        flips => lead + 1 + 2 * flips,
    }
}
