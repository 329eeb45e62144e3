//! Who plays which colours, and who has won.

use std::ops::RangeInclusive;

use crate::Color;

/// Who plays which colours.
///
/// ```
/// use blokus_core::{Color, Seating, Winner};
///
/// let score = |color: Color| [70, 80, 75, 60][color.index()];
/// let exactly = |color| score(color)..=score(color);
/// assert_eq!(Seating::FourPlayer.winner(exactly), Some(Winner::Color(Color::Second)));
/// assert_eq!(Seating::TwoPlayer.total(0, score), 145);
/// assert_eq!(Seating::TwoPlayer.winner(exactly), Some(Winner::Color(Color::First)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Seating {
    /// Two players with a colour each, on the small board.
    Duo,
    /// Four players with a colour each.
    FourPlayer,
    /// Three players with a colour each. They take turns with the fourth, which scores for nobody.
    ThreePlayer,
    /// Two players on the large board: the first and third colours against the second and fourth.
    TwoPlayer,
}

/// The result of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Winner {
    /// One player has the highest score. A player with two colours is named by the first of them.
    Color(Color),
    /// Two or more players share the highest score.
    Draw,
}

impl Seating {
    /// The colours that score for each player, in order of play.
    pub const fn teams(self) -> &'static [&'static [Color]] {
        use Color::{First, Fourth, Second, Third};
        match self {
            Self::Duo => &[&[First], &[Second]],
            Self::FourPlayer => &[&[First], &[Second], &[Third], &[Fourth]],
            Self::ThreePlayer => &[&[First], &[Second], &[Third]],
            Self::TwoPlayer => &[&[First, Third], &[Second, Fourth]],
        }
    }

    /// The sum of `score` over the colours of the player with index `team` in
    /// [`teams`](Self::teams). A player that this seating lacks has 0.
    pub fn total(self, team: usize, score: impl Fn(Color) -> u32) -> u32 {
        let colors = self.teams().get(team).copied().unwrap_or_default();
        colors.iter().map(|&color| score(color)).fold(0, u32::saturating_add)
    }

    /// Who wins, given the lowest and highest score that each colour may have. The result is `None`
    /// when the ranges leave it open.
    ///
    /// A played game has exact scores. A board alone may not show whether the monomino came last,
    /// so [`Analysis::score`](crate::Analysis::score) gives a range.
    pub fn winner(self, score: impl Fn(Color) -> RangeInclusive<u32>) -> Option<Winner> {
        let lowest = |team| self.total(team, |color| *score(color).start());
        let highest = |team| self.total(team, |color| *score(color).end());
        let teams = 0..self.teams().len();
        let score_to_match = teams.clone().map(lowest).max()?;
        let mut contenders = teams.filter(|&team| highest(team) >= score_to_match);
        if contenders.clone().count() == 1 {
            contenders.next().map(|team| Winner::Color(self.teams()[team][0]))
        } else {
            contenders.all(|team| lowest(team) == highest(team)).then_some(Winner::Draw)
        }
    }
}
