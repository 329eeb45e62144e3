//! The boards of `--board`, which games must end in.

use crate::fault::{Checked, Fault, code};
use crate::notation::{Notation, Place};
use crate::record::AnyBoard;
use crate::text::counted;

#[derive(Clone, Debug)]
pub enum FinalBoard {
    Blokus(AnyBoard),
    Reversi(reversi_core::Board),
}

/// One board for all games, or one for each in turn.
#[derive(Debug, Default)]
pub struct FinalBoards(pub Vec<FinalBoard>);

impl FinalBoards {
    /// The board for the record with this number in the run.
    #[inline]
    pub fn for_game(&self, number: u64) -> Checked<Option<&FinalBoard>> {
        match &self.0[..] {
            [] => Ok(None),
            [only] => Ok(Some(only)),
            boards => boards.get(number as usize - 1).map(Some).ok_or_else(|| {
                let message = format!(
                    "there is no board for game {number}: `--board` has {}",
                    counted(boards.len(), "board")
                );
                Fault::new(code::BOARD_MISMATCH, message)
            }),
        }
    }
}

pub fn other_kind_of_board() -> Box<Fault> {
    Fault::new(code::BOARD_MISMATCH, "the board given is of another game, or of another size")
}

/// Names the cells in which two boards of `size` rows differ. They must differ.
pub fn mismatch(played: &[char], given: &[char], size: usize, notation: Notation) -> Box<Fault> {
    let differing: Vec<_> = (0..played.len()).filter(|&at| played[at] != given[at]).collect();
    let places: Vec<Place> =
        differing.iter().map(|at| [(at / size + 1) as i32, (at % size + 1) as i32]).collect();
    let content =
        |symbol: char| if symbol == '.' { "empty".to_owned() } else { symbol.to_string() };
    let example = differing.first().map_or(String::new(), |&at| {
        let name = notation.name(places[0], size);
        format!(
            ": {name} is {} after the moves, and {} on the board",
            content(played[at]),
            content(given[at])
        )
    });
    let message = format!(
        "the game ends {} away from the board given{example}",
        counted(places.len(), "cell")
    );
    let mut fault = Fault::new(code::BOARD_MISMATCH, message);
    (fault.places, fault.mendable) = (places, true);
    fault
}
