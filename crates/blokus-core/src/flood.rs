//! Finding the cells that are joined to one another.

use crate::bitboard::Bitboard;
use crate::{Cell, Variant};

/// The parts of `cells` that are joined edge to edge.
pub(crate) fn groups<V: Variant>(mut cells: Bitboard<V>) -> Vec<Bitboard<V>> {
    let mut groups = Vec::new();
    while let Some(first) = cells.cells().next() {
        let group = spread(cells, first, |set| set | set.edge_neighbors());
        groups.push(group);
        cells = cells - group;
    }
    groups
}

/// The set with every cell that touches it at an edge or a corner.
pub(crate) fn with_corners<V: Variant>(set: Bitboard<V>) -> Bitboard<V> {
    let column = set | set.up() | set.down();
    column | column.beside()
}

/// All of `cells` that repeated steps of `grow` reach from `seed`.
pub(crate) fn spread<V: Variant>(
    cells: Bitboard<V>,
    seed: Cell,
    grow: impl Fn(Bitboard<V>) -> Bitboard<V>,
) -> Bitboard<V> {
    let mut reached = Bitboard::of_cells(&[seed]);
    loop {
        let next = grow(reached) & cells;
        if next == reached {
            return reached;
        }
        reached = next;
    }
}
