//! The queries on collections, each against `validate` on the same file and with every core.

use anyhow::Result;

use crate::inputs::Inputs;
use crate::timing::Program;

/// A common opening, and a line of twenty moves.
const SHORT_LINE: &str = "f5d6c3d3c4";
const LONG_LINE: &str = "f5d6c3d3c4f4f6f3e6e7d7g6d8c5c6c7c8b6b5f7";
const DISTINCT_GAMES: usize = 20_000_000;

/// One row of the table.
pub struct Query {
    pub work: String,
    args: Vec<&'static str>,
    games: Games,
}

#[derive(Clone, Copy)]
enum Games {
    Reversi(usize),
    /// Random games are all different, which is the worst case for finding duplicates.
    Distinct(usize),
    Blokus(usize),
}

impl Query {
    pub fn all() -> Vec<Self> {
        let (reversi, blokus) = (Games::Reversi(2_000_000), Games::Blokus(200_000));
        let rows: [(_, &[_], _); 9] = [
            ("`explore`", &["explore"], reversi),
            ("`explore`, 5 moves in", &["explore", "--reaches", SHORT_LINE], reversi),
            ("`explore`, Blokus", &["explore"], blokus),
            (
                "`select --count --reaches`, 5 moves",
                &["select", "--count", "--reaches", SHORT_LINE],
                reversi,
            ),
            (
                "`select --count --reaches`, 20 moves",
                &["select", "--count", "--reaches", LONG_LINE],
                reversi,
            ),
            (
                "`select --unique --count`",
                &["select", "--unique", "--count"],
                Games::Distinct(DISTINCT_GAMES),
            ),
            ("`select --unique --count`, Blokus", &["select", "--unique", "--count"], blokus),
            ("`positions`", &["positions"], Games::Reversi(500_000)),
            ("`positions`, Blokus", &["positions"], Games::Blokus(20_000)),
        ];
        let query = |(work, args, games): (&str, &[_], _)| Self {
            work: format!("query: {work}"),
            args: args.to_vec(),
            games,
        };
        rows.into_iter().map(query).collect()
    }

    /// A description of the input, the query, and the `validate` that it is timed against.
    pub fn prepare(&self, inputs: &Inputs) -> Result<(String, Program, Vec<Program>)> {
        let (file, size) = match self.games {
            Games::Reversi(count) => inputs.reversi("wthor", count)?,
            Games::Distinct(count) => inputs.random_reversi("wtb", count)?,
            Games::Blokus(count) => inputs.blokus("blksgf", count)?,
        };
        let query = Program::gamecli(&[&self.args[..], &[&file]].concat());
        let validate = Program::gamecli(&["validate", &file]).named("`validate`");
        let memory = query.peak_bytes()?.map(|bytes| match self.games {
            Games::Distinct(count) => {
                format!(", peak {:.1} bytes a game", bytes as f64 / count as f64)
            }
            _ => format!(", peak {:.0} MB", bytes as f64 / 1e6),
        });
        Ok((size + &memory.unwrap_or_default(), query, vec![validate]))
    }
}
