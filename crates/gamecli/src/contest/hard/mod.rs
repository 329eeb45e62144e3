//! The seeded generator of tests: those that are hard on purpose, and random ones.

mod blokus;
mod blokus_growth;
mod blokus_packing;
mod dice;
mod family;
mod reversi;
mod reversi_pattern;

use std::collections::HashSet;

use super::input::{GAMES_IN_A_TEST, Input, Problem};
use dice::Dice;
use family::Family;

/// The streams of random choices from this number on are the random tests', one for each.
const FIRST_RANDOM_STREAM: u64 = 1000;

/// An input, with a name that says what is hard about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Test {
    /// The test's family and its number in that family, as in `run-of-six-3`.
    pub name: String,
    /// What a solution is given.
    pub input: Input,
}

impl Problem {
    /// The tests that are built to break a solution, roughly from small to large. No two are the
    /// same, and a seed gives the same ones on every machine.
    pub fn hard_tests(self, seed: u64) -> impl Iterator<Item = Test> {
        let tests: Box<dyn Iterator<Item = Test>> = match self {
            Self::Blokus => Box::new(tests_of(blokus::FAMILIES, seed, |boards, _| {
                boards.into_iter().map(Input::of_board).collect()
            })),
            Self::Reversi => Box::new(tests_of(reversi::FAMILIES, seed, in_fives)),
        };
        let mut seen = HashSet::new();
        tests.filter(move |test| seen.insert(test.input.clone()))
    }

    /// Random tests of every size, without end.
    pub fn random_tests(self, seed: u64) -> impl Iterator<Item = Test> {
        (1..).map(move |number| {
            let dice = &mut Dice::new(seed, FIRST_RANDOM_STREAM + number);
            let input = match self {
                Self::Blokus => Input::of_board(blokus::random(dice)),
                Self::Reversi => {
                    Input::of_games((0..GAMES_IN_A_TEST).map(|_| reversi::random(dice)).collect())
                }
            };
            Test { name: format!("random-{number}"), input }
        })
    }
}

/// Makes one family at a time, so that a solution which fails early does not wait for the rest.
fn tests_of<T>(
    families: &'static [Family<T>],
    seed: u64,
    into_inputs: fn(Vec<T>, &mut Dice) -> Vec<Input>,
) -> impl Iterator<Item = Test> {
    families.iter().zip(0..).flat_map(move |(family, stream)| {
        let dice = &mut Dice::new(seed, stream);
        let inputs = into_inputs((family.make)(dice), dice);
        let test = |(input, number)| Test { name: format!("{}-{number}", family.name), input };
        inputs.into_iter().zip(1..).map(test)
    })
}

/// Deals the games out in turn, so that neighbours, which are alike, land in different tests. Random
/// games fill the places that are left.
fn in_fives(games: Vec<Vec<reversi_core::Square>>, dice: &mut Dice) -> Vec<Input> {
    let count = games.len().div_ceil(GAMES_IN_A_TEST);
    let test = |first| {
        let mut dealt: Vec<_> = games.iter().skip(first).step_by(count).cloned().collect();
        dealt.resize_with(GAMES_IN_A_TEST, || reversi::random(dice));
        Input::of_games(dealt)
    };
    (0..count).map(test).collect()
}
