//! What every format's writer does: put a game into a draft, and own up to what it left out.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::fault::{Checked, Fault, code};
use crate::game::{BlokusGame, ReversiGame};
use crate::record::{GameKind, Info, Mark, Tags};

#[derive(Clone, Copy)]
pub enum Writer {
    Blokus(fn(&BlokusGame, &mut Draft) -> Checked),
    Reversi(fn(&ReversiGame, &mut Draft) -> Checked),
}

impl Writer {
    pub fn game(self) -> GameKind {
        match self {
            Self::Blokus(_) => GameKind::Blokus,
            Self::Reversi(_) => GameKind::Reversi,
        }
    }
}

/// Written games that are on their way to the output.
#[derive(Debug, Default)]
pub struct Draft {
    pub bytes: Vec<u8>,
    pub losses: Losses,
}

impl Draft {
    #[inline]
    pub fn text(&mut self, text: &str) {
        self.bytes.extend_from_slice(text.as_bytes());
    }

    #[inline]
    pub fn byte(&mut self, byte: u8) {
        self.bytes.push(byte);
    }

    pub fn number(&mut self, number: impl itoa::Integer) {
        self.text(itoa::Buffer::new().format(number));
    }

    /// Adds one line of JSON.
    pub fn json(&mut self, object: &impl serde::Serialize) {
        serde_json::to_writer(&mut self.bytes, object).expect("our objects have only string keys");
        self.byte(b'\n');
    }
}

/// What the output could not hold, and the games in it that need a word of caution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Losses {
    pub tags: u64,
    pub comments: u64,
    pub side_lines: u64,
    pub annotations: u64,
    /// Blokus games with a surrender, in a format that is read under the standard rules.
    pub surrenders: u64,
    /// 20x20 games whose colours do not start in the corners that Pentobi gives them.
    pub other_corners: u64,
}

impl Losses {
    pub fn add(&mut self, other: &Self) {
        self.tags += other.tags;
        self.comments += other.comments;
        self.side_lines += other.side_lines;
        self.annotations += other.annotations;
        self.surrenders += other.surrenders;
        self.other_corners += other.other_corners;
    }

    /// Counts what `info` has and a format that `holds` only so much leaves out.
    pub(super) fn count(&mut self, info: &Info, holds: Holds) {
        if !holds.tags {
            self.tags += info.tags.count() as u64;
        }
        let mut in_main_line = true;
        let mut previous = None;
        for mark in info.marks() {
            let line_kept = in_main_line || holds.sgf_tree;
            match mark {
                Mark::Close => in_main_line = false,
                // Of the variations that branch at one place, the first continues the line.
                Mark::Open => {
                    self.side_lines += u64::from(!line_kept && previous == Some(&Mark::Close))
                }
                Mark::Comment(_) => self.comments += u64::from(!(holds.comments && line_kept)),
                Mark::SgfProperty(_) => self.annotations += u64::from(!holds.sgf_tree),
                Mark::GgfSuffix(_) => self.annotations += u64::from(!holds.ggf_suffixes),
            }
            previous = Some(mark);
        }
    }
}

/// What a format can hold beside the main line. Its writer counts any exceptions itself.
#[derive(Clone, Copy, Debug)]
pub struct Holds {
    pub tags: bool,
    pub comments: bool,
    /// Side lines, and the properties of their nodes.
    pub sgf_tree: bool,
    pub ggf_suffixes: bool,
}

impl Holds {
    pub const MOVES: Self =
        Self { tags: false, comments: false, sgf_tree: false, ggf_suffixes: false };
    pub const TAGS: Self = Self { tags: true, ..Self::MOVES };
    pub const SGF: Self = Self { comments: true, sgf_tree: true, ..Self::TAGS };
}

/// A format whose header depends on all of its games, which it therefore holds back until the end.
pub trait Container: Send {
    /// Takes one game as its writer drafted it.
    fn add(&mut self, body: &[u8], tags: &Tags) -> io::Result<()>;

    /// Writes the whole file, which will be at `path` if it has one.
    fn finish(self: Box<Self>, out: &mut dyn Write, path: Option<&Path>) -> io::Result<Finished>;
}

#[derive(Debug, Default)]
pub struct Finished {
    pub losses: Losses,
    /// Other files that belong beside the output.
    pub companions: Vec<(PathBuf, Vec<u8>)>,
}

/// A temporary file for what a container holds back. Small outputs never reach the disk.
pub fn spool() -> io::BufWriter<tempfile::SpooledTempFile> {
    io::BufWriter::new(tempfile::spooled_tempfile(1 << 20))
}

/// Turns a spool round to be read from its start.
pub fn unspool(spool: io::BufWriter<tempfile::SpooledTempFile>) -> io::Result<impl io::BufRead> {
    let mut file = spool.into_inner()?;
    io::Seek::rewind(&mut file)?;
    Ok(io::BufReader::new(file))
}

/// Refuses a game because `format` has no way to write `what`.
pub fn cannot_express(format: &str, what: &str) -> Box<Fault> {
    Fault::new(code::NOT_EXPRESSIBLE, format!("the {format} format cannot express {what}"))
}
