//! From files, folders and standard input to chunks of records.

mod buffer;
mod chunk;
mod decode;
mod detect;
mod files;
mod split;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

pub use chunk::{Chunk, Notice, Origin, Source};
pub use decode::Stream;
pub use detect::Expectation;
pub use files::{Input, list, total_size};

use self::split::Splitter;
use crate::text::inert;

/// Reads its inputs one after another.
pub struct Reading<'a> {
    inputs: std::slice::Iter<'a, Input>,
    current: Option<(&'a Input, Splitter)>,
    expected: Expectation<'a>,
    /// Stands in for standard input.
    given: Option<Stream>,
    bytes_read: Arc<AtomicU64>,
    records: u64,
}

impl<'a> Reading<'a> {
    pub fn new(inputs: &'a [Input], expected: Expectation<'a>) -> Self {
        Self {
            inputs: inputs.iter(),
            current: None,
            expected,
            given: None,
            bytes_read: Arc::default(),
            records: 0,
        }
    }

    /// Reads `stream` as if it were standard input.
    pub fn of_stream(stream: Stream, expected: Expectation<'a>) -> Self {
        Self { given: Some(stream), ..Self::new(&[Input::Stdin], expected) }
    }

    /// About how many bytes of the files have been handed out.
    pub fn progress(&self) -> u64 {
        let unread = self.current.as_ref().map_or(0, |(_, splitter)| splitter.unread_bytes());
        self.bytes_read.load(Ordering::Relaxed).saturating_sub(unread as u64)
    }

    /// Fills `chunk` with up to `most` records, or with notices alone. False at the end.
    pub fn next(&mut self, chunk: &mut Chunk, most: usize) -> bool {
        chunk.clear();
        while chunk.notices.is_empty() {
            let Some((input, splitter)) = &mut self.current else {
                let Some(input) = self.inputs.next() else { return false };
                match self.open(input) {
                    Ok(stream) => self.current = Some((input, Splitter::new(stream, input.name()))),
                    Err(message) => chunk.notices.push(Notice::Failure(message)),
                }
                continue;
            };
            if splitter.next(chunk, most, input.path(), self.expected) {
                chunk.before_in_run = self.records;
                self.records += chunk.records.len() as u64;
                return true;
            }
            chunk.notices.extend(closing_notice(input, splitter, self.expected.format));
            self.current = None;
        }
        true
    }

    fn open(&mut self, input: &Input) -> Result<Stream, String> {
        let stream: std::io::Result<Stream> = match input {
            Input::Stdin => Ok(self.given.take().unwrap_or_else(|| Box::new(std::io::stdin()))),
            Input::File { path, .. } => {
                std::fs::File::open(path).map(|file| Box::new(file) as Stream)
            }
            Input::Unlisted(message) => return Err(message.clone()),
        };
        let stream = stream.map(|stream| decode::plain(stream, Arc::clone(&self.bytes_read)));
        stream.map_err(|error| format!("cannot read {}: {error}", spoken_name(input)))
    }
}

fn spoken_name(input: &Input) -> String {
    input.path().map_or("standard input".to_owned(), |_| inert(&input.name()))
}

fn closing_notice(input: &Input, splitter: &Splitter, format: Option<&str>) -> Option<Notice> {
    let name = || spoken_name(input);
    if let Some(error) = splitter.read_error() {
        return Some(Notice::Failure(format!("cannot read {}: {error}", name())));
    }
    let is_unknown = splitter.has_unrecognised_text();
    let message = match (splitter.records(), is_unknown) {
        (0, true) if format.is_some() => {
            format!("{} has no {} header and games", name(), format.unwrap_or_default())
        }
        (0, false) => format!("{} has no game or board in it", name()),
        (0, true) => format!("{} has no game or board in any format that is read here", name()),
        (_, true) => format!("the rest of {} is in no format that is read here", name()),
        (_, false) => return None,
    };
    Some(match input {
        Input::File { found_in_folder: true, .. } => {
            Notice::Warning(format!("{message}, and is skipped"))
        }
        _ if is_unknown && format.is_none() => Notice::Failure(format!(
            "{message}; `--from FORMAT` shows what is wrong with it as that format"
        )),
        _ => Notice::Failure(message),
    })
}
