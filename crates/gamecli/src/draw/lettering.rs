//! A line of text as the outlines of its glyphs.

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use rustybuzz::{Direction, Face, UnicodeBuffer};
use tiny_skia::{Path, PathBuilder, Transform};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_width::UnicodeWidthChar;

use super::font::{self, Font};
use super::shape::{Pen, Text};

/// Gives a font that has a character, if there is one.
pub type FindFont = fn(char) -> Option<Font>;

/// Characters that go one way and are in one font, which is the built-in one if none is given.
struct Run {
    text: String,
    font: Option<Font>,
    is_right_to_left: bool,
}

pub fn outlines(text: &Text, find_font: Option<FindFont>) -> Option<Path> {
    let (mut path, mut width) = (PathBuilder::new(), 0.0);
    for run in runs(&text.text, text.pen, find_font) {
        let other_face = run.font.as_ref().and_then(Font::face);
        let face = other_face.as_ref().unwrap_or(font::own_face(text.pen));
        width = add_run(&mut path, &run, face, text.pen.size, width);
    }
    // Another font may be wider than the layout has allowed for, and is then narrowed to fit.
    let squeeze = (font::width(&text.text, text.pen) / width).min(1.0);
    let left = text.at[0] - if text.is_centred { width * squeeze / 2.0 } else { 0.0 };
    path.finish()?.transform(Transform::from_row(squeeze, 0.0, 0.0, 1.0, left, text.at[1]))
}

/// The runs of a line, from the left.
fn runs(line: &str, pen: Pen, find_font: Option<FindFont>) -> Vec<Run> {
    if line.is_empty() {
        return Vec::new();
    }
    let (levels, ranges) =
        ParagraphBidiInfo::new(line, Some(Level::ltr())).visual_runs(0..line.len());
    let mut runs: Vec<Run> = Vec::new();
    for range in ranges {
        let (is_right_to_left, first) = (levels[range.start].is_rtl(), runs.len());
        for character in line[range].chars() {
            let is_own = font::own_face(pen).glyph_index(character).is_some();
            let font = find_font.filter(|_| !is_own).and_then(|find| find(character));
            // An accent or a joiner only works in the font of the letter before it.
            let goes_on = |run: &Run| match (&run.font, &font) {
                _ if character.width() == Some(0) => true,
                (Some(before), Some(font)) => before.is(font),
                (before, font) => before.is_none() && font.is_none(),
            };
            match runs[first..].last_mut().filter(|run| goes_on(run)) {
                Some(run) => run.text.push(character),
                None => runs.push(Run { text: character.into(), font, is_right_to_left }),
            }
        }
        if is_right_to_left {
            runs[first..].reverse();
        }
    }
    runs
}

/// Adds a run that starts at `left` on the baseline, and gives where it ends.
fn add_run(path: &mut PathBuilder, run: &Run, face: &Face, size: f32, mut left: f32) -> f32 {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(&run.text);
    buffer.set_direction(match run.is_right_to_left {
        true => Direction::RightToLeft,
        false => Direction::LeftToRight,
    });
    let (glyphs, scale) = (rustybuzz::shape(face, &[], buffer), size / face.units_per_em() as f32);
    for (glyph, position) in glyphs.glyph_infos().iter().zip(glyphs.glyph_positions()) {
        let [x, y] = [position.x_offset, position.y_offset].map(|offset| offset as f32 * scale);
        let mut outline = Outline(PathBuilder::new());
        face.outline_glyph(GlyphId(glyph.glyph_id as u16), &mut outline);
        // A font's y grows upwards.
        let placing = Transform::from_row(scale, 0.0, 0.0, -scale, left + x, -y);
        if let Some(placed) = outline.0.finish().and_then(|it| it.transform(placing)) {
            path.push_path(&placed);
        }
        left += position.x_advance as f32 * scale;
    }
    left
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::shape::Color;

    const PEN: Pen = Pen { size: 16.0, color: Color::TEXT, is_bold: false };

    #[test]
    fn latin_greek_and_cyrillic_need_no_other_font() {
        let names = "François Łukasz Nguyễn Şığ Ελένη Ὀδυσσεύς Дмитрий Їжак Қазақ · … –";
        for pen in [PEN, Pen { is_bold: true, ..PEN }] {
            assert_eq!(runs(names, pen, Some(|missing| panic!("{missing}"))).len(), 1);
        }
    }

    #[test]
    fn a_name_that_goes_from_the_right_keeps_its_place_in_the_line() {
        let runs = runs("Black · דן 2 · x", PEN, None);
        let seen: Vec<_> = runs.iter().map(|run| (&run.text[..], run.is_right_to_left)).collect();
        assert_eq!(seen, [("Black · ", false), ("2", false), ("דן ", true), (" · x", false)]);
    }

    #[test]
    fn a_font_is_only_taken_for_a_character_that_it_has() {
        let file = include_bytes!("../../fonts/bold.ttf");
        assert!(Font::with_character(file, 0, 'Ж').is_some_and(|font| !font.has('高')));
        assert!(Font::with_character(file, 0, '高').is_none());
        assert!(Font::with_character(&file[..100], 0, 'Ж').is_none());
    }
}
