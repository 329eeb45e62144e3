//! Telling a file's format from its first lines, past any title.

use std::path::Path;

use crate::formats::{FORMATS, Format, Opening, Probe};
use crate::limits;
use crate::record::GameKind;
use crate::text::{Line, Window};

/// How much of a file the formats are shown.
pub const HEAD_BYTES: usize = 32 * 1024;

/// What the command line says about the format.
#[derive(Clone, Copy, Debug, Default)]
pub struct Expectation<'a> {
    pub format: Option<&'a str>,
    pub game: Option<GameKind>,
}

pub struct Detected<'a> {
    pub opening: Opening,
    /// The lines above the first record.
    pub title: Vec<Line<'a>>,
    /// Where the format's header, or else its first record, starts.
    pub start: usize,
}

pub fn detect<'a>(
    head: Window<'a>,
    path: Option<&Path>,
    expected: Expectation,
) -> Option<Detected<'a>> {
    let is_named = |format: &&&Format| expected.format.is_none_or(|name| name == format.name);
    let open = |format: &Format, start: usize, insist| {
        // The last line may be cut short, which matters less than seeing a long first one.
        let window = Window::whole(&head.text[start..]);
        (format.open)(&Probe { window, path, named: expected.format.is_some(), insist })
    };
    let mut title = Vec::new();
    let mut start = 0;
    loop {
        let first = head.filled_line_at(start).ok().flatten();
        if !first.is_some_and(is_underline)
            && let Some(opening) =
                FORMATS.iter().filter(is_named).find_map(|format| open(format, start, false))
        {
            return Some(Detected { opening, title, start });
        }
        match first {
            Some(line) if title.len() < limits::TITLE_LINES && !line.text.contains(&0) => {
                title.push(line);
                start = line.next;
            }
            _ => break,
        }
    }
    expected.format?;
    let format = FORMATS
        .iter()
        .filter(is_named)
        .min_by_key(|format| Some(format.game()) != expected.game)?;
    Some(Detected { opening: open(format, 0, true)?, title: Vec::new(), start: 0 })
}

/// Dashes or stars are also Reversi squares, but only eight or 64 of them are a row or a board.
fn is_underline(line: Line) -> bool {
    let line = crate::text::trim(line.text);
    ![8, 64].contains(&line.len())
        && (*b"-*").iter().any(|mark| line.iter().all(|byte| byte == mark))
}

/// Whether more of the file could not change the answer, so that a slow pipe need not be waited on.
pub fn is_settled(head: Window) -> bool {
    let first = head.line_at(0).ok().flatten();
    head.complete
        || head.text.len() >= HEAD_BYTES
        || first.is_some_and(|line| crate::formats::reversi::transcript::is_unmistakable(line.text))
}
