//! Reading games from JSON: one object a line, pretty-printed, or in an array.

use std::borrow::Cow;

use blokus_core::Cell;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::objects::{SetupAction, SetupStep, Start, VERSION};
use super::quest;
use super::values::{from_json, parsed};
use crate::formats::reversi::{moves, position_text};
use crate::formats::{Accepted, Cut, Framing, Parser, Probe};
use crate::limits;
use crate::notation::Notation;
use crate::position::Action;
use crate::record::{Info, Record};
use crate::text::{Cursor, NeedMore, Span, Window, trim, trim_start};
use crate::words::quoted;
use crate::{Checked, Fault, GameKind, Rules, Side, Variant};

struct Objects;

pub fn open(probe: &Probe) -> Option<Accepted> {
    let text = trim_start(probe.window.text);
    let text = trim_start(text.strip_prefix(b"[").unwrap_or(text));
    probe.accept(
        text.strip_prefix(b"{").is_some_and(|rest| trim_start(rest).starts_with(b"\"")),
        Objects,
    )
}

/// A `{` that opens a line starts a record, since nested objects are indented if they are wrapped.
fn next_unindented(text: &[u8]) -> Option<usize> {
    memchr::memchr_iter(b'{', text).find(|&at| at > 0 && b"\r\n".contains(&text[at - 1]))
}

fn object_len(window: Window) -> Result<usize, NeedMore> {
    let text = window.text;
    let (mut depth, mut in_string, mut escaped) = (0_usize, false, false);
    for (at, &byte) in text.iter().enumerate() {
        match byte {
            // No string has a line break, so the object was cut off.
            b'\n' | b'\r' if in_string => return Ok(at),
            _ if escaped => escaped = false,
            b'\\' if in_string => escaped = true,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'{' if at > 0
                && b"\r\n".contains(&text[at - 1])
                && opens_record(&text[at..], window.complete)? =>
            {
                return Ok(at);
            }
            b'{' => depth += 1,
            b'}' if depth <= 1 => return with_leftovers(window, at + 1),
            b'}' => depth -= 1,
            _ => {}
        }
    }
    window.end()
}

/// An object that a stray brace closed early keeps the rest of its line, so that it is one error.
fn with_leftovers(window: Window, end: usize) -> Result<usize, NeedMore> {
    let mut rest = Cursor::new(&window.text[end..]);
    rest.take_while(|byte| b" \t,".contains(&byte));
    let is_move = ["color", "square", "piece", "cells"].iter().any(|key| {
        rest.rest().strip_prefix(b"{\"").is_some_and(|rest| rest.starts_with(key.as_bytes()))
    });
    match rest.peek() {
        Some(b'\n' | b'\r') => Ok(end),
        _ if rest.rest().len() < 10 && !window.complete => Err(NeedMore),
        Some(next) if is_move || b"\"}".contains(&next) => {
            Ok(window.line_at(end)?.map_or(end, |line| line.end()))
        }
        _ => Ok(end),
    }
}

fn opens_record(text: &[u8], complete: bool) -> Result<bool, NeedMore> {
    let first_key = trim_start(&text[1..]);
    let is_own =
        ["\"game\"", "\"version\""].iter().any(|key| first_key.starts_with(key.as_bytes()));
    if first_key.len() < 9 && !complete { Err(NeedMore) } else { Ok(is_own) }
}

impl Parser for Objects {
    fn cut(&self, window: Window) -> Result<Cut, NeedMore> {
        crate::formats::cut_marked(window, |window| match window.text[0] {
            b'{' => object_len(window),
            b'[' | b',' | b']' => Ok(1),
            _ => Ok(window.line_at(0)?.map_or(1, |line| line.end())),
        })
        .map(|cut| match window.text[cut.record.clone()] {
            [b'[' | b',' | b']'] => Cut::skip(cut.next),
            _ => cut,
        })
    }

    fn is_whole(&self, record: &[u8]) -> bool {
        // The space tells an object that has closed from one that the line break would cut off.
        let text = &[record, b" \n"].concat();
        object_len(Window { text, complete: false }) == Ok(trim(record).len())
    }

    fn framing(&self) -> Framing {
        Framing::Marked { next_record: next_unindented }
    }

    fn parse(&self, text: &[u8], record: &mut Record) -> Checked {
        let whole = Span::new(0, text.len());
        let object = from_json::<Object>(text, text);
        if !object.as_ref().is_ok_and(|it| it.game.is_some() && it.moves.is_some())
            && quest::is_reply(text)
        {
            return quest::parse(text, record);
        }
        let object = object?;
        if let Some(version) = object.version.filter(|&version| version > VERSION) {
            let message = format!("the record is of version {version}, from a later release");
            return Err(Fault::unsupported(whole, message));
        }
        if object.valid == Some(false) {
            let message = "this object is the report of an invalid record, and has no game";
            return Err(Fault::syntax(whole, message));
        }
        let (Some(game), Some(moves)) = (object.game, &object.moves) else {
            let example =
                r#"a Reversi game is for example `{"game":"reversi","moves":["f5","d6"]}`"#;
            return Err(
                Fault::syntax(whole, "a game needs the fields `game` and `moves`").hint(example)
            );
        };
        if moves.len() > limits::ENTRIES {
            return Err(Fault::limit("this record", limits::ENTRIES, "moves"));
        }
        let rules = object.rules.unwrap_or_default();
        match game {
            GameKind::Blokus => {
                record.begin(Variant::Duo, rules, Notation::RowColumn);
                read_blokus(text, &object, moves, record)?;
            }
            GameKind::Reversi => {
                record.begin(Variant::Reversi, rules, Notation::Square);
                read_reversi(text, &object, moves, record)?;
            }
        }
        object.tags.map_or(Ok(()), |tags| read_tags(text, tags, &mut record.info))
    }
}

/// Fields that only report on a game, such as `score`, are computed anew and not read.
#[derive(Deserialize)]
struct Object<'a> {
    version: Option<u32>,
    game: Option<GameKind>,
    rules: Option<Rules>,
    valid: Option<bool>,
    variant: Option<Variant>,
    #[serde(borrow)]
    tags: Option<&'a RawValue>,
    #[serde(borrow)]
    start: Option<&'a RawValue>,
    #[serde(borrow)]
    setup: Option<Vec<&'a RawValue>>,
    #[serde(borrow)]
    moves: Option<Vec<&'a RawValue>>,
}

#[derive(Deserialize)]
struct BlokusMove<'a> {
    color: Option<char>,
    #[serde(borrow)]
    piece: Option<Cow<'a, str>>,
    cells: Vec<[i64; 2]>,
}

#[derive(Deserialize)]
struct ReversiMove<'a> {
    color: Option<char>,
    #[serde(borrow)]
    square: Cow<'a, str>,
}

/// An object's fields in the order written.
struct Fields<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Deserialize<'a> for Fields<'a> {
    fn deserialize<D: serde::Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> serde::de::Visitor<'a> for Fields<'a> {
    type Value = Self;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("an object of tags")
    }

    fn visit_map<A: serde::de::MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(field) = map.next_entry()? {
            // One too many is enough for the limit to be reported.
            if self.0.len() <= limits::TAGS {
                self.0.push(field);
            }
        }
        Ok(self)
    }
}

fn read_tags(text: &[u8], tags: &RawValue, info: &mut Info) -> Checked {
    let (Fields(tags), _) = parsed(tags, text)?;
    for (name, value) in tags.into_iter().filter(|(_, value)| value.get() != "null") {
        let string = serde_json::from_str::<String>(value.get());
        info.add_tag(
            &name,
            string.as_deref().unwrap_or(value.get()).as_bytes(),
            Span::of(value.get().as_bytes(), text),
        )?;
    }
    Ok(())
}

fn not_a_color(symbol: char, span: Span) -> Box<Fault> {
    Fault::syntax(
        span,
        format!("{} is not a colour of this game", quoted(symbol.to_string().as_bytes())),
    )
}

fn read_blokus(text: &[u8], object: &Object, moves: &[&RawValue], record: &mut Record) -> Checked {
    let first_color =
        moves.first().and_then(|first| parsed::<BlokusMove>(first, text).ok()?.0.color);
    let is_classic = first_color.is_some_and(|symbol| symbol.is_ascii_digit());
    let variant =
        object.variant.unwrap_or(if is_classic { Variant::Classic } else { Variant::Duo });
    if variant.game() != GameKind::Blokus {
        return Err(Fault::syntax(Span::new(0, text.len()), "the variant is not one of Blokus"));
    }
    record.variant = variant;
    let color = |symbol: char, span| {
        u8::try_from(symbol)
            .ok()
            .and_then(|symbol| variant.side_of(symbol))
            .map(Side::blokus)
            .ok_or_else(|| not_a_color(symbol, span))
    };
    let mut setup =
        object.setup.iter().flatten().map(|step| parsed::<SetupStep>(step, text)).peekable();
    for at in 0..=moves.len() {
        let is_due = |step: &Checked<(SetupStep, Span)>| {
            step.as_ref().map_or(true, |(step, _)| step.after <= at || at == moves.len())
        };
        while let Some((step, span)) = setup.next_if(is_due).transpose()? {
            let action = match (step.action, step.color) {
                (SetupAction::Remove, _) => Action::Remove,
                (SetupAction::Add, Some(symbol)) => Action::Add(color(symbol, span)?),
                (SetupAction::ToMove, Some(symbol)) => Action::SetTurn(color(symbol, span)?),
                (_, None) => {
                    return Err(Fault::syntax(span, "this step of the setup needs a `color`"));
                }
            };
            step.cells.iter().for_each(|&[row, column]| record.add_cell(Cell::new(row, column)));
            record.end_step(action, span);
        }
        let Some(placed) = moves.get(at) else { break };
        let (placed, span) =
            parsed::<BlokusMove>(placed, text).map_err(|fault| fault.in_move(at + 1))?;
        let clamped = |value: i64| value.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        let cells: Vec<_> = placed
            .cells
            .iter()
            .map(|&[row, column]| Cell::new(clamped(row), clamped(column)))
            .collect();
        let shape =
            blokus_core::Placement::from_cells(&cells).map(|placement| placement.piece().name());
        if let (Some(named), Some(shape)) = (&placed.piece, shape)
            && !named.eq_ignore_ascii_case(shape)
            && record.info.warnings.is_empty()
        {
            let warning = format!(
                "the piece is named {}, but its cells are checked, and they make the {shape}",
                quoted(named.as_bytes())
            );
            record.info.warn(span, warning);
        }
        cells.into_iter().for_each(|cell| record.add_cell(cell));
        let mover = placed
            .color
            .map(|symbol| color(symbol, span))
            .transpose()
            .map_err(|fault| fault.in_move(at + 1))?;
        record.end_step(Action::Place(mover), span);
    }
    Ok(())
}

fn read_reversi(text: &[u8], object: &Object, moves: &[&RawValue], record: &mut Record) -> Checked {
    let side = |symbol: char, span| {
        u8::try_from(symbol)
            .ok()
            .and_then(position_text::disc)
            .flatten()
            .ok_or_else(|| not_a_color(symbol, span))
    };
    if let Some(start) = object.start {
        let (start, span) = parsed::<Start>(start, text)?;
        let mut squares = Cursor::new(start.board.as_bytes());
        record.start = position_text::read_squares(&mut squares).map_err(|fault| fault.at(span))?;
        if !trim(squares.rest()).is_empty() {
            return Err(Fault::syntax(span, "the board has more than its 64 squares"));
        }
        record.first_to_move = start.to_move.map(|symbol| side(symbol, span)).transpose()?;
        record.is_board = moves.is_empty();
    }
    for placed in moves {
        let in_move = |fault: Box<Fault>| fault.in_move(record.next_move_number());
        let (placed, span) = match placed.get().starts_with('"') {
            true => parsed(placed, text)
                .map(|(square, span)| (ReversiMove { color: None, square }, span)),
            false => parsed::<ReversiMove>(placed, text),
        }
        .map_err(in_move)?;
        let color = placed.color.map(|symbol| side(symbol, span)).transpose().map_err(in_move)?;
        moves::parse_one(placed.square.as_bytes(), color, span, record)?;
    }
    Ok(())
}
