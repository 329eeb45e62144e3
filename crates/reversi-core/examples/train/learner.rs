//! Gradient descent on the network.
//!
//! Predictions come from the rounded table that will be shipped, and corrections collect in a
//! precise copy, so rounding holds no surprise at the end.

use rand::Rng;

use crate::solve::network::{
    Context, FIRST_OUTPUT_ROW, LANES, ROWS, UNIT, WEIGHT_ONE, WeightTable, pattern_rows, score,
    view_sums,
};
use crate::solve::node::Node;
use crate::solve::patterns::{Readings, VIEWS};

/// No one lesson counts for more than this.
const LARGEST_ERROR: f32 = 30.0;

/// A node, and a better estimate of its value than the network's.
pub struct Lesson {
    pub node: Node,
    pub value: f32,
}

type Vector = [f32; LANES];

/// Aligned so that a row is one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row(Vector);

pub struct Learner {
    table: Box<WeightTable>,
    precise: Vec<Row>,
    /// How often each row has been corrected. A rare row takes larger steps.
    uses: Vec<u16>,
    /// The part of a value that depends only on the number of discs. The search has no use for it.
    levels: [f32; 65],
}

impl Learner {
    pub fn new(rng: &mut impl Rng) -> Self {
        let table = vec![[0; LANES]; ROWS].try_into().expect("the length is right");
        let precise = vec![Row([0.0; LANES]); ROWS];
        let levels = std::array::from_fn(|discs| discs.saturating_sub(4) as f32 * 0.5);
        let mut learner = Self { table, precise, uses: vec![0; ROWS], levels };
        for row in 0..ROWS {
            let weights = std::array::from_fn(|lane| match row {
                FIRST_OUTPUT_ROW.. if lane % 2 == 0 => 0.7,
                FIRST_OUTPUT_ROW.. => -0.7,
                _ => (rng.random::<f32>() - 0.5) * 0.04,
            });
            learner.shift(row, &weights, 1.0);
        }
        learner
    }

    pub fn table(&self) -> &WeightTable {
        &self.table
    }

    /// The estimated logarithm of the number of games that lead to `node`.
    #[inline(always)]
    pub fn value(&self, node: Node, readings: &Readings) -> f32 {
        let score = score(&self.table, readings, &Context::of(node, false));
        score as f32 / UNIT as f32 + self.levels[node.disc_count()]
    }

    /// Takes one step towards the lesson's value, and gives the error before it.
    #[inline(always)]
    pub fn learn(&mut self, lesson: &Lesson, rate: f32) -> f32 {
        let (readings, context) = (Readings::of(lesson.node), Context::of(lesson.node, false));
        let error = lesson.value - self.value(lesson.node, &readings);
        let step = rate * error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
        let output = self.precise[context.output].0;
        let mut slopes = [[0.0; LANES]; VIEWS];
        let (mut total_slope, mut pooled) = ([0.0; LANES], [0.0; LANES]);
        for (view, slope) in slopes.iter_mut().enumerate() {
            let sums = view_sums(&self.table, &readings, &context, view);
            for lane in 0..LANES {
                slope[lane] = if sums[lane] > 0 { output[lane] } else { 0.0 };
                total_slope[lane] += slope[lane];
                pooled[lane] += f32::from(sums[lane].max(0)) / WEIGHT_ONE as f32;
            }
        }
        for (view, slope) in slopes.iter().enumerate() {
            for row in pattern_rows(&readings, view) {
                self.uses[row] = (self.uses[row] + 1).min(4000);
                self.shift(row, slope, step / f32::from(self.uses[row] + 50).sqrt());
            }
            self.shift(context.state(view), slope, step * 0.01);
        }
        // These rows serve every view of nearly every node, so their steps are the smallest.
        for row in context.counts {
            self.shift(row, &total_slope, step * 0.002);
        }
        self.shift(context.output, &pooled, step * 0.0007);
        self.levels[lesson.node.disc_count()] += step;
        error
    }

    #[inline(always)]
    fn shift(&mut self, row: usize, direction: &Vector, step: f32) {
        // Adding this leaves the nearest integer in a float's low bits, and vectorises well.
        const ROUNDER: f32 = 12_582_912.0;
        const LARGEST: f32 = 127.0 / WEIGHT_ONE as f32;
        let mut weights = self.precise[row].0;
        let mut bytes = [0; LANES];
        for lane in 0..LANES {
            weights[lane] = (weights[lane] + step * direction[lane]).clamp(-LARGEST, LARGEST);
            bytes[lane] = (weights[lane] * WEIGHT_ONE as f32 + ROUNDER).to_bits() as u8;
        }
        (self.precise[row].0, self.table[row]) = (weights, bytes);
    }
}
