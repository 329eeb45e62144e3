//! What several test modules need.

use blokus_core::{Board, Cell, Move, Placement, Position, Rules, Variant, random_game};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

pub const BOTH_RULES: [Rules; 2] = [Rules::Contest, Rules::Standard];

/// The board of the contest statement's sample, less its empty last row.
pub const SAMPLE: &str = "
    ..............
    ..............
    ......PPP.....
    .....P.....O..
    ..PPPP..OO.OO.
    ......PO....O.
    .....PPO..OO..
    .....POOO.OO..
    .....P...O..OO
    ......PPPO..O.
    ........PO....
    ........P..P..
    .........PPP..";

pub fn rng(seed: u64) -> Pcg64 {
    Pcg64::seed_from_u64(seed)
}

pub fn cells(pairs: &[(i32, i32)]) -> Vec<Cell> {
    pairs.iter().map(|&(row, column)| Cell::new(row, column)).collect()
}

pub fn cells_of(placement: Placement) -> Vec<Cell> {
    placement.cells().collect()
}

/// A board from a picture of its top left; the rest is empty.
pub fn picture<V: Variant>(rows: &str) -> Board<V> {
    let rows = rows.split_whitespace().chain(std::iter::repeat("")).take(V::SIZE);
    rows.map(|row| format!("{row:.<0$}\n", V::SIZE)).collect::<String>().parse().unwrap()
}

pub fn game<V: Variant>(rules: Rules, rng: &mut Pcg64) -> (Vec<Move>, Position<V>) {
    let mut moves = Vec::new();
    let end = random_game(&Position::new(rules), |n| rng.random_range(0..n), &mut moves);
    (moves, end)
}

#[track_caller]
pub fn replay<V: Variant>(rules: Rules, moves: &[Move]) -> Position<V> {
    let mut position = Position::new(rules);
    for &played in moves {
        position.play(played).unwrap();
    }
    position
}
