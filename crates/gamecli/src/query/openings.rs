//! A user's list of named openings.

use std::cmp::Reverse;
use std::io::Read;
use std::ops::Range;

use reversi_core::Transcript;

use super::reach::{Targets, Visit};
use super::target::Target;
use crate::read::decoded;
use crate::words::{decode, quoted};
use crate::{Checked, Fault, Game, Reader, Variant, code, gtp, tag};

/// These may stand between a name and its moves, and never among the moves.
const DIVIDERS: [char; 7] = ['\t', ':', ';', '=', '|', '"', '\''];
/// The tags that may name an opening, the likeliest first.
const NAME_TAGS: [&str; 4] = ["Opening", "Name", "Title", tag::EVENT];

/// Named positions. A game's opening is the last of them that it reaches.
#[derive(Debug)]
pub struct Openings {
    names: Vec<String>,
    targets: Targets,
}

impl Openings {
    /// The list of these openings. Of two names for one position, the first is used.
    pub fn new(openings: impl IntoIterator<Item = (String, Target)>) -> Self {
        let (names, targets) = openings.into_iter().unzip();
        Self { names, targets: Targets::new(targets) }
    }

    /// Reads lines that each have moves and a name, in either order, or else games in any format
    /// that an `Opening`, `Name`, `Title` or `Event` tag names.
    pub fn read(bytes: &[u8]) -> Checked<Self> {
        let mut plain = Vec::new();
        let read = decoded(bytes).read_to_end(&mut plain);
        read.map_err(|error| Fault::new(code::SYNTAX, error.to_string()))?;
        let text = decode(&plain).replace("\r\n", "\n");
        let lines = (1..).zip(text.split(['\n', '\r']).map(str::trim));
        // Some lists start with the number of their openings.
        let is_note = |number, line: &str| {
            let is_count = number == 1 && line.len() < 8 && line.parse::<u32>().is_ok();
            line.is_empty() || line.starts_with(['#', '%']) || is_count
        };
        let mut lines = lines.filter(|&(number, line)| !is_note(number, line)).peekable();
        match lines.peek() {
            None => return Err(Fault::new(code::SYNTAX, "there is no opening in it")),
            Some((_, first)) if moves_in(first).is_none() => return Self::read_tagged(bytes),
            Some(_) => {}
        }
        let opening = |(number, line): (usize, &str)| {
            parse_line(line).map_err(|fault| within(format!("line {number}"), &fault))
        };
        lines.map(opening).collect::<Checked<Vec<_>>>().map(Self::new)
    }

    fn read_tagged(bytes: &[u8]) -> Checked<Self> {
        let mut openings = Vec::new();
        for (number, verdict) in (1..).zip(Reader::new(bytes)) {
            let problem = "expected moves and a name on each line, such as `f5d6c3d3c4 Tiger`";
            let verdict = verdict.map_err(|_| Fault::new(code::SYNTAX, problem))?;
            let game =
                verdict.game().map_err(|fault| within(format!("opening {number}"), fault))?;
            let problem =
                || format!("opening {number} has none of the tags {}", NAME_TAGS.join(", "));
            let name = NAME_TAGS.iter().find_map(|name| game.tags().get(name));
            let name = name.ok_or_else(|| Fault::new(code::SYNTAX, problem()))?;
            openings.push((name.to_owned(), Target::at_end_of(game)));
        }
        Ok(Self::new(openings))
    }

    /// The name of the longest opening that the game reaches, in any order and orientation.
    pub fn name_of(&self, game: &Game) -> Option<&str> {
        let mut longest = None;
        self.targets.each_visit(game, |Visit { moves_before, target, .. }| {
            longest = longest.max(Some((moves_before, Reverse(target))));
        });
        longest.map(|(_, Reverse(target))| self.names[target].as_str())
    }
}

fn within(place: String, fault: &Fault) -> Box<Fault> {
    Fault::new(fault.code(), format!("{place}: {}", fault.message()))
}

/// An opening that has no name goes by its moves.
fn parse_line(line: &str) -> Checked<(String, Target)> {
    let no_moves = || format!("{} neither starts nor ends with moves", quoted(line.as_bytes()));
    let moves = moves_in(line).ok_or_else(|| Fault::new(code::SYNTAX, no_moves()))?;
    let (before, after) = (&line[..moves.start], &line[moves.end..]);
    let is_padding = |it: char| it.is_whitespace() || ",-".contains(it) || DIVIDERS.contains(&it);
    let names =
        [before.trim_matches(is_padding), after.trim_matches(is_padding), &line[moves.clone()]];
    let name = names.into_iter().find(|name| !name.is_empty()).unwrap_or_default();
    Ok((name.to_owned(), Target::parse(&line[moves], None)?))
}

/// The run of moves that the line starts with, or else the one that it ends with.
fn moves_in(line: &str) -> Option<Range<usize>> {
    let is_gap = |it: char| it.is_whitespace() || it == ',' || DIVIDERS.contains(&it);
    let span = |word: &str| {
        let start = word.as_ptr().addr() - line.as_ptr().addr();
        start..start + word.len()
    };
    let words: Vec<_> = line.split(is_gap).filter(|word| !word.is_empty()).map(span).collect();
    let run = |words: &mut dyn Iterator<Item = &Range<usize>>| {
        let mut words = words.take_while(|&word| is_move(&line[word.clone()]));
        let mut run = words.next()?.clone();
        for word in words {
            let gap = &line[run.end.min(word.end)..run.start.max(word.start)];
            if gap.contains(DIVIDERS) || gap.contains("  ") {
                break;
            }
            run = run.start.min(word.start)..run.end.max(word.end);
        }
        Some(run)
    };
    run(&mut words.iter()).or_else(|| run(&mut words.iter().rev()))
}

/// Whether a word is Reversi moves, a Blokus cell, or a Duo move in four-character code.
fn is_move(word: &str) -> bool {
    let is_code = matches!(word.to_ascii_lowercase().as_bytes(),
        [column, row, b'a'..=b'u', b'0'..=b'7'] if column.is_ascii_hexdigit() && row.is_ascii_hexdigit());
    let is_cells =
        gtp::read_places(Variant::Classic, word).is_some() || word.parse::<Transcript>().is_ok();
    // With no digit it could only be a pass, which is likelier a word of the name.
    is_code || (is_cells && word.contains(|it: char| it.is_ascii_digit()))
}
