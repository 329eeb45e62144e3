//! `pgn`: chess-style tags, then numbered moves.

use reversi_core::{Board, Color, Square};

use super::moves::{self, Token};
use super::position_text;
use super::shared::require_standard;
use crate::formats::{
    Accepted, Codec, Cut, Draft, Framing, Holds, Parser, Probe, cut_marked, results,
};
use crate::limits;
use crate::record::{Claim, Mark, Record};
use crate::text::{Cursor, NeedMore, Span, Window, trim, trim_start};
use crate::walk::{Event, Lines};
use crate::words::{decode, quoted};
use crate::{Checked, Fault, Game, Move, Side, tag};

pub static CODEC: Codec = Codec {
    holds: Holds { comments: true, ..Holds::TAGS },
    opening: Some(b'['),
    ..Codec::reversi("pgn", &["pgn"], open, write)
};

const FEN: &str = "FEN";
const LINE_WIDTH: usize = 79;

struct PgnGames;

fn open(probe: &Probe) -> Option<Accepted> {
    let is_damaged_tag = probe
        .first_line()
        .is_some_and(|line| is_nearly_tag(line.text) && !trim_start(line.text).starts_with(b"{"));
    probe.accept(tag_name(probe.window.text).is_some() || is_damaged_tag, PgnGames)
}

/// The name of the tag that `line` opens with, if it does.
fn tag_name(line: &[u8]) -> Option<&[u8]> {
    let mut cursor = Cursor::new(trim_start(line));
    cursor.eat(b'[').then(|| cursor.skip_blanks())?;
    let name = cursor.take_while(is_name_byte);
    cursor.skip_blanks();
    (!name.is_empty() && (cursor.eat(b'"') || cursor.eat_word("“"))).then_some(name)
}

/// Whether a line is a tag that has lost a bracket or a quote.
fn is_nearly_tag(line: &[u8]) -> bool {
    let line = trim(line);
    let name = line
        .strip_prefix(b"[")
        .unwrap_or(line)
        .split(|&byte| byte == b' ')
        .next()
        .unwrap_or_default();
    line.ends_with(b"\"]")
        && name.first().is_some_and(u8::is_ascii_alphabetic)
        && name.iter().copied().all(is_name_byte)
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"_+#=:-".contains(&byte)
}

impl Parser for PgnGames {
    /// A game ends at the next tag after its moves, even inside a comment that was left open.
    fn cut(&self, window: Window) -> Result<Cut, NeedMore> {
        cut_marked(window, |window| {
            let first_name = tag_name(window.text);
            let (mut at, mut after_gap) = (0, false);
            while let Some(line) = window.line_at(at)? {
                let text = trim_start(line.text);
                // A tag may repeat, but the first one again, set off or as `Event`, is the next game's.
                let may_open = after_gap || (at > 0 && first_name == Some(tag::EVENT.as_bytes()));
                if may_open && first_name.is_some() && tag_name(text) == first_name {
                    return Ok(at);
                }
                if !text.is_empty() && !text.starts_with(b"[") && !is_nearly_tag(text) {
                    break;
                }
                (at, after_gap) = (line.next, text.is_empty());
            }
            let moves = &window.text[at..];
            let len = next_tag_line(moves).map_or(window.end().map(|_| moves.len()), Ok)?;
            // Games in another format would otherwise pass for side lines.
            let foreign = memchr::memmem::find(&moves[..len], b"\n(;")
                .filter(|_| !window.text.starts_with(b"("));
            Ok(at + foreign.unwrap_or(len))
        })
    }

    fn is_whole(&self, record: &[u8]) -> bool {
        let last = record.rsplit(u8::is_ascii_whitespace).next().unwrap_or_default();
        moves::read_token(&mut Cursor::new(last)).0 == Token::Result
    }

    fn framing(&self) -> Framing {
        Framing::Marked { next_record: next_tag_line }
    }

    fn parse(&self, text: &[u8], record: &mut Record) -> Checked {
        record.begin_reversi();
        let mut cursor = Cursor::new(text);
        while cursor.peek() == Some(b'[') {
            parse_tag(&mut cursor, record)?;
            cursor.skip_blanks();
        }
        parse_moves(cursor, record)
    }
}

fn next_tag_line(text: &[u8]) -> Option<usize> {
    memchr::memchr_iter(b'[', text).find(|&at| {
        let before = &text[at.saturating_sub(32)..at];
        let indent = memchr::memrchr2(b'\n', b'\r', before).map(|line| &before[line..]);
        let opens_tag = || {
            let rest = &text[at..text.len().min(at + 256)];
            let line = memchr::memchr2(b'\n', b'\r', rest).map(|len| &rest[..len]);
            tag_name(rest).is_some() || line.is_some_and(is_nearly_tag)
        };
        indent.is_some_and(|indent| trim_start(indent).is_empty()) && opens_tag()
    })
}

fn parse_tag(cursor: &mut Cursor, record: &mut Record) -> Checked {
    let start = cursor.at();
    let line_len = memchr::memchr2(b'\n', b'\r', cursor.rest()).unwrap_or(cursor.rest().len());
    let line = Span::new(start, start + line_len);
    let malformed = || {
        Fault::syntax(line, "this is not a tag such as `[Black \"Name\"]`, with straight quotes")
    };
    cursor.advance(1);
    cursor.skip_blanks();
    let name = cursor.take_while(is_name_byte);
    cursor.skip_blanks();
    if name.is_empty() || !cursor.eat(b'"') || cursor.at() > line.end() {
        return Err(malformed());
    }
    // Files often leave quotes in names unescaped, so only one before the `]` ends the value.
    let mut inside = cursor.part(Span::new(cursor.at(), line.end()));
    let (value_start, mut value) = (inside.at(), Vec::new());
    let value_span = loop {
        value.extend_from_slice(inside.take_while(|byte| byte != b'"' && byte != b'\\'));
        let value_span = inside.span_from(value_start);
        match inside.rest() {
            [] => return Err(malformed()),
            [b'\\', escaped @ (b'"' | b'\\'), ..] => {
                value.push(*escaped);
                inside.advance(2);
            }
            [b'"', rest @ ..] if trim_start(rest).starts_with(b"]") => break value_span,
            [other, ..] => {
                value.push(*other);
                inside.advance(1);
            }
        }
    };
    inside.take_while(|byte| byte != b']');
    cursor.advance(inside.at() + 1 - cursor.at());
    if name.eq_ignore_ascii_case(FEN.as_bytes()) {
        return parse_start(cursor.part(value_span), record);
    }
    record.info.add_tag(&decode(name), &value, cursor.span_from(start))
}

/// Reads 64 squares and the side, or ranks from 8 down as chess has them, with `p` for Black.
fn parse_start(mut value: Cursor, record: &mut Record) -> Checked {
    let span = Span::new(value.at(), value.at() + value.rest().len());
    record.start = if value.rest().iter().any(|byte| b"pP".contains(byte)) {
        let ranks = value.token();
        parse_ranks(value.slice(ranks)).ok_or_else(|| {
            Fault::syntax(span, "the FEN does not have eight ranks of eight squares")
        })?
    } else {
        position_text::read_squares(&mut value)?
    };
    value.skip_blanks();
    record.first_to_move = position_text::read_side(&mut value);
    match record.first_to_move {
        None if !value.at_end() => Err(Fault::syntax(span, "the FEN's side to move is not b or w")),
        _ => Ok(()),
    }
}

fn parse_ranks(text: &[u8]) -> Option<Board> {
    let mut board = Board::EMPTY;
    let mut row = 8_u8;
    for rank in text.split(|&byte| byte == b'/') {
        row = row.checked_sub(1)?;
        let mut column = 0_u8;
        for &symbol in rank {
            let (disc, len) = match symbol {
                b'1'..=b'8' => (None, symbol - b'0'),
                b'p' => (Some(Color::Black), 1),
                b'P' => (Some(Color::White), 1),
                _ => return None,
            };
            board.set(Square::new(column, row)?, disc);
            column += len;
        }
        (column == 8).then_some(())?;
    }
    (row == 0).then_some(board)
}

fn parse_moves(mut cursor: Cursor, record: &mut Record) -> Checked {
    let mut ended = false;
    for _ in 0..limits::ENTRIES {
        cursor.take_while(|byte| b",!?".contains(&byte));
        cursor.skip_blanks();
        if cursor.at_end() {
            return Ok(());
        }
        if parse_note(&mut cursor, record)? || cursor.peek() == Some(b',') {
            continue;
        }
        let (token, span) = moves::read_token(&mut cursor);
        let word = cursor.slice(span);
        match token {
            _ if ended => {
                let message = format!("{} follows the result, which ends the game", quoted(word));
                return Err(Fault::syntax(span, message));
            }
            Token::Place { square, digit_first: false } => record.place(None, square, span),
            Token::Pass => record.pass(None, span),
            Token::Number(_) => {}
            Token::Result => {
                read_closing_result(word, span, record)?;
                ended = true;
            }
            _ => return Err(moves::not_a_move(word, span, record)),
        }
    }
    Err(Fault::limit("this record", limits::ENTRIES, "moves and comments"))
}

/// The result after the moves repeats the tag, or stands in for it.
fn read_closing_result(word: &[u8], span: Span, record: &mut Record) -> Checked {
    match (Claim::parse(word), record.info.result.written) {
        (Some(Claim::Open), _) => Ok(()),
        (_, None | Some((Claim::Open, _))) => record.info.add_tag(tag::RESULT, word, span),
        (claim, _) => {
            record.info.result.repeated = claim.map(|claim| (claim, span));
            Ok(())
        }
    }
}

fn parse_note(cursor: &mut Cursor, record: &mut Record) -> Checked<bool> {
    let start = cursor.at();
    let unclosed = |what: &str, record: &Record| {
        Fault::syntax(Span::new(start, start + 1), format!("this {what} is never closed"))
            .in_move(record.next_move_number())
    };
    let comment = match cursor.peek() {
        Some(b'{') => {
            cursor.advance(1);
            let comment = cursor.take_while(|byte| byte != b'}');
            cursor.eat(b'}').then_some(comment).ok_or_else(|| unclosed("comment", record))?
        }
        Some(b';' | b'%') => &cursor.take_while(|byte| byte != b'\n' && byte != b'\r')[1..],
        Some(b'$') => cursor.take_while(|byte| byte == b'$' || byte.is_ascii_digit()),
        Some(b'(') if !cursor.rest().starts_with(b"(;") => {
            let mut depth = 0;
            let closes = |byte: &u8| {
                depth += i32::from(*byte == b'(') - i32::from(*byte == b')');
                depth == 0
            };
            let len = cursor
                .rest()
                .iter()
                .position(closes)
                .ok_or_else(|| unclosed("side line", record))?;
            cursor.advance(len + 1);
            if record.info.warnings.is_empty() {
                let warning = "side lines in PGN are kept as comments, and not checked";
                record.info.warn(cursor.span_from(start), warning.to_owned());
            }
            cursor.slice(cursor.span_from(start))
        }
        _ => return Ok(false),
    };
    record.info.add_note(Mark::Comment, trim(comment), cursor.span_from(start))?;
    Ok(true)
}

fn write(game: &Game, draft: &mut Draft) -> Checked {
    require_standard(game, CODEC.name)?;
    let result = write_tags(game, draft);
    let mut words = Vec::new();
    let mut number = 0;
    game.walk(Lines::Main, |event, _| match (event, event.ply()) {
        (_, Some(ply)) => {
            let name = if let Move::Disc(square) = ply.action {
                square.to_string()
            } else {
                "--".to_owned()
            };
            let dots = if ply.side == Side::First { "." } else { "..." };
            let numbered = ply.side == Side::First || number == 0;
            number += u32::from(numbered);
            words.push(if numbered { format!("{number}{dots} {name}") } else { name });
        }
        // A comment has no escapes, and a line of it that looks like a tag would end the game.
        (Event::Mark(Mark::Comment(text)), _)
            if text.contains('}') || next_tag_line(text.as_bytes()).is_some() =>
        {
            draft.losses.comments += 1
        }
        (Event::Mark(Mark::Comment(text)), _) => words.push(format!("{{{text}}}")),
        _ => {}
    });
    let is_token =
        matches!(Claim::parse(result.as_bytes()), Some(Claim::Discs(..) | Claim::Point(_)))
            && result.bytes().all(|byte| byte == b'-' || byte.is_ascii_digit());
    words.push(if is_token || result == "1/2-1/2" { result } else { "*".to_owned() });
    let mut column = LINE_WIDTH;
    for word in words {
        let wraps = column + word.len() >= LINE_WIDTH;
        draft.byte(if wraps { b'\n' } else { b' ' });
        draft.text(&word);
        column = word.len() + if wraps { 0 } else { column + 1 };
    }
    draft.text("\n\n");
    Ok(())
}

/// Writes the tags, and gives the result that they name.
fn write_tags(game: &Game, draft: &mut Draft) -> String {
    let tags = &game.record.info.tags;
    let (result, termination) = results::for_pgn(game);
    let termination = termination.filter(|_| game.record.info.result.termination.is_none());
    let start = (!game.record.has_usual_start()).then(|| {
        let mut position = Draft::default();
        position_text::write_start(game, &mut position);
        decode(&position.bytes).into_owned()
    });
    let added = [
        (tag::RESULT, Some(result.as_str())),
        (tag::TERMINATION, termination),
        (FEN, start.as_deref()),
    ];
    let added = added.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?)));
    let own = tags.without(tag::RESULT).map(|(name, value)| (pgn_name(name), value));
    for (name, value) in own.chain(added) {
        let value = value
            .replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace("\r\n", " ")
            .replace(['\n', '\r'], " ");
        ["[", &name, " \"", &value, "\"]\n"].into_iter().for_each(|part| draft.text(part));
    }
    result
}

/// `name` with only the characters that PGN allows, and not `FEN`, which is not for tags to use.
fn pgn_name(name: &str) -> String {
    let name = name.replace(|character| !u8::try_from(character).is_ok_and(is_name_byte), "_");
    if name.is_empty() || name.eq_ignore_ascii_case(FEN) { name + "_" } else { name }
}
