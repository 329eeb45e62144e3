//! From the paths on the command line to the files to read.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use gamecli::Source;
use gamecli::words::printable;

use crate::companions;

#[derive(Debug)]
pub enum Input {
    Stdin,
    File {
        path: PathBuf,
        /// A folder may hold other things than games, so these files may be skipped.
        found_in_folder: bool,
    },
    /// A part of a folder that could not be listed.
    Unlisted(String),
}

impl Input {
    pub fn path(&self) -> Option<&Path> {
        if let Self::File { path, .. } = self { Some(path) } else { None }
    }

    pub fn source(&self) -> Source {
        let mut source = Source::default();
        source.name = self.path().map(|path| path.display().to_string());
        source.companions = self.path().map(companions::beside);
        source
    }
}

/// Lists the inputs in order. `expected` says what to type, for a user who named no file.
pub fn list(paths: &[PathBuf], expected: &str) -> Result<Vec<Input>> {
    if paths.is_empty() && std::io::stdin().is_terminal() {
        bail!("no input: name a file of {expected}, pipe one in, or use `-` to type it");
    }
    let mut inputs = Vec::new();
    for path in paths {
        if path.as_os_str() == "-" {
            inputs.push(Input::Stdin);
        } else if path.is_dir() {
            list_folder(path, &mut inputs);
        } else if !(companions::is_companion(path) && paths.len() > 1 && path.exists()) {
            inputs.push(Input::File { path: path.clone(), found_in_folder: false });
        }
    }
    if paths.is_empty() {
        inputs.push(Input::Stdin);
    }
    Ok(inputs)
}

fn list_folder(folder: &Path, inputs: &mut Vec<Input>) {
    let is_hidden = |entry: &walkdir::DirEntry| {
        entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let walk = walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
        match entry {
            Ok(entry) if !entry.file_type().is_file() || companions::is_companion(entry.path()) => {
            }
            Ok(entry) => {
                inputs.push(Input::File { path: entry.into_path(), found_in_folder: true })
            }
            Err(error) => inputs.push(Input::Unlisted(printable(&error.to_string()))),
        }
    }
}

/// The size of all inputs together, unless one is a stream.
pub fn total_size(inputs: &[Input]) -> Option<u64> {
    let size = |input: &Input| {
        input.path()?.metadata().ok().filter(|data| data.is_file()).map(|data| data.len())
    };
    inputs.iter().map(size).sum()
}
