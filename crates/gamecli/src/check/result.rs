//! Comparing a recorded result with the replayed one.

use reversi_core::{Board, Color};

use crate::fault::{Checked, Fault, code};
use crate::record::{Claim, RecordedResult, Side};

/// Margins with komi are recorded to as little as one decimal.
const ROUNDING: f64 = 0.051;

/// How a finished game came out, in each way that a record may count it. Black is first.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    /// With the empty squares of a Reversi board given to the winner.
    official: [u32; 2],
    raw: [u32; 2],
}

impl Tally {
    #[inline]
    pub fn of_discs(board: Board) -> Self {
        let discs = |color| board.discs(color).len() as u32;
        Self { official: board.final_score(), raw: [discs(Color::Black), discs(Color::White)] }
    }

    pub fn reversed(self) -> Self {
        let swap = |[black, white]: [u32; 2]| [white, black];
        Self { official: swap(self.official), raw: swap(self.raw) }
    }

    pub fn of_points(points: [u32; 2]) -> Self {
        Self { official: points, raw: points }
    }

    fn agrees(self, claim: Claim, recorded: &RecordedResult) -> bool {
        // It is not known which way round an anti game is recorded, so every way is right.
        let [black, white] = self.raw;
        let anti_counts = || {
            let filled =
                [[black, 64_u32.saturating_sub(black)], [64_u32.saturating_sub(white), white]];
            [[white, black], filled[0], filled[1], [filled[0][1], black], [white, filled[1][0]]]
        };
        let counts = [self.official, self.raw].into_iter();
        counts.chain(recorded.anti.then(anti_counts).into_iter().flatten()).any(|[black, white]| {
            let margin = f64::from(black) - f64::from(white);
            match claim {
                Claim::Discs(first, second) => [first, second] == [black, white],
                Claim::Margin(claimed) => (margin - recorded.komi - claimed).abs() < ROUNDING,
                Claim::Winner(side) => {
                    [margin, margin - recorded.komi].map(Side::leading_by).contains(&side)
                }
                Claim::BlackScore(score) => score == self.official[0],
                Claim::Point(_) | Claim::Early(..) | Claim::Open => true,
            }
        })
    }

    /// Checks a finished game's result. One that a resignation or the clock decided is not checked.
    #[inline]
    pub fn check(self, recorded: &RecordedResult) -> Checked {
        if let Some((Claim::BlackScore(score), _)) = recorded.written
            && score == self.official[0]
        {
            return Ok(());
        }
        for &(written, span) in recorded.written.iter().chain(&recorded.repeated) {
            let claim = recorded.meaning(written).filter(|_| !recorded.ended_early());
            if let Some(claim) = claim.filter(|&claim| !self.agrees(claim, recorded)) {
                return Err(self
                    .mismatch(claim, recorded)
                    .at(span)
                    .labelled("the recorded result"));
            }
        }
        Ok(())
    }

    #[cold]
    fn mismatch(self, claim: Claim, recorded: &RecordedResult) -> Box<Fault> {
        let name = |side| if side == Side::Black { "Black" } else { "White" };
        let claimed = match claim {
            Claim::Discs(black, white) => format!("{black}-{white}"),
            Claim::BlackScore(score) => format!("{score} for Black"),
            Claim::Margin(margin) => Side::leading_by(margin).map_or("a draw".to_owned(), |side| {
                format!("a win by {} for {}", margin.abs(), name(side))
            }),
            Claim::Winner(Some(side)) => format!("a win for {}", name(side)),
            _ => "a draw".to_owned(),
        };
        let ([black, white], [raw_black, raw_white]) = (self.official, self.raw);
        let mut message =
            format!("the recorded result is {claimed}, but the moves give {black}-{white}");
        if self.official != self.raw {
            message += &format!(
                " ({raw_black}-{raw_white} on the board, and the empty squares go to the winner)"
            );
        }
        if recorded.komi != 0.0 {
            message += &format!(", before a komi of {}", recorded.komi);
        }
        let mut fault = Fault::new(code::RESULT_MISMATCH, message);
        fault.mendable = true;
        fault
    }
}
