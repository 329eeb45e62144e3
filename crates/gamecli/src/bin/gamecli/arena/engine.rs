//! One running engine, and the commands that take it through a game.

use std::time::Instant;

use gamecli::{Move, Ply, Side, Variant, gtp};

use super::clock::Clock;
use super::connection::{Connection, Trouble, refusal};
use super::setup::Timing;

pub struct Engine {
    pub connection: Connection,
    variant: Variant,
    /// How many plies of the game the engine has made or been told of.
    plies_known: usize,
    /// The passes that came straight before the next move, and that the engine has not been sent.
    untold_passes: Vec<Ply>,
    /// Whether to send `time_left`, which stops once the engine has refused it.
    wants_time_left: bool,
}

impl Engine {
    pub fn new(connection: Connection, variant: Variant, timing: Timing) -> Self {
        let wants_time_left = timing.is_announced;
        Self { connection, variant, plies_known: 0, untold_passes: Vec::new(), wants_time_left }
    }

    /// Chooses the game, and gives the engine's own name if it has one.
    pub fn greet(&mut self, deadline: Instant) -> Result<Option<String>, Trouble> {
        let name = self.connection.ask("name", deadline)?.ok();
        let commands = match self.variant {
            Variant::Reversi => vec!["boardsize 8".to_owned(), "set_game Othello".to_owned()],
            blokus => vec![format!("set_game {}", blokus.title())],
        };
        // An engine of one game need know none of these. One that knows them and says no cannot play.
        let mut objection = None;
        for command in &commands {
            let Err(reason) = self.connection.ask(command, deadline)? else { return Ok(name) };
            let verb = command.split(' ').next().unwrap_or_default();
            let is_known = self.connection.ask(&format!("known_command {verb}"), deadline)?;
            if is_known.is_ok_and(|answer| answer == "true") {
                objection = Some(refusal(command, &reason));
            }
        }
        objection.map_or(Ok(name), Err)
    }

    /// Starts a game with the plies of its `opening`.
    pub fn begin(&mut self, opening: &[Ply], timing: Timing) -> Result<(), Trouble> {
        let deadline = Instant::now() + timing.start;
        self.connection.order("clear_board", deadline)?;
        (self.plies_known, self.untold_passes) = (0, Vec::new());
        if timing.is_announced {
            // An engine that keeps no clock may refuse this, and is timed all the same.
            let _ = self.connection.ask(&timing.control.announcement(), deadline)?;
        }
        self.catch_up(opening, deadline)
    }

    /// Tells the engine of the `plies` that it has not seen, and asks for its move.
    ///
    /// All of this is on the engine's clock, or it could think for free while it is told a move.
    pub fn think(&mut self, plies: &[Ply], side: Side, clock: &Clock) -> Result<String, Trouble> {
        let deadline = Instant::now() + clock.allowed();
        let color = gtp::color_name(self.variant, side);
        self.catch_up(plies, deadline)?;
        if self.wants_time_left
            && let Some(reminder) = clock.reminder(color)
        {
            self.wants_time_left = self.connection.ask(&reminder, deadline)?.is_ok();
        }
        self.plies_known += 1;
        self.advance(&["genmove ", color].concat(), deadline)
    }

    fn catch_up(&mut self, plies: &[Ply], deadline: Instant) -> Result<(), Trouble> {
        for &ply in &plies[self.plies_known..] {
            if ply.action == Move::Pass {
                self.untold_passes.push(ply);
            } else {
                self.advance(&gtp::play_command(self.variant, ply), deadline)?;
            }
        }
        self.plies_known = plies.len();
        Ok(())
    }

    /// Sends a command that makes the next move.
    ///
    /// Pentobi and GRhino refuse to be told of a pass, and infer it from the colour that moves next.
    /// So passes are sent only to an engine that refuses the move without them.
    fn advance(&mut self, command: &str, deadline: Instant) -> Result<String, Trouble> {
        let passes = std::mem::take(&mut self.untold_passes);
        let reason = match self.connection.ask(command, deadline)? {
            Ok(answer) => return Ok(answer),
            Err(reason) => reason,
        };
        for &pass in &passes {
            if self.connection.ask(&gtp::play_command(self.variant, pass), deadline)?.is_err() {
                return Err(refusal(command, &reason));
            }
        }
        if passes.is_empty() {
            return Err(refusal(command, &reason));
        }
        self.connection.order(command, deadline)
    }
}
