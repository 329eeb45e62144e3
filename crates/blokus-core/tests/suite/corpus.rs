//! Games played by Pentobi, with figures from other programs. `GAMECLI_CORPUS` names the folder.

use std::fs::read_to_string;
use std::path::PathBuf;

use blokus_core::{Cell, Classic, Color, Duo, Position, Rules, SolveOptions, Turn, Variant};

use crate::mistyped_boards::Tally;
use crate::support::replay;

fn read(file: &str) -> String {
    let corpus = std::env::var_os("GAMECLI_CORPUS").expect("GAMECLI_CORPUS should be set");
    read_to_string(PathBuf::from(corpus).join("blokus/selfplay").join(file)).unwrap()
}

/// The fields of each row of a table after its header.
fn table(file: &str, rows: usize) -> Vec<Vec<String>> {
    let fields = |line: &str| line.split('\t').map(String::from).collect();
    let table: Vec<_> = read(file).lines().skip(1).map(fields).collect();
    assert_eq!(table.len(), rows);
    table
}

/// Replays a row's game, checking the number of legal moves before each and the final board.
fn replay_row<V: Variant>(mut position: Position<V>, row: &[String]) -> Position<V> {
    let record = read(&row[0]);
    let mut counts = Vec::new();
    for node in record.split(';').skip(2) {
        let (_, value) = node.split_once('[').unwrap();
        let cell = |name: &str| {
            let from_bottom: i32 = name[1..].parse().unwrap();
            Cell::new(V::SIZE as i32 + 1 - from_bottom, i32::from(name.as_bytes()[0] - b'a') + 1)
        };
        let cells: Vec<_> = value.split_once(']').unwrap().0.split(',').map(cell).collect();
        counts.push(position.count_moves(position.to_move().unwrap()).to_string());
        position.follow(Turn::place(None, &cells)).unwrap();
    }
    assert_eq!(counts.join(","), row[3]);
    assert_eq!(row[4].replace('/', "\n").parse(), Ok(position.board()));
    assert!(position.is_finished());
    let board = position.board();
    assert_eq!(replay::<V>(Rules::Contest, &board.solve().unwrap()).board(), board);

    let options = SolveOptions::new(Rules::Standard).best_score(true);
    let best = replay::<V>(Rules::Standard, &board.solve_with(options, &mut || true).unwrap());
    assert_eq!(best.board(), board);
    let analysis = board.analyze(Rules::Standard, &mut || true).unwrap();
    assert!(analysis.is_finished() && analysis.orders().is_some_and(|orders| !orders.is_zero()));
    for &color in V::COLORS {
        assert!(analysis.score(color).contains(&position.score(color)));
        assert_eq!(*analysis.score(color).end(), best.score(color));
    }
    position
}

#[test]
#[ignore = "needs GAMECLI_CORPUS"]
fn duo_games_match_their_table() {
    for row in table("duo.tsv", 100) {
        let end = replay_row(Position::<Duo>::new(Rules::Standard), &row);
        let result = match end.score(Color::First) as i32 - end.score(Color::Second) as i32 {
            0 => "0".to_owned(),
            lead @ 1.. => format!("B+{lead}"),
            lead => format!("W+{}", -lead),
        };
        assert_eq!(result, row[2]);
        for (rules, expected) in [(Rules::Contest, &row[5]), (Rules::Standard, &row[6])] {
            let analysis = end.board().analyze(rules, &mut || true).unwrap();
            assert_eq!(&analysis.orders().unwrap().to_string(), expected, "{}", row[0]);
        }
    }
}

#[test]
#[ignore = "needs GAMECLI_CORPUS"]
fn classic_games_match_their_table() {
    for row in table("classic.tsv", 20) {
        let end = replay_row(Position::with_fixed_corners(Rules::Standard), &row);
        let scores: Vec<_> = Classic::COLORS.iter().map(|&c| end.score(c).to_string()).collect();
        assert_eq!(scores.join(" "), row[2]);
    }
}

#[test]
#[ignore = "needs GAMECLI_CORPUS"]
fn a_mistyped_duo_board_is_mended_at_the_first_try_four_times_in_five() {
    let mut tally = Tally::default();
    for row in table("duo.tsv", 100) {
        tally.add_typos::<Duo>(&row[4].replace('/', "\n").parse().unwrap(), 1);
    }
    println!("{tally:?}");
    assert!(tally.first * 5 >= tally.impossible * 4, "{tally:?}");
}
