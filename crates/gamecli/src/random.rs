//! Seeded games with uniformly chosen legal moves. A seed's games never change.

use rand::RngCore;
use rand_pcg::Pcg64Mcg;
use reversi_core::SquareSet;

use crate::check::check_game;
use crate::record::Record;
use crate::{CorePosition, Game, Move, Position, Rules, Variant};

/// So many Reversi games fill the vector lanes several times, and still stay in the cache.
const GAMES_AT_ONCE: usize = 128;

/// An endless numbered series of random games, of which any one can be made alone.
#[derive(Clone, Debug)]
pub struct RandomGames {
    start: Position,
    rules: Rules,
    seed: u64,
    most_moves: usize,
}

impl RandomGames {
    /// Games that are played to their end from the usual start.
    pub fn new(variant: Variant, rules: Rules, seed: u64) -> Self {
        Self { start: Position::start(variant, rules), rules, seed, most_moves: usize::MAX }
    }

    /// On 20x20, starts each colour in the corner that Pentobi gives it.
    pub fn in_fixed_corners(self) -> Self {
        Self { start: Position::start_in_fixed_corners(self.start.variant(), self.rules), ..self }
    }

    /// Stops each game after this many placements.
    pub fn stopping_after(self, most_moves: usize) -> Self {
        Self { most_moves, ..self }
    }

    /// The game with this number, from 1.
    pub fn game(&self, number: u64) -> Game {
        let mut game = Game::unchecked(Record::new(self.start.variant(), self.rules));
        if game.variant() == Variant::Reversi {
            let mut squares = Vec::with_capacity(60);
            reversi_core::random_game(&game.reversi_start(), self.picker(number), &mut squares);
            game.record.turns = squares.into_iter().take(self.most_moves).map(Into::into).collect();
            check_game(&mut game, None, None, &[]).expect("the core plays only legal moves");
        } else {
            let mut pieces = self.start.random_pieces(self.picker(number));
            pieces.truncate(self.most_moves);
            game.set_generated(self.rules, pieces);
        }
        game
    }

    /// Gives `each` the [move indexes](crate::Move::index) of the games with these numbers, in turn.
    /// Reversi games are played many at a time, which is several times faster than one by one.
    pub fn each_as_indexes(
        &self,
        numbers: impl IntoIterator<Item = u64>,
        mut each: impl FnMut(&[u16]),
    ) {
        let (variant, mut numbers) = (self.start.variant(), numbers.into_iter().peekable());
        let CorePosition::Reversi(start) = self.start.core() else {
            let index = |piece: &blokus_core::Move| Move::Piece(piece.placement()).index(variant);
            return numbers.for_each(|number| {
                let pieces = self.game(number).pieces;
                each(&Vec::from_iter(pieces.iter().filter_map(index).map(|index| index as u16)));
            });
        };
        let mut games = vec![Vec::new(); GAMES_AT_ONCE];
        while numbers.peek().is_some() {
            let mut count = 0;
            let players = games.iter_mut().zip(&mut numbers).map(|(indexes, number)| {
                count += 1;
                indexes.clear();
                let mut pick = self.picker(number);
                move |_: &reversi_core::Position, legal: SquareSet| {
                    let square = legal.iter().nth(pick(legal.len() as u32) as usize)?;
                    indexes.push(square.index().into());
                    Some(square)
                }
            });
            reversi_core::play_many(start, players);
            games[..count].iter().for_each(|game| each(&game[..game.len().min(self.most_moves)]));
        }
    }

    /// Uniform numbers below any bound, for the game with this `number`.
    ///
    /// Seeding and scaling are done here, so that no new version of a crate can change a seed's games.
    pub(crate) fn picker(&self, number: u64) -> impl FnMut(u32) -> u32 + use<> {
        let scramble = |mut bits: u64| {
            for factor in [0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb] {
                bits = (bits ^ bits >> 31).wrapping_mul(factor);
            }
            bits ^ bits >> 31
        };
        let high = scramble(self.seed.wrapping_add(0x9e37_79b9_7f4a_7c15));
        let low = scramble(high ^ scramble(number));
        let mut generator = Pcg64Mcg::new(u128::from(high ^ scramble(low)) << 64 | u128::from(low));
        // With 64 random bits and bounds below 4096, no outcome is favoured by one part in 2^52.
        move |bound| ((u128::from(generator.next_u64()) * u128::from(bound)) >> 64) as u32
    }
}
