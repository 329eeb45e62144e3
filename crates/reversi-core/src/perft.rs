//! Counting move sequences.

use crate::{Position, Rules, bitboard};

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
    match position.rules() {
        Rules::Contest => orderings(position.board().empties().len() as u64, depth.into()),
        Rules::Standard => count(position, depth),
    }
}

/// Under contest rules the discs do not matter: any empty squares can be played in any order.
fn orderings(empties: u64, depth: u64) -> u64 {
    if depth > empties {
        return 0;
    }
    (0..depth).fold(1, |product, played| product.saturating_mul(empties - played))
}

fn count(position: &Position, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let moves = position.legal_moves();
    if moves.is_empty() {
        return if position.is_finished() { 0 } else { count(&position.passed(), depth - 1) };
    }
    if depth == 1 {
        return moves.len() as u64;
    }
    let (player, opponent) = position.sides();
    let children = moves.into_iter().map(|square| {
        position.placed(square.bit(), bitboard::flips(player, opponent, square.index()))
    });
    children.map(|child| count(&child, depth - 1)).sum()
}
