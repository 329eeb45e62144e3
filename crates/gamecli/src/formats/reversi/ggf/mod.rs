//! `ggf`: the Generic Game Format of the GGS server and of NBoard.

mod read;
mod tags;
mod write;

use crate::formats::{Codec, Holds};

pub static CODEC: Codec = Codec {
    holds: Holds { ggf_suffixes: true, ..Holds::TAGS },
    opening: Some(b'('),
    ..Codec::reversi("ggf", &["ggf"], read::open, write::write)
};
