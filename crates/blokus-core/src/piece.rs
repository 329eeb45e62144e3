//! The 21 pieces.

use std::fmt;

/// Declares the pieces from one table of identifier, name and picture.
macro_rules! pieces {
    ($($piece:ident $name:literal $picture:literal,)*) => {
        /// One of the 21 pieces that each colour has, smallest first. In the pictures `/` ends a row.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Piece {
            $(#[doc = concat!("`", $picture, "`")] $piece,)*
        }

        impl Piece {
            /// Every piece, smallest first.
            pub const ALL: [Self; 21] = [$(Self::$piece),*];

            /// The name that Pentobi uses, such as `1`, `V3` or `T5`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$piece => $name,)*
                }
            }

            pub(crate) const fn picture(self) -> &'static [u8] {
                match self {
                    $(Self::$piece => $picture.as_bytes(),)*
                }
            }
        }
    };
}

pieces! {
    One "1" "#",
    Two "2" "##",
    I3 "I3" "###",
    V3 "V3" "##/#.",
    I4 "I4" "####",
    L4 "L4" "###/#..",
    T4 "T4" "###/.#.",
    O "O" "##/##",
    Z4 "Z4" "##./.##",
    F "F" ".##/##./.#.",
    I5 "I5" "#####",
    L5 "L5" "####/#...",
    N "N" "##../.###",
    P "P" "###/##.",
    T5 "T5" "###/.#./.#.",
    U "U" "#.#/###",
    V5 "V5" "###/#../#..",
    W "W" "#../##./.##",
    X "X" ".#./###/.#.",
    Y "Y" "####/.#..",
    Z5 "Z5" "##./.#./.##",
}

impl Piece {
    /// The number of cells, from 1 to 5.
    #[inline]
    pub const fn size(self) -> usize {
        match self {
            Self::One => 1,
            Self::Two => 2,
            Self::I3 | Self::V3 => 3,
            Self::I4 | Self::L4 | Self::T4 | Self::O | Self::Z4 => 4,
            _ => 5,
        }
    }

    /// This piece's bit in a set of pieces.
    #[inline]
    pub(crate) const fn bit(self) -> u32 {
        1 << self as u32
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Some of one colour's pieces.
///
/// ```
/// use blokus_core::{Color, Duo, Piece, Position, Rules};
///
/// let hand = Position::<Duo>::new(Rules::Standard).pieces_left(Color::First);
/// assert!(hand.contains(Piece::X));
/// assert_eq!(hand.iter().map(Piece::size).sum::<usize>(), 89);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PieceSet(pub(crate) u32);

impl PieceSet {
    pub(crate) const FULL: Self = Self((1 << Piece::ALL.len()) - 1);

    /// The pieces, smallest first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Piece> + Clone {
        members(self.0).map(|index| Piece::ALL[index])
    }

    /// The number of pieces.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no piece.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `piece` is in the set.
    #[inline]
    pub const fn contains(self, piece: Piece) -> bool {
        self.0 & piece.bit() != 0
    }
}

impl FromIterator<Piece> for PieceSet {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        Self(pieces.into_iter().fold(0, |bits, piece| bits | piece.bit()))
    }
}

impl fmt::Debug for PieceSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// The indexes of the bits of `set`, lowest first.
#[inline]
pub(crate) fn members(mut set: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
