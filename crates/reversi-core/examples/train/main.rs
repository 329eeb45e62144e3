//! Trains the solver's score from nothing, and writes the model file.
//!
//! `cargo run --release -p reversi-core --example train` remakes `src/solve/model.bin` byte for
//! byte. For experiments, give another output file and, after it, a number of rounds.
//!
//! The trainer reads no data. It plays its own games: random ones, sensible ones, some that seek an
//! early pass, and mostly ones that head for whatever the network thinks hardest to reach. Along
//! those games, and along backward walks from them, it fits each position's score to the log-sum-exp
//! of its predecessors' scores.

mod games;
mod learner;
mod lessons;
mod maths;

/// The solver's own source, so that training and search cannot drift apart.
#[path = "../../src/solve"]
#[allow(dead_code, reason = "the search uses the rest")]
mod solve {
    pub mod cpu;
    pub mod lines;
    pub mod network;
    pub mod node;
    pub mod patterns;
    pub mod predecessors;
    pub mod unmove;
}

use std::error::Error;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use learner::Learner;
use lessons::Teacher;
use solve::cpu::with_best_instructions;

const SHIPPED_MODEL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solve/model.bin");
const SEED: u64 = 1;
const ROUNDS: u32 = 6500;

/// Lessons from one game are alike, so this many are gathered and shuffled before any is learned.
const LESSONS_PER_ROUND: usize = 10_000;

/// The learning rate of the first round. It falls steadily to nothing.
const FIRST_RATE: f32 = 0.016;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if arguments.len() > 2 || arguments.iter().any(|argument| argument.starts_with('-')) {
        return Err("usage: train [OUTPUT [ROUNDS]]".into());
    }
    let path = arguments.first().map_or(SHIPPED_MODEL, String::as_str);
    let rounds = arguments.get(1).map_or(Ok(ROUNDS), |rounds| rounds.parse())?;

    let mut rng = Pcg64Mcg::seed_from_u64(SEED);
    let mut learner = Learner::new(&mut rng);
    for round in 0..rounds {
        let rate = FIRST_RATE * (1.0 - round as f32 / rounds as f32);
        let error = with_best_instructions(
            #[inline(always)]
            || train_one_round(&mut learner, rate, &mut rng),
        );
        if round % 250 == 0 {
            eprintln!("round {round} of {rounds}: mean error {error:.2}");
        }
    }
    std::fs::write(path, learner.table().as_flattened())
        .map_err(|error| format!("cannot write {path}: {error}"))?;
    eprintln!("wrote {path}");
    Ok(())
}

/// Plays games, learns their lessons, and gives the mean error before each was learned.
#[inline(always)]
fn train_one_round(learner: &mut Learner, rate: f32, rng: &mut Pcg64Mcg) -> f32 {
    let mut teacher = Teacher::new(learner);
    while teacher.lessons.len() < LESSONS_PER_ROUND {
        teacher.study(&games::play(learner, rng), rng);
    }
    let mut lessons = teacher.lessons;
    lessons.shuffle(rng);
    let mut total_error = 0.0;
    for lesson in &lessons {
        total_error += learner.learn(lesson, rate).abs();
    }
    total_error / lessons.len() as f32
}
