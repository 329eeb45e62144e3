//! Taking results to standard output, a file or a folder, so that a failed run replaces nothing.

mod destination;
mod folder;
mod rejects;

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, bail};

pub use destination::{Destination, Written, content_extension};
pub use folder::Folder;
pub use rejects::{Reject, Rejects};

use crate::formats::{Container, Format, Losses, Target};
use crate::record::Tags;

/// One game among the bytes of a draft.
pub struct Piece {
    pub range: Range<usize>,
    pub format: &'static Format,
    /// The number of its record in the run.
    pub number: u64,
    /// Kept only for a format with a container.
    pub tags: Tags,
}

pub enum Output {
    Single { destination: Destination, container: Option<Box<dyn Container>>, has_games: bool },
    Folder(Folder),
}

/// An output that is whole, and not yet in place.
pub struct Closed {
    files: Vec<Written>,
    folder: Option<Folder>,
    pub losses: Losses,
}

impl Output {
    /// `target` is the format, if what is written is games.
    pub fn open(path: Option<&Path>, target: Option<Target>) -> Result<Self> {
        if let Some(folder) = path.filter(|path| Folder::is_meant(path)) {
            if target.is_none() {
                bail!("`-o` names a folder, but this output is not a game for each file");
            }
            return Ok(Self::Folder(Folder::open(folder)?));
        }
        let format = target.map(|target| target.format);
        let destination = Destination::open(path)?;
        if format.is_some_and(|format| format.name == "wthor") && destination.is_terminal() {
            bail!("WTHOR is binary: name a file with `-o`, or redirect the output");
        }
        let container = format.and_then(|format| format.container).map(|new| new());
        Ok(Self::Single { destination, container, has_games: false })
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Single { destination, .. } if destination.is_terminal())
    }

    /// The file that would be replaced, if there is one already.
    pub fn existing_file(&self) -> Option<&Path> {
        match self {
            Self::Single { destination, .. } => destination.file().filter(|path| path.exists()),
            Self::Folder(_) => None,
        }
    }

    /// Writes `bytes`. What lies between `pieces` is the words that stand in for bad records,
    /// which only a plain stream of text has a place for.
    pub fn write(&mut self, bytes: &[u8], pieces: &[Piece]) -> Result<Losses> {
        let mut losses = Losses::default();
        match self {
            Self::Folder(folder) => {
                for piece in pieces {
                    losses.add(&folder.add(
                        piece.number,
                        piece.format,
                        &bytes[piece.range.clone()],
                        &piece.tags,
                    )?);
                }
            }
            Self::Single { container: Some(container), .. } => {
                for piece in pieces {
                    container
                        .add(&bytes[piece.range.clone()], &piece.tags)
                        .context("cannot write a temporary file")?;
                }
            }
            Self::Single { destination, container: None, has_games } => {
                let mut written = 0;
                for piece in pieces.iter().filter(|piece| !piece.format.separator.is_empty()) {
                    destination.put(&bytes[written..piece.range.start])?;
                    destination.put(if std::mem::replace(has_games, true) {
                        piece.format.separator.as_bytes()
                    } else {
                        b""
                    })?;
                    written = piece.range.start;
                }
                destination.put(&bytes[written..])?;
                destination.flush_stream()?;
            }
        }
        Ok(losses)
    }

    pub fn close(self) -> Result<Closed> {
        let mut closed = Closed { files: Vec::new(), folder: None, losses: Losses::default() };
        match self {
            Self::Folder(folder) => closed.folder = Some(folder),
            Self::Single { mut destination, container, .. } => {
                if let Some(container) = container {
                    let path = destination.file().map(Path::to_owned);
                    let finished =
                        destination.with(|out| container.finish(out, path.as_deref()))?;
                    closed.losses = finished.losses;
                    for (path, bytes) in finished.companions {
                        let mut companion = Destination::open(Some(&path))?;
                        companion.put(&bytes)?;
                        closed.files.push(companion.close()?);
                    }
                }
                closed.files.push(destination.close()?);
            }
        }
        Ok(closed)
    }
}

impl Closed {
    /// Says how many files of a folder were replaced.
    pub fn commit(self) -> Result<u64> {
        self.files.into_iter().try_for_each(Written::commit)?;
        self.folder.map_or(Ok(0), Folder::commit)
    }
}
