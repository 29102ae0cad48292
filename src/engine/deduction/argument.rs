//! The arguments that people use. Each is one sentence of an explanation.

use super::{
    claims::{ClaimKind, Claims, Knowledge},
    clue_set::{ClueClaims, ClueSet, Conclusion, NOTHING},
    grid::Grid,
    misplaced,
};

/// A cardinality constraint: it says how many of a set of claims are true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum Constraint {
    /// The target has as many symbols as holes.
    Code,
    /// A place has one symbol.
    Place(usize),
    /// Up to three rows together.
    Rows([Option<usize>; 3]),
}

impl Constraint {
    pub(in crate::engine) fn of(rows: &[usize]) -> Self {
        Self::Rows(std::array::from_fn(|index| rows.get(index).copied()))
    }

    pub(in crate::engine) fn rows(self) -> impl Iterator<Item = usize> {
        if let Self::Rows(rows) = self { rows } else { [None; 3] }.into_iter().flatten()
    }
}

/// The part of a constraint that is still unmet: `needed` of the `open` claims are true.
#[derive(Clone, Copy, Debug)]
pub(in crate::engine) struct Remainder {
    pub(in crate::engine) open: Claims,
    /// Below zero when too many are true already.
    pub(in crate::engine) needed: isize,
}

impl Remainder {
    pub(in crate::engine) fn new(claims: Claims, total: usize, known: Knowledge) -> Self {
        let needed = total as isize - (claims & known.yes).len() as isize;
        Self { open: claims - known.settled(), needed }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum Argument {
    /// One side needs so many true claims, and the other allows only so many. If the claims that
    /// only the first has are just enough to make up the difference, they are all true, and those
    /// that only the second has are all false.
    ///
    /// With one side empty, this is a row that has found all it scores, or that needs all it has
    /// left. With a row on each side it compares them, and against the code it adds rows up.
    Count { kind: ClaimKind, needing: Constraint, allowing: Constraint },
    /// The count of one symbol, from a row that has it more than once.
    Repeated { row: usize, symbol: u8 },
    /// The symbols known to be in a wrong place make up the row's whites, so no other is.
    NoMoreMisplaced { row: usize },
    /// The row's whites need every symbol that can still be in a wrong place.
    AllMisplaced { row: usize },
    /// The count of one symbol against the places that are left for it.
    PlacesLeft { symbol: u8 },
    /// Symbols with no place left are out.
    NoPlace,
    /// The symbols that can go only in these places fill them, so no other is there.
    TwoPlacesFilled { places: [usize; 2] },
    /// The rows differ in one place and have as many in place, so neither is right there.
    OneChange { rows: [usize; 2] },
    /// Each place has had the symbol in a row with nothing in place. Bit `n` of `rows` is row `n`,
    /// which keeps an argument small and `Copy`. Rows after the 32nd are left to other arguments.
    TriedEverywhere { symbol: u8, rows: u32 },
}

/// The rows whose `bits` are set.
fn rows_in(bits: u32) -> impl Iterator<Item = usize> {
    let end = (u32::BITS - bits.leading_zeros()) as usize;
    (0..end).filter(move |row| bits >> row & 1 == 1)
}

impl Argument {
    /// Every argument that uses no other rows than these, the simplest first.
    pub(in crate::engine) fn all(clue_set: &ClueSet, rows: &[usize]) -> Vec<Self> {
        let grid = clue_set.grid;
        let rules = clue_set.grid.rules;
        let count = |kind, needing, allowing| Self::Count { kind, needing, allowing };
        let none = Constraint::of(&[]);
        let kinds = ClaimKind::told(rules);
        let mut all = Vec::new();
        for &row in rows {
            let alone = Constraint::of(&[row]);
            for &kind in kinds {
                all.extend([count(kind, none, alone), count(kind, alone, none)]);
            }
        }
        all.extend(grid.symbols().map(|symbol| Self::PlacesLeft { symbol }));
        all.extend(
            (0..rules.holes())
                .map(|place| count(ClaimKind::Places, Constraint::Place(place), none)),
        );
        all.extend([
            count(ClaimKind::Copies, none, Constraint::Code),
            count(ClaimKind::Copies, Constraint::Code, none),
        ]);
        all.push(Self::NoPlace);
        for &row in rows.iter().filter(|_| rules.tells_whites()) {
            all.extend([Self::AllMisplaced { row }, Self::NoMoreMisplaced { row }]);
            let repeats =
                |&symbol: &u8| clue_set.rows[row].claims.intersects(grid.copies_above(symbol, 1));
            all.extend(grid.symbols().filter(repeats).map(|symbol| Self::Repeated { row, symbol }));
        }
        for group in (1..=3).flat_map(|size| subsets(rows, size)) {
            let together = Constraint::of(&group);
            for &kind in kinds {
                if kind == ClaimKind::Copies {
                    all.push(count(kind, Constraint::Code, together));
                }
                all.push(count(kind, together, Constraint::Code));
                for &row in group.iter().filter(|_| group.len() > 1) {
                    let others = Vec::from_iter(group.iter().copied().filter(|&it| it != row));
                    let one = Constraint::of(&[row]);
                    let rest = Constraint::of(&others);
                    all.push(count(kind, one, rest));
                    // Two rows that both need places could want the same one.
                    if others.len() > 1 && kind == ClaimKind::Copies {
                        all.push(count(kind, rest, one));
                    }
                }
            }
        }
        all
    }

    /// Arguments that only explanations use, to avoid a supposition. They are not in
    /// [`all`](Self::all), because any change there would change the puzzle of each seed.
    pub(in crate::engine) fn shortcuts(clue_set: &ClueSet, rows: &[usize]) -> Vec<Self> {
        let places = Vec::from_iter(0..clue_set.grid.rules.holes());
        let pairs =
            subsets(&places, 2).map(|pair| Self::TwoPlacesFilled { places: [pair[0], pair[1]] });
        let mut shortcuts: Vec<_> = pairs.collect();
        if let Ok(rows) = <[usize; 2]>::try_from(rows) {
            shortcuts.extend(only_change(clue_set, rows).map(|_| Self::OneChange { rows }));
        }
        shortcuts
    }

    /// An argument for each symbol that several rows without blacks have, between them, tried in
    /// every place. Only the first 32 rows are used.
    pub(in crate::engine) fn tried_everywhere(clue_set: &ClueSet) -> Vec<Self> {
        let row_with = |symbol, place: usize| {
            let mut clues = clue_set.rows.iter().map(|row| row.clue).take(u32::BITS as usize);
            clues.position(|clue| clue.score.black() == 0 && clue.guess.symbols()[place] == symbol)
        };
        let argument = |symbol| {
            let mut places = 0..clue_set.grid.rules.holes();
            let rows =
                places.try_fold(0_u32, |rows, place| Some(rows | 1 << row_with(symbol, place)?))?;
            // One row that scored nothing says the same more simply.
            let is_plainly_out = clue_set.rows.iter().any(|row| {
                clue_set.grid.rules.tells_whites()
                    && row.total(ClaimKind::Copies) == 0
                    && row.clue.guess.symbols().contains(&symbol)
            });
            (rows.count_ones() > 1 && !is_plainly_out)
                .then_some(Self::TriedEverywhere { symbol, rows })
        };
        clue_set.grid.symbols().filter_map(argument).collect()
    }

    pub(in crate::engine) fn rows(self) -> impl Iterator<Item = usize> {
        let none = Constraint::of(&[]);
        let (first, second) = match self {
            Self::Count { needing, allowing, .. } => (needing, allowing),
            Self::Repeated { row, .. }
            | Self::NoMoreMisplaced { row }
            | Self::AllMisplaced { row } => (Constraint::of(&[row]), none),
            Self::OneChange { rows } => (Constraint::of(&rows), none),
            Self::PlacesLeft { .. }
            | Self::NoPlace
            | Self::TwoPlacesFilled { .. }
            | Self::TriedEverywhere { .. } => (none, none),
        };
        let bits = if let Self::TriedEverywhere { rows, .. } = self { rows } else { 0 };
        first.rows().chain(second.rows()).chain(rows_in(bits))
    }

    pub(in crate::engine) fn apply(self, clue_set: &ClueSet, known: Knowledge) -> Conclusion {
        let grid = clue_set.grid;
        let outcome = match self {
            Self::Count { kind, needing, allowing } => {
                count(clue_set, known, kind, needing, allowing)
            }
            Self::Repeated { row, symbol } => repeated(grid, &clue_set.rows[row], known, symbol),
            Self::NoMoreMisplaced { row } => misplaced::no_more(grid, &clue_set.rows[row], known),
            Self::AllMisplaced { row } => misplaced::all(grid, &clue_set.rows[row], known),
            Self::PlacesLeft { symbol } => places_left(grid, known, symbol),
            Self::NoPlace => no_place(grid, known),
            Self::TwoPlacesFilled { places } => two_places_filled(grid, known, places),
            Self::OneChange { rows } => one_change(clue_set, rows),
            Self::TriedEverywhere { symbol, .. } => {
                Conclusion::New(Knowledge::denying(grid.copies_to(symbol, 1)))
            }
        };
        match outcome {
            Conclusion::New(mut news) if !(news.yes - grid.expressible()).is_empty() => {
                // A second copy implies a first, which unlike the second can be stated as a fact.
                for symbol in grid.symbols() {
                    news.yes |= grid.copies_to(symbol, grid.least(news, symbol));
                }
                Conclusion::New(news.minus(known))
            }
            Conclusion::New(news) => Conclusion::New(news.minus(known)),
            Conclusion::Contradiction => outcome,
        }
    }
}

/// The ways to choose `size` of `rows`, in order.
pub(in crate::engine) fn subsets(rows: &[usize], size: usize) -> impl Iterator<Item = Vec<usize>> {
    let first = (size <= rows.len()).then(|| Vec::from_iter(0..size));
    let next = move |chosen: &Vec<usize>| {
        let raised = (0..size).rev().find(|&at| chosen[at] + size - at < rows.len())?;
        Some(chosen[..raised].iter().copied().chain(chosen[raised] + 1..).take(size).collect())
    };
    std::iter::successors(first, next).map(|chosen| chosen.iter().map(|&at| rows[at]).collect())
}

fn count(
    clue_set: &ClueSet,
    known: Knowledge,
    kind: ClaimKind,
    needing: Constraint,
    allowing: Constraint,
) -> Conclusion {
    let grid = clue_set.grid;
    let alone = needing == Constraint::of(&[]) || allowing == Constraint::of(&[]);
    let need = |constraint: Constraint, must_be_apart: bool| match constraint {
        Constraint::Code => Some(Remainder::new(grid.all().only(kind), grid.rules.holes(), known)),
        Constraint::Place(place) => Some(Remainder::new(grid.in_place(place), 1, known)),
        Constraint::Rows(_) => {
            constraint.rows().try_fold(Remainder::new(Claims::NONE, 0, known), |sum, row| {
                let row = &clue_set.rows[row];
                let Remainder { open, needed } =
                    Remainder::new(row.claims.only(kind), row.total(kind), known);
                // A row that settles its own claims is better argued alone.
                let undecided = alone || (0 < needed && needed < open.len() as isize);
                // A claim that two rows share would be counted twice.
                (undecided && !(must_be_apart && open.intersects(sum.open)))
                    .then(|| Remainder { open: sum.open | open, needed: sum.needed + needed })
            })
        }
    };
    let Some(needing) = need(needing, true) else { return NOTHING };
    let Some(allowing) = need(allowing, false) else { return NOTHING };
    let news = Knowledge { yes: needing.open - allowing.open, no: allowing.open - needing.open };
    match news.yes.len() as isize - (needing.needed - allowing.needed) {
        ..0 => Conclusion::Contradiction,
        0 => Conclusion::New(news),
        _ => NOTHING,
    }
}

fn repeated(grid: Grid, row: &ClueClaims, known: Knowledge, symbol: u8) -> Conclusion {
    let own = row.claims & grid.copies_above(symbol, 0);
    let others = Remainder::new(
        row.claims.only(ClaimKind::Copies) - own,
        row.total(ClaimKind::Copies),
        known,
    );
    let Ok(most) = usize::try_from(others.needed) else { return NOTHING };
    let least = most.saturating_sub(others.open.len()).min(own.len());
    Conclusion::New(Knowledge {
        yes: grid.copies_to(symbol, least),
        no: own - grid.copies_to(symbol, most),
    })
}

fn places_left(grid: Grid, known: Knowledge, symbol: u8) -> Conclusion {
    let left = grid.places_of(symbol) - known.no;
    let placed = (left & known.yes).len();
    let least = grid.least(known, symbol);
    let most = grid.most(known, symbol);
    if least.max(placed) > most.min(left.len()) {
        Conclusion::Contradiction
    } else if left.len() == placed && placed > 0 {
        Conclusion::New(Knowledge::denying(grid.copies_above(symbol, placed)))
    } else if left.len() == least {
        Conclusion::New(Knowledge::holding(left))
    } else if placed == most {
        Conclusion::New(Knowledge::denying(left))
    } else if left.is_empty() {
        NOTHING
    } else {
        Conclusion::New(Knowledge::denying(grid.copies_above(symbol, left.len())))
    }
}

fn no_place(grid: Grid, known: Knowledge) -> Conclusion {
    let placeless = grid.symbols().filter(|&symbol| (grid.places_of(symbol) - known.no).is_empty());
    let out = placeless.fold(Claims::NONE, |out, symbol| out | grid.copies_to(symbol, 1));
    Conclusion::New(Knowledge::denying(out))
}

/// The copies that are in the code, and can be nowhere but in these `places`.
pub(in crate::engine) fn confined_to(grid: Grid, known: Knowledge, places: [usize; 2]) -> Claims {
    let both = grid.in_place(places[0]) | grid.in_place(places[1]);
    let confined = grid.symbols().filter(|&it| (grid.places_of(it) - known.no - both).is_empty());
    confined.fold(Claims::NONE, |all, it| all | grid.copies_to(it, grid.least(known, it)))
}

fn two_places_filled(grid: Grid, known: Knowledge, places: [usize; 2]) -> Conclusion {
    let copies = confined_to(grid, known, places);
    let both = grid.in_place(places[0]) | grid.in_place(places[1]);
    let others = grid.each(copies).fold(both, |rest, it| rest - grid.places_of(it.symbol()));
    if copies.len() == 2 { Conclusion::New(Knowledge::denying(others)) } else { NOTHING }
}

/// The place in which two rows differ, if there is just one.
pub(in crate::engine) fn only_change(clue_set: &ClueSet, rows: [usize; 2]) -> Option<usize> {
    let [one, other] = rows.map(|row| clue_set.rows[row].clue.guess);
    let mut changes = (0..clue_set.grid.rules.holes())
        .filter(|&place| one.symbols()[place] != other.symbols()[place]);
    changes.next().filter(|_| changes.next().is_none())
}

fn one_change(clue_set: &ClueSet, rows: [usize; 2]) -> Conclusion {
    let [one, other] = rows.map(|row| &clue_set.rows[row]);
    let changed = (one.claims - other.claims) | (other.claims - one.claims);
    if one.total(ClaimKind::Places) == other.total(ClaimKind::Places) {
        Conclusion::New(Knowledge::denying(changed.only(ClaimKind::Places)))
    } else {
        NOTHING
    }
}
