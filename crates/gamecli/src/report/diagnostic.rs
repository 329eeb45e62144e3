//! A fault as a compiler would print it: the place, the line, the rule and the board.

use annotate_snippets::{AnnotationKind, Group, Level, Snippet};

use super::{console, diagram};
use crate::fault::{Fault, code};
use crate::input::Origin;
use crate::text::{Span, counted, decode, inert};

/// How many characters of a long line are shown on each side of the fault.
const CONTEXT: usize = 48;
const SUGGESTIONS_SHOWN: usize = 3;

pub fn fault(fault: &Fault, origin: Origin) -> String {
    let level = if fault.code == code::UNDECIDED { Level::WARNING } else { Level::ERROR };
    let title = level.primary_title(&fault.message).id(fault.code);
    let label = match (fault.label.as_str(), fault.move_number, fault.span) {
        ("", Some(number), Some(_)) => format!("move {number}"),
        ("", Some(number), None) => format!("move {number} of record {}", origin.number()),
        ("", None, None) => format!("record {}", origin.number()),
        (label, ..) => label.to_owned(),
    };
    let mut group = with_source(Group::with_title(title), origin, fault.span, label);
    group = group.elements(fault.rule.map(|rule| Level::NOTE.with_name("rule").message(rule)));
    let board = fault.diagram.as_ref().map(|board| diagram::draw(board, &fault.places));
    group = group.elements(board.map(|board| Level::NOTE.with_name("board").message(board)));
    group = group.elements(
        fault
            .hints
            .iter()
            .cloned()
            .chain(mending_help(fault))
            .map(|help| Level::HELP.message(help)),
    );
    console::render(&[group]) + "\n"
}

pub fn warning(message: &str, span: Span, origin: Origin) -> String {
    let group = Group::with_title(Level::WARNING.primary_title(message));
    console::render(&[with_source(group, origin, Some(span), String::new())]) + "\n"
}

fn mending_help(fault: &Fault) -> Vec<String> {
    let found = match &fault.suggestions {
        None if fault.mendable => {
            return vec![
                "`validate --suggest` looks for the slip, which may be in an earlier move"
                    .to_owned(),
            ];
        }
        None => return Vec::new(),
        Some(found) if found.is_empty() => {
            return vec!["no single edit makes the game valid".to_owned()];
        }
        Some(found) => found,
    };
    let best = found
        .iter()
        .take(SUGGESTIONS_SHOWN)
        .map(|suggestion| format!("did you mean {}?", suggestion.description));
    let others = found.len().checked_sub(SUGGESTIONS_SHOWN).filter(|&others| others > 0);
    best.chain(
        others.map(|others| format!("`--json` lists {}", counted(others, "less likely edit"))),
    )
    .collect()
}

fn with_source<'a>(
    group: Group<'a>,
    origin: Origin,
    span: Option<Span>,
    label: String,
) -> Group<'a> {
    let text = origin.text();
    let span = span.unwrap_or(Span::new(0, text.len()));
    let start = span.start().min(text.len());
    let location = origin.locate(start);
    let name =
        if origin.source.name == "-" { "<stdin>".to_owned() } else { inert(&origin.source.name) };
    if origin.source.is_binary() {
        let number = origin.number();
        let label = if label.ends_with(&format!("record {number}")) || label.is_empty() {
            String::new()
        } else {
            format!(", {label}")
        };
        return group.element(annotate_snippets::Origin::path(format!(
            "{name}: record {number}{label}, byte offset {}",
            location.offset
        )));
    }
    let line_start = memchr::memrchr2(b'\n', b'\r', &text[..start]).map_or(0, |at| at + 1);
    let line_end =
        memchr::memchr2(b'\n', b'\r', &text[start..]).map_or(text.len(), |len| start + len);
    let end = span.end().clamp(start, line_end);
    let [before, token, after] =
        [line_start..start, start..end, end..line_end].map(|part| inert(&decode(&text[part])));
    let (before, token) = (last_characters(&before), first_characters(&token, 2 * CONTEXT));
    let after =
        if token.ends_with('…') { String::new() } else { first_characters(&after, CONTEXT) };
    let underline = AnnotationKind::Primary.span(before.len()..before.len() + token.len());
    let snippet = Snippet::source(before + &token + &after).line_start(location.line as usize);
    let place = annotate_snippets::Origin::path(name)
        .line(location.line as usize)
        .char_column(location.column as usize);
    group
        .element(place)
        .element(snippet.annotation(underline.label(Some(label).filter(|label| !label.is_empty()))))
}

fn first_characters(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or(text.to_owned(), |(at, _)| format!("{}…", &text[..at]))
}

fn last_characters(text: &str) -> String {
    text.char_indices()
        .nth_back(CONTEXT)
        .filter(|(at, _)| *at > 0)
        .map_or(text.to_owned(), |(at, _)| format!("…{}", &text[at..]))
}
