//! What a vector of bytes must do.

use std::ops::{BitAnd, BitOr, BitXor};

/// The bytes in an AVX2 register.
pub(crate) const LANES: usize = 32;

/// One byte for each lane.
pub(crate) type Bytes = [u8; LANES];

/// One byte in each of [`LANES`] lanes.
///
/// Shifts and sums are allowed to carry bits from one lane into the next, so that each is a single
/// instruction on every processor. Callers mask those bits away.
pub(crate) trait Vector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    fn load(bytes: &Bytes) -> Self;

    fn to_bytes(self) -> Bytes;

    fn splat(byte: u8) -> Self;

    /// From a word for each lane to a vector for each byte of a word, the lowest first.
    fn split(words: &[u64; LANES]) -> [Self; 8];

    /// The inverse of [`split`](Self::split).
    fn join(vectors: [Self; 8]) -> [u64; LANES];

    /// The bits of `self` that are not in `other`.
    fn without(self, other: Self) -> Self;

    /// The sum, which must fit in a byte.
    fn plus(self, other: Self) -> Self;

    /// Moves each bit one place up. Bit 0 may receive the next lane's bit 7.
    fn shifted_up(self) -> Self;

    /// Moves each bit `PLACES` down. The top bits may receive the next lane's bottom bits.
    fn shifted_down<const PLACES: i32>(self) -> Self;

    /// All ones in the lanes that are equal, and zero in the others.
    fn equals(self, other: Self) -> Self;

    fn count_ones(self) -> Self;

    /// The highest bit and every bit below it.
    fn filled_down(self) -> Self;

    /// `1 << (byte % 8)`.
    fn single_bit(self) -> Self;

    /// For each row, the bit at column `byte + row - 7`, if that is on the board. No byte is above 14.
    fn diagonal(self) -> [Self; 8];

    /// Bit 7 of every lane, with lane 0 lowest.
    fn top_bits(self) -> u32;

    /// All ones in the lanes that are zero, and zero in the others.
    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equals(Self::splat(0))
    }
}

/// Work that is compiled once for each kind of [`Vector`].
pub(crate) trait Kernel {
    type Output;

    /// Only inlined code gets the vector's instruction set, so this and every function that it calls
    /// with a `V` must be `#[inline(always)]`, and none can be a closure.
    fn run<V: Vector>(self) -> Self::Output;
}
