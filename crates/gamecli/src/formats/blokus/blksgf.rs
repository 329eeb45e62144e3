//! `blksgf`: Pentobi's SGF.

use blokus_core::{Cell, Classic, Color, Move, Variant};

use crate::fault::{Checked, Fault};
use crate::formats::sgf::{self, Dialect, Property, TreeWriter};
use crate::formats::{Draft, Format, Holds, Opening, Probe, Writer, results, sgf_games};
use crate::game::BlokusGame;
use crate::notation::Notation;
use crate::record::{Action, BlokusRecord, Edition, Info, Item, Record, Rules};
use crate::text::{Cursor, Span, decode, number, quoted, trim};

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
    let named = |name: &[u8]| {
        Edition::ALL
            .into_iter()
            .find(|edition| name.eq_ignore_ascii_case(edition.title().as_bytes()))
    };
    let respaced = || decode(game).split_whitespace().collect::<Vec<_>>().join(" ");
    record.edition = named(game).or_else(|| named(respaced().as_bytes())).ok_or_else(|| {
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

    /// Reads `;B[e10,d11]` with one unpredictable branch, which is where the cells end.
    #[inline]
    fn read_plain_move(&mut self, cursor: &mut Cursor) -> bool {
        // Room for five cells, and for a look at what follows them.
        let mut padded = [0; 32];
        let node = cursor.rest().first_chunk().unwrap_or_else(|| {
            padded[..cursor.rest().len()].copy_from_slice(cursor.rest());
            &padded
        });
        let [b';', name, b'[', ..] = node else { return false };
        let names: &[u8] = if self.record.edition == Edition::Duo { b"BW" } else { b"1234" };
        let Some(color) = names.iter().position(|own| own == name) else { return false };
        let top = self.record.edition.size() as i32 + 1;
        let mut cells = [Cell::default(); 5];
        let (mut count, mut at, mut is_plain) = (0, 2, true);
        while count == 0 || (node[at] == b',' && count < 5) {
            let column = node[at + 1].wrapping_sub(b'a');
            let [first, second] =
                [node[at + 2], node[at + 3]].map(|digit| i32::from(digit.wrapping_sub(b'0')));
            let has_two_digits = second < 10;
            let row = std::hint::select_unpredictable(has_two_digits, first * 10 + second, first);
            is_plain &= (column < 26) & (first < 10);
            cells[count] = Cell::new(top - row, i32::from(column) + 1);
            (count, at) = (count + 1, at + 3 + usize::from(has_two_digits));
        }
        let is_alone = matches!(
            node[at..],
            [b']', b';' | b')', ..]
                | [b']', b'\n', b';' | b')', ..]
                | [b']', b'\r', b'\n', b';' | b')', ..]
        );
        if !(is_plain && is_alone) {
            return false;
        }
        self.record.add_first_cells(cells, count);
        let span = Span::new(cursor.at() + 1, cursor.at() + at + 1);
        self.record.end_step(Action::Place(Some(Classic::COLORS[color])), span);
        self.placements += 1;
        cursor.advance(at + 1);
        true
    }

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
    fn read_cells(&mut self, mut list: Cursor) -> Checked<usize> {
        let top = self.record.edition.size() as i32 + 1;
        let mut count = 0;
        loop {
            list.skip_separators();
            let span = list.token();
            let word = list.slice(span);
            let Some((letter, digits)) = word.split_first() else { return Ok(count) };
            let Some(row) = number(digits).filter(|_| letter.is_ascii_alphabetic()) else {
                return Err(Fault::syntax(
                    span,
                    format!("{} is not a cell such as `e10`", quoted(word)),
                ));
            };
            self.record
                .add_cell(Cell::new(top - row, i32::from(letter.to_ascii_lowercase() - b'a') + 1));
            count += 1;
        }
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
