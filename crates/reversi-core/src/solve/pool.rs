//! The best candidates for the next layer of a beam, in bounded memory.

use super::meter::{Interrupted, WorkMeter};
use super::node::Node;

/// How a node was reached: which node of the layer above, and which disc was taken off it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link(u32);

impl Link {
    #[inline(always)]
    pub fn new(parent: usize, square: usize) -> Self {
        Self((parent << 6 | square) as u32)
    }

    pub fn parent(self) -> usize {
        self.0 as usize >> 6
    }

    pub fn square(self) -> u8 {
        self.0 as u8 & 63
    }
}

/// A node that may join the next layer.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub node: Node,
    pub link: Link,
}

/// Keeps the highest-ranked `keep` of the candidates it is offered.
///
/// Ties go to the earlier offer, so the outcome does not depend on how the standard library sorts.
#[derive(Default)]
pub struct Pool {
    candidates: Vec<Candidate>,
    /// The candidates' scores and places, as `Rank`s.
    ranks: Vec<Rank>,
    scratch: Vec<Rank>,
    /// The full keys of recently seen nodes, by hash. A collision can let a repeated node through,
    /// but it never rejects a new one.
    seen: Vec<[u64; 2]>,
    keep: usize,
    /// The score to beat, once anything has been dropped.
    floor: Option<i32>,
}

/// A score and a place in one word, ordered best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(i64);

impl Rank {
    #[inline(always)]
    pub fn new(score: i32, place: usize) -> Self {
        Self(-i64::from(score) << 32 | place as i64)
    }

    #[inline(always)]
    pub fn score(self) -> i32 {
        -(self.0 >> 32) as i32
    }

    #[inline(always)]
    pub fn place(self) -> usize {
        self.0 as u32 as usize
    }
}

impl Pool {
    /// The size of a pool that keeps this many candidates and remembers this many nodes.
    pub const fn bytes(keep: usize, slots: usize) -> usize {
        2 * keep * (size_of::<Candidate>() + 2 * size_of::<Rank>()) + slots * size_of::<[u64; 2]>()
    }

    /// Forgets every node seen, and remembers up to `slots`, a power of two, from now on.
    pub fn begin_search(&mut self, slots: usize) {
        self.seen.clear();
        self.seen.reserve_exact(slots);
        self.seen.resize(slots, [0; 2]);
    }

    pub fn begin_layer(&mut self, keep: usize) {
        self.candidates.clear();
        self.ranks.clear();
        self.candidates.reserve_exact(2 * keep);
        self.ranks.reserve_exact(2 * keep);
        self.keep = keep;
        self.floor = None;
    }

    /// Notes a node, and says whether it is certainly one that was noted before.
    #[inline(always)]
    pub fn is_repeat(&mut self, node: Node, hash: u64) -> bool {
        let slot = (hash >> 32) as usize & (self.seen.len() - 1);
        std::mem::replace(&mut self.seen[slot], node.key()) == node.key()
    }

    #[inline(always)]
    pub fn offer(
        &mut self,
        score: i32,
        candidate: Candidate,
        meter: &mut WorkMeter,
    ) -> Result<(), Interrupted> {
        if self.floor.is_some_and(|floor| score <= floor) {
            return Ok(());
        }
        self.ranks.push(Rank::new(score, self.candidates.len()));
        self.candidates.push(candidate);
        if self.candidates.len() == 2 * self.keep { self.drop_the_worst(meter) } else { Ok(()) }
    }

    /// Whether the pool still holds everything it was offered in this layer.
    pub fn is_complete(&self) -> bool {
        self.floor.is_none()
    }

    /// The candidates and their ranks, in the order they were offered.
    pub fn contents(
        &mut self,
        meter: &mut WorkMeter,
    ) -> Result<(&[Candidate], &mut [Rank]), Interrupted> {
        if self.candidates.len() > self.keep {
            self.drop_the_worst(meter)?;
        }
        Ok((&self.candidates, &mut self.ranks))
    }

    fn drop_the_worst(&mut self, meter: &mut WorkMeter) -> Result<(), Interrupted> {
        self.scratch.clear();
        self.scratch.reserve_exact(self.ranks.len());
        self.scratch.extend(&self.ranks);
        meter.spend(self.keep / 8)?;
        let worst_kept = *self.scratch.select_nth_unstable(self.keep - 1).1;
        let mut kept = 0;
        for place in 0..self.ranks.len() {
            meter.spend(usize::from(place % 16 == 0))?;
            let rank = self.ranks[place];
            self.ranks[kept] = Rank::new(rank.score(), kept);
            self.candidates[kept] = self.candidates[place];
            kept += usize::from(rank <= worst_kept);
        }
        self.ranks.truncate(kept);
        self.candidates.truncate(kept);
        self.floor = Some(worst_kept.score());
        Ok(())
    }
}
