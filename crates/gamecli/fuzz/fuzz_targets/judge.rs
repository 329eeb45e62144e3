//! The judge's strict readers: whatever they accept, the lenient reader must take the same way.

#![no_main]

use gamecli::contest::Problem;
use gamecli::{Reader, Source};

const BOARD: &[u8] = include_bytes!("../../../../fixtures/blokus/sample-board.txt");
const GAMES: &[u8] = include_bytes!("../../../../fixtures/reversi/sample.txt");

libfuzzer_sys::fuzz_target!(|output: &[u8]| {
    let text = String::from_utf8_lossy(output);
    let words: Vec<_> = text.trim_start_matches('\u{feff}').split_ascii_whitespace().collect();
    let accepts = |input| Problem::read(input, Source::default()).unwrap().check(output).is_ok();
    if accepts(GAMES) {
        assert_eq!(words, ["8", "10", "12", "1"]);
    }
    if accepts(BOARD) {
        // The judge reads words, however they are laid out in lines.
        let record = [BOARD, words.join(" ").as_bytes()].concat();
        let games = Reader::new(&record[..]).map(|verdict| verdict.unwrap().into_game().unwrap());
        assert_eq!(games.map(|game| game.move_count()).collect::<Vec<_>>(), [11]);
    }
});
