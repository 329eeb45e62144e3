//! A legal Reversi game.

use reversi_core::{Color, Move, Position, Square, SquareSet};

use crate::record::{Item, Mark, ReversiRecord, Rules};

#[derive(Clone, Copy, Debug)]
pub struct ReversiGame<'a> {
    pub record: &'a ReversiRecord,
    pub rules: Rules,
    /// The position after the main line.
    pub end: Position,
    pub move_count: u32,
    pub flips: u32,
    pub finished: bool,
}

/// A placement, or a pass if there is no square.
#[derive(Clone, Copy, Debug)]
pub struct Ply {
    pub color: Color,
    pub square: Option<Square>,
    pub flipped: SquareSet,
    pub after: Position,
}

#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    Ply(Ply),
    Mark(&'a Mark),
}

impl<'a> ReversiGame<'a> {
    /// The game of a record that a core made, unless it is illegal.
    pub fn generated(record: &'a ReversiRecord, rules: Rules) -> Option<Self> {
        let mut end = record.start_position(rules);
        let flips = record
            .turns
            .iter()
            .map(|&turn| Some(end.follow(turn).ok()?.flipped().len() as u32))
            .sum::<Option<u32>>()?;
        Some(Self {
            record,
            rules,
            end,
            move_count: record.turns.len() as u32,
            flips,
            finished: end.is_finished(),
        })
    }

    pub fn start(&self) -> Position {
        self.record.start_position(self.rules)
    }

    /// The squares of the main line.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<'a> {
        self.record.main_line().iter().filter_map(|turn| match turn.action() {
            Move::Place(square) => Some(square),
            Move::Pass => None,
        })
    }

    /// Every line of the game, with each forced pass spelled out and none after the end.
    pub fn events(&self) -> Vec<Event<'a>> {
        let record = self.record;
        let mut events = Vec::with_capacity(record.turns.len() + 8);
        let mut position = self.start();
        let mut branches = Vec::new();
        for item in record.info.items(record.turns.len()) {
            let turn = match item {
                Item::Step(step) => record.turns[step],
                Item::Mark(mark) => {
                    match mark {
                        Mark::Open => branches.push(position),
                        Mark::Close => position = branches.pop().unwrap_or(position),
                        _ => {}
                    }
                    events.push(Event::Mark(mark));
                    continue;
                }
            };
            let before = position;
            let played = position.follow(turn).expect("the game has been checked");
            let square = match turn.action() {
                Move::Place(square) => Some(square),
                Move::Pass if before.is_finished() => continue,
                Move::Pass => None,
            };
            let color = played.color();
            if color != before.to_move() {
                let after = Position::new(before.board(), color, before.rules());
                let flipped = SquareSet::from_bits(0);
                events.push(Event::Ply(Ply {
                    color: color.opponent(),
                    square: None,
                    flipped,
                    after,
                }));
            }
            events.push(Event::Ply(Ply {
                color,
                square,
                flipped: played.flipped(),
                after: position,
            }));
        }
        events
    }

    /// The plies and notes of the main line.
    pub fn main_events(&self) -> impl Iterator<Item = Event<'a>> + use<'a> {
        self.events().into_iter().take_while(|event| !matches!(event, Event::Mark(Mark::Close)))
    }

    pub fn plies(&self) -> impl Iterator<Item = Ply> + use<'a> {
        self.main_events().filter_map(|event| match event {
            Event::Ply(ply) => Some(ply),
            Event::Mark(_) => None,
        })
    }

    /// The side to move at the end. A position that names none has none.
    pub fn side_to_move(&self) -> Option<Color> {
        let after_game = || Some(self.next_mover().unwrap_or(self.end.to_move()));
        if self.record.is_position { self.record.first_to_move } else { after_game() }
    }

    /// The side that places the next disc, unless the game is over.
    pub fn next_mover(&self) -> Option<Color> {
        let must_pass = self.end.legal_moves().is_empty();
        let side = self.end.to_move();
        (!self.finished).then(|| if must_pass { side.opponent() } else { side })
    }
}
