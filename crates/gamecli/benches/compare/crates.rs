//! Checking transcripts with the Reversi crates that a bot author might choose instead.

use std::io::{BufRead, BufReader};

use anyhow::{Result, ensure};
use magpie::othello::{Board, Position, Stone};

/// Checks every line of `file` with `is_legal`, which gets each move's row and column from 0.
pub fn check_all(file: &str, is_legal: fn(&[(u8, u8)]) -> bool) -> Result<()> {
    let mut input = BufReader::new(std::fs::File::open(file)?);
    let (mut line, mut moves) = (String::new(), Vec::new());
    while input.read_line(&mut line)? > 0 {
        moves.extend(
            line.trim_end()
                .as_bytes()
                .chunks_exact(2)
                .map(|square| (square[1] - b'1', square[0] - b'a')),
        );
        ensure!(is_legal(&moves), "refused {line}");
        line.clear();
        moves.clear();
    }
    Ok(())
}

pub fn with_magpie(moves: &[(u8, u8)]) -> bool {
    let (mut board, mut side) = (Board::standard(), Stone::Black);
    for &square in moves {
        let Ok(position) = Position::try_from(square) else { return false };
        if !board.is_legal_move(side, position) {
            if !board.moves_for(side).is_empty() || !board.is_legal_move(side.flip(), position) {
                return false;
            }
            side = side.flip();
        }
        board.play(side, position);
        side = side.flip();
    }
    true
}

pub fn with_rust_reversi_core(moves: &[(u8, u8)]) -> bool {
    let mut board = rust_reversi_core::board::Board::new();
    moves.iter().all(|&(row, column)| {
        let square = usize::from(8 * row + column);
        board.do_move(square).is_ok() || (board.do_pass().is_ok() && board.do_move(square).is_ok())
    })
}
