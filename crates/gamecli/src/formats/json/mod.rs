//! `json`: one object a game, as `--json` prints it.

mod objects;
mod read;

pub use objects::{BlokusMove, Play};

use serde::Serialize;

use super::{Draft, Format, Holds, Writer};
use crate::fault::Checked;
use crate::record::{GameKind, Rules, Tags};

pub static BLOKUS_FORMAT: Format = format(Writer::Blokus(|game, draft| {
    write(GameKind::Blokus, game.rules, Play::blokus(game), &game.record.info.tags, draft)
}));

pub static REVERSI_FORMAT: Format = format(Writer::Reversi(|game, draft| {
    write(GameKind::Reversi, game.rules, Play::reversi(game), &game.record.info.tags, draft)
}));

/// Raised only if a later release must write something that this one would misread.
const VERSION: u32 = 1;

const fn format(writer: Writer) -> Format {
    Format::new("json", &["json", "jsonl", "ndjson"], read::open, writer, Holds::TAGS)
}

/// A game as `--to json` saves it.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SavedGame<'a> {
    version: u32,
    game: GameKind,
    rules: Rules,
    tags: &'a Tags,
    #[serde(flatten)]
    play: Play,
}

fn write(game: GameKind, rules: Rules, play: Play, tags: &Tags, draft: &mut Draft) -> Checked {
    draft.json(&SavedGame { version: VERSION, game, rules, tags, play });
    Ok(())
}
