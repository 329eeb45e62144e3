//! The lanes as one AVX2 register.
//!
//! This is the crate's only unsafe code. It is needed because an instruction that the processor
//! lacks must never run, and the compiler cannot see the run-time check that ensures it.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::sync::LazyLock;

use super::lanes::{Lanes, Query};

const LANE_BYTES: usize = size_of::<__m256i>();

/// Proof that the processor has every feature that this module uses.
#[derive(Clone, Copy)]
pub(super) struct Support(());

impl Support {
    #[inline]
    pub(super) fn detect() -> Option<Self> {
        static SUPPORTED: LazyLock<bool> = LazyLock::new(|| {
            is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("popcnt")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
        });
        SUPPORTED.then_some(Self(()))
    }

    #[inline]
    pub(super) fn answer<Q: Query>(self, query: Q) -> Q::Answer {
        // SAFETY: `self` exists only if `detect` found the features that `answer` enables.
        unsafe { answer(query) }
    }
}

#[target_feature(enable = "avx2,popcnt,bmi1,bmi2,lzcnt")]
fn answer<Q: Query>(query: Q) -> Q::Answer {
    query.answer::<Avx2>()
}

/// Four words in an AVX2 register. The type is private and only `answer` names it, so its methods
/// run only after the processor's features have been checked.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// Wraps the result of intrinsics that work on registers alone.
macro_rules! lanes {
    ($intrinsics:expr) => {
        // SAFETY: the intrinsics need only AVX2, which is present wherever `Avx2` is used.
        Avx2(unsafe { $intrinsics })
    };
}

impl Lanes for Avx2 {
    const WORDS: usize = 4;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        lanes!(_mm256_set1_epi64x(word as i64))
    }

    #[inline(always)]
    fn from_words(words: &[u64]) -> Self {
        let (a, b, c, d) = (words[0], words[1], words[2], words[3]);
        lanes!(_mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64))
    }

    #[inline(always)]
    fn from_bytes(bytes: &[u8]) -> Self {
        let bytes = &bytes[..LANE_BYTES];
        // SAFETY: AVX2 is present, the slice has the 32 bytes read, and any alignment will do.
        Self(unsafe { _mm256_loadu_si256(bytes.as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        // SAFETY: both types are 32 bytes in which every bit pattern is valid.
        let lanes: [u64; 4] = unsafe { std::mem::transmute(self.0) };
        words[..4].copy_from_slice(&lanes);
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        lanes!(_mm256_and_si256(self.0, other.0))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        lanes!(_mm256_or_si256(self.0, other.0))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        lanes!(_mm256_add_epi64(self.0, other.0))
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        lanes!(_mm256_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32)))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        lanes!(_mm256_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32)))
    }

    /// Leaves a count in each byte.
    #[inline(always)]
    fn start_count(self) -> Self {
        const BITS_IN_NIBBLE: [u8; LANE_BYTES] = {
            let mut table = [0; LANE_BYTES];
            let mut index = 0;
            while index < LANE_BYTES {
                table[index] = (index % 16).count_ones() as u8;
                index += 1;
            }
            table
        };
        let table = Self::from_bytes(&BITS_IN_NIBBLE);
        let nibble = Self::splat(0x0f0f_0f0f_0f0f_0f0f);
        let (low, high) = (self.and(nibble), self.shift_right(4).and(nibble));
        lanes!(_mm256_shuffle_epi8(table.0, low.0))
            .add(lanes!(_mm256_shuffle_epi8(table.0, high.0)))
    }

    #[inline(always)]
    fn finish_count(self) -> Self {
        lanes!(_mm256_sad_epu8(self.0, _mm256_setzero_si256()))
    }

    #[inline(always)]
    fn nth_bit(word: u64, n: u32) -> u32 {
        // SAFETY: the intrinsic needs only BMI2, which is present wherever `Avx2` is used.
        unsafe { _pdep_u64(1 << n, word) }.trailing_zeros()
    }
}
