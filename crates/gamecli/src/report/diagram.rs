//! The small board in a diagnostic.

use std::fmt::Write;

use annotate_snippets::renderer::DEFAULT_ERROR_STYLE;

use crate::fault::Diagram;
use crate::notation::Place;

/// Rows further than this from every marked cell are left out of a large board.
const MARGIN: i32 = 3;

/// Draws the board with `marked` cells in brackets, under a line that says what they are.
pub fn draw(diagram: &Diagram, marked: &[Place]) -> String {
    let Diagram { size, notation, attempted, .. } = diagram;
    let on_board = |place: &&Place| place.iter().all(|at| (1..=*size as i32).contains(at));
    let rows = || marked.iter().chain(attempted).filter(on_board).map(|[row, _]| *row);
    let shown = match (rows().min(), rows().max()) {
        (Some(top), Some(bottom)) if *size > 8 => top - MARGIN..=bottom + MARGIN,
        _ => 1..=*size as i32,
    };
    let symbol_at =
        |[row, column]: Place| diagram.symbols[(row - 1) as usize * size + (column - 1) as usize];
    let mut legend = Vec::new();
    if marked.iter().any(|place| on_board(&place)) {
        legend.push(format!("[ ] {}", diagram.marked_as));
    }
    if attempted.iter().filter(on_board).any(|&place| symbol_at(place) == '.')
        && diagram.marked_as != "the move"
    {
        legend.push("+ the move".to_owned());
    }
    let mut text = legend.join(", ") + "\n  ";
    for column in 1..=*size as i32 {
        let _ = write!(text, "{:>3}", notation.column_label(column));
    }
    for row in notation.rows_drawn(*size).filter(|row| shown.contains(row)) {
        let mut line = format!("{:>2} ", notation.row_label(row, *size));
        for place in (1..=*size as i32).map(|column| [row, column]) {
            let symbol = match symbol_at(place) {
                '.' if attempted.contains(&place) => '+',
                symbol => notation.symbol(symbol),
            };
            let style = DEFAULT_ERROR_STYLE;
            let _ = if marked.contains(&place) {
                write!(line, "{style}[{symbol}]{style:#}")
            } else {
                write!(line, " {symbol} ")
            };
        }
        text += "\n";
        text += line.trim_end();
    }
    text
}
