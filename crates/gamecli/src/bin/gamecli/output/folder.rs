//! `-o FOLDER/`: a file for each game.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gamecli::{Losses, Segment, WriteOptions};
use tempfile::TempDir;

use super::destination::cannot_write;

/// Files gather in a hidden folder, and move into place only when the run succeeds.
pub struct Folder {
    path: PathBuf,
    staging: TempDir,
    options: WriteOptions,
    pub losses: Losses,
}

impl Folder {
    pub fn is_meant(path: &Path) -> bool {
        path.is_dir() || path.as_os_str().to_string_lossy().ends_with(std::path::is_separator)
    }

    pub fn open(path: &Path, options: WriteOptions) -> Result<Self> {
        let staging =
            std::fs::create_dir_all(path).and_then(|()| TempDir::with_prefix_in(".gamecli-", path));
        Ok(Self {
            path: path.to_owned(),
            staging: staging.with_context(|| cannot_write(Some(path)))?,
            options,
            losses: Losses::default(),
        })
    }

    /// Writes each game under the number of its record.
    pub fn add(&mut self, segment: &Segment) -> Result<()> {
        let losses = segment.each_file(&self.options, |file| {
            let name = format!("game-{:06}.{}", file.number, file.format.extension());
            std::fs::write(self.staging.path().join(name), file.bytes)
        });
        self.losses.add(&losses.with_context(|| cannot_write(Some(&self.path)))?);
        Ok(())
    }

    /// Moves the files into place, and says how many old ones they replaced.
    pub fn commit(self) -> Result<u64> {
        let mut replaced = 0;
        // Moving files while listing them may hide some, so the listing is repeated until it is empty.
        let mut move_some = || {
            let mut moved = false;
            for entry in std::fs::read_dir(self.staging.path())? {
                let entry = entry?;
                let path = self.path.join(entry.file_name());
                replaced += u64::from(path.exists());
                std::fs::rename(entry.path(), path)?;
                moved = true;
            }
            std::io::Result::Ok(moved)
        };
        while move_some().with_context(|| cannot_write(Some(&self.path)))? {}
        Ok(replaced)
    }
}
