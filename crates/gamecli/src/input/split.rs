//! Cutting one stream into chunks of whole records, in bounded memory.

use std::path::Path;
use std::sync::Arc;

use super::buffer::Buffer;
use super::chunk::{Chunk, Notice, Source};
use super::decode::{Stream, is_damage};
use super::detect::{self, Detected, Expectation, HEAD_BYTES};
use crate::fault::{Fault, code};
use crate::formats::{Cut, Framing, Reader};
use crate::limits;
use crate::text::{Span, Window, counted, quoted, trim, trim_start};

/// How much of a record that is too large, or cut off, is kept to be shown.
const SHOWN_BYTES: usize = 256;

pub struct Splitter {
    buffer: Buffer,
    source: Arc<Source>,
    records: u64,
    /// Whether the end of the stream has been checked against what its header promised.
    closed: bool,
}

impl Splitter {
    pub fn new(stream: Stream, name: String) -> Self {
        Self {
            buffer: Buffer::new(stream),
            source: Arc::new(Source { name, reader: None }),
            records: 0,
            closed: false,
        }
    }

    pub fn records(&self) -> u64 {
        self.records
    }

    pub fn has_unrecognised_text(&self) -> bool {
        self.source.reader.is_none() && !trim_start(self.buffer.unread()).is_empty()
    }

    pub fn unread_bytes(&self) -> usize {
        self.buffer.unread().len()
    }

    /// The error that stopped the reading, if it was the system's and not the data's.
    pub fn read_error(&self) -> Option<&std::io::Error> {
        self.buffer.error.as_ref().filter(|error| !is_damage(error))
    }

    /// Puts up to `most` records in `chunk`. False if there are no more.
    pub fn next(
        &mut self,
        chunk: &mut Chunk,
        most: usize,
        path: Option<&Path>,
        expected: Expectation,
    ) -> bool {
        if self.source.reader.is_none() && !self.recognise(chunk, path, expected) {
            return !chunk.records.is_empty() || self.report_damage(chunk);
        }
        let source = Arc::clone(&self.source);
        let Some(reader) = source.reader.as_deref() else { return false };
        let limit = reader.framing().limit();
        loop {
            let mut at = 0;
            while chunk.records.len() < most && at < self.buffer.unread().len() {
                let Ok(cut) = reader.cut(self.buffer.window(at, limit)) else { break };
                at = keep(cut, at, chunk);
            }
            if at == 0 && !self.buffer.unread().is_empty() {
                at = self.cut_before_trouble(reader).map_or(0, |cut| keep(cut, 0, chunk));
            }
            if !chunk.records.is_empty() {
                self.hand_over(at, chunk);
                self.buffer.consume(at);
                return true;
            }
            self.buffer.consume(at);
            if at == 0 && self.buffer.unread().len() > limit {
                self.report_too_large(reader.framing(), chunk);
                return true;
            }
            let was_open = !self.buffer.has_ended();
            if at == 0 && !self.buffer.fill() && !was_open {
                return self.report_damage(chunk) || self.report_missing(reader.framing(), chunk);
            }
        }
    }

    /// A good record must not be lost because the line after it is endless or cut off.
    fn cut_before_trouble(&self, reader: &dyn Reader) -> Option<Cut> {
        let text = self.buffer.window(0, limits::LINE_BYTES).text;
        let is_stuck = self.buffer.unread().len() > reader.framing().limit();
        let whole_lines = &text[..memchr::memrchr2(b'\n', b'\r', text).filter(|_| is_stuck)? + 1];
        let is_lines = matches!(reader.framing(), Framing::Lines);
        reader
            .cut(Window::whole(whole_lines))
            .ok()
            .filter(|cut| is_lines && cut.record.len() < limits::LINE_BYTES / 2)
    }

    /// Reads until the format is known. A line that is too long for any becomes a record.
    fn recognise(&mut self, chunk: &mut Chunk, path: Option<&Path>, expected: Expectation) -> bool {
        loop {
            while !detect::is_settled(self.buffer.window(0, HEAD_BYTES), expected)
                && self.buffer.fill()
            {}
            let head = self.buffer.window(0, HEAD_BYTES);
            let blank = head.text.len() - trim_start(head.text).len();
            if blank > HEAD_BYTES / 2 {
                self.buffer.consume(blank - HEAD_BYTES / 4);
                continue;
            }
            if let Some(Detected { opening, title, start }) =
                detect::detect(head, path, expected).filter(|_| blank < head.text.len())
            {
                if let Some(first) = title.first() {
                    let line = self.buffer.location.after(&head.text[..first.start]).line;
                    let more = if title.len() > 1 {
                        format!(" and {}", counted(title.len() - 1, "more line"))
                    } else {
                        String::new()
                    };
                    let (name, title) = (self.source.shown_name(), quoted(trim(first.text)));
                    chunk.notices.push(Notice::Warning(format!(
                        "{name}:{line}: skipped the title {title}{more}"
                    )));
                }
                self.buffer.consume(start);
                self.source = Arc::new(Source {
                    name: self.source.name.clone(),
                    reader: Some(opening.reader),
                });
                self.buffer.has_lines = !self.source.is_binary();
                return true;
            }
            while self.buffer.unread().len() <= limits::LINE_BYTES && self.buffer.fill() {}
            let window = self.buffer.window(0, limits::LINE_BYTES);
            if self.buffer.unread().len() > limits::LINE_BYTES && window.filled_line_at(0).is_err()
            {
                self.report_too_large(Framing::Lines, chunk);
            }
            return false;
        }
    }

    fn hand_over(&mut self, len: usize, chunk: &mut Chunk) {
        chunk.source = Some(Arc::clone(&self.source));
        chunk.text.extend_from_slice(&self.buffer.unread()[..len]);
        (chunk.start, chunk.before_in_file) = (self.buffer.location, self.records);
        self.records += chunk.records.len() as u64;
    }

    /// Makes a record of the start of what is unread, with `fault` as its verdict.
    fn hand_over_damage(&mut self, fault: Box<Fault>, chunk: &mut Chunk) {
        if !self.source.is_binary() {
            self.buffer
                .consume(self.buffer.unread().len() - trim_start(self.buffer.unread()).len());
        }
        let len = self.buffer.unread().len().min(SHOWN_BYTES);
        chunk.records.push(Span::new(0, len));
        chunk.damage = Some(fault);
        self.hand_over(len, chunk);
    }

    fn report_too_large(&mut self, framing: Framing, chunk: &mut Chunk) {
        let line_end = |text: &[u8]| memchr::memchr2(b'\n', b'\r', text);
        let is_one_line =
            line_end(trim_start(self.buffer.window(0, framing.limit()).text)).is_none();
        let what = if is_one_line && matches!(framing, Framing::Lines) {
            "this line"
        } else {
            "this record"
        };
        let before = self.buffer.unread().len();
        self.hand_over_damage(Fault::limit(what, framing.limit(), "bytes"), chunk);
        let rest_of_window = framing.limit().saturating_sub(before - self.buffer.unread().len());
        match framing {
            // A comment that was never closed may have swallowed good records.
            Framing::Marked { next_record } => {
                self.buffer.consume(self.buffer.unread().len().min(1));
                self.buffer.skip_until(next_record);
            }
            Framing::Lines | Framing::Binary { .. } => {
                self.buffer.consume(rest_of_window);
                self.buffer.skip_until(line_end);
            }
        }
    }

    fn report_damage(&mut self, chunk: &mut Chunk) -> bool {
        let Some(error) = self.buffer.error.take_if(|error| is_damage(error)) else { return false };
        let message = format!("the compressed file is cut off or damaged here ({error})");
        self.hand_over_damage(Fault::new(code::SYNTAX, message), chunk);
        self.buffer.consume(self.buffer.unread().len());
        self.closed = true;
        true
    }

    fn report_missing(&mut self, framing: Framing, chunk: &mut Chunk) -> bool {
        let Framing::Binary { declared_count, record_len } = framing else { return false };
        if std::mem::replace(&mut self.closed, true) || self.buffer.error.is_some() {
            return false;
        }
        let promise = format!(
            "its header promises {}, and it has {}",
            counted(declared_count, "game"),
            self.records
        );
        // A game that is cut in two has been reported already.
        let header_len = self.source.reader.as_ref().map_or(0, |reader| reader.header().len());
        let ends_between_games =
            (self.buffer.location.offset - header_len as u64).is_multiple_of(record_len as u64);
        if self.records < declared_count && ends_between_games {
            self.hand_over_damage(
                Fault::new(code::SYNTAX, format!("the file is cut off: {promise}")),
                chunk,
            );
            return true;
        }
        if self.records != declared_count {
            chunk.notices.push(Notice::Warning(format!("{}: {promise}", self.source.shown_name())));
        }
        false
    }
}

/// Notes the record of a cut that was made `at` bytes in, and says where the next cut starts.
#[inline]
fn keep(cut: Cut, at: usize, chunk: &mut Chunk) -> usize {
    if !cut.record.is_empty() {
        chunk.records.push(Span::new(at + cut.record.start, at + cut.record.end));
    }
    debug_assert!(cut.next > 0, "a cut must advance");
    at + cut.next.max(1)
}
