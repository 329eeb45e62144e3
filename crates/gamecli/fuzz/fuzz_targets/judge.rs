//! The judge's strict readers: whatever they accept, the lenient reader must take the same way.

#![no_main]

use std::io::Cursor;

use gamecli::check::{Desk, Referee};
use gamecli::input::{Chunk, Expectation, Reading};
use gamecli::judge::{Problem, read_counts};

const BOARD: &[u8] = include_bytes!("../../../../fixtures/blokus/sample-board.txt");

fn reading(bytes: &[u8]) -> Reading<'static> {
    Reading::of_stream(Box::new(Cursor::new(bytes.to_vec())), Expectation::default())
}

libfuzzer_sys::fuzz_target!(|output: &[u8]| {
    let text = String::from_utf8_lossy(output);
    let words: Vec<_> = text.trim_start_matches('\u{feff}').split_ascii_whitespace().collect();
    if let Ok(counts) = read_counts(output, 4) {
        assert_eq!(counts.iter().map(u32::to_string).collect::<Vec<_>>(), words);
    }
    if Problem::read(reading(BOARD)).unwrap().check(output).is_ok() {
        // The judge reads words, however they are laid out in lines.
        let record = [BOARD, words.join(" ").as_bytes()].concat();
        let (mut reading, mut chunk, mut moves) = (reading(&record), Chunk::default(), Vec::new());
        while reading.next(&mut chunk, 1) {
            Referee::default().check(&chunk, &mut Desk::default(), |_, verdict| {
                moves.push(verdict.unwrap().move_count())
            });
        }
        assert_eq!(moves, [11]);
    }
});
