//! The objects of `--json` that several commands share.

use serde::Serialize;

use crate::check::Entry;
use crate::fault::{Fault, Mended, code};
use crate::formats::json::{BlokusMove, Play};
use crate::game::Game;
use crate::notation::{Notation, Place};
use crate::record::{Content, GameKind, Rules, Tags};

/// One record's line: where it is, whether it is good, and then the command's own `answer`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Report<'a, Answer> {
    /// Null if the record is too damaged to tell.
    game: Option<GameKind>,
    rules: Option<Rules>,
    /// `-` for standard input.
    file: &'a str,
    /// Counts from 1 in each file.
    record: u64,
    /// The record's first line. A binary file has `offset` instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    offset: Option<u64>,
    valid: bool,
    #[serde(flatten)]
    answer: Answer,
}

impl<'a, Answer> Report<'a, Answer> {
    pub fn good(entry: &Entry<'a>, game: &Game, answer: Answer) -> Self {
        Self::new(entry, true, answer).under(game.rules())
    }

    pub fn under(self, rules: Rules) -> Self {
        Self { rules: Some(rules), ..self }
    }

    pub fn new(entry: &Entry<'a>, valid: bool, answer: Answer) -> Self {
        let origin = entry.origin;
        let (location, is_binary) = (origin.locate(0), origin.source.is_binary());
        Self {
            game: entry.record.kind().or(is_binary.then_some(GameKind::Reversi)),
            rules: entry.rules,
            file: &origin.source.name,
            record: origin.number(),
            line: (!is_binary).then_some(location.line),
            offset: is_binary.then_some(location.offset),
            valid,
            answer,
        }
    }
}

/// Keys in the order given, which a map would not keep.
pub struct ByColor<T>(pub Vec<(char, T)>);

impl<T: Serialize> Serialize for ByColor<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(color, value)| (color, value)))
    }
}

/// What `validate` says of a good game.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Validated<'a> {
    move_count: usize,
    finished: bool,
    /// Points in Blokus, and discs on the board in Reversi.
    score: ByColor<u32>,
    tags: &'a Tags,
    #[serde(flatten)]
    play: Play,
    /// Empty, and only there with `--suggest`.
    #[serde(skip_serializing_if = "Option::is_none")]
    suggestions: Option<Vec<Suggestion<'a>>>,
}

impl<'a> Validated<'a> {
    pub fn new(game: &'a Game, suggest: bool) -> Self {
        Self {
            move_count: game.move_count(),
            finished: game.is_finished(),
            score: ByColor(game.scores()),
            tags: &game.info().tags,
            play: Play::of(game),
            suggestions: suggest.then(Vec::new),
        }
    }
}

/// What any command says of a record that it could not answer.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Failed<'a> {
    /// `unreachable` or `undecided`, from a search.
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'a str>,
    /// Left out if the record is undecided.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Error>,
    /// As many as were read before any syntax error.
    #[serde(skip_serializing_if = "Option::is_none")]
    tags: Option<&'a Tags>,
    /// The likeliest first. Only there with `--suggest`.
    #[serde(skip_serializing_if = "Option::is_none")]
    suggestions: Option<Vec<Suggestion<'a>>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Error {
    code: &'static str,
    message: String,
    /// Counts placements from 1. A bad pass has the number of the placement after it.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    move_number: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    /// Counts characters from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<u64>,
    /// In a binary file, the byte at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    offset: Option<u64>,
    /// The offending cells as `[row, column]`.
    cells: Vec<Place>,
    /// In Reversi, the same cells by name.
    #[serde(skip_serializing_if = "Option::is_none")]
    squares: Option<Vec<String>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Suggestion<'a> {
    edit: &'static str,
    /// Null for an edit of the whole game.
    #[serde(rename = "move")]
    move_number: Option<u32>,
    description: &'a str,
    /// The mended Reversi game.
    #[serde(skip_serializing_if = "Option::is_none")]
    transcript: Option<&'a str>,
    /// The mended Blokus game.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<BlokusMove>>,
}

pub fn failure<'a>(entry: &Entry<'a>, fault: &'a Fault, suggest: bool) -> Report<'a, Failed<'a>> {
    let location = entry.origin.locate(fault.span.map_or(0, |span| span.start()));
    let is_binary = entry.origin.source.is_binary();
    let is_reversi = entry.record.kind() == Some(GameKind::Reversi);
    let error = Error {
        code: fault.code,
        message: fault.full_message(),
        move_number: fault.move_number,
        line: (!is_binary).then_some(location.line),
        column: (!is_binary).then_some(location.column),
        offset: is_binary.then_some(location.offset),
        cells: fault.places.clone(),
        squares: is_reversi
            .then(|| fault.places.iter().map(|&place| Notation::Square.name(place, 8)).collect()),
    };
    let suggestions = fault.suggestions.iter().flatten().map(|found| Suggestion {
        edit: found.edit,
        move_number: found.move_number,
        description: &found.description,
        transcript: if let Mended::Transcript(text) = &found.mended { Some(text) } else { None },
        moves: match (&found.mended, entry.record.content()) {
            (Mended::BlokusMoves(moves), Content::Blokus(record)) => {
                Some(moves.iter().map(|&placed| BlokusMove::new(placed, record.edition)).collect())
            }
            _ => None,
        },
    });
    let status =
        Some(fault.code).filter(|code| [code::UNREACHABLE, code::UNDECIDED].contains(code));
    let is_undecided = fault.code == code::UNDECIDED;
    let failed = Failed {
        status,
        reason: status.map(|_| fault.message.as_str()),
        error: (!is_undecided).then_some(error),
        tags: entry.record.info().map(|info| &info.tags).filter(|tags| tags.count() > 0),
        suggestions: suggest.then(|| suggestions.collect()),
    };
    Report::new(entry, is_undecided, failed)
}
