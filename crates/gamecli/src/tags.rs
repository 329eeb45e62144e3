//! A game's names, dates and the like, under the same names whatever the format.

use crate::date::Date;

/// The tags that several formats have, by their PGN names.
pub mod tag {
    /// The player who moves first.
    pub const BLACK: &str = "Black";
    /// The player who moves second.
    pub const WHITE: &str = "White";
    /// The tournament or match.
    pub const EVENT: &str = "Event";
    /// The place, the server or the program.
    pub const SITE: &str = "Site";
    /// When the game was played.
    pub const DATE: &str = "Date";
    /// The round of the event.
    pub const ROUND: &str = "Round";
    /// The result, in the notation of the record's own format.
    pub const RESULT: &str = "Result";
    /// The first player's rating.
    pub const BLACK_RATING: &str = "BlackElo";
    /// The second player's rating.
    pub const WHITE_RATING: &str = "WhiteElo";
    /// The points that are taken off Black's margin.
    pub const KOMI: &str = "Komi";
    /// What ended the game, if the board did not.
    pub const TERMINATION: &str = "Termination";
    /// GGF's board size and flags.
    pub const TYPE: &str = "GameType";
    /// The edit that was made to a bad game to make it valid.
    pub const MENDED: &str = "Mended";
    /// WTHOR's score for Black under perfect play of the ending.
    pub const THEORETICAL_SCORE: &str = "TheoreticalScore";
}

/// Whether a value only says that it is not known, as PGN's seven required tags may.
pub(crate) fn is_placeholder(value: &str) -> bool {
    matches!(value, "?" | "????.??.??")
}

/// Tags in the order written. Names are unique in either case, since JSON and CSV need them to be.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// Adds a tag. A second `Date` is kept as `Date_2`.
    pub fn push(&mut self, name: &str, value: String) {
        let mut unique = name.to_owned();
        let mut copy = 1;
        while self.0.iter().any(|(taken, _)| taken.eq_ignore_ascii_case(&unique)) {
            copy += 1;
            unique = format!("{name}_{copy}");
        }
        self.0.push((unique, value));
    }

    /// Looks a tag up in either case, as spreadsheet columns are often in lower case.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// The year of the `Date` tag, in whichever form a file gives it: `1997.03.??`, `1997-03-11`,
    /// `11/03/1997`, `March 1997` or the seconds since 1970.
    pub fn year(&self) -> Option<u16> {
        Some(Date::parse(self.get(tag::DATE)?)?.year)
    }

    /// The names and values, in the order written.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The tags but the first one called `name`.
    pub(crate) fn without<'a>(
        &'a self,
        name: &str,
    ) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        let skipped = self.iter().position(|(other, _)| other.eq_ignore_ascii_case(name));
        self.iter().enumerate().filter(move |(at, _)| Some(*at) != skipped).map(|(_, tag)| tag)
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    /// Gives a tag a new value, or adds it.
    pub(crate) fn set(&mut self, name: &str, value: String) {
        match self.0.iter_mut().find(|(other, _)| other.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = value,
            None => self.push(name, value),
        }
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}

impl serde::Serialize for Tags {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
