//! Orders for all colours that together block every threat.
//!
//! A threat that only one colour can block is a demand on that colour's order, and in Duo all are
//! such. For the others the search takes one that the orders so far leave open, and tries each
//! colour in turn as its blocker.

use super::options::{Clock, Stopped};
use super::passes::Threat;
use super::schedule::{Demand, schedule};
use super::side::{Order, Side};

/// The demands on each colour.
pub(super) type Demands = [Vec<Demand>; 4];

/// Orders that block all `threats` and meet all `demands`, if there are any.
pub(super) fn find_orders(
    sides: &[Side; 4],
    threats: &[Threat],
    mut demands: Demands,
    clock: &mut Clock<'_>,
) -> Result<Option<[Order; 4]>, Stopped> {
    for threat in threats {
        let mut rivals = threat.rivals();
        match (rivals.next(), rivals.next()) {
            (None, _) => return Ok(None),
            (Some(color), None) => demands[color].push(block(threat, color)),
            _ => {}
        }
    }
    let mut orders = [Order::EMPTY; 4];
    for color in 0..4 {
        let Some(order) = schedule(&sides[color], &demands[color], clock)? else { return Ok(None) };
        orders[color] = order;
    }
    block_shared(sides, threats, demands, orders, clock)
}

fn block(threat: &Threat, color: usize) -> Demand {
    Demand::AnyOf { pieces: threat.blockers[color], first: threat.laid[color] }
}

/// Goes on from `orders`, which meet `demands`.
fn block_shared(
    sides: &[Side; 4],
    threats: &[Threat],
    mut demands: Demands,
    orders: [Order; 4],
    clock: &mut Clock<'_>,
) -> Result<Option<[Order; 4]>, Stopped> {
    let Some(threat) = hardest_open(threats, &orders) else { return Ok(Some(orders)) };
    for color in threat.rivals() {
        let mut with_block = demands.clone();
        with_block[color].push(block(threat, color));
        if let Some(order) = schedule(&sides[color], &with_block[color], clock)? {
            let mut changed = orders;
            changed[color] = order;
            if let Some(found) = block_shared(sides, threats, with_block, changed, clock)? {
                return Ok(Some(found));
            }
        }
        // Every way in which this colour blocks the move has now been tried.
        let (pieces, first) = (threat.blockers[color], threat.laid[color]);
        demands[color].push(Demand::NoneOf { pieces, first });
    }
    Ok(None)
}

/// Of the threats that `orders` leave open, one with the fewest blockers.
fn hardest_open<'a>(threats: &'a [Threat], orders: &[Order; 4]) -> Option<&'a Threat> {
    let open = threats.iter().filter(|threat| !threat.is_blocked_by(orders));
    open.min_by_key(|threat| threat.blocker_count())
}

/// Given that `threats` cannot all be blocked, a move to show for it: one that nothing covers, or
/// else one that is open at the first pass that cannot be forced, once the earlier ones are.
pub(super) fn unblockable(
    sides: &[Side; 4],
    threats: &[Threat],
    clock: &mut Clock<'_>,
) -> Result<Threat, Stopped> {
    if let Some(&threat) = threats.iter().find(|threat| threat.blocker_count() == 0) {
        return Ok(threat);
    }
    let mut end = threats.len();
    loop {
        let passer = threats[end - 1].open_move.color();
        let earlier = threats[..end].partition_point(|threat| threat.open_move.color() != passer);
        if let Some(orders) = find_orders(sides, &threats[..earlier], Demands::default(), clock)? {
            return Ok(*hardest_open(&threats[..end], &orders).expect("no orders block them all"));
        }
        end = earlier;
    }
}
