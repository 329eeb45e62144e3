//! Matches between engines that behave: pairs, openings, clocks and the standings.

use gamecli::matches::Pairs;
use serde_json::{Value, json};

use super::arena::{Arena, BOT, first_moves, forfeits, number};
use crate::support::run;

/// The points of the engine called `name` in a saved game, in halves.
fn half_points(game: &Value, name: &str) -> usize {
    let own = if game["tags"]["Black"] == name { "B+" } else { "W+" };
    match game["tags"]["Result"].as_str().unwrap() {
        "0" => 1,
        result => 2 * usize::from(result.starts_with(own)),
    }
}

#[test]
fn the_standings_are_those_of_the_saved_games() {
    for game in ["reversi", "duo", "two-player"] {
        let arena = Arena::new();
        let options = "--games 12 --random-moves 5 --concurrency 3 --name A --name B -o games.json";
        let report = arena.play(&[BOT, BOT], &format!("--game {game} {options}")).run().object();
        let games = arena.games("games.json");
        assert!(games.iter().map(number).eq(1..=12));
        assert!(games.iter().all(|game| game["finished"] == true));

        let mut pairs = [0; 5];
        for pair in games.chunks(2) {
            assert_eq!(first_moves(&pair[0], 5), first_moves(&pair[1], 5));
            assert_eq!([&pair[0]["tags"]["Black"], &pair[1]["tags"]["Black"]], ["A", "B"]);
            pairs[half_points(&pair[0], "A") + half_points(&pair[1], "A")] += 1;
        }
        assert!(games.iter().any(|game| first_moves(game, 5) != first_moves(&games[0], 5)));
        for (engine, name) in ["A", "B"].into_iter().enumerate() {
            for (field, points) in [("losses", 0), ("draws", 1), ("wins", 2)] {
                let count = games.iter().filter(|game| half_points(game, name) == points).count();
                assert_eq!(report["engines"][engine][field], count, "{report}");
            }
        }
        assert_eq!(report["pairings"][0]["pairs"], json!(pairs));
        let low = Pairs::from(pairs).elo().unwrap().low;
        assert!(report["elo_low"].as_f64().is_none_or(|elo| (elo - low).abs() < 1e-6));
    }
}

#[test]
fn openings_come_from_the_file_in_turn_and_from_the_seed() {
    let arena = Arena::new();
    arena.write("book.txt", "f5d6c3\nc4e3f6\n");
    let openings = |options: &str, name: &str| {
        let options = format!("--game reversi --games 6 --openings book.txt {options} -o {name}");
        arena.play(&[BOT, BOT], &options).run().expect_status(0);
        let squares = |game: &Value| -> String {
            first_moves(game, 8).iter().map(|it| it["square"].as_str().unwrap()).collect()
        };
        arena.games(name).iter().map(squares).collect::<Vec<_>>()
    };
    let first = openings("--opening-moves 2 --random-moves 6 --seed 1", "a.json");
    assert!(first.iter().map(|it| &it[..4]).eq(["f5d6", "f5d6", "c4e3", "c4e3", "f5d6", "f5d6"]));
    assert_ne!(first[0], first[4]);
    assert_eq!(first, openings("--opening-moves 2 --random-moves 6 --seed 1", "b.json"));
    assert_ne!(first, openings("--opening-moves 2 --random-moves 6 --seed 2", "c.json"));
}

#[test]
fn random_moves_always_leave_a_move_to_the_engines() {
    let arena = Arena::new();
    arena.play(&[BOT, BOT], "--game duo --games 2 --random-moves 200 --log log").run().ok();
    assert!(arena.read("log").matches("> genmove").count() >= 2);
}

#[test]
fn an_opening_that_cannot_be_played_is_refused() {
    let position = run("convert --to board", "f5d6").ok();
    for (game, book, explanation) in [
        ("reversi", "f5d6\nf5a1\n", "record 2 of book is no opening"),
        ("reversi", &run("reversi random --seed 1", "").ok(), "`--opening-moves N`"),
        ("reversi", &position, "not a position"),
        ("reversi", &format!("{} c3\n", position.trim()), "not a position"),
        ("reversi", "", "no game"),
        ("duo", "f5d6\n", "no opening"),
        ("duo", "(;GM[Blokus];1[a20])", "it is a game of Blokus"),
        ("two-player", "(;GM[Blokus];1[a1])", "does not cover"),
    ] {
        let arena = Arena::new();
        arena.write("book", book);
        let ran = arena.play(&[BOT, BOT], &format!("--game {game} --openings book")).run();
        ran.expect_status(2).expect_stderr(explanation);
    }
}

#[test]
fn engines_hear_of_a_clock_only_when_one_was_chosen() {
    let log = |clock: &str| {
        let arena = Arena::new();
        arena.play(&[BOT, BOT], &format!("--game reversi --games 1 --log log{clock}")).run().ok();
        arena.read("log")
    };
    let timed = log(" --time 600.9+10");
    assert!(timed.contains("> time_settings 600 0 0") && timed.contains("> time_left black 600 0"));
    assert!(timed.contains("> time_left white 7"));
    let each_move = log(" --move-time 30");
    assert!(each_move.contains("> time_settings 0 30 1") && !each_move.contains("time_left"));
    assert!(!log("").contains("time_") && !log(" --time 600 --hide-clock").contains("time_"));
}

#[test]
fn three_engines_get_a_cross_table() {
    let engines = [1, 2, 3].map(|seed| format!("{BOT} --seed {seed}"));
    let ran =
        Arena::new().play(&engines.each_ref().map(|it| &it[..]), "--game duo --games 4").run();
    let report = ran.expect_stderr("1 game: gamecli bot #1").object();
    assert_eq!((report["games"].as_u64(), report.get("elo")), (Some(12), None));
    let pairings = report["pairings"].as_array().unwrap();
    assert!(pairings.iter().map(|it| it["engines"].to_string()).eq(["[0,1]", "[0,2]", "[1,2]"]));
    let count = |pairing: usize, field: &str| pairings[pairing][field].as_u64().unwrap();
    assert_eq!(report["engines"][1]["wins"], count(0, "losses") + count(2, "wins"));
}

#[cfg(unix)]
#[test]
fn replayed_games_are_counted_and_warned_of() {
    let arena = Arena::new();
    let engine =
        arena.filtered_bot("clear_board) [ \"$played\" ] && exit; played=1; echo \"$line\"");
    arena.write("engine.sh", arena.read("engine.sh").replace(BOT, "gamecli bot --seed 1"));
    let ran = arena.play(&[&engine, &engine], "--game duo --games 6").run();
    assert_eq!(ran.expect_stderr("4 of the first 6 games repeated").object()["repeated_games"], 4);

    let ran =
        arena.play(&[&engine, &engine], "--game duo --games 6 --random-moves 2 --seed 1").run();
    assert!(!ran.stderr.contains("repeated") && ran.object()["repeated_games"] == 0);
}

#[cfg(unix)]
#[test]
fn a_sequential_test_stops_the_match_after_a_whole_pair() {
    let arena = Arena::new();
    let loser = arena.misbehaving_once(r"genmove*) printf '= resign\n\n'");
    let options = "--game reversi --sprt -50,50 -o games.ggf --resume";
    let report = arena.play(&[BOT, &loser], options).run().object();
    // Each pair that is won adds ln(0.5715 / 0.4285) = 0.288 to the ratio, which must reach 2.94.
    assert_eq!((&report["games"], &report["sprt"]["accepted"]), (&json!(22), &json!("H1")));
    assert_eq!(forfeits(&report), 0);

    std::fs::remove_file(arena.path("started")).unwrap();
    assert_eq!(arena.play(&[BOT, &loser], options).run().object(), report);
}

#[test]
fn bad_usage_is_refused_before_any_game() {
    for (engines, options, explanation) in [
        (&[BOT][..], "--games 2", "at least twice"),
        (&[BOT, "'bot"], "--games 2", "not closed"),
        (&[BOT, " "], "--games 2", "is empty"),
        (&[BOT, BOT], "--games 0", "--games"),
        (&[BOT, BOT], "--time 10 --move-time 1", "cannot be used with"),
        (&[BOT, BOT], "--time 1e99", "expected seconds"),
        (&[BOT, BOT], "--sprt 5,0", "the lower first"),
        (&[BOT, BOT, BOT], "--sprt 0,5", "exactly two"),
        (&[BOT, BOT], "--name A", "once for each"),
        (&[BOT, BOT], "--resume", "--output"),
        (&[BOT, BOT], "-o -", "`-o` needs a file"),
        (&[BOT, BOT], "--log -", "`--log` needs a file"),
        (&[BOT, BOT], "-o games.wtb", "wthor cannot hold"),
        (&[BOT, BOT], "-o games.blksgf", "use one of csv, ggf, json, pgn, sgf"),
        (&[BOT, BOT], "-o missing/games.ggf", "cannot write"),
        (&[BOT, BOT], "-o games.ggf --log ./games.ggf", "goes to the same file"),
    ] {
        let arena = Arena::new();
        let ran = arena.play(engines, &format!("--game reversi {options}")).run();
        assert_eq!(ran.expect_status(2).expect_stderr(explanation).stdout, "");
        assert!(arena.names("").is_empty());
    }
}
