//! The words that go with a position.

use super::replay::{Played, Replay};
use super::side::Table;
use super::state::{AnyMove, State};
use crate::fault::{Fault, code};
use crate::notation::{piece_in_words, place_of_square};
use crate::record::{Edition, tag};
use crate::text::{counted, inert};

pub struct Caption {
    /// The game and its rules, then the event, the date and the result if the record has them.
    pub heading: String,
    /// The last move, and who is next.
    pub status: String,
    pub fault: Option<String>,
    /// The lines of the record's comments.
    pub comments: Vec<String>,
}

impl Caption {
    pub fn new(replay: &Replay, at: usize, fault: Option<&Fault>) -> Self {
        let frame = &replay.frames[at];
        let sentences = [
            last_move(replay, at),
            next_turn(replay, &frame.state).filter(|_| fault.is_none()),
            team_scores(replay.table, &frame.state),
        ];
        let sentences: Vec<_> = sentences.into_iter().flatten().map(|it| it + ".").collect();
        let lines = frame.comments.iter().flat_map(|comment| comment.lines()).map(str::trim);
        Self {
            heading: heading(replay),
            status: sentences.join(" "),
            fault: fault.map(fault_in_words),
            comments: lines.filter(|line| !line.is_empty()).map(inert).collect(),
        }
    }
}

/// A tag's value, unless it only says that the value is not known.
pub fn tag(replay: &Replay, name: &str) -> Option<String> {
    let value = replay.info.tags.get(name)?.trim();
    value.contains(|character| !"?.*".contains(character)).then(|| inert(value))
}

/// The square of a disc, or the name of a piece and its first cell with `joint` between.
pub fn move_name(replay: &Replay, played: &Played, joint: &str) -> String {
    let name = |place| replay.info.notation.name(place, replay.table.size());
    match played.what {
        AnyMove::Disc(square) => name(place_of_square(square)),
        AnyMove::Piece(laid) => {
            let piece = piece_in_words(laid.placement().piece());
            format!("{piece}{joint}{}", name(played.what.places()[0]))
        }
    }
}

fn heading(replay: &Replay) -> String {
    let game = format!("{}, {} rules", replay.table.title(), replay.rules.name());
    let result = tag(replay, tag::RESULT).map(|result| format!("result {result}"));
    let parts = [Some(game), tag(replay, tag::EVENT), tag(replay, tag::DATE), result];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn last_move(replay: &Replay, at: usize) -> Option<String> {
    let Some(played) = &replay.frames[at].played else {
        return (!replay.is_board).then(|| "Start".to_owned());
    };
    // A game with a fault may go on for longer than can be shown.
    let of =
        if replay.fault.is_some() { String::new() } else { format!(" of {}", replay.move_count()) };
    let (side, name) = (replay.table.sides()[played.side].name, move_name(replay, played, " at "));
    Some(match played.what {
        AnyMove::Disc(_) => {
            format!(
                "Move {at}{of}: {side} plays {name} and flips {}",
                counted(played.flipped.len(), "disc")
            )
        }
        AnyMove::Piece(_) => format!("Move {at}{of}: {side} lays the {name}"),
    })
}

fn next_turn(replay: &Replay, state: &State) -> Option<String> {
    let sides = replay.table.sides();
    let movers = state.movers();
    let (Some(turn), &[mover]) = (state.turn(), &movers[..]) else {
        return match movers[..] {
            [] => state.is_finished().then(|| "Play is over".to_owned()),
            _ => Some(format!("{} can still move", listed(replay.table, &movers))),
        };
    };
    let rotation = (turn..).map(|side| side % sides.len());
    let skipped: Vec<_> = rotation.take_while(|&side| side != mover).collect();
    let passes = match skipped.len() {
        0 => String::new(),
        1 => format!("{} passes; ", listed(replay.table, &skipped)),
        _ => format!("{} pass; ", listed(replay.table, &skipped)),
    };
    let doubt = if replay.turn_is_assumed { ", going by the number of discs" } else { "" };
    Some(format!("{passes}{} to move{doubt}", sides[mover].name))
}

/// `Blue, Red and Green`
fn listed(table: Table, sides: &[usize]) -> String {
    let names: Vec<_> = sides.iter().map(|&side| table.sides()[side].name).collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

fn team_scores(table: Table, state: &State) -> Option<String> {
    match (table, state) {
        (Table::Blokus(edition @ Edition::TwoPlayer), State::Blokus(position)) => {
            let [first, second] = position.two_player_scores(edition)?;
            let teams = [listed(table, &[0, 2]), listed(table, &[1, 3])];
            Some(format!("{} have {first}, {} {second}", teams[0], teams[1]))
        }
        (Table::Blokus(Edition::ThreePlayer), _) => {
            Some(format!("{} is shared, and counts for nobody", listed(table, &[3])))
        }
        _ => None,
    }
}

fn fault_in_words(fault: &Fault) -> String {
    let verdict = if fault.code == code::UNDECIDED { "Undecided" } else { "Invalid" };
    let place = match fault.move_number {
        Some(_) if fault.label.starts_with("before") => format!(" {}", fault.label),
        Some(_) if !fault.label.is_empty() => format!(" at {}", fault.label),
        _ => String::new(),
    };
    inert(&format!("{verdict}{place}: {}.", fault.message))
}
