//! Totals as an aligned table, and users' text as a field of CSV.

use unicode_width::UnicodeWidthStr;

use super::results::Totals;
use crate::formats::guarded_for_spreadsheet;
use crate::words::printable;

/// A header and then a line for each row, all of one width. `heading` is over the rows' names.
pub fn aligned(heading: &str, rows: &[(String, Totals)]) -> Vec<String> {
    let has_no_result = rows.iter().any(|(_, totals)| totals.no_result > 0);
    let header = [heading, "games", "wins", "draws", "losses", "margin", "no result"];
    let mut lines = vec![header.map(printable)];
    for (name, Totals { games, wins, draws, losses, no_result, mean_margin }) in rows {
        let [games, wins, draws, losses, no_result] =
            [games, wins, draws, losses, no_result].map(u64::to_string);
        let margin = mean_margin.map_or("-".to_owned(), |margin| format!("{margin:+.1}"));
        lines.push([printable(name), games, wins, draws, losses, margin, no_result]);
    }
    let width = |column: usize| lines.iter().map(|line| line[column].width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..header.len() - usize::from(!has_no_result)).map(width).collect();
    let joined = |[name, numbers @ ..]: &[String; 7]| {
        let numbers = numbers.iter().zip(&widths[1..]);
        let numbers: String =
            numbers.map(|(number, width)| format!("  {number:>width$}")).collect();
        format!("{name}{}{numbers}", " ".repeat(widths[0] - name.width()))
    };
    lines.iter().map(joined).collect()
}

/// `text` as a field that a spreadsheet will not run.
pub fn csv_field(text: &str) -> String {
    let text = guarded_for_spreadsheet(text);
    // Some spreadsheets also split at semicolons and tabs.
    let needs_quotes = text.contains([',', ';', '\t', '"', '\n', '\r']);
    if needs_quotes { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
