//! A game in progress.

mod explain;
mod identity;
mod moves;
mod play;
mod setup;
mod text;

use crate::bitboard::Bitboard;
use crate::color::ColorSet;
use crate::variant::{has_color, next_color};
use crate::{Board, Cell, Classic, Color, PieceSet, Rules, Variant};

/// Points for laying all 21 pieces.
pub(crate) const ALL_PIECES_BONUS: u32 = 15;
/// Further points if the last of the 21 was the monomino.
pub(crate) const MONOMINO_LAST_BONUS: u32 = 5;

/// A game in progress: the board, the pieces in hand and whose turn it is.
///
/// A call that fails leaves the position as it was. A colour that the variant lacks has no pieces
/// and no moves.
///
/// ```
/// use blokus_core::{Color, Duo, Move, Position, Rules};
///
/// let mut position = Position::<Duo>::new(Rules::Standard);
/// while let Some(color) = position.to_move() {
///     let largest = position.legal_moves(color).max_by_key(|p| p.piece().size()).unwrap();
///     position.play(Move::new(color, largest))?;
/// }
/// assert!(position.is_finished());
/// assert!(position.score(Color::First) > 30);
/// # Ok::<(), blokus_core::IllegalMove>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position<V: Variant> {
    board: Board<V>,
    hands: [PieceSet; 4],
    /// The colours that have passed. Under the contest rules they have surrendered. Under the
    /// standard rules they were blocked, and a blocked colour stays blocked, so the set saves
    /// searching for their moves again.
    passed: ColorSet,
    /// The colours whose latest move laid the monomino.
    monomino_last: ColorSet,
    turn: Color,
    rules: Rules,
    fixed_corners: bool,
}

impl<V: Variant> Position<V> {
    /// The empty board, with the first colour to move.
    #[inline]
    pub fn new(rules: Rules) -> Self {
        let hand = |color| if has_color::<V>(color) { PieceSet::FULL } else { PieceSet::default() };
        Self {
            board: Board::empty(),
            hands: Color::ALL.map(hand),
            passed: ColorSet::default(),
            monomino_last: ColorSet::default(),
            turn: Color::First,
            rules,
            fixed_corners: false,
        }
    }

    /// The rule set in force.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The cells covered so far.
    #[inline]
    pub fn board(&self) -> Board<V> {
        self.board.clone()
    }

    /// The next colour in the rotation, whether or not it can move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The first colour from [`turn`](Self::turn) on that has not surrendered and has a move.
    #[inline]
    pub fn to_move(&self) -> Option<Color> {
        self.rotation().find(|&color| self.can_play(color))
    }

    /// The colours that must pass before a piece is laid: those from [`turn`](Self::turn) up to
    /// but not including [`to_move`](Self::to_move). There are none when play is over.
    #[inline]
    pub fn forced_passes(&self) -> impl Iterator<Item = Color> + Clone + use<V> {
        let passes = self.rotation().position(|color| self.can_play(color));
        self.rotation().take(passes.unwrap_or(0))
    }

    /// Whether the colour whose turn it is cannot move while another can.
    #[inline]
    pub fn must_pass(&self) -> bool {
        self.forced_passes().next().is_some()
    }

    /// The position after all the [`forced_passes`](Self::forced_passes), if there are any.
    #[must_use]
    pub fn after_forced_pass(&self) -> Self {
        let mut next = self.clone();
        self.forced_passes().for_each(|_| next.pass_unchecked());
        next
    }

    /// Whether the colour has laid all its pieces, with the monomino as the last of them.
    #[inline]
    fn has_monomino_bonus(&self, color: Color) -> bool {
        self.monomino_last.contains(color) && self.pieces_left(color).is_empty()
    }

    /// Every colour once, in order of play, beginning with the one whose turn it is.
    #[inline]
    fn rotation(&self) -> impl Iterator<Item = Color> + Clone + use<V> {
        std::iter::successors(Some(self.turn), |&color| Some(next_color::<V>(color)))
            .take(V::COLORS.len())
    }

    /// Whether every colour has surrendered or has no move.
    #[inline]
    pub fn is_finished(&self) -> bool {
        self.to_move().is_none()
    }

    /// Whether `color` has passed under [`Rules::Contest`]. Nobody surrenders under the standard rules.
    #[inline]
    pub fn has_surrendered(&self, color: Color) -> bool {
        self.rules == Rules::Contest && self.passed.contains(color)
    }

    /// The cells `color` covers, plus 15 for laying all 21 pieces, plus 5 if the monomino was the
    /// last of them.
    #[inline]
    pub fn score(&self, color: Color) -> u32 {
        if !has_color::<V>(color) {
            return 0;
        }
        let cells = self.board.layer(color).len();
        if !self.pieces_left(color).is_empty() {
            return cells;
        }
        let monomino_last = u32::from(self.monomino_last.contains(color));
        cells + ALL_PIECES_BONUS + MONOMINO_LAST_BONUS * monomino_last
    }

    /// The pieces that `color` has not laid.
    #[inline]
    pub fn pieces_left(&self, color: Color) -> PieceSet {
        self.hands[color.index()]
    }

    /// Whether `color` is still in the game and has a move.
    #[inline]
    pub(crate) fn can_play(&self, color: Color) -> bool {
        !self.passed.contains(color) && self.has_move(color)
    }

    #[inline]
    fn has_opened(&self, color: Color) -> bool {
        self.pieces_left(color) != PieceSet::FULL
    }

    #[inline]
    fn starts(&self, color: Color) -> &'static [Cell] {
        let starts = V::starts(color);
        if self.fixed_corners { &starts[color.index()..=color.index()] } else { starts }
    }

    /// The cells that a piece of `color` may cover, and the anchors, which are the cells of which
    /// it must cover at least one.
    #[inline(always)]
    pub(crate) fn free_cells_and_anchors(&self, color: Color) -> (Bitboard<V>, Bitboard<V>) {
        let own = self.board.layer(color);
        let above_or_below = own.up() | own.down();
        let free = Bitboard::full() - (self.board.covered() | above_or_below | own.beside());
        if self.has_opened(color) {
            (free, above_or_below.beside())
        } else {
            (free, Bitboard::of_cells(self.starts(color)))
        }
    }
}

impl Position<Classic> {
    /// The empty board, with each colour bound to one corner as in Pentobi: the first to the top
    /// left, and the others clockwise from there.
    ///
    /// ```
    /// use blokus_core::{Classic, Color, Position, Rules};
    ///
    /// assert_eq!(Position::with_fixed_corners(Rules::Standard).count_moves(Color::First), 58);
    /// assert_eq!(Position::<Classic>::new(Rules::Standard).count_moves(Color::First), 4 * 58);
    /// ```
    pub fn with_fixed_corners(rules: Rules) -> Self {
        Self { fixed_corners: true, ..Self::new(rules) }
    }
}
