//! Vectors for any processor: eight lanes to each 64-bit word.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor};

use super::vector::{Bytes, LANES, Vector};

/// A 1 in every lane of a word.
const ONE_IN_EACH: u64 = 0x0101_0101_0101_0101;

#[derive(Clone, Copy)]
pub(super) struct Portable([u64; LANES / 8]);

impl Portable {
    #[inline(always)]
    fn map(self, f: impl Fn(u64) -> u64) -> Portable {
        self.zip(self, |word, _| f(word))
    }

    #[inline(always)]
    fn zip(self, Portable(b): Portable, f: impl Fn(u64, u64) -> u64) -> Portable {
        let Portable(a) = self;
        Portable([f(a[0], b[0]), f(a[1], b[1]), f(a[2], b[2]), f(a[3], b[3])])
    }
}

/// Transposes the eight-by-eight blocks of bytes that the vectors' words make side by side.
#[inline(always)]
fn transpose(mut lines: [Portable; 8]) -> [Portable; 8] {
    // Exchanges the off-diagonal quarters of every tile of 2 bytes square, then of 4, then of 8.
    for (side, low_bytes) in
        [(1, 0x00ff_00ff_00ff_00ff), (2, 0x0000_ffff_0000_ffff), (4, 0xffff_ffff)]
    {
        for upper in (0..8).filter(|line| line & side == 0) {
            let lower = upper + side;
            let differing =
                lines[upper].zip(lines[lower], |a, b| ((a >> (8 * side)) ^ b) & low_bytes);
            lines[upper] = lines[upper] ^ differing.map(|word| word << (8 * side));
            lines[lower] = lines[lower] ^ differing;
        }
    }
    lines
}

impl Vector for Portable {
    #[inline(always)]
    fn load(bytes: &Bytes) -> Portable {
        Portable(array::from_fn(|word| u64::from_le_bytes(bytes.as_chunks().0[word])))
    }

    #[inline(always)]
    fn to_bytes(self) -> Bytes {
        let mut bytes = [0; LANES];
        bytes.copy_from_slice(self.0.map(u64::to_le_bytes).as_flattened());
        bytes
    }

    #[inline(always)]
    fn splat(byte: u8) -> Portable {
        Portable([ONE_IN_EACH * u64::from(byte); LANES / 8])
    }

    #[inline(always)]
    fn split(words: &[u64; LANES]) -> [Portable; 8] {
        transpose(array::from_fn(|line| Portable(array::from_fn(|block| words[8 * block + line]))))
    }

    #[inline(always)]
    fn join(vectors: [Portable; 8]) -> [u64; LANES] {
        let lines = transpose(vectors);
        array::from_fn(|lane| lines[lane % 8].0[lane / 8])
    }

    #[inline(always)]
    fn without(self, other: Portable) -> Portable {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn plus(self, other: Portable) -> Portable {
        self.zip(other, u64::wrapping_add)
    }

    #[inline(always)]
    fn shifted_up(self) -> Portable {
        self.map(|word| word << 1)
    }

    #[inline(always)]
    fn shifted_down<const PLACES: i32>(self) -> Portable {
        self.map(|word| word >> PLACES)
    }

    #[inline(always)]
    fn equals(self, other: Portable) -> Portable {
        const LOW_SEVEN: u64 = ONE_IN_EACH * 0x7f;
        (self ^ other).map(|differing| {
            // Any of the low seven bits carries into the eighth.
            let equal = !(((differing & LOW_SEVEN) + LOW_SEVEN) | differing | LOW_SEVEN);
            equal | (equal - (equal >> 7))
        })
    }

    #[inline(always)]
    fn count_ones(self) -> Portable {
        self.map(|word| {
            let pairs = word - ((word >> 1) & (ONE_IN_EACH * 0x55));
            let nibbles = (pairs & (ONE_IN_EACH * 0x33)) + ((pairs >> 2) & (ONE_IN_EACH * 0x33));
            (nibbles + (nibbles >> 4)) & (ONE_IN_EACH * 0x0f)
        })
    }

    #[inline(always)]
    fn filled_down(self) -> Portable {
        let fill =
            |word: u64, places: u32| word | ((word >> places) & (ONE_IN_EACH * (0xff >> places)));
        self.map(|word| fill(fill(fill(word, 1), 2), 4))
    }

    #[inline(always)]
    fn single_bit(self) -> Portable {
        self.map(|word| {
            // Shifts by 1, 2 and 4 in the lanes whose number has that bit.
            [0, 1, 2].into_iter().fold(ONE_IN_EACH, |bits, power| {
                let moving = ((word >> power) & ONE_IN_EACH) * 0xff;
                (bits & !moving) | ((bits & moving) << (1 << power))
            })
        })
    }

    #[inline(always)]
    fn diagonal(self) -> [Portable; 8] {
        // `1 << byte` takes two bytes, and each row sees a different eight of its bits.
        let low = self.single_bit() & (self & Portable::splat(8)).is_zero();
        let high = self.single_bit() ^ low;
        array::from_fn(|row| {
            let from_low = Portable::splat(0xff >> (7 - row));
            let (low, high) =
                (low.map(|word| word >> (7 - row)), high.map(|word| word << (row + 1)));
            high.without(from_low) | (low & from_low)
        })
    }

    #[inline(always)]
    fn top_bits(self) -> u32 {
        // The product has a copy of each lane's bit side by side in its top byte.
        let gather =
            |word: u64| ((word >> 7) & ONE_IN_EACH).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        u32::from_le_bytes(self.0.map(|word| gather(word) as u8))
    }
}

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl $name for Portable {
            type Output = Portable;

            #[inline(always)]
            fn $method(self, other: Portable) -> Portable {
                self.zip(other, u64::$method)
            }
        }
    };
}

operator!(BitAnd, bitand);
operator!(BitOr, bitor);
operator!(BitXor, bitxor);
