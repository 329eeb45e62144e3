//! Recognising a table: its header, its delimiter, and which column has the games.

use super::rows::{Rows, cut_row, squares, unguarded};
use crate::formats::reversi::moves::{self, Token};
use crate::formats::reversi::position_text;
use crate::formats::{Accepted, Opened, Parser, Probe, TagLine, has_sgf_property};
use crate::text::{Cursor, NeedMore, Span, Window, decode, fields, limits, trim_start};

pub const MOVES_COLUMN: &str = "moves";

/// How many rows are looked at to find the column of games.
const ROWS_SEEN: usize = 20;

pub fn open(probe: &Probe) -> Opened {
    let window = probe.window;
    let mut first = probe.first_line()?;
    // Other delimiters and `sep=` may stand in the names of a header that the writer made.
    let (named, usual) = match is_as_written(first.text) {
        true => (None, &b","[..]),
        false => (named_delimiter(first.text), &b",;\t|"[..]),
    };
    if named.is_some() {
        let Some(below) = window.filled_line_at(first.next)? else { return Ok(None) };
        first = below;
    }
    let mut widest: Option<(Rows, usize)> = None;
    // A delimiter that is named wins a tie, but a file may have been saved again with another.
    for &delimiter in named.iter().chain(usual) {
        let header = cut_row(window.from(first.start), delimiter, limits::TAGS)?;
        let header = header.moved_by(first.start);
        let Some(table) = table_of(&window.text[header.record.clone()], delimiter) else {
            continue;
        };
        // A comment is a header only if the games start straight below it.
        let most = if window.is_prompt || first.is_comment() { 1 } else { ROWS_SEEN };
        let rows = first_rows(&table, window.from(header.next), most)?;
        // A line such as `Notes: id,moves` is a game's tag, unless a row stands below it.
        if rows.is_empty() && TagLine::of(first.text).is_some() {
            continue;
        }
        if let Some(mut table) = with_moves_column(table, &rows)
            && widest.as_ref().is_none_or(|(widest, _)| widest.columns.len() < table.columns.len())
        {
            table.header = [&window.text[..header.record.end], b"\n"].concat();
            widest = Some((table, header.next));
        }
    }
    Ok(widest.map(|(table, header_len)| Accepted { parser: Box::new(table), header_len }))
}

/// Whether `line` is a header as the writer makes one: the moves come last, and either every name
/// is quoted or all are plain. The names and the values below are free text, which may read like
/// any other format.
pub fn is_as_written(line: &[u8]) -> bool {
    match line.strip_suffix(b",moves") {
        Some(names) => decode(names).split(',').all(is_plain_name),
        None => line.starts_with(b"\"") && line.ends_with(b",\"moves\""),
    }
}

/// Whether a column's name has only letters, digits, spaces and `_`.
pub fn is_plain_name(name: &str) -> bool {
    name.chars().all(|letter| letter.is_alphanumeric() || "_ ".contains(letter))
}

/// The delimiter that a line such as `sep=;` names for Excel.
fn named_delimiter(line: &[u8]) -> Option<u8> {
    let mut cursor = Cursor::new(trim_start(line));
    cursor.eat(b'"');
    cursor.eat_word("sep=").then(|| cursor.peek().unwrap_or(b','))
}

/// How many squares a field has, if it is meant as a game.
fn squares_in(field: &[u8]) -> usize {
    let field = field.strip_prefix(b"'").unwrap_or(field);
    match () {
        () if position_text::read_squares(&mut Cursor::new(field)).is_ok() => 2,
        () if moves::looks_like_moves(field) => squares(field).count(),
        () => 0,
    }
}

/// Whether a field is more than the one move or the pair that a list has between its commas.
fn is_game(field: &[u8]) -> bool {
    squares_in(field) > if field.contains(&b' ') { 2 } else { 1 }
}

/// How surely a column's name says that it has the games.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Naming {
    Other,
    Likely,
    Sure,
    /// `moves` itself, which outranks such names as `best_moves`.
    Exact,
    /// `moves` as the last column, where the writer puts it. A tag before it may have that name too.
    AsWritten,
}

fn naming(columns: &[String], at: usize) -> Naming {
    let name = columns[at].to_lowercase();
    if columns[at..] == [MOVES_COLUMN] {
        Naming::AsWritten
    } else if name == MOVES_COLUMN {
        Naming::Exact
    } else if name.ends_with(MOVES_COLUMN) && !name.contains(' ') || name.ends_with("transcript") {
        Naming::Sure
    } else if ["game", "sequence", "history", "prefix"].contains(&name.as_str()) {
        Naming::Likely
    } else {
        Naming::Other
    }
}

/// The reader for a table with this header, unless the line cannot be one.
fn table_of(header: &[u8], delimiter: u8) -> Option<Rows> {
    let names = fields(header, Span::new(0, header.len()), delimiter).take(limits::TAGS + 1);
    let names: Vec<_> = names.map(|name| unguarded(&name.value(header)).to_owned()).collect();
    // Names such as `p1` and `B2` look like squares, but no game has a word among its moves.
    let is_word = |name: &String| {
        name.len() > 3
            && !name.contains(|letter: char| letter.is_ascii_digit())
            && !name.eq_ignore_ascii_case("pass")
    };
    let is_record = (moves::looks_like_moves(header) && !names.iter().any(is_word))
        || ((position_text::is_one_line_board(header) || has_sgf_property(header))
            && !is_as_written(header));
    let has_names = match &names[..] {
        [only] => naming(&names, 0) >= Naming::Sure && !only.starts_with('#'),
        _ => names.len() <= limits::TAGS && names.iter().any(|it| it.contains(char::is_alphabetic)),
    };
    let table =
        Rows { delimiter, columns: names, moves_column: 0, header: Vec::new(), rivals: Vec::new() };
    (has_names && !is_record).then_some(table)
}

/// `table` with its column of games, if its first `rows` have one.
fn with_moves_column(table: Rows, rows: &[Vec<&[u8]>]) -> Option<Rows> {
    let columns = &table.columns;
    let squares = |column: usize| rows.iter().map(|row| squares_in(row[column])).sum::<usize>();
    let naming = |column: usize| naming(columns, column);
    let with_squares: Vec<_> = (0..columns.len()).filter(|&column| squares(column) > 0).collect();
    // Of two columns that are as likely, the first is taken.
    let best = with_squares.iter().rev().max_by_key(|&&at| (naming(at), squares(at)));
    // If the first rows are bad or too long to be seen, a last column named as we write it is trusted.
    let last = columns.len() - 1;
    let is_ours = last > 0 && naming(last) == Naming::AsWritten && !columns[0].starts_with("# ");
    let moves_column = best.copied().or(is_ours.then_some(last))?;
    let name = &columns[moves_column];
    if squares_in(name.as_bytes()) > 1 {
        // The header is missing, and this is the first game.
        return None;
    }

    // A title with commas, over games with commas between their moves, is no table.
    let has_games = |column: &&usize| rows.iter().any(|row| is_game(row[**column]));
    let with_games: Vec<_> = with_squares.iter().filter(has_games).collect();
    let is_move_word =
        |field: &&[u8]| moves::tokens(Cursor::new(field)).all(|(token, _)| token != Token::Unknown);
    let is_split_game = with_squares.len() > 1
        && with_games.is_empty()
        && naming(moves_column) == Naming::Other
        && rows.iter().any(|row| row.iter().all(is_move_word));
    let has_other_columns = columns.iter().filter(|name| !name.is_empty()).count() > 1;
    let is_rival = |&at: &usize| at != moves_column && naming(at) == naming(moves_column);
    let rivals = with_games.into_iter().copied().filter(is_rival).collect();
    (naming(moves_column) >= Naming::Sure || (has_other_columns && !is_split_game))
        .then_some(Rows { moves_column, rivals, ..table })
}

/// Those of the first `most` rows that have a field for each column.
fn first_rows<'a>(
    table: &Rows,
    mut window: Window<'a>,
    most: usize,
) -> Result<Vec<Vec<&'a [u8]>>, NeedMore> {
    let mut rows = Vec::new();
    while rows.len() < most && window.line_at(0)?.is_some() {
        let (text, cut) = (window.text, table.cut(window)?);
        if !cut.record.is_empty() {
            let fields = fields(text, Span::new(cut.record.start, cut.record.end), table.delimiter);
            rows.push(fields.map(|field| &text[field.span.range()]).collect::<Vec<_>>());
        }
        window = window.from(cut.next);
    }
    rows.retain(|row| row.len() == table.columns.len());
    Ok(rows)
}
