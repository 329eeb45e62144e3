//! Teams, winners and forced passes.

use blokus_core::{Classic, Color, Position, Seating, Winner};

use crate::support::{BOTH_RULES, game, rng};

fn winner(seating: Seating, ranges: [(u32, u32); 4]) -> Option<Winner> {
    seating.winner(|color| ranges[color.index()].0..=ranges[color.index()].1)
}

#[test]
fn the_highest_team_wins_and_the_shared_colour_scores_for_nobody() {
    let scores = [(50, 50), (40, 40), (60, 60), (70, 70)];
    assert_eq!(winner(Seating::Duo, scores), Some(Winner::Color(Color::First)));
    assert_eq!(winner(Seating::ThreePlayer, scores), Some(Winner::Color(Color::Third)));
    assert_eq!(winner(Seating::FourPlayer, scores), Some(Winner::Color(Color::Fourth)));
    assert_eq!(winner(Seating::TwoPlayer, scores), Some(Winner::Draw));
    assert_eq!(Seating::Duo.total(2, |_| 7), 0);
}

#[test]
fn ranges_decide_only_when_they_do_not_overlap() {
    let duo = |first, second| winner(Seating::Duo, [first, second, (0, 0), (0, 0)]);
    assert_eq!(duo((104, 109), (88, 88)), Some(Winner::Color(Color::First)));
    assert_eq!(duo((104, 109), (104, 104)), None);
    assert_eq!(duo((104, 109), (104, 109)), None);
}

#[test]
fn forced_passes_lead_to_the_colour_that_moves() {
    let mut passes = 0;
    for rules in BOTH_RULES {
        let (moves, end) = game::<Classic>(rules, &mut rng(1));
        assert_eq!(end.forced_passes().count(), 0);
        let mut position = Position::<Classic>::new(rules);
        for played in moves {
            let mover = position.to_move();
            let expected = position.after_forced_pass();
            assert_eq!(position.must_pass(), mover != Some(position.turn()));
            for color in position.forced_passes() {
                assert_eq!(position.turn(), color);
                position.pass(color).unwrap();
                passes += 1;
            }
            assert_eq!((Some(position.turn()), &position), (mover, &expected));
            position.play(played).unwrap();
        }
    }
    assert!(passes > 0);
}
