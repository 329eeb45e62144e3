//! Boards with one cell changed.

use blokus_core::repair::suggest_cells;
use blokus_core::{Board, Cell, Classic, Color, Duo, Rules, Variant};

use crate::grid::all_cells;
use crate::support::{SAMPLE, game, picture, rng};

/// How the true boards fared among the suggestions, over the typos that made a board impossible.
#[derive(Debug, Default)]
pub struct Tally {
    pub impossible: u32,
    pub alone: u32,
    pub first: u32,
}

impl Tally {
    /// Makes every `step`th typo of one cell in `truth`, and asserts that `truth` is always offered.
    pub fn add_typos<V: Variant>(&mut self, truth: &Board<V>, step: usize) {
        let contents = || V::COLORS.iter().copied().map(Some).chain([None]);
        let typos = all_cells::<V>().flat_map(|cell| contents().map(move |color| (cell, color)));
        for (cell, color) in typos.filter(|&(cell, color)| truth.get(cell) != color).step_by(step) {
            let mut typed = truth.clone();
            typed.set(cell, color);
            let mended: Vec<_> =
                suggest_cells(&typed).iter().map(|change| change.applied_to(&typed)).collect();
            assert!(mended.contains(truth), "{cell} in {typed:?}");
            assert!(mended.iter().all(|board| board.solve().is_ok()), "{typed:?}");
            if typed.solve().is_ok() {
                continue;
            }
            self.impossible += 1;
            self.alone += u32::from(mended.len() == 1);
            self.first += u32::from(mended[0] == *truth);
        }
    }
}

#[test]
fn the_true_board_is_always_offered_and_mostly_first() {
    let (mut duo, mut classic, mut rng) = (Tally::default(), Tally::default(), rng(13));
    for _ in 0..8 {
        duo.add_typos(&game::<Duo>(Rules::Standard, &mut rng).1.board(), 7);
        classic.add_typos(&game::<Classic>(Rules::Standard, &mut rng).1.board(), 97);
    }
    for tally in [duo, classic] {
        assert!(tally.impossible > 100 && tally.first > tally.alone, "{tally:?}");
        assert!(tally.first * 10 >= tally.impossible * 8, "{tally:?}");
    }
}

#[test]
fn a_board_with_two_far_typos_gets_no_suggestion() {
    let mut board = picture::<Duo>(SAMPLE);
    board.set(Cell::new(1, 1), Some(Color::First));
    assert_eq!(suggest_cells(&board).len(), 1);
    board.set(Cell::new(14, 1), Some(Color::Second));
    assert_eq!(suggest_cells(&board), []);
}
