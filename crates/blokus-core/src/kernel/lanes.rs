//! The operations that the kernels need on a few words at once, and a version for any processor.

/// Some 64-bit words, worked on side by side.
pub(crate) trait Lanes: Copy {
    /// The number of words: 1, 2 or 4.
    const WORDS: usize;

    fn splat(word: u64) -> Self;
    /// The first words of `bytes`, little-endian.
    fn from_bytes(bytes: &[u8]) -> Self;
    /// The first of `words`.
    fn from_words(words: &[u64]) -> Self;
    /// Overwrites the first of `words`.
    fn store(self, words: &mut [u64]);
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn shift_left(self, bits: u32) -> Self;
    fn shift_right(self, bits: u32) -> Self;
    /// Begins counting the set bits. The result may be a partial count, such as one for each byte.
    /// Up to 31 results may be added together before `finish_count`.
    fn start_count(self) -> Self;
    /// Turns a sum of results of `start_count` into one count in each lane.
    fn finish_count(self) -> Self;
    /// The index of the set bit of `word` that has `n` others below it.
    fn nth_bit(word: u64, n: u32) -> u32;

    /// The words, and zeros after them.
    #[inline(always)]
    fn words(self) -> [u64; 4] {
        let mut words = [0; 4];
        self.store(&mut words);
        words
    }

    /// The sum of the lanes.
    #[inline(always)]
    fn sum(self) -> u64 {
        let [a, b, c, d] = self.words();
        a + b + c + d
    }
}

/// A question that any kind of lanes can answer.
///
/// `answer` and everything that it calls must be inlined, because only inlined code is compiled
/// with the AVX2 instructions of its caller.
pub(crate) trait Query {
    type Answer;

    fn answer<L: Lanes>(self) -> Self::Answer;
}

/// The portable lanes are a single word, because an array of words does not fit in the general
/// registers and gains nothing.
pub(super) type Portable = u64;

impl Lanes for Portable {
    const WORDS: usize = 1;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        word
    }

    #[inline(always)]
    fn from_bytes(bytes: &[u8]) -> Self {
        crate::bitboard::read_word(bytes, 0)
    }

    #[inline(always)]
    fn from_words(words: &[u64]) -> Self {
        words[0]
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        words[0] = self;
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self & other
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self | other
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        self << bits
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        self >> bits
    }

    #[inline(always)]
    fn start_count(self) -> Self {
        self.count_ones().into()
    }

    #[inline(always)]
    fn finish_count(self) -> Self {
        self
    }

    #[inline(always)]
    fn nth_bit(word: u64, n: u32) -> u32 {
        (0..n).fold(word, |rest, _| rest & rest.wrapping_sub(1)).trailing_zeros()
    }
}
