//! From games to the bytes of a file.

use std::io::{self, Write};
use std::ops::Range;

use crate::formats::{Container, Draft, Finished};
use crate::{Checked, Companion, Format, Game, Losses, Tags, WriteOptions};

/// A stretch of output. Segments can be prepared on any threads, and given to a [`Writer`] in order.
#[derive(Debug, Default)]
pub struct Segment {
    draft: Draft,
    games: Vec<Entry>,
}

/// One game among the bytes of a segment.
#[derive(Debug)]
struct Entry {
    range: Range<usize>,
    format: Format,
    number: u64,
    /// The tags are kept only for a format with a container.
    tags: Tags,
}

/// One game as a file of its own.
#[derive(Debug)]
#[non_exhaustive]
pub struct GameFile {
    /// The number that the game was added with.
    pub number: u64,
    /// The format of the file.
    pub format: Format,
    /// The whole content.
    pub bytes: Vec<u8>,
}

impl Segment {
    /// Adds a game, or refuses one that the format cannot express and adds nothing. `number` comes
    /// back with the game from [`each_file`](Self::each_file).
    #[inline]
    pub fn add_game(&mut self, format: Format, game: &Game, number: u64) -> Checked {
        let start = self.draft.bytes.len();
        let format = format.write(game, &mut self.draft)?;
        let tags = format.first.container.map(|_| game.tags().clone()).unwrap_or_default();
        self.games.push(Entry { range: start..self.draft.bytes.len(), format, number, tags });
        Ok(())
    }

    /// Adds text between the games. WTHOR and CSV have no place for it, and leave it out.
    #[inline]
    pub fn add_text(&mut self, text: &str) {
        self.draft.text(text);
    }

    /// Adds a line of JSON as text. It panics if `object` has a map whose keys are not strings.
    pub fn add_json(&mut self, object: &impl serde::Serialize) {
        self.draft.json(object);
    }

    /// The games and the text, without what a [`Writer`] adds round them.
    pub fn as_bytes(&self) -> &[u8] {
        &self.draft.bytes
    }

    /// The bytes, for adding text faster than [`add_text`](Self::add_text) can.
    pub(crate) fn bytes_mut(&mut self) -> &mut Vec<u8> {
        &mut self.draft.bytes
    }

    /// The number of games.
    pub fn game_count(&self) -> usize {
        self.games.len()
    }

    /// Gives each game to `save` as a whole file, and says what those files could not hold.
    pub fn each_file(
        &self,
        options: &WriteOptions,
        mut save: impl FnMut(GameFile) -> io::Result<()>,
    ) -> io::Result<Losses> {
        let mut losses = self.draft.losses;
        for entry @ &Entry { number, format, .. } in &self.games {
            let mut writer = Writer::new(Vec::new(), Some(format), options);
            writer.put_game(&self.draft.bytes, entry)?;
            let written = writer.finish()?;
            losses.add(&written.losses);
            save(GameFile { number, format, bytes: written.out })?;
        }
        Ok(losses)
    }
}

/// Writes one file. Nothing is whole until [`finish`](Self::finish) has been called.
pub struct Writer<W> {
    out: W,
    container: Option<Box<dyn Container>>,
    losses: Losses,
    has_games: bool,
}

/// A file that is whole.
#[derive(Debug)]
#[non_exhaustive]
pub struct Written<W> {
    /// What it was written to.
    pub out: W,
    /// What it could not hold.
    pub losses: Losses,
    /// The files that must be saved beside it.
    pub companions: Vec<Companion>,
}

impl<W: Write> Writer<W> {
    /// `format` is that of the games that will come, or `None` if there will only be text.
    pub fn new(out: W, format: Option<Format>, options: &WriteOptions) -> Self {
        let container = format.and_then(|format| format.first.container).map(|new| new(options));
        Self { out, container, losses: Losses::default(), has_games: false }
    }

    /// What is being written to.
    pub fn get_mut(&mut self) -> &mut W {
        &mut self.out
    }

    /// Writes the next segment.
    pub fn append(&mut self, segment: &Segment) -> io::Result<()> {
        let bytes = &segment.draft.bytes;
        self.losses.add(&segment.draft.losses);
        if self.container.is_some() {
            return segment.games.iter().try_for_each(|entry| self.put_game(bytes, entry));
        }
        // Games with nothing between them go out in one write, together with any text.
        let mut written = 0;
        for entry in segment.games.iter().filter(|entry| !entry.format.first.separator.is_empty()) {
            self.out.write_all(&bytes[written..entry.range.start])?;
            self.put_game(bytes, entry)?;
            written = entry.range.end;
        }
        self.out.write_all(&bytes[written..])
    }

    fn put_game(&mut self, bytes: &[u8], entry: &Entry) -> io::Result<()> {
        let body = &bytes[entry.range.clone()];
        if let Some(container) = &mut self.container {
            return container.add(body, &entry.tags);
        }
        if std::mem::replace(&mut self.has_games, true) {
            self.out.write_all(entry.format.first.separator.as_bytes())?;
        }
        self.out.write_all(body)
    }

    /// Writes whatever was held back.
    pub fn finish(mut self) -> io::Result<Written<W>> {
        let finished = self.container.map(|container| container.finish(&mut self.out));
        let Finished { losses, companions } = finished.transpose()?.unwrap_or_default();
        self.losses.add(&losses);
        Ok(Written { out: self.out, losses: self.losses, companions })
    }
}

impl Game {
    /// The game as a whole file, without its companions and without a word on what was left out.
    pub fn to_bytes(&self, format: Format) -> Checked<Vec<u8>> {
        let mut segment = Segment::default();
        segment.add_game(format, self, 1)?;
        let mut writer = Writer::new(Vec::new(), Some(format), &WriteOptions::default());
        let written = writer.append(&segment).and_then(|()| writer.finish());
        Ok(written.expect("writing to memory does not fail").out)
    }
}
