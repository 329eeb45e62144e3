//! Typo repair, against trying every edit blindly and on known slips.

mod support;

use std::collections::HashSet;

use rand::SeedableRng;
use rand_pcg::Pcg64;
use reversi_core::repair::{suggest, suggest_numbers};
use reversi_core::{Board, Color, Move, Position, Rules, Symmetry, Transcript, Turn};
use support::games::{START, end_of, random_games, written_in_full};
use support::records::{any_start, legal_record, spoil};
use support::slips::{Evidence, Slip};

const GAME: &str = "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7";

/// The best suggestion for a miswritten [`GAME`] whose final board is known.
fn best(text: &str) -> String {
    let game: Transcript = GAME.parse().unwrap();
    let end = end_of(&START, game.turns()).unwrap();
    let entries: Vec<_> =
        text.split(' ').map(|word| word.parse::<Move>().ok().map(Turn::from)).collect();
    let suggestions = suggest(&START, &entries, |position| position.board() == end.board());
    assert_eq!(suggestions[0].turns(), game.turns());
    let edit = suggestions[0].edit();
    format!("{} at {}: {edit}", edit.name(), suggestions[0].index())
}

fn entries(turns: &[Turn]) -> Vec<Option<Turn>> {
    turns.iter().copied().map(Some).collect()
}

fn placements(turns: &[Turn]) -> Transcript {
    turns.iter().map(|turn| turn.action()).filter(|&action| action != Move::Pass).collect()
}

#[test]
fn each_kind_of_slip_is_named_and_placed() {
    let cases = [
        ("f5 d6 c3 d3 c4 f4 f6 f2 e6 e7", "replace at 7: replace f2 with f3"),
        ("f5 d6 i9 d3 c4 f4 f6 f3 e6 e7", "replace at 2: replace the move off the board with c3"),
        ("f5 d6 c3 c4 f4 f6 f3 e6 e7", "insert at 3: insert d3"),
        ("f5 d6 c3 d3 c4 f4 f6 f3 e6", "insert at 9: insert e7"),
        ("f5 d6 d6 c3 d3 c4 f4 f6 f3 e6 e7", "drop at 2: drop d6"),
        ("f5 d6 pass c3 d3 c4 f4 f6 f3 e6 e7", "drop at 2: drop the pass"),
        ("d6 f5 c3 d3 c4 f4 f6 f3 e6 e7", "swap at 0: swap d6 and f5"),
        ("c3 d6 f5 d3 c4 f4 f6 f3 e6 e7", "exchange at 0: exchange c3 and f5"),
        (
            "f4 d3 c6 d6 c5 f5 f3 f6 e3 e2",
            "mirror at 0: read the whole game mirrored top to bottom",
        ),
        (
            "e6 f4 c3 c4 d3 d6 f6 c6 f5 g5",
            "transpose at 0: read the whole game with rows and columns exchanged",
        ),
    ];
    for (text, expected) in cases {
        assert_eq!(best(text), expected);
    }
}

#[test]
fn written_colours_are_mended_and_kept() {
    let game = written_in_full(&START, &random_games(1, 1)[0]);
    let mut wrong_color = game.clone();
    wrong_color[4] = Turn::new(Some(Color::White), game[4].action());
    let mut left_out = game.clone();
    left_out.remove(4);
    for (record, name) in [(wrong_color, "recolor"), (left_out, "insert")] {
        let suggestions = suggest(&START, &entries(&record), |_| true);
        assert_eq!((suggestions[0].edit().name(), suggestions[0].turns()), (name, &game[..]));
    }
}

#[test]
fn sound_hopeless_and_endless_records_get_no_suggestion() {
    let game = entries(&random_games(1, 2)[0]);
    assert_eq!(suggest(&START, &game, |_| true), []);
    assert_eq!(suggest(&START, &game, |_| false), []);
    assert_eq!(suggest(&START, &[None, None], |_| true), []);
    let over = Position::new(Board::EMPTY, Color::Black, Rules::Standard);
    let mut passes = vec![Some(Move::Pass.into()); 100_000];
    passes.push(None);
    assert_eq!(suggest(&over, &passes, |_| true), []);
}

/// Every record that is one edit from `turns`, legal or not.
fn neighbours(turns: &[Turn]) -> Vec<Vec<Turn>> {
    let spliced = |at: usize, removed, written: &[Turn]| {
        [&turns[..at], written, &turns[at + removed..]].concat()
    };
    let mut edited = Vec::new();
    for at in 0..=turns.len() {
        for square in Board::EMPTY.empties() {
            edited.push(spliced(at, 0, &[square.into()]));
            edited.extend((at < turns.len()).then(|| spliced(at, 1, &[square.into()])));
        }
        edited.extend((at < turns.len()).then(|| spliced(at, 1, &[])));
        edited.extend((at + 1 < turns.len()).then(|| spliced(at, 2, &[turns[at + 1], turns[at]])));
        let exchanged = || spliced(at, 3, &[turns[at + 2], turns[at + 1], turns[at]]);
        edited.extend((at + 2 < turns.len()).then(exchanged));
    }
    let moved = |symmetry| {
        Vec::from_iter(turns.iter().map(|&turn| match turn.action() {
            Move::Place(square) => square.transformed(symmetry).into(),
            Move::Pass => turn,
        }))
    };
    edited.extend(Symmetry::ALL.map(moved));
    edited
}

#[test]
fn the_suggestions_are_exactly_the_edits_that_work() {
    let mut rng = Pcg64::seed_from_u64(3);
    let mut mended = 0;
    for _ in 0..200 {
        let start = any_start(&mut rng);
        let mut turns = legal_record(&start, &mut rng);
        spoil(&mut turns, &mut rng);
        turns.iter_mut().for_each(|turn| *turn = turn.action().into());
        let accept = |end: &Position| !end.board().discs(Color::Black).len().is_multiple_of(3);
        let works = |turns: &[Turn]| end_of(&start, turns).is_some_and(|end| accept(&end));
        if works(&turns) {
            continue;
        }
        let working = neighbours(&turns).into_iter().filter(|edited| works(edited));
        let expected: HashSet<_> = working.map(|edited| placements(&edited)).collect();
        let suggestions = suggest(&start, &entries(&turns), accept);
        assert!(suggestions.iter().all(|suggestion| works(suggestion.turns())));
        let got: HashSet<_> = suggestions.iter().map(|found| placements(found.turns())).collect();
        assert_eq!((&got, suggestions.len()), (&expected, expected.len()), "{start:?} {turns:?}");
        mended += usize::from(!got.is_empty());
    }
    assert!(mended > 50, "{mended}");
}

#[test]
fn the_true_game_is_always_found_and_usually_first() {
    let games = random_games(300, 4);
    for slip in Slip::ALL {
        let tally = slip.measure(&games, Evidence::Score);
        assert_eq!(tally.found, tally.noticed, "{slip:?}");
        assert!(tally.first >= 240, "{slip:?}: {tally:?}");
    }
}

#[test]
fn each_slip_in_a_scoresheets_numbers_is_undone() {
    for (game, nth) in random_games(100, 5).iter().zip(0..) {
        let square = |turn: &Turn| match turn.action() {
            Move::Place(square) => square,
            Move::Pass => panic!("these games leave their passes out"),
        };
        let sheet: Vec<_> = (1..).zip(game.iter().map(square)).collect();
        assert_eq!(suggest_numbers(&START, &sheet, |_| true), []);
        let at = 1 + nth % (game.len() - 2);
        let spoiled = |moves: std::ops::Range<usize>, change: fn(u32) -> u32| {
            let mut copy = sheet.clone();
            copy[moves].iter_mut().for_each(|(number, _)| *number = change(*number));
            copy
        };
        let slips = [
            spoiled(at..at + 1, |number| (number + 17) % 60 + 1),
            spoiled(at..at + 1, |_| 99),
            spoiled(at..game.len(), |number| number + 1),
            spoiled(at..game.len(), |number| number - 1),
            [&sheet[..at], &sheet[at + 1..]].concat(),
        ];
        for mut slip in slips {
            slip.sort_by_key(|&(_, square)| square.index());
            let found = suggest_numbers(&START, &slip, |_| true);
            assert!(found.iter().any(|it| it.turns() == game), "{slip:?}");
            assert!(found.iter().all(|it| end_of(&START, it.turns()).is_some()));
        }
    }
}
