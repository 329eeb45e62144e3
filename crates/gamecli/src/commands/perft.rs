//! `blokus perft` and `reversi perft`

use anyhow::{Context, Result};
use blokus_core::{Cell, Variant};
use serde::Serialize;

use crate::args::{BoardSizeArgs, OutputArgs, ThreadArgs};
use crate::formats::Draft;
use crate::output::Destination;
use crate::pipeline::{self, Supply};
use crate::record::{GameKind, Rules};
use crate::report::progress::Progress;
use crate::status::Status;
use crate::with_position;

#[derive(Debug, clap::Args)]
#[command(before_help = "Example: gamecli blokus perft 2")]
pub struct BlokusPerft {
    #[command(flatten)]
    common: Common,

    #[command(flatten)]
    board: BoardSizeArgs,
}

#[derive(Debug, clap::Args)]
#[command(before_help = "Example: gamecli reversi perft 8 --divide")]
pub struct ReversiPerft {
    #[command(flatten)]
    common: Common,
}

#[derive(Debug, clap::Args)]
struct Common {
    /// The length in plies. A forced pass is a ply, and a finished game goes no further
    #[arg(value_name = "N")]
    depth: u32,

    /// First give the count after each opening move
    #[arg(long)]
    divide: bool,

    /// The rule set
    #[arg(long, value_enum, default_value_t)]
    rules: Rules,

    #[command(flatten)]
    threads: ThreadArgs,

    #[command(flatten)]
    output: OutputArgs,
}

/// The object of `perft --json`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Counted {
    game: GameKind,
    rules: Rules,
    depth: u32,
    /// In decimal, since it outgrows a double.
    nodes: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    divide: Option<Vec<Branch>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Branch {
    #[serde(rename = "move")]
    opening: String,
    nodes: String,
}

impl BlokusPerft {
    pub fn run(self) -> Result<Status> {
        with_position!(self.board.start(self.common.rules), start => self.count_from(&start))
    }

    fn count_from<V: Variant>(&self, start: &blokus_core::Position<V>) -> Result<Status> {
        let (depth, color) = (self.common.depth, start.turn());
        let parts = start.legal_moves(color).filter_map(|placement| {
            let name = |cell: Cell| format!(" {} {}", cell.row(), cell.column());
            let cells: String = placement.cells().map(name).collect();
            let mut next = start.clone();
            next.play(blokus_core::Move::new(color, placement)).ok()?;
            Some((format!("{} {}{cells}", V::symbol(color), placement.piece().size()), next))
        });
        let perft = |next: &_| blokus_core::perft(next, depth - 1);
        self.common.count(GameKind::Blokus, parts.collect(), depth > 2, perft)
    }
}

impl ReversiPerft {
    pub fn run(self) -> Result<Status> {
        /// No game passes or ends this early, and it gives threads 244 parts to share.
        const SPLIT_DEPTH: u32 = 4;
        let Common { depth, rules, .. } = self.common;
        let is_long = rules == Rules::Standard && depth > 8;
        let split_depth = if is_long { SPLIT_DEPTH } else { 1 };
        let mut parts = vec![(String::new(), reversi_core::Position::start(rules.reversi()))];
        for _ in 0..split_depth {
            let children = |(opening, position): (String, reversi_core::Position)| {
                position.legal_moves().into_iter().filter_map(move |square| {
                    let mut next = position;
                    next.play(reversi_core::Move::Place(square)).ok()?;
                    Some((
                        if opening.is_empty() { square.to_string() } else { opening.clone() },
                        next,
                    ))
                })
            };
            parts = parts.into_iter().flat_map(children).collect();
        }
        self.common.count(GameKind::Reversi, parts, is_long, |next| {
            reversi_core::perft(next, depth - split_depth)
        })
    }
}

impl Common {
    /// Adds up `perft` over `parts`, each a position with the opening move that leads to it.
    fn count<P: Sync>(
        &self,
        game: GameKind,
        parts: Vec<(String, P)>,
        is_long: bool,
        perft: impl Fn(&P) -> u64 + Sync,
    ) -> Result<Status> {
        let parts = if self.depth == 0 { &[] } else { &parts[..] };
        let progress = Progress::new(|| Some(parts.len() as u64));
        let mut branches: Vec<(&str, u128)> = Vec::new();
        let mut done = 0;
        let add = |nodes: Option<u64>| {
            let nodes = nodes
                .filter(|&nodes| nodes < u64::MAX)
                .context("the count is too large: it does not fit 64 bits")?;
            match branches.last_mut().filter(|(opening, _)| *opening == parts[done].0) {
                Some((_, sum)) => *sum += u128::from(nodes),
                None => branches.push((&parts[done].0, nodes.into())),
            }
            done += 1;
            progress.update(done as u64, String::new);
            Ok(())
        };
        let take =
            pipeline::supply(parts.iter(), if is_long { Supply::Plenty } else { Supply::Little });
        let counted = pipeline::run(
            self.threads.value(),
            take,
            |part| part.map(|(_, position)| perft(position)),
            add,
        );
        progress.finish();
        counted?;

        let nodes = if self.depth == 0 { 1 } else { branches.iter().map(|(_, nodes)| nodes).sum() };
        let branches = branches.into_iter().map(|(opening, nodes)| Branch {
            opening: opening.to_owned(),
            nodes: nodes.to_string(),
        });
        let divide: Option<Vec<_>> = self.divide.then(|| branches.collect());
        let mut draft = Draft::default();
        if self.output.json {
            draft.json(&Counted {
                game,
                rules: self.rules,
                depth: self.depth,
                nodes: nodes.to_string(),
                divide,
            });
        } else {
            divide
                .iter()
                .flatten()
                .for_each(|branch| draft.text(&format!("{}: {}\n", branch.opening, branch.nodes)));
            draft.text(&format!("{nodes}\n"));
        }
        Destination::write_whole(self.output.path(), &draft.bytes)?;
        Ok(Status::Good)
    }
}
