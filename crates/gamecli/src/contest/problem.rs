//! The problem that an input file poses, and whether an output answers it.

use std::io::Read;

use reversi_core::Square;

use super::submission::{read_counts, read_moves};
use super::tokens::Refusal;
use crate::check::check_game;
use crate::draw::{Medium, Replay, Style};
use crate::notation::Notation;
use crate::record::Record;
use crate::text::trim;
use crate::words::counted;
use crate::{
    Board, Checked, Fault, Game, ReadError, ReadOptions, Reader, Rules, Source, Variant, Verdict,
    code,
};

/// What one test's input asks for.
pub struct Problem(Task);

enum Task {
    BuildBoard(Board),
    CountFlips(Vec<CountedGame>),
}

/// Why a test's input is not one that its statement allows.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BadInput {
    /// It could not be read at all.
    #[error(transparent)]
    Unread(#[from] ReadError),
    /// It breaks the statement in this way.
    #[error("{0}")]
    Invalid(String),
}

struct CountedGame {
    squares: Vec<Square>,
    flips: u32,
}

/// An output that is not accepted.
#[derive(Debug)]
#[non_exhaustive]
pub struct Rejection {
    /// Why it is not accepted.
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
    pub fn read(input: impl Read, source: Source) -> Result<Self, BadInput> {
        let options = ReadOptions { rules: Some(Rules::Contest), ..ReadOptions::default() };
        let (mut reader, mut task) = (Reader::with_options(input, source, options), None);
        while let Some(verdict) = reader.next().transpose()? {
            // Text that other commands skip with a warning would still reach the contestants.
            if let Some(notice) = reader.take_notices().pop() {
                return Err(BadInput::Invalid(notice));
            }
            task = Some(extended(task, &verdict).map_err(|fault| {
                let at = verdict.origin().locate(fault.span.map_or(0, |span| span.start()));
                BadInput::Invalid(format!("line {}: {}", at.line, fault.message))
            })?);
        }
        task.map(Self).ok_or(BadInput::Invalid("it has no board or game in it".to_owned()))
    }

    /// Checks an output, and says in a few words what was right.
    pub fn check(&self, output: impl Read) -> Result<String, Rejection> {
        match &self.0 {
            Task::BuildBoard(board) => check_moves(board, output),
            Task::CountFlips(games) => check_counts(games, output),
        }
    }
}

/// The task of the input so far, with one more of its records.
fn extended(so_far: Option<Task>, verdict: &Verdict) -> Checked<Task> {
    let (game, text) = (verdict.game().map_err(Fault::clone)?, trim(verdict.origin().text()));
    let refuse = |message| Err(Fault::new(code::SYNTAX, message));
    let is_grid = text.iter().all(|byte| b".PO".contains(byte) || byte.is_ascii_whitespace());
    let mut games = match so_far {
        Some(Task::BuildBoard(_)) => return refuse("a Blokus input is one board and no more"),
        Some(Task::CountFlips(games)) => games,
        None => Vec::new(),
    };
    match game.variant() {
        Variant::Reversi if text.ends_with(b"##") && game.record.has_usual_start() => {
            games.push(CountedGame { squares: game.squares().collect(), flips: game.flips() });
            Ok(Task::CountFlips(games))
        }
        Variant::Duo if is_grid && games.is_empty() => {
            if Variant::Duo.sides().iter().any(|&side| game.standing().score(side) == 0) {
                return refuse("the statement promises a piece of each colour");
            }
            Ok(Task::BuildBoard(game.end().board()))
        }
        _ => refuse("expected 14 rows of `.`, `P` and `O`, or lines of moves that end in `##`"),
    }
}

fn check_moves(board: &Board, output: impl Read) -> Result<String, Rejection> {
    let mut game = Game::unchecked(read_moves(output)?);
    let Err(fault) = check_game(&mut game, Some(board), None, &[]) else {
        return Ok(format!("the board is built in {}", counted(game.move_count(), "move")));
    };
    let place = fault.move_number.map_or(String::new(), |number| format!("move {number}: "));
    Err(wrong(format!("{place}{} [{}]", fault.message, fault.code), &game.record, &fault))
}

fn check_counts(games: &[CountedGame], output: impl Read) -> Result<String, Rejection> {
    let counts = read_counts(output, games.len())?;
    let Some(at) = games.iter().zip(&counts).position(|(game, &count)| game.flips != count) else {
        return Ok(counted(games.len(), "right count"));
    };
    let message =
        format!("game {} flips {}, not {}", at + 1, counted(games[at].flips, "disc"), counts[at]);
    let mut record = Record::new(Variant::Reversi, Rules::Contest);
    record.turns.extend(games[at].squares.iter().copied().map(reversi_core::Turn::from));
    record.info.notation = Notation::DigitFirst;
    let fault = Fault::new(code::RESULT_MISMATCH, &message);
    Err(wrong(message, &record, &fault))
}

fn wrong(message: String, record: &Record, fault: &Fault) -> Rejection {
    let style = Style { medium: Medium::Svg, numbers: true, ..Style::default() };
    let picture = Replay::of_fault(record, Rules::Contest, fault).picture(usize::MAX, style);
    Rejection { refusal: Refusal::Wrong(message), picture: String::from_utf8(picture).ok() }
}
