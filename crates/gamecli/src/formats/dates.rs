//! A game's date in the form that a format prescribes.

use std::borrow::Cow;

use crate::date::{Date, is_unknown};
use crate::{Tags, tag};

/// Keeps a date as it was written, if the format's own form cannot hold all of it.
const ORIGINAL: &str = "OriginalDate";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DateForm {
    /// `1997.03.??`
    Pgn,
    /// `1997-03`, or a list such as `1997-03-01,02`
    Sgf,
}

/// The tags but the result, with the date in `form`.
pub fn tags_with_date(tags: &Tags, form: DateForm) -> Vec<(&str, Cow<'_, str>)> {
    let mut written = Vec::new();
    for (name, value) in tags.without(tag::RESULT) {
        if !name.eq_ignore_ascii_case(tag::DATE) {
            written.push((name, value.into()));
            continue;
        }
        let date = Date::parse(value);
        let text = date.map(|date| form.write(date));
        if text.as_ref().is_some_and(|text| form.is_list_from(text, value)) {
            written.push((tag::DATE, value.into()));
            continue;
        }
        written.extend(text.map(|text| (tag::DATE, text.into())));
        if !date.map_or(is_unknown(value), |date| date.is_exact) {
            written.push((ORIGINAL, value.into()));
        }
    }
    written
}

impl DateForm {
    fn write(self, Date { year, month, day, .. }: Date) -> String {
        let [month, day] = [month, day].map(|part| match (self, part) {
            (Self::Pgn, Some(part)) => format!(".{part:02}"),
            (Self::Pgn, None) => ".??".to_owned(),
            (Self::Sgf, Some(part)) => format!("-{part:02}"),
            (Self::Sgf, None) => String::new(),
        });
        format!("{year:04}{month}{day}")
    }

    fn is_list_from(self, first: &str, text: &str) -> bool {
        let rest = text.strip_prefix(first).filter(|rest| rest.starts_with(','));
        let is_list =
            |rest: &str| rest.bytes().all(|it| it.is_ascii_digit() || b",-".contains(&it));
        self == Self::Sgf && rest.is_some_and(is_list)
    }
}
