//! `wthor`: the French Othello Federation's database, 68 bytes a game.

mod names;
mod write;

use reversi_core::{Move, Square, Turn};

pub use names::is_name_file;

use self::names::{Names, PLAYERS, TOURNAMENTS};
use crate::fault::{Checked, Fault};
use crate::formats::{Cut, Format, Framing, Holds, Opening, Probe, Reader, Writer};
use crate::record::{Claim, Record, ReversiRecord, tag};
use crate::text::{NeedMore, Span, Window};

pub static FORMAT: Format = Format {
    container: Some(|| Box::new(write::Database::new())),
    ..Format::new("wthor", &["wtb"], open, Writer::Reversi(write::game), Holds::TAGS)
};

pub const HEADER_LEN: usize = 16;
const GAME_LEN: usize = 68;
/// Three name indexes and two scores come before a game's moves.
const MOVES_AT: usize = 8;
const SCORE_AT: usize = 6;
/// Every game must have a score. As the theoretical one, this says that ours is only Black's discs.
const NO_RESULT: u8 = 255;

#[derive(Clone, Copy, Debug, Default)]
pub struct Header(pub [u8; HEADER_LEN]);

impl Header {
    fn game_count(self) -> u32 {
        u32::from_le_bytes([self.0[4], self.0[5], self.0[6], self.0[7]])
    }

    pub fn with_game_count(mut self, count: u32) -> Self {
        self.0[4..8].copy_from_slice(&count.to_le_bytes());
        self
    }

    fn name_count(self) -> u16 {
        u16::from_le_bytes([self.0[8], self.0[9]])
    }

    fn year(self) -> u16 {
        u16::from_le_bytes([self.0[10], self.0[11]])
    }

    fn is_10x10(self) -> bool {
        self.0[12] == 10
    }

    fn is_puzzle_file(self) -> bool {
        self.0[13] == 1
    }

    /// The number of empty squares from which the theoretical score is computed, or 0 for none.
    fn depth(self) -> u8 {
        self.0[14]
    }

    fn record_len(self) -> usize {
        match () {
            () if self.is_puzzle_file() => 36,
            () if self.is_10x10() => MOVES_AT + 96,
            () => GAME_LEN,
        }
    }

    fn is_plausible(self) -> bool {
        let [century, year, month, day, ..] = self.0;
        let is_date = matches!(century, 19..=21) && year < 100 && month <= 12 && day <= 31;
        let is_date = is_date || self.0[..4] == [0; 4];
        is_date && matches!(self.0[12], 0 | 8 | 10) && self.0[13] <= 1 && self.0 != [0; HEADER_LEN]
    }
}

struct Games {
    header: Header,
    players: Names,
    tournaments: Names,
}

fn open(probe: &Probe) -> Option<Opening> {
    let header = Header(*probe.window.text.first_chunk()?);
    let is_name_table = header.name_count() > 0 && header.game_count() == 0;
    let names = |table| Names::beside(probe.path, table);
    ((header.is_plausible() && !is_name_table) || probe.insist).then(|| Opening {
        reader: Box::new(Games {
            header,
            players: names(PLAYERS),
            tournaments: names(TOURNAMENTS),
        }),
        header_len: HEADER_LEN,
    })
}

impl Reader for Games {
    #[inline]
    fn cut(&self, window: Window) -> Result<Cut, NeedMore> {
        let len = self.header.record_len();
        Ok(Cut::of(0..if window.text.len() >= len { len } else { window.end()? }))
    }

    fn framing(&self) -> Framing {
        let count = if self.header.is_puzzle_file() {
            self.header.name_count().into()
        } else {
            self.header.game_count()
        };
        Framing::Binary { declared_count: count.into(), record_len: self.header.record_len() }
    }

    fn header(&self) -> &[u8] {
        &self.header.0
    }

    fn parse(&self, bytes: &[u8], record: &mut Record) -> Checked {
        let record = record.begin_reversi();
        let whole = Span::new(0, bytes.len());
        if self.header.is_puzzle_file() {
            return Err(Fault::unsupported(whole, "WTHOR puzzle files are not read"));
        }
        super::require_eight(if self.header.is_10x10() { 10 } else { 8 }, whole)?;
        let Some((game, head)) = bytes.first_chunk().zip(bytes.first_chunk()) else {
            let message = format!(
                "the file is cut off: this game has {} of its {GAME_LEN} bytes",
                bytes.len()
            );
            return Err(
                Fault::syntax(whole, message).in_move(bytes.len().saturating_sub(MOVES_AT) + 1)
            );
        };
        parse_moves(game, record)?;
        let claim = (Claim::BlackScore(head[SCORE_AT].into()), Span::new(SCORE_AT, SCORE_AT + 1));
        record.info.result.written = (head[SCORE_AT + 1] != NO_RESULT).then_some(claim);
        if record.info.keeps_everything() {
            record.wthor = Some((self.header.0, *head));
            self.add_tags(head, record);
        }
        Ok(())
    }
}

impl Games {
    fn add_tags(&self, head: &[u8; MOVES_AT], record: &mut ReversiRecord) {
        let index = |at: usize| u16::from_le_bytes([head[at], head[at + 1]]);
        let (year, score) = (self.header.year(), head[SCORE_AT]);
        let has_result = record.info.result.written.is_some();
        let tags = [
            (tag::EVENT, self.tournaments.get(index(0))),
            (tag::DATE, (year > 0).then(|| year.to_string())),
            (tag::BLACK, self.players.get(index(2))),
            (tag::WHITE, self.players.get(index(4))),
            (tag::RESULT, (has_result && score <= 64).then(|| format!("{score}-{}", 64 - score))),
            (
                tag::THEORETICAL_SCORE,
                (has_result && self.header.depth() > 0).then(|| head[SCORE_AT + 1].to_string()),
            ),
        ];
        for (name, value) in tags {
            value.into_iter().for_each(|value| record.info.tags.push(name, value));
        }
    }
}

/// A move's row and column from 0, one of which is over 7 if the byte names no square.
#[inline]
fn coordinates(byte: u8) -> (u8, u8) {
    // This is `byte / 10`, in a form that vectors of 16-bit lanes can compute.
    let tens = ((u16::from(byte) * 205) >> 11) as u8;
    (tens.wrapping_sub(1), (byte - tens * 10).wrapping_sub(1))
}

#[inline]
fn parse_moves(game: &[u8; GAME_LEN], record: &mut ReversiRecord) -> Checked {
    /// With this many bytes from before the moves, the loop is over whole vectors.
    const LEAD: usize = 4;
    let (mut turns, mut is_no_square) = ([Turn::from(Move::Pass); 64], [0_u8; 64]);
    for at in 0..64 {
        let (row, column) = coordinates(game[MOVES_AT - LEAD + at]);
        let square = Square::from_index((row << 3 | column) & 63);
        turns[at] = Turn::new(None, square.map_or(Move::Pass, Move::Place));
        is_no_square[at] = u8::from((row | column) > 7);
    }
    is_no_square[..LEAD].fill(0);
    let bytes = &game[MOVES_AT..];
    let len = bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    record.turns.extend_from_slice(&turns[LEAD..]);
    record.turns.truncate(len);
    record.info.set_packed(MOVES_AT, 1);
    if usize::from(is_no_square.into_iter().fold(0, u8::wrapping_add)) == bytes.len() - len {
        return Ok(());
    }
    if let Some(at) = bytes[..len].iter().position(|&byte| byte == 0) {
        let message = "more moves follow the zero byte that ends the game";
        return Err(Fault::syntax(record.info.step_span(at), message).in_move(at + 1));
    }
    for at in (0..len).filter(|at| is_no_square[LEAD + at] == 1) {
        record.turns[at] = Move::Pass.into();
        record.off_board.push(at);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_byte_is_split_into_its_digits() {
        for byte in 0..=u8::MAX {
            assert_eq!(
                super::coordinates(byte),
                ((byte / 10).wrapping_sub(1), (byte % 10).wrapping_sub(1))
            );
        }
    }
}
