//! The theme and the filling of templates, which the replay and the index share.

/// The colours of the light and the dark theme, and the styles of plain text.
pub const THEME: &str = include_str!("../../../page/theme.css");

/// Fills a template's `{{slots}}` in one pass, so that braces in a value are never a slot.
pub fn filled(template: &str, values: &[(&str, &str)]) -> String {
    let fill = |(name, after): (&str, &str)| {
        let (_, value) = values.iter().find(|(slot, _)| *slot == name)?;
        Some(format!("{value}{after}"))
    };
    let pieces = template.split("{{");
    pieces.map(|text| text.split_once("}}").and_then(fill).unwrap_or(text.to_owned())).collect()
}
