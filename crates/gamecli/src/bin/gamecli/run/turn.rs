//! Letting one step of each job run in the input's order, while the rest of the jobs overlap.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

/// A job's place in a queue. Dropping it lets the next job go on, even if its own thread panics.
pub struct Turn {
    /// Nothing is ever sent. The channel closes when the turn before this one ends.
    previous: Receiver<()>,
    _own: SyncSender<()>,
}

impl Turn {
    /// An endless queue, in which the first need not wait.
    pub fn queue() -> impl Iterator<Item = Self> {
        let (_, mut last) = sync_channel(0);
        std::iter::repeat_with(move || {
            let (_own, next) = sync_channel(0);
            Self { previous: std::mem::replace(&mut last, next), _own }
        })
    }

    /// Runs `step` after those of all earlier turns, provided that each of them is taken too.
    pub fn take<T>(self, step: impl FnOnce() -> T) -> T {
        let _closed = self.previous.recv();
        step()
    }
}
