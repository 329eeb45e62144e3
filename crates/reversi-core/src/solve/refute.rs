//! Proofs of unreachability that need no search.

use super::deadlock::stuck_discs;
use super::edge::Edges;
use super::lines::{CENTRE, buildable, squares};
use super::node::Node;
use super::reason::{ProofKind, Reason};
use super::target::Target;

/// The simplest reason that `target` is unreachable, if a quick test finds one.
pub fn refute(target: &Target, edges: &mut Edges) -> Option<Reason> {
    let discs = target.discs();
    let occupied = discs[0] | discs[1];
    let roots = target.roots();
    let blame = |kind, squares| (squares != 0).then(|| Reason::new(kind, squares));
    if occupied == CENTRE {
        let is_start = roots.iter().any(|root| target.starts().contains(root));
        return (!is_start).then(|| Reason::new(ProofKind::NotTheStart, CENTRE));
    }
    blame(ProofKind::EmptyCentre, CENTRE & !occupied)
        .or_else(|| blame(ProofKind::Unplaceable, occupied & !buildable(occupied)))
        .or_else(|| blame(ProofKind::ImpossibleEdge, edges.impossible(discs)))
        .or_else(|| without_last_move(&roots))
        .or_else(|| blame(ProofKind::Deadlock, stuck_discs(discs)))
}

fn without_last_move(roots: &[Node]) -> Option<Reason> {
    if roots.iter().copied().any(has_last_move) {
        return None;
    }
    let side_is_to_blame = roots.iter().any(|root| has_last_move(root.swapped()));
    Some(Reason::new(
        if side_is_to_blame { ProofKind::WrongSideToMove } else { ProofKind::NoLastMove },
        0,
    ))
}

fn has_last_move(node: Node) -> bool {
    squares(node.last_discs())
        .map(|square| node.occupied() ^ 1 << square)
        .any(|shape| buildable(shape) == shape)
}
