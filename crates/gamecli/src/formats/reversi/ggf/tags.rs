//! Tags as GGF properties. NBoard refuses a game with any property or value that it does not know,
//! but skips comments, so every other tag is written as `CO[tag:name=value]`.

use crate::formats::{Draft, ShortNames};
use crate::model::tag;
use crate::text::Cursor;

pub const NAMES: ShortNames = ShortNames {
    known: &[
        ("RB", tag::BLACK_RATING),
        ("RW", tag::WHITE_RATING),
        ("TI", "Clock"),
        ("TY", tag::TYPE),
    ],
    reserved: &["GM", "BO"],
};

const IN_COMMENT: &str = "tag:";

/// GGF has no escapes of its own, so in a comment these are written as in a web address.
const ESCAPES: [(u8, &str); 6] =
    [(b'%', "%25"), (b'[', "%5B"), (b']', "%5D"), (b'\n', "%0A"), (b'\r', "%0D"), (b'=', "%3D")];

/// Writes a tag, and gives the property that it went under.
pub fn write_tag<'a>(name: &'a str, value: &str, draft: &mut Draft) -> &'a str {
    let is_plain =
        || !value.bytes().any(|it| matches!(it, b']' | b'\n' | b'\r')) && !value.contains("(;");
    if let Some(property) = NAMES.property(name).filter(|it| suits_nboard(it, value) && is_plain())
    {
        [property, "[", value, "]"].into_iter().for_each(|part| draft.text(part));
        return property;
    }
    let escape = |byte| ESCAPES.iter().find(|(plain, _)| *plain == byte).map(|(_, code)| *code);
    draft.text("CO[");
    draft.text(IN_COMMENT);
    draft.escaped(name, escape);
    draft.byte(b'=');
    draft.escaped(value, escape);
    draft.byte(b']');
    "CO"
}

/// The name and the value of the tag in a comment, if it holds one.
pub fn in_comment(comment: &str) -> Option<(String, String)> {
    let unescape = |text: &str| {
        let undo = |text: String, &(plain, code): &(u8, &str)| {
            text.replace(code, &char::from(plain).to_string())
        };
        if text.contains('%') {
            ESCAPES.iter().rfold(text.to_owned(), undo)
        } else {
            text.to_owned()
        }
    };
    let (name, value) = comment.strip_prefix(IN_COMMENT)?.split_once('=')?;
    Some((unescape(name), unescape(value)))
}

/// Komi is not among these. NBoard knows `KM`, `KB` and `KW`, but fails on a real game's values.
fn suits_nboard(property: &str, value: &str) -> bool {
    match property {
        "PB" | "PW" | "PC" | "DT" => true,
        "CO" => !value.starts_with(IN_COMMENT),
        "RB" | "RW" => is_decimal(value),
        "TI" | "TB" | "TW" => value.bytes().all(|it| it.is_ascii_digit() || b":/".contains(&it)),
        "TY" => is_type(value),
        "RE" => match value.split_once(':') {
            Some((margin, ending)) => is_decimal(margin) && ["r", "t"].contains(&ending),
            None => is_decimal(value),
        },
        _ => false,
    }
}

fn is_decimal(text: &str) -> bool {
    text.bytes().all(|it| it.is_ascii_digit() || b"+-.".contains(&it))
        && text.parse::<f64>().is_ok()
}

/// Whether `text` is the size 8 with flags, such as `8`, `s8r18` or `8a`.
fn is_type(text: &str) -> bool {
    let mut cursor = Cursor::new(text.as_bytes());
    let (mut sizes, mut color_flags) = (0, 0);
    while !cursor.at_end() {
        if cursor.eat_any(b"sbw") {
            color_flags += 1;
        } else if let Some(size) = cursor.number() {
            sizes += if size == 8 { 1 } else { 2 };
        } else if !(cursor.eat(b'a')
            || (cursor.eat(b'r') && cursor.number().is_some_and(|discs| discs <= 64)))
        {
            return false;
        }
    }
    sizes == 1 && color_flags <= 1
}

/// Whether `text` is a move's `/evaluation/seconds`, with a number after any second slash.
pub fn is_suffix(text: &str) -> bool {
    let seconds = text.split('/').nth(2).and_then(|time| time.split(':').next());
    seconds.is_none_or(is_decimal)
}
