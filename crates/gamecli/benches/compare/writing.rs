//! The commands that write something for every game, on games that have names and results.

use anyhow::Result;

use crate::inputs::Inputs;
use crate::timing::Program;

/// `contest` is not among these, because it refuses every game that has a pass.
const TEXT_FORMATS: [&str; 10] =
    ["pgn", "ggf", "sgf", "json", "csv", "gtp", "scoresheet", "indices", "board", "transcript"];

/// The words of each row's command.
pub fn commands() -> impl Iterator<Item = Vec<&'static str>> {
    let reports = ["validate", "show"].map(|command| vec![command, "--json"]);
    reports.into_iter().chain(TEXT_FORMATS.map(|format| vec!["convert", "--to", format]))
}

/// A description of the input, the command, and the `validate` that it is timed against.
pub fn prepare(command: &[&str], inputs: &Inputs) -> Result<(String, Program, Vec<Program>)> {
    let (files, size) = inputs.archive()?;
    let files = Vec::from_iter(files.iter().map(String::as_str));
    let on_files =
        |words: &[&str]| Program::gamecli(&[words, &files, &["--threads", "1"]].concat());
    Ok((size, on_files(command), vec![on_files(&["validate"]).named("`validate`")]))
}
