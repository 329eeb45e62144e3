//! The text forms.

use blokus_core::{Board, Classic, Duo, MoveList, Rules, Variant};

use crate::support::{game, rng};

#[test]
fn boards_and_move_lists_survive_a_round_trip() {
    fn round_trip<V: Variant>(seed: u64) {
        let (moves, end) = game::<V>(Rules::Contest, &mut rng(seed));
        let list = MoveList::<V>::new(moves);
        assert_eq!(list.to_string().parse(), Ok(list));
        let saved_on_windows = end.board().to_string().to_lowercase().replace('\n', " \r\n");
        assert_eq!(saved_on_windows.parse(), Ok(end.board()));
    }
    (0..50).for_each(round_trip::<Duo>);
    (0..50).for_each(round_trip::<Classic>);
}

#[test]
fn plain_rows_are_read_as_the_full_parser_reads_them_or_not_at_all() {
    let read = |text: &[u8]| Board::from_plain_rows(text.chunks(15));
    let board = game::<Duo>(Rules::Standard, &mut rng(0)).1.board();
    let text = board.to_string().into_bytes();
    assert_eq!(read(&text), Some(board));
    assert_eq!([read(&text[15..]), read(&text[..208]), read(&text.repeat(2))], [None, None, None]);
    for column in 0..14 {
        for byte in 0..=u8::MAX {
            let mut changed = text.clone();
            changed[column] = byte;
            let parsed = || str::from_utf8(&changed).unwrap().parse().unwrap();
            assert_eq!(read(&changed), b".PO".contains(&byte).then(parsed));
        }
    }
}

#[test]
fn a_bad_board_names_its_line() {
    let row = "..............\n";
    let cases = [
        (String::new(), "line 1: expected 14 rows, found 0"),
        (row.repeat(15), "line 15: more than 14 rows"),
        (format!("{row}\n..é"), "line 3: expected 14 cells, found 3"),
        (format!("{row}0............."), "line 2: '0' is not a colour"),
    ];
    for (text, message) in cases {
        assert_eq!(text.parse::<Board<Duo>>().unwrap_err().to_string(), message);
    }
}

#[test]
fn a_bad_move_list_names_its_line() {
    let cases = [
        ("", 1, "number of moves"),
        ("2\nP 1 5 5", 1, "the count is 2"),
        ("1\n3 1 5 5", 2, "not a colour"),
        ("1\n\nP", 3, "number of cells"),
        ("1\nP 1 5 x", 2, "not a number"),
        ("1\nP 2147483647 5 5", 2, "expected 2147483647 cells"),
        ("1\nP 1 5 15", 2, "off the board"),
        ("1\nP 2 5 5 6 6", 2, "not a piece"),
    ];
    for (text, line, words) in cases {
        let error = text.parse::<MoveList<Duo>>().unwrap_err();
        assert!(error.line() == line && error.to_string().contains(words), "{error}");
    }
}
