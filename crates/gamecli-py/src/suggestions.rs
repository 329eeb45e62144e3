//! The edits that would make a bad record valid.

use gamecli::Move;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::record::Record;

/// Searches for the edits, and gives the fields of each, the likeliest first.
#[pyfunction]
pub fn suggestions<'py>(py: Python<'py>, record: &Record) -> PyResult<Vec<Bound<'py, PyDict>>> {
    let fields = |found: gamecli::Suggestion| {
        let placements = found.turns.iter().map(|turn| turn.action).filter(|&it| it != Move::Pass);
        let fields = PyDict::new(py);
        fields.set_item("edit", found.edit)?;
        fields.set_item("move", found.move_number)?;
        fields.set_item("description", found.description)?;
        fields.set_item("moves", Vec::from_iter(placements.map(|action| action.to_string())))?;
        fields.set_item("board", found.board)?;
        Ok(fields)
    };
    py.detach(|| record.verdict.suggestions()).into_iter().flatten().map(fields).collect()
}
