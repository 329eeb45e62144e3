//! `show`

use std::io::IsTerminal;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, bail};
use clap::builder::PossibleValue;
use gamecli::draw::{Medium, Replay, Style};
use gamecli::words::{counted, quoted};
use gamecli::{Checked, Chunk, Fault, Game, Segment, Verdict, code, report};
use serde::Serialize;

use crate::args::{InputArgs, OutputArgs, TimeLimitArgs, one_of};
use crate::console;
use crate::input::{Feed, NO_RECORD};
use crate::output::{Destination, Output, content_extension};
use crate::run::{Command, Log};
use crate::status::Status;

/// The report of a Blokus position can list hundreds of moves, so chunks are smaller than usual.
const RECORDS_PER_CHUNK: usize = 64;

fn media() -> [(Medium, PossibleValue); 4] {
    [
        (Medium::Text, PossibleValue::new("text").alias("txt")),
        (Medium::Svg, PossibleValue::new("svg")),
        (Medium::Png, PossibleValue::new("png")),
        (Medium::Html, PossibleValue::new("html").alias("htm")),
    ]
}

#[derive(Debug, clap::Args)]
#[command(before_help = "Example: echo f5d6c3d3c4 | gamecli show --legal")]
pub struct Show {
    #[command(flatten)]
    input: InputArgs,

    /// Which record of the input, from 1 [default: the first; with `--json`, all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    game: Option<u64>,

    /// The position after this many moves; 0 is the start [default: the end, or the fault]
    #[arg(long, value_name = "N")]
    at: Option<usize>,

    /// Mark the squares that can be played
    #[arg(long)]
    legal: bool,

    /// Write the order of the moves on the pieces or discs
    #[arg(long)]
    numbers: bool,

    /// The kind of picture [default: by the extension of `-o`, or else text]
    #[arg(long, value_name = "FORMAT", conflicts_with = "json", value_parser = one_of(media()))]
    to: Option<Medium>,

    #[command(flatten)]
    search: TimeLimitArgs,

    #[command(flatten)]
    output: OutputArgs,
}

impl Show {
    pub fn run(self) -> Result<Status> {
        let style = self.style()?;
        let inputs = self.input.list("Blokus or Reversi games or boards")?;
        let mut feed = self.input.feed(&inputs, None);
        (feed.options.time_limit, feed.records_per_chunk) =
            (self.search.value(), RECORDS_PER_CHUNK);
        if let Some(number) = self.game.or(style.map(|_| 1)) {
            feed.only = Some(Some(find(&mut feed, number)?));
        }
        let mut reports =
            style.is_none().then(|| Output::open(self.output.path(), None)).transpose()?;
        let mut too_short = None;
        let tally =
            self.input.run().records(&mut feed, &Showing { at: self.at, style }, |part| {
                too_short = too_short.take().or(part.too_short);
                part.picture
                    .map(|bytes| Destination::write_whole(self.output.path(), &bytes))
                    .transpose()?;
                reports.as_mut().map_or(Ok(()), |output| output.write(&part.reports))
            })?;
        // The picture comes first, since the writer of a pipe may be waiting for it.
        if feed.only.take().is_some() && self.game.is_none() && feed.next_chunk()?.is_some() {
            console::note("this is the first of several records; `--game N` shows another");
        }
        match too_short {
            Some(message) if !tally.is_incomplete => bail!(message),
            _ => reports.map_or(Ok(tally.status()), |output| output.finish(&tally)),
        }
    }

    /// How to draw, or `None` for JSON.
    fn style(&self) -> Result<Option<Style>> {
        let path = self.output.path();
        let extension = path.and_then(content_extension).map(|name| name.to_string_lossy());
        let by_extension = extension.map(|name| {
            let found = media().into_iter().find(|(_, known)| known.matches(&name, true));
            found.map(|(medium, _)| medium).with_context(|| {
                let name = quoted(format!(".{name}").as_bytes());
                format!("cannot draw a {name} file: use .svg, .png, .html or .txt, or give `--to`")
            })
        });
        let mut style = Style::default();
        style.medium = match (self.to, by_extension) {
            (_, Some(Ok(medium))) if self.output.json && medium != Medium::Text => {
                bail!("`--json` and the extension of `-o` ask for different outputs")
            }
            _ if self.output.json => return Ok(None),
            (Some(medium), _) => medium,
            (None, by_extension) => by_extension.unwrap_or(Ok(Medium::Text))?,
        };
        if style.medium == Medium::Png && path.is_none() && std::io::stdout().is_terminal() {
            bail!("PNG is binary: name a file with `-o`, or redirect the output");
        }
        let color = if path.is_some() {
            ColorChoice::global()
        } else {
            AutoStream::choice(&std::io::stdout())
        };
        style.colored = matches!(color, ColorChoice::Always | ColorChoice::AlwaysAnsi);
        (style.legal, style.numbers) = (self.legal, self.numbers);
        Ok(Some(style))
    }
}

/// The record with this number in the run, alone. Those before it are not parsed.
fn find(feed: &mut Feed, number: u64) -> Result<Chunk> {
    loop {
        feed.records_per_chunk =
            (number - 1 - feed.records).clamp(1, RECORDS_PER_CHUNK as u64) as usize;
        match (feed.next_chunk()?, feed.records) {
            (Some(chunk), seen) if seen == number => return Ok(chunk),
            (Some(_), _) => {}
            (None, 0) => bail!(NO_RECORD),
            (None, seen) => bail!(
                "`--game {number}` is past the end: the input has {}",
                counted(seen, "record")
            ),
        }
    }
}

struct Showing {
    at: Option<usize>,
    /// With no style, the output is reports.
    style: Option<Style>,
}

#[derive(Default)]
struct Shown {
    picture: Option<Vec<u8>>,
    reports: Segment,
    /// The error for the first game that is shorter than `--at` asks.
    too_short: Option<String>,
}

/// The fields of two JSON objects as one object.
#[derive(Serialize)]
struct Joined<First, Second> {
    #[serde(flatten)]
    first: First,
    #[serde(flatten)]
    second: Second,
}

impl Showing {
    fn draw(&self, replay: &Replay, style: Style, log: &mut Log<Shown>) -> Vec<u8> {
        let end = replay.move_count();
        if self.at.is_some_and(|asked| asked > end) {
            log.note(&format!("`--at` is past the fault, so this is after move {end}"));
        }
        if style.numbers && replay.is_board() {
            log.note("a board has no moves to number; `solve` finds a game that ends in it");
        }
        replay.picture(self.at.unwrap_or(end), style)
    }
}

impl Command for Showing {
    type Part = Shown;

    fn answer(&self, verdict: &Verdict, game: &Game, log: &mut Log<Shown>) -> Checked {
        let replay = Replay::of_game(game);
        let (at, moves) =
            (self.at.unwrap_or(replay.move_count()), counted(replay.move_count(), "move"));
        if at > replay.move_count() {
            let problem = match game.is_board() {
                true => "needs a game, and this is a board; `solve` finds a game that ends in it"
                    .to_owned(),
                false => format!("is past the end: the game has {moves}"),
            };
            return Err(Fault::new(code::NO_SUCH_MOVE, format!("`--at {at}` {problem}")));
        }
        match self.style {
            Some(style) => log.part.picture = Some(self.draw(&replay, style, log)),
            None => {
                log.part.reports.add_json(&report::answer(verdict, game.rules(), replay.fields(at)))
            }
        }
        Ok(())
    }

    /// Unlike other commands, this one also shows the position in which a bad record goes wrong.
    fn refuse(&self, verdict: &Verdict, fault: &Fault, log: &mut Log<Shown>) {
        let is_too_short = fault.code() == code::NO_SUCH_MOVE;
        if is_too_short && log.part.too_short.is_none() {
            let record = format!("record {}: ", verdict.origin().number_overall());
            log.part.too_short =
                Some(format!("{}{fault}", if self.style.is_none() { &record } else { "" }));
        }
        let replay = Replay::of(verdict).filter(|_| !is_too_short);
        match self.style {
            Some(_) if is_too_short => {}
            Some(style) => {
                log.error(verdict, fault);
                log.part.picture = replay.map(|replay| self.draw(&replay, style, log));
            }
            None => {
                let second = replay.map(|replay| replay.fields(self.at.unwrap_or(usize::MAX)));
                log.part
                    .reports
                    .add_json(&Joined { first: log.reporter.failure(verdict, fault), second });
            }
        }
    }
}
