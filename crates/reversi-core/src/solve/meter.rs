//! Asking the caller whether to go on.

/// The caller asked for the search to stop.
pub struct Interrupted;

/// Counts the work done, and asks the caller at short intervals whether to go on.
pub struct WorkMeter<'a> {
    keep_going: &'a mut dyn FnMut() -> bool,
    spent: usize,
}

impl<'a> WorkMeter<'a> {
    /// Scoring this many nodes takes less than a millisecond.
    const NODES_PER_POLL: usize = 2048;

    pub fn new(keep_going: &'a mut dyn FnMut() -> bool) -> Self {
        Self { keep_going, spent: 0 }
    }

    /// Notes about as much work as scoring this many nodes.
    #[inline(always)]
    pub fn spend(&mut self, nodes: usize) -> Result<(), Interrupted> {
        self.spent += nodes;
        if self.spent < Self::NODES_PER_POLL { Ok(()) } else { self.poll() }
    }

    pub fn poll(&mut self) -> Result<(), Interrupted> {
        self.spent = 0;
        if (self.keep_going)() { Ok(()) } else { Err(Interrupted) }
    }

    /// Sorts `items`. A long list is sorted in parts, so that the caller can interrupt between
    /// them.
    pub fn sort<T: Ord>(&mut self, items: &mut [T]) -> Result<(), Interrupted> {
        self.spend(items.len() / 8)?;
        if items.len() <= 8 * Self::NODES_PER_POLL {
            items.sort_unstable();
            return Ok(());
        }
        let (lower, _, higher) = items.select_nth_unstable(items.len() / 2);
        self.sort(lower)?;
        self.sort(higher)
    }
}
