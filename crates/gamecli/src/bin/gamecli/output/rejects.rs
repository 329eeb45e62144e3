//! The records that were left out of a conversion, kept as they were written.

use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gamecli::{Format, Origin};

use super::destination::{Closed, Destination, cannot_write};
use crate::{console, wording};

pub struct Rejects {
    path: PathBuf,
    /// This is opened at once if the user asked for it, and otherwise only for a record.
    text: Option<Destination>,
    has_text: bool,
    /// The header that the last rows of text stand under.
    header: Vec<u8>,
    binary: Option<HeldBack>,
}

/// Binary records wait until their number is known, since their header must give it.
struct HeldBack {
    first: Origin,
    format: Format,
    bytes: io::BufWriter<tempfile::SpooledTempFile>,
    count: u32,
}

/// Rejects that are whole, and not yet in place.
#[derive(Default)]
pub struct ClosedRejects {
    files: Vec<Closed>,
    with_records: Vec<PathBuf>,
}

impl Rejects {
    pub fn asked_for(path: &Path) -> Result<Self> {
        Ok(Self { text: Some(Destination::open(Some(path))?), ..Self::at(path.to_owned()) })
    }

    /// Keeps what a conversion in place would lose, in a new file beside it.
    pub fn beside(output: &Path) -> Self {
        let numbers = std::iter::once(String::new()).chain((2..).map(|number| number.to_string()));
        let mut paths = numbers.map(|number| suffixed(output, &format!("rejects{number}")));
        Self::at(paths.find(|path| !path.exists()).unwrap_or_default())
    }

    fn at(path: PathBuf) -> Self {
        Self { path, text: None, has_text: false, header: Vec::new(), binary: None }
    }

    fn destination(&mut self) -> Result<Destination> {
        self.text.take().map_or_else(|| Destination::open(Some(&self.path)), Ok)
    }

    pub fn add(&mut self, record: &Origin) -> Result<()> {
        if let Some(format) = record.format().filter(|format| format.is_binary()) {
            let held = self.binary.get_or_insert_with(|| {
                let bytes = io::BufWriter::new(tempfile::spooled_tempfile(1 << 20));
                HeldBack { first: record.clone(), format, bytes, count: 0 }
            });
            held.count = held.count.saturating_add(1);
            return held
                .bytes
                .write_all(record.text())
                .with_context(|| cannot_write(Some(&self.path)));
        }
        let (destination, header) = (self.destination()?, record.header(0));
        let destination = self.text.insert(destination);
        if header != self.header {
            destination.put(&header)?;
        }
        let needs_gap =
            header.is_empty() && record.text().iter().any(|byte| b"\r\n".contains(byte));
        (self.header, self.has_text) = (header, true);
        destination.put(record.text())?;
        destination.put(if needs_gap { b"\n\n" } else { b"\n" })
    }

    pub fn close(mut self) -> Result<ClosedRejects> {
        let mut closed = ClosedRejects::default();
        closed.with_records.extend(self.has_text.then(|| self.path.clone()));
        if let Some(HeldBack { first, format, bytes, count }) = self.binary.take() {
            // Binary and text cannot share a file.
            let path = if self.has_text {
                suffixed(&self.path, format.extension())
            } else {
                self.path.clone()
            };
            let mut destination =
                if self.has_text { Destination::open(Some(&path))? } else { self.destination()? };
            destination.put(&first.header(count))?;
            let copy = || {
                let mut bytes = bytes.into_inner()?;
                bytes.rewind().and_then(|()| io::copy(&mut bytes, &mut destination))
            };
            copy().with_context(|| cannot_write(Some(&path)))?;
            closed.files.push(destination.close()?);
            closed.with_records.push(path);
        }
        closed.files.extend(self.text.map(Destination::close).transpose()?);
        Ok(closed)
    }
}

impl ClosedRejects {
    pub fn commit(self) -> Result<()> {
        self.files.into_iter().try_for_each(Closed::commit)?;
        for path in self.with_records {
            console::note(&format!(
                "the records that were left out are in {}",
                wording::path(&path)
            ));
        }
        Ok(())
    }
}

fn suffixed(path: &Path, extension: &str) -> PathBuf {
    let mut path = path.as_os_str().to_owned();
    path.push(format!(".{extension}"));
    path.into()
}
