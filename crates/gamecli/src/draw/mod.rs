//! Pictures of games.
//!
//! A record becomes a [`Replay`], which can draw any of its positions. The terminal gets characters,
//! and SVG, PNG and HTML all get the same shapes.

mod board;
mod caption;
mod font;
mod frame;
mod html;
pub(crate) mod look;
mod outline;
mod picture;
mod png;
mod replay;
mod scene;
mod shape;
mod sheet;
mod shown;
mod svg;
mod terminal;

pub use picture::{Medium, Style};
pub use replay::Replay;
#[cfg(test)]
pub(crate) use shown::Shown;
