//! `csv`: a header row, one column of transcripts, and tags in the others.

use std::io::{self, BufRead, Write};

use super::moves::{self, Token};
use super::{lines, position_text, transcript};
use crate::formats::{
    Accepted, Codec, Container, Cut, Draft, Finished, Holds, Losses, Parser, Probe, unspool,
};
use crate::limits;
use crate::record::Record;
use crate::text::{Cursor, Field, Line, NeedMore, Span, Window, fields};
use crate::words::counted;
use crate::{Checked, Fault, Game, Spool, Tags};

pub static CODEC: Codec = Codec {
    holds: Holds::TAGS,
    container: Some(|options| {
        Box::new(HeldRows { columns: Vec::new(), rows: options.spool(), losses: Losses::default() })
    }),
    ..Codec::reversi("csv", &["csv"], open, write)
};

const MOVES_COLUMN: &str = "moves";

struct Rows {
    delimiter: u8,
    columns: Vec<String>,
    moves_column: usize,
    header: Vec<u8>,
}

fn open(probe: &Probe) -> Option<Accepted> {
    let text = probe.window.text;
    let is_excel_hint = |line: &Line| crate::text::starts_with_word(line.text, "sep=");
    let header = probe.window.lines().find(|line| !line.is_blank() && !is_excel_hint(line))?;
    let candidates = [b',', b';', b'\t', b'|']
        .into_iter()
        .filter_map(|delimiter| Rows::under(header, text, delimiter));
    let rows = candidates.rev().max_by_key(|rows| rows.columns.len())?;
    Some(Accepted { parser: Box::new(rows), header_len: header.next })
}

/// How many squares a field has, if it is meant as a game.
fn squares_in(field: &[u8]) -> usize {
    let field = field.strip_prefix(b"'").unwrap_or(field);
    let squares = moves::tokens(Cursor::new(field))
        .filter(|(token, _)| matches!(token, Token::Place { square: Some(_), .. }));
    match () {
        () if position_text::read_squares(&mut Cursor::new(field)).is_ok() => 2,
        () if moves::looks_like_moves(field) => squares.count(),
        () => 0,
    }
}

impl Rows {
    /// The reader for a table with this header, if the rows below have a column of games.
    fn under(header: Line, text: &[u8], delimiter: u8) -> Option<Self> {
        let names: Vec<_> = fields(text, header.span(), delimiter).take(limits::TAGS + 1).collect();
        // Names such as `p1` and `B2` look like squares, but no game has a word among its moves.
        let is_word = |name: &Field| {
            let name = &text[name.span.range()];
            name.len() > 3
                && !name.iter().any(u8::is_ascii_digit)
                && !name.eq_ignore_ascii_case(b"pass")
        };
        let is_game = moves::looks_like_moves(header.text) && !names.iter().any(is_word);
        let ends_in_moves = names.last().is_some_and(|name| name.value(text) == MOVES_COLUMN);
        let is_record =
            is_game || (position_text::is_one_line_board(header.text) && !ends_in_moves);
        if names.len() > limits::TAGS || is_record {
            return None;
        }
        let columns = names.iter().map(|name| unguarded(&name.value(text)).to_owned()).collect();
        let table =
            Self { delimiter, columns, moves_column: 0, header: [header.text, b"\n"].concat() };
        let rows = table.first_rows(&text[header.next..]);
        let squares = |column: usize| rows.iter().map(|row| squares_in(row[column])).sum::<usize>();
        let is_named = |column: usize| {
            let name = table.columns[column].to_lowercase();
            name.ends_with(MOVES_COLUMN) && !name.contains(' ') || name.ends_with("transcript")
        };
        let with_games: Vec<_> = (0..names.len()).filter(|&column| squares(column) > 0).collect();
        let best =
            with_games.iter().copied().max_by_key(|&column| (is_named(column), squares(column)));
        // Our own tables end in the moves, which does for one whose first row is too long to see.
        let last = names.len() - 1;
        let is_ours = rows.is_empty() && last > 0 && ends_in_moves;
        let moves_column = best.or(is_ours.then_some(last))?;
        if squares_in(table.columns[moves_column].as_bytes()) > 1 {
            // The header is missing, and this is the first game.
            return None;
        }

        // A title with commas, over games with commas between their moves, is no table.
        let is_move_word = |field: &&[u8]| {
            moves::tokens(Cursor::new(field)).all(|(token, _)| token != Token::Unknown)
        };
        let is_split_game =
            with_games.len() > 1 && rows.iter().any(|row| row.iter().all(is_move_word));
        let has_other_columns = table.columns.iter().filter(|name| !name.is_empty()).count() > 1;
        (is_named(moves_column) || (has_other_columns && !is_split_game))
            .then_some(Self { moves_column, ..table })
    }

    /// Those of the first rows that have a field for each column.
    fn first_rows<'a>(&self, mut text: &'a [u8]) -> Vec<Vec<&'a [u8]>> {
        let mut rows = Vec::new();
        for _ in 0..20 {
            let Ok(cut) = self.cut(Window::whole(text)) else { break };
            let fields = fields(text, Span::new(cut.record.start, cut.record.end), self.delimiter);
            rows.push(fields.map(|field| &text[field.span.range()]).collect::<Vec<_>>());
            text = &text[cut.next..];
        }
        rows.retain(|row| row.len() == self.columns.len());
        rows
    }
}

impl Parser for Rows {
    fn cut(&self, window: Window) -> Result<Cut, NeedMore> {
        let Some(first) = window.line_at(0)? else { return Ok(Cut::skip(0)) };
        // With one quote it is no empty row, but the start of a field that goes on below.
        if first.is_blank() && memchr::memchr_iter(b'"', first.text).count().is_multiple_of(2) {
            return Ok(Cut::skip(first.next));
        }
        let row = |last: Line| fields(window.text, first.span().to(last.span()), self.delimiter);
        let is_open = |last| {
            row(last).last().is_some_and(|field| field.quoted && field.span.end() == last.end())
        };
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
            if may_close && row(last).nth(self.columns.len()).is_some() {
                break;
            }
        }
        // A quote that is never closed spoils only its own line.
        Ok(Cut::lines(first, first))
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
        let Some(Field { span, .. }) = game.filter(|field| !field.span.range().is_empty()) else {
            return Err(Fault::syntax(whole, "the row's column of moves is empty"));
        };
        let guard = usize::from(text[span.start()] == b'\'');
        lines::parse(text, Span::new(span.start() + guard, span.end()), record)
    }
}

/// Whether a spreadsheet would run the text, or `guarded` has already changed text like it.
fn needs_guard(text: &str) -> bool {
    let is_negative_number = text
        .strip_prefix('-')
        .is_some_and(|digits| crate::text::number(digits.as_bytes()).is_some());
    !is_negative_number
        && text.trim_start_matches(['\'', ' ']).starts_with(['=', '+', '-', '@', '\t', '\r', '\n'])
}

/// An apostrophe makes a spreadsheet keep a field as text.
pub fn guarded(text: &str) -> String {
    if needs_guard(text) { format!("'{text}") } else { text.to_owned() }
}

fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(text)
}

fn write(game: &Game, draft: &mut Draft) -> Checked {
    transcript::write_moves(game, CODEC.name, draft)
}

/// A reader must see the whole header among a file's first bytes, however it is quoted.
const MOST_HEADER_BYTES: usize = 12 * 1024;

/// Holds the rows back, since the header must name every tag of every game.
struct HeldRows {
    columns: Vec<String>,
    /// A JSON array on each line: the moves, then the tags known by then.
    rows: io::BufWriter<Box<dyn Spool>>,
    losses: Losses,
}

impl Container for HeldRows {
    fn add(&mut self, body: &[u8], tags: &Tags) -> io::Result<()> {
        for (name, _) in tags.iter() {
            if self.columns.iter().all(|column| column != name) {
                let header_len = self.columns.iter().map(String::len).sum::<usize>() + name.len();
                if self.columns.len() + 1 < limits::TAGS && header_len <= MOST_HEADER_BYTES {
                    self.columns.push(name.to_owned());
                } else {
                    self.losses.tags.add(name, 1);
                }
            }
        }
        let moves = crate::words::decode(body);
        let value = |column: &String| {
            tags.iter().find(|(name, _)| name == column).map_or("", |(_, value)| value)
        };
        let row: Vec<_> = std::iter::once(&*moves).chain(self.columns.iter().map(value)).collect();
        serde_json::to_writer(&mut self.rows, &row)?;
        self.rows.write_all(b"\n")
    }

    fn finish(self: Box<Self>, out: &mut dyn Write) -> io::Result<Finished> {
        let write_row = |out: &mut dyn Write, row: &[String], is_header: bool| {
            let row: Vec<_> = row.iter().map(|field| guarded(field)).collect();
            // Readers trim a field that has no quotes, and tell the format by how a file opens.
            let is_padded =
                |field: &String| crate::text::trim(field.as_bytes()).len() < field.len();
            let is_odd = |name: &String| {
                name.contains(|letter: char| !letter.is_alphanumeric() && !"_ ".contains(letter))
            };
            let quote_all =
                row.iter().any(|field| is_padded(field) || (is_header && is_odd(field)));
            let style =
                if quote_all { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
            let mut writer = csv::WriterBuilder::new()
                .quote_style(style)
                .buffer_capacity(256)
                .from_writer(Vec::new());
            writer.write_record(row)?;
            out.write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
        };
        let one_line = |name: &String| name.replace(char::is_control, " ");
        let mut header: Vec<_> = self.columns.iter().map(one_line).collect();
        header.push(MOVES_COLUMN.to_owned());
        write_row(out, &header, true)?;
        for line in unspool(self.rows)?.lines() {
            let mut row: Vec<String> = serde_json::from_str(&line?)?;
            row.resize(header.len(), String::new());
            row.rotate_left(1);
            write_row(out, &row, false)?;
        }
        Ok(Finished { losses: self.losses, ..Finished::default() })
    }
}
