//! Why a position cannot be reached.

use std::fmt;

use crate::SquareSet;

/// The proof that no game reaches a target. `Display` gives it in plain words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    kind: ProofKind,
    squares: SquareSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ProofKind {
    EmptyCentre,
    NotTheStart,
    Unplaceable,
    ImpossibleEdge,
    NoLastMove,
    WrongSideToMove,
    Deadlock,
    Exhausted,
}

impl Reason {
    pub(super) fn new(kind: ProofKind, squares: u64) -> Reason {
        Reason { kind, squares: SquareSet::from_bits(squares) }
    }

    /// The squares at fault, on the board as it was given. Empty if the proof singles out none.
    pub fn squares(&self) -> SquareSet {
        self.squares
    }

    /// A stable name for the kind of proof: `empty-centre`, `not-the-start`, `unplaceable-disc`,
    /// `impossible-edge`, `no-last-move`, `wrong-side-to-move`, `deadlock` or `search-exhausted`.
    /// Later versions may add more.
    pub fn code(&self) -> &'static str {
        match self.kind {
            ProofKind::EmptyCentre => "empty-centre",
            ProofKind::NotTheStart => "not-the-start",
            ProofKind::Unplaceable => "unplaceable-disc",
            ProofKind::ImpossibleEdge => "impossible-edge",
            ProofKind::NoLastMove => "no-last-move",
            ProofKind::WrongSideToMove => "wrong-side-to-move",
            ProofKind::Deadlock => "deadlock",
            ProofKind::Exhausted => "search-exhausted",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let squares = SquarePhrase(self.squares);
        let one = self.squares.len() == 1;
        let (is, discs) = if one { ("is", "disc") } else { ("are", "discs") };
        match self.kind {
            ProofKind::EmptyCentre => {
                write!(f, "{squares} {is} empty, but the centre is filled from the start")
            }
            ProofKind::NotTheStart => f.write_str(
                "the only position with four discs is the start: \
                 Black on e4 and d5, White on d4 and e5, and Black to move",
            ),
            ProofKind::Unplaceable => write!(
                f,
                "no order of play places the {discs} on {squares}: \
                 a move needs two earlier discs in line with it"
            ),
            ProofKind::ImpossibleEdge => {
                write!(f, "no order of play leaves the edge discs on {squares} in these colours")
            }
            ProofKind::NoLastMove => f.write_str("no disc can have been the last one played"),
            ProofKind::WrongSideToMove => f.write_str(
                "only the side to move can have played the last disc, \
                 but the other side has a move and so cannot have passed",
            ),
            ProofKind::Deadlock => write!(
                f,
                "the {discs} on {squares} cannot have been played: \
                 no order of play gives the discs nearby the colours that this needs"
            ),
            ProofKind::Exhausted => f.write_str(
                "every way of taking the moves back was tried, and none leads to the start",
            ),
        }
    }
}

/// Squares as a phrase, such as `a1, b1 and c1`. A long list is cut short.
struct SquarePhrase(SquareSet);

impl fmt::Display for SquarePhrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_NAMED: usize = 8;
        let count = self.0.len();
        for (index, square) in self.0.into_iter().take(MOST_NAMED).enumerate() {
            let separator = match index {
                0 => "",
                _ if index + 1 == count => " and ",
                _ => ", ",
            };
            write!(f, "{separator}{square}")?;
        }
        if count > MOST_NAMED {
            write!(f, " and {} more", count - MOST_NAMED)?;
        }
        Ok(())
    }
}
