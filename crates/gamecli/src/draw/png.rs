//! Shapes as a PNG.

use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path as Outline, PathBuilder, Pixmap, StrokeDash, Transform,
};

use super::lettering::{self, FindFont};
use super::shape::{Color, Path, Point, Shape, Stroke};
use super::sheet::Sheet;

/// Pixels to each CSS pixel: sharp on a dense screen, and 10 cm wide in print at 300 dpi.
const SCALE: f32 = 2.0;

pub fn encode(sheet: &Sheet, find_font: Option<FindFont>) -> Vec<u8> {
    let mut pixmap = Pixmap::new((sheet.width * SCALE) as u32, (sheet.height * SCALE) as u32)
        .expect("a sheet has a bounded size");
    for shape in &sheet.shapes {
        match shape {
            Shape::Path { path, fill, stroke } => draw(&mut pixmap, traced(path), *fill, *stroke),
            Shape::Text(text) => {
                draw(&mut pixmap, lettering::outlines(text, find_font), Some(text.pen.color), None);
            }
        }
    }
    pixmap.encode_png().expect("encoding to memory does not fail")
}

fn traced(path: &Path) -> Option<Outline> {
    let mut builder = PathBuilder::new();
    let mut run = |points: &[Point], is_closed: bool| {
        let [[x, y], rest @ ..] = points else { return };
        builder.move_to(*x, *y);
        rest.iter().for_each(|&[x, y]| builder.line_to(x, y));
        if is_closed {
            builder.close();
        }
    };
    match path {
        Path::Circle { centre: [x, y], radius } => builder.push_circle(*x, *y, *radius),
        Path::Polygons(polygons) => polygons.iter().for_each(|corners| run(corners, true)),
        Path::Lines(lines) => lines.iter().for_each(|ends| run(ends, false)),
    }
    builder.finish()
}

fn draw(pixmap: &mut Pixmap, path: Option<Outline>, fill: Option<Color>, stroke: Option<Stroke>) {
    let Some(path) = path else { return };
    let scale = Transform::from_scale(SCALE, SCALE);
    if let Some(color) = fill {
        pixmap.fill_path(&path, &paint(color), FillRule::Winding, scale, None);
    }
    if let Some(Stroke { color, width, dash }) = stroke {
        let stroke = tiny_skia::Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash: dash.and_then(|dash| StrokeDash::new(vec![dash; 2], 0.0)),
            ..Default::default()
        };
        pixmap.stroke_path(&path, &paint(color), &stroke, scale, None);
    }
}

fn paint(color: Color) -> Paint<'static> {
    let ([_, red, green, blue], mut paint) = (color.rgb.to_be_bytes(), Paint::default());
    paint.set_color_rgba8(red, green, blue, (color.opacity * 255.0) as u8);
    paint
}
