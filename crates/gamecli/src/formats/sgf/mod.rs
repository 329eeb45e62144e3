//! SGF's syntax, below the rules of either game.

mod cut;
mod node;
mod tree;
mod write;

pub use cut::{FRAMING, cut, looks_like_sgf, names_a_game};
pub use node::Property;
pub use tree::{Dialect, game_name, read_tree};
pub use write::TreeWriter;

use super::short_tags::ShortNames;
use crate::record::tag;

const NAMES: ShortNames = ShortNames {
    known: &[
        ("BR", tag::BLACK_RATING),
        ("WR", tag::WHITE_RATING),
        ("AP", "Application"),
        ("GN", "GameName"),
        ("GC", "GameComment"),
        ("RU", "Rules"),
        ("P1", "Blue"),
        ("P2", "Yellow"),
        ("P3", "Red"),
        ("P4", "Green"),
    ],
    reserved: &["GM", "FF", "CA", "SZ", "AB", "AW", "AE", "A1", "A2", "A3", "A4", "PL", "BO"],
};
