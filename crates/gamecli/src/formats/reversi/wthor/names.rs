//! The tables of players and tournaments that lie beside WTHOR games.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::layout::{HEADER_LEN, Header};
use crate::text::trim;
use crate::words::decode;
use crate::{Companion, Companions};

#[derive(Clone, Copy, Debug)]
pub struct NameTable {
    pub extension: &'static str,
    name_len: usize,
}

pub const PLAYERS: NameTable = NameTable { extension: "JOU", name_len: 20 };
pub const TOURNAMENTS: NameTable = NameTable { extension: "TRN", name_len: 26 };

/// Indexes have 16 bits, and so has the header's count.
const MOST_NAMES: usize = u16::MAX as usize;

/// A table, which is only read if a name is asked for.
pub struct Names {
    companions: Option<Companions>,
    table: NameTable,
    bytes: OnceLock<Vec<u8>>,
}

impl Names {
    pub fn new(companions: Option<Companions>, table: NameTable) -> Self {
        Self { companions, table, bytes: OnceLock::new() }
    }

    pub fn get(&self, index: u16) -> Option<String> {
        let read = |companions: &Companions| companions(self.table.extension);
        let load = || self.companions.as_ref().and_then(read).unwrap_or_default();
        let at = HEADER_LEN + usize::from(index) * self.table.name_len;
        let padded = self.bytes.get_or_init(load).get(at..at + self.table.name_len)?;
        let name = trim(padded.split(|&byte| byte == 0).next()?);
        (!name.is_empty()).then(|| decode(name).into_owned())
    }
}

/// The table of a file that is being written.
pub struct NewNames {
    table: NameTable,
    /// `None` is a free place, and an empty name is in use by games that have none.
    names: Vec<Option<String>>,
    indexes: HashMap<String, u16>,
    first_free: usize,
    /// How many games' names the table holds, and how many it does not hold whole.
    pub kept: u64,
    pub lost: u64,
}

impl NewNames {
    pub fn new(table: NameTable) -> Self {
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

    /// The file to put beside the games, unless the `existing` one has the right names already.
    pub fn file(&self, existing: Companions, header: Header) -> Option<Companion> {
        let existing = Names::new(Some(existing), self.table);
        let is_there = |(index, name): (u16, &Option<String>)| {
            name.as_ref().is_none_or(|name| {
                existing.get(index).unwrap_or_default() == decode(&self.encode(name))
            })
        };
        if (0..=u16::MAX).zip(&self.names).all(is_there) {
            return None;
        }
        let mut bytes = header.0[..4].to_vec();
        bytes.resize(HEADER_LEN, 0);
        bytes[8..10].copy_from_slice(&(self.names.len() as u16).to_le_bytes());
        for name in &self.names {
            let end = bytes.len() + self.table.name_len;
            bytes.extend(self.encode(name.as_deref().unwrap_or_default()));
            bytes.resize(end, 0);
        }
        Some(Companion { extension: self.table.extension, bytes })
    }
}
