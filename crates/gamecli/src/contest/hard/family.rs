//! A kind of hard test.

use super::dice::Dice;

/// Inputs that share one way of being hard.
pub(super) struct Family<T> {
    /// The name that the family's tests carry, in reports and as files.
    pub(super) name: &'static str,
    pub(super) make: fn(&mut Dice) -> Vec<T>,
}

/// Repeats an attempt that succeeds by chance.
pub(super) fn until<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(made) = attempt() {
            return made;
        }
    }
}
