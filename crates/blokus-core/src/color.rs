//! The colours.

/// A colour, named by its place in the rotation. Duo uses the first two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Color {
    /// Purple in Duo, blue on the large board.
    First,
    /// Orange in Duo, yellow on the large board.
    Second,
    /// Red.
    Third,
    /// Green.
    Fourth,
}

impl Color {
    /// All four, in order of play. [`Variant::COLORS`](crate::Variant::COLORS) has those of one board.
    pub const ALL: [Self; 4] = [Self::First, Self::Second, Self::Third, Self::Fourth];

    /// The place in the rotation, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// Some of the four colours.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ColorSet(u8);

impl ColorSet {
    #[inline]
    pub(crate) fn contains(self, color: Color) -> bool {
        self.0 >> color.index() & 1 != 0
    }

    #[inline]
    pub(crate) fn set(&mut self, color: Color, present: bool) {
        self.0 = self.0 & !(1 << color.index()) | u8::from(present) << color.index();
    }
}
