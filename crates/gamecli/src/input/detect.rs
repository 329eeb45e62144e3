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
    /// Where the first record starts, after any title and the format's header.
    pub start: usize,
}

pub fn detect<'a>(
    head: Window<'a>,
    path: Option<&Path>,
    expected: Expectation,
) -> Option<Detected<'a>> {
    let open = |format: &Format, start: usize, insist| {
        // The last line may be cut short, which matters less than seeing a long first one.
        let window = Window::whole(&head.text[start..]);
        (format.open)(&Probe { window, path, named: expected.format.is_some(), insist })
    };
    // The command's own game is tried first, so that a typo is explained in that game's terms.
    let mut formats: Vec<_> = FORMATS
        .iter()
        .filter(|format| expected.format.is_none_or(|name| name == format.name))
        .collect();
    let is_other_game = |format: &&&Format| expected.game.is_some_and(|game| game != format.game());
    formats.sort_by_key(is_other_game);
    let mut groups =
        formats.chunk_by(|first, second| is_other_game(first) == is_other_game(second));
    let found = groups.find_map(|formats| {
        past_title(head, |start| formats.iter().find_map(|format| open(format, start, false)))
    });
    found.or_else(|| {
        let opening = open(expected.format.and(formats.first())?, 0, true)?;
        Some(Detected { start: opening.header_len, opening, title: Vec::new() })
    })
}

/// Offers the text from each of the first lines on, until `open` takes it.
fn past_title<'a>(
    head: Window<'a>,
    open: impl Fn(usize) -> Option<Opening>,
) -> Option<Detected<'a>> {
    let (mut skipped, mut start): (Vec<Line>, _) = (Vec::new(), 0);
    let opening = loop {
        let first = head.filled_line_at(start).ok().flatten();
        if let Some(opening) = (!first.is_some_and(is_underline)).then(|| open(start)).flatten() {
            break opening;
        }
        let line =
            first.filter(|line| skipped.len() < limits::TITLE_LINES && !line.text.contains(&0))?;
        skipped.push(line);
        start = line.next;
    };
    // Nothing can come between a header and its records.
    match skipped.iter().position(|line| is_wreck(line.text)).filter(|_| opening.header_len == 0) {
        Some(at) => {
            Some(Detected { opening, start: skipped[at].start, title: skipped[..at].to_vec() })
        }
        None => Some(Detected { start: start + opening.header_len, opening, title: skipped }),
    }
}

/// Whether a line is what is left of a record, and so must be reported and not skipped as a title.
fn is_wreck(line: &[u8]) -> bool {
    let line = crate::text::trim(line);
    let is_placeholder = [&b"invalid"[..], b"unreachable", b"undecided"].contains(&line);
    let has_property = line.windows(2).any(|pair| pair[0].is_ascii_uppercase() && pair[1] == b'[');
    let has_field = line.windows(2).any(|pair| matches!(pair, b"\":" | b"\"]"));
    let is_run_of_data = |word: &[u8]| {
        word.len() > 40 && !word.contains(&b'/') && word.iter().any(|&byte| byte != word[0])
    };
    is_placeholder
        || has_property
        || has_field
        || (line.is_ascii() && line.split(u8::is_ascii_whitespace).any(is_run_of_data))
}

/// Dashes or stars are also Reversi squares, but only eight or 64 of them are a row or a board.
fn is_underline(line: Line) -> bool {
    let line = crate::text::trim(line.text);
    ![8, 64].contains(&line.len())
        && (*b"-*").iter().any(|mark| line.iter().all(|byte| byte == mark))
}

/// Whether more of the file could not change the answer, so that a slow pipe need not be waited on.
pub fn is_settled(head: Window, expected: Expectation) -> bool {
    let may_be_lines = expected.format.is_none() && expected.game != Some(GameKind::Blokus);
    let first = head.line_at(0).ok().flatten().filter(|_| may_be_lines);
    head.complete
        || head.text.len() >= HEAD_BYTES
        || first.is_some_and(|line| crate::formats::reversi::transcript::is_unmistakable(line.text))
}
