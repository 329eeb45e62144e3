//! Drawing one position of a replay in the medium that is asked for.

use super::frame::State;
use super::replay::Replay;
use super::scene::{Extras, Scene};
use super::{html, png, sheet, svg, terminal};
use crate::Position;
use crate::record::Record;

/// What a picture is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Medium {
    /// Characters for a terminal.
    #[default]
    Text,
    /// A vector image.
    Svg,
    /// A bitmap image.
    Png,
    /// A page that replays the whole game, and needs no other file.
    Html,
}

/// How to draw a position. Start from the default, and set the fields that differ.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Style {
    /// What the picture is made of.
    pub medium: Medium,
    /// Whether to mark the cells that can be played.
    pub legal: bool,
    /// Whether to write the order of the moves on the pieces or discs.
    pub numbers: bool,
    /// Whether text has escape sequences for colour.
    pub colored: bool,
}

impl Replay<'_> {
    /// Draws the position after move `at`, or the last position if there are fewer moves.
    pub fn picture(&self, at: usize, style: Style) -> Vec<u8> {
        let (at, extras) =
            (at.min(self.move_count()), Extras { legal: style.legal, numbers: style.numbers });
        let scene = || Scene::new(self, at, extras);
        match style.medium {
            Medium::Text => terminal::draw(&scene(), style.colored).into_bytes(),
            Medium::Svg => svg::document(&sheet::lay_out(&scene())).into_bytes(),
            Medium::Png => png::encode(&sheet::lay_out(&scene())),
            Medium::Html => html::page(self, at, extras).into_bytes(),
        }
    }
}

impl Position {
    /// Draws the position by itself.
    pub fn picture(&self, style: Style) -> Vec<u8> {
        let mut record = Record::new(self.variant(), self.rules());
        (record.is_board, record.first_to_move) = (true, self.turn().reversi());
        let mut replay = Replay::starting(&record, self.rules(), None);
        replay.frames[0].state = State::Playing(self.clone());
        replay.picture(0, style)
    }
}
