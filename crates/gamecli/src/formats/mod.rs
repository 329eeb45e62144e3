//! The file formats. Each has its reader beside its writer, and one row in [`FORMATS`].

pub mod blokus;
mod grid;
pub mod json;
mod reader;
mod results;
pub mod reversi;
mod sgf;
mod sgf_games;
mod short_tags;
mod writer;

pub use reader::{Cut, Framing, Opening, Probe, Reader};
pub use writer::{Container, Draft, Finished, Holds, Losses, Writer, spool, unspool};

use crate::fault::Checked;
use crate::game::Game;
use crate::record::GameKind;

pub struct Format {
    /// Both games have a `board`, a `contest` and a `json`.
    pub name: &'static str,
    /// The first is the one given to new files.
    pub extensions: &'static [&'static str],
    pub open: fn(&Probe) -> Option<Opening>,
    pub writer: Writer,
    pub holds: Holds,
    /// Written between games.
    pub separator: &'static str,
    pub container: Option<fn() -> Box<dyn Container>>,
}

/// Every format, in the order in which they are offered a file: the least mistakable first.
pub static FORMATS: &[&Format] = &[
    &reversi::wthor::FORMAT,
    &json::BLOKUS_FORMAT,
    &json::REVERSI_FORMAT,
    &reversi::ggf::FORMAT,
    &blokus::blksgf::FORMAT,
    &reversi::sgf::FORMAT,
    &reversi::pgn::FORMAT,
    &reversi::csv::FORMAT,
    &blokus::code::FORMAT,
    &blokus::contest::FORMAT,
    &reversi::transcript::FORMAT,
    &reversi::transcript::CONTEST_FORMAT,
    &blokus::board::FORMAT,
    &reversi::board::FORMAT,
];

impl Format {
    const fn new(
        name: &'static str,
        extensions: &'static [&'static str],
        open: fn(&Probe) -> Option<Opening>,
        writer: Writer,
        holds: Holds,
    ) -> Self {
        Self { name, extensions, open, writer, holds, separator: "", container: None }
    }

    pub fn game(&self) -> GameKind {
        self.writer.game()
    }

    /// Every format's name, once and in alphabetical order.
    pub fn names() -> Vec<&'static str> {
        let mut names: Vec<_> = FORMATS.iter().map(|format| format.name).collect();
        names.sort_unstable();
        names.dedup();
        names
    }
}

/// The format to write each game in.
#[derive(Clone, Copy)]
pub struct Target {
    blokus: Option<&'static Format>,
    reversi: Option<&'static Format>,
    /// One of the two, for what they have in common.
    pub format: &'static Format,
}

impl Target {
    pub fn named(name: &str) -> Option<Self> {
        Self::matching(|format| format.name == name)
    }

    pub fn for_extension(extension: &str) -> Option<Self> {
        Self::matching(|format| {
            format.extensions.iter().any(|own| own.eq_ignore_ascii_case(extension))
        })
    }

    fn matching(wanted: impl Fn(&Format) -> bool) -> Option<Self> {
        let find =
            |game| FORMATS.iter().copied().find(|format| format.game() == game && wanted(format));
        let (blokus, reversi) = (find(GameKind::Blokus), find(GameKind::Reversi));
        Some(Self { blokus, reversi, format: blokus.or(reversi)? })
    }

    /// Whether a Blokus game with a surrender would be invalid when it is read back.
    pub fn is_read_under_standard_rules(&self) -> bool {
        [blokus::blksgf::FORMAT.name, blokus::code::FORMAT.name].contains(&self.format.name)
    }

    /// The same target for one game alone, if it has a format for that game.
    pub fn only(self, game: GameKind) -> Option<Self> {
        Some(Self { format: self.format_for(game)?, ..self })
    }

    fn format_for(&self, game: GameKind) -> Option<&'static Format> {
        match game {
            GameKind::Blokus => self.blokus,
            GameKind::Reversi => self.reversi,
        }
    }

    /// Adds `game` to `draft`, or refuses it and adds nothing.
    pub fn write(&self, game: &Game, draft: &mut Draft) -> Checked<&'static Format> {
        let kind =
            if matches!(game, Game::Blokus(_)) { GameKind::Blokus } else { GameKind::Reversi };
        let format = self.format_for(kind).unwrap_or(self.format);
        let (len, losses) = (draft.bytes.len(), draft.losses);
        let written = match (format.writer, game) {
            (Writer::Blokus(write), Game::Blokus(game)) => write(game, draft),
            (Writer::Reversi(write), Game::Reversi(game)) => write(game, draft),
            _ => Err(writer::cannot_express(format.name, &format!("a game of {}", kind.title()))),
        };
        match written {
            Ok(()) => draft.losses.count(game.info(), format.holds),
            Err(_) => {
                draft.bytes.truncate(len);
                draft.losses = losses;
            }
        }
        written.map(|()| format)
    }
}
