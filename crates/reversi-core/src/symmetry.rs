//! The eight ways to turn and mirror the board.

use std::fmt;

/// A rotation or reflection of the board. Directions are as seen with row 1 on top.
///
/// ```
/// use reversi_core::{Board, Square, Symmetry};
///
/// let f5: Square = "f5".parse()?;
/// assert_eq!(f5.transformed(Symmetry::Transpose).to_string(), "e6");
/// assert_eq!(Board::START.transformed(Symmetry::Transpose), Board::START);
/// # Ok::<(), reversi_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Symmetry {
    /// Leaves every square where it is.
    Identity,
    /// A quarter turn clockwise: a1 goes to h1.
    Rotate90,
    /// A half turn: a1 goes to h8.
    Rotate180,
    /// A quarter turn anticlockwise: a1 goes to a8.
    Rotate270,
    /// Exchanges columns a and h, b and g, and so on.
    MirrorLeftRight,
    /// Exchanges rows 1 and 8, 2 and 7, and so on.
    MirrorTopBottom,
    /// Exchanges rows and columns: a reflection in the a1-h8 diagonal.
    Transpose,
    /// A reflection in the a8-h1 diagonal.
    AntiTranspose,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Symmetry; 8] = [
        Symmetry::Identity,
        Symmetry::Rotate90,
        Symmetry::Rotate180,
        Symmetry::Rotate270,
        Symmetry::MirrorLeftRight,
        Symmetry::MirrorTopBottom,
        Symmetry::Transpose,
        Symmetry::AntiTranspose,
    ];

    /// The symmetry that undoes this one.
    #[inline]
    #[must_use]
    pub const fn inverse(self) -> Symmetry {
        match self {
            Symmetry::Rotate90 => Symmetry::Rotate270,
            Symmetry::Rotate270 => Symmetry::Rotate90,
            own_inverse => own_inverse,
        }
    }

    /// Moves every bit of a bitboard.
    #[inline]
    pub(crate) const fn apply(self, bits: u64) -> u64 {
        match self {
            Symmetry::Identity => bits,
            Symmetry::Rotate90 => transpose(bits.swap_bytes()),
            Symmetry::Rotate180 => bits.reverse_bits(),
            Symmetry::Rotate270 => transpose(bits).swap_bytes(),
            Symmetry::MirrorLeftRight => bits.reverse_bits().swap_bytes(),
            Symmetry::MirrorTopBottom => bits.swap_bytes(),
            Symmetry::Transpose => transpose(bits),
            Symmetry::AntiTranspose => transpose(bits).reverse_bits(),
        }
    }
}

/// Exchanges the off-diagonal quarters of every 2x2 block, then every 4x4 block, then the board.
#[inline]
const fn transpose(bits: u64) -> u64 {
    let bits = exchange(bits, 0x00aa_00aa_00aa_00aa, 7);
    let bits = exchange(bits, 0x0000_cccc_0000_cccc, 14);
    exchange(bits, 0x0000_0000_f0f0_f0f0, 28)
}

/// Exchanges the bits under `lower` with those `distance` places above them.
#[inline]
const fn exchange(bits: u64, lower: u64, distance: u32) -> u64 {
    let differing = (bits ^ (bits >> distance)) & lower;
    bits ^ differing ^ (differing << distance)
}

/// Writes words that can follow "the board", such as `mirrored left to right`.
impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Symmetry::Identity => "unchanged",
            Symmetry::Rotate90 => "rotated a quarter turn clockwise",
            Symmetry::Rotate180 => "rotated a half turn",
            Symmetry::Rotate270 => "rotated a quarter turn anticlockwise",
            Symmetry::MirrorLeftRight => "mirrored left to right",
            Symmetry::MirrorTopBottom => "mirrored top to bottom",
            Symmetry::Transpose => "with rows and columns exchanged",
            Symmetry::AntiTranspose => "mirrored in the a8-h1 diagonal",
        })
    }
}
