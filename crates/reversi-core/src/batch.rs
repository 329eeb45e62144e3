//! Replaying many games at once.

mod group;
mod outcome;
mod pending;
#[cfg(test)]
mod tests;

pub use outcome::Outcome;

use crate::lanes::{Kernel, Path, Vector};
use crate::{Position, Turn};
use pending::{MAX_TURNS, PendingGame};

/// With fewer games than this, a vector's idle lanes cost more than replaying one by one.
const MIN_GROUP: usize = 4;

/// Games to be checked together, one in each vector lane.
///
/// This is several times faster than [`Position::follow`] and accepts exactly the same games, but
/// gives no reason for a failure: `follow` the games that fail to learn it. A few hundred games at
/// a time keep the lanes full and the data in cache. They may differ in length, start and rules.
///
/// ```
/// use reversi_core::{Batch, Position, Rules, Transcript};
///
/// let mut batch = Batch::new();
/// for game in ["f5d6c3d3c4", "f5f5"] {
///     batch.push(&Position::start(Rules::Standard), game.parse::<Transcript>()?.turns());
/// }
/// let flips: Vec<_> = batch.replay().iter().map(|game| game.map(|end| end.flips())).collect();
/// assert_eq!(flips, [Some(5), None]);
/// # Ok::<(), reversi_core::ParseError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Batch {
    /// The games that wait for `replay`.
    pending: Vec<PendingGame>,
    /// Their entries, eight to a word; each game's last word is filled up with [`Turn::NONE`].
    words: Vec<u64>,
    /// Indexes into `pending`, shortest game first.
    order: Vec<usize>,
    outcomes: Vec<Option<Outcome>>,
}

impl Batch {
    /// An empty batch.
    pub fn new() -> Batch {
        Batch::default()
    }

    /// Removes every game, and keeps the memory for the next ones.
    pub fn clear(&mut self) {
        self.pending.clear();
        self.words.clear();
        self.outcomes.clear();
    }

    /// The number of games.
    #[inline]
    pub fn len(&self) -> usize {
        self.outcomes.len()
    }

    /// Whether there is no game.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.outcomes.is_empty()
    }

    /// Adds the game that takes `turns` from `start`.
    #[inline]
    pub fn push(&mut self, start: &Position, turns: &[Turn]) {
        if turns.len() > MAX_TURNS {
            self.outcomes.push(Outcome::of(start, turns));
            return;
        }
        self.pending.push(PendingGame {
            sides: start.sides(),
            to_move: start.to_move(),
            rules: start.rules(),
            number: self.outcomes.len(),
            first_word: self.words.len(),
            turn_count: turns.len(),
        });
        self.outcomes.push(None);

        let (whole, rest) = turns.as_chunks::<8>();
        self.words.extend(whole.iter().map(|eight| u64::from_le_bytes(eight.map(Turn::to_byte))));
        if !rest.is_empty() {
            let filler = u64::from_le_bytes([Turn::NONE; 8]);
            let prepend = |word, turn: &Turn| word << 8 | u64::from(turn.to_byte());
            self.words.push(rest.iter().rfold(filler, prepend));
        }
    }

    /// The outcome of every game pushed since the last [`clear`](Self::clear), in order: `None`
    /// exactly where [`Position::follow`] would refuse an entry.
    pub fn replay(&mut self) -> &[Option<Outcome>] {
        self.replay_on(Path::fastest())
    }

    /// For the benchmark only: the same as `replay` with the named instruction set, or `None` if
    /// the processor lacks it.
    #[doc(hidden)]
    pub fn replay_with(&mut self, instruction_set: &str) -> Option<&[Option<Outcome>]> {
        Some(self.replay_on(Path::all().find(|path| path.name() == instruction_set)?))
    }

    fn replay_on(&mut self, path: Path) -> &[Option<Outcome>] {
        self.sort_by_length();
        path.run(ReplayPending(self));
        self.pending.clear();
        self.words.clear();
        &self.outcomes
    }

    /// Sorts the games by length. A group runs as long as its longest game, so games of similar
    /// length should share a group.
    fn sort_by_length(&mut self) {
        let mut next_slot = [0; MAX_TURNS + 1];
        for game in &self.pending {
            next_slot[game.turn_count] += 1;
        }
        let mut shorter = 0;
        for slot in &mut next_slot {
            (*slot, shorter) = (shorter, shorter + *slot);
        }
        self.order.resize(self.pending.len(), 0);
        for (index, game) in self.pending.iter().enumerate() {
            self.order[next_slot[game.turn_count]] = index;
            next_slot[game.turn_count] += 1;
        }
    }
}

struct ReplayPending<'a>(&'a mut Batch);

impl Kernel for ReplayPending<'_> {
    type Output = ();

    #[inline(always)]
    fn with_vectors<V: Vector>(self, simd: V::Simd) {
        let Batch { pending, words, order, outcomes } = self.0;
        // Groups are cut from the long end, so that the one group with idle lanes has the shortest
        // games.
        for members in order.rchunks(V::N) {
            let games = members.iter().map(|&index| &pending[index]);
            if members.len() < MIN_GROUP {
                games.for_each(|game| outcomes[game.number] = game.replay_alone(words));
            } else {
                group::replay::<V>(simd, games, words, outcomes);
            }
        }
    }

    fn without_vectors(self) {
        let Batch { pending, words, outcomes, .. } = self.0;
        pending.iter().for_each(|game| outcomes[game.number] = game.replay_alone(words));
    }
}
