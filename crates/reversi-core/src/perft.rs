//! Counting move sequences.

use crate::lanes::{self, Boards, Kernel, LANES, Vector, VectorChoice};
use crate::{Position, Rules, SquareSet, bitboard};

/// The number of move sequences of length `depth` from `position`.
///
/// A forced pass is a ply, and a finished game adds nothing at later plies. A count too large for
/// the type, which contest rules reach at depth 12, is given as [`u64::MAX`].
///
/// ```
/// use reversi_core::{Position, Rules, perft};
///
/// assert_eq!(perft(&Position::start(Rules::Standard), 6), 8200);
/// assert_eq!(perft(&Position::start(Rules::Contest), 2), 60 * 59);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    let empties = position.board().empties().len() as u64;
    match position.rules() {
        Rules::Contest => orderings(empties, depth.into()),
        // Every pass is followed by a placement, so no game is that long.
        Rules::Standard if u64::from(depth) > 2 * empties => 0,
        Rules::Standard => VectorChoice::Fastest.run(CountLeaves { root: *position, depth }),
    }
}

/// Under contest rules the discs do not matter: any empty squares can be played in any order.
fn orderings(empties: u64, depth: u64) -> u64 {
    if depth > empties {
        return 0;
    }
    (0..depth).fold(1, |product, played| product.saturating_mul(empties - played))
}

/// Counts the leaves of the game tree. The last two plies are nearly all the work, so they are
/// played in vector lanes, and the plies above them one position at a time.
struct CountLeaves {
    root: Position,
    depth: u32,
}

impl Kernel for CountLeaves {
    type Output = u64;

    #[inline(always)]
    fn run<V: Vector>(self) -> u64 {
        let mut total = 0;
        let mut queue = MoveQueue::EMPTY;
        let mut stack = vec![(self.root, self.depth)];
        while let Some((position, depth)) = stack.pop() {
            let moves = position.legal_moves();
            match depth {
                0 => total += 1,
                _ if moves.is_empty() => {
                    if !position.is_finished() {
                        stack.push((position.passed(), depth - 1));
                    }
                }
                1 => total += moves.len() as u64,
                2 => {
                    queue.push(&position, moves);
                    while queue.len >= LANES {
                        total += queue.count_last::<V>(LANES);
                    }
                }
                _ => {
                    let (player, opponent) = position.sides();
                    for square in moves {
                        let flipped = bitboard::flips(player, opponent, square.index());
                        stack.push((position.placed(square.bit(), flipped), depth - 1));
                    }
                }
            }
        }
        total + queue.count_last::<V>(queue.len)
    }
}

/// Moves that wait for a lane, each with the board that it is played on.
struct MoveQueue {
    players: [u64; MoveQueue::CAPACITY],
    opponents: [u64; MoveQueue::CAPACITY],
    squares: [u8; MoveQueue::CAPACITY],
    len: usize,
}

impl MoveQueue {
    /// The queue must hold what is left from before (less than one vector), one move for every
    /// square, and the unused end of the last stride.
    const CAPACITY: usize = LANES + 64 + MoveQueue::STRIDE;

    /// Moves are written this many at a time, needed or not: a loop over exactly the legal ones
    /// would mispredict its end at nearly every position.
    const STRIDE: usize = 12;

    const EMPTY: MoveQueue = MoveQueue {
        players: [0; MoveQueue::CAPACITY],
        opponents: [0; MoveQueue::CAPACITY],
        squares: [0; MoveQueue::CAPACITY],
        len: 0,
    };

    #[inline(always)]
    fn push(&mut self, position: &Position, moves: SquareSet) {
        let (player, opponent) = position.sides();
        let (mut unwritten, mut at) = (moves.bits(), self.len);
        while unwritten != 0 {
            self.players[at..][..MoveQueue::STRIDE].fill(player);
            self.opponents[at..][..MoveQueue::STRIDE].fill(opponent);
            for square in &mut self.squares[at..][..MoveQueue::STRIDE] {
                *square = unwritten.trailing_zeros() as u8;
                unwritten &= unwritten.wrapping_sub(1);
            }
            at += MoveQueue::STRIDE;
        }
        self.len += moves.len();
    }

    /// Removes the last `count` moves, at most a vector's worth, and counts the replies to them.
    #[inline(always)]
    fn count_last<V: Vector>(&mut self, count: usize) -> u64 {
        self.len -= count;
        let mut boards =
            Boards::new::<V>(window(&self.players, self.len), window(&self.opponents, self.len));
        boards.play(V::load(window(&self.squares, self.len)), V::splat(0));
        let replies = boards.move_counts::<V>();
        let mut total: u64 = replies.to_bytes()[..count].iter().copied().map(u64::from).sum();
        for lane in lanes::each(replies.is_zero().top_bits()).filter(|&lane| lane < count) {
            // A forced pass is a reply too, unless the game is over.
            let (player, opponent) = boards.sides(lane);
            total += u64::from(bitboard::moves(opponent, player) != 0);
        }
        total
    }
}

/// A vector's worth of `items`, from `start`.
#[inline(always)]
fn window<T>(items: &[T; MoveQueue::CAPACITY], start: usize) -> &[T; LANES] {
    &items[start..].as_chunks().0[0]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random_game;

    #[test]
    fn the_portable_path_counts_the_same() {
        lanes::report_missing_vector_path();
        let mut position = Position::start(Rules::Standard);
        let mut game = Vec::new();
        random_game(&position, |choices| choices / 3, &mut game);
        for square in game {
            let count = |path: VectorChoice| path.run(CountLeaves { root: position, depth: 5 });
            assert_eq!(count(VectorChoice::Portable), count(VectorChoice::Fastest), "{position:?}");
            position.follow(square.into()).unwrap();
        }
    }
}
