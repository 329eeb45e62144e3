//! The font that pictures are measured and lettered in, and fonts for the scripts that it lacks.

use std::sync::{Arc, LazyLock};

use rustybuzz::Face;
use unicode_width::UnicodeWidthChar;

use super::shape::Pen;

/// The regular and the bold face. They are as wide as Helvetica and Arial, which SVG asks for.
static OWN_FACES: LazyLock<[Face<'static>; 2]> = LazyLock::new(|| {
    [&include_bytes!("../../fonts/regular.ttf")[..], include_bytes!("../../fonts/bold.ttf")]
        .map(|file| Face::from_slice(file, 0).expect("the built-in fonts are whole"))
});

/// A TrueType or OpenType font, for a script that the built-in one lacks. It is cheap to clone.
#[derive(Clone)]
pub struct Font {
    file: Arc<[u8]>,
    index: u32,
}

impl Font {
    /// A copy of face `index` of a font file, if that has an outline for `character`.
    pub fn with_character(file: &[u8], index: u32, character: char) -> Option<Self> {
        has_outline(file, index, character).then(|| Self { file: file.into(), index })
    }

    /// Whether the font has an outline for `character`.
    pub fn has(&self, character: char) -> bool {
        has_outline(&self.file, self.index, character)
    }

    pub(super) fn face(&self) -> Option<Face<'_>> {
        Face::from_slice(&self.file, self.index)
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.file, &other.file) && self.index == other.index
    }
}

impl std::fmt::Debug for Font {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Font").field("index", &self.index).finish_non_exhaustive()
    }
}

/// A font of colour emoji has characters but no outlines, and would draw nothing.
fn has_outline(file: &[u8], index: u32, character: char) -> bool {
    let face = rustybuzz::ttf_parser::Face::parse(file, index).ok();
    face.and_then(|face| face.glyph_bounding_box(face.glyph_index(character)?)).is_some()
}

pub fn own_face(pen: Pen) -> &'static Face<'static> {
    &OWN_FACES[usize::from(pen.is_bold)]
}

/// The room that `text` gets. No other font has a say in it, so a layout is the same everywhere.
pub fn width(text: &str, pen: Pen) -> f32 {
    let face = own_face(pen);
    let ems = |character: char| {
        let advance = face.glyph_index(character).and_then(|it| face.glyph_hor_advance(it));
        match (advance, character.width()) {
            (Some(advance), _) => f32::from(advance) / face.units_per_em() as f32,
            (None, Some(0)) => 0.0,
            (None, Some(2)) => 1.0,
            (None, _) => 0.7,
        }
    };
    text.chars().map(ems).sum::<f32>() * pen.size
}
