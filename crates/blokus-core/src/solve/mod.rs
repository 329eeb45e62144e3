//! From a board back to the games that end in it.

mod analysis;
mod count;
mod diagnose;
mod exact;
mod options;
mod passes;
mod schedule;
mod search;
mod side;
#[cfg(test)]
mod tests;

pub use analysis::Analysis;
pub use count::OrderCount;
pub use options::{SolveError, SolveOptions};
use side::{Order, Side};

use crate::{Board, Color, ImpossibleBoard, Move, Symmetry, Variant};

impl<V: Variant> Board<V> {
    /// A game under [`Rules::Contest`](crate::Rules::Contest) that ends in this board; always the
    /// same one.
    ///
    /// Every colour must have laid a piece. With four colours, a game that stops in the first round
    /// is accepted too.
    ///
    /// # Errors
    ///
    /// The first [`Rule`](crate::Rule) that the board breaks.
    ///
    /// ```
    /// use blokus_core::{Board, Cell, Color, Duo, Rule};
    ///
    /// let mut board = Board::<Duo>::empty();
    /// board.set(Cell::new(5, 5), Some(Color::First));
    /// assert_eq!(board.solve().unwrap_err().rule(), Rule::StartNotCovered);
    /// board.set(Cell::new(10, 10), Some(Color::Second));
    /// assert_eq!(board.solve()?.len(), 2);
    /// # Ok::<(), blokus_core::ImpossibleBoard>(())
    /// ```
    pub fn solve(&self) -> Result<Vec<Move>, ImpossibleBoard> {
        let mut sides = [Side::EMPTY; 4];
        let orders = self.checked_sides(&mut sides)?;
        Ok(interleave::<V>(&sides, &orders))
    }

    /// The simplest change that makes an impossible board valid: a symmetry, and whether Duo's two
    /// colours must be swapped as well. `None` if the board is valid, or if nothing helps.
    ///
    /// ```
    /// use blokus_core::{Board, Cell, Color, Duo, Symmetry};
    ///
    /// let mut board = Board::<Duo>::empty();
    /// board.set(Cell::new(10, 5), Some(Color::First));
    /// board.set(Cell::new(5, 10), Some(Color::Second));
    /// assert_eq!(board.orientation_hint(), Some((Symmetry::MirrorTopBottom, false)));
    /// ```
    pub fn orientation_hint(&self) -> Option<(Symmetry, bool)> {
        // On the large board every corner is a start, so no symmetry changes the verdict.
        if V::COLORS.len() > 2 || self.is_valid() {
            return None;
        }
        // A symmetry with a swap is never needed: a half turn exchanges the starts just as well.
        if self.clone().with_colors_swapped().is_valid() {
            return Some((Symmetry::Identity, true));
        }
        let helps = |&symmetry: &Symmetry| self.transformed(symmetry).is_valid();
        Symmetry::ALL.into_iter().find(helps).map(|symmetry| (symmetry, false))
    }

    fn is_valid(&self) -> bool {
        self.read_sides(&mut [Side::EMPTY; 4]).is_some()
    }

    #[inline]
    fn checked_sides(&self, sides: &mut [Side; 4]) -> Result<[Order; 4], ImpossibleBoard> {
        self.read_sides(sides).ok_or_else(|| diagnose::diagnose(self))
    }

    /// Cuts the board into each colour's pieces and finds an order for them, if it is valid.
    #[inline]
    fn read_sides(&self, sides: &mut [Side; 4]) -> Option<[Order; 4]> {
        let mut orders = [Order::EMPTY; 4];
        for &color in V::COLORS {
            let side = &mut sides[color.index()];
            side.read(self.layer(color), V::starts(color))?;
            orders[color.index()] = side.any_order()?;
        }
        first_absent::<V>(|color| orders[color.index()].len()).is_none().then_some(orders)
    }
}

/// The first colour that has no piece although it should, given how many each has.
#[inline]
fn first_absent<V: Variant>(count: impl Fn(Color) -> usize) -> Option<Color> {
    let absent = V::COLORS.iter().copied().find(|&color| count(color) == 0)?;
    let in_first_round = V::COLORS.iter().all(|&color| count(color) == usize::from(color < absent));
    let too_early = absent == Color::First || V::COLORS.len() == 2;
    (too_early || !in_first_round).then_some(absent)
}

/// The game in which the colours lay their pieces in these orders, each passing when it runs out.
#[inline]
fn interleave<V: Variant>(sides: &[Side; 4], orders: &[Order; 4]) -> Vec<Move> {
    let mut moves = Vec::with_capacity(orders.iter().map(Order::len).sum());
    for round in 0..orders.iter().map(Order::len).max().unwrap_or(0) {
        for &color in V::COLORS {
            if let Some(piece) = orders[color.index()].get(round) {
                moves.push(Move::new(color, sides[color.index()].placements[piece]));
            }
        }
    }
    moves
}
