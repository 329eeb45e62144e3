//! Pictures of games.
//!
//! A record becomes a [`Replay`], and one of its frames a [`Scene`]. The terminal draws a scene in
//! characters; SVG, PNG and HTML draw the same shapes, which `board` and `sheet` lay out.

mod board;
mod caption;
mod font;
mod html;
mod outline;
mod png;
mod replay;
mod scene;
mod shape;
mod sheet;
mod shown;
mod side;
mod state;
mod svg;
mod terminal;

use anyhow::Result;

pub use replay::Replay;
pub use scene::Extras;
pub use shown::Shown;

use self::scene::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Medium {
    #[value(alias = "txt")]
    Text,
    Svg,
    Png,
    #[value(alias = "htm")]
    Html,
}

/// How to draw a position.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub medium: Medium,
    pub extras: Extras,
    /// Whether text has escape sequences for colour.
    pub colored: bool,
}

/// Draws the position after move `at`, which the replay must have.
pub fn picture(replay: &Replay, at: usize, style: Style) -> Result<Vec<u8>> {
    let scene = || Scene::new(replay, at, style.extras);
    Ok(match style.medium {
        Medium::Text => terminal::draw(&scene(), style.colored).into_bytes(),
        Medium::Svg => svg(replay, at, style.extras).into_bytes(),
        Medium::Png => png::encode(&sheet::lay_out(&scene()))?,
        Medium::Html => html::page(replay, at, style.extras)?.into_bytes(),
    })
}

pub fn svg(replay: &Replay, at: usize, extras: Extras) -> String {
    svg::document(&sheet::lay_out(&Scene::new(replay, at, extras)))
}
