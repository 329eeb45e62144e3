//! Why a text could not be read.

/// Text that does not spell a colour, square, move, board, position or transcript.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected} at byte {offset}")]
#[non_exhaustive]
pub struct ParseError {
    expected: &'static str,
    offset: usize,
}

impl ParseError {
    pub(crate) const fn new(expected: &'static str, offset: usize) -> ParseError {
        ParseError { expected, offset }
    }

    /// Fails unless `rest`, the unread tail of `text`, is blank.
    pub(crate) fn expect_end(text: &str, rest: &str) -> Result<(), ParseError> {
        match rest.trim_start().len() {
            0 => Ok(()),
            unread => Err(ParseError::new("the end of the text", text.len() - unread)),
        }
    }

    /// Where reading stopped, in bytes from the start of the text.
    pub const fn offset(&self) -> usize {
        self.offset
    }
}
