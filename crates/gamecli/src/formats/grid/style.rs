//! What tells one game's grids from the other's.

use crate::text::Line;

/// What a game's grids are made of.
#[derive(Clone, Copy)]
pub struct GridStyle {
    /// For each kind of board: its cells' symbols in upper case, and the fewest cells that are
    /// taken for a row with some missing and not for a word.
    pub alphabets: &'static [(&'static [u8], usize)],
    /// The board's size, from one of its rows and that row's width.
    pub size: fn(row: &[u8], width: usize) -> usize,
    /// Whether a line belongs to another kind of record, such as a list of moves.
    pub is_foreign: fn(Line) -> bool,
    /// Whether labels that count down put the last row on top.
    pub follows_labels: bool,
}
