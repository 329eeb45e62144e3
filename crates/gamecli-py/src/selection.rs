//! The filters that choose among valid games.

use std::sync::{Mutex, MutexGuard, PoisonError};

use gamecli::query::{Condition, Filter, Fingerprint, GameSet, Target};
use gamecli::{Checked, Game, Rules, Side};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

use crate::position::Position;
use crate::record::Record;
use crate::{errors, names};

/// The filters of one call, with the games that they have kept so far.
#[pyclass(frozen, module = "gamecli._native")]
pub struct Selection {
    filter: Filter,
    /// What makes two games the same, if only the first of them is to be kept.
    fingerprint: Option<fn(&Game) -> Fingerprint>,
    pub needs_tags: bool,
    kept: Mutex<GameSet>,
}

#[pymethods]
impl Selection {
    /// `texts` has the name and the value of each filter that is given as text. The games that
    /// `excluded` has kept are taken from it, and are left out by this selection.
    #[new]
    fn new(
        py: Python,
        texts: Vec<(String, String)>,
        targets: Vec<PyRef<Record>>,
        positions: Vec<PyRef<Position>>,
        excluded: Option<&Self>,
        unique: Option<&str>,
        rules: Option<&str>,
    ) -> PyResult<Self> {
        let (mut conditions, rules) = (Vec::new(), rules.map(names::rules).transpose()?);
        for (name, text) in texts {
            let unknown = || PyTypeError::new_err(format!("there is no filter {name:?}"));
            let parsed = condition(&name, text, rules).ok_or_else(unknown)?;
            conditions.push(parsed.map_err(|fault| match name.as_str() {
                "reaches" => errors::exception(py, &fault, None),
                _ => PyValueError::new_err(format!("{name}: {fault}")),
            })?);
        }
        for target in targets {
            conditions.push(Condition::Reaches(Target::at_end_of(target.game(py)?)));
        }
        conditions.extend(positions.iter().map(|it| Condition::Reaches(Target::at(&it.0))));
        conditions
            .extend(excluded.map(|other| Condition::NotIn(std::mem::take(&mut other.kept()))));
        let by_moves: fn(&Game) -> Fingerprint = Fingerprint::of;
        let kinds = [("moves", (by_moves, false)), ("players", (Fingerprint::with_players, true))];
        let sameness = unique.map(|name| names::choose("uniqueness", name, kinds)).transpose()?;
        let (fingerprint, compares_players) = sameness.unzip();
        let filter = Filter::new(conditions);
        let needs_tags = filter.needs_tags() || compares_players == Some(true);
        Ok(Self { filter, fingerprint, needs_tags, kept: Mutex::default() })
    }

    /// A sentence for each name or text that no game has had.
    fn warnings(&self) -> Vec<String> {
        self.filter.warnings()
    }
}

impl Selection {
    /// Whether to keep the next game.
    pub fn keeps(&self, game: &Game) -> bool {
        self.filter.matches(game) && self.fingerprint.is_none_or(|of| self.kept().insert(of(game)))
    }

    fn kept(&self) -> MutexGuard<'_, GameSet> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The condition of the filter called `name`, if there is such a filter.
fn condition(name: &str, text: String, rules: Option<Rules>) -> Option<Checked<Condition>> {
    Some(match name {
        "player" => Ok(Condition::Player(text)),
        "black" => Ok(Condition::PlayerOf(Side::First, text)),
        "white" => Ok(Condition::PlayerOf(Side::Second, text)),
        "not_player" => Ok(Condition::NotPlayer(text)),
        "event" => Ok(Condition::Event(text)),
        "tag" => Condition::parse_tag(&text),
        "year" => Condition::parse_years(&text),
        "winner" => Condition::parse_winner(&text),
        "finished" => Ok(Condition::Finished),
        "reaches" => Target::parse(&text, rules).map(Condition::Reaches),
        _ => return None,
    })
}
