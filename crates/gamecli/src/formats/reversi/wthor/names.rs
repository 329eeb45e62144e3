//! The tables of players and tournaments that lie beside WTHOR games.

use std::collections::HashMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::{HEADER_LEN, Header};
use crate::text::{decode, trim};

#[derive(Clone, Copy, Debug)]
pub struct Table {
    extension: &'static str,
    name_len: usize,
}

pub const PLAYERS: Table = Table { extension: "JOU", name_len: 20 };
pub const TOURNAMENTS: Table = Table { extension: "TRN", name_len: 26 };

/// Indexes have 16 bits, and so has the header's count.
const MOST_NAMES: usize = u16::MAX as usize;

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

pub fn is_name_file(path: &Path) -> bool {
    [PLAYERS, TOURNAMENTS].iter().any(|table| has_extension(path, table.extension))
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
fn stem(path: &Path) -> &std::ffi::OsStr {
    let plain = path.file_stem().filter(|_| has_extension(path, "gz")).map_or(path, Path::new);
    plain.file_stem().unwrap_or_default()
}

impl Table {
    /// The table that belongs to the games at `path`: its own, or else the folder's.
    fn find(self, path: &Path) -> Option<PathBuf> {
        let mut tables = neighbours(path);
        tables.retain(|table| has_extension(table, self.extension));
        let named = |name: &std::ffi::OsStr| {
            tables.iter().find(|table| stem(table).eq_ignore_ascii_case(name))
        };
        named(stem(path)).or(named("WTHOR".as_ref())).or(named("WTH".as_ref())).cloned()
    }

    fn load(self, path: &Path) -> Option<Vec<u8>> {
        let most = (HEADER_LEN + MOST_NAMES * self.name_len) as u64;
        let mut bytes = Vec::new();
        std::fs::File::open(self.find(path)?).ok()?.take(most).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }
}

/// A table, which is only read if a name is asked for.
pub struct Names {
    games: Option<PathBuf>,
    table: Table,
    bytes: OnceLock<Vec<u8>>,
}

impl Names {
    pub fn beside(games: Option<&Path>, table: Table) -> Self {
        Self { games: games.map(Path::to_owned), table, bytes: OnceLock::new() }
    }

    pub fn get(&self, index: u16) -> Option<String> {
        let load =
            || self.games.as_deref().and_then(|games| self.table.load(games)).unwrap_or_default();
        let at = HEADER_LEN + usize::from(index) * self.table.name_len;
        let padded = self.bytes.get_or_init(load).get(at..at + self.table.name_len)?;
        let name = trim(padded.split(|&byte| byte == 0).next()?);
        (!name.is_empty()).then(|| decode(name).into_owned())
    }
}

/// The table of a file that is being written.
pub struct NewNames {
    table: Table,
    /// `None` is a free place, and an empty name is in use by games that have none.
    names: Vec<Option<String>>,
    indexes: HashMap<String, u16>,
    first_free: usize,
    /// How many games' names the table holds, and how many it does not hold whole.
    pub kept: u64,
    pub lost: u64,
}

impl NewNames {
    pub fn new(table: Table) -> Self {
        // Index 0 is kept for an unknown name, unless a game brings its own for it.
        Self { table, names: Vec::new(), indexes: HashMap::new(), first_free: 1, kept: 0, lost: 0 }
    }

    /// The index for `name`: the one that it had in its own file, wherever that can be kept.
    pub fn index(&mut self, name: Option<&str>, own_index: Option<u16>) -> u16 {
        let name = name.unwrap_or_default();
        let can_take = |index: &u16| {
            usize::from(*index) < MOST_NAMES
                && self
                    .names
                    .get(usize::from(*index))
                    .and_then(Option::as_deref)
                    .is_none_or(|held| held == name)
        };
        let known = own_index
            .or(name.is_empty().then_some(0))
            .filter(can_take)
            .or(self.indexes.get(name).copied());
        while known.is_none() && self.names.get(self.first_free).is_some_and(Option::is_some) {
            self.first_free += 1;
        }
        let index = known.map_or(self.first_free.min(MOST_NAMES), usize::from);
        if !name.is_empty() {
            let is_whole = index < MOST_NAMES && decode(&self.encode(name)) == name;
            *(if is_whole { &mut self.kept } else { &mut self.lost }) += 1;
        }
        if index < MOST_NAMES && self.names.get(index).is_none_or(Option::is_none) {
            self.names.resize(self.names.len().max(index + 1), None);
            self.names[index] = Some(name.to_owned());
            self.indexes.entry(name.to_owned()).or_insert(index as u16);
        }
        index as u16
    }

    /// The name in Latin-1, cut to leave room for its closing zero.
    fn encode(&self, name: &str) -> Vec<u8> {
        name.chars()
            .map(|letter| u8::try_from(letter).unwrap_or(b'?'))
            .take(self.table.name_len - 1)
            .collect()
    }

    /// The file to put beside the games at `path`, unless the right names are there already.
    ///
    /// Other programs look for `WTHOR.JOU`, but it names the players of every file in its folder.
    /// So where there are other games or another table, this one is named after its own games.
    pub fn file(&self, games: &Path, header: Header) -> Option<(PathBuf, Vec<u8>)> {
        let existing = Names::beside(Some(games), self.table);
        let is_there = |(index, name): (u16, &Option<String>)| {
            name.as_ref().is_none_or(|name| {
                existing.get(index).unwrap_or_default() == decode(&self.encode(name))
            })
        };
        if (0..=u16::MAX).zip(&self.names).all(is_there) {
            return None;
        }
        let is_shared = |other: &PathBuf| {
            has_extension(other, self.table.extension)
                || (has_extension(other, "wtb") && other.file_name() != games.file_name())
        };
        let mut name =
            if neighbours(games).iter().any(is_shared) { stem(games) } else { "WTHOR".as_ref() }
                .to_owned();
        name.push(format!(".{}", self.table.extension));
        let own =
            self.table.find(games).filter(|found| stem(found).eq_ignore_ascii_case(stem(games)));

        let mut bytes = header.0[..4].to_vec();
        bytes.resize(HEADER_LEN, 0);
        bytes[8..10].copy_from_slice(&(self.names.len() as u16).to_le_bytes());
        for name in &self.names {
            let end = bytes.len() + self.table.name_len;
            bytes.extend(self.encode(name.as_deref().unwrap_or_default()));
            bytes.resize(end, 0);
        }
        Some((own.unwrap_or_else(|| games.with_file_name(name)), bytes))
    }
}
