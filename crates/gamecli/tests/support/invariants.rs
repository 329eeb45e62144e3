//! What must hold for any bytes at all. The fuzz targets and the property tests both run this.

use std::io::Read;

use gamecli::check::{Desk, Entry, Referee};
use gamecli::fault::Checked;
use gamecli::formats::{Draft, Format, Target};
use gamecli::game::Game;
use gamecli::input::{Chunk, Expectation, Reading, Stream};
use gamecli::record::{Detail, GameKind, Rules};
use gamecli::report::{diagnostic, json};

/// Writing a game in every format is slow, so only the first few of an input are.
const GAMES_REWRITTEN: usize = 2;

/// Reads `bytes` as `format`, or as whatever they look like, and panics if anything is amiss.
pub fn check(bytes: &[u8], format: Option<&str>, game: Option<GameKind>) {
    let expected = Expectation { format, game };
    let mut verdicts = Vec::new();
    read(whole(bytes), expected, &Referee::default(), |entry, verdict| {
        verdicts.push(summary(entry, &verdict));
        match verdict {
            Ok(game) if verdicts.len() <= GAMES_REWRITTEN => {
                replays_the_same_move_by_move(game);
                survives_every_format(game);
            }
            Ok(_) => {}
            Err(fault) => {
                serde_json::to_string(&json::failure(entry, &fault, false)).unwrap();
                if verdicts.len() <= GAMES_REWRITTEN {
                    let text =
                        anstream::adapter::strip_str(&diagnostic::fault(&fault, entry.origin))
                            .to_string();
                    assert!(text.starts_with("error[") || text.starts_with("warning["), "{text}");
                    assert!(
                        !fault.full_message().contains(char::is_control),
                        "{:?}",
                        fault.message
                    );
                }
            }
        }
    });

    // How much a decoder gives before it fails on damaged gzip depends on the size of its reads.
    if bytes.starts_with(&[0x1f, 0x8b])
        && verdicts.last().is_some_and(|last| last.contains("syntax"))
    {
        return;
    }
    let mut hurried = Vec::new();
    let dribble =
        Dribble { bytes: std::io::Cursor::new(bytes.to_vec()), most: 1 + bytes.len() / 23 };
    let referee = Referee { detail: Detail::Moves, ..Referee::default() };
    read(Box::new(dribble), expected, &referee, |entry, verdict| {
        hurried.push(summary(entry, &verdict))
    });
    assert_eq!(verdicts, hurried, "the verdicts depend on how the input is read");
}

fn whole(bytes: &[u8]) -> Stream {
    Box::new(std::io::Cursor::new(bytes.to_vec()))
}

/// A pipe that gives only a little at a time.
struct Dribble {
    bytes: std::io::Cursor<Vec<u8>>,
    most: usize,
}

impl Read for Dribble {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = self.most.min(buffer.len());
        self.bytes.read(&mut buffer[..most])
    }
}

fn read(
    stream: Stream,
    expected: Expectation,
    referee: &Referee,
    mut each: impl FnMut(&Entry, Checked<&Game>),
) {
    let mut reading = Reading::of_stream(stream, expected);
    let (mut chunk, mut desk) = (Chunk::default(), Desk::default());
    while reading.next(&mut chunk, 7) {
        referee.check(&chunk, &mut desk, &mut each);
    }
}

fn summary(entry: &Entry, verdict: &Checked<&Game>) -> String {
    let line = entry.origin.locate(0).line;
    match verdict {
        Ok(game) => format!("line {line}: {} moves to {:?}", game.move_count(), game.scores()),
        Err(fault) => format!("line {line}: {} in move {:?}", fault.code, fault.move_number),
    }
}

/// The vector kernel's outcome against the plain rules'.
fn replays_the_same_move_by_move(game: &Game) {
    if let Game::Reversi(game) = game {
        let plies: Vec<_> = game.plies().collect();
        assert_eq!(plies.iter().map(|ply| ply.flipped.len() as u32).sum::<u32>(), game.flips);
        assert_eq!(plies.last().map_or(game.start(), |ply| ply.after).board(), game.end.board());
    }
}

fn moves_and_board(game: &Game) -> (String, String) {
    match game {
        Game::Blokus(game) => {
            (format!("{:?}", game.main_line()), game.end().board().symbols().into_iter().collect())
        }
        Game::Reversi(game) => (
            game.squares().map(|square| square.to_string()).collect(),
            game.end.board().to_string(),
        ),
    }
}

fn survives_every_format(game: &Game) {
    let (moves, board) = moves_and_board(game);
    for name in Format::names() {
        let mut draft = Draft::default();
        let Ok(format) = Target::named(name).unwrap().write(game, &mut draft) else { continue };
        let mut written = draft.bytes;
        if let Some(new_container) = format.container {
            let mut container = new_container();
            container.add(&std::mem::take(&mut written), &game.info().tags).unwrap();
            container.finish(&mut written, None).unwrap();
        }
        // A Blokus board alone is only valid if the game had no setup and every colour has opened.
        let may_be_impossible = matches!(game, Game::Blokus(blokus) if name == "board" && (blokus.has_setup() || game.move_count() < 4));
        let rules = (draft.losses.surrenders > 0).then_some(Rules::Contest);
        let shown = String::from_utf8_lossy(&written);
        let mut count = 0;
        read(
            whole(&written),
            Expectation::default(),
            &Referee { rules, ..Referee::default() },
            |_, verdict| {
                count += 1;
                let again = match verdict {
                    Err(fault)
                        if may_be_impossible && fault.diagram.is_some()
                            || fault.code == "limit" =>
                    {
                        return;
                    }
                    verdict => verdict.unwrap_or_else(|fault| {
                        panic!("{name} does not read back: {}\n{shown}", fault.message)
                    }),
                };
                let (moves_again, board_again) = moves_and_board(again);
                assert_eq!(board_again, board, "{name}: {shown}");
                assert!(name == "board" || moves_again == moves, "{name}: {shown}");
                assert!(name != "json" || again.info().tags == game.info().tags, "{shown}");
            },
        );
        assert_eq!(count, 1, "{name}: {shown}");
    }
}
