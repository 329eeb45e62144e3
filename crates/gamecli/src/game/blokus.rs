//! A legal Blokus game.

use std::cell::OnceCell;

use blokus_core::Move;

use super::AnyPosition;
use crate::record::{BlokusRecord, Rules};
use crate::with_position;

#[derive(Debug)]
pub struct BlokusGame<'a> {
    pub record: &'a BlokusRecord,
    pub rules: Rules,
    /// The placements of every line, in the order written.
    moves: Vec<Move>,
    main_line_len: usize,
    /// Whether the moves come from a core, which solved a board or played at random.
    generated: bool,
    /// Printing a solved board needs no replay, so that is put off until something asks.
    end: OnceCell<Box<AnyPosition>>,
}

impl<'a> BlokusGame<'a> {
    /// The record's own game, whose main line is the first `main_line_len` of `moves`.
    pub fn replayed(
        record: &'a BlokusRecord,
        rules: Rules,
        (moves, main_line_len): (Vec<Move>, usize),
        end: Box<AnyPosition>,
    ) -> Self {
        Self { record, rules, moves, main_line_len, generated: false, end: end.into() }
    }

    /// A game that a core made from the empty board. The record lends only its edition and tags.
    pub fn generated(record: &'a BlokusRecord, rules: Rules, moves: Vec<Move>) -> Self {
        let main_line_len = moves.len();
        Self { record, rules, moves, main_line_len, generated: true, end: OnceCell::new() }
    }

    pub fn is_generated(&self) -> bool {
        self.generated
    }

    pub fn has_setup(&self) -> bool {
        !self.generated && self.record.has_setup()
    }

    pub fn main_line(&self) -> &[Move] {
        &self.moves[..self.main_line_len]
    }

    pub fn all_moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn end(&self) -> &AnyPosition {
        self.end.get_or_init(|| {
            self.replay(self.rules).expect("the cores generate only legal games").into()
        })
    }

    fn replay(&self, rules: Rules) -> Option<AnyPosition> {
        let mut position = AnyPosition::new(self.record.edition, rules);
        self.main_line().iter().try_for_each(|&placed| position.play(placed)).ok()?;
        Some(position)
    }

    pub fn is_finished(&self) -> bool {
        let colors = self.record.edition.colors();
        with_position!(self.end(), end => {
            // A board records no surrender, whatever order was found for it.
            let is_blocked = |color: &_| !end.has_move(*color);
            if self.record.is_board { colors.iter().all(is_blocked) } else { end.is_finished() }
        })
    }

    /// Whether a colour gives up while it can move, which the standard rules forbid.
    pub fn has_surrender(&self) -> bool {
        self.rules == Rules::Contest && !self.has_setup() && self.replay(Rules::Standard).is_none()
    }
}
