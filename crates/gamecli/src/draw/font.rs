//! A font of pen strokes, so that a PNG looks the same everywhere and needs no font file.
//!
//! Each line of `glyphs.txt` is a character and its strokes, on a grid where capitals run from
//! y = 0 down to the baseline at 14. `M` lifts the pen, `L` draws a line and `C` a cubic curve;
//! `H` and `V` draw a quarter of an ellipse that sets off horizontally or vertically.

use tiny_skia::PathBuilder;
use unicode_width::UnicodeWidthChar;

use super::shape::{Pen, Point, Text};

const GLYPHS: &str = include_str!("glyphs.txt");
/// Stands in for a character that has no glyph.
const BOX: &str = "M0,1 L8,1 L8,14 L0,14 L0,1";
const BASELINE: f32 = 14.0;
/// Grid units to the font's size. It makes text about as wide as in Helvetica, which SVG asks for.
const EM: f32 = 21.0;
const SPACE: f32 = 2.4;
/// How far along its tangents a cubic curve's handles lie when it is a quarter of an ellipse.
const ROUNDNESS: f32 = 0.58;

/// Accented letters, the same letters bare, and the accent over a small letter centred on x = 0.
const ACCENTS: [(&str, &str, &str); 8] = [
    ("áćéíńóśúýźÁĆÉÍŃÓŚÚÝŹ", "aceınosuyzACEINOSUYZ", "M-.8,1.4 L1.4,-.8"),
    ("àèìòùÀÈÌÒÙ", "aeıouAEIOU", "M.8,1.4 L-1.4,-.8"),
    ("âêîôûÂÊÎÔÛ", "aeıouAEIOU", "M-2.2,1.4 L0,-.8 L2.2,1.4"),
    ("äëïöüÿÄËÏÖÜ", "aeıouyAEIOU", "M-2,.5 L-2,.9 M2,.5 L2,.9"),
    ("ãñõÃÑÕ", "anoANO", "M-2.6,1.1 C-1,-2,1,3,2.6,0"),
    ("čěňřšžČĚŇŘŠŽ", "cenrszCENRSZ", "M-2.2,-.8 L0,1.4 L2.2,-.8"),
    ("åůÅŮ", "auAU", "M0,-1.4 H1.5,.1 V0,1.6 H-1.5,.1 V0,-1.4"),
    ("çşÇŞ", "csCS", "M.3,14.3 C2.5,16.5,1,18,-1,17.6"),
];

fn listed(character: char) -> Option<&'static str> {
    GLYPHS.lines().find_map(|line| line.strip_prefix(character))
}

/// A character's strokes, and those of its accent with how far up that is moved.
fn glyph(character: char) -> (&'static str, Option<(&'static str, f32)>) {
    let accented = || {
        ACCENTS.iter().find_map(|(accented, bare, accent)| {
            let (_, bare) = accented.chars().zip(bare.chars()).find(|it| it.0 == character)?;
            let is_above = !"çşÇŞ".contains(character);
            let lift = if bare.is_uppercase() && is_above { 4.0 } else { 0.0 };
            Some((listed(bare)?, Some((*accent, lift))))
        })
    };
    let plain = match character {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '–' | '—' | '−' => '-',
        _ if character.is_whitespace() => return ("", None),
        _ => character,
    };
    listed(plain).map(|strokes| (strokes, None)).or_else(accented).unwrap_or((BOX, None))
}

fn commands(strokes: &str) -> impl Iterator<Item = (&str, Vec<Point>)> {
    strokes.split_whitespace().map(|command| {
        let (verb, numbers) = command.split_at(1);
        let numbers: Vec<f32> = numbers.split(',').filter_map(|it| it.parse().ok()).collect();
        (verb, numbers.chunks_exact(2).map(|pair| [pair[0], pair[1]]).collect())
    })
}

fn ink_width(strokes: &str) -> f32 {
    let ends = commands(strokes).filter_map(|(_, points)| points.last().map(|end| end[0]));
    ends.reduce(f32::max).unwrap_or(SPACE)
}

/// The room between the strokes of neighbouring letters.
fn gap(pen: Pen) -> f32 {
    if pen.is_bold { 4.3 } else { 3.7 }
}

fn advance(character: char, pen: Pen) -> f32 {
    match character.width() {
        Some(0) => 0.0,
        // Drawn as a box here, but an SVG viewer has the glyph and needs the room.
        Some(2) => EM,
        _ => ink_width(glyph(character).0) + gap(pen),
    }
}

pub fn width(text: &str, pen: Pen) -> f32 {
    text.chars().map(|character| advance(character, pen)).sum::<f32>() * pen.size / EM
}

/// The path of the pen, and the pen's width.
pub fn strokes(text: &Text) -> (PathBuilder, f32) {
    let (pen, unit) = (text.pen, text.pen.size / EM);
    let mut left = text.at[0] - if text.is_centred { width(&text.text, pen) / 2.0 } else { 0.0 };
    let mut path = PathBuilder::new();
    for character in text.text.chars().filter(|character| character.width() != Some(0)) {
        let (strokes, accent) = glyph(character);
        let corner = [left + gap(pen) / 2.0 * unit, text.at[1] - (BASELINE + 0.5) * unit];
        trace(&mut path, strokes, corner, unit);
        if let Some((accent, lift)) = accent {
            let middle = corner[0] + ink_width(strokes) / 2.0 * unit;
            trace(&mut path, accent, [middle, corner[1] - lift * unit], unit);
        }
        left += advance(character, pen) * unit;
    }
    (path, unit * if pen.is_bold { 2.5 } else { 1.7 })
}

fn trace(path: &mut PathBuilder, strokes: &str, corner: Point, unit: f32) {
    let toward = |from: f32, to: f32| from + (to - from) * ROUNDNESS;
    let [mut from_x, mut from_y] = corner;
    for (verb, mut points) in commands(strokes) {
        for [x, y] in &mut points {
            (*x, *y) = (corner[0] + *x * unit, corner[1] + *y * unit);
        }
        let Some(&[x, y]) = points.last() else { continue };
        match (verb, &points[..]) {
            ("L", _) => path.line_to(x, y),
            ("H", _) => path.cubic_to(toward(from_x, x), from_y, x, toward(y, from_y), x, y),
            ("V", _) => path.cubic_to(from_x, toward(from_y, y), toward(x, from_x), y, x, y),
            ("C", &[[x1, y1], [x2, y2], _]) => path.cubic_to(x1, y1, x2, y2, x, y),
            _ => path.move_to(x, y),
        }
        (from_x, from_y) = (x, y);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ascii_character_and_accented_letter_has_well_formed_strokes() {
        let accented = ACCENTS.iter().flat_map(|(accented, ..)| accented.chars());
        for character in ('!'..='~').chain(accented) {
            let (strokes, accent) = glyph(character);
            assert_ne!(strokes, BOX, "{character}");
            for (verb, points) in commands(strokes).chain(commands(accent.unwrap_or_default().0)) {
                assert!("MLHVC".contains(verb), "{character}");
                assert_eq!(points.len(), if verb == "C" { 3 } else { 1 }, "{character}");
            }
        }
    }
}
