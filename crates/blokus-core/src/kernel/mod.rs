//! Move generation that tests every place of a shape at once.
//!
//! A shape fits wherever all of its cells are free and one is an anchor: a corner of the colour's
//! own pieces, or a starting cell. Shifting the free cells by each of the shape's offsets and
//! intersecting the results answers that for the whole board.
//!
//! The algorithms are written once, over [`Lanes`]. Each call picks the AVX2 lanes if the processor
//! has them, and the portable ones otherwise.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod choose;
mod count;
mod lanes;
mod listing;
mod mask;
mod playable;
mod sweep;

use choose::{ChooseMove, Chooser};
use count::{CountMoves, HasMove};
use lanes::Portable;
pub(crate) use lanes::{Lanes, Query};
pub(crate) use listing::LegalMoves;
use listing::ListNextPiece;
use mask::MarkMoves;

use crate::{Color, Placement, Position, Variant};

/// The move generator's entry points for one variant.
///
/// Calling through a static table means that these functions are compiled once, in this crate and
/// at its optimisation level. Generic functions would be compiled again in every crate that uses a
/// `Position`.
pub struct Kernel<V: Variant> {
    pub(crate) any: fn(&Position<V>, Color) -> bool,
    pub(crate) count: fn(&Position<V>, Color) -> u32,
    pub(crate) choose: fn(&Position<V>, Color, Chooser<'_>) -> Option<Placement>,
    pub(crate) mask: fn(&Position<V>, Color) -> Vec<bool>,
    refill: fn(&mut LegalMoves<V>),
}

impl<V: Variant> Kernel<V> {
    pub(crate) const fn new() -> Self {
        Self {
            any: |position, color| dispatch(HasMove(position, color)),
            count: |position, color| dispatch(CountMoves(position, color)),
            choose: |position, color, chooser| dispatch(ChooseMove(position, color, chooser)),
            mask: |position, color| dispatch(MarkMoves(position, color)),
            refill: |moves| dispatch(ListNextPiece(moves)),
        }
    }
}

/// Answers with the best lanes that the processor has.
#[inline]
pub(crate) fn dispatch<Q: Query>(query: Q) -> Q::Answer {
    #[cfg(target_arch = "x86_64")]
    if let Some(support) = avx2::Support::detect() {
        return support.answer(query);
    }
    answer_portably(query)
}

/// Answers with the portable lanes. This function is never inlined, so that a caller on the vector
/// path does not pay for setting up its large stack frame.
#[inline(never)]
pub(crate) fn answer_portably<Q: Query>(query: Q) -> Q::Answer {
    query.answer::<Portable>()
}

/// Keeps a comparison of the two paths from passing in silence when both are the portable one.
///
/// The warning goes straight to standard error, which the test harness does not hide. With
/// `GAMECLI_REQUIRE_AVX2` set, the test fails instead.
#[cfg(test)]
pub(crate) fn report_missing_vector_path() {
    use std::io::Write;

    struct LaneWords;
    impl Query for LaneWords {
        type Answer = usize;

        fn answer<L: Lanes>(self) -> usize {
            L::WORDS
        }
    }
    if dispatch(LaneWords) == answer_portably(LaneWords) {
        let warning = "blokus-core: AVX2 is not in use, so the vector path was NOT tested";
        assert!(std::env::var_os("GAMECLI_REQUIRE_AVX2").is_none(), "{warning}");
        writeln!(std::io::stderr(), "warning: {warning}").unwrap();
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_pcg::Pcg64;

    use super::*;
    use crate::{Classic, Duo, Rules, random_game};

    /// The public methods take the vector path wherever there is one.
    fn compare_paths<V: Variant>(games: u64) {
        for seed in 0..games {
            let mut rng = Pcg64::seed_from_u64(seed);
            let mut position = Position::<V>::new(Rules::Standard);
            let mut moves = Vec::new();
            random_game(&position, |n| rng.random_range(0..n), &mut moves);
            for played in moves {
                position.play(played).unwrap();
                for color in Color::ALL {
                    let count = position.count_moves(color);
                    assert_eq!(answer_portably(CountMoves(&position, color)), count);
                    assert_eq!(
                        answer_portably(HasMove(&position, color)),
                        position.has_move(color)
                    );
                    let mask = answer_portably(MarkMoves(&position, color));
                    assert_eq!(mask, position.legal_mask(color));
                    let n = rng.random_range(0..=count);
                    let chosen = answer_portably(ChooseMove(&position, color, &mut |_| n));
                    assert_eq!(chosen, position.nth_move(color, n));
                    let mut listing = LegalMoves::new(&position, color);
                    let listed = std::iter::from_fn(|| {
                        listing.next_with(|moves| answer_portably(ListNextPiece(moves)))
                    });
                    assert!(listed.eq(position.legal_moves(color)));
                }
            }
        }
    }

    #[test]
    fn portable_and_vector_paths_agree() {
        report_missing_vector_path();
        compare_paths::<Duo>(300);
        compare_paths::<Classic>(40);
    }
}
