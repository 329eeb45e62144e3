//! The rules on boards that are held as eight vectors, one for each row.
//!
//! Bit `c` of a lane is column `c`. A run of discs that crosses columns can only be flipped on
//! columns b to g, and keeping to those also drops whatever a shift brings in from the next lane.

use super::Vector;

/// One side's discs in every lane.
pub(super) type Rows<V> = [V; 8];

const INNER_COLUMNS: u8 = 0x7e;

/// One chosen row in each lane.
pub(super) struct RowChoice<V>(Rows<V>);

impl<V: Vector> RowChoice<V> {
    /// The rows of these squares. A square above 63 chooses no row.
    #[inline(always)]
    pub(super) fn of(squares: V) -> RowChoice<V> {
        let mut masks = [squares & V::splat(!7); 8];
        for (row, mask) in (0..8).zip(&mut masks) {
            *mask = mask.equals(V::splat(8 * row));
        }
        RowChoice(masks)
    }

    /// The chosen row of `rows`.
    #[inline(always)]
    pub(super) fn select(&self, rows: &Rows<V>) -> V {
        let mut selected = V::splat(0);
        for (&mask, &bits) in self.0.iter().zip(rows) {
            selected = selected | (mask & bits);
        }
        selected
    }

    /// The boards that have `bits` in the chosen row and nothing else.
    #[inline(always)]
    pub(super) fn only(&self, bits: V) -> Rows<V> {
        masked(&self.0, bits)
    }
}

/// The number of squares.
#[inline(always)]
pub(super) fn count<V: Vector>(rows: &Rows<V>) -> V {
    let mut total = V::splat(0);
    for bits in rows {
        total = total.plus(bits.count_ones());
    }
    total
}

/// The discs flipped by a disc at the bit `column` of the chosen `row`. With no bit, none are.
#[inline(always)]
pub(super) fn flips<V: Vector>(
    player: &Rows<V>,
    opponent: &Rows<V>,
    row: &RowChoice<V>,
    column: V,
) -> Rows<V> {
    let mut flipped = row.only(flips_in_row(row.select(player), row.select(opponent), column));
    let disc = row.only(column);
    let inner = masked(opponent, V::splat(INNER_COLUMNS));
    add_flips::<V, -1, -1>(&mut flipped, player, &inner, &disc);
    add_flips::<V, -1, 0>(&mut flipped, player, opponent, &disc);
    add_flips::<V, -1, 1>(&mut flipped, player, &inner, &disc);
    add_flips::<V, 1, -1>(&mut flipped, player, &inner, &disc);
    add_flips::<V, 1, 0>(&mut flipped, player, opponent, &disc);
    add_flips::<V, 1, 1>(&mut flipped, player, &inner, &disc);
    flipped
}

#[inline(always)]
fn flips_in_row<V: Vector>(player: V, opponent: V, disc: V) -> V {
    let inner = opponent & V::splat(INNER_COLUMNS);
    let carried = carry_rightward(disc, inner);
    let right = inner.without(carried).without((carried & player).is_zero());
    let left = runs_leftward(disc, inner);
    right | left.without((left.shifted_down::<1>() & player).is_zero())
}

/// `through` with each run that begins just right of `from` cleared, and the square after it set.
#[inline(always)]
fn carry_rightward<V: Vector>(from: V, through: V) -> V {
    through.plus(through & from.shifted_up())
}

/// The runs of `through` that begin just left of `from`.
#[inline(always)]
fn runs_leftward<V: Vector>(from: V, through: V) -> V {
    let pairs = through & through.shifted_down::<1>();
    let run = through & from.shifted_down::<1>();
    let run = run | (through & run.shifted_down::<1>());
    let run = run | (pairs & run.shifted_down::<2>());
    run | (pairs & run.shifted_down::<2>())
}

/// Adds the flips in the direction that goes `DOWN` rows and `RIGHT` columns at each step.
#[inline(always)]
fn add_flips<V: Vector, const DOWN: i8, const RIGHT: i8>(
    flipped: &mut Rows<V>,
    player: &Rows<V>,
    opponent: &Rows<V>,
    disc: &Rows<V>,
) {
    let mut run = [V::splat(0); 8];
    for step in 1..7 {
        let reached = disc[nth::<DOWN>(step - 1)] | run[step - 1];
        run[step] = opponent[nth::<DOWN>(step)] & shift(reached, RIGHT);
    }
    // Walking back, the run is kept only if one of the player's discs closes it.
    let mut closed = V::splat(0);
    for step in (1..7).rev() {
        closed = run[step] & shift(player[nth::<DOWN>(step + 1)] | closed, -RIGHT);
        flipped[nth::<DOWN>(step)] = flipped[nth::<DOWN>(step)] | closed;
    }
}

/// The empty squares on which `player` would flip a disc.
#[inline(always)]
pub(super) fn moves<V: Vector>(player: &Rows<V>, opponent: &Rows<V>) -> Rows<V> {
    let mut ends = [V::splat(0); 8];
    let inner = masked(opponent, V::splat(INNER_COLUMNS));
    add_run_ends::<V, -1, -1>(&mut ends, player, &inner);
    add_run_ends::<V, -1, 0>(&mut ends, player, opponent);
    add_run_ends::<V, -1, 1>(&mut ends, player, &inner);
    add_run_ends::<V, 1, -1>(&mut ends, player, &inner);
    add_run_ends::<V, 1, 0>(&mut ends, player, opponent);
    add_run_ends::<V, 1, 1>(&mut ends, player, &inner);
    for row in 0..8 {
        let right = carry_rightward(player[row], inner[row]);
        let left = runs_leftward(player[row], inner[row]).shifted_down::<1>();
        ends[row] = (ends[row] | right | left).without(player[row] | opponent[row]);
    }
    ends
}

/// Adds the squares that follow a disc of `player` and then a run of `opponent`, in one direction.
#[inline(always)]
fn add_run_ends<V: Vector, const DOWN: i8, const RIGHT: i8>(
    ends: &mut Rows<V>,
    player: &Rows<V>,
    opponent: &Rows<V>,
) {
    let mut past_run = V::splat(0);
    for step in 1..7 {
        let reached = shift(player[nth::<DOWN>(step - 1)], RIGHT) | past_run;
        past_run = shift(opponent[nth::<DOWN>(step)] & reached, RIGHT);
        ends[nth::<DOWN>(step + 1)] = ends[nth::<DOWN>(step + 1)] | past_run;
    }
}

#[inline(always)]
fn masked<V: Vector>(rows: &Rows<V>, mask: V) -> Rows<V> {
    let mut kept = *rows;
    for bits in &mut kept {
        *bits = *bits & mask;
    }
    kept
}

/// The row met at this step of a walk down the board, or up it.
#[inline(always)]
const fn nth<const DOWN: i8>(step: usize) -> usize {
    if DOWN > 0 { step } else { 7 - step }
}

#[inline(always)]
fn shift<V: Vector>(bits: V, right: i8) -> V {
    match right {
        1 => bits.shifted_up(),
        -1 => bits.shifted_down::<1>(),
        _ => bits,
    }
}
