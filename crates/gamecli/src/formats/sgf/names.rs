//! The SGF properties that stand for tags.

use crate::formats::short_tags::ShortNames;
use crate::tag;

pub const NAMES: ShortNames = ShortNames {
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
