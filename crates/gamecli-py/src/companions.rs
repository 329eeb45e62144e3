//! Finding the files that belong beside a file of games. The library says which those are.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use gamecli::{Companion, Companions, Neighbours, Sharers};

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

    /// A link to games has the companions that lie beside its target, or else those beside itself.
    fn find(&self, games: &Path, extension: &str) -> Option<PathBuf> {
        let mut folders = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        games.canonicalize().as_deref().into_iter().chain([games]).find_map(|games| {
            let names = folders.entry(games.parent()?.into()).or_insert_with(|| neighbours(games));
            Some(games.with_file_name(names.companion(games.file_name()?, extension)?))
        })
    }
}

/// Opens the files that are read with the same companion as `games`, whose names must not change.
pub fn sharers(games: PathBuf) -> Sharers {
    Arc::new(move |extension| {
        let (names, name) = (neighbours(&games), games.file_name().unwrap_or_default());
        let new = names.new_companion(name, extension);
        let readers = names.readers_of(names.companion(name, extension).unwrap_or(&new));
        let paths = Vec::from_iter(readers.map(|reader| games.with_file_name(reader)));
        let files = paths.into_iter().filter(|path| path.is_file()).flat_map(File::open);
        Box::new(files.map(|file| Box::new(file) as Box<dyn Read>))
    })
}

/// Where to save a companion. It is named after its own games, unless they have a shared name.
pub fn path_for(games: &Path, companion: &Companion) -> PathBuf {
    let (names, name) = (neighbours(games), games.file_name().unwrap_or_default());
    games.with_file_name(
        match (names.companion(name, companion.extension), companion.own_name(name)) {
            (Some(existing), Some(own)) if own.eq_ignore_ascii_case(existing) => existing.into(),
            (_, Some(own)) => own,
            (Some(shared), None) => shared.into(),
            (None, None) => names.new_companion(name, companion.extension),
        },
    )
}

/// The names in the folder of `file`. A folder that cannot be listed has none.
fn neighbours(file: &Path) -> Neighbours {
    let entries = file.parent().into_iter().flat_map(Path::read_dir).flatten().flatten();
    entries.map(|entry| entry.file_name()).collect()
}
