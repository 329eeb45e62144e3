//! The output of a run, which is put in place only if the run has earned that.

use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result, bail};
use gamecli::words::counted;
use gamecli::{Format, Losses, Segment, WriteOptions, Writer};

use super::destination::{Closed, Destination, cannot_write};
use super::folder::Folder;
use super::rejects::Rejects;
use crate::run::Tally;
use crate::status::Status;
use crate::{companions, console, progress, wording};

/// A spool that stays smaller than this never reaches the disk.
const SPOOL_BYTES_IN_MEMORY: usize = 1 << 20;

pub struct Output {
    sink: Sink,
    /// The format of the games, if the output is games.
    format: Option<Format>,
    has_games: bool,
    pub rejects: Option<Rejects>,
}

enum Sink {
    Single(Box<Writer<Destination>>),
    Folder(Folder),
}

impl Output {
    /// Opens `path`, or standard output if there is none.
    pub fn open(path: Option<&Path>, format: Option<Format>) -> Result<Self> {
        let mut options = WriteOptions::default();
        options.time = SystemTime::UNIX_EPOCH.elapsed().ok();
        options.new_spool = Some(|| Box::new(tempfile::spooled_tempfile(SPOOL_BYTES_IN_MEMORY)));
        let sink = match (path.filter(|path| Folder::is_meant(path)), format) {
            (Some(_), None) => {
                bail!("`-o` names a folder, but this output is not a game for each file")
            }
            (Some(folder), Some(_)) => Sink::Folder(Folder::open(folder, options)?),
            (None, _) => {
                let destination = Destination::open(path)?;
                if let Some(format) =
                    format.filter(|it| it.is_binary() && destination.is_terminal())
                {
                    let name = format.name().to_uppercase();
                    bail!("{name} is binary: name a file with `-o`, or redirect the output");
                }
                options.companions = destination.file().map(companions::beside);
                Sink::Single(Writer::new(destination, format, &options).into())
            }
        };
        Ok(Self { sink, format, has_games: false, rejects: None })
    }

    pub fn write(&mut self, segment: &Segment) -> Result<()> {
        self.has_games |= segment.game_count() > 0;
        let writer = match &mut self.sink {
            Sink::Folder(folder) => return folder.add(segment),
            Sink::Single(writer) => writer,
        };
        let shares_screen = writer.get_mut().is_terminal();
        let mut write = || writer.append(segment).and_then(|()| writer.get_mut().flush_stream());
        let written = if shares_screen { progress::suspend(write) } else { write() };
        written.with_context(|| cannot_write(writer.get_mut().path()))
    }

    /// Puts the output in place unless that would lose something, and gives the exit status.
    pub fn finish(self, tally: &Tally) -> Result<Status> {
        let reason_to_keep = self.reason_to_keep_old_file(tally);
        let rejects = self.rejects.map(Rejects::close).transpose()?;
        let (mut files, mut old_file, mut folder) = (Vec::new(), None, None);
        let losses = match self.sink {
            Sink::Folder(staged) => folder.insert(staged).losses,
            Sink::Single(mut writer) => {
                old_file = writer.get_mut().file().filter(|path| path.exists()).map(wording::path);
                close(*writer, self.format, &mut files)?
            }
        };
        // Rejects go first, so that no crash leaves a record in neither file.
        rejects.filter(|_| !tally.is_incomplete).map(|rejects| rejects.commit()).transpose()?;
        if let Some((reason, name)) = reason_to_keep.zip(old_file) {
            console::note(&format!("{name} is left as it was, because {reason}"));
        } else if !tally.is_incomplete {
            files.into_iter().try_for_each(Closed::commit)?;
            if let replaced @ 1.. = folder.map_or(Ok(0), Folder::commit)? {
                console::warning(&format!(
                    "replaced {} that the folder already had",
                    counted(replaced, "file")
                ));
            }
        }
        losses.warnings(wording::hint).iter().for_each(|warning| console::warning(warning));
        Ok(tally.status())
    }

    fn reason_to_keep_old_file(&self, tally: &Tally) -> Option<&'static str> {
        if tally.is_incomplete {
            return Some("an input could not be read");
        }
        self.format?;
        if tally.has_partial_record {
            return Some(
                "part of the input could not be read; write to a new file to save the rest",
            );
        }
        (!self.has_games && tally.status() != Status::Good)
            .then_some("there is no game to put in it")
    }
}

/// Writes out the file and its companions, and adds them to `files` without replacing anything yet.
fn close(
    mut writer: Writer<Destination>,
    format: Option<Format>,
    files: &mut Vec<Closed>,
) -> Result<Losses> {
    let failure = cannot_write(writer.get_mut().path());
    let written = writer.finish().context(failure)?;
    if let Some((games, format)) = written.out.file().zip(format) {
        for companion in &written.companions {
            let path = companions::path_for_new(games, format, companion.extension);
            let mut destination = Destination::open(Some(&path))?;
            destination.put(&companion.bytes)?;
            files.push(destination.close()?);
        }
    }
    files.push(written.out.close()?);
    Ok(written.losses)
}
