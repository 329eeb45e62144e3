//! Run-time choice of instruction set, for code that the compiler turns into vector code itself.

/// Runs `work`, compiled for the best instruction set that the processor has.
///
/// Only code inlined into `work` benefits, so mark the closure and what it calls
/// `#[inline(always)]`. Every path is the same source and gives the same results.
#[inline(always)]
pub fn with_best_instructions<T>(work: impl FnOnce() -> T) -> T {
    fearless_simd::dispatch!(fearless_simd::Level::new(), _ => work())
}
