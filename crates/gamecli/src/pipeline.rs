//! Work shared out to threads, with the results taken back in order and in bounded memory.
//!
//! There is no reading or writing thread: each worker takes a job, does it, and then delivers
//! whatever is next in line. That keeps two cores busy with two threads.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use anyhow::Result;

/// How many jobs a thread may be ahead of the oldest that is not done.
const LEAD_PER_THREAD: u64 = 8;

/// The value of `--threads`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Threads(pub usize);

impl Threads {
    /// Asking the system reads several files, so small inputs never do.
    pub fn count(self) -> usize {
        match self.0 {
            0 => std::thread::available_parallelism().map_or(1, usize::from),
            count => count,
        }
    }
}

/// What taking a job found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supply {
    /// A job, and too little work so far to be worth starting threads for.
    Little,
    Plenty,
    Exhausted,
}

/// Runs `take`, `work` and `deliver` for each job, until `take` has no more or `deliver` fails.
///
/// `take` and `deliver` run on one thread at a time, in the same order. Each thread has one `Job`,
/// which is reused.
pub fn run<Job: Default, Done: Send>(
    threads: Threads,
    take: impl FnMut(&mut Job) -> Supply + Send,
    work: impl Fn(&mut Job) -> Done + Sync,
    deliver: impl FnMut(Done) -> Result<()> + Send,
) -> Result<()> {
    let shared = Shared {
        intake: Mutex::new((take, 0)),
        outlet: Mutex::new(Outlet {
            deliver,
            next: 0,
            waiting: BTreeMap::new(),
            stopped: false,
            error: None,
        }),
        delivered: Condvar::new(),
    };
    std::thread::scope(|scope| {
        let _stop_on_panic = StopOnPanic(&shared);
        let (mut job, mut lead) = (Job::default(), None);
        while let Some((number, supply)) = shared.take(&mut job) {
            if supply == Supply::Plenty && lead.is_none() {
                let (count, shared, work) = (threads.count(), &shared, &work);
                let most = *lead.insert(count as u64 * LEAD_PER_THREAD);
                for _ in 1..count {
                    // If the system refuses a thread, the others do its share.
                    let _ = std::thread::Builder::new()
                        .spawn_scoped(scope, move || shared.serve(work, most));
                }
            }
            if !shared.deliver(number, work(&mut job), lead.unwrap_or(1)) {
                break;
            }
        }
    });
    lock(&shared.outlet).error.take().map_or(Ok(()), Err)
}

struct Shared<Take, Deliver, Done> {
    /// With the number of the next job.
    intake: Mutex<(Take, u64)>,
    outlet: Mutex<Outlet<Deliver, Done>>,
    delivered: Condvar,
}

struct Outlet<Deliver, Done> {
    deliver: Deliver,
    next: u64,
    waiting: BTreeMap<u64, Done>,
    stopped: bool,
    error: Option<anyhow::Error>,
}

/// A panic is passed on when its thread is joined, so a poisoned lock adds nothing.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A turn at these locks is over sooner than a sleeping thread can be woken.
fn lock_eagerly<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    const ATTEMPTS: usize = 400;
    let attempt =
        |_| mutex.try_lock().inspect_err(|_| (0..16).for_each(|_| std::hint::spin_loop())).ok();
    (0..ATTEMPTS).find_map(attempt).unwrap_or_else(|| lock(mutex))
}

impl<Take, Deliver: FnMut(Done) -> Result<()>, Done> Shared<Take, Deliver, Done> {
    fn serve<Job: Default>(&self, work: impl Fn(&mut Job) -> Done, lead: u64)
    where
        Take: FnMut(&mut Job) -> Supply,
    {
        let _stop_on_panic = StopOnPanic(self);
        let mut job = Job::default();
        while self
            .take(&mut job)
            .is_some_and(|(number, _)| self.deliver(number, work(&mut job), lead))
        {}
    }

    fn take<Job>(&self, job: &mut Job) -> Option<(u64, Supply)>
    where
        Take: FnMut(&mut Job) -> Supply,
    {
        let (take, taken) = &mut *lock_eagerly(&self.intake);
        let supply = Some(take(job)).filter(|&supply| supply != Supply::Exhausted)?;
        *taken += 1;
        Some((*taken - 1, supply))
    }

    /// Hands a result in, waits until this thread is not too far ahead, and says whether to go on.
    fn deliver(&self, number: u64, done: Done, lead: u64) -> bool {
        let mut guard = lock_eagerly(&self.outlet);
        let outlet = &mut *guard;
        outlet.waiting.insert(number, done);
        while let Some(done) = outlet.waiting.remove(&outlet.next).filter(|_| !outlet.stopped) {
            outlet.error = (outlet.deliver)(done).err();
            (outlet.next, outlet.stopped) = (outlet.next + 1, outlet.error.is_some());
        }
        self.delivered.notify_all();
        let is_ahead =
            |outlet: &mut Outlet<Deliver, Done>| !outlet.stopped && number >= outlet.next + lead;
        !self.delivered.wait_while(guard, is_ahead).unwrap_or_else(PoisonError::into_inner).stopped
    }
}

/// Keeps the other threads from waiting for a result that will never come.
struct StopOnPanic<'a, Take, Deliver, Done>(&'a Shared<Take, Deliver, Done>);

impl<Take, Deliver, Done> Drop for StopOnPanic<'_, Take, Deliver, Done> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            lock(&self.0.outlet).stopped = true;
            self.0.delivered.notify_all();
        }
    }
}

/// A `take` for jobs that are the items of an iterator.
pub fn supply<T>(
    mut items: impl Iterator<Item = T>,
    supply: Supply,
) -> impl FnMut(&mut Option<T>) -> Supply {
    move |job| {
        *job = items.next();
        if job.is_some() { supply } else { Supply::Exhausted }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn uneven_square(job: &mut Option<u64>) -> u64 {
        let number = job.unwrap();
        std::thread::sleep(std::time::Duration::from_micros(number % 7 * 100));
        number * number
    }

    #[test]
    fn results_come_back_in_order() {
        let mut squares = Vec::new();
        let keep = |square| {
            squares.push(square);
            Ok(())
        };
        run(Threads(4), supply(0..200, Supply::Plenty), uneven_square, keep).unwrap();
        assert_eq!(squares, (0..200).map(|number| number * number).collect::<Vec<_>>());
    }

    #[test]
    fn a_failed_delivery_stops_an_endless_supply() {
        let refuse = |square| if square < 400 { Ok(()) } else { anyhow::bail!("full at {square}") };
        let error =
            run(Threads(3), supply(0.., Supply::Plenty), uneven_square, refuse).unwrap_err();
        assert_eq!(error.to_string(), "full at 400");
    }
}
