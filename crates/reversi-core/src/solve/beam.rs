//! One backward beam search, a layer for each disc.

use super::cpu::with_best_instructions;
use super::deadlock::stuck_discs;
use super::hash::mix;
use super::lines::{buildable, squares};
use super::node::Node;
use super::plain;
use super::plan::Plan;
use super::pool::{Candidate, Link, Pool, Rank};
use super::unmove::Unflips;

/// How many candidates are ranked for each place in a layer, since some will prove dead.
pub const CANDIDATES_PER_PLACE: usize = 3;

/// How a beam search ended.
pub enum Outcome {
    /// It got back to this start, from which these squares were played.
    Reached(Node, Vec<u8>),
    /// It died having dropped nothing, which is a proof.
    Exhausted,
    /// It died, but may have dropped the way back.
    Lost,
}

/// The caller asked for the search to stop.
pub struct Interrupted;

/// Asks the caller whether to go on, once for every few thousand nodes.
struct Patience<'a> {
    keep_going: &'a mut dyn FnMut() -> bool,
    spent: usize,
}

impl Patience<'_> {
    const NODES_PER_POLL: usize = 4096;

    #[inline(always)]
    fn spend(&mut self, nodes: usize) -> Result<(), Interrupted> {
        self.spent += nodes;
        if self.spent < Self::NODES_PER_POLL { Ok(()) } else { self.poll() }
    }

    fn poll(&mut self) -> Result<(), Interrupted> {
        self.spent = 0;
        if (self.keep_going)() { Ok(()) } else { Err(Interrupted) }
    }
}

/// The buffers of a beam search.
#[derive(Default)]
pub struct Beam {
    layer: Vec<Node>,
    /// For each layer below the first, how each of its nodes was reached.
    history: Vec<Vec<Link>>,
    pool: Pool,
    flips: Vec<u64>,
    /// How many nodes have each shape, by its hash. A clash costs only a little score.
    crowds: Vec<u16>,
    /// Whether every node that might lead to a start has been kept.
    complete: bool,
}

impl Beam {
    /// Searches back from `roots`, which share one board, to any of `starts`.
    pub fn search(
        &mut self,
        roots: &[Node],
        starts: &[Node],
        plan: &Plan,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Result<Outcome, Interrupted> {
        let mut patience = Patience { keep_going, spent: 0 };
        patience.poll()?;
        self.layer.clear();
        self.layer.extend(roots);
        self.pool.begin_search(plan.seen_slots());
        self.complete = true;
        let layers = roots.first().map_or(0, |root| root.disc_count() - 4);
        self.history.resize_with(layers.max(self.history.len()), Vec::new);
        for depth in 0..layers {
            let width = plan.width(3 + layers - depth);
            self.pool.begin_layer(CANDIDATES_PER_PLACE * width);
            with_best_instructions(
                #[inline(always)]
                || {
                    self.expand(plan, &mut patience)?;
                    self.select(depth, width, plan, &mut patience)
                },
            )?;
            if self.layer.is_empty() {
                break;
            }
        }
        Ok(match self.layer.iter().position(|node| starts.contains(node)) {
            Some(place) => Outcome::Reached(self.layer[place], self.squares_from(place, layers)),
            None if self.complete => Outcome::Exhausted,
            None => Outcome::Lost,
        })
    }

    /// Offers the pool every predecessor of the current layer.
    #[inline(always)]
    fn expand(&mut self, plan: &Plan, patience: &mut Patience) -> Result<(), Interrupted> {
        let mut unflips = Unflips::new();
        for (parent, &node) in self.layer.iter().enumerate() {
            for square in squares(node.last_discs()) {
                let shape = node.occupied() ^ 1 << square;
                if buildable(shape) != shape {
                    continue;
                }
                let (limit, seed) = (plan.unmove_limit(), mix(node.mover, plan.seed));
                self.complete &= unflips.list(node.mover, square, limit, seed, &mut self.flips);
                patience.spend(self.flips.len())?;
                let link = Link::new(parent, square);
                for &flips in &self.flips {
                    let earlier = node.undo(square, flips);
                    for node in std::iter::once(earlier).chain(earlier.before_pass()) {
                        offer(&mut self.pool, Candidate { node, link }, plan);
                    }
                }
            }
        }
        Ok(())
    }

    /// Makes the next layer from the best of the pool, favouring a variety of shapes.
    #[inline(always)]
    fn select(
        &mut self,
        depth: usize,
        width: usize,
        plan: &Plan,
        patience: &mut Patience,
    ) -> Result<(), Interrupted> {
        let (candidates, ranks) = self.pool.contents();
        patience.spend(ranks.len())?;
        ranks.sort_unstable();
        patience.spend(ranks.len())?;
        self.crowds.clear();
        self.crowds.resize((4 * ranks.len()).next_power_of_two(), 0);
        for rank in ranks.iter_mut() {
            let shape = candidates[rank.place()].node.occupied();
            let slot = (mix(shape, 0) >> 32) as usize & (self.crowds.len() - 1);
            self.crowds[slot] = self.crowds[slot].saturating_add(1);
            let penalty = plan.crowding * self.crowds[slot].ilog2() as i32;
            *rank = Rank::new(rank.score() - penalty, rank.place());
        }
        patience.spend(ranks.len())?;
        ranks.sort_unstable();

        let links = &mut self.history[depth];
        links.clear();
        links.reserve_exact(width.min(ranks.len()));
        self.layer.clear();
        self.layer.reserve_exact(width.min(ranks.len()));
        for rank in ranks {
            patience.spend(2)?;
            let Candidate { node, link } = candidates[rank.place()];
            if stuck_discs([node.mover, node.other]) != 0 {
                continue;
            }
            if links.len() == width {
                self.complete = false;
                break;
            }
            self.layer.push(node);
            links.push(link);
        }
        self.complete &= self.pool.is_complete();
        Ok(())
    }

    /// The squares played from the node at `place` in the last layer up to the root.
    fn squares_from(&self, mut place: usize, layers: usize) -> Vec<u8> {
        let climb = |links: &Vec<Link>| {
            let link = links[place];
            place = link.parent();
            link.square()
        };
        self.history[..layers].iter().rev().map(climb).collect()
    }
}

#[inline(always)]
fn offer(pool: &mut Pool, candidate: Candidate, plan: &Plan) {
    let node = candidate.node;
    if node.last_discs() == 0 && node.disc_count() > 4 {
        return;
    }
    let hash = mix(node.mover ^ plan.seed, node.other);
    if pool.is_repeat(node, hash) {
        return;
    }
    let score = plain::score(node) + (((hash >> 56) as i32 * plan.noise) >> 8);
    if pool.wants(score) {
        pool.add(score, candidate);
    }
}
