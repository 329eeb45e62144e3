//! Why a text could not be read.

/// Why a text is not a board, a position, a move list, or one of their parts.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
#[non_exhaustive]
pub struct ParseError {
    line: usize,
    message: String,
}

impl ParseError {
    /// The line at fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    pub(crate) fn new(line: usize, message: impl Into<String>) -> Self {
        Self { line, message: message.into() }
    }
}

/// The lines that are not blank, trimmed, each with the number that an error would give it.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}
