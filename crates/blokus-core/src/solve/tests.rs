//! What the public API cannot reach: the portable path, and threats on made-up graphs. Real boards
//! on which several colours share the blocking of a move are too large to list their games.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::contest::Rebuild;
use super::count::count_games;
use super::options::Clock;
use super::passes::Threat;
use super::search::{Demands, find_orders, unblockable};
use super::side::{Order, Side};
use crate::kernel::answer_portably;
use crate::piece::members;
use crate::{Cell, Classic, Color, Duo, Move, Placement, Position, Rules, Variant, random_game};

const PIECES: usize = 5;

fn random_side(rng: &mut Pcg64) -> Side {
    let mut side = Side { laid: (1 << PIECES) - 1, openers: rng.random_range(1..4), ..Side::EMPTY };
    for piece in (1..PIECES).chain([PIECES - 1]) {
        let earlier = rng.random_range(0..piece);
        side.neighbors[piece] |= 1 << earlier;
        side.neighbors[earlier] |= 1 << piece;
    }
    side
}

fn random_threats(rng: &mut Pcg64) -> Vec<Threat> {
    let mut threats = Vec::new();
    for (color, round) in [(Color::First, 2), (Color::Second, 3)] {
        for _ in 0..rng.random_range(1..6) {
            let mut blockers = [0; 4];
            for _ in 0..rng.random_range(1..4) {
                blockers[rng.random_range(1..4)] |= 1 << rng.random_range(0..PIECES);
            }
            let open_move = Move::new(color, Placement::new(0, 0, 0));
            threats.push(Threat { open_move, laid: [0, round + 1, round, round], blockers });
        }
    }
    threats
}

/// Every order of `side` that begins with `order`.
fn all_orders(side: &Side, order: Order) -> Vec<Order> {
    let down = order.first(order.len());
    if down == side.laid {
        return vec![order];
    }
    let is_legal = |&piece: &usize| match down {
        0 => side.openers >> piece & 1 != 0,
        _ => side.neighbors[piece] & down != 0,
    };
    let longer = |piece| {
        let mut longer = order;
        longer.push(piece);
        all_orders(side, longer)
    };
    members(side.laid & !down).filter(is_legal).flat_map(longer).collect()
}

#[test]
fn shared_threats_are_searched_and_counted_as_listing_all_games_would() {
    let (mut solvable, mut keep_going) = (0, || true);
    let clock = &mut Clock::new(&mut keep_going);
    for seed in 0..600 {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let sides = [Side::EMPTY, random_side(rng), random_side(rng), random_side(rng)];
        let threats = random_threats(rng);
        let blocks_all = |orders: &[Order; 4]| threats.iter().all(|t| t.is_blocked_by(orders));

        let [a, b, c, d] = sides.each_ref().map(|side| all_orders(side, Order::EMPTY));
        let mut expected = 0;
        for (&b, &c) in b.iter().flat_map(|b| c.iter().map(move |c| (b, c))) {
            expected += d.iter().filter(|&&d| blocks_all(&[a[0], b, c, d])).count() as u128;
        }
        let counted = count_games(&sides, &threats, clock).unwrap().unwrap();
        assert_eq!(counted.to_u128(), Some(expected), "seed {seed}");

        let found = find_orders(&sides, &threats, Demands::default(), clock).unwrap();
        assert_eq!(found.as_ref().map(blocks_all), (expected > 0).then_some(true), "seed {seed}");
        if found.is_some() {
            solvable += 1;
            continue;
        }
        let first_pass = threats.partition_point(|t| t.open_move.color() == Color::First);
        let early = count_games(&sides, &threats[..first_pass], clock).unwrap().unwrap();
        let blamed = unblockable(&sides, &threats, clock).unwrap();
        assert_eq!(blamed.open_move.color() == Color::First, early.is_zero(), "seed {seed}");
    }
    assert!((100..500).contains(&solvable), "both outcomes should be common: {solvable}");
}

#[test]
fn portable_and_vector_paths_solve_alike() {
    fn compare<V: Variant>(seed: u64) {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let start = Position::<V>::new(Rules::Contest);
        let mut board = random_game(&start, |n| rng.random_range(0..n), &mut Vec::new()).board();
        for _ in 0..3 {
            assert_eq!(answer_portably(Rebuild(&board, &mut [Side::EMPTY; 4])), board.solve().ok());
            let [row, column] = [(); 2].map(|()| rng.random_range(0..V::SIZE));
            board.set(Cell::from_indexes(row, column), Some(Color::First));
        }
    }
    (0..500).for_each(compare::<Duo>);
    (0..200).for_each(compare::<Classic>);
}
