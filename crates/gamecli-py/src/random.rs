//! Seeded games as rows of an array.

use gamecli::RandomGames;
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;

use crate::{moves, names};

/// The rows of the `count` games that follow the first `skip` of a seed, one after another.
#[pyfunction]
pub fn random_games<'py>(
    py: Python<'py>,
    variant: &str,
    rules: &str,
    fixed_corners: bool,
    seed: u64,
    skip: u64,
    count: u16,
) -> PyResult<Bound<'py, PyArray1<i16>>> {
    let variant = names::variant(variant)?;
    let games = RandomGames::new(variant, names::rules(rules)?, seed);
    let games = if fixed_corners { games.in_fixed_corners() } else { games };
    let rows = py.detach(|| {
        let mut rows = Vec::with_capacity(usize::from(count) * variant.most_moves());
        let numbers = (1..=count).map(|nth| skip.wrapping_add(nth.into()));
        games.each_as_indexes(numbers, |indexes| moves::push_row(&mut rows, indexes, variant));
        rows
    });
    Ok(rows.into_pyarray(py))
}
