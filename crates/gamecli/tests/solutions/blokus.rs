//! Cuts the board into pieces, and lays each colour's outwards from its start.

type Cell = (i32, i32);
type Piece = Vec<Cell>;

const EDGES: [Cell; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const CORNERS: [Cell; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

pub fn solve(input: &str, mistake: &str) -> String {
    let grid: Vec<&[u8]> = input.lines().map(str::as_bytes).collect();
    let purple = in_order(pieces(&grid, b'P', mistake), (4, 4), &grid, mistake);
    let orange = in_order(pieces(&grid, b'O', mistake), (9, 9), &grid, mistake);
    let rounds = match mistake {
        "stops-at-20-pieces" => 20,
        "stops-when-one-colour-is-out" => purple.len().min(orange.len() + 1),
        "stops-when-purple-is-out" => purple.len(),
        _ => 21,
    };
    let mut sides = [('P', &purple), ('O', &orange)];
    if mistake == "longer-side-starts" && orange.len() > purple.len() {
        sides.reverse();
    }
    let mut lines = Vec::new();
    for round in 0..rounds {
        for (color, piece) in sides.iter().filter_map(|(c, all)| Some((c, all.get(round)?))) {
            let cells =
                piece.iter().rev().map(|(row, column)| format!(" {} {}", row + 1, column + 1));
            lines.push(format!("{color} {}{}\n", piece.len(), cells.collect::<String>()));
        }
    }
    if mistake == "room-for-41-moves" {
        lines.truncate(41);
    }
    format!("{}\n{}", lines.len(), lines.concat())
}

/// The cell one step on, as the mistake has it, unless that is off the board.
fn step((row, column): Cell, (down, across): Cell, mistake: &str) -> Option<Cell> {
    let (row, column) = (row + down, column + across);
    let (row, column) = match mistake {
        "rows-run-together" => (row + column.div_euclid(14), column.rem_euclid(14)),
        "negative-index-wraps" if row < 0 => (13, column),
        _ => (row, column),
    };
    let is_skipped = mistake == "misses-the-last-cell" && (row, column) == (13, 13);
    ((0..14).contains(&row) && (0..14).contains(&column) && !is_skipped).then_some((row, column))
}

fn pieces(grid: &[&[u8]], color: u8, mistake: &str) -> Vec<Piece> {
    let has_color = |&(row, column): &Cell| grid[row as usize][column as usize] == color;
    let steps = if mistake == "fill-never-goes-up" { &EDGES[..3] } else { &EDGES[..] };
    let mut pieces: Vec<Piece> = Vec::new();
    for first in (0..14 * 14).map(|index| (index / 14, index % 14)).filter(has_color) {
        if pieces.iter().flatten().any(|&cell| cell == first) {
            continue;
        }
        let (mut piece, mut done) = (vec![first], 0);
        while let Some(&cell) = piece.get(done) {
            for next in steps.iter().filter_map(|&by| step(cell, by, mistake)).filter(has_color) {
                if !piece.contains(&next) {
                    piece.push(next);
                }
            }
            done += 1;
        }
        pieces.push(piece);
    }
    if mistake == "lacks-one-orientation" {
        let upright_u = |piece: &Piece| {
            let at =
                |(down, across): Cell| piece.contains(&(piece[0].0 + down, piece[0].1 + across));
            [(0, 2), (1, 0), (1, 1), (1, 2)].into_iter().all(at)
        };
        pieces.retain(|piece| !upright_u(piece));
    }
    pieces
}

fn in_order(mut waiting: Vec<Piece>, start: Cell, grid: &[&[u8]], mistake: &str) -> Vec<Piece> {
    if mistake == "sorts-by-distance" {
        let distance = |&(row, column): &Cell| (row - start.0).abs().max((column - start.1).abs());
        waiting.sort_by_key(|piece| piece.iter().map(distance).min());
        return waiting;
    }
    let Some(first) = waiting.iter().position(|piece| piece.contains(&start)) else {
        return vec![];
    };
    let own_color = grid[start.0 as usize][start.1 as usize];
    let is_rival =
        |(row, column): Cell| ![b'.', own_color].contains(&grid[row as usize][column as usize]);
    let corners = if mistake == "tries-three-corners" { &CORNERS[..3] } else { &CORNERS[..] };
    let touches = |piece: &Piece, other: &Piece| {
        let mut near = piece.iter().flat_map(|&cell| corners.iter().map(move |&by| (cell, by)));
        near.any(|(cell, by)| {
            let is_fenced = is_between_rivals(cell, by, is_rival);
            step(cell, by, mistake).is_some_and(|next| other.contains(&next))
                && !(mistake == "rival-blocks-a-corner" && is_fenced)
        })
    };
    // Each laid piece is kept with the length of its chain and the number of pieces it let in.
    let mut laid = vec![(waiting.remove(first), 1, 0)];
    loop {
        let may_extend = |&index: &usize| match mistake {
            "follows-one-chain" => index == laid.len() - 1,
            "searches-12-deep" => laid[index].1 < 12,
            "room-for-five-neighbours" => laid[index].2 < 5,
            _ => true,
        };
        let next = (0..laid.len()).filter(may_extend).find_map(|parent| {
            Some((parent, waiting.iter().rposition(|piece| touches(&laid[parent].0, piece))?))
        });
        let Some((parent, child)) = next else { break };
        laid[parent].2 += 1;
        laid.push((waiting.remove(child), laid[parent].1 + 1, 0));
    }
    laid.into_iter().map(|(piece, ..)| piece).collect()
}

/// Whether the other colour has both cells beside a diagonal step.
fn is_between_rivals(cell: Cell, (down, across): Cell, is_rival: impl Fn(Cell) -> bool) -> bool {
    [(down, 0), (0, across)].into_iter().all(|by| step(cell, by, "none").is_some_and(&is_rival))
}
