//! One board for each kind of proof.

use reversi_core::solve::{Answer, Solver, Target};
use reversi_core::{Board, Color};

/// The board with Black and White on these squares.
fn board(black: &str, white: &str) -> Board {
    let set = |names: &str| names.split_whitespace().map(|name| name.parse().unwrap()).collect();
    Board::from_discs(set(black), set(white)).unwrap()
}

/// The code, the marked squares and the words of the proof that `target` is unreachable.
fn proof(target: Target) -> (&'static str, String, String) {
    let Answer::Unreachable(reason) = Solver::new().solve(&target, &mut || true) else {
        panic!("{target:?} was not refuted");
    };
    let squares: Vec<_> = reason.squares().into_iter().map(|square| square.to_string()).collect();
    (reason.code(), squares.join(" "), reason.to_string())
}

#[track_caller]
fn assert_proof(target: Target, code: &str, squares: &str, words: &str) {
    let proof = proof(target);
    assert_eq!((proof.0, proof.1.as_str()), (code, squares));
    assert!(proof.2.contains(words), "{}", proof.2);
}

#[test]
fn an_empty_centre() {
    assert_proof(Target::new(Board::EMPTY), "empty-centre", "d4 e4 d5 e5", "d4, e4, d5 and e5 are");
    assert_proof(Target::new(board("d4 e4 d5", "")), "empty-centre", "e5", "e5 is empty");
}

#[test]
fn four_discs_that_are_not_the_start() {
    let white_first = Target::new(Board::START).to_move(Color::White);
    for target in [Target::new(board("d4 e5", "e4 d5")), white_first.any_orientation(true)] {
        assert_proof(target, "not-the-start", "d4 e4 d5 e5", "Black to move");
    }
}

#[test]
fn discs_out_of_reach() {
    let one = board("d5 e4 e5 f5 g7", "d4");
    assert_proof(Target::new(one), "unplaceable-disc", "g7", "the disc on g7");
    let many = board("d5 e4 a1 b1 c1 d1 e1 f1 g1 h1 a2 b2", "d4 e5");
    assert_proof(
        Target::new(many),
        "unplaceable-disc",
        "a1 b1 c1 d1 e1 f1 g1 h1 a2 b2",
        "h1 and 2 more",
    );
}

#[test]
fn an_edge_of_alternating_colours() {
    let board = format!("XOXOXOXO{}", "X".repeat(56)).parse().unwrap();
    assert_proof(Target::new(board), "impossible-edge", "a1 b1 c1 d1 e1 f1 g1 h1", "edge");
}

#[test]
fn a_move_that_flipped_nothing() {
    assert_proof(Target::new(board("d5 e4 f5", "d4 e5")), "no-last-move", "", "last one played");
}

#[test]
fn black_to_move_twice() {
    let target = Target::new(board("d5 e4 e5 f5", "d4")).to_move(Color::Black);
    assert_proof(target, "wrong-side-to-move", "", "cannot have passed");
}

#[test]
fn a_disc_whose_neighbours_never_had_its_colour() {
    let target = Target::new(board("d5 e4 e5 f5", "d4 d3"));
    assert_proof(target, "deadlock", "d3", "the disc on d3");
}

#[test]
fn a_first_move_by_white() {
    let target = Target::new(board("d5", "d4 e4 f4 e5")).any_orientation(true);
    assert_proof(target, "search-exhausted", "", "every way");
}
