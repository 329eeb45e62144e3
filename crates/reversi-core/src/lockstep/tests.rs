//! Checks [`play_many`](super::play_many) against one game at a time, on every path.

use crate::lanes::Path;
use crate::{Position, Rules, Square, SquareSet, random_game};

/// Numbers below any bound, which differ from game to game.
fn picker(game: usize) -> impl FnMut(u32) -> u32 {
    use rand::{Rng, SeedableRng};
    let mut generator = rand_pcg::Pcg64::seed_from_u64(game as u64);
    move |bound| generator.random_range(0..bound)
}

/// What a player of `squares` must be shown, by the scalar rules.
fn positions_of(start: &Position, squares: &[Square]) -> Vec<(Position, SquareSet)> {
    let mut position = *start;
    let mut shown = Vec::new();
    for square in squares.iter().map(Some).chain([None]) {
        position = position.after_forced_pass();
        shown.push((position, position.legal_moves()));
        if let Some(&square) = square {
            position.play(square.into()).unwrap();
        }
    }
    shown
}

#[test]
fn players_see_the_positions_that_the_scalar_rules_give() {
    // White is to move in this position, and must pass at once.
    let blocked: Position = format!("XO-OO---{} O", "-".repeat(56)).parse().unwrap();
    let starts = [Position::start(Rules::Standard), Position::start(Rules::Contest), blocked];
    for path in Path::all_for_tests() {
        for (start, count) in starts.iter().flat_map(|start| [0, 1, 32, 333].map(|n| (start, n))) {
            let mut seen = vec![Vec::new(); count];
            let players = seen.iter_mut().enumerate().map(|(game, seen)| {
                let mut pick = picker(game);
                move |position: &Position, legal: SquareSet| {
                    seen.push((*position, legal));
                    let index = (!legal.is_empty()).then(|| pick(legal.len() as u32))?;
                    legal.into_iter().nth(index as usize)
                }
            });
            super::play_many_on(path, start, players);

            let mut squares = Vec::new();
            for (game, seen) in seen.iter().enumerate() {
                random_game(start, picker(game), &mut squares);
                assert_eq!(*seen, positions_of(start, &squares), "{path:?}, game {game}");
            }
        }
    }
}

#[test]
fn an_illegal_square_stops_its_own_game_only() {
    let mut calls = [0; 64];
    let players = calls.iter_mut().zip(0..).map(|(calls, index)| {
        move |_: &Position, _| {
            *calls += 1;
            Square::from_index(index)
        }
    });
    super::play_many(&Position::start(Rules::Standard), players);
    let played: Vec<usize> = (0..64).filter(|&index| calls[index] != 1).collect();
    assert_eq!(played, [19, 26, 37, 44]);
    assert!(played.iter().all(|&index| calls[index] == 2));
}
