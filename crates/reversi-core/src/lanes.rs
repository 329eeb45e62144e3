//! Many boards at once, one in each byte lane of a vector.
//!
//! A vector holds the same row of 32 boards. The rules then come down to byte arithmetic between
//! eight vectors for each side, and no lane ever needs a memory access or a branch of its own.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod choice;
mod portable;
mod rows;
mod vector;

pub(crate) use choice::VectorChoice;
#[cfg(test)]
pub(crate) use choice::report_missing_vector_path;
pub(crate) use vector::{Bytes, Kernel, LANES, Vector};

use rows::{Placement, Rows};

/// A board in each lane, as the discs of the side to move and those of the other side.
#[repr(align(32))]
pub(crate) struct Boards {
    player: [Bytes; 8],
    opponent: [Bytes; 8],
}

/// What [`Boards::play`] did in each lane.
pub(crate) struct Plies<V> {
    /// All ones where no disc was put down.
    pub(crate) passed: V,
    /// The number of discs flipped.
    pub(crate) flips: V,
}

impl Boards {
    #[inline(always)]
    pub(crate) fn new<V: Vector>(players: &[u64; LANES], opponents: &[u64; LANES]) -> Boards {
        Boards { player: split::<V>(players), opponent: split::<V>(opponents) }
    }

    /// The bitboards of the side to move in every lane, then those of the other side.
    #[inline(always)]
    pub(crate) fn all_sides<V: Vector>(&self) -> ([u64; LANES], [u64; LANES]) {
        (V::join(load(&self.player)), V::join(load(&self.opponent)))
    }

    /// The bitboards of the side to move and of the other side in one lane.
    #[inline(always)]
    pub(crate) fn sides(&self, lane: usize) -> (u64, u64) {
        let gather =
            |rows: &[Bytes; 8]| rows.iter().rfold(0, |bits, row| bits << 8 | u64::from(row[lane]));
        (gather(&self.player), gather(&self.opponent))
    }

    /// Plays a square in every lane and hands the turn over.
    ///
    /// A lane passes instead if its square is above 63, is occupied, or flips nothing where
    /// `must_flip` is all ones.
    #[inline(always)]
    pub(crate) fn play<V: Vector>(&mut self, squares: V, must_flip: V) -> Plies<V> {
        let (player, opponent) = (load::<V>(&self.player), load::<V>(&self.opponent));
        let mut placement = Placement::new(&player, &opponent, squares);
        placement.column = placement.column.without(placement.flip_count.is_zero() & must_flip);
        let (disc, flipped) = (placement.disc(), placement.flipped);
        for row in 0..8 {
            self.player[row] = (opponent[row] ^ flipped[row]).to_bytes();
            self.opponent[row] = (player[row] | flipped[row] | disc[row]).to_bytes();
        }
        Plies { passed: placement.column.is_zero(), flips: placement.flip_count }
    }

    /// Hands the turn over in one lane.
    #[inline(always)]
    pub(crate) fn pass(&mut self, lane: usize) {
        for (player, opponent) in self.player.iter_mut().zip(&mut self.opponent) {
            std::mem::swap(&mut player[lane], &mut opponent[lane]);
        }
    }

    /// The bitboard of the moves that flip a disc, for the side to move in every lane.
    #[inline(always)]
    pub(crate) fn moves<V: Vector>(&self) -> [u64; LANES] {
        V::join(rows::moves(&load(&self.player), &load(&self.opponent)))
    }

    /// The number of moves that flip a disc, for the side to move in every lane.
    #[inline(always)]
    pub(crate) fn move_counts<V: Vector>(&self) -> V {
        rows::count(&rows::moves(&load(&self.player), &load(&self.opponent)))
    }
}

/// [`Vector::split`] into memory.
#[inline(always)]
pub(crate) fn split<V: Vector>(words: &[u64; LANES]) -> [Bytes; 8] {
    let mut bytes = [[0; LANES]; 8];
    for (bytes, vector) in bytes.iter_mut().zip(V::split(words)) {
        *bytes = vector.to_bytes();
    }
    bytes
}

#[inline(always)]
fn load<V: Vector>(bytes: &[Bytes; 8]) -> Rows<V> {
    let mut rows = [V::splat(0); 8];
    for (row, bytes) in rows.iter_mut().zip(bytes) {
        *row = V::load(bytes);
    }
    rows
}

/// The numbers of the lanes whose bits are set, as [`Vector::top_bits`] gives them.
#[inline(always)]
pub(crate) fn each(mut lanes: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then_some(lanes.trailing_zeros() as usize);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}
