//! The library against the plain grid, on random games with random mistakes in them.

use std::collections::BTreeSet;

use blokus_core::{Cell, Classic, Duo, Move, Position, Rule, Turn, Variant};
use rand::Rng;
use rand_pcg::Pcg64;

use crate::grid::{Grid, all_cells};
use crate::support::{BOTH_RULES, cells_of, game, rng};

/// The cells of `played` with one mistake, or `None` for a pass in its place.
fn spoil(played: Move, game: &[Move], rng: &mut Pcg64) -> Option<Vec<Cell>> {
    let mut cells = cells_of(played.placement());
    let at = rng.random_range(0..cells.len());
    let (down, across) = (rng.random_range(-2..=2), rng.random_range(-2..=2));
    let shift = |cell: &mut Cell| *cell = Cell::new(cell.row() + down, cell.column() + across);
    match rng.random_range(0..12) {
        0 => return None,
        1 => shift(&mut cells[at]),
        2 => drop(cells.remove(at)),
        3 => cells.push(cells[at]),
        4 => cells[at] = Cell::new([i32::MIN, 0, 257, i32::MAX][at % 4], cells[at].column()),
        5 | 6 => cells = cells_of(game[rng.random_range(0..game.len())].placement()),
        7 => cells.reverse(),
        _ => cells.iter_mut().for_each(shift),
    }
    Some(cells)
}

fn compare<V: Variant>(games: u64) {
    let mut seen = BTreeSet::new();
    for seed in 0..games {
        let rng = &mut rng(seed);
        let (moves, _) = game::<V>(BOTH_RULES[rng.random_range(0..2)], rng);
        let rules = BOTH_RULES[rng.random_range(0..2)];
        let (mut position, mut grid) = (Position::<V>::new(rules), Grid::<V>::new(rules));
        for &played in &moves {
            let color = rng.random_bool(0.7).then_some(played.color());
            let other = V::COLORS.get(rng.random_range(0..=V::COLORS.len())).copied();
            let spoiled = (if rng.random() { color } else { other }, spoil(played, &moves, rng));
            let before = (position.clone(), grid.clone());
            for (attempt, (color, cells)) in
                [spoiled, (color, Some(cells_of(played.placement())))].iter().enumerate()
            {
                let turn = cells.as_ref().map_or(Turn::pass(*color), |c| Turn::place(*color, c));
                let unchanged = format!("{position:?}");
                let verdict = position.follow(turn).map(drop).map_err(|e| (e.rule(), e.color()));
                assert_eq!(verdict, grid.follow(*color, cells.as_deref()), "{turn:?} {unchanged}");
                if let Err((rule, _)) = verdict {
                    assert_eq!(format!("{position:?}"), unchanged);
                    seen.insert(rule);
                } else if attempt == 0 && rng.random_bool(0.9) {
                    (position, grid) = before.clone();
                }
            }
        }
        assert!(all_cells::<V>().all(|cell| position.board().get(cell) == grid.get(cell)));
        assert_eq!(position.to_move(), grid.to_move());
        assert!(V::COLORS.iter().all(|&color| position.score(color) == grid.score(color)));
    }
    assert_eq!(seen.len(), 10, "every rule of a move should come up: {seen:?}");
    assert!(!seen.contains(&Rule::NoStandardOrder));
}

#[test]
fn duo_agrees_with_the_plain_grid() {
    compare::<Duo>(600);
}

#[test]
fn classic_agrees_with_the_plain_grid() {
    compare::<Classic>(120);
}
