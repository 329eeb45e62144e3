//! `-o FOLDER/`: a file for each game.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::destination::cannot_write;
use crate::formats::{Format, Losses};
use crate::record::Tags;

/// Files gather in a hidden folder, and move into place only when the run succeeds.
pub struct Folder {
    path: PathBuf,
    staging: TempDir,
}

impl Folder {
    pub fn is_meant(path: &Path) -> bool {
        path.is_dir() || path.as_os_str().to_string_lossy().ends_with(std::path::is_separator)
    }

    pub fn open(path: &Path) -> Result<Self> {
        let staging =
            std::fs::create_dir_all(path).and_then(|()| TempDir::with_prefix_in(".gamecli-", path));
        Ok(Self {
            path: path.to_owned(),
            staging: staging.with_context(|| cannot_write(Some(path)))?,
        })
    }

    /// Writes the game with this number in the run.
    pub fn add(&self, number: u64, format: &Format, body: &[u8], tags: &Tags) -> Result<Losses> {
        let name = format!("game-{number:06}.{}", format.extensions.first().unwrap_or(&"txt"));
        let write = || {
            let mut file = std::fs::File::create(self.staging.path().join(&name))?;
            let Some(new_container) = format.container else {
                return std::io::Write::write_all(&mut file, body).map(|()| Losses::default());
            };
            let mut container = new_container();
            container.add(body, tags)?;
            Ok(container.finish(&mut file, None)?.losses)
        };
        write().with_context(|| cannot_write(Some(&self.path.join(&name))))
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
