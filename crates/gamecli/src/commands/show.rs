//! `show`

use std::io::IsTerminal;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Result, anyhow, bail};
use clap::ValueEnum;

use crate::args::{InputArgs, OutputArgs, TimeLimitArgs};
use crate::check::{Order, Referee};
use crate::draw::{Extras, Medium, Style};
use crate::output::content_extension;
use crate::run::Viewing;
use crate::status::Status;
use crate::text::quoted;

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
    #[arg(long, value_name = "FORMAT", conflicts_with = "json")]
    to: Option<Medium>,

    #[command(flatten)]
    search: TimeLimitArgs,

    #[command(flatten)]
    output: OutputArgs,
}

impl Show {
    pub fn run(self) -> Result<Status> {
        let style = self.style()?;
        let order = Order { time_limit: self.search.time_limit, ..Order::default() };
        let viewing = Viewing {
            inputs: self.input.list("Blokus or Reversi games or boards")?,
            args: &self.input,
            referee: Referee { rules: self.input.rules, order, ..Referee::default() },
            game: self.game,
            at: self.at,
            output: self.output.path(),
        };
        match style {
            Some(style) => viewing.draw(style),
            None => viewing.report(),
        }
    }

    /// How to draw, or `None` for JSON.
    fn style(&self) -> Result<Option<Style>> {
        let path = self.output.path();
        let extension = path.and_then(content_extension).map(|name| name.to_string_lossy());
        let named = extension.as_deref().map(|name| Medium::from_str(name, true).map_err(|_| name));
        let medium = match (self.to, named) {
            (_, Some(Ok(medium))) if self.output.json && medium != Medium::Text => {
                bail!("`--json` and the extension of `-o` ask for different outputs")
            }
            _ if self.output.json => return Ok(None),
            (Some(medium), _) => medium,
            (None, named) => named.unwrap_or(Ok(Medium::Text)).map_err(|name| {
                let name = quoted(format!(".{name}").as_bytes());
                anyhow!("cannot draw a {name} file: use .svg, .png, .html or .txt, or give `--to`")
            })?,
        };
        if medium == Medium::Png && path.is_none() && std::io::stdout().is_terminal() {
            bail!("PNG is binary: name a file with `-o`, or redirect the output");
        }
        let color = match path {
            Some(_) => ColorChoice::global(),
            None => AutoStream::choice(&std::io::stdout()),
        };
        let colored = matches!(color, ColorChoice::Always | ColorChoice::AlwaysAnsi);
        let extras = Extras { legal: self.legal, numbers: self.numbers };
        Ok(Some(Style { medium, extras, colored }))
    }
}
