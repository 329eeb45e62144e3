//! The names of the engines, and the tags that a match gives its games.

use gamecli::matches::Fixture;
use gamecli::words::printable;
use gamecli::{Tags, tag};

use super::setup::{Entrant, Setup};
use super::table::Played;

pub const SEED: &str = "Seed";

/// A name for each engine: the one given, or else its own, or else its command. Engines that would
/// share a name get their numbers after it.
pub fn names(entrants: &[Entrant], own_names: Vec<Option<String>>) -> Vec<String> {
    const MOST_CHARACTERS: usize = 60;
    let name = |(entrant, own): (&Entrant, Option<String>)| {
        let choices = entrant.name.iter().chain(&own).chain([&entrant.command]);
        let name = choices.map(|name| tag_text(name, MOST_CHARACTERS)).find(|it| !it.is_empty());
        name.unwrap_or_default()
    };
    let names: Vec<_> = entrants.iter().zip(own_names).map(name).collect();
    let unique = |(index, name): (usize, &String)| {
        let is_shared = names.iter().filter(|other| *other == name).count() > 1;
        if is_shared { format!("{name} #{}", index + 1) } else { name.clone() }
    };
    names.iter().enumerate().map(unique).collect()
}

/// `text` as one short line that every format gives back unchanged, though GGF has no escapes.
fn tag_text(text: &str, most_characters: usize) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    let line = printable(&words.join(" ")).replace('[', "(").replace(']', ")").replace("(;", "( ;");
    line.chars().take(most_characters).collect::<String>().trim_end().to_owned()
}

/// The tags that say which game of the match this is.
pub fn identity(fixture: Fixture, names: &[String], setup: &Setup) -> Vec<(&'static str, String)> {
    let [black, white] = fixture.engines.map(|index| names[index].clone());
    let mut tags =
        vec![(tag::ROUND, fixture.number.to_string()), (tag::BLACK, black), (tag::WHITE, white)];
    tags.push(("OpeningMoves", setup.openings.length(fixture.opening).to_string()));
    tags.extend(setup.openings.seed().map(|seed| (SEED, seed.to_string())));
    tags
}

/// The tags that say how the game was played.
pub fn conditions(fixture: Fixture, setup: &Setup) -> [(&'static str, String); 3] {
    const MOST_CHARACTERS: usize = 1000;
    let command = |index: usize| tag_text(&setup.entrants[index].command, MOST_CHARACTERS);
    let [black, white] = fixture.engines.map(command);
    let control = setup.timing.control.to_string();
    [("BlackCommand", black), ("WhiteCommand", white), ("TimeControl", control)]
}

/// Every game of a match has the same tags in the same order, so that they can be rows of a table.
pub fn tags(played: &Played, names: &[String], setup: &Setup) -> Tags {
    let [black, white] = played.times.map(|time| format!("{:.3}", time.as_secs_f64()));
    let all = (identity(played.fixture, names, setup).into_iter())
        .chain(conditions(played.fixture, setup))
        .chain([("BlackSeconds", black), ("WhiteSeconds", white)]);
    let mut tags = Tags::default();
    all.for_each(|(name, value)| tags.push(name, value));
    tags
}
