//! The baseline for `blokus solve`: what a good contestant would submit. It trusts its input.

use std::io::{BufRead, BufReader, BufWriter, Write};

use anyhow::{Result, ensure};

use crate::timing::Program;

/// With a border, so that no neighbour needs a bounds check.
type Grid = [[u8; 16]; 16];
type Piece = Vec<(usize, usize)>;

pub fn solve_all(file: &str) -> Result<()> {
    let mut input = BufReader::new(std::fs::File::open(file)?);
    let mut out = BufWriter::new(std::io::stdout().lock());
    let (mut grid, mut row, mut line) = ([[b'.'; 16]; 16], 0, String::new());
    while input.read_line(&mut line)? > 0 {
        if let Some(cells) = line.as_bytes().get(..14) {
            row += 1;
            grid[row][1..15].copy_from_slice(cells);
        }
        if row == 14 {
            solve(&mut grid, &mut out)?;
            row = 0;
        }
        line.clear();
    }
    Ok(out.flush()?)
}

fn solve(grid: &mut Grid, out: &mut impl Write) -> Result<()> {
    let sides = [('P', pieces(grid, b'P', (5, 5))), ('O', pieces(grid, b'O', (10, 10)))];
    writeln!(out, "{}", sides[0].1.len() + sides[1].1.len())?;
    for turn in 0..21 {
        for (color, piece) in
            sides.iter().filter_map(|(color, pieces)| Some((color, pieces.get(turn)?)))
        {
            write!(out, "{color} {}", piece.len())?;
            for (row, column) in piece {
                write!(out, " {row} {column}")?;
            }
            writeln!(out)?;
        }
    }
    Ok(())
}

/// A colour's pieces, each after one that it touches at a corner. They are taken off the grid.
fn pieces(grid: &mut Grid, color: u8, start: (usize, usize)) -> Vec<Piece> {
    let mut pieces = vec![fill(grid, color, start)];
    let mut next = 0;
    while next < pieces.len() {
        for nth in 0..pieces[next].len() {
            let (row, column) = pieces[next][nth];
            for corner in [
                (row - 1, column - 1),
                (row - 1, column + 1),
                (row + 1, column - 1),
                (row + 1, column + 1),
            ] {
                if grid[corner.0][corner.1] == color {
                    pieces.push(fill(grid, color, corner));
                }
            }
        }
        next += 1;
    }
    pieces
}

fn fill(grid: &mut Grid, color: u8, start: (usize, usize)) -> Piece {
    let mut piece = Vec::with_capacity(5);
    piece.push(start);
    grid[start.0][start.1] = b'.';
    let mut next = 0;
    while let Some(&(row, column)) = piece.get(next) {
        for beside in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)] {
            if grid[beside.0][beside.1] == color {
                grid[beside.0][beside.1] = b'.';
                piece.push(beside);
            }
        }
        next += 1;
    }
    piece
}

/// Makes sure that the baseline does the whole job, by having its answers checked.
pub fn verify(boards: &str) -> Result<()> {
    let mut baseline = Program::built_in("flood fill", &[boards])
        .command()
        .stdout(std::process::Stdio::piped())
        .spawn()?;
    let mut checker = Program::gamecli(&["validate", "--board", boards]).command();
    let checked = checker
        .stdin(baseline.stdout.take().map_or(std::process::Stdio::null(), Into::into))
        .output()?;
    ensure!(
        baseline.wait()?.success() && checked.status.success(),
        "the baseline's answers are wrong"
    );
    Ok(())
}
