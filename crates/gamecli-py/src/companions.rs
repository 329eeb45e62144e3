//! Reading the files that belong beside a file of games. The library says which those are.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use gamecli::{Companion, Companions, Neighbours};

/// The folders that have been listed, so that many files in one folder cost one listing.
#[derive(Clone, Default)]
pub struct Folders(Arc<Mutex<HashMap<PathBuf, Neighbours>>>);

impl Folders {
    /// Reads the companions of the games at an absolute path, when they are asked for.
    pub fn companions(&self, games: PathBuf) -> Companions {
        let folders = self.clone();
        Arc::new(move |extension| {
            let path = folders.find(&games, extension).filter(|path| path.is_file());
            path.map(|path| std::fs::read(path).map(Arc::from)).transpose()
        })
    }

    /// Where to save a companion. Named after its own games, it changes no other file's names.
    pub fn path_for(&self, games: &Path, companion: &Companion) -> PathBuf {
        let own = games.file_name().and_then(|name| companion.own_name(name));
        let is_own = |path: &PathBuf| {
            own.as_ref().zip(path.file_name()).is_none_or(|(own, it)| own.eq_ignore_ascii_case(it))
        };
        let existing = self.find(games, companion.extension).filter(is_own);
        let new = own.as_ref().map(|name| games.with_file_name(name));
        existing.or(new).unwrap_or_else(|| games.with_extension(companion.extension))
    }

    fn find(&self, games: &Path, extension: &str) -> Option<PathBuf> {
        let (folder, name) = (games.parent()?, games.file_name()?);
        let list = || folder.read_dir().into_iter().flatten().flatten().map(|it| it.file_name());
        let mut folders = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let names = folders.entry(folder.to_owned()).or_insert_with(|| list().collect());
        Some(folder.join(names.companion(name, extension)?))
    }
}
