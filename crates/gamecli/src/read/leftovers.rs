//! Finding out whether a stream has anything in it but its records.

use std::io::{self, Read};

use super::decode::decoded;
use super::split::Chunks;

/// The number of a stream's records, if it has nothing else in it but their header and blanks.
///
/// Reading passes over titles and over remarks between records. A program that means to replace a
/// file by its records can learn here whether that would lose any.
///
/// ```
/// assert_eq!(gamecli::count_if_only_records(&b"f5d6\n\nc4 oops\n"[..]), Some(2));
/// assert_eq!(gamecli::count_if_only_records(&b"My games\nf5d6\n"[..]), None);
/// ```
pub fn count_if_only_records(bytes: impl Read) -> Option<u64> {
    let mut whole = Inked { stream: decoded(bytes), ink: 0 };
    let mut chunks = Chunks::new(&mut whole, Default::default(), Default::default());
    let (mut count, mut in_records, mut stream) = (0, 0, None);
    while let Some(chunk) = chunks.next_chunk(256).ok()? {
        count += chunk.records.len() as u64;
        in_records += chunk.records.iter().map(|span| ink(&chunk.text[span.range()])).sum::<u64>();
        stream = Some(chunk.stream);
    }
    let header = stream?.recognised.as_ref()?.1.header(count.try_into().ok()?);
    (whole.ink == ink(&header) + in_records).then_some(count)
}

/// The number of bytes that are not blank.
fn ink(bytes: &[u8]) -> u64 {
    bytes.iter().filter(|byte| !byte.is_ascii_whitespace()).count() as u64
}

/// A stream that adds up the ink of what is read of it.
struct Inked<R> {
    stream: R,
    ink: u64,
}

impl<R: Read> Read for Inked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.stream.read(buffer)?;
        self.ink += ink(&buffer[..len]);
        Ok(len)
    }
}
