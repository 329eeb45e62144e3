//! The search of positions that are too small to share between threads, but large enough to be
//! worth sorting their moves.

use super::instructions::Instructions;
use super::last_plies;
use super::ranking::Ranking;
use super::sides::{BEYOND_ANY_MARGIN, CORNERS, Sides};
use super::stability::ceiling_below;
use super::table::Proved;
use crate::bitboard::each_bit;

/// The most empty squares that a position searched here has.
pub(super) const MOST_EMPTIES: u32 = 11;

/// This many entries fit in a core's own cache.
const ENTRIES: usize = 1 << 14;

/// How much each square is worth playing, by rule of thumb.
#[rustfmt::skip]
static SQUARE_MERITS: [i8; 64] = [
    9, 2, 6, 5, 5, 6, 2, 9,
    2, 0, 3, 4, 4, 3, 0, 2,
    6, 3, 6, 5, 5, 6, 3, 6,
    5, 4, 5, 5, 5, 5, 4, 5,
    5, 4, 5, 5, 5, 5, 4, 5,
    6, 3, 6, 5, 5, 6, 3, 6,
    2, 0, 3, 4, 4, 3, 0, 2,
    9, 2, 6, 5, 5, 6, 2, 9,
];

/// One thread's memory of small positions, and its count of all that it has seen.
pub(super) struct NearEnd {
    entries: Box<[(Sides, Proved); ENTRIES]>,
    pub(super) nodes: u64,
}

impl NearEnd {
    pub(super) fn new() -> NearEnd {
        let entries = vec![(Sides::default(), Proved::NOTHING); ENTRIES];
        NearEnd { entries: entries.try_into().expect("the length is right"), nodes: 0 }
    }

    #[inline(always)]
    pub(super) fn search(&mut self, cpu: impl Instructions, sides: Sides, target: i32) -> i32 {
        if sides.empty_count() <= last_plies::MOST_EMPTIES {
            return cpu.vectorize(
                #[inline(always)]
                move || last_plies::search(cpu, sides, target, &mut self.nodes),
            );
        }
        self.search_sorted(cpu, sides, target)
    }

    #[inline(never)]
    fn search_sorted(&mut self, cpu: impl Instructions, sides: Sides, target: i32) -> i32 {
        cpu.vectorize(
            #[inline(always)]
            move || self.fewest_replies_first(cpu, sides, target),
        )
    }

    #[inline(always)]
    fn fewest_replies_first(&mut self, cpu: impl Instructions, sides: Sides, target: i32) -> i32 {
        self.nodes += 1;
        let slot = (sides.hash() >> 32) as usize % ENTRIES;
        let (held, proved) = self.entries[slot];
        let known = if held == sides { proved } else { Proved::NOTHING };
        let moves = sides.moves(cpu);
        if let Some(value) = known.answer(target) {
            return value;
        }
        if let Some(ceiling) = ceiling_below(sides, target) {
            return ceiling;
        }
        if moves == 0 {
            return match sides.passed().moves(cpu) {
                0 => sides.final_margin(),
                _ => -self.search_sorted(cpu, sides.passed(), -target),
            };
        }
        let odd = sides.odd_quadrants();
        let mut ranking = Ranking::<16>::with_room();
        for square in each_bit(moves) {
            let flips = sides.flips(cpu, square);
            let replies = sides.placed(square, flips).moves(cpu);
            let merit = 24 * (odd >> square & 1) as i32
                + 4 * i32::from(SQUARE_MERITS[square as usize % 64])
                - 56 * replies.count_ones() as i32
                - 32 * (replies & CORNERS).count_ones() as i32
                + 4096 * i32::from(square == u32::from(known.best));
            ranking.push(square, flips, merit);
        }
        let (mut best, mut last) = (-BEYOND_ANY_MARGIN, 0);
        while best < target
            && let Some((square, flips)) = ranking.pop()
        {
            best = best.max(-self.search(cpu, sides.placed(square, flips), -target));
            last = square;
        }
        self.entries[slot] = (sides, known.and(target, best, last));
        best
    }
}
