//! Run-time choice of instruction set.

/// Runs `work`, compiled for AVX2 and its companions where the processor has them.
///
/// Only code inlined into `work` benefits, so mark the closure and what it calls
/// `#[inline(always)]`. Both paths are the same source and give the same results.
#[inline(always)]
pub fn with_best_instructions<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        #[expect(unsafe_code, reason = "a `target_feature` function cannot be entered safely")]
        // SAFETY: every feature that `with_avx2` enables has just been detected.
        return unsafe { with_avx2(work) };
    }
    work()
}
