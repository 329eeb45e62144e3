//! What we write has the form that other programs need, and later releases still open it.

use serde_json::{Value, json};

use crate::support::{Folder, fixture, gamecli, read_fixture, run};

/// Black has no move after the eighth.
const WITH_PASS: &str = "d3c3b3b2f5a3a1c1e3";

fn convert(format: &str, tags: &Value) -> String {
    let game = json!({"game": "reversi", "tags": tags, "moves": ["f5"]});
    let ran = run(&format!("convert --to {format}"), game.to_string());
    assert_eq!(ran.stderr, "");
    ran.ok()
}

#[test]
fn ggf_has_only_what_nboard_takes_and_keeps_every_tag() {
    let tags = json!({
        "Black": "a", "White": "b [c] (;GM[", "Event": "Club", "x=y": "two\nlines %5D", "BlackElo": "1500",
        "WhiteElo": "?", "Clock": "1.5 min", "Komi": "2.5", "KB": "B3/2.00", "GameType": "8k", "CO": "tag:a=b", "Result": "+2.000:s",
    });
    let written = convert("ggf", &tags);
    let names = written[2..].split(']').filter_map(|property| Some(property.split_once('[')?.0));
    let mut names: Vec<_> = names.filter(|name| *name != "CO").collect();
    names.sort_unstable();
    assert_eq!(names, ["B", "BO", "GM", "PB", "RB", "TY"]);
    assert!(written.contains("TY[8]"), "{written}");
    assert_eq!(run("validate --json", &written).object()["tags"], tags);

    let own = "(;GM[Othello]TI[05:00//02:00]TY[s8r20]RE[-64.000:t]";
    assert!(run("convert --to ggf", format!("{own};)")).ok().starts_with(own));
    assert!(run("convert --to ggf", "(;GM[Othello]B[f5//];)").ok().contains("B[F5];)"));
    assert!(run("convert --to ggf", WITH_PASS).ok().contains("B[PA]W[E3]"));
}

#[test]
fn pgn_opens_with_its_seven_tags() {
    let expected = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n\
                    [Black \"A\"]\n[Result \"*\"]\n[Annotator \"B\"]\n\n1. f5 *\n\n";
    assert_eq!(convert("pgn", &json!({"Annotator": "B", "black": "A"})), expected);
    assert_eq!(run("convert --to pgn", expected).ok(), expected);
}

#[test]
fn sgf_leaves_passes_out() {
    let written = run("convert --to sgf", WITH_PASS).ok();
    assert!(written.ends_with(";W[c1];W[e3])\n"), "{written}");
    let old = read_fixture("v1/reversi.sgf");
    let new = run("convert --to sgf", &old).ok();
    assert_eq!((old.contains("[PA]"), &new), (true, &old.replace(";W[PA]", "")));
}

#[test]
fn dates_take_the_targets_form_and_lose_nothing() {
    let cases = [
        ("1997", "1997.??.??", Some("1997"), false),
        ("2021.03.11", "2021.03.11", Some("2021-03-11"), false),
        ("2021-3", "2021.03.??", Some("2021-03"), false),
        ("????.??.??", "????.??.??", None, false),
        ("2003.12.15_12:33:18.MST", "2003.12.15", Some("2003-12-15"), true),
        ("947375357", "2000.01.08", Some("2000-01-08"), true),
        ("01/02/2024", "2024.??.??", Some("2024"), true),
        ("long ago", "????.??.??", None, true),
    ];
    for (date, pgn, sgf, is_kept_too) in cases {
        for (format, expected) in [("pgn", Some(pgn)), ("sgf", sgf)] {
            let object = run("validate --json", convert(format, &json!({"Date": date}))).object();
            let found = ["Date", "OriginalDate"].map(|name| object["tags"][name].as_str());
            assert_eq!(found, [expected, is_kept_too.then_some(date)], "{format}");
        }
    }
    assert!(convert("sgf", &json!({"Date": "1996-05-06,07"})).contains("DT[1996-05-06,07]AB"));
}

#[test]
fn pgns_unknown_values_are_no_names_and_no_loss() {
    let ran = run("convert --to wthor", run("convert --to pgn", "f5d6 40-24").ok());
    assert_eq!((&ran.bytes[16..22], ran.stderr.as_str()), (&[0; 6][..], ""));
    let dated = run("convert --to wthor", "(;GM[Othello]DT[947375357]B[f5];)").bytes;
    assert_eq!(run("validate --json", dated).object()["tags"]["Date"], "2000");
}

/// The reports on a file of `fixtures/v2`, which must be valid and get no warning.
fn open_saved(name: &str) -> Vec<Value> {
    let ran = gamecli(&["validate", "--json", &fixture(&format!("v2/{name}"))]).run();
    assert_eq!((ran.status, ran.stderr.as_str()), (0, ""), "{name}");
    ran.objects()
}

#[test]
fn the_second_releases_files_have_the_games_and_tags_of_their_json() {
    let wthor_tags = ["Event", "Black", "White", "TheoreticalScore"];
    // WTHOR cannot hold the third Reversi game, which has a start of its own.
    for (name, games) in [
        ("reversi.ggf", 3),
        ("reversi.pgn", 3),
        ("reversi.sgf", 3),
        ("reversi.csv", 3),
        ("reversi.wtb", 2),
        ("duo.blksgf", 2),
    ] {
        let (stem, extension) = name.split_once('.').unwrap();
        let (reports, json) = (open_saved(name), read_fixture(&format!("v2/{stem}.json")));
        assert_eq!(reports.len(), games, "{name}");
        for (report, line) in reports.iter().zip(json.lines()) {
            let saved: Value = line.parse().unwrap();
            for field in ["moves", "start", "setup"] {
                assert_eq!(report[field], saved[field], "{name}");
            }
            for (tag, value) in saved["tags"].as_object().unwrap() {
                let is_respelled = ["Date", "Result"].contains(&tag.as_str());
                if extension == "wtb" && !wthor_tags.contains(&tag.as_str()) {
                    continue;
                }
                let found = &report["tags"][tag];
                assert!(found == value || (is_respelled && found.is_string()), "{name}: {tag}");
            }
        }
    }
    assert_eq!(open_saved("reversi.wtb")[0]["tags"].get("TheoreticalScore"), None);
    let computed = &open_saved("reversi.csv")[0]["tags"];
    let columns = ["FinalBlack", "FinalWhite", "FinalWinner", "MoveCount"];
    assert_eq!(columns.map(|name| computed[name].as_str().unwrap()), ["50", "14", "black", "60"]);
}

/// JSON has no comments, evaluations or side lines, so these are checked by writing them again.
#[test]
fn the_second_releases_files_keep_their_comments_and_side_lines() {
    for (name, beyond_json) in [
        ("reversi.json", None),
        ("reversi.ggf", Some("2 move annotations")),
        ("reversi.pgn", Some("5 comments")),
        ("reversi.sgf", Some("7 comments, 3 side lines, 2 move annotations")),
        ("duo.json", None),
        ("duo.blksgf", Some("3 comments, 2 side lines, 1 move annotation")),
    ] {
        let (file, format) = (read_fixture(&format!("v2/{name}")), name.split_once('.').unwrap().1);
        assert_eq!(run(&format!("convert --to {format}"), &file).ok(), file);
        let warning = run("convert --to json", &file).stderr;
        let left_out = warning.trim_end().strip_prefix("warning: left out what json cannot hold: ");
        assert_eq!(left_out, beyond_json, "{name}");
    }
}

/// In each match of four games, Flaky resigned the third and crashed in the fourth.
#[test]
fn the_second_releases_matches_can_be_resumed() {
    for (name, game, move_count, wins, losses, crashes) in [
        ("match.ggf", "reversi", 133, 1, 3, 1),
        ("match.pgn", "reversi", 133, 1, 3, 1),
        ("match.sgf", "reversi", 133, 1, 3, 1),
        ("match.csv", "reversi", 133, 1, 3, 1),
        ("match.json", "reversi", 133, 1, 3, 1),
        ("match.blksgf", "duo", 62, 1, 3, 1),
        ("match-two-player.blksgf", "two-player", 124, 2, 0, 0),
    ] {
        let moves = open_saved(name).into_iter().map(|game| game["move_count"].as_u64().unwrap());
        assert_eq!(moves.sum::<u64>(), move_count, "{name}");

        let saved = read_fixture(&format!("v2/{name}"));
        let folder = Folder::with(&[(name, &saved)]);
        let mut resume = folder.invocation(&format!(
            "match --game {game} --games {} --random-moves 2 --name Steady --name Flaky --json --resume -o {name}",
            wins + losses
        ));
        resume.command.args(["--engine", "gamecli bot", "--engine", "gamecli bot"]);
        let standings = resume.run().expect_status(0).object();
        let flaky = &standings["engines"][1];
        let found = [&flaky["wins"], &flaky["losses"], &flaky["forfeits"]["crash"]];
        assert_eq!(found, [wins, losses, crashes], "{name}");
        assert_eq!(folder.read(name), saved, "{name} had a game played again");
    }
}
