//! A replay as one page that needs nothing else.
//!
//! The page knows no rules and draws no board. It gets every part that any frame has, once, and
//! for each frame the list of the parts to show.

use std::collections::HashMap;

use blokus_core::Piece;
use serde::Serialize;

use super::board::{self, Grid, Part};
use super::caption;
use super::look::Look;
use super::replay::Replay;
use super::scene::{Extras, Scene, Standing};
use super::svg::{self, INHERITED, escaped};
use crate::notation::place_of_cell;
use crate::{Move, Place, Side, Variant};

const TEMPLATE: &str = include_str!("../../page/page.html");
const STYLES: &str = include_str!("../../page/page.css");
const SCRIPT: &str = include_str!("../../page/page.js");

/// The script's `Replay`.
#[derive(Serialize)]
struct Data {
    at: usize,
    legal: bool,
    numbers: bool,
    colors: Vec<String>,
    frames: Vec<FrameData>,
}

/// The script's `Frame`.
#[derive(Serialize)]
struct FrameData {
    parts: Vec<usize>,
    played: Option<PlayedData>,
    next: Option<usize>,
    scores: Vec<u32>,
    hands: Vec<Vec<&'static str>>,
    status: String,
    fault: Option<String>,
    comments: Vec<String>,
}

#[derive(Serialize)]
struct PlayedData {
    side: usize,
    name: String,
    flips: Option<usize>,
}

/// The markup of each distinct part, with its index.
#[derive(Default)]
struct Parts(HashMap<String, usize>);

impl Parts {
    fn index(&mut self, part: &Part) -> usize {
        let class = format!("{:?}", part.layer).to_lowercase();
        let shapes: String = part.shapes.iter().map(svg::element).collect();
        let next = self.0.len();
        *self.0.entry(format!("<g class=\"{class}\">{shapes}</g>\n")).or_insert(next)
    }

    fn markup(self) -> String {
        let mut parts: Vec<_> = self.0.into_iter().collect();
        parts.sort_unstable_by_key(|(_, index)| *index);
        parts.into_iter().map(|(markup, _)| markup).collect()
    }
}

/// The page, which opens at move `at` with `extras` switched on.
pub fn page(replay: &Replay, at: usize, extras: Extras) -> String {
    let (variant, mut parts) = (replay.variant(), Parts::default());
    let data = Data {
        at,
        legal: extras.legal,
        numbers: extras.numbers,
        colors: variant.sides().iter().map(|&side| Look::of(variant, side).fill.hex()).collect(),
        frames: (0..replay.frames.len()).map(|at| frame(replay, at, &mut parts)).collect(),
    };
    let end = Scene::new(replay, replay.move_count(), Extras::default());
    let sides: String = end.standings.iter().map(|it| standing(replay, &end, it)).collect();
    let (title, heading) = (title(&end), &end.caption.heading);
    let data = serde_json::to_string(&data).expect("the data has only string keys");
    filled(&[
        ("title", &escaped(&title)),
        ("heading", &escaped(heading.strip_prefix(&format!("{title}, ")).unwrap_or(heading))),
        ("surface", &board::surface(variant).hex()),
        ("extent", &board::extent(variant).to_string()),
        ("inherited", INHERITED),
        ("parts", &parts.markup()),
        ("sides", &sides),
        // With no `<` in it, the data can neither end its element nor open a comment.
        ("data", &data.replace('<', "\\u003c")),
        ("styles", STYLES),
        ("script", SCRIPT),
    ])
}

/// Fills the template's `{{slots}}` in one pass, so that braces in a value are never a slot.
fn filled(values: &[(&str, &str)]) -> String {
    let fill = |(name, after): (&str, &str)| {
        let (_, value) = values.iter().find(|(slot, _)| *slot == name)?;
        Some(format!("{value}{after}"))
    };
    let pieces = TEMPLATE.split("{{");
    pieces.map(|text| text.split_once("}}").and_then(fill).unwrap_or(text.to_owned())).collect()
}

fn title(scene: &Scene) -> String {
    let mut players: Vec<&str> = Vec::new();
    for player in scene.standings.iter().filter_map(|standing| standing.player.as_deref()) {
        if !players.contains(&player) {
            players.push(player);
        }
    }
    if players.len() > 1 { players.join(" – ") } else { scene.variant.title().to_owned() }
}

fn frame(replay: &Replay, at: usize, parts: &mut Parts) -> FrameData {
    let (frame, scene) =
        (&replay.frames[at], Scene::new(replay, at, Extras { legal: true, numbers: true }));
    let hands =
        scene.variant.sides().iter().filter_map(|&side| frame.state.position()?.pieces_left(side));
    let legend = board::legend(&scene).map_or(String::new(), |legend| format!(" {legend}"));
    FrameData {
        parts: board::parts(&scene).iter().map(|part| parts.index(part)).collect(),
        played: frame.played.as_ref().map(|played| PlayedData {
            side: played.side.index(),
            name: caption::move_name(replay, played.action, " "),
            flips: matches!(played.action, Move::Disc(_)).then_some(played.flipped.len()),
        }),
        next: scene.to_move.map(Side::index),
        scores: scene.standings.iter().map(|standing| standing.score).collect(),
        hands: hands.map(|hand| hand.iter().map(Piece::name).collect()).collect(),
        status: scene.caption.status,
        fault: scene.caption.fault.map(|fault| fault + &legend),
        comments: scene.caption.comments,
    }
}

/// A side's name and score, over the pieces that it starts with.
fn standing(replay: &Replay, scene: &Scene, standing: &Standing) -> String {
    let side = standing.side;
    let swatch = icon(scene.variant, side, &[[1, 1]], 26, r#"class="swatch""#);
    let player = escaped(standing.player.as_deref().unwrap_or_default());
    let mut hand = String::new();
    if replay.frames[0].state.position().and_then(|start| start.pieces_left(side)).is_some() {
        for (piece, places) in piece_shapes() {
            hand += &icon(scene.variant, side, &places, 7, &format!(r#"data-piece="{piece}""#));
        }
    }
    format!(
        r#"<li class="side">{swatch}<span class="who"><span class="name">{}</span><bdi class="player">{player}</bdi></span><span class="score"></span><span class="hand" role="img">{hand}</span></li>"#,
        scene.side_name(side)
    )
}

fn icon(variant: Variant, side: Side, places: &[Place], cell: i32, attribute: &str) -> String {
    let [height, width] =
        [0, 1].map(|axis| cell * places.iter().map(|place| place[axis]).max().unwrap_or(1));
    let shapes = Grid::new([0.0; 2], cell as f32).group(variant, side, places);
    // Emblems are no more than specks on the small pieces of a hand.
    let shown = if cell < 20 { &shapes[..1] } else { &shapes };
    let shapes: String = shown.iter().map(svg::element).collect();
    format!(
        r#"<svg {attribute} width="{width}" height="{height}" viewBox="0 0 {width} {height}" fill="none">{shapes}</svg>"#
    )
}

/// Each piece lying on its long side, with its corner at `[1, 1]`.
fn piece_shapes() -> impl Iterator<Item = (Piece, Vec<Place>)> {
    Piece::ALL.into_iter().filter_map(|piece| {
        let flattest =
            piece.orientations().min_by_key(|it| it.cells().map(|cell| cell.row()).max())?;
        Some((piece, flattest.cells().map(place_of_cell).collect()))
    })
}
