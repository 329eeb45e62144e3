//! The files that the programs are timed on.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::timing::Program;

pub struct Inputs {
    folder: tempfile::TempDir,
}

fn wthor_folder() -> Option<String> {
    let corpus = std::env::var_os("GAMECLI_CORPUS")?;
    Some(Path::new(&corpus).join("reversi/wthor").display().to_string())
}

impl Inputs {
    pub fn new() -> Result<Self> {
        Ok(Self { folder: tempfile::tempdir()? })
    }

    pub fn path(&self, name: &str) -> String {
        self.folder.path().join(name).display().to_string()
    }

    /// A file of Reversi games, with its description. They are tournament games, repeated, if
    /// `GAMECLI_CORPUS` names a folder that has some, and random games otherwise.
    pub fn reversi(&self, format: &str, games: usize) -> Result<(String, String)> {
        // Edax goes by the extension.
        let extension = match format {
            "transcript" => "txt",
            "wthor" => "wtb",
            other => other,
        };
        let file = self.path(&format!("games.{extension}"));
        let Some(folder) = wthor_folder() else {
            return self.random_reversi(extension, games);
        };
        let (once, repeated) = (self.path("once.txt"), self.path("repeated.txt"));
        Program::gamecli(&["convert", &folder, "-o", &once]).run()?;
        let mut lines = std::io::BufWriter::new(File::create(&repeated)?);
        for game in std::fs::read_to_string(once)?.lines().cycle().take(games) {
            writeln!(lines, "{game}")?;
        }
        lines.flush()?;
        Program::gamecli(&["convert", &repeated, "-o", &file]).run()?;
        Ok((file, format!("{games} tournament games")))
    }

    /// The corpus's WTHOR folder with its tables of names, several times over, or else a file of
    /// random games. It comes with its description.
    pub fn archive(&self) -> Result<(Vec<String>, String)> {
        const COPIES: usize = 5;
        let Some(folder) = wthor_folder() else {
            return self.random_reversi("wtb", 200_000).map(|(file, size)| (vec![file], size));
        };
        Ok((vec![folder; COPIES], format!("the WTHOR files, {COPIES} times")))
    }

    /// A file of random Reversi games in the format of `extension`, with its description.
    pub fn random_reversi(&self, extension: &str, games: usize) -> Result<(String, String)> {
        let (file, count) = (self.path(&format!("games.{extension}")), games.to_string());
        Program::gamecli(&["reversi", "random", "--seed", "1", "--count", &count, "-o", &file])
            .run()?;
        Ok((file, format!("{games} random games")))
    }

    /// A file of random Duo games or of their final boards, with its description.
    pub fn blokus(&self, format: &str, games: usize) -> Result<(String, String)> {
        let file = self.path(&format!("{games}.{format}"));
        Program::gamecli(&[
            "blokus",
            "random",
            "--seed",
            "1",
            "--count",
            &games.to_string(),
            "--to",
            format,
            "-o",
            &file,
        ])
        .run()?;
        Ok((file, format!("{games} random {}", if format == "board" { "boards" } else { "games" })))
    }

    pub fn empty_program(&self) -> Result<Program> {
        let (source, binary) =
            (self.path("empty.rs"), self.path(&format!("empty{}", std::env::consts::EXE_SUFFIX)));
        std::fs::write(&source, "fn main() {}")?;
        ensure!(
            Program::new("rustc", "rustc", &["-O", &source, "-o", &binary])
                .command()
                .status()?
                .success(),
            "rustc failed"
        );
        Ok(Program::new("an empty Rust program", binary, &[]))
    }
}
