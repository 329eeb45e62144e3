//! A run of records from one file: the unit of work that a thread takes.

use std::cell::Cell;
use std::sync::Arc;

use super::buffer::Location;
use crate::fault::Fault;
use crate::formats::{Framing, Reader};
use crate::text::{Span, inert};

pub struct Source {
    pub name: String,
    /// `None` while the format is not known.
    pub reader: Option<Box<dyn Reader>>,
}

impl Source {
    /// The name for a message.
    pub fn shown_name(&self) -> String {
        if self.name == "-" { "<stdin>".to_owned() } else { inert(&self.name) }
    }

    pub fn is_binary(&self) -> bool {
        self.reader
            .as_ref()
            .is_some_and(|reader| matches!(reader.framing(), Framing::Binary { .. }))
    }
}

/// Something to tell the user that is about a file, and not about one record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Warning(String),
    /// The run cannot be whole.
    Failure(String),
}

#[derive(Default)]
pub struct Chunk {
    pub notices: Vec<Notice>,
    /// `None` if the chunk only has notices.
    pub source: Option<Arc<Source>>,
    pub text: Vec<u8>,
    pub records: Vec<Span>,
    /// Set if the chunk's one record is too large or cut off, and `text` is only a part of it.
    pub damage: Option<Box<Fault>>,
    /// How many records come before these in their file, and in the whole run.
    pub before_in_file: u64,
    pub before_in_run: u64,
    pub(super) start: Location,
    /// The last place asked for, since the next is usually just after it.
    located: Cell<Option<(usize, Location)>>,
}

impl Chunk {
    pub(super) fn clear(&mut self) {
        self.notices.clear();
        self.source = None;
        self.text.clear();
        self.records.clear();
        self.damage = None;
        self.located.set(None);
    }

    fn locate(&self, at: usize) -> Location {
        let (from, location) =
            self.located.get().filter(|(from, _)| *from <= at).unwrap_or((0, self.start));
        let location = location.after(&self.text[from..at]);
        self.located.set(Some((at, location)));
        location
    }
}

/// Where a record came from.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub source: &'a Source,
    pub chunk: &'a Chunk,
    pub index: usize,
}

impl<'a> Origin<'a> {
    /// The record's number in its file, from 1.
    pub fn number(&self) -> u64 {
        self.chunk.before_in_file + self.index as u64 + 1
    }

    pub fn number_in_run(&self) -> u64 {
        self.chunk.before_in_run + self.index as u64 + 1
    }

    #[inline]
    pub fn text(&self) -> &'a [u8] {
        &self.chunk.text[self.chunk.records[self.index].range()]
    }

    /// Where the byte that is `at` bytes into the record is.
    pub fn locate(&self, at: usize) -> Location {
        self.chunk.locate(self.chunk.records[self.index].start() + at.min(self.text().len()))
    }
}
