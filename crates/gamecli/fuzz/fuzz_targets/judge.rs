//! The judge's strict readers: whatever they accept, the lenient reader must take the same way.

#![no_main]

use gamecli::Reader;
use gamecli::contest::{Input, Problem};

const BOARD: &[u8] = include_bytes!("../../../../fixtures/blokus/sample-board.txt");
const GAMES: &[u8] = include_bytes!("../../../../fixtures/reversi/sample.txt");

libfuzzer_sys::fuzz_target!(|output: &[u8]| {
    let text = String::from_utf8_lossy(output);
    let words: Vec<_> = text.trim_start_matches('\u{feff}').split_ascii_whitespace().collect();
    let accepts = |input| Input::read(input).unwrap().check(output).is_ok();
    // An input is strict to the byte, so one that is accepted is exactly what would be written.
    let inputs = [Problem::Blokus, Problem::Reversi].map(|problem| problem.read_input(output));
    for input in inputs.into_iter().chain([Input::read(output)]).flatten() {
        assert_eq!(input.to_string().as_bytes(), output);
        assert!(input.check(input.answer().as_bytes()).is_ok());
    }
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
