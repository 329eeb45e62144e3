//! Playing many games at once, with a function that chooses the moves of each.

#[cfg(test)]
mod tests;

use crate::lanes::{self, Boards, Bytes, Kernel, LANES, Vector, VectorChoice};
use crate::{Color, Position, Rules, Square, SquareSet, Turn};

/// Plays one game from `start` for each of `players`, 32 games at a time.
///
/// A player moves for both sides of its game. It is shown every position in turn, after any forced
/// pass, with that position's legal moves, which are empty only when play is over. Its game stops
/// when it answers `None` or a square that is not legal. Calls to different players are interleaved.
///
/// This is several times faster than calling [`Position::legal_moves`] and [`Position::play`] for
/// each game, so it suits playouts, and replays that need every position.
///
/// ```
/// use reversi_core::{Position, Rules, SquareSet, play_many};
///
/// // Game `n` always takes the legal move with index `n`, and stops when there is no such move.
/// let mut lengths = [0; 5];
/// let players = lengths.iter_mut().enumerate().map(|(n, length)| {
///     move |_: &Position, legal: SquareSet| legal.into_iter().nth(n).inspect(|_| *length += 1)
/// });
/// play_many(&Position::start(Rules::Standard), players);
/// assert_eq!((lengths[0], lengths[4]), (60, 0));
/// ```
pub fn play_many<P>(start: &Position, players: impl IntoIterator<Item = P>)
where
    P: FnMut(&Position, SquareSet) -> Option<Square>,
{
    VectorChoice::Fastest.run(PlayMany { start: *start, players: players.into_iter() });
}

struct PlayMany<I> {
    start: Position,
    players: I,
}

impl<I: Iterator<Item: FnMut(&Position, SquareSet) -> Option<Square>>> Kernel for PlayMany<I> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(mut self) {
        let mut group = Vec::with_capacity(LANES);
        loop {
            group.extend(self.players.by_ref().take(LANES));
            if group.is_empty() {
                return;
            }
            play_group::<V>(&self.start, &mut group);
            group.clear();
        }
    }
}

/// Plays the games of 1 to [`LANES`] players until the last of them stops.
#[inline(always)]
fn play_group<V: Vector>(
    start: &Position,
    players: &mut [impl FnMut(&Position, SquareSet) -> Option<Square>],
) {
    let rules = start.rules();
    let (own_discs, other_discs) = start.sides();
    let mut boards = Boards::new::<V>(&[own_discs; LANES], &[other_discs; LANES]);
    let mut movers: [Color; LANES] = [start.to_move(); LANES];
    let mut playing = u32::MAX >> (LANES - players.len());
    while playing != 0 {
        let (own_discs, other_discs) = boards.all_sides::<V>();
        let flipping_moves = boards.moves::<V>();
        let mut squares: Bytes = [Turn::NONE; LANES];
        for lane in lanes::each(playing) {
            let mut position =
                Position::from_sides(own_discs[lane], other_discs[lane], movers[lane], rules);
            let mut legal = match rules {
                Rules::Standard => SquareSet::from_bits(flipping_moves[lane]),
                Rules::Contest => position.legal_moves(),
            };
            if legal.is_empty() {
                legal = position.passed().legal_moves();
                if !legal.is_empty() {
                    position = position.passed();
                    boards.pass(lane);
                }
            }
            match players[lane](&position, legal) {
                Some(square) if legal.contains(square) => squares[lane] = square.index(),
                _ => playing &= !(1 << lane),
            }
            movers[lane] = position.to_move().opponent();
        }
        // Every square is known to be legal, so the boards need not ask for a flip.
        boards.play(V::load(&squares), V::splat(0));
    }
}
