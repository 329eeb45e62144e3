//! Arranging a position by hand, outside the turns of a game.

use super::Position;
use super::explain::Fault;
use super::play::placement_on_board;
use crate::bitboard::Bitboard;
use crate::color::ColorSet;
use crate::flood::groups;
use crate::variant::has_color;
use crate::{Cell, Color, IllegalMove, Move, Placement, Rule, Rules, Variant};

impl<V: Variant> Position<V> {
    /// Puts a piece of `color` on the board without using a turn. It need cover no starting cell
    /// and touch no corner.
    ///
    /// # Errors
    ///
    /// [`Rule::OffBoard`], [`Rule::NotAPiece`], [`Rule::PieceReused`], [`Rule::Occupied`] or
    /// [`Rule::EdgeContact`]; [`Rule::WrongTurn`] for a colour that the variant lacks.
    ///
    /// ```
    /// use blokus_core::{Cell, Color, Duo, Position, Rules};
    ///
    /// let mut position = Position::<Duo>::new(Rules::Standard);
    /// position.add_piece(Color::Second, &[Cell::new(1, 1), Cell::new(1, 2)])?;
    /// assert_eq!((position.score(Color::Second), position.turn()), (2, Color::First));
    /// # Ok::<(), blokus_core::IllegalMove>(())
    /// ```
    pub fn add_piece(&mut self, color: Color, cells: &[Cell]) -> Result<(), IllegalMove> {
        self.add(color, cells, false)
    }

    /// The same as [`add_piece`](Self::add_piece), but the piece may touch its own colour along an
    /// edge, as in Pentobi's setups. A board does not show where such pieces part, so the
    /// position's text may not read back.
    ///
    /// # Errors
    ///
    /// Those of [`add_piece`](Self::add_piece), except [`Rule::EdgeContact`].
    ///
    /// ```
    /// use blokus_core::{Cell, Color, Duo, Position, Rules};
    ///
    /// let mut position = Position::<Duo>::new(Rules::Standard);
    /// position.set_up_piece(Color::First, &[Cell::new(1, 1)])?;
    /// position.set_up_piece(Color::First, &[Cell::new(1, 2), Cell::new(1, 3)])?;
    /// position.remove_piece(&[Cell::new(1, 1)])?;
    /// assert_eq!(position.score(Color::First), 2);
    /// # Ok::<(), blokus_core::IllegalMove>(())
    /// ```
    pub fn set_up_piece(&mut self, color: Color, cells: &[Cell]) -> Result<(), IllegalMove> {
        self.add(color, cells, true)
    }

    fn add(&mut self, color: Color, cells: &[Cell], may_touch: bool) -> Result<(), IllegalMove> {
        let refuse = |rule| self.explain(Fault { rule, color }, cells);
        if !has_color::<V>(color) {
            return Err(refuse(Rule::WrongTurn));
        }
        let added = Move::new(color, placement_on_board::<V>(cells).map_err(refuse)?);
        match self.check_placement(added) {
            Ok(()) | Err(Rule::StartNotCovered | Rule::NoCornerContact) => {}
            Err(Rule::EdgeContact) if may_touch => {}
            Err(rule) => return Err(refuse(rule)),
        }
        self.lay(added);
        self.note_setup(color);
        Ok(())
    }

    /// Takes the piece that covers exactly `cells` back into its colour's hand.
    ///
    /// # Errors
    ///
    /// [`Rule::OffBoard`], or [`Rule::NotAPiece`] if the cells are not one whole piece on the board.
    pub fn remove_piece(&mut self, cells: &[Cell]) -> Result<(), IllegalMove> {
        let color = cells.iter().find_map(|&cell| self.board.get(cell)).unwrap_or(self.turn);
        let refuse = |rule| self.explain(Fault { rule, color }, cells);
        let placement = placement_on_board::<V>(cells).map_err(refuse)?;
        let (removed, own) = (Bitboard::of(placement), self.board.layer(color));
        let is_alone = own & (removed | removed.edge_neighbors()) == removed;
        let is_same_piece = |group: &Bitboard<V>| {
            let cells: Vec<Cell> = group.cells().collect();
            Placement::from_cells(&cells).is_some_and(|it| it.piece() == placement.piece())
        };
        // A piece that is laid and stands alone nowhere has been set up touching another.
        let is_touching = || own & removed == removed && !groups(own).iter().any(is_same_piece);
        if self.pieces_left(color).contains(placement.piece()) || !(is_alone || is_touching()) {
            let mut error = refuse(Rule::NotAPiece);
            error.0.message = "the cells to remove are not one whole piece on the board".to_owned();
            return Err(error);
        }
        self.board.set_layer(color, own - removed);
        self.hands[color.index()].0 |= placement.piece().bit();
        self.note_setup(color);
        Ok(())
    }

    /// Makes it the turn of `color`, without anyone passing. A colour that the variant lacks is
    /// ignored.
    pub fn set_turn(&mut self, color: Color) {
        if has_color::<V>(color) {
            self.turn = color;
        }
    }

    fn note_setup(&mut self, color: Color) {
        self.monomino_last.set(color, false);
        // Unlike a move, a setup can free a colour that was blocked.
        if self.rules == Rules::Standard {
            self.passed = ColorSet::default();
        }
    }
}
