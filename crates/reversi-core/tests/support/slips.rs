//! The slips that people make in copying a game, and how well `suggest` undoes them.

use std::time::{Duration, Instant};

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use reversi_core::repair::suggest;
use reversi_core::{Move, Position, Square, Symmetry, Turn};

use super::games::{START, end_of};
use super::records::any_square;

#[derive(Clone, Copy, Debug)]
pub enum Slip {
    /// The letter becomes any other from a to i, or the digit any other from 1 to 9.
    OneCharacter,
    RowForColumn,
    AnySquare,
    MoveLeftOut,
    MoveWrittenTwice,
    StrayMove,
    NeighboursSwapped,
    Mirrored,
}

/// What is known of the game's end, besides its moves.
#[derive(Clone, Copy, Debug)]
pub enum Evidence {
    Nothing,
    Score,
    Board,
}

#[derive(Debug, Default)]
pub struct Tally {
    /// The slips that made the game illegal or changed what is known of its end.
    pub noticed: usize,
    pub found: usize,
    pub first: usize,
    pub time: Duration,
}

impl Slip {
    pub const ALL: [Slip; 8] = [
        Slip::OneCharacter,
        Slip::RowForColumn,
        Slip::AnySquare,
        Slip::MoveLeftOut,
        Slip::MoveWrittenTwice,
        Slip::StrayMove,
        Slip::NeighboursSwapped,
        Slip::Mirrored,
    ];

    /// Copies a game of two or more bare placements, with this slip in it.
    fn make(self, game: &[Turn], rng: &mut impl Rng) -> Vec<Option<Turn>> {
        let square = |turn: &Turn| match turn.action() {
            Move::Place(square) => Some(square),
            Move::Pass => None,
        };
        let mut copy: Vec<_> = game.iter().map(square).collect();
        let at = rng.random_range(0..game.len());
        let meant = copy[at].expect("a placement");
        match self {
            Slip::OneCharacter => {
                let mut characters = [meant.column(), meant.row()];
                let changed = &mut characters[rng.random_range(0..2)];
                *changed = (*changed + rng.random_range(1..9)) % 9;
                copy[at] = Square::new(characters[0], characters[1]);
            }
            Slip::RowForColumn => copy[at] = Some(meant.transformed(Symmetry::Transpose)),
            Slip::AnySquare => copy[at] = Some(any_square(rng)),
            Slip::MoveLeftOut => _ = copy.remove(at),
            Slip::MoveWrittenTwice => copy.insert(at, Some(meant)),
            Slip::StrayMove => copy.insert(at, Some(any_square(rng))),
            Slip::NeighboursSwapped => copy.swap(at.max(1) - 1, at.max(1)),
            Slip::Mirrored => {
                copy.iter_mut()
                    .flatten()
                    .for_each(|at| *at = at.transformed(Symmetry::MirrorTopBottom));
            }
        }
        copy.into_iter().map(|square| square.map(Turn::from)).collect()
    }

    /// Makes this slip once in each game, and looks for the true game among the suggestions.
    pub fn measure(self, games: &[Vec<Turn>], evidence: Evidence) -> Tally {
        let mut rng = Pcg64::seed_from_u64(self as u64);
        let mut tally = Tally::default();
        for game in games {
            let truth = end_of(&START, game).expect("a legal game").board();
            let accept = |end: &Position| match evidence {
                Evidence::Nothing => true,
                Evidence::Score => {
                    end.is_finished() && end.board().final_score() == truth.final_score()
                }
                Evidence::Board => end.board() == truth,
            };
            let copy = self.make(game, &mut rng);
            let readable: Option<Vec<Turn>> = copy.iter().copied().collect();
            if readable.and_then(|turns| end_of(&START, &turns)).is_some_and(|end| accept(&end)) {
                continue;
            }
            let began = Instant::now();
            let suggestions = suggest(&START, &copy, accept);
            tally.time += began.elapsed();
            let rank = suggestions.iter().position(|suggestion| suggestion.turns() == game);
            tally.noticed += 1;
            tally.found += usize::from(rank.is_some());
            tally.first += usize::from(rank == Some(0));
        }
        tally
    }
}

/// The games that were played to their end.
pub fn finished(mut games: Vec<Vec<Turn>>) -> Vec<Vec<Turn>> {
    games.retain(|game| end_of(&START, game).is_some_and(|end| end.is_finished()));
    games
}
