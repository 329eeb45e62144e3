//! Matches with programs that cargo does not bring. `just test-engines` runs these.

use super::arena::{Arena, BOT, forfeits};
use crate::support::repository;

#[test]
#[ignore = "needs Debian's grhino"]
fn grhino_beats_the_random_bot() {
    let arena = Arena::new();
    let options = "--game reversi --games 20 --random-moves 4 --time 60+1 -o games.ggf";
    let ran = arena.play(&["/usr/games/gtp-rhino -m 2 -e 8 -w 8", BOT], options).run();
    let report = ran.expect_status(0).object();
    assert_eq!((forfeits(&report), report["engines"][0]["name"].as_str()), (0, Some("GTP GRhino")));
    assert!(report["elo_low"].as_f64().unwrap() > 0.0, "{report}");
    assert_eq!(arena.games("games.ggf").iter().filter(|game| game["finished"] == true).count(), 20);
}

#[test]
#[ignore = "needs python3"]
fn the_manuals_python_bot_plays_whole_games() {
    let page = std::fs::read_to_string(repository().join("docs/matches.md")).unwrap();
    let (_, rest) = page.split_once("```python\n").unwrap();
    let arena = Arena::new();
    arena.write("my_bot.py", rest.split_once("```").unwrap().0);
    let options = "--game reversi --games 30 --random-moves 4 --time 60+1";
    let report = arena.play(&["python3 my_bot.py", BOT], options).run().expect_status(0).object();
    assert_eq!((forfeits(&report), report["games"].as_u64()), (0, Some(30)), "{report}");
    assert_eq!(report["engines"][0]["name"], "Greedy");
}
