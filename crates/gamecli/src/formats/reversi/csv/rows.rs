//! Cutting and parsing the rows of a table.

use std::borrow::Cow;

use reversi_core::Square;

use crate::formats::reversi::lines;
use crate::formats::reversi::moves::{self, Token};
use crate::formats::{Cut, Parser};
use crate::model::{Checked, Fault, Record};
use crate::text::{
    Cursor, Line, NeedMore, Span, Window, counted, fields, is_blank, limits, quoted,
};

pub struct Rows {
    pub delimiter: u8,
    pub columns: Vec<String>,
    pub moves_column: usize,
    /// The text above the first row.
    pub header: Vec<u8>,
    /// The other columns that have moves, and whose names are as likely to mean the games.
    pub rivals: Vec<usize>,
}

/// Cuts one row, which goes on over the line breaks inside its quotes.
pub fn cut_row(window: Window, delimiter: u8, most_fields: usize) -> Result<Cut, NeedMore> {
    let Some(first) = window.line_at(0)? else { return Ok(Cut::skip(0)) };
    // A blank line with an unpaired quote opens a field that goes on below.
    if first.is_blank() && memchr::memchr_iter(b'"', first.text).count().is_multiple_of(2) {
        return Ok(Cut::skip(first.next));
    }
    let row = |last: Line| fields(window.text, first.span().to(last.span()), delimiter);
    let is_open =
        |last| row(last).last().is_some_and(|field| field.quoted && field.span.end() == last.end());
    if !first.text.contains(&b'"') || !is_open(first) {
        return Ok(Cut::lines(first, first));
    }
    let mut last = first;
    while let Some(line) =
        window.line_at(last.next)?.filter(|line| line.start < limits::LINE_BYTES / 2)
    {
        last = line;
        // Doubled quotes are inside a field, so only a run of odd length can close it.
        let may_close = line.text.split(|&byte| byte != b'"').any(|run| run.len() % 2 == 1);
        if may_close
            && !row(last)
                .take(limits::TAGS)
                .all(|field| field.well_formed || field.span.end() == last.end())
        {
            break;
        }
        if may_close && !is_open(last) {
            return Ok(Cut::lines(first, last));
        }
        if may_close && row(last).nth(most_fields).is_some() {
            break;
        }
    }
    // A quote that is never closed spoils only its own line.
    Ok(Cut::lines(first, first))
}

impl Parser for Rows {
    fn cut(&self, window: Window) -> Result<Cut, NeedMore> {
        cut_row(window, self.delimiter, self.columns.len())
    }

    fn header(&self, _: u32) -> Vec<u8> {
        self.header.clone()
    }

    fn parse(&self, text: &[u8], record: &mut Record) -> Checked {
        record.begin_reversi();
        let whole = Span::new(0, text.len());
        let (mut count, mut game) = (0, None);
        for field in fields(text, whole, self.delimiter) {
            let is_empty = field.span.range().is_empty();
            if !field.well_formed {
                return Err(Fault::syntax(field.span, "this field's quotes do not match"));
            }
            match self.columns.get(count) {
                Some(_) if count == self.moves_column => game = Some(field),
                Some(_) if is_empty => {}
                Some(name) => record.info.add_tag(
                    name,
                    unguarded(&field.value(text)).as_bytes(),
                    field.span,
                )?,
                None if is_empty => continue,
                None => {}
            }
            count += 1;
        }
        let is_missing = |column: &String| !column.is_empty();
        if count > self.columns.len()
            || self.columns[count..].iter().any(is_missing) && game.is_none()
        {
            let message = format!(
                "the row has {}, but the header has {}",
                counted(count, "field"),
                self.columns.len()
            );
            return Err(Fault::syntax(whole, message));
        }
        let moves = game.map_or(&[][..], |field| &text[field.span.range()]);
        let moves = moves.strip_prefix(b"'").unwrap_or(moves);
        if is_blank(moves) {
            return Err(Fault::syntax(whole, "the row's column of moves is empty"));
        }
        self.check_rivals(text, moves)?;
        lines::parse(text, Span::of(moves, text), record)
    }
}

impl Rows {
    /// Refuses a row that has two games. A column that only begins the game is its opening.
    fn check_rivals(&self, row: &[u8], game: &[u8]) -> Checked {
        for &rival in &self.rivals {
            let Some(field) = fields(row, Span::new(0, row.len()), self.delimiter).nth(rival)
            else {
                continue;
            };
            let mut played = squares(game);
            if !squares(&row[field.span.range()]).all(|square| played.next() == Some(square)) {
                let [one, other] =
                    [self.moves_column, rival].map(|at| quoted(self.columns[at].as_bytes()));
                let message = format!(
                    "the columns {one} and {other} have different moves; name the one to read `moves`"
                );
                return Err(Fault::syntax(field.span, message));
            }
        }
        Ok(())
    }
}

/// The squares that a field names, after any apostrophe that guards it.
pub fn squares(field: &[u8]) -> impl Iterator<Item = Square> {
    let field = field.strip_prefix(b"'").unwrap_or(field);
    moves::tokens(Cursor::new(field)).filter_map(|(token, _)| match token {
        Token::Place { square, .. } => square,
        _ => None,
    })
}

/// Whether a spreadsheet would run the text. Apostrophes before it are looked past, so that a text
/// that has one of its own gets another, and reads back as it was.
fn needs_guard(text: &str) -> bool {
    let is_negative_number = text
        .strip_prefix('-')
        .is_some_and(|digits| crate::text::number(digits.as_bytes()).is_some());
    !is_negative_number
        && text.trim_start_matches(['\'', ' ']).starts_with(['=', '+', '-', '@', '\t', '\r', '\n'])
}

/// An apostrophe makes a spreadsheet keep a field as text.
pub fn guarded(text: &str) -> Cow<'_, str> {
    if needs_guard(text) { format!("'{text}").into() } else { text.into() }
}

pub fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(text)
}
