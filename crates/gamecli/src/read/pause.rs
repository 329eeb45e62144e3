//! Answering a record while its stream stays open, though more of the record could still follow.

use std::io;

use crate::formats::{Cut, Framing, Parser};
use crate::text::Window;

/// The error by which a stream says that its writer has stopped for now, and may be waiting.
///
/// Some records end only where the next one starts: a board, for one, may have its moves below it.
/// After a pause, such a record is handed out if it is whole as it stands. Reading then goes on,
/// so the next read should block.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("the stream has paused")]
pub struct Pause;

impl From<Pause> for io::Error {
    fn from(pause: Pause) -> Self {
        Self::new(io::ErrorKind::WouldBlock, pause)
    }
}

pub fn is_pause(error: &io::Error) -> bool {
    error.get_ref().is_some_and(|inner| inner.is::<Pause>())
}

pub struct EarlyCut {
    pub cut: Cut,
    /// Whether it is the last record so far, to which what comes next may belong.
    pub may_go_on: bool,
}

/// The first record of `text` as if the stream ended there, provided that its last one is whole.
pub fn cut_early(parser: &dyn Parser, text: &[u8]) -> Option<EarlyCut> {
    let is_lines = matches!(parser.framing(), Framing::Lines);
    if is_lines && !text.last().is_some_and(|byte| b"\r\n".contains(byte)) {
        return None;
    }
    let mut records = parser.cuts(text);
    let first = records.next()?;
    let last = records.last().unwrap_or(first.clone());
    let below = &text[last.record.end..];
    let has_blank_line = is_lines && Window::whole(below).lines().count() > 1;
    (has_blank_line || parser.is_whole(&text[last.record.start..]))
        .then_some(EarlyCut { may_go_on: first == last, cut: first })
}
