//! Writing WTHOR games, and the header and name tables that they share.

use std::io::{self, Write};
use std::time::Duration;

use super::layout::{GAME_LEN, HEADER_LEN, Header, NAME, NO_RESULT, SCORE_AT};
use super::names::{NewNames, PLAYERS, TOURNAMENTS};
use crate::formats::reversi::shared::{require_standard, require_usual_start};
use crate::formats::{Container, Draft, Finished, results, unspool};
use crate::{Checked, Game, Side, Spool, Tags, WriteOptions, tag};

/// Drafts the header of the game's own file, or zeros if it had none, and then its 68 bytes.
pub fn game(game: &Game, draft: &mut Draft) -> Checked {
    require_usual_start(game, NAME)?;
    require_standard(game, NAME)?;
    let end = draft.bytes.len() + HEADER_LEN + GAME_LEN;
    draft.bytes.extend_from_slice(&game.record.native_bytes);
    if game.record.native_bytes.is_empty() {
        let theoretical =
            game.tags().get(tag::THEORETICAL_SCORE).and_then(|score| score.parse().ok());
        let scores = match results::for_wthor(game, &mut draft.losses) {
            Some(score) => [score, theoretical.filter(|&score| score <= 64).unwrap_or(score)],
            None => [game.standing().score(Side::First) as u8, NO_RESULT],
        };
        draft.bytes.extend([0; HEADER_LEN + SCORE_AT].into_iter().chain(scores));
    }
    draft.bytes.extend(game.squares().map(|square| 10 * square.row() + square.column() + 11));
    draft.bytes.resize(end, 0);
    Ok(())
}

pub struct Database {
    /// Taken from the first game.
    header: Option<Header>,
    games: io::BufWriter<Box<dyn Spool>>,
    count: u32,
    players: NewNames,
    tournaments: NewNames,
    lost_tags: u64,
    options: WriteOptions,
}

impl Database {
    pub fn new(options: &WriteOptions) -> Self {
        let (players, tournaments) = (NewNames::new(PLAYERS), NewNames::new(TOURNAMENTS));
        let (games, options) = (options.spool(), options.clone());
        Self { header: None, games, count: 0, players, tournaments, lost_tags: 0, options }
    }
}

impl Container for Database {
    fn add(&mut self, body: &[u8], tags: &Tags) -> io::Result<()> {
        let (own_header, game) = body.split_first_chunk().ok_or(io::ErrorKind::InvalidData)?;
        let own_header = Some(Header(*own_header)).filter(|header| header.0 != [0; HEADER_LEN]);
        let header = *self.header.get_or_insert_with(|| {
            own_header
                .filter(|header| header.is_plausible())
                .unwrap_or_else(|| new_header(tags, self.options.time))
        });
        let own_index =
            |at: usize| own_header.map(|_| u16::from_le_bytes([game[at], game[at + 1]]));
        let indexes = [
            self.tournaments.index(tags.get(tag::EVENT), own_index(0)),
            self.players.index(tags.get(tag::BLACK), own_index(2)),
            self.players.index(tags.get(tag::WHITE), own_index(4)),
        ];
        let held = [tag::EVENT, tag::BLACK, tag::WHITE, tag::RESULT]
            .iter()
            .filter(|name| tags.get(name).is_some())
            .count()
            + usize::from(tags.get(tag::DATE) == Some(&header.year().to_string()))
            + usize::from(tags.get(tag::THEORETICAL_SCORE).is_some() && header.depth() > 0);
        self.lost_tags += (tags.count() - held) as u64;
        self.count = self.count.checked_add(1).ok_or(io::ErrorKind::FileTooLarge)?;
        self.games.write_all(indexes.map(u16::to_le_bytes).as_flattened())?;
        self.games.write_all(&game[SCORE_AT..])
    }

    fn finish(self: Box<Self>, out: &mut dyn Write) -> io::Result<Finished> {
        let header = self
            .header
            .unwrap_or_else(|| new_header(&Tags::default(), self.options.time))
            .with_game_count(self.count);
        out.write_all(&header.0)?;
        io::copy(&mut unspool(self.games)?, out)?;
        let mut finished = Finished::default();
        finished.losses.tags = self.lost_tags;
        for names in [self.players, self.tournaments] {
            let existing = self.options.companions.clone();
            finished.losses.tags += names.lost + if existing.is_none() { names.kept } else { 0 };
            finished.companions.extend(existing.and_then(|existing| names.file(existing, header)));
        }
        Ok(finished)
    }
}

/// A header made at `time`, for games from the year that `tags` give.
fn new_header(tags: &Tags, time: Option<Duration>) -> Header {
    /// The depth that the federation's own files give their theoretical scores.
    const USUAL_DEPTH: u8 = 22;
    let is_year = |digits: &&str| digits.len() == 4;
    let date = tags.get(tag::DATE).unwrap_or_default();
    let year: u16 = date
        .split(|part: char| !part.is_ascii_digit())
        .find(is_year)
        .and_then(|year| year.parse().ok())
        .unwrap_or(0);
    let (this_year, month, day) =
        time.map_or((0, 0, 0), |time| civil_date(time.as_secs() / 86_400));
    let mut header = [0; HEADER_LEN];
    header[..4].copy_from_slice(&[(this_year / 100) as u8, (this_year % 100) as u8, month, day]);
    header[10..12].copy_from_slice(&year.to_le_bytes());
    header[12] = 8;
    header[14] = tags.get(tag::THEORETICAL_SCORE).map_or(0, |_| USUAL_DEPTH);
    Header(header)
}

/// The year, month and day that are `days` after 1 January 1970.
fn civil_date(mut days: u64) -> (u64, u8, u8) {
    let (mut year, mut month) = (1970_u64, 0);
    loop {
        let is_leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let len = [31, 28 + u64::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month];
        if days < len {
            return (year, month as u8 + 1, days as u8 + 1);
        }
        days -= len;
        (year, month) = if month == 11 { (year + 1, 0) } else { (year, month + 1) };
    }
}

#[cfg(test)]
mod tests {
    use super::civil_date;

    #[test]
    fn dates_allow_for_leap_years() {
        assert_eq!(civil_date(0), (1970, 1, 1));
        assert_eq!(civil_date(11_016), (2000, 2, 29));
        assert_eq!(civil_date(20_088), (2024, 12, 31));
    }
}
