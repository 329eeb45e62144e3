//! What one line of a grid is.

use super::GridStyle;
use crate::text::{Cursor, Line, Span, fields, number};

/// The fewest delimiters in a spreadsheet's row of any board.
const FEWEST_DELIMITERS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Blank,
    /// Only delimiters: a row of empty cells, or a spreadsheet's blank line.
    EmptyCells,
    ColumnLabels,
    Row,
    /// A line of another kind of record, such as a list of moves.
    Foreign,
    Other,
}

pub fn kind(line: Line, style: &GridStyle) -> Kind {
    if line.is_blank() {
        return if delimiter(line.text).is_some() { Kind::EmptyCells } else { Kind::Blank };
    }
    match () {
        () if is_column_labels(line.text) => Kind::ColumnLabels,
        () if (style.is_foreign)(line) => Kind::Foreign,
        () if looks_like_row(line.text, style) => Kind::Row,
        () => Kind::Other,
    }
}

/// The delimiter, if the line is a spreadsheet's row.
fn delimiter(line: &[u8]) -> Option<u8> {
    let count = |delimiter| memchr::memchr_iter(delimiter, line).count();
    [b',', b';', b'\t'].into_iter().find(|&delimiter| count(delimiter) >= FEWEST_DELIMITERS)
}

/// A spreadsheet row's fields, empty ones included, or else the words of the line.
pub fn tokens(line: &[u8]) -> Vec<Span> {
    if let Some(delimiter) = delimiter(line) {
        return fields(line, Span::new(0, line.len()), delimiter).map(|field| field.span).collect();
    }
    let between_bars = |word: Span| line[word.range()].split(|&byte| byte == b'|');
    let parts = Cursor::new(line).tokens().flat_map(between_bars);
    parts.filter(|part| !part.is_empty()).map(|part| Span::of(part, line)).collect()
}

/// The number in a row label such as `7`, `7.` or `7:`.
pub fn label(token: &[u8]) -> Option<i32> {
    let digits = token.split_last().filter(|(last, _)| b".:)".contains(last));
    let digits = digits.map_or(token, |(_, digits)| digits);
    number(digits).filter(|_| digits.len() <= 6)
}

pub fn leading_label(line: &[u8]) -> Option<i32> {
    label(&line[Cursor::new(line).tokens().next()?.range()])
}

fn words(line: &[u8]) -> Vec<&[u8]> {
    tokens(line)
        .into_iter()
        .map(|span| &line[span.range()])
        .filter(|word| !word.is_empty())
        .collect()
}

pub fn is_column_labels(line: &[u8]) -> bool {
    column_labels_reversed(line).is_some()
}

/// Whether the line labels columns, and if so whether from the last to the first.
pub fn column_labels_reversed(line: &[u8]) -> Option<bool> {
    let is_sequence = |words: &[&[u8]]| match words {
        [packed] => {
            packed.to_ascii_lowercase().starts_with(b"abcdefgh") || packed.starts_with(b"12345678")
        }
        _ => {
            let is_nth = |(word, nth): (&&[u8], u8)| {
                word.eq_ignore_ascii_case(&[b'a' + nth]) || number(word) == Some(i32::from(nth) + 1)
            };
            (8..=26).contains(&words.len()) && words.iter().zip(0..).all(is_nth)
        }
    };
    let mut words = words(line);
    // The corner above the row labels may have a word of its own.
    if is_sequence(&words) || words.get(1..).is_some_and(is_sequence) {
        return Some(false);
    }
    words.reverse();
    let is_packed = matches!(words[..], [packed] if packed.eq_ignore_ascii_case(b"hgfedcba"));
    (is_packed || (words.len() > 1 && is_sequence(&words))).then_some(true)
}

/// The row's words without its labels.
fn unlabelled(line: &[u8]) -> Vec<&[u8]> {
    let mut words = words(line);
    if let Some(first) = words.first().and_then(|word| label(word)) {
        words.remove(0);
        words.pop_if(|last| label(last) == Some(first));
    }
    words
}

/// Generous on purpose: a row with a typo must be reported as one, not skipped as a title.
fn looks_like_row(line: &[u8], style: &GridStyle) -> bool {
    let cells = unlabelled(line).concat();
    style.alphabets.iter().any(|&(symbols, fewest)| {
        let is_cell = |byte: &&u8| symbols.contains(&byte.to_ascii_uppercase());
        let enough = cells.len() >= fewest || delimiter(line).is_some();
        enough && 3 * cells.iter().filter(is_cell).count() >= 2 * cells.len()
    })
}

/// About how many cells the row has.
pub fn width(line: &[u8]) -> usize {
    if leaves_cells_empty(line) { tokens(line).len() } else { unlabelled(line).concat().len() }
}

/// Whether the row is from a spreadsheet that has nothing in the board's empty cells.
pub fn leaves_cells_empty(line: &[u8]) -> bool {
    delimiter(line).is_some() && !unlabelled(line).concat().iter().any(|byte| b".-".contains(byte))
}
