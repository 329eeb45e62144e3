//! `--rejects`: the records that were left out, as they were written.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};

use super::destination::{Destination, Written, cannot_write};
use crate::formats::reversi::wthor::Header;
use crate::formats::{spool, unspool};
use crate::input::Source;

pub struct Reject {
    pub source: Arc<Source>,
    pub text: Vec<u8>,
}

pub struct Rejects {
    path: PathBuf,
    /// Opened at once if the user asked for it, and otherwise only for a record.
    text: Option<Destination>,
    has_text: bool,
    /// The CSV header that the last rows stand under.
    header: Vec<u8>,
    /// WTHOR games wait for their count: their first file's header, and their bytes.
    binary: Option<(Header, io::BufWriter<tempfile::SpooledTempFile>, u32)>,
}

impl Rejects {
    pub fn asked_for(path: &Path) -> Result<Self> {
        Ok(Self { text: Some(Destination::open(Some(path))?), ..Self::at(path.to_owned()) })
    }

    /// Keeps what a conversion in place would lose, in a new file beside it.
    pub fn beside(output: &Path) -> Self {
        let numbered = |number: u32| {
            suffixed(
                output,
                &if number == 1 { ".rejects".to_owned() } else { format!(".rejects{number}") },
            )
        };
        Self::at((1..).map(numbered).find(|path| !path.exists()).unwrap_or_default())
    }

    fn at(path: PathBuf) -> Self {
        Self { path, text: None, has_text: false, header: Vec::new(), binary: None }
    }

    fn destination(&mut self) -> Result<Destination> {
        self.text.take().map_or_else(|| Destination::open(Some(&self.path)), Ok)
    }

    pub fn add(&mut self, reject: &Reject) -> Result<()> {
        let header = reject.source.reader.as_ref().map_or(&[][..], |reader| reader.header());
        if let Some(header) = header.first_chunk().filter(|_| reject.source.is_binary()) {
            let (_, games, count) =
                self.binary.get_or_insert_with(|| (Header(*header), spool(), 0));
            *count = count.saturating_add(1);
            return games.write_all(&reject.text).with_context(|| cannot_write(Some(&self.path)));
        }
        let destination = self.destination()?;
        let destination = self.text.insert(destination);
        let is_several_lines = reject.text.iter().any(|byte| b"\r\n".contains(byte));
        if header != self.header {
            destination.put(header)?;
            self.header = header.to_owned();
        }
        self.has_text = true;
        destination.put(&reject.text)?;
        destination.put(if is_several_lines && header.is_empty() { b"\n\n" } else { b"\n" })
    }

    /// Closes the files, and names those that have records in them.
    pub fn close(mut self) -> Result<(Vec<Written>, Vec<PathBuf>)> {
        let (mut written, mut paths) = (Vec::new(), Vec::new());
        paths.extend(self.has_text.then(|| self.path.clone()));
        if let Some((header, games, count)) = self.binary.take() {
            // Binary and text cannot share a file.
            let path = if self.has_text { suffixed(&self.path, ".wtb") } else { self.path.clone() };
            let mut destination =
                if self.has_text { Destination::open(Some(&path))? } else { self.destination()? };
            destination.put(&header.with_game_count(count).0)?;
            destination.with(|out| io::copy(&mut unspool(games)?, out))?;
            written.push(destination.close()?);
            paths.push(path);
        }
        written.extend(self.text.map(Destination::close).transpose()?);
        Ok((written, paths))
    }
}

fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut path = path.as_os_str().to_owned();
    path.push(suffix);
    path.into()
}
