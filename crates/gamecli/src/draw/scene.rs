//! Everything that a picture of one position shows, whatever it is drawn with.

use super::caption::{self, Caption};
use super::outline;
use super::replay::Replay;
use crate::diagram::Diagram;
use crate::notation::place_of_square;
use crate::{Board, Place, Side, Variant};

/// What a picture shows only when asked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras {
    pub legal: bool,
    pub numbers: bool,
}

/// Every place in a scene is on the board, and every text is printable.
pub struct Scene {
    pub variant: Variant,
    /// The board, with the marks of any fault.
    pub diagram: Diagram,
    pub groups: Vec<Group>,
    pub last_move: Vec<Place>,
    pub flipped: Vec<Place>,
    /// The cells that some legal move covers.
    pub legal: Vec<Place>,
    /// The legal moves that flip a disc, if not all must.
    pub flipping: Vec<Place>,
    pub to_move: Option<Side>,
    pub standings: Vec<Standing>,
    pub caption: Caption,
}

/// A disc, or cells of one colour that are joined by their edges.
pub struct Group {
    pub side: Side,
    pub places: Vec<Place>,
    pub number: Option<u32>,
}

pub struct Standing {
    pub side: Side,
    pub score: u32,
    pub player: Option<String>,
}

impl Scene {
    pub fn new(replay: &Replay, at: usize, extras: Extras) -> Self {
        let (variant, frame) = (replay.variant(), &replay.frames[at]);
        let fault = replay.fault.filter(|_| at == replay.move_count());
        let plain = || Diagram::plain(frame.state.board(), replay.record.info.notation);
        let diagram = fault
            .and_then(|fault| fault.diagram.as_ref())
            .map_or_else(plain, Diagram::within_board);
        // The marks of a fault are easier to find with no others beside them.
        let played = frame.played.filter(|_| diagram.marked.is_empty());
        let is_still_there = |place: &Place| frame.numbers[variant.index_of(*place)] == at as u32;
        let last_move = played.iter().flat_map(|played| played.action.places());
        let (legal, flipping) = match extras.legal {
            true => (frame.state.legal_turns(), frame.state.flipping_moves()),
            false => Default::default(),
        };
        let number_at = |place| Some(frame.numbers[variant.index_of(place)]).filter(|&it| it > 0);
        let group = |(side, places): (Side, Vec<Place>)| {
            let number = number_at(places[0]).filter(|_| extras.numbers);
            Group { side, places, number }
        };
        let standing = |&side| Standing {
            side,
            score: frame.state.score(side),
            player: caption::tag(replay, variant.player_tag(side)),
        };
        Self {
            variant,
            groups: groups(&diagram.board).into_iter().map(group).collect(),
            last_move: last_move.filter(is_still_there).collect(),
            flipped: played.iter().flat_map(|played| played.flipped).map(place_of_square).collect(),
            legal: variant.on_board(legal.into_iter().flat_map(|legal| legal.action.places())),
            flipping,
            to_move: frame.state.to_move(),
            diagram,
            standings: variant.sides().iter().map(standing).collect(),
            caption: Caption::new(replay, at, fault),
        }
    }

    /// A side's symbol as the record's own format has it.
    pub fn symbol(&self, side: Side) -> char {
        self.diagram.notation.symbol(self.variant.symbol(side))
    }

    /// A side's name, with the symbol that the words of a fault call it by.
    pub fn side_name(&self, side: Side) -> String {
        let name = self.variant.side_name(side);
        match self.caption.fault {
            Some(_) => format!("{name} ({})", self.symbol(side)),
            None => name.to_owned(),
        }
    }
}

impl Group {
    /// The cell nearest the middle, where a number goes.
    pub fn heart(&self) -> Place {
        let spread = |[row, column]: &Place| -> i32 {
            self.places.iter().map(|to| (to[0] - row).pow(2) + (to[1] - column).pow(2)).sum()
        };
        self.places.iter().copied().min_by_key(spread).unwrap_or_default()
    }
}

/// Pieces of one colour never share an edge, so a board alone shows where each ends.
fn groups(board: &Board) -> Vec<(Side, Vec<Place>)> {
    let groups_of = |side| match board {
        Board::Reversi(_) => board.places_of(side).map(|place| vec![place]).collect(),
        _ => outline::joined(board.places_of(side).collect()),
    };
    let sides = board.variant().sides().iter();
    sides.flat_map(|&side| groups_of(side).into_iter().map(move |places| (side, places))).collect()
}
