//! Ishii and Tanaka's randomly drawn boards.
//!
//! In their files X is the side to move, whichever colour that is, and symmetric boards count as
//! one. So a line has four readings, and two targets in any orientation cover them.

use std::time::Duration;

use cpu_time::ThreadTime;
use reversi_core::solve::{Answer, Attempt, Solver};
use reversi_core::{Board, Color, Position, Rules};

use crate::samples;

pub fn run(limit: Duration) {
    let mut solver = Solver::new();
    for name in ["hard-reachable-47", "hard-open-58"] {
        let text = samples::positions_file(&format!("{name}.txt"));
        let (mut found, mut refuted) = (Vec::new(), 0);
        for (line, number) in text.lines().zip(1..) {
            let clock = ThreadTime::now();
            let answer = settle(&mut solver, line.parse().expect("a board"), limit);
            let seconds = clock.elapsed().as_secs_f64();
            let verdict = match answer {
                Answer::Found(game) => {
                    found.push(seconds);
                    game.squares().iter().map(ToString::to_string).collect()
                }
                Answer::Unreachable(reason) => {
                    refuted += 1;
                    reason.to_string()
                }
                Answer::Undecided => "undecided".to_owned(),
            };
            eprintln!("{name} line {number}, {seconds:.2} s: {verdict}");
        }
        let within = |limit: f64| found.iter().filter(|&&seconds| seconds <= limit).count();
        println!(
            "{name}: {} found in {limit:?} each ({} in 1 s, {} in 10 s), {refuted} unreachable",
            found.len(),
            within(1.0),
            within(10.0),
        );
    }
}

/// One choice of colour for the side to move, and how far its search has got.
struct Reading {
    position: Position,
    /// The higher this is, the smaller the reading's share of the time.
    cost: u32,
    attempts: u32,
    spent: Duration,
}

/// Shares the time between both colourings until one is found or both are refuted.
fn settle(solver: &mut Solver, board: Board, limit: Duration) -> Answer {
    let swapped = Board::from_discs(board.discs(Color::White), board.discs(Color::Black));
    let colourings = [(board, Color::Black), (swapped.expect("no overlap"), Color::White)];
    let mut readings = Vec::from(colourings.map(|(board, to_move)| {
        let needs_pass = board.to_move_by_parity() != to_move;
        let position = Position::new(board, to_move, Rules::Standard);
        Reading {
            position,
            cost: if needs_pass { 7 } else { 1 },
            attempts: 0,
            spent: Duration::ZERO,
        }
    }));
    let clock = ThreadTime::now();
    loop {
        readings.sort_by_key(|reading| reading.spent * reading.cost);
        let is_last = readings.len() == 1;
        let reading = &mut readings[0];
        let target = samples::target(&reading.position).any_orientation(true);
        let before = clock.elapsed();
        let attempt = solver.attempt(&target, reading.attempts, &mut || clock.elapsed() < limit);
        reading.attempts += 1;
        reading.spent += clock.elapsed() - before;
        match attempt {
            Attempt::Settled(Answer::Found(game)) => {
                samples::assert_reaches(&game, &reading.position);
                return Answer::Found(game);
            }
            Attempt::Settled(refuted) if is_last => return refuted,
            Attempt::Settled(_) => drop(readings.remove(0)),
            Attempt::Inconclusive => {}
            Attempt::Interrupted => return Answer::Undecided,
        }
    }
}
