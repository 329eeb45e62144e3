//! The games that training starts from. Nothing is read from outside.

use rand::Rng;
use reversi_core::{Color, Move, Position, Rules};

use crate::learner::Learner;
use crate::maths::draw;
use crate::solve::node::Node;
use crate::solve::patterns::Readings;

const CORNERS: u64 = 0x8100_0000_0000_0081;
const BESIDE_CORNERS: u64 = 0x0042_0000_0000_4200;

/// How both sides choose their moves.
#[derive(Clone, Copy)]
enum Style {
    Random,
    /// Takes corners and denies the opponent moves, somewhat as tournament players do.
    Sensible,
    /// Seeks the positions that the network thinks hardest to reach, with this much zeal.
    Contrary(f32),
    /// Works to leave this side without a move.
    Stifling(Color),
}

/// Every node of a new game, from the start to the end.
#[inline(always)]
pub fn play(learner: &Learner, rng: &mut impl Rng) -> Vec<Node> {
    let usual_style = match rng.random_range(0..10) {
        0 => Style::Random,
        1 | 2 => Style::Sensible,
        _ => Style::Contrary(rng.random()),
    };
    // Passes before the endgame are too rare to learn from unless some games seek one.
    let stifle_from = rng.random_ratio(1, 8).then(|| rng.random_range(1..45));
    let mut style = usual_style;
    let mut position = Position::start(Rules::Standard);
    let mut game = vec![Node::START];
    let mut options = Vec::new();
    while !position.is_finished() {
        if stifle_from == Some(game.len()) {
            style = Style::Stifling(position.to_move());
        }
        if position.legal_moves().is_empty() {
            style = usual_style;
            position.play(Move::Pass).expect("the pass is forced");
        }
        options.clear();
        let before = Readings::of(node_of(&position).swapped());
        for square in position.legal_moves() {
            let mut next = position;
            let flips = next.play(square.into()).expect("the move is legal");
            let readings = before.changed(square.index().into(), 1, flips.bits());
            options.push((next, appeal(style, node_of(&next), &readings, learner)));
        }
        position = options[draw(options.iter().map(|option| option.1), rng)].0;
        game.push(node_of(&position));
    }
    game
}

/// The node for a position, taking the side that is not to move as the last mover.
#[inline(always)]
fn node_of(position: &Position) -> Node {
    let (board, to_move) = (position.board(), position.to_move());
    Node {
        mover: board.discs(to_move.opponent()).bits(),
        other: board.discs(to_move).bits(),
        black_moved: to_move == Color::White,
    }
}

/// The log-odds of the move that leads to `node`.
#[inline(always)]
fn appeal(style: Style, node: Node, readings: &Readings, learner: &Learner) -> f32 {
    let count = |set: u64| set.count_ones() as f32;
    match style {
        Style::Random => 0.0,
        Style::Sensible => {
            let replies = node.swapped().further_moves();
            let corners = count(node.mover & CORNERS) - count(replies & CORNERS);
            let mobility = 0.5 * count(node.further_moves()) - count(replies);
            mobility + 4.0 * corners - 2.0 * count(node.mover & BESIDE_CORNERS)
        }
        Style::Stifling(victim) => {
            let victim_moved = node.black_moved == (victim == Color::Black);
            -3.0 * count(if victim_moved { node } else { node.swapped() }.further_moves())
        }
        Style::Contrary(zeal) => -zeal * learner.value(node, readings),
    }
}
