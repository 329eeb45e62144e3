//! Standard error. A message that cannot be written is dropped, and never stops the run.

use std::io::Write;

use annotate_snippets::{Group, Level, Renderer};

/// Renders in colour; the stream takes that out again wherever it is not wanted.
pub fn render(groups: &[Group]) -> String {
    Renderer::styled().term_width(400).render(groups) + "\n"
}

pub fn line(level: Level, message: &str) -> String {
    render(&[Group::with_title(level.primary_title(message))])
}

pub fn print(text: &str) {
    let _ = anstream::stderr().lock().write_all(text.as_bytes());
}

pub fn error(message: &str) {
    print(&line(Level::ERROR, message));
}

pub fn warning(message: &str) {
    print(&line(Level::WARNING, message));
}

pub fn note(message: &str) {
    print(&line(Level::NOTE, message));
}
