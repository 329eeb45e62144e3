//! `gamecli judge`, with every submission put to every protocol.

use crate::support::{Ran, gamecli, read_fixture, run};
use tempfile::TempDir;

const TESTLIB: &str = "judge --protocol testlib in out ans report";
const EJUDGE: &str = "judge --protocol ejudge in out ans report";
const KATTIS: &str = "judge --protocol kattis in ans feedback/";
const OUR_FAULT: i32 = 3;

/// The statuses under testlib and Kattis, and the words that the message opens with.
type Grade = (i32, i32, &'static str);
const ACCEPTED: Grade = (0, 42, "ok");
const WRONG: Grade = (1, 43, "wrong answer");
const MALFORMED: Grade = (2, 43, "wrong output format");
const FAILED: Grade = (OUR_FAULT, OUR_FAULT, "FAIL");

struct Test(TempDir);

impl Test {
    fn new(input: &str, answer: &str) -> Self {
        let test = Self(tempfile::tempdir().unwrap());
        std::fs::create_dir(test.0.path().join("feedback")).unwrap();
        test.write("in", input);
        test.write("ans", answer);
        test
    }

    fn blokus() -> Self {
        Self::new(&board(), &moves())
    }

    fn reversi() -> Self {
        Self::new(&read_fixture("reversi/sample.txt"), "8\n10\n12\n1\n")
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), content).unwrap();
    }

    fn read(&self, name: &str) -> Option<String> {
        std::fs::read_to_string(self.0.path().join(name)).ok()
    }

    fn run(&self, line: &str, submission: impl AsRef<[u8]>) -> Ran {
        self.write("out", &submission);
        gamecli(&line.split(' ').collect::<Vec<_>>()).inside(&self.0).stdin(submission).run()
    }

    #[track_caller]
    fn expect(&self, submission: impl AsRef<[u8]>, (testlib, kattis, opening): Grade, part: &str) {
        let ejudge = [0, 5, 4, 6][testlib as usize];
        for (line, status, file) in [
            (TESTLIB, testlib, "report"),
            (EJUDGE, ejudge, "report"),
            (KATTIS, kattis, "feedback/judgemessage.txt"),
        ] {
            let ran = self.run(line, &submission).expect_status(status).expect_stderr(part);
            assert!(ran.stderr.starts_with(opening) && ran.stderr.len() < 400, "{ran:?}");
            assert!(!ran.stderr.trim_end().contains(char::is_control), "{ran:?}");
            assert_eq!((self.read(file), ran.stdout), (Some(ran.stderr), String::new()));
        }
    }
}

fn board() -> String {
    read_fixture("blokus/sample-board.txt")
}

fn moves() -> String {
    read_fixture("blokus/sample-moves.txt")
}

#[test]
fn any_sequence_that_builds_the_board_is_accepted() {
    let solved = run("blokus solve", board()).ok();
    assert_ne!(solved, moves());
    for submission in [moves(), solved] {
        Test::blokus().expect(submission, ACCEPTED, "11 moves");
    }
}

#[test]
fn a_byte_order_mark_crlf_and_blank_lines_are_fine() {
    let dressed = |text: &str| format!("\u{feff}{}", text.replace('\n', " \r\n\r\n"));
    Test::blokus().expect(dressed(&moves()), ACCEPTED, "");
    Test::reversi().expect(dressed("8\n10\n12\n1"), ACCEPTED, "4 right counts");
}

#[test]
fn wrong_blokus_moves_are_named() {
    let (test, last) = (Test::blokus(), "O 2 5 9 5 10");
    for (submission, part) in [
        (moves().replacen("11", "10", 1).replace(last, ""), "board-mismatch"),
        (moves().replace(last, "O 2 1 1 1 2"), "move 11: O's domino touches no corner"),
        (moves().replace(last, "O 2 5 9 5 9"), "not-a-piece"),
        (moves().replace(last, "O 2 5 9 5 15"), "line 12: a column of move 11 is `15`"),
        (moves().replace(last, "O 2 -5 9 5 10"), "outside 1 to 14"),
        (moves().replace(last, "O 6"), "outside 1 to 5"),
        ("1\nO 1 10 10\n".to_owned(), "wrong-turn"),
        ("4 P 1 5 5 O 1 10 10 P 2 6 6 6 7 O 1 9 9".to_owned(), "piece-reused"),
        ("4 P 1 5 5 O 1 10 10 O 2 9 9 9 8 P 2 6 6 6 7".to_owned(), "moved-after-surrender"),
        ("0\n".to_owned(), "board-mismatch"),
        ("43\n".to_owned(), "outside 0 to 42"),
    ] {
        test.expect(submission, WRONG, part);
    }
}

#[test]
fn what_validate_forgives_is_malformed() {
    let test = Test::blokus();
    for submission in [
        moves().to_lowercase(),
        moves().replacen("11\n", "", 1),
        moves().replacen("P 5 5", "P 5 05", 1),
        moves().replacen("P 5 5", "P 5 +5", 1),
        moves().replace(' ', ","),
        moves().replace(' ', "\u{a0}"),
        moves().replacen("11", "12", 1),
        run("convert --to blksgf", moves()).ok(),
    ] {
        test.expect(submission, MALFORMED, "expected");
    }
}

#[test]
fn reversi_counts_are_recomputed() {
    let test = Test::reversi();
    test.expect("8 10 12 1", ACCEPTED, "");
    test.expect("8 10 13 1", WRONG, "game 3 flips 12 discs, not 13");
    test.expect("8 10 -12 1", WRONG, "line 1");
    for submission in ["8 10 12", "8 10 12 01", "8 10 12 1.0", "8 10 12 -0", "8 10 12 -"] {
        test.expect(submission, MALFORMED, "the count for game 4");
    }
}

#[test]
fn empty_binary_huge_and_overlong_submissions_are_the_contestants_fault() {
    for (test, right) in [(Test::blokus(), moves()), (Test::reversi(), "8 10 12 1\n".to_owned())] {
        test.expect("", MALFORMED, "the output ends");
        test.expect((0..=255).cycle().take(5000).collect::<Vec<u8>>(), MALFORMED, "found");
        test.expect("\x1b[2J", MALFORMED, "␛[2J");
        test.expect("18446744073709551624", WRONG, "outside");
        test.expect("9".repeat(20_000_000), WRONG, "outside");
        test.expect(format!("{right}1"), MALFORMED, "expected the end of the output");
        test.expect(right.repeat(100_000), MALFORMED, "expected the end of the output");
        test.expect(right + &"\n".repeat(9_000_000), MALFORMED, "longer than");
    }
}

#[test]
fn kattis_gets_the_board_at_the_fault() {
    for (test, submission, words) in [
        (Test::blokus(), "3 P 1 5 5 O 1 10 10 P 2 5 6 5 7", "Invalid at move 3"),
        (Test::reversi(), "8 10 13 1", "game 3 flips 12 discs"),
    ] {
        test.run(KATTIS, test.read("ans").unwrap()).expect_status(42);
        assert_eq!(test.read("feedback/judgeimage.svg"), None);
        test.run(KATTIS, submission).expect_status(43);
        let picture = test.read("feedback/judgeimage.svg").unwrap();
        assert!(picture.starts_with("<svg") && picture.contains(words), "{picture}");
    }
}

#[test]
fn optional_arguments_are_optional() {
    let test = Test::blokus();
    for (line, status) in [
        ("judge --protocol testlib in out ans", 0),
        ("judge in out ans --protocol testlib", 0),
        ("judge --protocol testlib in - ans", 0),
        ("judge --protocol testlib --testset tests --group 1 in out ans", 0),
        ("judge --protocol testlib in out ans --testset tests", 0),
        ("judge --protocol testlib in out ans report --group 1 -appes", 0),
        ("judge --protocol ejudge --group samples in - ans", 0),
        ("judge --protocol ejudge in out", 6),
        ("judge --protocol kattis in ans feedback", 42),
        ("judge --protocol kattis in ans feedback/ case_sensitive float_tolerance 1e-6 -h", 42),
        ("judge --protocol kattis in ans feedback --strict -1", 42),
    ] {
        test.run(line, moves()).expect_status(status);
    }
    assert!(test.read("feedback/judgemessage.txt").unwrap().starts_with("ok"));
}

#[test]
fn appes_makes_the_report_xml_in_which_the_submission_stays_text() {
    let test = Test::reversi();
    for (submission, status, result) in [
        ("8 10 12 1", 0, r#""accepted">4 right counts"#),
        ("8 10 12 2", 1, r#""wrong-answer">game 4 flips 1 disc, not 2"#),
        (
            "8 10 12 </é>",
            2,
            r#""presentation-error">line 1: expected the count for game 4, found `&#60;/&#233;&#62;`"#,
        ),
    ] {
        test.run(&format!("{TESTLIB} -appes"), submission).expect_status(status);
        let header = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
        assert_eq!(
            test.read("report"),
            Some(format!("{header}<result outcome = {result}</result>\n"))
        );
    }
    test.write("ans", "");
    test.run(&format!("{TESTLIB} -APPES"), "").expect_status(OUR_FAULT);
    assert!(test.read("report").unwrap().contains(r#"outcome = "fail""#));
}

#[test]
fn a_bad_input_file_is_our_fault() {
    let empty_row = ".".repeat(14) + "\n";
    for input in [
        String::new(),
        "hello\n".to_owned(),
        board().replacen("..", "O.", 1),
        board().replace('O', "."),
        board() + "\n" + &board(),
        empty_row.repeat(13),
        empty_row.repeat(14),
        moves(),
        run("blokus random --seed 1 --variant classic --to board", "").ok(),
        "5F 5F ##\n".to_owned(),
        "5F ##\n6D 5C\n".to_owned(),
        "f5d6\n".to_owned(),
        board().replace('.', ". "),
        board().replace('\n', "\r\n"),
        board().to_lowercase(),
        board() + "\n",
        "5F  6D ##\n".to_owned(),
        "5f 6d ##\n".to_owned(),
    ] {
        Test::new(&input, &moves()).expect("", FAILED, "the input file is bad");
    }
}

#[test]
fn a_wrong_jury_answer_is_our_fault_whatever_was_submitted() {
    for (test, answer) in
        [(Test::blokus(), "0\n"), (Test::reversi(), "8 10 12 2"), (Test::blokus(), "")]
    {
        let right = test.read("ans").unwrap();
        test.write("ans", answer);
        for submission in [&right, answer, "junk"] {
            test.expect(submission, FAILED, "the jury's answer is bad");
        }
    }
}

#[test]
fn bad_usage_and_missing_files_are_our_fault() {
    let test = Test::blokus();
    for line in [
        "judge",
        "judge in out ans",
        "judge --protocol domjudge in out ans",
        "judge --protocol testlib in out",
        "judge --protocol kattis in ans",
        "judge --strict --protocol testlib in out ans",
        "--color pink judge --protocol testlib in out ans",
        "judge --protocol testlib in out ans report more",
        "judge --protocol testlib in out ans -appes",
        "judge --protocol testlib missing out ans",
        "judge --protocol testlib in missing ans",
        "judge --protocol testlib in out missing",
        "judge --protocol testlib in feedback ans",
        "judge --protocol testlib in out ans missing/report",
        "judge --protocol kattis in ans missing/",
    ] {
        let ran = test.run(line, moves());
        assert!(ran.status == OUR_FAULT && !ran.stderr.is_empty(), "{line}: {ran:?}");
    }
    run("validate --strict judge", "").expect_status(2);
}

#[test]
fn generated_tests_pass_with_generated_answers() {
    for (random, solve) in [
        ("blokus random --seed 7 --to board", "blokus solve"),
        ("blokus random --seed 8 --moves 6 --to board", "blokus solve"),
        ("reversi random --seed 7 --count 300 --to contest", "reversi count"),
    ] {
        let input = run(random, "").ok();
        let answer = run(solve, &input).ok();
        Test::new(&input, &answer).expect(&answer, ACCEPTED, "");
    }
}
