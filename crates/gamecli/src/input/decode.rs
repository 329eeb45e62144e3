//! Undoing gzip and UTF-16, so that the formats see plain bytes.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE};

pub type Stream = Box<dyn Read + Send>;

/// Wraps `stream` as its first bytes call for, and adds what is read of it to `bytes_read`.
pub fn plain(stream: Stream, bytes_read: Arc<AtomicU64>) -> Stream {
    let (mut opening, mut stream) = peek(Box::new(Counted { stream, bytes_read }));
    if opening.starts_with(&[0x1f, 0x8b]) {
        let whole = io::Cursor::new(opening).chain(stream);
        (opening, stream) = peek(Box::new(flate2::read::MultiGzDecoder::new(whole)));
    }
    let is_text = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let (encoding, mark_len) = match opening[..] {
        [0xff, 0xfe, ..] => (Some(UTF_16LE), 2),
        [0xfe, 0xff, ..] => (Some(UTF_16BE), 2),
        [0xef, 0xbb, 0xbf, ..] => (None, 3),
        [first, 0, second, 0] if is_text(first) && is_text(second) => (Some(UTF_16LE), 0),
        [0, first, 0, second] if is_text(first) && is_text(second) => (Some(UTF_16BE), 0),
        _ => (None, 0),
    };
    let stream = Box::new(io::Cursor::new(opening.split_off(mark_len)).chain(stream));
    match encoding {
        Some(encoding) => Box::new(Utf16::new(stream, encoding.new_decoder_without_bom_handling())),
        None => stream,
    }
}

/// Whether the error is in the data, and not in reading it.
pub fn is_damage(error: &io::Error) -> bool {
    use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
    error.raw_os_error().is_none()
        && matches!(error.kind(), InvalidData | InvalidInput | UnexpectedEof)
}

fn peek(mut stream: Stream) -> (Vec<u8>, Stream) {
    let mut opening = Vec::with_capacity(4);
    let rest: Stream = match stream.by_ref().take(4).read_to_end(&mut opening) {
        Ok(4) => stream,
        // A terminal would wait again after the end of input that it has just given.
        ending => Box::new(Ended(ending.err())),
    };
    (opening, rest)
}

/// A stream that has ended, and has yet to give the error that ended it, if one did.
struct Ended(Option<io::Error>);

impl Read for Ended {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}

struct Counted {
    stream: Stream,
    bytes_read: Arc<AtomicU64>,
}

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.stream.read(buffer)?;
        self.bytes_read.fetch_add(len as u64, Ordering::Relaxed);
        Ok(len)
    }
}

struct Utf16 {
    stream: Stream,
    /// `None` once the stream has ended.
    decoder: Option<Decoder>,
    decoded: io::Cursor<Vec<u8>>,
}

impl Utf16 {
    fn new(stream: Stream, decoder: Decoder) -> Self {
        Self { stream, decoder: Some(decoder), decoded: io::Cursor::default() }
    }
}

impl Read for Utf16 {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let len = self.decoded.read(buffer)?;
            let Some(decoder) = self.decoder.as_mut().filter(|_| len == 0 && !buffer.is_empty())
            else {
                return Ok(len);
            };
            let mut raw = [0; 32 * 1024];
            let raw_len = self.stream.read(&mut raw)?;
            // Two bytes become at most three, and a few may be held over from the last call.
            let mut decoded = vec![0; raw_len * 2 + 16];
            let (_, _, written, _) =
                decoder.decode_to_utf8(&raw[..raw_len], &mut decoded, raw_len == 0);
            decoded.truncate(written);
            self.decoded = io::Cursor::new(decoded);
            if raw_len == 0 {
                self.decoder = None;
            }
        }
    }
}
