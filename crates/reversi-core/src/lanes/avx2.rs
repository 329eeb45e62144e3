//! Vectors in AVX2 registers.
//!
//! An AVX2 instruction is undefined on a processor without it. [`Avx2`] is private to this module,
//! and nothing but [`try_run`] lets other code use it, so wherever one of its methods runs the
//! processor has been checked.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, BitXor};

use super::vector::{Bytes, Kernel, LANES, Vector};

/// Runs `kernel` with AVX2, or gives it back if the processor cannot.
pub(super) fn try_run<K: Kernel>(kernel: K) -> Result<K::Output, K> {
    let is_supported = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt");
    // SAFETY: the processor has every feature that `run` enables.
    if is_supported { Ok(unsafe { run(kernel) }) } else { Err(kernel) }
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx2>()
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// Calls an intrinsic that works on registers alone.
macro_rules! avx2 {
    ($call:expr) => {
        // SAFETY: it needs only AVX2, which `try_run` found before any method of `Avx2` could run.
        unsafe { $call }
    };
}

impl Avx2 {
    /// `table[byte % 16]` in every lane.
    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Avx2 {
        // SAFETY: both types are 32 bytes in which any bit pattern is valid.
        let table = unsafe { transmute::<[[u8; 16]; 2], __m256i>([table; 2]) };
        Avx2(avx2!(_mm256_shuffle_epi8(table, (self & Avx2::splat(15)).0)))
    }
}

/// Interleaves the first 64 of the 128 bytes in each half of the registers with the last 64. That
/// rotates the seven bits of every byte's address left by one.
#[inline(always)]
fn riffle(deck: [Avx2; 8]) -> [Avx2; 8] {
    let mut riffled = deck;
    for index in 0..4 {
        let (first, second) = (deck[index].0, deck[index + 4].0);
        riffled[2 * index] = Avx2(avx2!(_mm256_unpacklo_epi8(first, second)));
        riffled[2 * index + 1] = Avx2(avx2!(_mm256_unpackhi_epi8(first, second)));
    }
    riffled
}

impl Vector for Avx2 {
    #[inline(always)]
    fn load(bytes: &Bytes) -> Avx2 {
        // SAFETY: both types are 32 bytes in which any bit pattern is valid.
        Avx2(unsafe { transmute::<Bytes, __m256i>(*bytes) })
    }

    #[inline(always)]
    fn to_bytes(self) -> Bytes {
        // SAFETY: both types are 32 bytes in which any bit pattern is valid.
        unsafe { transmute::<__m256i, Bytes>(self.0) }
    }

    #[inline(always)]
    fn splat(byte: u8) -> Avx2 {
        Avx2(avx2!(_mm256_set1_epi8(byte.cast_signed())))
    }

    #[inline(always)]
    fn split(words: &[u64; LANES]) -> [Avx2; 8] {
        let mut deck = [Avx2::splat(0); 8];
        for (low, vector) in (0..).step_by(2).zip(&mut deck) {
            let four = [words[low], words[low + 1], words[low + 16], words[low + 17]];
            // SAFETY: both types are 32 bytes in which any bit pattern is valid.
            *vector = Avx2(unsafe { transmute::<[u64; 4], __m256i>(four) });
        }
        // A byte's address is four bits for its lane and then three for its place in the word. The
        // rotations move those three bits to the front.
        riffle(riffle(riffle(riffle(deck))))
    }

    #[inline(always)]
    fn join(vectors: [Avx2; 8]) -> [u64; LANES] {
        let mut words = [0; LANES];
        for (low, vector) in (0..).step_by(2).zip(riffle(riffle(riffle(vectors)))) {
            // SAFETY: both types are 32 bytes in which any bit pattern is valid.
            let four = unsafe { transmute::<__m256i, [u64; 4]>(vector.0) };
            [words[low], words[low + 1], words[low + 16], words[low + 17]] = four;
        }
        words
    }

    #[inline(always)]
    fn without(self, other: Avx2) -> Avx2 {
        Avx2(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn plus(self, other: Avx2) -> Avx2 {
        Avx2(avx2!(_mm256_add_epi8(self.0, other.0)))
    }

    #[inline(always)]
    fn shifted_up(self) -> Avx2 {
        // Adding a value to itself shifts it by one, and the processor can do more additions than
        // shifts in a cycle.
        self.plus(self)
    }

    #[inline(always)]
    fn shifted_down<const PLACES: i32>(self) -> Avx2 {
        Avx2(avx2!(_mm256_srli_epi16::<PLACES>(self.0)))
    }

    #[inline(always)]
    fn equals(self, other: Avx2) -> Avx2 {
        Avx2(avx2!(_mm256_cmpeq_epi8(self.0, other.0)))
    }

    #[inline(always)]
    fn count_ones(self) -> Avx2 {
        const ONES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        self.look_up(ONES).plus(self.shifted_down::<4>().look_up(ONES))
    }

    #[inline(always)]
    fn filled_down(self) -> Avx2 {
        const LOW: [u8; 16] = [0, 1, 3, 3, 7, 7, 7, 7, 15, 15, 15, 15, 15, 15, 15, 15];
        const HIGH: [u8; 16] = [0, 31, 63, 63, 127, 127, 127, 127, !0, !0, !0, !0, !0, !0, !0, !0];
        self.look_up(LOW) | self.shifted_down::<4>().look_up(HIGH)
    }

    #[inline(always)]
    fn single_bit(self) -> Avx2 {
        self.look_up([1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128])
    }

    #[inline(always)]
    fn diagonal(self) -> [Avx2; 8] {
        const BITS: u128 = 0x8040_2010_0804_0201;
        let mut rows = [self; 8];
        for (row, bits) in rows.iter_mut().enumerate() {
            *bits = self.look_up((BITS << (8 * (7 - row))).to_le_bytes());
        }
        rows
    }

    #[inline(always)]
    fn top_bits(self) -> u32 {
        avx2!(_mm256_movemask_epi8(self.0)).cast_unsigned()
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $intrinsic:ident) => {
        impl $name for Avx2 {
            type Output = Avx2;

            #[inline(always)]
            fn $method(self, other: Avx2) -> Avx2 {
                Avx2(avx2!($intrinsic(self.0, other.0)))
            }
        }
    };
}

operator!(BitAnd, bitand, _mm256_and_si256);
operator!(BitOr, bitor, _mm256_or_si256);
operator!(BitXor, bitxor, _mm256_xor_si256);
