//! Keeps a beam varied.
//!
//! Without this, a beam fills with near copies of its best node, which all share that node's
//! mistakes. Nodes that match in one quarter of the board, or that occupy the same squares, form a
//! crowd, and a node loses score for the better nodes in its crowds.

use super::hash::mix;
use super::network::UNIT;
use super::node::Node;

const QUARTERS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

/// What a node loses each time its crowd doubles.
const SAME_QUARTER: i32 = 2 * UNIT;
const SAME_SHAPE: i32 = 3 * UNIT / 4;

/// The largest that the table of crowds gets.
pub const MAX_CROWD_SLOTS: usize = 1 << 20;

/// The size of each crowd, indexed by its hash. When two crowds share a slot, their nodes only lose
/// a little more score than they should.
#[derive(Default)]
pub struct Crowds {
    sizes: Vec<u16>,
}

impl Crowds {
    /// Empties every crowd, and makes room for this many nodes.
    pub fn reset(&mut self, nodes: usize) {
        let slots = (8 * nodes).next_power_of_two().min(MAX_CROWD_SLOTS);
        self.sizes.clear();
        self.sizes.reserve_exact(slots);
        self.sizes.resize(slots, 0);
    }

    /// Adds a node to its crowds, and gives the score that it loses. Nodes must be added in order
    /// of score, best first.
    #[inline(always)]
    pub fn join(&mut self, node: Node) -> i32 {
        let mut loss = SAME_SHAPE * self.grow(mix(node.occupied(), 0));
        for quarter in QUARTERS {
            loss += SAME_QUARTER * self.grow(mix(node.mover | !quarter, node.other & quarter));
        }
        loss >> 8
    }

    /// Counts one more in a crowd, and gives about 256 times the binary logarithm of its size.
    #[inline(always)]
    fn grow(&mut self, hash: u64) -> i32 {
        let slot = (hash >> 32) as usize & (self.sizes.len() - 1);
        self.sizes[slot] = self.sizes[slot].saturating_add(1);
        let size = i32::from(self.sizes[slot]);
        let doublings = size.ilog2() as i32;
        256 * (doublings - 1) + ((256 * size) >> doublings)
    }
}
