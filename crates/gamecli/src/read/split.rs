//! Cutting one stream into chunks of whole records, in bounded memory.

use std::io::Read;
use std::sync::{Arc, OnceLock};

use super::buffer::Buffer;
use super::chunk::{Chunk, Stream};
use super::decode::{Decoded, decoded, is_damage};
use super::detect::{self, Detected, HEAD_BYTES};
use super::error::ReadError;
use super::options::{ReadOptions, Source};
use crate::formats::{Cut, Framing, Parser};
use crate::limits;
use crate::text::{Span, Window, trim, trim_start};
use crate::words::{counted, quoted};
use crate::{Fault, code};

/// How much of a record that is too large, or cut off, is kept to be shown.
const SHOWN_BYTES: usize = 256;

/// Cuts a stream into [`Chunk`]s. This is the only part of reading that cannot be shared out.
pub struct Chunks<R> {
    buffer: Buffer<Decoded<R>>,
    stream: Arc<Stream>,
    notices: Vec<String>,
    records: u64,
    /// Whether the end of the stream has been checked against what its header promised.
    is_count_checked: bool,
}

impl<R: Read> Chunks<R> {
    /// Reads the first few bytes at once, to see whether the stream is gzipped or in UTF-16.
    pub fn new(bytes: R, source: Source, options: ReadOptions) -> Self {
        let stream = Arc::new(Stream { source, options, recognised: None });
        let buffer = Buffer::new(decoded(bytes));
        Self { buffer, stream, notices: Vec::new(), records: 0, is_count_checked: false }
    }

    /// The next chunk of at most `most` records. It waits for input only while it has no record.
    /// `None` or an error means that the stream has ended.
    pub fn next_chunk(&mut self, most: usize) -> Result<Option<Chunk>, ReadError> {
        if let Some(chunk) = self.cut_chunk(most.max(1)) {
            return Ok(Some(chunk));
        }
        let name = self.stream.source.spoken_name();
        let has_unknown_text =
            self.stream.recognised.is_none() && !trim_start(self.buffer.unread()).is_empty();
        Err(match (self.buffer.error.take(), self.records, self.stream.options.format) {
            (Some(error), ..) => ReadError::Io(name, error),
            (None, 0, _) if !has_unknown_text => ReadError::Empty(name),
            (None, 0, Some(format)) => ReadError::NotInFormat(name, format.name()),
            (None, 0, None) => ReadError::Unrecognised(name),
            _ if has_unknown_text => ReadError::UnrecognisedRest(name),
            _ => return Ok(None),
        })
    }

    /// Takes the warnings so far that are about the stream, and not about one record.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// The number of bytes that have been read and are in no chunk yet.
    pub fn buffered_bytes(&self) -> usize {
        self.buffer.unread().len()
    }

    fn cut_chunk(&mut self, most: usize) -> Option<Chunk> {
        if self.stream.recognised.is_none() && !self.recognise() {
            return self.endless_first_line().or_else(|| self.damage());
        }
        let stream = Arc::clone(&self.stream);
        let parser = &*stream.recognised.as_ref()?.1;
        let (limit, mut records) = (parser.framing().limit(), Vec::with_capacity(most.min(256)));
        loop {
            let mut at = 0;
            while records.len() < most && at < self.buffer.unread().len() {
                let Ok(cut) = parser.cut(self.buffer.window(at, limit)) else { break };
                at = keep(cut, at, &mut records);
            }
            if at == 0 && !self.buffer.unread().is_empty() {
                at = self.cut_before_trouble(parser).map_or(0, |cut| keep(cut, 0, &mut records));
            }
            if !records.is_empty() {
                let chunk = self.chunk(at, records, None);
                self.buffer.consume(at);
                return Some(chunk);
            }
            self.buffer.consume(at);
            if at == 0 && self.buffer.unread().len() > limit {
                return Some(self.too_large(parser.framing()));
            }
            let was_open = !self.buffer.has_ended();
            if at == 0 && !self.buffer.fill() && !was_open {
                return self.damage().or_else(|| self.missing_records(parser));
            }
        }
    }

    /// A good record must not be lost because the line after it is endless or cut off.
    fn cut_before_trouble(&self, parser: &dyn Parser) -> Option<Cut> {
        let text = self.buffer.window(0, limits::LINE_BYTES).text;
        let is_stuck = self.buffer.unread().len() > parser.framing().limit();
        let whole_lines = &text[..memchr::memrchr2(b'\n', b'\r', text).filter(|_| is_stuck)? + 1];
        let is_lines = matches!(parser.framing(), Framing::Lines);
        let cut = parser.cut(Window::whole(whole_lines)).ok();
        cut.filter(|cut| is_lines && cut.record.len() < limits::LINE_BYTES / 2)
    }

    /// Reads until the format is known, and says whether it is.
    fn recognise(&mut self) -> bool {
        let (source, options) = (self.stream.source.clone(), self.stream.options.clone());
        loop {
            while !detect::is_settled(self.buffer.window(0, HEAD_BYTES), &options)
                && self.buffer.fill()
            {}
            let head = self.buffer.window(0, HEAD_BYTES);
            let blank = head.text.len() - trim_start(head.text).len();
            if blank > HEAD_BYTES / 2 {
                self.buffer.consume(blank - HEAD_BYTES / 4);
                continue;
            }
            let detected =
                detect::detect(head, &source, &options).filter(|_| blank < head.text.len());
            let Some(Detected { format, parser, title, start }) = detected else { return false };
            if let [first, others @ ..] = &title[..] {
                let line = self.buffer.location.after(&head.text[..first.start]).line;
                let (name, title) = (source.shown_name(), quoted(trim(first.text)));
                let more = format!(" and {}", counted(others.len(), "more line"));
                let more = if others.is_empty() { "" } else { &more };
                self.notices.push(format!("{name}:{line}: skipped the title {title}{more}"));
            }
            self.buffer.consume(start);
            self.buffer.has_lines = !format.is_binary();
            self.stream = Arc::new(Stream { source, options, recognised: Some((format, parser)) });
            return true;
        }
    }

    /// A first line that is too long for any format becomes a record, so that reading can go on.
    fn endless_first_line(&mut self) -> Option<Chunk> {
        while self.buffer.unread().len() <= limits::LINE_BYTES && self.buffer.fill() {}
        let is_endless = self.buffer.unread().len() > limits::LINE_BYTES
            && self.buffer.window(0, limits::LINE_BYTES).filled_line_at(0).is_err();
        is_endless.then(|| self.too_large(Framing::Lines))
    }

    /// Makes a chunk of the next `len` bytes, and leaves them unread.
    fn chunk(&mut self, len: usize, records: Vec<Span>, damage: Option<Box<Fault>>) -> Chunk {
        let (records_before, start) = (self.records, self.buffer.location);
        self.records += records.len() as u64;
        let (stream, text) = (Arc::clone(&self.stream), self.buffer.unread()[..len].to_vec());
        Chunk {
            stream,
            text,
            records,
            damage,
            records_before,
            start,
            record_starts: OnceLock::new(),
        }
    }

    /// Makes a record of the start of what is unread, with `fault` as its verdict.
    fn damaged_chunk(&mut self, fault: Box<Fault>) -> Chunk {
        if self.buffer.has_lines {
            self.buffer
                .consume(self.buffer.unread().len() - trim_start(self.buffer.unread()).len());
        }
        let len = self.buffer.unread().len().min(SHOWN_BYTES);
        self.chunk(len, vec![Span::new(0, len)], Some(fault))
    }

    fn too_large(&mut self, framing: Framing) -> Chunk {
        let line_end = |text: &[u8]| memchr::memchr2(b'\n', b'\r', text);
        let is_one_line = matches!(framing, Framing::Lines)
            && line_end(trim_start(self.buffer.window(0, framing.limit()).text)).is_none();
        let what = if is_one_line { "this line" } else { "this record" };
        let before = self.buffer.unread().len();
        let chunk = self.damaged_chunk(Fault::limit(what, framing.limit(), "bytes"));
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
        chunk
    }

    fn damage(&mut self) -> Option<Chunk> {
        let error = self.buffer.error.take_if(|error| is_damage(error))?;
        let message = format!("the compressed file is cut off or damaged here ({error})");
        let chunk = self.damaged_chunk(Fault::new(code::SYNTAX, message));
        self.buffer.consume(self.buffer.unread().len());
        self.is_count_checked = true;
        Some(chunk)
    }

    /// Compares the number of records with the number that a binary format's header gives.
    fn missing_records(&mut self, parser: &dyn Parser) -> Option<Chunk> {
        let Framing::Binary { declared_count, record_len } = parser.framing() else { return None };
        if std::mem::replace(&mut self.is_count_checked, true) || self.buffer.error.is_some() {
            return None;
        }
        let promised = counted(declared_count, "game");
        let promise = format!("its header promises {promised}, and it has {}", self.records);
        // A game that is cut in two has been reported already.
        let body_len = self.buffer.location.offset - parser.header(0).len() as u64;
        if self.records < declared_count && body_len.is_multiple_of(record_len as u64) {
            let fault = Fault::new(code::SYNTAX, format!("the file is cut off: {promise}"));
            return Some(self.damaged_chunk(fault));
        }
        if self.records != declared_count {
            self.notices.push(format!("{}: {promise}", self.stream.source.shown_name()));
        }
        None
    }
}

/// Notes the record of a cut that was made `at` bytes in, and says where the next cut starts.
#[inline]
fn keep(cut: Cut, at: usize, records: &mut Vec<Span>) -> usize {
    if !cut.record.is_empty() {
        records.push(Span::new(at + cut.record.start, at + cut.record.end));
    }
    debug_assert!(cut.next > 0, "a cut must advance");
    at + cut.next.max(1)
}
