//! `blokus random` and `reversi random`

use anyhow::{Context, Result};
use rand::RngCore;
use rand_pcg::Pcg64Mcg;

use crate::args::{BoardSizeArgs, TargetArgs, ThreadArgs};
use crate::formats::Target;
use crate::game::{BlokusGame, Game, ReversiGame};
use crate::record::{BlokusRecord, GameKind, ReversiRecord, Rules};
use crate::report::console;
use crate::run::generate;
use crate::status::Status;
use crate::with_position;

#[derive(Debug, clap::Args)]
#[command(before_help = "Example: gamecli blokus random --count 3 --seed 1 --to code")]
pub struct BlokusRandom {
    #[command(flatten)]
    common: Common,

    #[command(flatten)]
    board: BoardSizeArgs,
}

#[derive(Debug, clap::Args)]
#[command(before_help = "Example: gamecli reversi random --count 3 --seed 1")]
pub struct ReversiRandom {
    #[command(flatten)]
    common: Common,
}

#[derive(Debug, clap::Args)]
struct Common {
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,

    /// The same seed gives the same games on any machine [default: a new one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Stop each game after this many moves
    #[arg(long, value_name = "N")]
    moves: Option<usize>,

    /// The rule set [default: standard, but contest for Reversi with `--to contest`]
    #[arg(long)]
    rules: Option<Rules>,

    #[command(flatten)]
    threads: ThreadArgs,

    #[command(flatten)]
    target: TargetArgs,
}

impl BlokusRandom {
    pub fn run(self) -> Result<Status> {
        let common = &self.common;
        let (target, seed) = (common.target(GameKind::Blokus, "contest")?, common.seed());
        let rules = common.rules.unwrap_or_default();
        let (start, record) =
            (self.board.start(rules), BlokusRecord::of_edition(self.board.variant));
        generate(
            common.count,
            common.threads.value(),
            (common.target.output.path(), target),
            |number, printout| {
                let mut moves = Vec::with_capacity(84);
                let pick = picker(seed, number);
                with_position!(&start, start => {
                    blokus_core::random_game(start, pick, &mut moves);
                });
                moves.truncate(common.moves.unwrap_or(usize::MAX));
                printout.write_game(
                    target,
                    &Game::Blokus(BlokusGame::generated(&record, rules, moves)),
                    number,
                )
            },
        )
    }
}

impl ReversiRandom {
    pub fn run(self) -> Result<Status> {
        let common = &self.common;
        let default = if common.rules == Some(Rules::Contest) { "contest" } else { "transcript" };
        let (target, seed) = (common.target(GameKind::Reversi, default)?, common.seed());
        let rules = common.rules.unwrap_or(if target.format.name == "contest" {
            Rules::Contest
        } else {
            Rules::Standard
        });
        let start = reversi_core::Position::start(rules.reversi());
        generate(
            common.count,
            common.threads.value(),
            (common.target.output.path(), target),
            |number, printout| {
                let mut squares = Vec::with_capacity(60);
                reversi_core::random_game(&start, picker(seed, number), &mut squares);
                squares.truncate(common.moves.unwrap_or(usize::MAX));
                let record = ReversiRecord::of_squares(&squares);
                let game = ReversiGame::generated(&record, rules)
                    .expect("the core plays only legal moves");
                printout.write_game(target, &Game::Reversi(game), number)
            },
        )
    }
}

impl Common {
    fn target(&self, game: GameKind, default: &str) -> Result<Target> {
        self.target.for_game(game, default)?.or(Target::named("json")).context("no such format")
    }

    fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| {
            let seed =
                std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0) % 1_000_000_000;
            console::note(&format!("`--seed {seed}` gives these games again"));
            seed
        })
    }
}

/// Uniform numbers below any bound, for the game with this `number`.
///
/// Seeding and scaling are done here, so that no new version of a crate can change a seed's games.
fn picker(seed: u64, number: u64) -> impl FnMut(u32) -> u32 {
    let scramble = |mut bits: u64| {
        for factor in [0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb] {
            bits = (bits ^ bits >> 31).wrapping_mul(factor);
        }
        bits ^ bits >> 31
    };
    let high = scramble(seed.wrapping_add(0x9e37_79b9_7f4a_7c15));
    let low = scramble(high ^ scramble(number));
    let mut generator = Pcg64Mcg::new(u128::from(high ^ scramble(low)) << 64 | u128::from(low));
    // With 64 random bits and bounds below 4096, no outcome is favoured by one part in 2^52.
    move |bound| ((u128::from(generator.next_u64()) * u128::from(bound)) >> 64) as u32
}
