//! The library's faults as the package's exceptions.

use gamecli::report::Reporter;
use gamecli::{Fault, Verdict, code};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

pyo3::import_exception!(gamecli._errors, ReadError);

/// The exception for the fault of a whole game, which was read as `verdict` if there is one.
pub fn exception(py: Python, fault: &Fault, verdict: Option<&Verdict>) -> PyErr {
    let class = match fault.code() {
        code::UNDECIDED => "Undecided",
        code::SYNTAX | code::LIMIT | code::UNSUPPORTED | code::NOT_EXPRESSIBLE => "GameError",
        _ if fault.move_number().is_some() => "IllegalMove",
        _ => "GameError",
    };
    build(py, class, fault, verdict).map_or_else(|error| error, PyErr::from_value)
}

/// The exception for a single move that cannot be read or played.
pub fn illegal_move(py: Python, fault: &Fault) -> PyErr {
    build(py, "IllegalMove", fault, None).map_or_else(|error| error, PyErr::from_value)
}

/// The exception for a stream that cannot be read, or has no record in it.
pub fn unreadable(error: gamecli::ReadError) -> PyErr {
    match error {
        gamecli::ReadError::Io(_, error) => error.into(),
        gamecli::ReadError::Unrecognised(_, ref advice) => {
            ReadError::new_err(format!("{error}: {advice}"))
        }
        _ => ReadError::new_err(error.to_string()),
    }
}

fn build<'py>(
    py: Python<'py>,
    class: &str,
    fault: &Fault,
    verdict: Option<&Verdict>,
) -> PyResult<Bound<'py, PyAny>> {
    let (reporter, fields) = (Reporter::default(), PyDict::new(py));
    fields.set_item("code", fault.code())?;
    fields.set_item("move", fault.move_number())?;
    fields.set_item("cells", Vec::from_iter(fault.places().iter().map(|&[row, at]| (row, at))))?;
    let diagnostic = match verdict {
        Some(verdict) => {
            // Only the report knows where in the file a fault is.
            let report = serde_json::to_value(reporter.failure(verdict, fault));
            let report = report.map_err(|error| PyValueError::new_err(error.to_string()))?;
            for place in ["line", "column", "offset"] {
                fields.set_item(place, report["error"][place].as_u64())?;
            }
            reporter.diagnostic(verdict, fault)
        }
        None => reporter.explanation(fault),
    };
    fields.set_item("diagnostic", diagnostic.trim_end())?;
    let class = py.import("gamecli._errors")?.getattr(class)?;
    class.call((reporter.message(fault),), Some(&fields))
}

/// One of the library's reports as JSON text.
pub fn json(report: impl serde::Serialize) -> PyResult<String> {
    serde_json::to_string(&report).map_err(|error| PyValueError::new_err(error.to_string()))
}
