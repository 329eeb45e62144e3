//! The number of games that end in a board.
//!
//! The turns are fixed by the numbers of pieces, so a game is one order for each colour. A colour's
//! orders are counted by the set of pieces laid, one piece at a time. Where several colours could
//! block a threat, the counts are kept apart by which of those threats they block, and only the
//! combinations that block all are multiplied out.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::hash::{BuildHasherDefault, Hasher};

use num_bigint::BigUint;

use super::graph::PieceGraph;
use super::options::{Stopped, WorkMeter};
use super::passes::Threat;
use crate::piece::members;

/// An exact number of games, which on the large board outgrows 128 bits. It displays in decimal.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OrderCount(BigUint);

impl OrderCount {
    /// Whether there is no such game.
    pub fn is_zero(&self) -> bool {
        self.0 == BigUint::ZERO
    }

    /// The number, if it fits. For Duo it always does.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }
}

impl fmt::Display for OrderCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Without shared threats, the work is bounded by the 2^21 sets of pieces. With shared threats,
/// these limits keep the count within about a second and a hundred megabytes.
const MAX_STEPS: u64 = 8_000_000;
const MAX_STATES: usize = 400_000;
const MAX_SIGNATURES: usize = 50_000;

/// A bit for each shared threat that is blocked.
type Signature = u128;

/// The orders that begin with one set of pieces.
#[derive(Clone, Copy)]
struct Prefixes {
    /// The number of orders. It is at most 4 x 20!, which fits in 64 bits.
    count: u64,
    /// The pieces that touch one of the set at a corner.
    touched: u32,
}

/// Prefixes of one length, by their set of pieces.
type Layer = HashMap<u32, Prefixes, BuildHasherDefault<SetHasher>>;

/// The number of games that block all `threats`; `None` if it would take too much work.
pub(super) fn count_games(
    graphs: &[PieceGraph; 4],
    threats: &[Threat],
    meter: &mut WorkMeter<'_>,
) -> Result<Option<OrderCount>, Stopped> {
    let (shared, private): (Vec<Threat>, _) = threats.iter().partition(|t| t.rivals().count() > 1);
    if shared.len() > Signature::BITS as usize {
        return Ok(None);
    }
    let last_step = if shared.is_empty() { u64::MAX } else { meter.steps() + MAX_STEPS };
    let mut games = BTreeMap::from([(0, BigUint::from(1u8))]);
    for (color, graph) in graphs.iter().enumerate() {
        let counter = OrderCounter { graph, color, shared: &shared, private: &private, last_step };
        let Some(orders) = counter.count(meter)? else { return Ok(None) };
        // No later colour can block these threats, so they must be blocked by now.
        let last_chance = signature(&shared, |threat| threat.rivals().last() == Some(color));
        let mut combined: BTreeMap<Signature, BigUint> = BTreeMap::new();
        for (blocked_before, earlier) in &games {
            for (blocked_here, &count) in &orders {
                meter.tick()?;
                let blocked: Signature = blocked_before | blocked_here;
                if blocked & last_chance == last_chance {
                    *combined.entry(blocked).or_default() += earlier * count;
                }
            }
            if meter.steps() > last_step || combined.len() > MAX_SIGNATURES {
                return Ok(None);
            }
        }
        games = combined;
    }
    Ok(Some(OrderCount(games.into_values().sum())))
}

/// The signature with a bit for each of the `shared` threats that `has_bit` picks.
fn signature(shared: &[Threat], has_bit: impl Fn(&Threat) -> bool) -> Signature {
    shared.iter().rev().fold(0, |bits, threat| bits << 1 | Signature::from(has_bit(threat)))
}

/// Counts one colour's orders.
struct OrderCounter<'a> {
    graph: &'a PieceGraph,
    color: usize,
    shared: &'a [Threat],
    /// The threats that only one colour can block.
    private: &'a [Threat],
    last_step: u64,
}

impl OrderCounter<'_> {
    /// The orders that block this colour's private threats, by the shared ones that they block.
    fn count(
        &self,
        meter: &mut WorkMeter<'_>,
    ) -> Result<Option<BTreeMap<Signature, u64>>, Stopped> {
        let nothing_laid = Layer::from_iter([(0, Prefixes { count: 1, touched: 0 })]);
        let mut layers = BTreeMap::from([(0, nothing_laid)]);
        for length in 1..=self.graph.len() {
            let mut states = 0;
            for layer in layers.values_mut() {
                *layer = self.extend(layer, meter)?;
                states += layer.len();
                if !self.shared.is_empty()
                    && (states > MAX_STATES || meter.steps() > self.last_step)
                {
                    return Ok(None);
                }
            }
            for threat in self.private.iter().filter(|threat| self.is_due(threat, length)) {
                for layer in layers.values_mut() {
                    layer.retain(|laid, _| laid & threat.blockers[self.color] != 0);
                }
            }
            if self.shared.iter().any(|threat| self.is_due(threat, length)) {
                let Some(split) = self.split(layers, length) else { return Ok(None) };
                layers = split;
            }
        }
        let total = |layer: Layer| layer.values().map(|prefixes| prefixes.count).sum();
        Ok(Some(layers.into_iter().map(|(blocked, layer)| (blocked, total(layer))).collect()))
    }

    /// Whether this colour could block `threat`, and has `length` pieces down when its pass comes.
    fn is_due(&self, threat: &Threat, length: usize) -> bool {
        threat.laid[self.color] == length && threat.blockers[self.color] != 0
    }

    /// The prefixes that are one piece longer.
    fn extend(&self, layer: &Layer, meter: &mut WorkMeter<'_>) -> Result<Layer, Stopped> {
        let mut longer = Layer::with_capacity_and_hasher(layer.len(), Default::default());
        for (&laid, &Prefixes { count, touched }) in layer {
            meter.tick()?;
            for piece in members(self.graph.choices(laid, touched)) {
                let touched = touched | self.graph.neighbors[piece];
                add(&mut longer, laid | 1 << piece, Prefixes { count, touched });
            }
        }
        Ok(longer)
    }

    /// Regroups prefixes of `length` pieces by the threats that they have blocked by now.
    fn split(
        &self,
        layers: BTreeMap<Signature, Layer>,
        length: usize,
    ) -> Option<BTreeMap<Signature, Layer>> {
        let mut split = BTreeMap::new();
        for (blocked, layer) in layers {
            for (laid, prefixes) in layer {
                let blocks =
                    |t: &Threat| self.is_due(t, length) && t.blockers[self.color] & laid != 0;
                let group = split.entry(blocked | signature(self.shared, blocks)).or_default();
                add(group, laid, prefixes);
                if split.len() > MAX_SIGNATURES {
                    return None;
                }
            }
        }
        Some(split)
    }
}

#[inline]
fn add(layer: &mut Layer, laid: u32, more: Prefixes) {
    layer.entry(laid).and_modify(|known| known.count += more.count).or_insert(more);
}

/// A hasher that takes one multiplication. The default hasher would take most of the counting time,
/// and its defence against chosen keys is not needed when there are only 2^21 possible keys.
#[derive(Default)]
struct SetHasher(u64);

impl Hasher for SetHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u32(byte.into()));
    }

    #[inline]
    fn write_u32(&mut self, set: u32) {
        self.0 = (self.0 ^ u64::from(set)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    /// The table takes its index from the low bits, which the product alone mixes badly.
    #[inline]
    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }
}
