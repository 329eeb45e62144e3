//! Move generation, perft and random games.

use std::collections::BTreeSet;

use blokus_core::{
    Cell, Classic, Color, Duo, Move, Piece, Placement, Position, Rules, Variant, perft,
    perft_divide, random_game,
};

use crate::grid::{Grid, SHAPES, all_cells};
use crate::support::{cells_of, game, replay, rng};

/// Every placement on the board, in order.
fn all_placements<V: Variant>() -> Vec<Placement> {
    let mut placements = Vec::new();
    for (origin, (shape, _)) in all_cells::<V>().flat_map(|c| SHAPES.iter().map(move |s| (c, s))) {
        let place = |&(down, across)| Cell::new(origin.row() + down, origin.column() + across);
        let cells: Vec<_> = shape.iter().map(place).collect();
        let lines = 1..=V::SIZE as i32;
        if cells.iter().all(|cell| lines.contains(&cell.row()) && lines.contains(&cell.column())) {
            let placement = Placement::from_cells(&cells).unwrap();
            assert_eq!((cells.len(), cells), (placement.piece().size(), cells_of(placement)));
            placements.push(placement);
        }
    }
    placements.sort();
    placements
}

#[test]
fn the_pieces_have_their_known_numbers_of_placements() {
    assert_eq!(all_placements::<Duo>().len(), 13_729);
    assert_eq!(all_placements::<Classic>().len(), 30_433);
    let names = Piece::ALL.map(Piece::name).join(" ");
    assert_eq!(names, "1 2 I3 V3 I4 L4 T4 O Z4 F I5 L5 N P T5 U V5 W X Y Z5");
}

#[test]
fn the_generator_lists_exactly_what_the_checker_accepts() {
    fn compare<V: Variant>(seed: u64, every: usize) {
        let (moves, _) = game::<V>(Rules::Standard, &mut rng(seed));
        let placements = all_placements::<V>();
        for length in (0..moves.len()).step_by(every) {
            let (position, color) =
                (replay::<V>(Rules::Standard, &moves[..length]), moves[length].color());
            let legal = |&p: &Placement| position.clone().play(Move::new(color, p)).is_ok();
            assert!(position.legal_moves(color).eq(placements.iter().copied().filter(legal)));
        }
    }
    compare::<Duo>(1, 1);
    compare::<Classic>(2, 3);
}

#[test]
fn listing_counting_and_indexing_agree_with_the_plain_grid() {
    fn compare<V: Variant>(seed: u64) {
        let mut position = Position::<V>::new(Rules::Standard);
        let mut grid = Grid::<V>::new(Rules::Standard);
        for played in game::<V>(Rules::Standard, &mut rng(seed)).0 {
            position.play(played).unwrap();
            grid.follow(Some(played.color()), Some(&cells_of(played.placement()))).unwrap();
            for &color in V::COLORS {
                let listed: Vec<_> = position.legal_moves(color).collect();
                let expected: BTreeSet<_> = grid.moves(color).collect();
                assert_eq!(listed.iter().map(|&p| cells_of(p)).collect::<BTreeSet<_>>(), expected);
                assert_eq!(position.count_moves(color) as usize, expected.len());
                assert_eq!(position.has_move(color), !expected.is_empty());
                assert_eq!(
                    (0..).map_while(|n| position.nth_move(color, n)).collect::<Vec<_>>(),
                    listed
                );
            }
        }
    }
    (0..12).for_each(compare::<Duo>);
    (0..2).for_each(compare::<Classic>);
}

#[test]
fn perft_matches_the_published_tables() {
    let duo = Position::<Duo>::new(Rules::Standard);
    assert_eq!([0, 1, 2, 3].map(|depth| perft(&duo, depth)), [1, 414, 171_396, 89_204_762]);
    let classic = Position::with_fixed_corners(Rules::Standard);
    assert_eq!([1, 2, 3, 4].map(|depth| perft(&classic, depth)), [58, 3364, 195_112, 11_316_496]);
    let branches = perft_divide(&duo, 2);
    assert!(branches.len() == 414 && branches.iter().all(|&(ply, n)| ply.is_some() && n == 414));
}

#[test]
fn perft_counts_a_forced_pass_and_nothing_after_the_end() {
    let ends_with_a_pass =
        |moves: &Vec<Move>| moves[moves.len() - 1].color() == moves[moves.len() - 2].color();
    let mut games = (0..).map(|seed| game::<Duo>(Rules::Standard, &mut rng(seed)).0);
    let moves = games.find(ends_with_a_pass).unwrap();
    let position = replay::<Duo>(Rules::Standard, &moves[..moves.len() - 1]);
    let replies = position.count_moves(moves[moves.len() - 1].color());
    assert_eq!(perft(&position, 1), 1);
    assert_eq!(perft_divide(&position, 2), [(None, replies.into())]);
    assert_eq!(perft(&replay::<Duo>(Rules::Standard, &moves), 1), 0);
}

#[test]
fn random_contest_games_range_from_even_to_lopsided() {
    let (mut played_out, mut lopsided, mut shortest) = (0, [0; 2], usize::MAX);
    for seed in 0..2000 {
        let (moves, end) = game::<Duo>(Rules::Contest, &mut rng(seed));
        let replayed = replay::<Duo>(Rules::Contest, &moves);
        assert!(end.is_finished() && replayed.board() == end.board());
        let laid = [Color::First, Color::Second].map(|color| 21 - end.pieces_left(color).len());
        assert!(laid[0] >= 1 && laid[1] >= 1);
        played_out += usize::from(Duo::COLORS.iter().all(|&color| !end.has_move(color)));
        lopsided[usize::from(laid[0] == 1)] += usize::from(laid[0].abs_diff(laid[1]) >= 16);
        shortest = shortest.min(moves.len());
    }
    assert!((880..1400).contains(&played_out), "{played_out}");
    assert!(lopsided[0] > 0 && lopsided[1] > 0 && shortest <= 4, "{lopsided:?} {shortest}");
}

#[test]
fn a_random_game_draws_once_a_colour_and_then_once_among_all_legal_moves() {
    let mut asked = Vec::new();
    let halfway = |n| {
        asked.push(n);
        n / 2
    };
    let mut moves = Vec::new();
    random_game(&Position::<Duo>::new(Rules::Contest), halfway, &mut moves);
    assert_eq!(asked[..4], [60, 60, 414, 414]);
    for (length, (played, n)) in moves.iter().zip(&asked[2..]).enumerate() {
        let position = replay::<Duo>(Rules::Contest, &moves[..length]);
        let legal: Vec<_> = position.legal_moves(played.color()).collect();
        assert_eq!((legal.len(), legal[legal.len() / 2]), (*n as usize, played.placement()));
    }
}

#[test]
fn a_pick_out_of_range_still_gives_a_legal_game() {
    let mut moves = Vec::new();
    let end = random_game(&Position::<Duo>::new(Rules::Contest), |_| u32::MAX, &mut moves);
    assert_eq!(replay::<Duo>(Rules::Standard, &moves).board(), end.board());
}
