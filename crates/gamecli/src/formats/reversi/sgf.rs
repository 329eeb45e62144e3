//! `sgf`: Reversi in SGF, `GM[2]`.

use reversi_core::{Board, Color, Square};

use super::{moves, require_eight, require_standard, write_square};
use crate::fault::{Checked, Fault};
use crate::formats::sgf::{Dialect, Property, TreeWriter, read_tree};
use crate::formats::{Draft, Format, Holds, Writer, results, sgf_games};
use crate::game::{Event, ReversiGame};
use crate::record::{GameKind, Info, Record, ReversiRecord};
use crate::text::{Span, number, quoted, trim};

pub static FORMAT: Format = Format::new(
    "sgf",
    &["sgf"],
    |probe| sgf_games::open(probe, GameKind::Reversi),
    Writer::Reversi(write),
    Holds::SGF,
);

pub fn parse(text: &[u8], record: &mut Record) -> Checked {
    read_tree(text, &mut Othello { record: record.begin_reversi(), placements: 0 })
}

struct Othello<'a> {
    record: &'a mut ReversiRecord,
    placements: usize,
}

impl Dialect for Othello<'_> {
    fn info(&mut self) -> &mut Info {
        &mut self.record.info
    }

    fn placements(&self) -> usize {
        self.placements
    }

    fn read(&mut self, property: &Property) -> Checked<bool> {
        let (span, text) = (property.span, property.text());
        match property.name() {
            b"B" => self.read_move(Color::Black, property)?,
            b"W" => self.read_move(Color::White, property)?,
            b"AB" => self.set_up(Some(Color::Black), property)?,
            b"AW" => self.set_up(Some(Color::White), property)?,
            b"AE" => self.set_up(None, property)?,
            b"PL" if self.is_at_start() => {
                let side = match trim(&text) {
                    b"B" | b"b" | b"1" => Color::Black,
                    b"W" | b"w" | b"2" => Color::White,
                    other => {
                        return Err(Fault::syntax(
                            span,
                            format!("{} is not B or W", quoted(other)),
                        ));
                    }
                };
                self.record.first_to_move = Some(side);
            }
            b"SZ" => {
                for side in trim(&text).split(|&byte| byte == b':') {
                    require_eight(
                        number(side).ok_or_else(|| {
                            Fault::syntax(span, "the board's size is not a number")
                        })?,
                        span,
                    )?;
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

/// Reads `f5`, or SGF's usual two letters: the column, then the row from the top.
fn point(word: &[u8]) -> Option<Option<Square>> {
    match *word {
        [column, row] if column.is_ascii_alphabetic() && row.is_ascii_alphabetic() => {
            Some(moves::square_at(column, i32::from(row.to_ascii_lowercase() - b'a') + 1))
        }
        [column, ref row @ ..] if column.is_ascii_alphabetic() => {
            Some(moves::square_at(column, number(row)?))
        }
        _ => None,
    }
}

impl Othello<'_> {
    fn is_at_start(&self) -> bool {
        self.record.turns.is_empty()
            && !self.record.info.marks().any(|mark| *mark == crate::record::Mark::Open)
    }

    fn read_move(&mut self, color: Color, property: &Property) -> Checked {
        let (text, span) = (property.text(), property.span);
        if !property.has_one_value() {
            return Err(Fault::syntax(span, "a move has one square, not several"));
        }
        if self.record.turns.is_empty() && self.record.start != Board::START {
            self.record.first_to_move.get_or_insert(color);
        }
        let word = trim(&text);
        if ["", "tt", "pa", "ps", "pass", "--"]
            .iter()
            .any(|pass| word.eq_ignore_ascii_case(pass.as_bytes()))
        {
            self.record.pass(Some(color), span);
            return Ok(());
        }
        let square = point(word).ok_or_else(|| moves::not_a_move(word, span, self.record))?;
        self.record.place(Some(color), square, span);
        self.placements += 1;
        Ok(())
    }

    /// Setups change the usual start, which gives the same board whether or not they list it.
    fn set_up(&mut self, disc: Option<Color>, property: &Property) -> Checked {
        if !self.is_at_start() {
            return Err(Fault::unsupported(
                property.span,
                "a Reversi setup is only read before the first move and outside variations",
            ));
        }
        for (value, span) in property.values() {
            let mut corners =
                value.rest().splitn(2, |&byte| byte == b':').map(|word| corner(word, span));
            let first = corners.next().unwrap_or_else(|| corner(b"", span))?;
            let last = corners.next().unwrap_or(Ok(first))?;
            for row in first.row().min(last.row())..=first.row().max(last.row()) {
                let columns = first.column().min(last.column())..=first.column().max(last.column());
                columns
                    .filter_map(|column| Square::new(column, row))
                    .for_each(|square| self.record.start.set(square, disc));
            }
        }
        Ok(())
    }
}

fn corner(word: &[u8], span: Span) -> Checked<Square> {
    point(trim(word)).flatten().ok_or_else(|| {
        Fault::syntax(span, format!("{} is not a square of the board", quoted(word)))
    })
}

fn write(game: &ReversiGame, draft: &mut Draft) -> Checked {
    require_standard(game, FORMAT.name)?;
    let result = results::for_sgf(game, &mut draft.losses);
    let mut tree = TreeWriter::new(
        draft,
        "FF[4]GM[2]CA[UTF-8]SZ[8]",
        &game.record.info.tags,
        result.as_deref(),
        "",
    );
    let start = game.start();
    let centre = reversi_core::SquareSet::from_bits(
        !Board::START.empties().bits() & start.board().empties().bits(),
    );
    let discs = |color| start.board().discs(color);
    for (property, squares) in
        [("AB", discs(Color::Black)), ("AW", discs(Color::White)), ("AE", centre)]
    {
        tree.draft.text(if squares.is_empty() { "" } else { property });
        for square in squares {
            tree.value(&square.to_string());
        }
    }
    let side = |color| if color == Color::Black { "B" } else { "W" };
    tree.property("PL");
    tree.value(side(start.to_move()));
    for event in game.events() {
        match event {
            Event::Mark(mark) => tree.mark(mark),
            Event::Ply(ply) => {
                tree.node();
                tree.draft.text(side(ply.color));
                tree.draft.byte(b'[');
                match ply.square {
                    Some(square) => write_square(square, b'a', tree.draft),
                    None => tree.draft.text("PA"),
                }
                tree.draft.byte(b']');
            }
        }
    }
    tree.finish();
    Ok(())
}
