//! Suggestions for miswritten games.

use std::collections::{BTreeSet, HashSet};

use blokus_core::repair::{Edit, suggest};
use blokus_core::{Cell, Classic, Duo, Position, Rules, Turn, Variant};

use crate::slips::{Record, Slip, mend};
use crate::support::{cells, game, replay, rng};

fn check<V: Variant>(seed: u64, slip: Slip, names: &mut BTreeSet<&str>) {
    let rng = &mut rng(seed);
    let (moves, end) = game::<V>(Rules::Standard, rng);
    let record = Record::of(&moves).with_slip::<V>(slip, rng);
    let (with_colors, with_board) = (seed % 4 < 2, seed.is_multiple_of(2));
    let accept = |position: &Position<V>| !with_board || position.board() == end.board();
    let Some(suggestions) = mend(&record.turns(with_colors), accept) else { return };
    assert!(!record.is_same_game(&moves));

    let games: HashSet<_> = suggestions.iter().map(|suggestion| suggestion.moves()).collect();
    assert!(games.contains(&moves[..]), "{slip:?}, seed {seed}");
    assert_eq!(games.len(), suggestions.len());
    for suggestion in &suggestions {
        assert!(accept(&replay(Rules::Standard, suggestion.moves())));
        names.insert(suggestion.edit().name());
        let sorted = |cells: &Vec<Cell>| cells.iter().copied().collect::<BTreeSet<_>>();
        let mended = Record::of(suggestion.moves());
        let changed = (0..moves.len()).filter(|&at| {
            let (written, meant) = (&record.0[at], &mended.0[at]);
            (sorted(&written.1), written.1.len()) != (sorted(&meant.1), meant.1.len())
                || with_colors && written.0 != meant.0
        });
        if let Some(index) = suggestion.index() {
            assert!(changed.eq([index].into_iter().chain(suggestion.second_index())));
        }
    }
}

#[test]
fn the_true_game_is_always_suggested_and_every_suggestion_is_legal() {
    let mut names = BTreeSet::new();
    for slip in Slip::ALL {
        (0..120).for_each(|seed| check::<Duo>(seed, slip, &mut names));
        (0..12).for_each(|seed| check::<Classic>(seed, slip, &mut names));
    }
    let expected = "change-color flip mend-cell mirror rotate shift swap turn";
    assert_eq!(names, expected.split(' ').collect());
}

#[test]
fn a_game_with_rows_and_columns_exchanged_is_found_by_its_board() {
    let (moves, end) = game::<Duo>(Rules::Standard, &mut rng(1));
    let mut record = Record::of(&moves);
    for cell in record.0.iter_mut().flat_map(|(_, cells)| cells) {
        *cell = Cell::new(cell.column(), cell.row());
    }
    let found = mend(&record.turns(true), |p: &Position<Duo>| p.board() == end.board()).unwrap();
    assert_eq!((found[0].edit().name(), found[0].index()), ("transpose", None));
    assert_eq!(found[0].moves(), moves);
}

#[test]
fn the_index_counts_passes_and_the_smallest_slip_comes_first() {
    let placed = [cells(&[(5, 5)]), cells(&[(10, 10)]), cells(&[(11, 12), (11, 13), (11, 14)])];
    let mut turns: Vec<_> = placed.iter().map(|cells| Turn::place(None, cells)).collect();
    let start = Position::<Duo>::new(Rules::Contest);
    assert_eq!(suggest(&start, &turns[..2], |_| true), []);
    turns.insert(2, Turn::pass(None));
    let best = &suggest(&start, &turns, |_| true)[0];
    assert_eq!((best.edit(), best.index()), (Edit::Shift, Some(3)));
    assert_eq!(best.moves()[2].placement().cells().next(), Some(Cell::new(11, 11)));
}

#[test]
fn wild_records_get_what_can_be_given() {
    let start = Position::<Duo>::new(Rules::Contest);
    let far = cells(&[(i32::MIN, i32::MAX), (i32::MIN + 1, i32::MAX)]);
    assert_eq!(suggest(&start, &[Turn::place(None, &far)], |_| true)[0].edit(), Edit::Shift);
    let apart = cells(&[(i32::MIN, i32::MIN), (i32::MAX, i32::MAX)]);
    assert_eq!(suggest(&start, &[Turn::place(None, &apart)], |_| true), []);
    assert_eq!(suggest(&start, &vec![Turn::place(None, &far); 100_000], |_| true), []);
    assert_eq!(suggest(&start, &[], |_| false), []);
}
