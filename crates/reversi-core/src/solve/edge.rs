//! Edges that no play can produce.
//!
//! A disc on an edge is only ever flipped along that edge, so each edge is a one-dimensional game
//! of its own, in which either side may play any empty square at any time.

use std::collections::HashSet;

/// The first square and the step of each edge.
const EDGES: [(usize, usize); 4] = [(0, 1), (56, 1), (0, 8), (7, 8)];

/// The discs of the first edge that cannot have come about, if there is one.
pub fn impossible_edge(discs: [u64; 2]) -> Option<u64> {
    let mut dead_ends = HashSet::new();
    EDGES.into_iter().find_map(|(first, step)| {
        let bits = (0..8).map(|index| 1u64 << (first + index * step));
        let gather =
            |side: u64| bits.clone().rfold(0, |row, bit| row << 1 | u8::from(side & bit != 0));
        let possible = can_be_emptied(discs.map(gather), &mut dead_ends);
        (!possible).then(|| bits.sum::<u64>() & (discs[0] | discs[1]))
    })
}

fn can_be_emptied(edge: [u8; 2], dead_ends: &mut HashSet<[u8; 2]>) -> bool {
    if edge == [0, 0] {
        return true;
    }
    if dead_ends.contains(&edge) {
        return false;
    }
    for [own, enemy] in [edge, [edge[1], edge[0]]] {
        for disc in (0..8).map(|index| 1u8 << index).filter(|disc| own & disc != 0) {
            for left in unflips(disc, own, enemy, |bit| bit << 1) {
                for right in unflips(disc, own, enemy, |bit| bit >> 1) {
                    let flips = left | right;
                    if can_be_emptied([own ^ flips ^ disc, enemy | flips], dead_ends) {
                        return true;
                    }
                }
            }
        }
    }
    dead_ends.insert(edge);
    false
}

/// What `disc` can have flipped in one direction: nothing at all if it cannot be the last disc.
fn unflips(disc: u8, own: u8, enemy: u8, next: fn(u8) -> u8) -> impl Iterator<Item = u8> {
    let mut beyond = next(disc);
    while beyond & enemy != 0 {
        beyond = next(beyond);
    }
    let brackets = beyond != next(disc) && beyond & own != 0;
    std::iter::successors((!brackets).then_some(0), move |&flips| {
        let longer = next(flips | disc);
        let with_anchor = longer | next(longer);
        let fits = with_anchor.count_ones() > longer.count_ones() && longer != flips;
        (fits && with_anchor & !own == 0).then_some(longer)
    })
}
