//! `blksgf`: Pentobi's SGF.

use blokus_core::{Cell, Classic, Color, Move, Variant};

use crate::fault::{Checked, Fault};
use crate::formats::sgf::{self, Dialect, Property, TreeWriter};
use crate::formats::{Draft, Format, Holds, Opening, Probe, Writer, results, sgf_games};
use crate::game::BlokusGame;
use crate::notation::Notation;
use crate::record::{Action, BlokusRecord, Edition, Info, Item, Record, Rules};
use crate::text::{Cursor, Span, quoted, trim};

pub static FORMAT: Format =
    Format::new("blksgf", &["blksgf"], open, Writer::Blokus(write), Holds::SGF);

fn open(probe: &Probe) -> Option<Opening> {
    sgf_games::open(probe, crate::record::GameKind::Blokus)
}

/// Whether `GM[name]` is one of Pentobi's games, played here or not.
pub fn is_pentobi_game(name: &[u8]) -> bool {
    ["Blokus", "Nexos", "Callisto", "GembloQ"]
        .iter()
        .any(|game| crate::text::starts_with_word(name, game))
}

pub fn parse(text: &[u8], (game, span): (&[u8], Span), record: &mut Record) -> Checked {
    let record = record.begin_blokus(Rules::Standard, Notation::Pentobi);
    let is_named = |edition: &Edition| {
        let words = game
            .split(|&byte| crate::text::blank_len(&[byte]) > 0 || byte == 0xc2)
            .filter(|word| !word.is_empty());
        let mut own = edition.title().split(' ');
        words
            .into_iter()
            .all(|word| own.next().is_some_and(|own| word.eq_ignore_ascii_case(own.as_bytes())))
            && own.next().is_none()
    };
    record.edition = Edition::ALL.into_iter().find(is_named).ok_or_else(|| {
        Fault::unsupported(span, format!("the variant {} is not played here", quoted(game)))
            .hint("the variants are Blokus Duo, Blokus, Blokus Two-Player and Blokus Three-Player")
    })?;
    sgf::read_tree(text, &mut Pentobi { record, placements: 0 })
}

struct Pentobi<'a> {
    record: &'a mut BlokusRecord,
    placements: usize,
}

impl Dialect for Pentobi<'_> {
    fn info(&mut self) -> &mut Info {
        &mut self.record.info
    }

    fn placements(&self) -> usize {
        self.placements
    }

    #[inline]
    fn read(&mut self, property: &Property) -> Checked<bool> {
        match property.name() {
            name @ ([b'B' | b'W' | b'1'..=b'4'] | b"BLUE" | b"YELLOW" | b"RED" | b"GREEN") => {
                let color = self.color(name, property.span)?;
                let mut cells = 0;
                for (value, _) in property.values() {
                    cells += self.read_cells(value)?;
                }
                self.placements += usize::from(cells > 0);
                let action =
                    if cells > 0 { Action::Place(Some(color)) } else { Action::Pass(Some(color)) };
                self.record.end_step(action, property.span);
            }
            [b'A', name @ (b'B' | b'W' | b'1'..=b'4' | b'E')] => {
                let action = match name {
                    b'E' => Action::Remove,
                    _ => Action::Add(self.color(&[*name], property.span)?),
                };
                for (value, span) in property.values() {
                    self.read_cells(value)?;
                    self.record.end_step(action, span);
                }
            }
            b"PL" => {
                let color =
                    self.color(&trim(&property.text()).to_ascii_uppercase(), property.span)?;
                self.record.end_step(Action::SetTurn(color), property.span);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

impl Pentobi<'_> {
    #[inline]
    fn color(&self, name: &[u8], span: Span) -> Checked<Color> {
        let is_duo = self.record.edition == Edition::Duo;
        Ok(match (name, is_duo) {
            (b"1" | b"BLUE", _) | (b"B", true) => Color::First,
            (b"2", _) | (b"W" | b"GREEN", true) | (b"YELLOW", false) => Color::Second,
            (b"3" | b"RED", false) => Color::Third,
            (b"4" | b"GREEN", false) => Color::Fourth,
            _ => {
                let (game, colors) =
                    (self.record.edition.title(), if is_duo { "B and W" } else { "1 to 4" });
                return Err(Fault::syntax(
                    span,
                    format!("{} is not a colour of {game}, which has {colors}", quoted(name)),
                ));
            }
        })
    }

    /// Reads a list such as `e10,d11`, and says how long it was.
    #[inline]
    fn read_cells(&mut self, mut list: Cursor) -> Checked<usize> {
        let top = self.record.edition.size() as i32 + 1;
        let mut count = 0;
        loop {
            // Nearly every cell is a small letter, one or two digits and a comma or the end.
            let (column, row, len) = match *list.rest() {
                [] => return Ok(count),
                [column @ b'a'..=b'z', units @ b'0'..=b'9', b',', ..]
                | [column @ b'a'..=b'z', units @ b'0'..=b'9'] => {
                    (column - b'a', i32::from(units - b'0'), 3)
                }
                [column @ b'a'..=b'z', tens @ b'0'..=b'9', units @ b'0'..=b'9', b',', ..]
                | [column @ b'a'..=b'z', tens @ b'0'..=b'9', units @ b'0'..=b'9'] => {
                    (column - b'a', i32::from((tens - b'0') * 10 + (units - b'0')), 4)
                }
                _ => match read_loose_cell(&mut list)? {
                    Some((column, row)) => (column, row, 0),
                    None => return Ok(count),
                },
            };
            list.advance(len);
            self.record.add_cell(Cell::new(top - row, i32::from(column) + 1));
            count += 1;
        }
    }
}

#[cold]
fn read_loose_cell(list: &mut Cursor) -> Checked<Option<(u8, i32)>> {
    list.skip_separators();
    let span = list.token();
    let word = list.slice(span);
    let Some((letter, digits)) = word.split_first() else { return Ok(None) };
    match crate::text::number(digits).filter(|_| letter.is_ascii_alphabetic()) {
        Some(row) => Ok(Some((letter.to_ascii_lowercase() - b'a', row))),
        None => Err(Fault::syntax(span, format!("{} is not a cell such as `e10`", quoted(word)))),
    }
}

fn write(game: &BlokusGame, draft: &mut Draft) -> Checked {
    let (record, edition) = (game.record, game.record.edition);
    draft.losses.surrenders += u64::from(game.has_surrender());
    draft.losses.other_corners += u64::from(
        edition != Edition::Duo && !game.has_setup() && !starts_as_in_pentobi(game.main_line()),
    );
    let root = format!("GM[{}]CA[UTF-8]", edition.title());
    let result = results::for_blksgf(game);
    let mut tree = TreeWriter::new(draft, &root, &record.info.tags, result.as_deref(), "\n");
    let name = |color: Color| {
        if edition == Edition::Duo {
            ["B", "W"][color.index()]
        } else {
            ["1", "2", "3", "4"][color.index()]
        }
    };
    let write_move = |tree: &mut TreeWriter, placed: &Move| {
        tree.node();
        tree.draft.text(name(placed.color()));
        write_cells(placed.placement().cells(), edition, tree.draft);
    };
    let mut moves = game.all_moves().iter();
    if game.is_generated() {
        moves.by_ref().for_each(|placed| write_move(&mut tree, placed));
    }
    let mut previous = None;
    for item in record.info.items(record.steps.len()).filter(|_| !game.is_generated()) {
        let step = match item {
            Item::Step(step) => &record.steps[step],
            Item::Mark(mark) => {
                tree.mark(mark);
                previous = Some(Action::Pass(None));
                continue;
            }
        };
        let setup = match step.action {
            Action::Place(_) => {
                moves.next().into_iter().for_each(|placed| write_move(&mut tree, placed));
                None
            }
            Action::Pass(_) => None,
            Action::Add(color) => Some(format!("A{}", name(color))),
            Action::Remove => Some("AE".to_owned()),
            Action::SetTurn(_) => Some("PL".to_owned()),
        };
        if let Some(property) = setup {
            // Within a node, removals are read first and the colour to move last.
            let fits_node = matches!(
                (previous, step.action),
                (None, _)
                    | (Some(Action::Remove), _)
                    | (Some(Action::Add(_)), Action::Add(_) | Action::SetTurn(_))
            );
            if !fits_node {
                tree.node();
            }
            if !fits_node || previous != Some(step.action) {
                tree.property(&property);
            }
            match step.action {
                Action::SetTurn(color) => tree.value(name(color)),
                _ => write_cells(record.cells_of(step).iter().copied(), edition, tree.draft),
            }
        }
        previous = Some(step.action);
    }
    tree.finish();
    Ok(())
}

/// Writes one value, sorted by row upward and then by column.
fn write_cells(cells: impl Iterator<Item = Cell>, edition: Edition, draft: &mut Draft) {
    let mut cells: Vec<_> =
        cells.map(|cell| (edition.size() as i32 + 1 - cell.row(), cell.column())).collect();
    cells.sort_unstable();
    for (nth, (row, column)) in cells.into_iter().enumerate() {
        draft.byte(if nth == 0 { b'[' } else { b',' });
        draft.byte(b'a' - 1 + column as u8);
        draft.number(row);
    }
    draft.byte(b']');
}

fn starts_as_in_pentobi(moves: &[Move]) -> bool {
    let mut position =
        blokus_core::Position::<Classic>::with_fixed_corners(blokus_core::Rules::Contest);
    moves.iter().take(Classic::COLORS.len()).all(|&placed| position.play(placed).is_ok())
}
