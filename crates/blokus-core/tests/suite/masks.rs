//! Placement indexes, and the masks of moves and of cells.

use blokus_core::{Cell, CellSet, Classic, Color, Duo, Placement, Position, Rules, Variant};

use crate::grid::all_cells;
use crate::support::{game, rng};

/// Checks the numbering both ways, and gives a checksum of every placement's cells in order.
fn checksum<V: Variant>() -> i64 {
    assert_eq!(Placement::all::<V>().count(), Placement::count::<V>());
    assert_eq!(Placement::from_index::<V>(usize::MAX), None);
    for (index, placement) in Placement::all::<V>().enumerate() {
        assert_eq!(placement.index::<V>(), Some(index));
        assert_eq!(placement.to_string().parse(), Ok(placement));
    }
    let cells = Placement::all::<V>().flat_map(Placement::cells);
    cells.fold(0, |sum, cell| {
        (sum * 31 + i64::from(cell.row() * 32 + cell.column())) % 1_000_000_007
    })
}

#[test]
fn placement_indexes_never_change() {
    assert_eq!((checksum::<Duo>(), checksum::<Classic>()), (805_429_476, 768_794_351));
    assert_eq!("(15,1)".parse::<Placement>().unwrap().index::<Duo>(), None);
}

fn check_masks<V: Variant>() {
    let grid = Vec::from_iter(all_cells::<V>());
    let mut position = Position::<V>::new(Rules::Standard);
    for played in game::<V>(Rules::Standard, &mut rng(3)).0 {
        let board = position.board();
        for &color in V::COLORS {
            let mask = position.legal_mask(color);
            let marked = (0..mask.len()).filter(|&index| mask[index]);
            assert!(marked.filter_map(Placement::from_index::<V>).eq(position.legal_moves(color)));

            let touches = |cell: Cell, steps: [(i32, i32); 4]| {
                let step = |(down, across)| Cell::new(cell.row() + down, cell.column() + across);
                steps.map(step).into_iter().any(|other| board.get(other) == Some(color))
            };
            let own = grid.iter().copied().filter(|&cell| board.get(cell) == Some(color));
            let free = grid.iter().copied().filter(|&cell| {
                board.get(cell).is_none() && !touches(cell, [(0, 1), (0, -1), (1, 0), (-1, 0)])
            });
            let corners = free.clone().filter(|&cell| match position.score(color) {
                0 => V::starts(color).contains(&cell),
                _ => touches(cell, [(1, 1), (1, -1), (-1, 1), (-1, -1)]),
            });
            assert!(board.cells(color).iter().eq(own));
            assert!(position.free_cells(color).iter().eq(free));
            assert_eq!(position.corners(color), corners.collect());
        }
        assert_eq!(board.occupied().len() + board.empties().len(), grid.len());
        position.play(played).unwrap();
    }
}

#[test]
fn masks_agree_with_a_plain_grid() {
    check_masks::<Duo>();
    check_masks::<Classic>();
    let mut duo = Position::<Duo>::new(Rules::Standard);
    duo.play("P (5,5)".parse().unwrap()).unwrap();
    assert!((duo.corners(Color::Third) | duo.board().cells(Color::Third)).is_empty());
}

#[test]
fn set_operators_work_cell_by_cell() {
    let set =
        |columns: &[i32]| CellSet::<Duo>::from_iter(columns.iter().map(|&c| Cell::new(14, c)));
    let (a, b) = (set(&[1, 2, 15]), set(&[2, 14]));
    assert_eq!(
        [a & b, a | b, a ^ b, a - b],
        [set(&[2]), set(&[1, 2, 14]), set(&[1, 14]), set(&[1])]
    );
    assert_eq!(((!a).len(), a.row(14), a.row(15), a.row(0)), (194, 0b11, 0, 0));
}

#[test]
fn names_read_back_and_nonsense_is_refused() {
    for piece in blokus_core::Piece::ALL {
        assert_eq!(piece.to_string().to_lowercase().parse(), Ok(piece));
    }
    for color in Color::ALL {
        assert_eq!(color.to_string().parse(), Ok(color));
    }
    for text in ["", "5", "(5,5", "5,5)", "5,5,5", "5,5 5,5", "0,1", "21,1", "é,1", "9999999999,1"]
    {
        assert!(text.parse::<Placement>().is_err(), "{text}");
    }
}
