//! Totals over a run, and the few lines that describe one good game.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde::Serialize;

use crate::formats::Losses;
use crate::game::Game;
use crate::record::Edition;
use crate::text::counted;

/// The object of `validate --summary --json`.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Summary {
    pub records: u64,
    pub valid: u64,
    pub invalid: u64,
    /// Records on which a search ran out of time. They are neither valid nor invalid.
    pub undecided: u64,
    /// Valid games that stop while someone can still move.
    pub unfinished: u64,
    /// Placements in the main lines of the valid games.
    pub move_count: u64,
    /// Discs flipped in the valid Reversi games.
    pub flips: u64,
    /// The number of invalid records with each error code.
    pub errors: BTreeMap<&'static str, u64>,
}

impl Summary {
    #[inline]
    pub fn add_details(&mut self, game: &Game) {
        self.unfinished += u64::from(!game.is_finished());
        self.move_count += game.move_count() as u64;
        if let Game::Reversi(game) = game {
            self.flips += u64::from(game.flips);
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.records += other.records;
        self.valid += other.valid;
        self.invalid += other.invalid;
        self.undecided += other.undecided;
        self.unfinished += other.unfinished;
        self.move_count += other.move_count;
        self.flips += other.flips;
        for (code, count) in &other.errors {
            *self.errors.entry(code).or_default() += count;
        }
    }

    pub fn text(&self) -> String {
        let Self { valid, invalid, undecided, unfinished, .. } = self;
        let mut text =
            format!("{}: {valid} valid, {invalid} invalid", counted(self.records, "record"));
        if *undecided > 0 {
            let _ = write!(text, ", {undecided} undecided");
        }
        if *valid > 0 {
            let _ = write!(
                text,
                "\nvalid games: {}, {unfinished} unfinished",
                counted(self.move_count, "move")
            );
        }
        let mut errors: Vec<_> = self.errors.iter().collect();
        errors.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
        for (code, count) in errors {
            let _ = write!(text, "\n{code}: {count}");
        }
        text + "\n"
    }
}

/// What `validate` prints for a single good record.
pub fn describe(game: &Game) -> String {
    let moves = counted(game.move_count(), "move");
    let what = match game {
        Game::Blokus(game) if game.record.is_board => format!("a board that {moves} can build"),
        Game::Reversi(game) if game.record.is_position => {
            "a position with no moves (`reversi solve` says if a game reaches it)".to_owned()
        }
        Game::Reversi(game) => format!("{moves}, {}", counted(game.flips, "flip")),
        Game::Blokus(_) => moves,
    };
    let scores: Vec<_> =
        game.scores().iter().map(|(color, score)| format!("{color}={score}")).collect();
    let players = match game {
        Game::Blokus(game) if game.record.edition == Edition::ThreePlayer => {
            " (colour 4 is shared, and counts for nobody)".to_owned()
        }
        Game::Blokus(game) if game.record.edition == Edition::TwoPlayer => {
            let [first, second] =
                game.end().two_player_scores(Edition::TwoPlayer).unwrap_or_default();
            format!(" (1 and 3 have {first}, 2 and 4 have {second})")
        }
        _ => String::new(),
    };
    let state = if game.is_finished() { "play is over" } else { "play is not over" };
    format!(
        "valid: {}, {} rules, {what}\nscore: {}{players}\n{state}\n",
        game.title(),
        game.rules().name(),
        scores.join(" ")
    )
}

/// The warnings about what a format could not hold.
pub fn loss_warnings(losses: &Losses, format: &str) -> Vec<String> {
    let kinds = [
        (losses.tags, "tag"),
        (losses.comments, "comment"),
        (losses.side_lines, "side line"),
        (losses.annotations, "move annotation"),
    ];
    let lost: Vec<_> = kinds
        .into_iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, kind)| counted(count, kind))
        .collect();
    let mut warnings = Vec::new();
    if !lost.is_empty() {
        warnings.push(format!("left out what {format} cannot hold: {}", lost.join(", ")));
    }
    if losses.surrenders > 0 {
        let games = counted(losses.surrenders, "game");
        warnings.push(format!(
            "in {games} a colour surrenders while it can move, which only the contest rules \
             allow; read the output with `--rules contest`"
        ));
    }
    if losses.other_corners > 0 {
        let games = counted(losses.other_corners, "game");
        warnings.push(format!(
            "Pentobi will not accept {games}: it starts colours 1 to 4 on a20, t20, t1 and a1"
        ));
    }
    warnings
}
