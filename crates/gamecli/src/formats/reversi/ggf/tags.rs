//! Tags as GGF properties. NBoard refuses a game with any property or value that it does not know,
//! but skips comments, so every other tag is written as `CO[tag:name=value]`.

use std::borrow::Cow;

use crate::formats::short_tags::ShortNames;
use crate::tag;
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
const ESCAPES: [(&str, &str); 6] =
    [("%", "%25"), ("[", "%5B"), ("]", "%5D"), ("\n", "%0A"), ("\r", "%0D"), ("=", "%3D")];

/// The property and the value under which a tag is written.
pub fn property<'a>(name: &'a str, value: &'a str) -> (&'a str, Cow<'a, str>) {
    let (property, _) = NAMES.write(name, value);
    if !value.contains([']', '\n', '\r']) && !value.contains("(;") && suits_nboard(property, value)
    {
        return (property, value.into());
    }
    let escape = |text: &str| {
        ESCAPES.iter().fold(text.to_owned(), |text, (plain, code)| text.replace(plain, code))
    };
    ("CO", format!("{IN_COMMENT}{}={}", escape(name), escape(value)).into())
}

/// The name and the value of the tag in a comment, if it holds one.
pub fn in_comment(comment: &str) -> Option<(String, String)> {
    let unescape = |text: &str| {
        ESCAPES.iter().rfold(text.to_owned(), |text, (plain, code)| text.replace(code, plain))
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
