//! The words that go with a position.

use super::frame::State;
use super::replay::Replay;
use crate::notation::piece_in_words;
use crate::words::{counted, printable};
use crate::{Fault, Move, Side, Variant, code, tag};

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
            team_scores(replay.variant(), &frame.state),
        ];
        let sentences: Vec<_> = sentences.into_iter().flatten().map(|it| it + ".").collect();
        let lines = frame.comments.iter().flat_map(|comment| comment.lines()).map(str::trim);
        Self {
            heading: heading(replay),
            status: sentences.join(" "),
            fault: fault.map(fault_in_words),
            comments: lines.filter(|line| !line.is_empty()).map(printable).collect(),
        }
    }
}

/// A tag's value, unless it only says that the value is not known.
pub fn tag(replay: &Replay, name: &str) -> Option<String> {
    let value = replay.record.info.tags.get(name)?.trim();
    value.contains(|character| !"?.*".contains(character)).then(|| printable(value))
}

/// The square of a disc, or the name of a piece and its first cell with `joint` between.
pub fn move_name(replay: &Replay, action: Move, joint: &str) -> String {
    let name = |&place| replay.record.info.notation.name(place, replay.variant().size());
    let first_cell = action.places().first().map_or("pass".to_owned(), name);
    let Move::Piece(placement) = action else { return first_cell };
    format!("{}{joint}{first_cell}", piece_in_words(placement.piece()))
}

fn heading(replay: &Replay) -> String {
    let game = format!("{}, {} rules", replay.variant().title(), replay.rules.name());
    let result = tag(replay, tag::RESULT).map(|result| format!("result {result}"));
    let parts = [Some(game), tag(replay, tag::EVENT), tag(replay, tag::DATE), result];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn last_move(replay: &Replay, at: usize) -> Option<String> {
    let Some(played) = &replay.frames[at].played else {
        return (!replay.is_board()).then(|| "Start".to_owned());
    };
    // A game with a fault may go on for longer than can be shown.
    let of =
        if replay.fault.is_some() { String::new() } else { format!(" of {}", replay.move_count()) };
    let (side, name) =
        (replay.variant().side_name(played.side), move_name(replay, played.action, " at "));
    Some(match played.action {
        Move::Piece(_) => format!("Move {at}{of}: {side} lays the {name}"),
        _ => format!(
            "Move {at}{of}: {side} plays {name} and flips {}",
            counted(played.flipped.len(), "disc")
        ),
    })
}

fn next_turn(replay: &Replay, state: &State) -> Option<String> {
    let (variant, record, movers) = (replay.variant(), replay.record, state.movers());
    let (State::Playing(position), &[mover]) = (state, &movers[..]) else {
        return match movers[..] {
            [] => state.is_finished().then(|| "Play is over".to_owned()),
            _ => Some(format!("{} can still move", listed(variant, &movers))),
        };
    };
    let passes = match &position.forced_passes()[..] {
        [] => String::new(),
        [side] => format!("{} passes; ", variant.side_name(*side)),
        sides => format!("{} pass; ", listed(variant, sides)),
    };
    let is_assumed =
        variant == Variant::Reversi && record.is_board && record.first_to_move.is_none();
    let doubt = if is_assumed { ", going by the number of discs" } else { "" };
    Some(format!("{passes}{} to move{doubt}", variant.side_name(mover)))
}

/// The names of sides as a list, such as `Blue, Red and Green`.
fn listed(variant: Variant, sides: &[Side]) -> String {
    let names: Vec<_> = sides.iter().map(|&side| variant.side_name(side)).collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// What the sides' own scores do not tell: the totals of teams, or that a side counts for nobody.
fn team_scores(variant: Variant, state: &State) -> Option<String> {
    let teams = variant.teams();
    if let Some(&shared) = variant.sides().iter().find(|side| !teams.concat().contains(side)) {
        return Some(format!("{} is shared, and counts for nobody", variant.side_name(shared)));
    }
    let position = state.position().filter(|_| teams.len() < variant.sides().len())?;
    let [first, second] = position.standing().totals()?;
    Some(format!(
        "{} have {first}, {} {second}",
        listed(variant, &teams[0]),
        listed(variant, &teams[1])
    ))
}

fn fault_in_words(fault: &Fault) -> String {
    let verdict = if fault.code == code::UNDECIDED { "Undecided" } else { "Invalid" };
    let place = match fault.refused {
        Some(turn) if turn.is_pass => format!(" {}", fault.label),
        Some(_) => format!(" at {}", fault.label),
        None => String::new(),
    };
    printable(&format!("{verdict}{place}: {}.", fault.message))
}
