//! Where bytes go: standard output, or a file that is replaced only when the run succeeds.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;
use flate2::write::GzEncoder;

use crate::text::inert;

pub struct Destination {
    sink: Sink,
    path: Option<PathBuf>,
}

enum Sink {
    Plain(Place),
    Gzip(Box<GzEncoder<Place>>),
}

enum Place {
    Stdout(BufWriter<io::Stdout>),
    /// A pipe or a device cannot be replaced, only written to.
    Stream(BufWriter<std::fs::File>),
    File(BufWriter<AtomicWriteFile>),
}

/// The extension that names the content: the last, or the one before `.gz`.
pub fn content_extension(path: &Path) -> Option<&std::ffi::OsStr> {
    if is_gzip(path) { Path::new(path.file_stem()?).extension() } else { path.extension() }
}

fn is_gzip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

impl Destination {
    /// Opens `path`, or standard output if there is none or it is `-`.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
            return Ok(Self {
                sink: Sink::Plain(Place::Stdout(BufWriter::new(io::stdout()))),
                path: None,
            });
        };
        let place = Place::open(path).with_context(|| cannot_write(Some(path)))?;
        let sink = match is_gzip(path) {
            true => Sink::Gzip(Box::new(GzEncoder::new(place, flate2::Compression::default()))),
            false => Sink::Plain(place),
        };
        Ok(Self { sink, path: Some(path.to_owned()) })
    }

    /// Writes all of `bytes` to `path` or to standard output.
    pub fn write_whole(path: Option<&Path>, bytes: &[u8]) -> Result<()> {
        let mut destination = Self::open(path)?;
        destination.put(bytes)?;
        destination.close()?.commit()
    }

    /// The file that will be made or replaced, unless the output is a stream.
    pub fn file(&self) -> Option<&Path> {
        self.path.as_deref().filter(|_| matches!(self.place(), Place::File(_)))
    }

    pub fn is_terminal(&self) -> bool {
        self.path.is_none() && io::stdout().is_terminal()
    }

    fn place(&self) -> &Place {
        match &self.sink {
            Sink::Plain(place) => place,
            Sink::Gzip(encoder) => encoder.get_ref(),
        }
    }

    /// Runs `write` on the output, and names the output in any error.
    pub fn with<T>(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> Result<T> {
        let written = match &mut self.sink {
            Sink::Plain(place) => write(place),
            Sink::Gzip(encoder) => write(encoder),
        };
        written.with_context(|| cannot_write(self.path.as_deref()))
    }

    pub fn put(&mut self, bytes: &[u8]) -> Result<()> {
        self.with(|out| out.write_all(bytes))
    }

    /// Lets a reader at the other end of a pipe see what has been written.
    pub fn flush_stream(&mut self) -> Result<()> {
        match self.sink {
            Sink::Plain(Place::Stdout(_) | Place::Stream(_)) => self.with(|out| out.flush()),
            _ => Ok(()),
        }
    }

    /// Writes out the last bytes, which is when a full disk shows, without replacing anything yet.
    pub fn close(self) -> Result<Written> {
        let close = || {
            let mut place = match self.sink {
                Sink::Plain(place) => place,
                Sink::Gzip(encoder) => encoder.finish()?,
            };
            place.flush()?;
            let Place::File(file) = place else { return Ok(None) };
            let file = file.into_inner()?;
            file.sync_all()?;
            io::Result::Ok(Some(file))
        };
        Ok(Written {
            file: close().with_context(|| cannot_write(self.path.as_deref()))?,
            path: self.path,
        })
    }
}

/// An output that is whole. Dropping it leaves the old file as it was.
#[must_use]
pub struct Written {
    file: Option<AtomicWriteFile>,
    path: Option<PathBuf>,
}

impl Written {
    pub fn commit(self) -> Result<()> {
        self.file
            .map_or(Ok(()), AtomicWriteFile::commit)
            .with_context(|| cannot_write(self.path.as_deref()))
    }
}

pub fn cannot_write(path: Option<&Path>) -> String {
    format!(
        "cannot write {}",
        path.map_or("the output".to_owned(), |path| inert(&path.display().to_string()))
    )
}

impl Place {
    fn open(path: &Path) -> io::Result<Self> {
        match path.metadata() {
            Ok(data)
                if !data.is_file() || path.starts_with("/dev") && !path.starts_with("/dev/shm") =>
            {
                Ok(Self::Stream(BufWriter::new(
                    std::fs::OpenOptions::new().append(true).open(path)?,
                )))
            }
            // The file behind a link is what gets replaced, and the link stays.
            Ok(_) => Ok(Self::File(BufWriter::new(AtomicWriteFile::open(path.canonicalize()?)?))),
            Err(_) => Ok(Self::File(BufWriter::new(AtomicWriteFile::open(path)?))),
        }
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stdout(out) => out,
            Self::Stream(out) => out,
            Self::File(out) => out,
        }
    }
}

impl Write for Place {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}
