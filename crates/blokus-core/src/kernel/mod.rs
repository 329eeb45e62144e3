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
mod openings;
mod sweep;

use choose::Choose;
use count::{Any, Count};
pub(crate) use lanes::Lanes;
use lanes::Portable;
pub(crate) use listing::LegalMoves;
use listing::Refill;
use openings::Openings;

use crate::{Color, Placement, Position, Variant};

/// Given the number of moves, which is not zero, the index of the one wanted.
type Chooser<'a> = &'a mut dyn FnMut(u32) -> u32;

/// The entry points for one variant.
///
/// Going through a static table has them compiled once, in this crate and with its optimisation
/// level, and not again in every crate that names a `Position`.
pub struct Kernel<V: Variant> {
    pub(crate) any: fn(&Position<V>, Color) -> bool,
    pub(crate) count: fn(&Position<V>, Color) -> u32,
    pub(crate) choose: fn(&Position<V>, Color, Chooser<'_>) -> Option<Placement>,
    refill: fn(&mut LegalMoves<V>),
}

impl<V: Variant> Kernel<V> {
    pub(crate) const fn new() -> Self {
        Self {
            any: |position, color| dispatch(Any(position, color)),
            count: |position, color| dispatch(Count(position, color)),
            choose: |position, color, chooser| dispatch(Choose(position, color, chooser)),
            refill: |moves| dispatch(Refill(moves)),
        }
    }
}

/// A question that any kind of lanes can answer.
///
/// `answer` and all that it calls must be inlined, or they miss the processor features.
pub(crate) trait Query {
    type Answer;

    fn answer<L: Lanes>(self) -> Self::Answer;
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

/// Kept out of line so that its large stack frame is not set up on the way to the vector path.
#[inline(never)]
pub(crate) fn answer_portably<Q: Query>(query: Q) -> Q::Answer {
    query.answer::<Portable>()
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
                    assert_eq!(answer_portably(Count(&position, color)), count);
                    assert_eq!(answer_portably(Any(&position, color)), position.has_move(color));
                    let n = rng.random_range(0..=count);
                    let chosen = answer_portably(Choose(&position, color, &mut |_| n));
                    assert_eq!(chosen, position.nth_move(color, n));
                    let mut listing = LegalMoves::new(&position, color);
                    let listed = std::iter::from_fn(|| {
                        listing.next_with(|moves| answer_portably(Refill(moves)))
                    });
                    assert!(listed.eq(position.legal_moves(color)));
                }
            }
        }
    }

    #[test]
    fn portable_and_vector_paths_agree() {
        compare_paths::<Duo>(300);
        compare_paths::<Classic>(40);
    }
}
