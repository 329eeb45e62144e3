//! One backward beam search, a layer for each disc.

use super::cpu::with_best_instructions;
use super::crowding::{Crowds, MAX_CROWD_SLOTS};
use super::deadlock::stuck_discs;
use super::edge::{EDGE_STATES, Edges};
use super::hash::mix;
use super::meter::{Interrupted, WorkMeter};
use super::node::Node;
use super::plan::{MAX_SEEN_SLOTS, MAX_WIDTH, Plan};
use super::pool::{Candidate, Link, Pool, Rank};
use super::predecessors::Predecessors;

/// How many candidates are ranked for each place in a layer, to leave a choice of varied ones.
const CANDIDATES_PER_PLACE: usize = 5;

/// How a beam search ended.
pub enum BeamResult {
    /// The search reached this start, from which these squares lead to the target.
    Reached(Node, Vec<u8>),
    /// The search ran out of nodes without ever dropping one, which proves the target unreachable.
    Exhausted,
    /// The search ran out of nodes, but it dropped some that might have led to a start.
    Lost,
}

/// The buffers of a beam search.
#[derive(Default)]
pub struct Beam {
    layer: Vec<Node>,
    /// For each layer below the first, how each of its nodes was reached.
    history: Vec<Vec<Link>>,
    pool: Pool,
    edges: Edges,
    predecessors: Predecessors,
    crowds: Crowds,
    /// Whether every node that might lead to a start has been kept.
    complete: bool,
}

impl Beam {
    /// The bytes in all the large buffers at their largest.
    pub const MOST_BYTES: usize = MAX_WIDTH * (size_of::<Node>() + 60 * size_of::<Link>())
        + Pool::bytes(CANDIDATES_PER_PLACE * MAX_WIDTH, MAX_SEEN_SLOTS)
        + MAX_CROWD_SLOTS * size_of::<u16>()
        + EDGE_STATES;

    /// The verdicts on edges so far, which hold for any search.
    pub fn edges(&mut self) -> &mut Edges {
        &mut self.edges
    }

    /// Searches back from `roots`, which share one board, to any of `starts`.
    pub fn search(
        &mut self,
        roots: &[Node],
        starts: &[Node],
        plan: &Plan,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Result<BeamResult, Interrupted> {
        let mut meter = WorkMeter::new(keep_going);
        meter.poll()?;
        self.layer.clear();
        self.layer.extend(roots);
        self.pool.begin_search(plan.seen_slots());
        self.complete = true;
        let layers = roots.first().map_or(0, |root| root.disc_count() - 4);
        self.history.resize_with(layers.max(self.history.len()), Vec::new);
        for depth in 0..layers {
            let discs_in_next_layer = 4 + layers - (depth + 1);
            let width = plan.width(discs_in_next_layer);
            self.pool.begin_layer(CANDIDATES_PER_PLACE * width);
            with_best_instructions(
                #[inline(always)]
                || {
                    self.expand(plan, &mut meter)?;
                    self.select(depth, width, &mut meter)
                },
            )?;
            if self.layer.is_empty() {
                break;
            }
        }
        Ok(match self.layer.iter().position(|node| starts.contains(node)) {
            Some(place) => BeamResult::Reached(self.layer[place], self.squares_from(place, layers)),
            None if self.complete => BeamResult::Exhausted,
            None => BeamResult::Lost,
        })
    }

    /// Offers the pool every predecessor of the current layer.
    #[inline(always)]
    fn expand(&mut self, plan: &Plan, meter: &mut WorkMeter) -> Result<(), Interrupted> {
        for (parent, &later) in self.layer.iter().enumerate() {
            meter.spend(8)?;
            self.complete &= self.predecessors.visit(
                later,
                plan.unmove_limit(),
                mix(later.mover, plan.seed),
                #[inline(always)]
                |earlier| {
                    let node = earlier.node;
                    let hash = mix(node.mover ^ plan.seed, node.other);
                    if !self.pool.is_repeat(node, hash) {
                        let score = plan.rate(node, &earlier.readings(), hash);
                        let link = Link::new(parent, earlier.square);
                        self.pool.offer(score, Candidate { node, link }, meter)?;
                    }
                    meter.spend(1)
                },
            )?;
        }
        Ok(())
    }

    /// Makes the next layer from the best candidates, leaving out those that a quick test proves
    /// unreachable.
    #[inline(always)]
    fn select(
        &mut self,
        depth: usize,
        width: usize,
        meter: &mut WorkMeter,
    ) -> Result<(), Interrupted> {
        let (candidates, ranks) = self.pool.contents(meter)?;
        if ranks.len() > width {
            meter.sort(ranks)?;
            self.crowds.reset(ranks.len());
            for rank in ranks.iter_mut() {
                meter.spend(1)?;
                let loss = self.crowds.join(candidates[rank.place()].node);
                *rank = Rank::new(rank.score() - loss, rank.place());
            }
        }
        meter.sort(ranks)?;

        let links = &mut self.history[depth];
        links.clear();
        links.reserve_exact(width.min(ranks.len()));
        self.layer.clear();
        self.layer.reserve_exact(width.min(ranks.len()));
        for rank in ranks {
            meter.spend(1)?;
            let Candidate { node, link } = candidates[rank.place()];
            let discs = [node.mover, node.other];
            if self.edges.impossible(discs) != 0 || stuck_discs(discs) != 0 {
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
