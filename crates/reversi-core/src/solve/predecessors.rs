//! One step back from a node.

use super::lines::{buildable, squares};
use super::node::Node;
use super::patterns::Readings;
use super::unmove::Unflips;

/// A node from which one move leads to another.
pub struct Predecessor<'a> {
    pub node: Node,
    /// Where that move was played.
    pub square: usize,
    /// What it flipped, unless a pass came first.
    flips: Option<u64>,
    later_readings: &'a Readings,
}

impl Predecessor<'_> {
    #[inline(always)]
    pub fn readings(&self) -> Readings {
        match self.flips {
            Some(flips) => self.later_readings.undo(self.square, flips),
            None => Readings::of(self.node),
        }
    }
}

/// Buffers for listing predecessors.
#[derive(Default)]
pub struct Predecessors {
    unflips: Unflips,
    flips: Vec<u64>,
}

impl Predecessors {
    /// Calls `visit` on each predecessor of `later`, except obvious dead ends: those whose occupied
    /// squares cannot be built from the centre, and those with no possible last move.
    ///
    /// A disc with more than `limit` un-moves gets a sample chosen by `seed`. The result says
    /// whether the list was complete.
    #[inline(always)]
    pub fn visit<E>(
        &mut self,
        later: Node,
        limit: u32,
        seed: u64,
        mut visit: impl FnMut(Predecessor) -> Result<(), E>,
    ) -> Result<bool, E> {
        let later_readings = &Readings::of(later.swapped());
        let is_first_move = later.disc_count() == 5;
        let mut complete = true;
        for square in squares(later.last_discs()) {
            let shape = later.occupied() ^ 1 << square;
            if buildable(shape) != shape {
                continue;
            }
            complete &= self.unflips.list(later.mover, square, limit, seed, &mut self.flips);
            for &flips in &self.flips {
                // Each un-move gives a node without a pass, and perhaps a second with one. A loop
                // visits both, so that `visit` is inlined only once.
                let mut earlier = Some((later.undo(square, flips), Some(flips)));
                while let Some((node, flips)) = earlier {
                    earlier = flips.and(node.before_pass()).map(|node| (node, None));
                    if node.last_discs() != 0 || is_first_move {
                        visit(Predecessor { node, square, flips, later_readings })?;
                    }
                }
            }
        }
        Ok(complete)
    }
}
