//! Carrying a Python exception, such as that of Ctrl-C, out of a call into the library.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use gamecli::TimeLimit;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// Looking for a signal takes the interpreter lock, so a search does it only this often.
const MILLISECONDS_BETWEEN_LOOKS: u64 = 50;

/// A longer limit is cut to this one, about thirty years, so that sums of limits cannot overflow.
const MOST_SECONDS: f64 = 1e9;

/// The first exception that was raised while the library ran without the interpreter lock.
#[derive(Clone, Default)]
pub struct Interruption(Arc<Mutex<Option<PyErr>>>);

impl Interruption {
    /// Runs Python code from inside the library. If that fails, the exception is kept for later.
    pub fn call<T>(&self, code: impl FnOnce(Python) -> PyResult<T>) -> Option<T> {
        if self.has_happened() {
            return None;
        }
        Python::attach(code).map_err(|error| *self.exception() = Some(error)).ok()
    }

    /// Does `work` without the interpreter lock, and then raises any exception that was kept.
    pub fn detached<T: Send>(&self, py: Python, work: impl FnOnce() -> T + Send) -> PyResult<T> {
        let answer = py.detach(work);
        let exception = self.exception().take();
        exception.map_or(Ok(answer), Err)
    }

    /// A limit for each search, which also runs out as soon as a signal handler raises.
    pub fn time_limit(&self, seconds: f64) -> PyResult<TimeLimit> {
        if seconds.is_nan() || seconds < 0.0 {
            return Err(PyValueError::new_err(format!("a time limit cannot be {seconds} seconds")));
        }
        let limit = Duration::from_secs_f64(seconds.min(MOST_SECONDS));
        let (interruption, start) = (self.clone(), Instant::now());
        let (next_look, jumps) = (AtomicU64::new(MILLISECONDS_BETWEEN_LOOKS), AtomicU32::new(0));
        Ok(TimeLimit::new(limit, move || {
            let now = start.elapsed();
            if now.as_millis() as u64 >= next_look.load(Relaxed) {
                match interruption.call(|py| py.check_signals()) {
                    Some(()) => next_look
                        .store(now.as_millis() as u64 + MILLISECONDS_BETWEEN_LOOKS, Relaxed),
                    // Each reading is then a whole limit after the last, which stops any search.
                    None => drop(jumps.fetch_add(1, Relaxed)),
                }
            }
            now + limit * jumps.load(Relaxed)
        }))
    }

    fn has_happened(&self) -> bool {
        self.exception().is_some()
    }

    fn exception(&self) -> MutexGuard<'_, Option<PyErr>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
