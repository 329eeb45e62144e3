//! Where one SGF tree ends and the next begins, even if the first was cut off.

use crate::formats::{Cut, Framing, cut_marked};
use crate::text::{Cursor, NeedMore, Window, trim_start};

pub const FRAMING: Framing = Framing::Marked { next_record: next_root };

fn next_root(text: &[u8]) -> Option<usize> {
    memchr::memchr_iter(b'(', text).find(|&at| opens_root(&text[at..]))
}

/// How far after a `(` the signs of a root node are looked for.
const ROOT_LOOKAHEAD: usize = 48;

pub fn looks_like_sgf(text: &[u8]) -> bool {
    let mut cursor = Cursor::new(trim_start(text));
    let opens_tree =
        cursor.eat(b'(') && matches!(trim_start(cursor.rest()).first(), Some(b';' | b'(') | None);
    opens_tree || names_a_game(text)
}

/// Whether `GM[` comes first but for brackets, so that a game with a damaged opening is still one.
pub fn names_a_game(text: &[u8]) -> bool {
    let mut cursor = Cursor::new(text);
    cursor.take_while(|byte| !byte.is_ascii_alphabetic());
    cursor.at() < 16 && cursor.eat_word("GM[")
}

/// Whether `text` opens a tree with a property that only a root has.
///
/// A comment that quotes such a tree does not count, because it must escape the `]`.
fn opens_root(text: &[u8]) -> bool {
    let mut cursor = Cursor::new(trim_start(&text[1..text.len().min(ROOT_LOOKAHEAD)]));
    let opens_node = cursor.eat(b';');
    cursor.skip_blanks();
    opens_node
        && ["GM[", "FF[", "CA["].iter().any(|name| cursor.eat_word(name))
        && !cursor.take_while(|byte| !b"]\\)".contains(&byte)).is_empty()
        && cursor.eat(b']')
}

pub fn cut(window: Window) -> Result<Cut, NeedMore> {
    cut_marked(window, |window| match window.text {
        [b'(', ..] => tree_len(window),
        // The variations of a tree that has lost its opening are no records of their own.
        stray if names_a_game(stray) => next_root(stray).map_or(window.end(), Ok),
        stray if stray.len() < ROOT_LOOKAHEAD && !window.complete => Err(NeedMore),
        stray => memchr::memchr(b'(', stray).map_or(window.end(), Ok),
    })
}

/// Hops from one parenthesis to the next, and looks back to see whether it is inside a value.
fn tree_len(window: Window) -> Result<usize, NeedMore> {
    let text = window.text;
    let (mut depth, mut in_value, mut previous) = (0_usize, false, 0);
    for at in memchr::memchr2_iter(b'(', b')', text) {
        if let Some(bracket) = memchr::memrchr2(b'[', b']', &text[previous..at]) {
            let before = &text[..previous + bracket];
            let backslashes = before.iter().rev().take_while(|&&byte| byte == b'\\').count();
            in_value = text[previous + bracket] == b'[' || backslashes % 2 == 1;
        }
        previous = at;
        if text[at] == b'(' {
            let is_unseen = text.len() < at + ROOT_LOOKAHEAD && !text[at..].contains(&b')');
            if at > 0 && is_unseen && !window.complete {
                return Err(NeedMore);
            }
            if at > 0 && opens_root(&text[at..]) {
                return Ok(at);
            }
            depth += usize::from(!in_value);
        } else if !in_value {
            depth -= 1;
            if depth == 0 {
                return Ok(at + 1);
            }
        }
    }
    window.end()
}
