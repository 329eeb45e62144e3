//! What is wrong with a record, in enough detail for a diagnostic, a JSON error or a picture.

use crate::notation::{Notation, Place};
use crate::text::Span;

/// The error codes that are not a core's. Scripts depend on them.
pub mod code {
    pub const SYNTAX: &str = "syntax";
    pub const LIMIT: &str = "limit";
    pub const UNSUPPORTED: &str = "unsupported";
    pub const OFF_BOARD: &str = "off-board";
    pub const BOARD_MISMATCH: &str = "board-mismatch";
    pub const RESULT_MISMATCH: &str = "result-mismatch";
    /// A valid game that the format asked for cannot express.
    pub const NOT_EXPRESSIBLE: &str = "not-expressible";
    /// A valid game that is shorter than `show --at` asks.
    pub const NO_SUCH_MOVE: &str = "no-such-move";
    /// A Reversi position that no game reaches.
    pub const UNREACHABLE: &str = "unreachable";
    /// A search ran out of time. The record is not known to be bad.
    pub const UNDECIDED: &str = "undecided";
}

/// Faults are boxed because they are large and rare, and results are passed around per move.
pub type Checked<T = ()> = Result<T, Box<Fault>>;

#[derive(Clone, Debug, Default)]
pub struct Fault {
    pub code: &'static str,
    pub message: String,
    /// The text at fault. Without one, the fault is the whole record's.
    pub span: Option<Span>,
    /// A few words to print under the span.
    pub label: String,
    /// Counts placements from 1.
    pub move_number: Option<u32>,
    /// The offending cells.
    pub places: Vec<Place>,
    /// The rule that was broken, in plain words.
    pub rule: Option<&'static str>,
    /// What would make the record good. These are part of the message in JSON.
    pub hints: Vec<String>,
    pub diagram: Option<Diagram>,
    /// Whether `validate --suggest` can look for a slip that explains the fault.
    pub mendable: bool,
    /// The slips found, if they were looked for.
    pub suggestions: Option<Vec<Suggestion>>,
}

/// The board at a fault.
#[derive(Clone, Debug)]
pub struct Diagram {
    pub size: usize,
    /// Row by row from row 1: a colour's symbol, or `.`.
    pub symbols: Vec<char>,
    pub notation: Notation,
    /// The cells of the move that failed.
    pub attempted: Vec<Place>,
    /// What the fault's places are, for the legend.
    pub marked_as: &'static str,
}

/// One edit that would make a game valid.
#[derive(Clone, Debug)]
pub struct Suggestion {
    pub edit: &'static str,
    /// `None` for an edit of the whole game.
    pub move_number: Option<u32>,
    pub description: String,
    pub mended: Mended,
}

#[derive(Clone, Debug)]
pub enum Mended {
    Transcript(String),
    BlokusMoves(Vec<blokus_core::Move>),
}

impl Fault {
    pub fn new(code: &'static str, message: impl Into<String>) -> Box<Self> {
        Box::new(Self { code, message: message.into(), ..Self::default() })
    }

    #[cold]
    pub fn syntax(span: Span, message: impl Into<String>) -> Box<Self> {
        Self::new(code::SYNTAX, message).at(span)
    }

    #[cold]
    pub fn unsupported(span: Span, message: impl Into<String>) -> Box<Self> {
        Self::new(code::UNSUPPORTED, message).at(span)
    }

    /// `what` is over the limit of `most`, as in "this tag" and "65536 bytes".
    #[cold]
    pub fn limit(what: &str, most: usize, unit: &str) -> Box<Self> {
        Self::new(code::LIMIT, format!("{what} is over the limit of {most} {unit}"))
    }

    pub fn at(mut self: Box<Self>, span: Span) -> Box<Self> {
        self.span = Some(span);
        self
    }

    pub fn labelled(mut self: Box<Self>, label: impl Into<String>) -> Box<Self> {
        self.label = label.into();
        self
    }

    pub fn in_move(mut self: Box<Self>, number: usize) -> Box<Self> {
        self.move_number = Some(number as u32);
        self
    }

    /// Places the fault at the move with this `number`, or at the pass before it.
    pub fn in_line(
        mut self: Box<Self>,
        span: Span,
        number: u32,
        is_pass: bool,
        in_main_line: bool,
    ) -> Box<Self> {
        let (before, line) = (
            if is_pass { "before " } else { "" },
            if in_main_line { "" } else { " of a side line" },
        );
        (self.move_number, self.mendable) = (Some(number), in_main_line);
        self.at(span).labelled(format!("{before}move {number}{line}"))
    }

    pub fn hint(mut self: Box<Self>, hint: impl Into<String>) -> Box<Self> {
        self.hints.push(hint.into());
        self
    }

    /// The message with its hints, as one line.
    pub fn full_message(&self) -> String {
        self.hints.iter().fold(self.message.clone(), |message, hint| message + "; " + hint)
    }
}
