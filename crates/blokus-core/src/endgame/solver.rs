//! Values and best moves, from repeated searches for one goal at a time.

use fearless_simd::Level;

use super::memory::Memory;
use super::prospects::{Lists, Prospects};
use super::search::{BEYOND_ANY_MARGIN, Knowledge, Search};
use crate::variant::next_color;
use crate::{Color, Duo, Move, Position};

/// An exact solver, which remembers what it has proved from one call to the next.
///
/// Each call asks `keep_going` every millisecond or so, and gives `None` once that says no. Answers
/// depend neither on the memory nor on earlier calls. A colour that has surrendered plays on.
pub struct Solver {
    knowledge: Knowledge,
    pub(super) level: Level,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new(Solver::DEFAULT_MEMORY)
    }
}

impl Solver {
    /// The most that the tables grow to by default, in bytes.
    pub const DEFAULT_MEMORY: usize = 256_000_000;

    /// A solver whose tables grow to at most `memory` bytes.
    pub fn new(memory: usize) -> Solver {
        let (duels, solos) = (Memory::new(memory / 4 * 3), Memory::new(memory / 4));
        Solver { knowledge: Knowledge { duels, solos, nodes: 0 }, level: Level::new() }
    }

    /// The number of positions that all calls so far have visited.
    pub fn nodes(&self) -> u64 {
        self.knowledge.nodes
    }

    /// The position's value. Once play is over, it is the margin of the colour whose turn it would be.
    ///
    /// The answer comes sooner if some move is known to have `reached` a value.
    pub fn value(
        &mut self,
        position: &Position<Duo>,
        reached: Option<i32>,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Option<i32> {
        let (mut search, own, other) = self.search(position, keep_going);
        let reached = reached.map(|value| value - lead(position));
        let (mut at_least, mut at_most) =
            (reached.unwrap_or(-BEYOND_ANY_MARGIN), BEYOND_ANY_MARGIN);
        let mut goal = reached.map_or(0, |value| value + 1);
        while at_least < at_most {
            let bound = search.duel(&own, &other, goal)?;
            if bound >= goal {
                (at_least, goal) = (bound, bound + 1);
            } else {
                (at_most, goal) = (bound, bound);
            }
        }
        Some(lead(position) + at_least)
    }

    /// A move that keeps the position's `value`. There is none once play is over.
    pub fn best_move(
        &mut self,
        position: &Position<Duo>,
        value: i32,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Option<Move> {
        let (mut search, own, other) = self.search(position, keep_going);
        let goal = value - lead(position);
        for index in search.ranked(&own, &other, None) {
            let fit = search.lists.fits[index];
            if search.after(&own, &other, &fit, goal)? >= goal {
                return Some(Move::new(mover(position), fit.placement));
            }
        }
        None
    }

    fn search<'a>(
        &'a mut self,
        position: &Position<Duo>,
        keep_going: &'a mut dyn FnMut() -> bool,
    ) -> (Search<'a>, Prospects, Prospects) {
        let mut lists = Lists::default();
        let [own, other] = colors(position).map(|color| lists.add_color(position, color));
        let successes = vec![0; lists.fits.len()];
        (
            Search {
                level: self.level,
                lists,
                knowledge: &mut self.knowledge,
                keep_going,
                successes,
            },
            own,
            other,
        )
    }
}

/// A rough guess at the number of positions that solving this one visits, from the position alone.
pub fn effort(position: &Position<Duo>) -> u64 {
    let mut lists = Lists::default();
    let [own, other] = colors(position).map(|color| lists.add_color(position, color));
    let moves = (own.legal.len() + other.legal.len() + 1) as f64;
    let room = (own.outlook.reach.len().pow(2) + other.outlook.reach.len().pow(2)).isqrt();
    let (own, other) = (own.outlook.reach, other.outlook.reach);
    let private_room = (own - other).len().max((other - own).len());
    // These forms were fitted to the endings of 50 games of Pentobi's and 40 random ones. They
    // multiply in a loop because that, unlike `powi`, rounds alike on every machine.
    let grown = |start: f64, factor: f64, cells| (0..cells).fold(start, |nodes, _| nodes * factor);
    let fighting = grown(moves * moves * moves.sqrt() / 148.0, 1.074, room);
    // A large space that only one colour can reach is slow to fill in the best way, even unopposed.
    let packing = grown(1.0, 1.285, private_room);
    fighting.max(packing) as u64
}

fn mover(position: &Position<Duo>) -> Color {
    position.to_move().unwrap_or(position.turn())
}

fn colors(position: &Position<Duo>) -> [Color; 2] {
    [mover(position), next_color::<Duo>(mover(position))]
}

fn lead(position: &Position<Duo>) -> i32 {
    let [own, other] = colors(position).map(|color| position.score(color) as i32);
    own - other
}
