//! Standard orders, counts of games and score ranges.

use std::collections::BTreeSet;

use blokus_core::{
    Board, Cell, Classic, Color, Duo, Move, Piece, Placement, Position, Rule, Rules, SolveError,
    SolveOptions, Variant,
};
use rand::Rng;

use crate::crowded::{BOTH_SIDES, FULL_SIDE};
use crate::grid::groups;
use crate::support::{BOTH_RULES, SAMPLE, cells_of, game, picture, replay, rng};

fn solve<V: Variant>(board: &Board<V>, rules: Rules) -> Result<Vec<Move>, SolveError> {
    board.solve_with(SolveOptions::new(rules), &mut || true)
}

fn count<V: Variant>(board: &Board<V>, rules: Rules) -> Option<String> {
    board.analyze(rules, &mut || true).unwrap().orders().map(ToString::to_string)
}

fn pieces_on<V: Variant>(board: &Board<V>) -> Vec<Move> {
    let moves_of = |&color| {
        let piece =
            move |group: Vec<Cell>| Move::new(color, Placement::from_cells(&group).unwrap());
        groups(board, color).into_iter().map(piece)
    };
    V::COLORS.iter().flat_map(moves_of).collect()
}

/// The ways to play all of `pieces`, by putting each to the referee at each turn. Which pieces are
/// down and who has passed settle what can follow, so `known` remembers the answer for each.
fn brute_force<V: Variant>(
    position: &Position<V>,
    pieces: &[Move],
    known: &mut std::collections::HashMap<(Board<V>, Color), u128>,
) -> u128 {
    let key = (position.board(), position.turn());
    if let Some(&ways) = known.get(&key) {
        return ways;
    }
    let mut ways = u128::from(pieces.is_empty());
    for (index, &played) in pieces.iter().enumerate() {
        let mut rest = pieces.to_vec();
        rest.remove(index);
        // A colour that is skipped never moves again, under either rule set.
        let rotation = V::COLORS.iter().cycle().skip(position.turn().index());
        let mut skipped = rotation.take_while(|&&color| color != played.color());
        let strands_a_piece = skipped.any(|&color| rest.iter().any(|m| m.color() == color));
        let mut next = position.clone();
        if !strands_a_piece && next.play(played).is_ok() {
            ways += brute_force(&next, &rest, known);
        }
    }
    known.insert(key, ways);
    ways
}

/// Checks the count and the search against brute force, and gives the count.
fn check<V: Variant>(board: &Board<V>, rules: Rules) -> u128 {
    let expected =
        brute_force(&Position::<V>::new(rules), &pieces_on(board), &mut Default::default());
    assert_eq!(count(board, rules), Some(expected.to_string()), "{rules:?} {board:?}");
    match solve(board, rules) {
        Ok(moves) => assert_eq!(&replay::<V>(rules, &moves).board(), board),
        Err(SolveError::Impossible(why)) => {
            assert_eq!((why.rule(), expected), (Rule::NoStandardOrder, 0));
            // The move shown must at least suit the colour's own pieces.
            let mut alone = Position::<V>::new(rules);
            for group in groups(board, why.color()) {
                alone.add_piece(why.color(), &group).unwrap();
            }
            assert!(alone.legal_moves(why.color()).any(|open| cells_of(open) == why.cells()));
        }
        Err(other) => panic!("{other}"),
    }
    expected
}

#[test]
fn the_sample_has_eighty_contest_games_and_no_standard_one() {
    assert_eq!(BOTH_RULES.map(|rules| check(&picture::<Duo>(SAMPLE), rules)), [80, 0]);
}

#[test]
fn small_boards_match_brute_force() {
    fn compare<V: Variant>(seed: u64) {
        let rng = &mut rng(seed);
        let (moves, _) = game::<V>(Rules::Contest, rng);
        let length = rng.random_range(V::COLORS.len()..=14).min(moves.len());
        let board = replay::<V>(Rules::Contest, &moves[..length]).board();
        assert!(check(&board, Rules::Contest) >= check(&board, Rules::Standard).max(1));
    }
    (0..150).for_each(compare::<Duo>);
    (0..60).for_each(compare::<Classic>);
}

/// A game in which the colours hem each other in, so that passes come while the board is small
/// enough for brute force. Colours may also give up with a few moves left.
fn cramped_game<V: Variant>(seed: u64, length: usize) -> Board<V> {
    let rng = &mut rng(seed);
    let mut position = Position::<V>::new(Rules::Contest);
    for _ in 0..length {
        let Some(color) = position.to_move() else { break };
        let count = position.count_moves(color);
        if count < 4 && rng.random_bool(0.3) {
            position.pass(color).unwrap();
            continue;
        }
        let outcomes = (0..60).map(|_| {
            let mut next = position.clone();
            let placement = position.nth_move(color, rng.random_range(0..count)).unwrap();
            next.play(Move::new(color, placement)).unwrap();
            next
        });
        let room = |next: &Position<V>| V::COLORS.iter().map(|&c| next.count_moves(c)).sum::<u32>();
        position = outcomes.min_by_key(room).unwrap();
    }
    position.board()
}

#[test]
fn boards_with_forced_passes_match_brute_force() {
    let mut outcomes = BTreeSet::new();
    for seed in 0..60 {
        let board = cramped_game::<Duo>(seed, 42);
        let (contest, standard) = (check(&board, Rules::Contest), check(&board, Rules::Standard));
        outcomes.insert((standard > 0, standard < contest));
    }
    assert!(outcomes.contains(&(true, true)) && outcomes.contains(&(false, true)), "{outcomes:?}");
}

#[test]
fn four_colours_with_forced_passes_match_brute_force() {
    let mut restricted = 0;
    for seed in 0..40 {
        let board = cramped_game::<Classic>(seed, 30);
        let standard = check(&board, Rules::Standard);
        restricted += usize::from(
            standard > 0 && count(&board, Rules::Contest) != Some(standard.to_string()),
        );
    }
    assert!(restricted > 0);
}

#[test]
fn every_played_board_has_a_standard_order() {
    fn compare<V: Variant>(seed: u64) -> bool {
        let board = game::<V>(Rules::Standard, &mut rng(seed)).1.board();
        let moves = solve(&board, Rules::Standard).unwrap();
        assert_eq!(replay::<V>(Rules::Standard, &moves).board(), board);
        moves != board.solve().unwrap()
    }
    assert!((0..1000).filter(|&seed| compare::<Duo>(seed)).count() > 50);
    assert!((0..300).filter(|&seed| compare::<Classic>(seed)).count() > 50);
}

#[test]
fn the_best_score_lays_the_monomino_last() {
    let board = picture::<Duo>(FULL_SIDE);
    let analysis = board.analyze(Rules::Contest, &mut || true).unwrap();
    assert_eq!((analysis.score(Color::First), analysis.score(Color::Second)), (104..=109, 1..=1));
    assert_eq!(analysis.pieces_laid(Color::Second).iter().collect::<Vec<_>>(), [Piece::One]);
    assert_eq!(analysis.pieces_left(Color::Second).len(), 20);
    assert!(!analysis.can_move(Color::First) && !analysis.is_finished());

    let options = SolveOptions::new(Rules::Contest).best_score(true);
    let mut moves = board.solve_with(options, &mut || true).unwrap();
    assert_eq!(replay::<Duo>(Rules::Contest, &moves).score(Color::First), 109);
    moves.swap(20, 21);
    assert_eq!(replay::<Duo>(Rules::Contest, &moves).score(Color::First), 104);
}

#[test]
fn with_all_pieces_down_nobody_passes_and_both_can_earn_the_bonus() {
    let board = picture::<Duo>(BOTH_SIDES);
    let [contest, standard] = BOTH_RULES.map(|rules| board.analyze(rules, &mut || true).unwrap());
    assert!(contest == standard && standard.is_finished());
    let options = SolveOptions::new(Rules::Standard).best_score(true);
    let end = replay::<Duo>(Rules::Standard, &board.solve_with(options, &mut || true).unwrap());
    assert_eq!([Color::First, Color::Second].map(|color| end.score(color)), [109, 109]);
}

#[test]
fn a_monomino_that_must_open_earns_no_bonus() {
    // P's other pieces move one cell down and right, which leaves the corner to the monomino.
    let mut board = Board::<Classic>::empty();
    for played in pieces_on(&picture::<Duo>(BOTH_SIDES)) {
        if played.color() == Color::First && played.placement().piece() != Piece::One {
            for cell in played.placement().cells() {
                board.set(Cell::new(cell.row() + 1, cell.column() + 1), Some(Color::First));
            }
        }
    }
    for (&color, &corner) in Classic::COLORS.iter().zip(Classic::starts(Color::First)) {
        board.set(corner, Some(color));
    }
    assert_eq!(board.analyze(Rules::Contest, &mut || true).unwrap().score(Color::First), 104..=104);
    let options = SolveOptions::new(Rules::Contest).best_score(true);
    let end = replay::<Classic>(Rules::Contest, &board.solve_with(options, &mut || true).unwrap());
    assert_eq!((end.board(), end.score(Color::First)), (board, 104));
}

#[test]
fn a_search_stops_when_told_to() {
    let board = picture::<Duo>(FULL_SIDE);
    let mut questions = 0;
    let mut briefly = || {
        questions += 1;
        questions < 3
    };
    assert_eq!(board.analyze(Rules::Contest, &mut briefly), Err(SolveError::Undecided));
    let played = game::<Classic>(Rules::Standard, &mut rng(0)).1.board();
    let answer = played.solve_with(SolveOptions::new(Rules::Standard), &mut || false);
    assert_eq!(answer, Err(SolveError::Undecided));
}

#[test]
fn an_impossible_board_is_refused_as_solve_refuses_it() {
    let board = picture::<Duo>("PPPPPP");
    let why = SolveError::Impossible(board.solve().unwrap_err());
    assert_eq!(solve(&board, Rules::Standard), Err(why.clone()));
    assert_eq!(board.analyze(Rules::Contest, &mut || true), Err(why));
}
