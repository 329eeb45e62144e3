//! A Blokus position on a board whose size is only known once the file is read.

use blokus_core::{Classic, Color, Duo, IllegalMove, Move, Position};

use crate::record::{Action, AnyBoard, BlokusRecord, Edition, Rules, Step};

// Whoever keeps one boxes the whole.
#[allow(clippy::large_enum_variant)]
#[derive(Clone, Debug)]
pub enum AnyPosition {
    Duo(Position<Duo>),
    Classic(Position<Classic>),
}

/// Evaluates an expression on the position inside an [`AnyPosition`], whatever its size.
#[macro_export]
macro_rules! with_position {
    ($any:expr, $position:ident => $body:expr) => {
        match $any {
            $crate::game::AnyPosition::Duo($position) => $body,
            $crate::game::AnyPosition::Classic($position) => $body,
        }
    };
}

impl From<Position<Duo>> for AnyPosition {
    fn from(position: Position<Duo>) -> Self {
        Self::Duo(position)
    }
}

impl From<Position<Classic>> for AnyPosition {
    fn from(position: Position<Classic>) -> Self {
        Self::Classic(position)
    }
}

impl AnyPosition {
    pub fn new(edition: Edition, rules: Rules) -> Self {
        match edition {
            Edition::Duo => Self::Duo(Position::new(rules.blokus())),
            _ => Self::Classic(Position::new(rules.blokus())),
        }
    }

    pub fn edition(&self) -> Edition {
        match self {
            Self::Duo(_) => Edition::Duo,
            Self::Classic(_) => Edition::Classic,
        }
    }

    pub fn board(&self) -> AnyBoard {
        match self {
            Self::Duo(position) => AnyBoard::Duo(position.board()),
            Self::Classic(position) => AnyBoard::Classic(position.board().into()),
        }
    }

    pub fn score(&self, color: Color) -> u32 {
        with_position!(self, position => position.score(color))
    }

    /// Each colour's symbol with its score.
    pub fn scores(&self) -> Vec<(char, u32)> {
        let edition = self.edition();
        edition.colors().iter().map(|&color| (edition.symbol(color), self.score(color))).collect()
    }

    /// The two players' totals, in the editions that have two.
    pub fn two_player_scores(&self, edition: Edition) -> Option<[u32; 2]> {
        let score = |color| self.score(color);
        match edition {
            Edition::Duo => Some([score(Color::First), score(Color::Second)]),
            Edition::TwoPlayer => Some([
                score(Color::First) + score(Color::Third),
                score(Color::Second) + score(Color::Fourth),
            ]),
            Edition::Classic | Edition::ThreePlayer => None,
        }
    }

    pub fn play(&mut self, placed: Move) -> Result<(), IllegalMove> {
        with_position!(self, position => position.play(placed))
    }

    /// A setup that names no colour to move leaves that to the move straight after it.
    #[inline]
    pub fn settle_turn(&mut self, previous: Option<Action>, next: Action) {
        if let (Some(Action::Add(_) | Action::Remove), Action::Place(Some(color))) =
            (previous, next)
        {
            with_position!(self, position => position.set_turn(color));
        }
    }

    /// Takes one step of a record, and gives the move if it was one.
    #[inline]
    pub fn take(
        &mut self,
        record: &BlokusRecord,
        step: &Step,
    ) -> Result<Option<Move>, IllegalMove> {
        with_position!(self, position => {
            if let Some(turn) = record.turn_of(step) {
                return position.follow(turn);
            }
            match step.action {
                Action::Add(color) => position.add_piece(color, record.cells_of(step))?,
                Action::Remove => position.remove_piece(record.cells_of(step))?,
                Action::SetTurn(color) => position.set_turn(color),
                Action::Place(_) | Action::Pass(_) => {}
            }
            Ok(None)
        })
    }
}
