//! A record as the positions that it goes through, up to its end or its fault.

use super::frame::{Frame, State};
use crate::notation::place_of_cell;
use crate::position::{Action, Step};
use crate::record::{Mark, Record};
use crate::walk::{Event, Lines, walk};
use crate::{Fault, Game, Position, Rules, Variant, Verdict};

/// The positions of a game, ready to be drawn.
pub struct Replay<'a> {
    pub(super) record: &'a Record,
    pub(super) rules: Rules,
    /// The first frame is the start, and there is another for each placement.
    pub(super) frames: Vec<Frame<'a>>,
    /// What is wrong in the last frame.
    pub(super) fault: Option<&'a Fault>,
}

impl<'a> Replay<'a> {
    /// The replay of a record up to any fault, unless it was not read well enough to draw.
    pub fn of(verdict: &'a Verdict) -> Option<Self> {
        match verdict.game() {
            Ok(game) => Some(Self::of_game(game)),
            Err(fault) if fault.is_unread() => None,
            Err(fault) => Some(Self::of_fault(verdict.record()?, verdict.rules()?, fault)),
        }
    }

    /// The replay of a legal game's main line.
    pub fn of_game(game: &'a Game) -> Self {
        let mut replay = Self::starting(&game.record, game.rules, None);
        if !game.is_board() {
            game.walk(Lines::Main, |event, position| replay.add(event, position));
        } else if game.is_generated() {
            // The pieces go down as a setup, so that nothing of the solved order shows.
            let mut position = Position::start(game.variant(), game.rules);
            for piece in &game.pieces {
                let cells: Vec<_> = piece.placement().cells().collect();
                let added = position
                    .apply(Step::Blokus(Action::Add(piece.color()), &cells), Default::default());
                added.expect("the pieces of a legal game make a legal setup");
            }
            replay.frames[0].state = State::AnyTurn(position);
        }
        replay
    }

    /// Follows the line in which a step is refused, or the main line if the fault lies elsewhere.
    pub(crate) fn of_fault(record: &'a Record, rules: Rules, fault: &'a Fault) -> Self {
        let mut replay = Self::starting(record, rules, Some(fault));
        let is_refused = walk(record, rules, Lines::All, &[], |_, _| {}).is_err();
        let mut branch_points = Vec::new();
        let lines = if is_refused { Lines::All } else { Lines::Main };
        let _ = walk(record, rules, lines, &[], |event, position| match event {
            Event::Mark(Mark::Open) => {
                branch_points
                    .push((replay.move_count(), replay.frames[replay.move_count()].clone()));
            }
            Event::Mark(Mark::Close) => {
                if let Some((at, frame)) = branch_points.pop() {
                    replay.frames.splice(at.., [frame]);
                }
            }
            _ => replay.add(event, position),
        });
        replay
    }

    /// The number of placements that can be shown.
    pub fn move_count(&self) -> usize {
        self.frames.len() - 1
    }

    /// The placements that can be shown, which in a bad game are those before its fault.
    pub fn plies(&self) -> Vec<crate::Ply> {
        self.frames.iter().filter_map(|frame| frame.played).collect()
    }

    /// Whether the record is a board alone, and no game.
    pub fn is_board(&self) -> bool {
        self.record.is_board
    }

    pub(super) fn variant(&self) -> Variant {
        self.record.variant
    }

    pub(super) fn starting(record: &'a Record, rules: Rules, fault: Option<&'a Fault>) -> Self {
        let state = match &record.board {
            Some(written) if record.is_board => State::Cells(written.board.clone()),
            _ => State::Playing(record.start_position(rules)),
        };
        let numbers = vec![0; record.variant.size().pow(2)];
        let frames = vec![Frame { state, played: None, numbers, comments: Vec::new() }];
        Self { record, rules, frames, fault }
    }

    fn add(&mut self, event: Event<'a>, position: &Position) {
        let (variant, at) = (self.variant(), self.move_count());
        let (frame, state) = (&mut self.frames[at], State::Playing(position.clone()));
        match event {
            Event::Placed(ply) => {
                let mut numbers = frame.numbers.clone();
                for place in ply.action.places() {
                    numbers[variant.index_of(place)] = at as u32 + 1;
                }
                self.frames.push(Frame { state, played: Some(ply), numbers, comments: Vec::new() });
            }
            Event::SetUp(_, cells) => {
                cells
                    .iter()
                    .for_each(|&cell| frame.numbers[variant.index_of(place_of_cell(cell))] = 0);
                frame.state = state;
            }
            Event::TurnSettled => frame.state = state,
            // A Reversi pass is always forced, so the caption gives it whether or not it is written.
            Event::Passed { is_written: true, .. } if variant != Variant::Reversi => {
                frame.state = state
            }
            Event::Mark(Mark::Comment(text)) => frame.comments.push(text),
            Event::Passed { .. } | Event::Mark(_) => {}
        }
    }
}
