//! Turning records into the bytes of a file, which Python then puts where they belong.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use gamecli::{Companion, Format, Hint, Segment, WriteOptions};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::companions::{self, Folders};
use crate::names;
use crate::record::Record;

/// Writes one file of games.
#[pyclass(module = "gamecli._native")]
pub struct Writer {
    format: Format,
    /// `finish` takes the writer out. The mutex is only there because a Python object must be `Sync`.
    unfinished: Option<Mutex<gamecli::Writer<Vec<u8>>>>,
    path: Option<PathBuf>,
}

/// The last bytes of a file, and what goes with it.
#[pyclass(frozen, get_all, module = "gamecli._native")]
pub struct Ending {
    /// What was held back until now.
    content: Vec<u8>,
    /// The path and the content of each file that belongs beside this one.
    companions: Vec<(PathBuf, Vec<u8>)>,
    /// A sentence for each kind of thing that the format could not hold.
    losses: Vec<String>,
    /// Whether a game is only valid if it is read back under the contest rules.
    needs_contest_rules: bool,
}

#[pymethods]
impl Writer {
    /// `path` is absolute and no link. Without one, there is no place for companions.
    #[new]
    fn new(format: &str, path: Option<PathBuf>) -> PyResult<Self> {
        let (format, mut options) = (names::format(format)?, WriteOptions::default());
        options.time = SystemTime::UNIX_EPOCH.elapsed().ok();
        options.companions = path.clone().map(|path| Folders::default().companions(path));
        options.sharers = path.clone().map(companions::sharers);
        let writer = gamecli::Writer::new(Vec::new(), Some(format), &options);
        Ok(Self { format, unfinished: Some(Mutex::new(writer)), path })
    }

    #[getter]
    fn is_binary(&self) -> bool {
        self.format.is_binary()
    }

    /// Adds a game, and gives the bytes that are ready.
    fn add(&mut self, py: Python, record: &Record) -> PyResult<Vec<u8>> {
        let (game, mut segment) = (record.game_for(py, self.format)?, Segment::default());
        segment.add_game(self.format, &game, 0).map_err(|fault| record.exception(py, &fault))?;
        let writer = self.unfinished.as_mut().ok_or_else(finished)?;
        let writer = writer.get_mut().unwrap_or_else(PoisonError::into_inner);
        writer.append(&segment)?;
        Ok(std::mem::take(writer.get_mut()))
    }

    fn finish(&mut self, py: Python) -> PyResult<Ending> {
        let writer = self.unfinished.take().ok_or_else(finished)?;
        let writer = writer.into_inner().unwrap_or_else(PoisonError::into_inner);
        let written = py.detach(|| writer.finish())?;
        let place =
            |it: Companion| Some((companions::path_for(self.path.as_ref()?, &it), it.bytes));
        Ok(Ending {
            content: written.out,
            companions: written.companions.into_iter().filter_map(place).collect(),
            losses: written.losses.warnings(Hint::to_string),
            needs_contest_rules: written.losses.needs_contest_rules(),
        })
    }
}

fn finished() -> PyErr {
    PyValueError::new_err("the file has been finished")
}
