//! `csv`: a header row, one column of transcripts, and tags in the others.

mod header;
mod rows;

use std::io::{self, BufRead, Write};

use self::header::{MOVES_COLUMN, open};
pub use self::rows::guarded;
use super::transcript;
use crate::formats::{Codec, Container, Draft, Finished, Holds, Losses, unspool};
use crate::{Checked, Game, Spool, Tags, limits};

pub static CODEC: Codec = Codec {
    holds: Holds::TAGS,
    container: Some(|options| {
        Box::new(HeldRows { columns: Vec::new(), rows: options.spool(), losses: Losses::default() })
    }),
    ..Codec::reversi("csv", &["csv"], open, write)
};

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
