//! Games of uniformly chosen moves.

use crate::{Position, Square, bitboard};

/// Plays uniformly chosen legal moves from `start` to the end, and gives the final position.
///
/// `pick(n)` must give a number below `n`; a larger one picks the last move. It is called once for
/// each placement and selects among the legal moves in the order a1 to h8, so the same numbers give
/// the same game everywhere. `squares` is cleared and then receives the placements; forced passes
/// are left out, as [`Position::follow`] allows.
///
/// ```
/// use reversi_core::{Position, Rules, random_game};
///
/// let mut squares = Vec::new();
/// let end = random_game(&Position::start(Rules::Standard), |n| n / 2, &mut squares);
/// assert!(end.is_finished());
/// assert_eq!(squares.len(), 60 - end.board().empties().len());
/// ```
pub fn random_game(
    start: &Position,
    mut pick: impl FnMut(u32) -> u32,
    squares: &mut Vec<Square>,
) -> Position {
    squares.clear();
    let mut position = *start;
    loop {
        let mut moves = position.legal_moves().bits();
        if moves == 0 {
            moves = position.passed().legal_moves().bits();
            if moves == 0 {
                return position;
            }
            position = position.passed();
        }
        let count = moves.count_ones();
        for _ in 0..pick(count).min(count - 1) {
            moves &= moves - 1;
        }
        let square = Square::from_low_bits(moves.trailing_zeros() as u8);
        let (player, opponent) = position.sides();
        position = position.placed(square.bit(), bitboard::flips(player, opponent, square.index()));
        squares.push(square);
    }
}
