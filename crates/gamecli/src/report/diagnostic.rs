//! A fault as a compiler would print it: the place, the line, the rule and the board.

use annotate_snippets::{AnnotationKind, Level, Message, Snippet, Title};

use super::{console, diagram};
use crate::fault::{Fault, code};
use crate::input::Origin;
use crate::text::{Span, counted, decode, inert};

/// How many characters of a long line are shown on each side of the fault.
const CONTEXT: usize = 48;
const SUGGESTIONS_SHOWN: usize = 3;

pub fn fault(fault: &Fault, origin: Origin) -> String {
    let level = if fault.code == code::UNDECIDED { Level::WARNING } else { Level::ERROR };
    let label = match (fault.label.as_str(), fault.move_number) {
        ("", Some(number)) => format!("move {number}"),
        (label, _) => label.to_owned(),
    };
    let rule = fault.rule.map(|rule| Level::NOTE.with_name("rule").message(rule));
    let board = fault.diagram.as_ref().map(|board| diagram::draw(board, &fault.places));
    let board = board.map(|board| Level::NOTE.with_name("board").message(board));
    let help = fault.hints.iter().cloned().chain(mending_help(fault));
    let notes = rule.into_iter().chain(board).chain(help.map(|help| Level::HELP.message(help)));
    render(
        level.primary_title(&fault.message).id(fault.code),
        origin,
        (fault.span, &label),
        notes.collect(),
    )
}

pub fn warning(message: &str, span: Span, origin: Origin) -> String {
    render(Level::WARNING.primary_title(message), origin, (Some(span), ""), Vec::new())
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

fn render(
    title: Title,
    origin: Origin,
    (span, label): (Option<Span>, &str),
    notes: Vec<Message>,
) -> String {
    let text = origin.text();
    let span = span.unwrap_or(Span::new(0, text.len()));
    let start = span.start().min(text.len());
    let (location, number) = (origin.locate(start), origin.number());
    let name = origin.source.shown_name();
    let record = format!("record {number}");
    if origin.source.is_binary() {
        let offset = format!("byte offset {}", location.offset);
        let parts: Vec<_> =
            [&record, label, &offset].into_iter().filter(|part| !part.is_empty()).collect();
        let place = annotate_snippets::Origin::path(format!("{name}: {}", parts.join(", ")));
        return console::render(&[title.element(place).elements(notes)]) + "\n";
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
    let label = match label {
        _ if number == 1 => label.to_owned(),
        "" => record,
        _ => format!("{label}, in {record}"),
    };
    let underline = AnnotationKind::Primary.span(before.len()..before.len() + token.len());
    let underline = underline.label(Some(label).filter(|label| !label.is_empty()));
    let snippet = Snippet::source(before.clone() + &token + &after)
        .path(&name)
        .line_start(location.line as usize);
    let rendered = console::render(&[title.element(snippet.annotation(underline)).elements(notes)]);
    // The renderer counts columns in what it is shown, which may be only a part of the line.
    let place = |column| format!("{name}:{}:{column}\n", location.line);
    rendered.replacen(&place(before.chars().count() as u64 + 1), &place(location.column), 1) + "\n"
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
