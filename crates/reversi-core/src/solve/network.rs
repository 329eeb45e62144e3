//! The learned score: an estimate of the logarithm of the number of games that lead to a node.
//!
//! The network is one table of small integer vectors. Each view of the board adds up a row for
//! every pattern and some rows of context, and keeps the positive parts of the sum. The views are
//! pooled and weighted by a last row. It is all integer arithmetic, so every machine agrees.

use super::node::Node;
use super::patterns::{FIRST_MIRRORED_VIEW, FIRST_ROWS, PATTERNS, Readings, VIEWS};

/// The length of a row.
pub const LANES: usize = 16;

/// A stored weight of this size means 1.
pub const WEIGHT_ONE: i32 = 64;

/// A score is this much higher when e times as many games lead to the node.
pub const UNIT: i32 = WEIGHT_ONE * WEIGHT_ONE;

/// The context is a row for the state of play and a row for each of this many counts.
pub const COUNTS: usize = 4;
const COUNT_VALUES: usize = 16;
const PHASES: usize = 9 * 2;

pub const FIRST_STATE_ROW: usize = FIRST_ROWS[PATTERNS];
const FIRST_COUNT_ROW: usize = FIRST_STATE_ROW + 65 * 4;
pub const FIRST_OUTPUT_ROW: usize = FIRST_COUNT_ROW + COUNTS * PHASES * COUNT_VALUES;
pub const ROWS: usize = FIRST_OUTPUT_ROW + 17;

/// The network's signed weights, stored as bytes so that the model file needs no decoding.
pub type WeightTable = [[u8; LANES]; ROWS];

/// The sums of one view, or of all of them.
pub type Sums = [i16; LANES];

/// The rows that do not depend on patterns.
pub struct Context {
    /// For the views that see the start as it is, and for those that see it mirrored.
    pub states: [usize; 2],
    pub counts: [usize; COUNTS],
    pub output: usize,
}

impl Context {
    /// The context of `node` on the way back to the start, or to its mirror image.
    #[inline(always)]
    pub fn of(node: Node, mirrored: bool) -> Self {
        let discs = node.disc_count();
        let owes_pass = usize::from(node.owes_pass());
        let state = FIRST_STATE_ROW + 4 * discs + 2 * owes_pass;
        let phase = discs / 8 * 2 + owes_pass;
        let next = node.swapped();
        let sets =
            [node.last_discs(), node.further_moves(), next.last_discs(), next.further_moves()];
        let mut counts = [0; COUNTS];
        for (kind, set) in sets.into_iter().enumerate() {
            let count = (set.count_ones() as usize).min(COUNT_VALUES - 1);
            counts[kind] = FIRST_COUNT_ROW + (kind * PHASES + phase) * COUNT_VALUES + count;
        }
        Self {
            states: [state + usize::from(mirrored), state + usize::from(!mirrored)],
            counts,
            output: FIRST_OUTPUT_ROW + discs / 4,
        }
    }

    #[inline(always)]
    pub fn state(&self, view: usize) -> usize {
        self.states[usize::from(view >= FIRST_MIRRORED_VIEW)]
    }
}

/// The row of each pattern in one view.
#[inline(always)]
pub fn pattern_rows(readings: &Readings, view: usize) -> impl Iterator<Item = usize> {
    readings
        .in_view(view)
        .iter()
        .zip(FIRST_ROWS)
        .map(|(&reading, first)| first + usize::from(reading))
}

/// The sums of one view, before the negative ones are dropped.
#[inline(always)]
pub fn view_sums(table: &WeightTable, readings: &Readings, context: &Context, view: usize) -> Sums {
    let mut sums = [0; LANES];
    for row in context.counts {
        add(&mut sums, &table[row]);
    }
    add(&mut sums, &table[context.state(view)]);
    for row in pattern_rows(readings, view) {
        add(&mut sums, &table[row]);
    }
    sums
}

/// The score in `UNIT`s, less a constant for each number of discs.
#[inline(always)]
pub fn score(table: &WeightTable, readings: &Readings, context: &Context) -> i32 {
    // Each of the eight views adds about twenty one-byte weights, so the sums cannot overflow 16
    // bits.
    let mut pooled: Sums = [0; LANES];
    for view in 0..VIEWS {
        let sums = view_sums(table, readings, context, view);
        for lane in 0..LANES {
            pooled[lane] = pooled[lane].wrapping_add(sums[lane].max(0));
        }
    }
    let weights = &table[context.output];
    (0..LANES).fold(0, |sum: i32, lane| {
        sum.wrapping_add(i32::from(pooled[lane]).wrapping_mul(i32::from(weights[lane] as i8)))
    })
}

#[inline(always)]
fn add(sums: &mut Sums, row: &[u8; LANES]) {
    for lane in 0..LANES {
        sums[lane] = sums[lane].wrapping_add(i16::from(row[lane] as i8));
    }
}
