//! The problem that an input file poses, and whether an output answers it.

use std::io::Read;

use anyhow::{Result, anyhow, bail};
use reversi_core::Square;

use super::submission::{read_counts, read_moves};
use super::tokens::Refusal;
use crate::check::{Desk, Entry, FinalBoard, FinalBoards, Referee, check_blokus};
use crate::draw::{self, Extras, Replay};
use crate::fault::{Checked, Fault, code};
use crate::game::Game;
use crate::input::{Chunk, Notice, Reading};
use crate::notation::Notation;
use crate::record::{AnyBoard, Edition, ReversiRecord, Rules};
use crate::text::{counted, trim};

pub enum Problem {
    /// Build this board.
    Blokus(AnyBoard),
    /// Count the flips of each game.
    Reversi(Vec<CountedGame>),
}

pub struct CountedGame {
    squares: Vec<Square>,
    flips: u32,
}

/// An output that is not accepted.
#[derive(Debug)]
pub struct Rejection {
    pub refusal: Refusal,
    /// The board at the fault as SVG, if the output was read well enough to have one.
    pub picture: Option<String>,
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        Self { refusal, picture: None }
    }
}

impl Problem {
    /// Reads an input file, which must be in a statement's form and keep that statement's promises.
    pub fn read(mut reading: Reading) -> Result<Self> {
        let (mut chunk, mut desk, mut problem) = (Chunk::default(), Desk::default(), Ok(None));
        let referee = Referee { rules: Some(Rules::Contest), ..Referee::default() };
        while reading.next(&mut chunk, 256) {
            // Text that other commands skip with a warning would still reach the contestants.
            if let Some(Notice::Warning(message) | Notice::Failure(message)) = chunk.notices.first()
            {
                bail!("{message}");
            }
            referee.check(&chunk, &mut desk, |entry, verdict| {
                let Ok(so_far) = &mut problem else { return };
                problem =
                    Self::extended(so_far.take(), entry, verdict).map(Some).map_err(|fault| {
                        let at = entry.origin.locate(fault.span.map_or(0, |span| span.start()));
                        anyhow!("line {}: {}", at.line, fault.message)
                    });
            });
            problem = Ok(problem?);
        }
        problem?.ok_or(anyhow!("it has no board or game in it"))
    }

    fn extended(so_far: Option<Self>, entry: &Entry, verdict: Checked<&Game>) -> Checked<Self> {
        let (game, text) = (verdict?, trim(entry.origin.text()));
        let refuse = |message| Err(Fault::new(code::SYNTAX, message));
        let is_grid = text.iter().all(|byte| b".PO".contains(byte) || byte.is_ascii_whitespace());
        let mut games = match so_far {
            Some(Self::Blokus(_)) => return refuse("a Blokus input is one board and no more"),
            Some(Self::Reversi(games)) => games,
            None => Vec::new(),
        };
        match game {
            Game::Blokus(game) if is_grid && games.is_empty() => {
                if Edition::Duo.colors().iter().any(|&color| game.end().score(color) == 0) {
                    return refuse("the statement promises a piece of each colour");
                }
                Ok(Self::Blokus(game.end().board()))
            }
            Game::Reversi(game) if text.ends_with(b"##") && game.record.has_usual_start() => {
                games.push(CountedGame { squares: game.squares().collect(), flips: game.flips });
                Ok(Self::Reversi(games))
            }
            _ => refuse("expected 14 rows of `.`, `P` and `O`, or lines of moves that end in `##`"),
        }
    }

    /// Checks an output, and says in a few words what was right.
    pub fn check(&self, output: impl Read) -> Result<String, Rejection> {
        match self {
            Self::Blokus(board) => check_moves(board, output),
            Self::Reversi(games) => check_counts(games, output),
        }
    }
}

fn check_moves(board: &AnyBoard, output: impl Read) -> Result<String, Rejection> {
    let record = read_moves(output)?;
    let final_boards = FinalBoards(vec![FinalBoard::Blokus(board.clone())]);
    let referee = Referee { final_boards, ..Referee::default() };
    let Err(fault) = check_blokus(&referee, &record, Rules::Contest, 1) else {
        return Ok(format!("the board is built in {}", counted(record.steps.len(), "move")));
    };
    let place = fault.move_number.map_or(String::new(), |number| format!("move {number}: "));
    let replay = Replay::of_blokus(&record, Rules::Contest, Some(&fault));
    Err(wrong(format!("{place}{} [{}]", fault.message, fault.code), &replay))
}

fn check_counts(games: &[CountedGame], output: impl Read) -> Result<String, Rejection> {
    let counts = read_counts(output, games.len())?;
    let Some(at) = games.iter().zip(&counts).position(|(game, &count)| game.flips != count) else {
        return Ok(counted(games.len(), "right count"));
    };
    let message =
        format!("game {} flips {}, not {}", at + 1, counted(games[at].flips, "disc"), counts[at]);
    let mut record = ReversiRecord::of_squares(&games[at].squares);
    record.info.notation = Notation::DigitFirst;
    let fault = Fault::new(code::RESULT_MISMATCH, &message);
    Err(wrong(message, &Replay::of_reversi(&record, Rules::Contest, Some(&fault))))
}

fn wrong(message: String, replay: &Replay) -> Rejection {
    let picture = draw::svg(replay, replay.move_count(), Extras { legal: false, numbers: true });
    Rejection { refusal: Refusal::Wrong(message), picture: Some(picture) }
}
