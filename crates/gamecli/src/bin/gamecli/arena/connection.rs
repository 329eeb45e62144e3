//! Commands and answers of the Go Text Protocol, over the pipes of one engine.

use std::io;
use std::time::{Duration, Instant};

use gamecli::matches::Forfeit;
use gamecli::words::{printable, quoted};

use super::engine_log::Voice;
use crate::process::{Exit, Halt, Process};

/// The most that an engine may print in answer to one command.
const MOST_ANSWER_BYTES: usize = 64 << 10;
/// How long an engine that is on its way out is given to end by itself.
const TIME_TO_EXIT: Duration = Duration::from_secs(1);

/// The text after `=`, or as an error the text after `?`.
pub type Answer = Result<String, String>;

/// Why an exchange with an engine cannot go on.
#[derive(Debug)]
pub enum Trouble {
    Halted(Halt),
    /// The engine said something that it must not. The words follow the engine's name.
    Nonsense(String),
    /// The rules refused the engine's move, for this reason.
    IllegalMove(String),
}

/// What an engine did wrong, once it has been stopped.
#[derive(Debug)]
pub struct Complaint {
    pub kind: Forfeit,
    /// The words follow the engine's name.
    pub deed: String,
    pub last_words: String,
}

impl Complaint {
    /// The last words as indented lines to follow a sentence, or nothing if there were none.
    pub fn quote_last_words(&self) -> String {
        let lines = self.last_words.lines().map(|line| format!("\n    {}", printable(line)));
        let quote: String = lines.collect();
        if quote.is_empty() { quote } else { format!("\nits last words:{quote}") }
    }
}

pub struct Connection {
    process: Process,
    voice: Voice,
    /// The last command, with its line end.
    command: String,
    /// The first line of the answer that is being read.
    answer_begun: Option<String>,
    /// Until its first answer an engine may print anything, such as a greeting.
    has_answered: bool,
}

impl Connection {
    pub fn open(words: &[String], voice: Voice) -> io::Result<Self> {
        let process = Process::start(words, voice.stderr_listener())?;
        Ok(Self { process, voice, command: String::new(), answer_begun: None, has_answered: false })
    }

    pub fn ask(&mut self, command: &str, deadline: Instant) -> Result<Answer, Trouble> {
        self.command.clear();
        self.command.extend([command, "\n"]);
        self.voice.sent(command);
        let sent = self.process.send(self.command.as_bytes(), deadline);
        // An engine that has ended may have left words behind that say more than its absence.
        sent.or_else(
            |halt| if halt == Halt::Closed { Ok(()) } else { Err(Trouble::Halted(halt)) },
        )?;
        let mut allowed = MOST_ANSWER_BYTES;
        loop {
            let line = self.process.read_line(allowed, deadline).map_err(Trouble::Halted)?;
            allowed -= line.len();
            let line = String::from_utf8_lossy(line);
            let line = line.trim_start_matches('\u{feff}').trim();
            if line.is_empty() {
                let Some(answer) = self.answer_begun.take() else { continue };
                self.has_answered = true;
                let text = answer[1..].trim().to_owned();
                return Ok(if answer.starts_with('=') { Ok(text) } else { Err(text) });
            }
            self.voice.received(line);
            match &mut self.answer_begun {
                Some(answer) => answer.extend(["\n", line]),
                None if opens_answer(line, self.has_answered) => {
                    self.answer_begun = Some(line.to_owned());
                }
                None if !self.has_answered => {}
                None => {
                    return Err(Trouble::Nonsense(format!(
                        "answered `{command}` with {}, which opens with neither `=` nor `?`",
                        quoted(line.as_bytes())
                    )));
                }
            }
        }
    }

    /// Sends a command that the engine must accept, and gives the text of its answer.
    pub fn order(&mut self, command: &str, deadline: Instant) -> Result<String, Trouble> {
        self.ask(command, deadline)?.map_err(|reason| refusal(command, &reason))
    }

    /// Stops the engine and says what it did, unless the trouble is that our own run is ending.
    /// `limit` is the time that the engine had.
    pub fn complain(mut self, trouble: Trouble, limit: Duration) -> Option<Complaint> {
        let has_closed = matches!(trouble, Trouble::Halted(Halt::Closed));
        let grace = if has_closed { TIME_TO_EXIT } else { Duration::ZERO };
        let remains = self.process.finish(Instant::now() + grace);
        let command = self.command.trim_end();
        let (kind, deed) = match trouble {
            Trouble::Halted(Halt::Interrupted) => return None,
            Trouble::Halted(Halt::Closed) if remains.exit == Exit::Stopped => {
                (Forfeit::Crash, format!("closed its output before it answered `{command}`"))
            }
            Trouble::Halted(Halt::Closed) => {
                (Forfeit::Crash, format!("{} before it answered `{command}`", remains.exit))
            }
            Trouble::Halted(Halt::Flood) => {
                let most = MOST_ANSWER_BYTES >> 10;
                (
                    Forfeit::Protocol,
                    format!("printed more than {most} KiB in answer to `{command}`"),
                )
            }
            Trouble::Halted(Halt::Late) => {
                let limit = limit.as_secs_f64();
                let mut deed = format!("did not answer `{command}` within {limit:.2} s");
                let unread = self.process.unread();
                let begun = self.answer_begun.as_ref().map_or(unread, |answer| answer.as_bytes());
                if !begun.is_empty() {
                    deed +=
                        &format!(": it printed {}, but no empty line to end that", quoted(begun));
                }
                (Forfeit::Time, deed)
            }
            Trouble::Nonsense(deed) => (Forfeit::Protocol, deed),
            Trouble::IllegalMove(why) => (Forfeit::IllegalMove, format!("broke a rule: {why}")),
        };
        self.voice.note(&deed);
        Some(Complaint { kind, deed, last_words: remains.last_words })
    }

    /// Asks the engine to end, so that it can save what it has learned.
    pub fn quit(mut self) {
        let deadline = Instant::now() + TIME_TO_EXIT;
        self.voice.sent("quit");
        let _ = self.process.send(b"quit\n", deadline);
        self.process.finish(deadline);
    }
}

pub fn refusal(command: &str, reason: &str) -> Trouble {
    Trouble::Nonsense(format!("refused `{command}` with {}", quoted(reason.as_bytes())))
}

/// A greeting may be underlined with `=====`, which is not the first answer.
fn opens_answer(line: &str, has_answered: bool) -> bool {
    line.starts_with(['=', '?']) && (has_answered || !line.starts_with("=="))
}
