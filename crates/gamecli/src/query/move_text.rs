//! Moves as a user types them in a question, and as the answers name them.

use std::sync::{LazyLock, OnceLock};

use blokus_core::{Classic, Duo, Placement};
use reversi_core::{Square, Transcript};

use crate::{
    Checked, Fault, Game, Move, Position, ReadOptions, Reader, Rules, Source, Tags, Variant, code,
    gtp,
};

/// Reads one record in any format, or Blokus moves such as `e10,f10 j5`.
pub fn parse_game(text: &str, rules: Option<Rules>) -> Checked<Game> {
    if let Some(variant) = variant_of_cells(text) {
        let rules = rules.unwrap_or_default();
        let mut position = Position::start(variant, rules);
        let play = |word| {
            let side = position.to_move().unwrap_or(position.turn());
            gtp::play(&mut position, side, word)
        };
        let plies: Checked<Vec<_>> = text.split_whitespace().map(play).collect();
        return Game::from_turns(variant, rules, plies?, &Tags::default());
    }
    let options = ReadOptions { rules, ..ReadOptions::default() };
    let mut reader = Reader::with_options(text.as_bytes(), Source::default(), options);
    let unread = |problem| Err(Fault::new(code::SYNTAX, problem));
    match (reader.next(), reader.next()) {
        (Some(Ok(verdict)), None) => verdict.into_game(),
        (Some(Ok(_)), Some(_)) => unread("this is more than one game"),
        _ => unread("expected moves, such as `f5d6c3` or `e10,f10 j5`"),
    }
}

/// The Blokus board on which the first word of `text` is a list of cells that covers a start.
fn variant_of_cells(text: &str) -> Option<Variant> {
    let first = text.split_whitespace().next().filter(|_| text.parse::<Transcript>().is_err())?;
    [Variant::Duo, Variant::Classic].into_iter().find(|&variant| {
        let places = gtp::read_places(variant, first).unwrap_or_default();
        places.iter().any(|place| variant.starts().contains(place))
    })
}

#[inline]
pub fn square_name(square: Square) -> [u8; 2] {
    [b'a' + square.column(), b'1' + square.row()]
}

/// The text of a placement, padded so that copying it needs no branch on its length.
struct PieceName {
    padded: [u8; 24],
    len: u8,
}

/// Adds a name such as `e10,f10`. A game's positions have thousands of legal moves, so each name is
/// made once and then looked up.
#[inline]
pub fn push_piece_name(placement: Placement, variant: Variant, out: &mut Vec<u8>) {
    fn table<V: blokus_core::Variant>() -> Vec<OnceLock<PieceName>> {
        std::iter::repeat_with(OnceLock::new).take(Placement::count::<V>()).collect()
    }
    static DUO: LazyLock<Vec<OnceLock<PieceName>>> = LazyLock::new(table::<Duo>);
    static CLASSIC: LazyLock<Vec<OnceLock<PieceName>>> = LazyLock::new(table::<Classic>);
    let slot = match variant {
        Variant::Duo => placement.index::<Duo>().map(|index| &DUO[index]),
        _ => placement.index::<Classic>().map(|index| &CLASSIC[index]),
    };
    let name = slot.expect("a legal placement is on its board").get_or_init(|| {
        let (text, mut padded) = (gtp::move_text(variant, Move::Piece(placement)), [0; 24]);
        padded[..text.len()].copy_from_slice(text.as_bytes());
        PieceName { padded, len: text.len() as u8 }
    });
    let end = out.len() + usize::from(name.len);
    out.extend_from_slice(&name.padded);
    out.truncate(end);
}
