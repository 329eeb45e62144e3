//! Everything that a picture of one position shows, whatever it is drawn with.

use super::caption::{self, Caption};
use super::outline;
use super::replay::Replay;
use super::side::Table;
use crate::notation::{Notation, Place};

/// What a picture shows only when asked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras {
    pub legal: bool,
    pub numbers: bool,
}

/// Every place in a scene is on the board, and every text is inert.
pub struct Scene {
    pub table: Table,
    pub notation: Notation,
    pub groups: Vec<Group>,
    pub last_move: Vec<Place>,
    pub flipped: Vec<Place>,
    /// The cells that some legal move covers.
    pub legal: Vec<Place>,
    /// The legal moves that flip a disc, if not all must.
    pub flipping: Vec<Place>,
    pub to_move: Option<usize>,
    pub flaw: Flaw,
    pub standings: Vec<Standing>,
    pub caption: Caption,
}

/// A disc, or cells of one colour that are joined by their edges.
pub struct Group {
    pub side: usize,
    pub places: Vec<Place>,
    pub number: Option<u32>,
}

/// What a fault adds to the board.
#[derive(Default)]
pub struct Flaw {
    pub marked: Vec<Place>,
    pub marked_as: &'static str,
    /// The move that was refused, and whose it was.
    pub attempted: Vec<Place>,
    pub culprit: Option<usize>,
}

pub struct Standing {
    pub score: u32,
    pub player: Option<String>,
}

impl Scene {
    pub fn new(replay: &Replay, at: usize, extras: Extras) -> Self {
        let (table, frame) = (replay.table, &replay.frames[at]);
        let fault = replay.fault.filter(|_| at == replay.move_count());
        let flaw = fault.map_or_else(Flaw::default, |fault| {
            let diagram = fault.diagram.as_ref();
            Flaw {
                marked: table.distinct(fault.places.iter().copied()),
                marked_as: diagram.map_or("at fault", |diagram| diagram.marked_as),
                attempted: table.distinct(diagram.iter().flat_map(|it| it.attempted.clone())),
                culprit: replay.culprit.filter(|&side| side < table.sides().len()),
            }
        });
        // The marks of a fault are easier to find with no others beside them.
        let played = frame.played.as_ref().filter(|_| flaw.marked.is_empty());
        let is_still_there = |place: &Place| frame.numbers[table.index(*place)] == at as u32;
        let last_move = played.iter().flat_map(|played| played.what.places());
        let (legal, flipping) = match extras.legal {
            true => (frame.state.legal_moves(), frame.state.flipping_moves()),
            false => Default::default(),
        };
        let number_at = |place| Some(frame.numbers[table.index(place)]).filter(|&it| it > 0);
        let group = |(side, places): (usize, Vec<Place>)| {
            let number = number_at(places[0]).filter(|_| extras.numbers);
            Group { side, places, number }
        };
        let standing = |side| Standing {
            score: frame.state.score(side),
            player: caption::tag(replay, table.player_tag(side)),
        };
        Self {
            table,
            notation: replay.info.notation,
            groups: groups(table, &frame.state.cells()).into_iter().map(group).collect(),
            last_move: last_move.filter(is_still_there).collect(),
            flipped: played.map(|played| played.flipped.clone()).unwrap_or_default(),
            legal: table.distinct(legal.into_iter().flat_map(|legal| legal.places())),
            flipping,
            to_move: frame.state.to_move(),
            flaw,
            standings: (0..table.sides().len()).map(standing).collect(),
            caption: Caption::new(replay, at, fault),
        }
    }

    /// A side's symbol as the record's own format has it.
    pub fn symbol(&self, side: usize) -> char {
        self.notation.symbol(self.table.symbol(side))
    }

    /// A side's name, with the symbol that the words of a fault call it by.
    pub fn side_name(&self, side: usize) -> String {
        let name = self.table.sides()[side].name;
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
fn groups(table: Table, cells: &[Option<usize>]) -> Vec<(usize, Vec<Place>)> {
    let mut groups = Vec::new();
    for side in 0..table.sides().len() {
        let own = table.places().filter(|&place| cells[table.index(place)] == Some(side));
        match table {
            Table::Reversi => groups.extend(own.map(|place| (side, vec![place]))),
            Table::Blokus(_) => {
                groups.extend(outline::joined(own.collect()).into_iter().map(|it| (side, it)));
            }
        }
    }
    groups
}
