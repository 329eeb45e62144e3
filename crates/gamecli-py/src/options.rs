//! How records are read, which is settled once for all the streams of a call.

use gamecli::{ReadOptions, Variant};
use pyo3::prelude::*;

use crate::companions::Folders;
use crate::interruption::Interruption;
use crate::names;
use crate::selection::Selection;

/// How records are read and checked.
#[pyclass(frozen, module = "gamecli._native")]
pub struct Options {
    pub reading: ReadOptions,
    pub interruption: Interruption,
    pub folders: Folders,
    /// With a selection, bad records are left out too.
    #[pyo3(get)]
    pub selection: Option<Py<Selection>>,
}

#[pymethods]
impl Options {
    /// With `only`, which is a variant, records of the other game are refused. With `solve`, the
    /// moves of a Blokus record are found anew from its final board.
    #[new]
    #[expect(clippy::too_many_arguments, reason = "Python passes them by name")]
    #[pyo3(signature = (
        *, format = None, rules = None, strict = false, fix = false,
        only = None, skip_tags = false, solve = false,
        best_score = false, any_orientation = false, board_variant = None, time_limit = 10.0, selection = None,
    ))]
    fn new(
        format: Option<&str>,
        rules: Option<&str>,
        strict: bool,
        fix: bool,
        only: Option<&str>,
        skip_tags: bool,
        solve: bool,
        best_score: bool,
        any_orientation: bool,
        board_variant: Option<&str>,
        time_limit: f64,
        selection: Option<Py<Selection>>,
    ) -> PyResult<Self> {
        let (mut reading, interruption) = (ReadOptions::default(), Interruption::default());
        reading.format = format.map(names::format).transpose()?;
        reading.rules = rules.map(names::rules).transpose()?;
        (reading.strict, reading.mend) = (strict, fix);
        reading.game = only.map(names::variant).transpose()?.map(Variant::game);
        reading.skip_tags = skip_tags && !selection.as_ref().is_some_and(|it| it.get().needs_tags);
        (reading.rebuild.games_too, reading.rebuild.best_score) = (solve, best_score);
        reading.rebuild.any_orientation = any_orientation;
        reading.rebuild.variant = board_variant.map(names::blokus_variant).transpose()?;
        reading.time_limit = interruption.time_limit(time_limit)?;
        Ok(Self { reading, interruption, folders: Folders::default(), selection })
    }
}
