//! The numbered sequence of attempts.

use super::hash::mix;
use super::network::{Context, UNIT, WeightTable, score};
use super::node::Node;
use super::patterns::Readings;

/// The trained network. It is read straight from the program's file, with no decoding, so it adds
/// nothing to the start-up time.
pub static MODEL: &WeightTable = include_bytes!("model.bin").as_chunks().0.first_chunk().unwrap();

/// The widest that any layer of any beam gets.
pub const MAX_WIDTH: usize = 1 << 16;

/// The largest that the table of recent nodes gets.
pub const MAX_SEEN_SLOTS: usize = 1 << 18;

/// The width at 40 discs of each of the first attempts. Later ones repeat the last.
const WIDTHS: [usize; 13] = [2, 4, 8, 20, 50, 120, 300, 750, 1800, 4500, 11_000, 27_000, 56_000];

/// The three outer lines on each side of the board.
const SIDES: [u64; 4] = [0xff_ffff, 0xff_ffff << 40, 0x0707_0707_0707_0707, 0xe0e0_e0e0_e0e0_e0e0];

/// The settings of one beam search.
pub struct Plan {
    width: usize,
    pub seed: u64,
    /// Whether the score steers for the mirror image of the start.
    mirrored: bool,
    /// The most that chance adds to a score.
    noise: i32,
    /// The squares to clear early, and what each disc left on them costs.
    urgent: u64,
    urgency: i32,
}

impl Plan {
    pub fn for_attempt(index: u32, any_orientation: bool) -> Self {
        let seed = mix(index.into(), 1);
        let widest = Self {
            width: WIDTHS[WIDTHS.len() - 1],
            seed,
            // Either start is allowed, but most attempts steer for the usual one, so that a board
            // that needs no mirroring is seldom mirrored.
            mirrored: any_orientation && index % 3 == 2,
            noise: UNIT,
            urgent: 0,
            urgency: 0,
        };
        match WIDTHS.get(index as usize) {
            Some(&width) => Self { width, ..widest },
            // A wide beam usually fails because it leaves a difficult cluster of discs until the
            // discs needed to remove it are gone. Each further attempt is therefore pushed to clear
            // a different side of the board first.
            None => Self {
                noise: UNIT * (1 + (seed >> 61) as i32),
                urgent: SIDES[index as usize % SIDES.len()],
                urgency: UNIT * (2 + (seed >> 59 & 3) as i32),
                ..widest
            },
        }
    }

    /// How many nodes with this many discs are kept. The beam widens near the start, where nodes
    /// are cheap to expand and where a narrow beam most often runs out of them.
    pub fn width(&self, discs: usize) -> usize {
        let near_the_start = self.width.isqrt() * 44usize.saturating_sub(discs).pow(2) / 80;
        (self.width * (70 - discs.min(55)) / 30 + near_the_start).clamp(2, MAX_WIDTH)
    }

    /// The most un-moves that are tried for one disc.
    #[inline(always)]
    pub fn unmove_limit(&self) -> u32 {
        8 * self.width as u32
    }

    /// The size of the table of recent nodes.
    pub fn seen_slots(&self) -> usize {
        (64 * self.width).next_power_of_two().min(MAX_SEEN_SLOTS)
    }

    /// The score of `node` in this attempt: the network's estimate, plus noise taken from `hash`,
    /// less a penalty for discs on the side to clear first.
    #[inline(always)]
    pub fn rate(&self, node: Node, readings: &Readings, hash: u64) -> i32 {
        let luck = ((hash >> 56) as i32 * self.noise) >> 8;
        let delay = (node.occupied() & self.urgent).count_ones() as i32 * self.urgency;
        score(MODEL, readings, &Context::of(node, self.mirrored)) + luck - delay
    }
}
