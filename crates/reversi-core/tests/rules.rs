//! The rules, against a plain grid and on known games.

mod support;

use std::collections::HashSet;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use reversi_core::{
    Batch, Color, Move, Position, Rule, Rules, Square, Transcript, Turn, perft, random_game,
};
use support::games::{START, end_of};
use support::grid::Grid;
use support::records::{any_game, any_start};

/// Black has no move after this, and White has.
const BLACK_BLOCKED: &str = "d3c3b3b2f5a3a1c1";

/// One of the shortest games: White has no disc left.
const WIPEOUT: &str = "d3c3b3d2e1d6d7e3f4";

fn turns(text: &str) -> Vec<Turn> {
    text.parse::<Transcript>().unwrap().turns().to_vec()
}

fn after(text: &str) -> Position {
    end_of(&START, &turns(text)).unwrap()
}

/// Follows `turn` on both the position and the grid, which must agree. Gives any error code.
fn follow_both(position: &mut Position, turn: Turn) -> Option<&'static str> {
    let before = *position;
    let mut grid = Grid::of(position);
    let expected = grid.follow(turn);
    let got = position.follow(turn);
    let got = got.map(|played| (played.color(), played.flipped()));
    let got = got.map_err(|error| (error.rule().code(), error.color(), error.squares()));
    assert_eq!(got, expected, "{turn:?} in {before:?}");
    assert_eq!(Grid::of(position), grid, "{turn:?} in {before:?}");
    got.err().map(|(code, ..)| code)
}

#[test]
fn random_and_spoiled_games_agree_with_the_grid() {
    let mut rng = Pcg64::seed_from_u64(1);
    let mut verdicts = HashSet::new();
    for _ in 0..3000 {
        let (mut position, turns) = any_game(&mut rng);
        let verdict = turns.iter().find_map(|&turn| follow_both(&mut position, turn));
        verdicts.insert((position.rules(), verdict));
        let grid = Grid::of(&position);
        assert_eq!(position.is_finished(), grid.is_finished());
        assert_eq!(position.legal_moves(), grid.moves(position.to_move()));
    }
    // A legal game and five faults under each rule set, but no `no-flip` under contest rules.
    assert_eq!(verdicts.len(), 11, "{verdicts:?}");
}

#[test]
fn every_conceivable_entry_agrees_with_the_grid() {
    let mut rng = Pcg64::seed_from_u64(2);
    let actions: Vec<_> = Square::all().map(Move::Place).chain([Move::Pass]).collect();
    for _ in 0..300 {
        let start = any_start(&mut rng);
        for &action in &actions {
            for color in [None, Some(Color::Black), Some(Color::White)] {
                follow_both(&mut { start }, Turn::new(color, action));
            }
            let is_legal = match action {
                Move::Place(square) => start.legal_moves().contains(square),
                Move::Pass => start.legal_moves().is_empty() && !start.is_finished(),
            };
            let mut position = start;
            assert_eq!(position.play(action).is_ok(), is_legal, "{action} in {start:?}");
            assert_eq!(position != start, is_legal);
        }
    }
}

#[test]
fn the_contest_sample_gives_its_flips_and_is_not_standard() {
    let sample =
        ["5F 6D 5C 5G 4C 5B", "4C 4F 5F 4B 4G 5G 4A", "3D 6D 5F 2D 7D 5G 1D", "6D 3D 4F 6E 7D 2D"];
    let mut batch = Batch::new();
    for rules in [Rules::Contest, Rules::Standard] {
        sample.iter().for_each(|line| batch.push(&Position::start(rules), &turns(line)));
    }
    let flips: Vec<_> = batch.replay().iter().map(|game| game.map(|end| end.flips())).collect();
    assert_eq!(flips, [Some(8), Some(10), Some(12), Some(1), None, None, None, None]);
}

#[test]
fn play_wants_a_forced_pass_written_and_follow_does_not() {
    let e3: Move = "e3".parse().unwrap();
    let (mut strict, mut lenient) = (after(BLACK_BLOCKED), after(BLACK_BLOCKED));
    assert_eq!(strict.play(e3).unwrap_err().rule(), Rule::NoFlip);
    strict.play(Move::Pass).unwrap();
    strict.play(e3).unwrap();
    assert_eq!(lenient.follow(e3.into()).unwrap().color(), Color::White);
    assert_eq!(strict, lenient);
}

#[test]
fn each_fault_is_put_in_words() {
    let message = |game, color, action: &str| {
        after(game).follow(Turn::new(color, action.parse().unwrap())).unwrap_err().to_string()
    };
    assert_eq!(message(WIPEOUT, None, "a1"), "a1 is played after the end of the game");
    assert_eq!(message("", Some(Color::White), "f5"), "White plays f5, but it is Black's turn");
    assert_eq!(message("", Some(Color::White), "pass"), "White passes, but it is Black's turn");
    assert_eq!(message("", None, "pass"), "Black passes, but has 4 legal moves");
    assert_eq!(message("f5", None, "f5"), "White plays f5, which already holds a disc");
    assert_eq!(message(BLACK_BLOCKED, None, "h8"), "White's move h8 flips no disc");
    let error = after(WIPEOUT).play(Move::Pass).unwrap_err();
    assert_eq!(error.to_string(), "a pass comes after the end of the game");
}

#[test]
fn random_games_are_legal_and_finished_whatever_is_picked() {
    let mut rng = Pcg64::seed_from_u64(3);
    let mut squares = Vec::new();
    for _ in 0..500 {
        let start = any_start(&mut rng);
        let end = random_game(&start, |choices| rng.random_range(0..choices + 2), &mut squares);
        assert!(end.is_finished());
        assert_eq!(end_of(&start, Transcript::from_iter(squares.clone()).turns()), Some(end));
    }
}

#[test]
fn each_pick_selects_its_own_move() {
    let mut squares = Vec::new();
    for start in [START, Position::start(Rules::Contest)] {
        for (pick, square) in (0..).zip(start.legal_moves()) {
            random_game(&start, |_| pick, &mut squares);
            assert_eq!(squares[0], square);
        }
    }
}

#[test]
fn perft_matches_the_published_counts() {
    let counts = [1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571056, 212258216];
    for (depth, count) in (0..).zip(counts) {
        assert_eq!(perft(&START, depth), count, "depth {depth}");
    }
}

#[test]
fn perft_matches_playing_every_move() {
    fn sequences(position: &Position, depth: u32) -> u64 {
        let below = |action| {
            let mut child = *position;
            child.play(action).map_or(0, |_| sequences(&child, depth - 1))
        };
        let actions = position.legal_moves().into_iter().map(Move::Place).chain([Move::Pass]);
        if depth == 0 { 1 } else { actions.map(below).sum() }
    }
    let mut rng = Pcg64::seed_from_u64(4);
    for _ in 0..600 {
        let start = any_start(&mut rng);
        let deepest = if start.board().empties().len() < 9 { 12 } else { 3 };
        for depth in 0..=deepest {
            assert_eq!(perft(&start, depth), sequences(&start, depth), "{depth} from {start:?}");
        }
    }
}

#[test]
fn perft_takes_any_depth() {
    let contest = Position::start(Rules::Contest);
    assert_eq!(perft(&contest, 11), (50..=60).product());
    assert_eq!(perft(&contest, 12), u64::MAX);
    assert_eq!(perft(&contest, 61), 0);
    assert_eq!(perft(&START, u32::MAX), 0);
}
