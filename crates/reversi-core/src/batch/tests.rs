//! Every path against [`Position::follow`]. Only code inside the crate can choose one.

use proptest::prelude::*;
use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::{Batch, MAX_TURNS, Outcome};
use crate::lanes::Path;
use crate::support::games::START;
use crate::support::records::any_game;
use crate::{Board, Color, Move, Position, Rules, Turn};

fn assert_every_path_follows(games: &[(Position, Vec<Turn>)]) {
    let mut batch = Batch::new();
    for path in Path::all_for_tests() {
        batch.clear();
        games.iter().for_each(|(start, turns)| batch.push(start, turns));
        assert_eq!(batch.len(), games.len());
        for (outcome, (start, turns)) in batch.replay_on(path).iter().zip(games) {
            assert_eq!(*outcome, Outcome::of(start, turns), "{path:?} {start:?} {turns:?}");
        }
    }
}

proptest! {
    #[test]
    fn batches_of_any_size_and_mix_agree_with_follow(seed: u64, count in 0..300usize) {
        let mut rng = Pcg64::seed_from_u64(seed);
        assert_every_path_follows(&Vec::from_iter((0..count).map(|_| any_game(&mut rng))));
    }
}

#[test]
fn records_of_nothing_but_passes_agree_at_every_length() {
    let over = Position::new(Board::EMPTY, Color::White, Rules::Standard);
    let games = (0..MAX_TURNS + 10).map(|length| (over, vec![Move::Pass.into(); length]));
    assert_every_path_follows(&Vec::from_iter(games));
}

#[test]
fn games_pushed_after_a_replay_join_the_earlier_ones() {
    let mut batch = Batch::new();
    let mut expected = Vec::new();
    let mut rng = Pcg64::seed_from_u64(1);
    for count in [40, 0, 1, 70] {
        for (start, turns) in (0..count).map(|_| any_game(&mut rng)) {
            batch.push(&start, &turns);
            expected.push(Outcome::of(&start, &turns));
        }
        assert_eq!(batch.replay(), expected);
    }
    batch.clear();
    assert!(batch.is_empty() && batch.replay().is_empty());
    batch.push(&START, &[]);
    assert_eq!(batch.replay()[0].map(|outcome| outcome.position()), Some(START));
}
