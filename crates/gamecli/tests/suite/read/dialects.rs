//! Good records in the less usual forms that each text format allows.

use serde_json::{Value, json};

use crate::support::{case, run, verdicts};

fn tags(input: impl AsRef<[u8]>) -> Value {
    run("validate --json", input).expect_status(0).object()["tags"].clone()
}

#[test]
fn pgn_is_read_token_by_token() {
    let cases = [
        ("escape-first", &["2"][..]),
        ("escape-in-tags", &["2"]),
        ("comment-in-tags", &["2"]),
        ("nodots", &["4"]),
        ("paren-in-comment", &["2"]),
        ("tagsplit", &["2"]),
        ("oneline", &["2", "1"]),
        ("tagless", &["2", "2", "2"]),
        ("nag", &["5"]),
        ("cassio-theory", &["9"]),
    ];
    for (name, expected) in cases {
        let file = case(&format!("{name}.pgn"));
        assert_eq!(verdicts(&file), expected, "{name}");
        assert_eq!(verdicts(run("convert --to pgn", &file).ok()), expected, "{name}");
    }
    assert_eq!(tags(case("tagsplit.pgn")), json!({"Event": "a", "Black": "x", "Result": "*"}));
    assert_eq!(tags(case("comment-in-tags.pgn"))["Black"], "x");
    assert_eq!(
        verdicts(
            "; one\n{two}\n[A \"b\"]\n1 f5 ; 1-0 [A \"b\"]\n1 ... d6 (1... f6 0-1) *\n; end\n\n; more"
        ),
        ["2"]
    );
}

#[test]
fn pgn_keeps_its_annotations_and_side_lines() {
    let written = run("convert --to pgn", case("nag.pgn")).ok();
    assert!(
        written.contains("1. f5 $1 1... d6 $5 2. c3 $6 {x} 2... d3 $14 {rest} 3. c4 *"),
        "{written}"
    );
    let written = run("convert --to pgn", case("paren-in-comment.pgn")).ok();
    assert!(written.contains("1. f5 ( 1. d3 {a smile :) here} c5 ) 1... d6 *"), "{written}");
}

#[test]
fn a_comment_below_the_last_pgn_game_is_skipped_with_a_warning() {
    let warnings =
        |end| run("validate", format!("[A \"b\"]\n1. f5 *\n{end}")).expect_status(0).stderr;
    let expected = "warning: <stdin>:4: skipped a comment that belongs to no game\n";
    assert_eq!(["\n{thanks}\n", "\n; one\n\n; two"].map(warnings), [expected; 2]);
    assert_eq!(["{kept}\n\n", "\n% ignored\n", "\n\n"].map(warnings), [""; 3]);
}

#[test]
fn sgf_text_and_game_information_follow_the_standard() {
    assert_eq!(verdicts(case("comment-ff.sgf")), ["2"]);
    assert_eq!(tags(case("soft.sgf")), json!({"Black": "ab", "White": "c d"}));
    let expected = json!({"Black": "Player1", "White": "Player2", "Result": "B+4"});
    assert_eq!(tags(case("info-second-node.sgf")), expected);
    let wipeout = ";B[d3];W[c3];B[b3];W[d2];B[e1];W[d6];B[d7];W[e3];B[f4]";
    assert_eq!(verdicts(format!("(;GM[2]{wipeout}RE[W+2])")), ["result-mismatch"]);
    assert_eq!(tags("(;GM[2](;B[f5]PB[main])(;B[d3]PB[side]))"), json!({"Black": "main"}));
}

#[test]
fn a_reversi_setup_with_no_centre_is_added_to_the_usual_start_with_a_warning() {
    let ran = run("validate --json", case("setup-no-centre.sgf")).expect_stderr("no centre square");
    assert_eq!(ran.expect_status(0).object()["score"], json!({"X": 5, "O": 2}));
    assert_eq!(run("validate", "(;GM[2]AE[d4:e5]AB[aa]AW[ba];B[ca])").expect_status(0).stderr, "");
}

#[test]
fn blokus_setups_are_read_as_pentobi_reads_them() {
    let touching = case("setup-edge.blksgf");
    assert_eq!(run("validate --json", &touching).object()["score"], json!({"P": 6, "O": 1}));
    run("show --to svg", &touching).ok();
    let score = |setup| {
        run("validate --json", format!("(;GM[Blokus Duo]{setup})")).object()["score"]["P"].clone()
    };
    assert_eq!(score("AB[e10][e11,e12];AE[e11,e12]"), 1);
    assert_eq!(score("AB[a1][c3,c4]AE[a1]"), 2);
    // The first release wrote a piece that moves in one node.
    assert_eq!(score(";B[e10,f10];AE[e10,f10]AB[e10,e11]"), 2);
    assert_eq!(score("AB[a1][c3,c4];AE[c3]"), Value::Null);
    let written = run("convert --to blksgf", case("move-piece.blksgf")).ok();
    assert!(written.contains(";AE[e10,f10]\n;AB[e10,e11]PL[B]\n"), "{written}");
}

#[test]
fn ntests_ggf_is_read() {
    assert_eq!(verdicts(case("ty0.ggf")), ["2"]);
    assert_eq!(verdicts("(;GM[Othello]TY[0]BO[4 ---- -O*- -*O- ---- *];)"), ["unsupported"]);
}

#[test]
fn a_table_has_one_column_of_games() {
    assert_eq!(verdicts(case("next-column.csv")), ["3", "3"]);
    assert_eq!(verdicts(case("two-columns.csv")), ["5", "4"]);
    assert_eq!(tags("game,next\nf5,d6\n"), json!({"next": "d6"}));
    assert_eq!(verdicts("start,reply\nf5 d6 c3,d3\n"), ["3"]);
    assert_eq!(verdicts("first,second,third\nf5,d6,c3\n"), ["3"]);
    assert_eq!(tags("best_moves,moves\nf5d6c3,f5f6\n"), json!({"best_moves": "f5d6c3"}));
    assert_eq!(tags("Moves,moves\nf5d6c3,f5f6\n"), json!({"Moves": "f5d6c3"}));
}

#[test]
fn a_row_with_two_games_is_refused_unless_one_only_begins_the_other() {
    for (one, other) in [("mine", "yours"), ("my_moves", "your_moves")] {
        let table = format!("{one},{other}\nf5d6c3,f5d6\nf5d6c3,f5f6\nf5d6,f5d6c3\n");
        assert_eq!(verdicts(&table), ["3", "syntax", "syntax"]);
        let cause = format!("the columns `{one}` and `{other}` have different moves");
        run("validate", &table).expect_status(1).expect_stderr(&cause);
    }
    assert_eq!(tags("opening,line\nf5d6,f5d6c3\n"), json!({"opening": "f5d6"}));
}

#[test]
fn a_header_may_name_its_delimiter_and_have_line_breaks() {
    assert_eq!(tags(case("sep2.csv")), json!({"Black": "A", "White": "C"}));
    assert_eq!(tags(case("hdrnl.csv")), json!({"Black": "A", "Long\r\nnote": "x \"y\"\r\nz"}));
    let rejects =
        run("convert --to pgn -o /dev/null --rejects -", "sep=^\nBlack^moves\nA^f5a1\nB^f5\n");
    assert_eq!(verdicts(rejects.stdout), ["no-flip"]);
}

#[test]
fn a_gtp_command_among_games_hides_none_of_them() {
    for game in ["5F 6D 3C ##", "f5d6c3"] {
        let summary = run("validate --summary --json", format!("{game}\n{game}\nplay w f5\n"));
        let summary = summary.expect_status(1).object();
        assert_eq!([&summary["valid"], &summary["invalid"]], [2, 1], "{game}");
    }
}
