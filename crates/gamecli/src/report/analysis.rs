//! What `blokus analyze` says of a board.

use std::fmt::Write;

use blokus_core::{Analysis, Color, Piece, PieceSet};
use serde::Serialize;

use super::json::ByColor;
use crate::record::{Edition, Rules};

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Analysed {
    variant: Edition,
    /// The number of games that end in the board, in decimal. Left out if it cannot be had exactly.
    #[serde(skip_serializing_if = "Option::is_none")]
    orders: Option<String>,
    finished: bool,
    score: ByColor<ScoreRange>,
    /// The player with the most points in every such game, or `draw`. Null if the order decides.
    winner: Option<String>,
    can_move: ByColor<bool>,
    pieces_laid: ByColor<Vec<&'static str>>,
    pieces_left: ByColor<Vec<&'static str>>,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ScoreRange {
    min: u32,
    max: u32,
}

impl Analysed {
    pub fn new(analysis: &Analysis, variant: Edition) -> Self {
        fn by_color<T>(edition: Edition, value: impl Fn(Color) -> T) -> ByColor<T> {
            ByColor(
                edition
                    .colors()
                    .iter()
                    .map(|&color| (edition.symbol(color), value(color)))
                    .collect(),
            )
        }
        let names = |pieces: PieceSet| pieces.iter().map(Piece::name).collect();
        let score = by_color(variant, |color| ScoreRange {
            min: *analysis.score(color).start(),
            max: *analysis.score(color).end(),
        });
        Self {
            variant,
            orders: analysis.orders().map(ToString::to_string),
            finished: analysis.is_finished(),
            winner: winner(&score, variant),
            score,
            can_move: by_color(variant, |color| analysis.can_move(color)),
            pieces_laid: by_color(variant, |color| names(analysis.pieces_laid(color))),
            pieces_left: by_color(variant, |color| names(analysis.pieces_left(color))),
        }
    }

    pub fn text(&self, rules: Rules) -> String {
        let mut text = format!("{}, {} rules\n", self.variant.title(), rules.name());
        for (nth, (color, ScoreRange { min, max })) in self.score.0.iter().enumerate() {
            let points = if min == max { min.to_string() } else { format!("{min} to {max}") };
            let state = if self.can_move.0[nth].1 { "can still move" } else { "cannot move" };
            let _ = writeln!(text, "{color}: score {points}, {state}");
            for (heading, pieces) in
                [("laid", &self.pieces_laid.0[nth].1), ("left", &self.pieces_left.0[nth].1)]
            {
                let names = if pieces.is_empty() { "none".to_owned() } else { pieces.join(" ") };
                let _ = writeln!(text, "   {heading} ({}): {names}", pieces.len());
            }
        }
        let winner = self.winner.as_deref().unwrap_or("depends on who laid the monomino last");
        let state = if self.finished {
            "play is over"
        } else {
            "play is not over, unless those who can move have surrendered"
        };
        let orders = self.orders.as_deref().unwrap_or("at least 1, and too many to count exactly");
        text + &format!("winner: {winner}\n{state}\ngames that end in this board: {orders}\n")
    }
}

fn winner(score: &ByColor<ScoreRange>, edition: Edition) -> Option<String> {
    let teams: &[&[usize]] = match edition {
        Edition::Duo => &[&[0], &[1]],
        Edition::Classic => &[&[0], &[1], &[2], &[3]],
        Edition::ThreePlayer => &[&[0], &[1], &[2]],
        Edition::TwoPlayer => &[&[0, 2], &[1, 3]],
    };
    let total = |team: &[usize], end: fn(ScoreRange) -> u32| {
        team.iter().map(|&nth| end(score.0[nth].1)).sum::<u32>()
    };
    let surely = teams.iter().map(|team| total(team, |range| range.min)).max()?;
    let contenders: Vec<_> =
        teams.iter().filter(|team| total(team, |range| range.max) >= surely).collect();
    match contenders[..] {
        [team] => {
            Some(team.iter().map(|&nth| score.0[nth].0.to_string()).collect::<Vec<_>>().join("+"))
        }
        _ => {
            let is_fixed =
                |team: &&&[usize]| total(team, |range| range.min) == total(team, |range| range.max);
            contenders.iter().all(is_fixed).then(|| "draw".to_owned())
        }
    }
}
