//! SGF's syntax, below the rules of either game.

mod charset;
mod cut;
mod names;
mod node;
mod properties;
mod tree;
mod write;

pub use cut::{FRAMING, cut, looks_like_sgf, names_a_game};
pub use node::Property;
pub use tree::{Dialect, game_name, read_tree};
pub use write::TreeWriter;
