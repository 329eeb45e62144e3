//! A record as the positions that it goes through, up to its end or its fault.

use blokus_core::Cell;

use super::side::Table;
use super::state::{AnyMove, State, places_of, side_of_disc};
use crate::fault::{Fault, code};
use crate::game::{AnyPosition, Game};
use crate::notation::{Place, place_of_cell};
use crate::record::{Action, BlokusRecord, Content, Info, Item, Mark, ReversiRecord, Rules};
use crate::with_position;

pub struct Replay<'a> {
    pub(super) table: Table,
    pub(super) info: &'a Info,
    pub(super) rules: Rules,
    /// The start, and then one for each placement.
    pub(super) frames: Vec<Frame<'a>>,
    /// Whether the record is a position and no game.
    pub(super) is_board: bool,
    /// Whether the record leaves the side to move to be worked out from the number of discs.
    pub(super) turn_is_assumed: bool,
    /// What is wrong in the last frame.
    pub(super) fault: Option<&'a Fault>,
    /// The side whose move was refused.
    pub(super) culprit: Option<usize>,
}

/// The position after a placement, and after the passes and setups written before the next.
#[derive(Clone)]
pub(super) struct Frame<'a> {
    pub state: State,
    pub played: Option<Played>,
    /// For each cell, the move that covered it, or 0.
    pub numbers: Vec<u32>,
    pub comments: Vec<&'a str>,
    /// The last step taken on this line.
    previous: Option<Action>,
}

#[derive(Clone)]
pub(super) struct Played {
    pub side: usize,
    pub what: AnyMove,
    pub flipped: Vec<Place>,
}

/// A step that a core would not take, with the side that tried it if that is known.
struct Refused(Option<usize>);

impl<'a> Replay<'a> {
    /// The replay of a record with its verdict, unless it was not read well enough to draw.
    pub fn of_record(
        content: &'a Content,
        rules: Rules,
        verdict: Result<&Game, &'a Fault>,
    ) -> Option<Self> {
        let fault = verdict.err();
        let unread = [code::SYNTAX, code::LIMIT, code::UNSUPPORTED];
        match (content, verdict) {
            (_, Err(fault)) if unread.contains(&fault.code) => None,
            (Content::Unknown, _) => None,
            (Content::Reversi(record), _) => Some(Self::of_reversi(record, rules, fault)),
            (Content::Blokus(record), Ok(Game::Blokus(game))) if record.is_board => {
                // The pieces go down as a setup, so that nothing of the solved order shows.
                let mut position = AnyPosition::new(record.edition, rules);
                for laid in game.main_line() {
                    let cells: Vec<Cell> = laid.placement().cells().collect();
                    with_position!(&mut position, it => it.add_piece(laid.color(), &cells)).ok()?;
                }
                let mut replay = Self::of_blokus(record, rules, None);
                replay.frames[0].state = State::Board(position);
                Some(replay)
            }
            (Content::Blokus(record), _) => Some(Self::of_blokus(record, rules, fault)),
        }
    }

    pub fn of_reversi(record: &'a ReversiRecord, rules: Rules, fault: Option<&'a Fault>) -> Self {
        let start = State::Reversi(record.start_position(rules));
        let mut replay = Self::starting(Table::Reversi, &record.info, rules, start, fault);
        replay.is_board = record.is_position;
        replay.turn_is_assumed = record.is_position && record.first_to_move.is_none();
        replay.follow(record.turns.len(), |frame, step| place_disc(record, step, frame));
        replay
    }

    pub fn of_blokus(record: &'a BlokusRecord, rules: Rules, fault: Option<&'a Fault>) -> Self {
        let start = match &record.board {
            Some(written) if record.is_board => State::Cells(written.board.clone()),
            _ => State::Blokus(AnyPosition::new(record.edition, rules)),
        };
        let table = Table::Blokus(record.edition);
        let mut replay = Self::starting(table, &record.info, rules, start, fault);
        replay.is_board = record.is_board;
        replay.follow(record.steps.len(), |frame, step| lay_piece(record, step, frame));
        replay
    }

    /// The placements that can be shown.
    pub fn move_count(&self) -> usize {
        self.frames.len() - 1
    }

    pub fn is_board(&self) -> bool {
        self.is_board
    }

    fn starting(
        table: Table,
        info: &'a Info,
        rules: Rules,
        state: State,
        fault: Option<&'a Fault>,
    ) -> Self {
        let frames = vec![Frame::new(state, None, vec![0; table.size().pow(2)])];
        let (is_board, turn_is_assumed) = (false, false);
        Self { table, info, rules, frames, is_board, turn_is_assumed, fault, culprit: None }
    }

    /// Takes the steps of the main line, or of the side line in which a step is refused.
    ///
    /// `take` gives the new position for a placement, and changes the frame for any other step.
    fn follow(
        &mut self,
        steps: usize,
        take: impl Fn(&mut Frame, usize) -> Result<Option<(State, Played)>, Refused>,
    ) {
        let (mut branches, mut main_line) = (Vec::new(), None);
        for item in self.info.items(steps) {
            let at = self.move_count();
            let frame = &mut self.frames[at];
            match item {
                Item::Mark(Mark::Comment(text)) => frame.comments.push(text),
                Item::Mark(Mark::Open) if self.fault.is_some() => {
                    branches.push((at, frame.clone()))
                }
                Item::Mark(Mark::Close) => {
                    let Some((at, frame)) = branches.pop() else { break };
                    main_line.get_or_insert_with(|| self.frames.clone());
                    self.frames.truncate(at);
                    self.frames.push(frame);
                }
                Item::Mark(_) => {}
                Item::Step(step) => match take(frame, step) {
                    Ok(None) => {}
                    Ok(Some((state, played))) => {
                        let mut numbers = frame.numbers.clone();
                        for place in played.what.places() {
                            numbers[self.table.index(place)] = at as u32 + 1;
                        }
                        self.frames.push(Frame::new(state, Some(played), numbers));
                    }
                    Err(Refused(side)) => {
                        self.culprit = side;
                        return;
                    }
                },
            }
        }
        if let Some(frames) = main_line {
            self.frames = frames;
        }
    }
}

impl Frame<'_> {
    fn new(state: State, played: Option<Played>, numbers: Vec<u32>) -> Self {
        Self { state, played, numbers, comments: Vec::new(), previous: None }
    }
}

fn place_disc(
    record: &ReversiRecord,
    step: usize,
    frame: &mut Frame,
) -> Result<Option<(State, Played)>, Refused> {
    let State::Reversi(mut position) = frame.state else { return Err(Refused(None)) };
    let turn = record.turns[step];
    let is_on_board = record.off_board.first() != Some(&step);
    let Some(played) = position.follow(turn).ok().filter(|_| is_on_board) else {
        return Err(Refused(turn.color().map(side_of_disc).or(frame.state.to_move())));
    };
    // A pass is always forced, and the next placement implies it whether or not it is written.
    let reversi_core::Move::Place(square) = turn.action() else { return Ok(None) };
    let played = Played {
        side: side_of_disc(played.color()),
        what: AnyMove::Disc(square),
        flipped: places_of(played.flipped()),
    };
    Ok(Some((State::Reversi(position), played)))
}

fn lay_piece(
    record: &BlokusRecord,
    step: usize,
    frame: &mut Frame,
) -> Result<Option<(State, Played)>, Refused> {
    let State::Blokus(position) = &mut frame.state else { return Err(Refused(None)) };
    let step = &record.steps[step];
    position.settle_turn(frame.previous.replace(step.action), step.action);
    let mut after = position.clone();
    match (after.take(record, step), step.action) {
        (Ok(Some(laid)), _) => {
            let side = laid.color().index();
            let played = Played { side, what: AnyMove::Piece(laid), flipped: Vec::new() };
            Ok(Some((State::Blokus(after), played)))
        }
        (Ok(None), _) => {
            *position = after;
            for &cell in record.cells_of(step) {
                frame.numbers[Table::Blokus(record.edition).index(place_of_cell(cell))] = 0;
            }
            Ok(None)
        }
        (Err(_), Action::Place(Some(color)) | Action::Add(color)) => {
            Err(Refused(Some(color.index())))
        }
        (Err(_), Action::Place(None)) => Err(Refused(frame.state.to_move())),
        (Err(_), _) => Err(Refused(None)),
    }
}
