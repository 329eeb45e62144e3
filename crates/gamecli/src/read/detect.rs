//! Telling a file's format from its first lines, past any title.

use super::options::{ReadOptions, Source};
use crate::formats::{Accepted, CODECS, Codec, Parser, Probe, is_unmistakable_transcript};
use crate::limits;
use crate::text::{Line, Window};
use crate::{Format, GameKind};

/// How much of a file the formats are shown.
pub const HEAD_BYTES: usize = 32 * 1024;

pub struct Detected<'a> {
    pub format: Format,
    pub parser: Box<dyn Parser>,
    /// The lines above the first record.
    pub title: Vec<Line<'a>>,
    /// Where the first record starts, after any title and the format's header.
    pub start: usize,
}

pub fn detect<'a>(
    head: Window<'a>,
    source: &Source,
    options: &ReadOptions,
) -> Option<Detected<'a>> {
    let (companions, named) = (source.companions.as_ref(), options.format.is_some());
    let open = |codec: &'static Codec, start: usize, insist| {
        // The last line may be cut short, which matters less than seeing a long first one.
        let window = Window::whole(&head.text[start..]);
        let Accepted { parser, header_len } =
            (codec.open)(&Probe { window, companions, named, insist })?;
        let format = Format::matching([codec])?;
        Some(Detected { format, parser, title: Vec::new(), start: start + header_len })
    };
    // The game that is wanted is tried first, so that a typo is explained in that game's terms.
    let mut codecs = options.format.map_or(CODECS.to_vec(), |format| format.codecs().collect());
    let is_other_game = |codec: &&Codec| options.game.is_some_and(|game| !codec.is_for(game));
    codecs.sort_by_key(is_other_game);
    let mut groups = codecs.chunk_by(|first, second| is_other_game(first) == is_other_game(second));
    let found = groups.find_map(|codecs| {
        past_title(head, |start| codecs.iter().find_map(|codec| open(codec, start, false)))
    });
    found.or_else(|| open(options.format.and(codecs.first())?, 0, true))
}

/// Offers the text from each of the first lines on, until `open` takes it.
fn past_title<'a>(
    head: Window<'a>,
    open: impl Fn(usize) -> Option<Detected<'a>>,
) -> Option<Detected<'a>> {
    let (mut title, mut start): (Vec<Line>, _) = (Vec::new(), 0);
    let mut detected = loop {
        let first = head.filled_line_at(start).ok().flatten();
        if let Some(detected) = (!first.is_some_and(is_underline)).then(|| open(start)).flatten() {
            break detected;
        }
        let line =
            first.filter(|line| title.len() < limits::TITLE_LINES && !line.text.contains(&0))?;
        title.push(line);
        start = line.next;
    };
    // Nothing can come between a header and its records, so only a format with none starts earlier.
    let has_header = detected.start > start;
    if let Some(at) = title.iter().position(|line| is_damaged_record(line.text) && !has_header) {
        detected.start = title[at].start;
        title.truncate(at);
    }
    Some(Detected { title, ..detected })
}

/// Whether a line is what is left of a record, and so must be reported and not skipped as a title.
fn is_damaged_record(line: &[u8]) -> bool {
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
pub fn is_settled(head: Window, options: &ReadOptions) -> bool {
    let may_be_lines = options.format.is_none() && options.game != Some(GameKind::Blokus);
    let first = head.line_at(0).ok().flatten().filter(|_| may_be_lines);
    head.complete
        || head.text.len() >= HEAD_BYTES
        || first.is_some_and(|line| is_unmistakable_transcript(line.text))
}
