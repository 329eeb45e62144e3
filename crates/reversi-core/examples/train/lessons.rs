//! Turns the network's own estimates into better ones.
//!
//! The games that lead to a node are those that lead to its predecessors, so its value should be
//! the log-sum-exp of theirs. A dead end has no games and so no logarithm. There a walk takes a
//! disc off against the rules, at a price, which keeps every value finite.

use std::convert::Infallible;

use rand::Rng;

use crate::learner::{Learner, Lesson};
use crate::maths::{draw, log_sum_exp};
use crate::solve::lines::{CENTRE, buildable, squares};
use crate::solve::node::Node;
use crate::solve::patterns::Readings;
use crate::solve::predecessors::Predecessors;

/// What an illegal step back costs, and so does ending on the wrong four discs.
const PENALTY: f32 = 8.0;

/// What it costs to get back to four discs without a pass that the colours call for.
const MISSING_PASS_PENALTY: f32 = 32.0;

const WALKS_PER_GAME: usize = 6;
const STEPS_PER_WALK: usize = 20;

/// The most un-moves tried for one disc. Boards with more are easy, and not worth the time.
const UNMOVE_LIMIT: u32 = 16;

/// How much of the correction to one node is handed on to the node after it.
const CARRY_IN_WALK: f32 = 0.7;
const CARRY_IN_GAME: f32 = 0.8;

/// A node one step back.
#[derive(Clone, Copy)]
struct Choice {
    node: Node,
    value: f32,
}

impl Choice {
    #[inline(always)]
    fn new(node: Node, readings: &Readings, learner: &Learner) -> Self {
        let value = match node {
            _ if node.occupied() != CENTRE => learner.value(node, readings),
            Node::START => 0.0,
            _ if node.owes_pass() => -MISSING_PASS_PENALTY,
            _ => -PENALTY,
        };
        Self { node, value }
    }
}

/// Gathers lessons for a learner.
pub struct Teacher<'a> {
    pub lessons: Vec<Lesson>,
    learner: &'a Learner,
    predecessors: Predecessors,
    choices: Vec<Choice>,
}

impl<'a> Teacher<'a> {
    pub fn new(learner: &'a Learner) -> Self {
        let predecessors = Predecessors::default();
        Self { lessons: Vec::new(), learner, predecessors, choices: Vec::new() }
    }

    /// Adds the lessons of a game: the game itself shows a way back that works, and walks from its
    /// nodes show where the network's own preferences lead.
    #[inline(always)]
    pub fn study(&mut self, game: &[Node], rng: &mut impl Rng) {
        self.follow(game, rng);
        for _ in 0..WALKS_PER_GAME {
            let mut any_move = || rng.random_range(1..game.len());
            let late_move = any_move().max(any_move());
            let mut node = game[if rng.random_ratio(1, 16) { game.len() - 1 } else { late_move }];
            // With the colours exchanged, the walk has to invent a pass.
            node.black_moved ^= rng.random_ratio(1, 20);
            self.walk_back(node, rng);
        }
    }

    #[inline(always)]
    fn follow(&mut self, game: &[Node], rng: &mut impl Rng) {
        let mut value = 0.0;
        for (&earlier, &node) in game.iter().zip(&game[1..]) {
            self.list_legal_choices(node, rng.random());
            self.choices.retain(|choice| choice.node != earlier);
            let mut played = Choice::new(earlier, &Readings::of(earlier), self.learner);
            played.value += CARRY_IN_GAME * (value - played.value);
            self.choices.push(played);
            value = log_sum_exp(self.values());
            self.lessons.push(Lesson { node, value });
        }
    }

    #[inline(always)]
    fn walk_back(&mut self, mut node: Node, rng: &mut impl Rng) {
        let mut expectations = Vec::with_capacity(STEPS_PER_WALK);
        while node.occupied() != CENTRE && expectations.len() < STEPS_PER_WALK {
            self.list_legal_choices(node, rng.random());
            let mut price = 0.0;
            if self.choices.is_empty() {
                self.list_illegal_choices(node);
                price = PENALTY;
            }
            self.lessons.push(Lesson { node, value: log_sum_exp(self.values()) - price });
            let choice = self.choices[draw(self.values(), rng)];
            expectations.push(choice.value);
            node = choice.node;
        }
        let mut outcome = None;
        for (lesson, expected) in self.lessons.iter_mut().rev().zip(expectations.iter().rev()) {
            lesson.value += outcome.map_or(0.0, |value: f32| CARRY_IN_WALK * (value - expected));
            outcome = Some(lesson.value);
        }
    }

    #[inline(always)]
    fn values(&self) -> impl Iterator<Item = f32> + Clone {
        self.choices.iter().map(|choice| choice.value)
    }

    #[inline(always)]
    fn list_legal_choices(&mut self, later: Node, seed: u64) {
        self.choices.clear();
        let Ok(_) = self.predecessors.visit(
            later,
            UNMOVE_LIMIT,
            seed,
            #[inline(always)]
            |earlier| {
                self.choices.push(Choice::new(earlier.node, &earlier.readings(), self.learner));
                Ok::<(), Infallible>(())
            },
        );
    }

    /// Takes off any one disc that the shape can spare, and flips nothing.
    #[inline(always)]
    fn list_illegal_choices(&mut self, later: Node) {
        // The other side's discs may be taken too. The last mover's colour stays the same for them,
        // or else taking one would be a way round a pass that the node owes.
        let exchanged = Node { black_moved: later.black_moved, ..later.swapped() };
        for later in [later, exchanged] {
            let readings = Readings::of(later.swapped());
            for square in squares(later.mover & !CENTRE) {
                let node = later.undo(square, 0);
                if buildable(node.occupied()) == node.occupied() {
                    self.choices.push(Choice::new(node, &readings.undo(square, 0), self.learner));
                }
            }
        }
    }
}
