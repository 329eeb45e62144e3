//! Records: games as their files give them, parsed but not yet checked.

mod blokus;
mod info;
mod result;
mod reversi;
mod tags;

pub use blokus::{Action, AnyBoard, BlokusRecord, CellSpans, Edition, Step, WrittenBoard};
pub use info::{Detail, Info, Item, Mark};
pub use result::{Claim, EarlyEnd, RecordedResult, Side};
pub use reversi::ReversiRecord;
pub use tags::{Tags, tag};

use crate::notation::Notation;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    Blokus,
    Reversi,
}

impl GameKind {
    pub fn title(self) -> &'static str {
        match self {
            Self::Blokus => "Blokus",
            Self::Reversi => "Reversi",
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    clap::ValueEnum,
    serde::Serialize,
    serde::Deserialize,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    /// The problem statements': a Blokus colour may surrender, a Reversi move need not flip
    Contest,
    /// The boxed games': a player passes only with no move, a Reversi move must flip
    #[default]
    Standard,
}

impl Rules {
    pub fn name(self) -> &'static str {
        match self {
            Self::Contest => "contest",
            Self::Standard => "standard",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Contest => Self::Standard,
            Self::Standard => Self::Contest,
        }
    }

    pub fn blokus(self) -> blokus_core::Rules {
        match self {
            Self::Contest => blokus_core::Rules::Contest,
            Self::Standard => blokus_core::Rules::Standard,
        }
    }

    pub fn reversi(self) -> reversi_core::Rules {
        match self {
            Self::Contest => reversi_core::Rules::Contest,
            Self::Standard => reversi_core::Rules::Standard,
        }
    }
}

/// A slot that a parser fills. Slots are reused, so that reading a game allocates nothing.
#[derive(Debug, Default)]
pub struct Record {
    content: Content,
    detail: Detail,
    /// Whether `content` belongs to the text now being read, and not to an earlier one.
    begun: bool,
}

#[derive(Debug, Default)]
pub enum Content {
    /// The text was too damaged to tell the game.
    #[default]
    Unknown,
    Blokus(Box<BlokusRecord>),
    Reversi(Box<ReversiRecord>),
}

impl Record {
    /// Makes the slot ready for the next text.
    pub fn reset(&mut self, detail: Detail) {
        self.detail = detail;
        self.begun = false;
    }

    pub fn content(&self) -> &Content {
        if self.begun { &self.content } else { &Content::Unknown }
    }

    pub fn begin_blokus(&mut self, rules: Rules, notation: Notation) -> &mut BlokusRecord {
        if !matches!(self.content, Content::Blokus(_)) {
            self.content = Content::Blokus(Box::default());
        }
        let Content::Blokus(record) = &mut self.content else { unreachable!("set just above") };
        self.begun = true;
        record.clear();
        record.info.reset(rules, notation, self.detail);
        record
    }

    pub fn begin_reversi(&mut self) -> &mut ReversiRecord {
        if !matches!(self.content, Content::Reversi(_)) {
            self.content = Content::Reversi(Box::default());
        }
        let Content::Reversi(record) = &mut self.content else { unreachable!("set just above") };
        self.begun = true;
        record.clear();
        record.info.reset(Rules::Standard, Notation::Square, self.detail);
        record
    }

    pub fn kind(&self) -> Option<GameKind> {
        match self.content() {
            Content::Unknown => None,
            Content::Blokus(_) => Some(GameKind::Blokus),
            Content::Reversi(_) => Some(GameKind::Reversi),
        }
    }

    pub fn info(&self) -> Option<&Info> {
        match self.content() {
            Content::Unknown => None,
            Content::Blokus(record) => Some(&record.info),
            Content::Reversi(record) => Some(&record.info),
        }
    }
}
