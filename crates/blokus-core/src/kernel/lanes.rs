//! The operations that the kernels need on a few words at once, and a version for any processor.

/// Some 64-bit words, worked on side by side.
///
/// A vector can be made only with proof that the processor has it, and any other vector is such a
/// proof. So the methods that need only that proof take `self`, but ignore its words.
pub(crate) trait Lanes: Copy {
    /// The number of words: 1, 2 or 4.
    const WORDS: usize;

    /// The first words of `bytes`, little-endian.
    fn load_bytes(self, bytes: &[u8]) -> Self;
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

    /// The first of `words`.
    #[inline(always)]
    fn load(self, words: &[u64]) -> Self {
        let mut bytes = [[0; 8]; 4];
        for (bytes, word) in bytes.iter_mut().zip(&words[..Self::WORDS]) {
            *bytes = word.to_le_bytes();
        }
        self.load_bytes(bytes.as_flattened())
    }

    /// `word` in every lane.
    #[inline(always)]
    fn repeat(self, word: u64) -> Self {
        self.load(&[word; 4])
    }

    /// The index of the set bit of `word` that has `n` others below it.
    #[inline(always)]
    fn nth_bit(self, word: u64, n: u32) -> u32 {
        (0..n).fold(word, |rest, _| rest & rest.wrapping_sub(1)).trailing_zeros()
    }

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
/// with the vector instructions of its caller.
pub(crate) trait Query {
    type Answer;

    /// `zero` has no bit set, and says which lanes to use.
    fn answer<L: Lanes>(self, zero: L) -> Self::Answer;
}

impl Lanes for u64 {
    const WORDS: usize = 1;

    #[inline(always)]
    fn load_bytes(self, bytes: &[u8]) -> Self {
        crate::bitboard::read_word(bytes, 0)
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
}
