//! Finding and naming the files that belong beside a file of games, as its format describes them.

use std::ffi::OsStr;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gamecli::{Companions, Format, limits};

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Whether a file goes with some file of games, and has no games itself.
pub fn is_companion(path: &Path) -> bool {
    path.extension().and_then(OsStr::to_str).and_then(Format::for_companion).is_some()
}

/// Reads the companions of the games at `games` when they are asked for.
pub fn beside(games: &Path) -> Companions {
    let games = games.to_owned();
    Arc::new(move |extension| {
        let (file, mut bytes) = (std::fs::File::open(find(&games, extension)?).ok()?, Vec::new());
        file.take(limits::RECORD_BYTES as u64).read_to_end(&mut bytes).ok().map(|_| bytes)
    })
}

/// Where a new companion of `games` goes.
///
/// Other programs look for the format's shared name, but that serves every file in the folder. So
/// where there are other games or another companion, this one is named after its own games.
pub fn path_for_new(games: &Path, format: Format, extension: &str) -> PathBuf {
    let own = find(games, extension).filter(|found| stem(found).eq_ignore_ascii_case(stem(games)));
    let would_share = |other: &PathBuf| {
        has_extension(other, extension)
            || (has_extension(other, format.extension()) && other.file_name() != games.file_name())
    };
    let shared =
        format.shared_stems().first().filter(|_| !neighbours(games).iter().any(would_share));
    let mut name = shared.map_or(stem(games), OsStr::new).to_owned();
    name.push(format!(".{extension}"));
    own.unwrap_or_else(|| games.with_file_name(name))
}

/// The companion that belongs to `games`: its own, or else the folder's.
fn find(games: &Path, extension: &str) -> Option<PathBuf> {
    let mut candidates = neighbours(games);
    candidates.retain(|candidate| has_extension(candidate, extension));
    let shared = Format::for_companion(extension)?.shared_stems().iter().map(OsStr::new);
    let named = |name| candidates.iter().find(|path| stem(path).eq_ignore_ascii_case(name));
    std::iter::once(stem(games)).chain(shared).find_map(named).cloned()
}

fn neighbours(path: &Path) -> Vec<PathBuf> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let entries =
        std::fs::read_dir(folder.unwrap_or(Path::new("."))).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// `games.wtb` and `games.wtb.gz` both have the stem `games`.
fn stem(path: &Path) -> &OsStr {
    let plain = path.file_stem().filter(|_| has_extension(path, "gz")).map_or(path, Path::new);
    plain.file_stem().unwrap_or_default()
}
