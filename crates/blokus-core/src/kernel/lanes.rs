//! The operations that the kernels need on 256 bits, and a version of them for any processor.

/// The bytes in one set of lanes.
pub(super) const LANE_BYTES: usize = 32;

/// Four 64-bit lanes.
pub(crate) trait Lanes: Copy {
    fn splat(word: u64) -> Self;
    fn from_words(words: [u64; 4]) -> Self;
    /// The first [`LANE_BYTES`] of `bytes`, little-endian.
    fn load(bytes: &[u8]) -> Self;
    fn words(self) -> [u64; 4];
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn shift_left(self, bits: u32) -> Self;
    fn shift_right(self, bits: u32) -> Self;
    /// Replaces each byte by the number of its set bits.
    fn count_bits_by_byte(self) -> Self;
    /// Replaces each lane by the sum of its bytes.
    fn sum_bytes(self) -> Self;

    /// The index of the set bit of `word` that has `n` others below it.
    #[inline(always)]
    fn nth_bit(word: u64, n: u32) -> u32 {
        (0..n).fold(word, |rest, _| rest & rest.wrapping_sub(1)).trailing_zeros()
    }

    /// The sum of the lanes.
    #[inline(always)]
    fn sum(self) -> u64 {
        let [a, b, c, d] = self.words();
        a + b + c + d
    }
}

/// Plain integers, which the compiler vectorises as far as the baseline processor allows.
#[derive(Clone, Copy)]
pub(super) struct Portable([u64; 4]);

impl Portable {
    #[inline(always)]
    fn each(self, f: impl Fn(u64) -> u64) -> Self {
        self.zip(self, |word, _| f(word))
    }

    #[inline(always)]
    fn zip(self, other: Self, f: impl Fn(u64, u64) -> u64) -> Self {
        let (a, b) = (self.0, other.0);
        Self([f(a[0], b[0]), f(a[1], b[1]), f(a[2], b[2]), f(a[3], b[3])])
    }
}

impl Lanes for Portable {
    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self([word; 4])
    }

    #[inline(always)]
    fn from_words(words: [u64; 4]) -> Self {
        Self(words)
    }

    #[inline(always)]
    fn load(bytes: &[u8]) -> Self {
        Self([0, 8, 16, 24]).each(|offset| crate::bitboard::read_word(bytes, offset as usize))
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        self.0
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, u64::wrapping_add)
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        self.each(|word| word << bits)
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        self.each(|word| word >> bits)
    }

    #[inline(always)]
    fn count_bits_by_byte(self) -> Self {
        self.each(|word| {
            let pairs = word.wrapping_sub(word >> 1 & 0x5555_5555_5555_5555);
            let nibbles =
                (pairs & 0x3333_3333_3333_3333).wrapping_add(pairs >> 2 & 0x3333_3333_3333_3333);
            nibbles.wrapping_add(nibbles >> 4) & 0x0f0f_0f0f_0f0f_0f0f
        })
    }

    #[inline(always)]
    fn sum_bytes(self) -> Self {
        self.each(|word| {
            let pairs =
                (word & 0x00ff_00ff_00ff_00ff).wrapping_add(word >> 8 & 0x00ff_00ff_00ff_00ff);
            pairs.wrapping_mul(0x0001_0001_0001_0001) >> 48
        })
    }
}
