//! The exhaustive search for boards that tell no whites: backtracking with constraint propagation.
//!
//! Without a colour multiset to narrow the choices, the search tree would fill the places almost
//! blindly. This search keeps a *domain* for each place, the colours still possible there. It picks
//! the tightest *row*, or constraint, and branches on whether one of its symbols is right.

use std::{array::from_fn, ops::ControlFlow};

use super::walk::Walk;
use crate::engine::{
    board::{Code, MAX_COLOURS, MAX_HOLES, Rules},
    position::large::{Constraint, tree::members},
};

/// A mask of the possible colours for each place. Places beyond the board are fixed at colour 0.
type Domains = [u32; MAX_HOLES];

/// A place, and one colour as a mask.
#[derive(Clone, Copy)]
struct Assignment {
    place: usize,
    colour: u32,
}

struct BlackRow {
    /// The row's symbol in each place as a one-bit mask, or 0 where the constraint has none.
    symbols: Domains,
    black: u32,
}

impl BlackRow {
    /// The number of places where the row may be right.
    fn possible(&self, grid: &Domains) -> u32 {
        grid.iter().zip(&self.symbols).map(|(left, ours)| u32::from(left & ours != 0)).sum()
    }

    /// The number of places where the row is certainly right.
    fn certain(&self, grid: &Domains) -> u32 {
        grid.iter().zip(&self.symbols).map(|(left, ours)| u32::from(left == ours)).sum()
    }
}

pub(super) struct RowSearch {
    rules: Rules,
    rows: Vec<BlackRow>,
    /// `[place][colour]`: how many rows have that colour in that place.
    hits: [[u32; MAX_COLOURS]; MAX_HOLES],
    /// The sum of all rows' blacks. The `hits` of a code that fits add up to exactly this.
    all_blacks: u32,
}

impl RowSearch {
    pub(super) fn new(rules: Rules, constraints: &[Constraint]) -> Self {
        let row = |each: &Constraint| BlackRow {
            symbols: each.pattern.map(|symbol| symbol.map_or(0, |symbol| 1 << symbol)),
            black: each.black.into(),
        };
        let rows: Vec<BlackRow> = constraints.iter().map(row).collect();
        let hits =
            |place: usize, colour| rows.iter().map(|row| row.symbols[place] >> colour & 1).sum();
        let hits = from_fn(|place| from_fn(|colour| hits(place, colour)));
        Self { rules, hits, all_blacks: rows.iter().map(|row| row.black).sum(), rows }
    }

    pub(super) fn search(&self, walk: &mut Walk<'_>) -> ControlFlow<()> {
        let any = u32::MAX >> (MAX_COLOURS - self.rules.colours());
        self.visit(from_fn(|place| if place < self.rules.holes() { any } else { 1 }), walk)
    }

    fn visit(&self, mut grid: Domains, walk: &mut Walk<'_>) -> ControlFlow<()> {
        loop {
            walk.enter_node()?;
            let Some(narrowed) = self.narrowed(grid) else { return ControlFlow::Continue(()) };
            grid = narrowed;
            let Some(Assignment { place, colour }) = self.next_question(&grid) else {
                let symbol = |place: usize| grid[place].trailing_zeros() as u8;
                return walk.add(Code::from_fn(self.rules.holes(), symbol));
            };
            self.visit(from_fn(|at| if at == place { colour } else { grid[at] }), walk)?;
            grid[place] &= !colour;
        }
    }

    /// Applies the propagation rules below until the domains stop changing. It returns `None` if no
    /// code is left.
    fn narrowed(&self, mut grid: Domains) -> Option<Domains> {
        loop {
            let before = grid;
            self.rows.iter().try_for_each(|row| Self::narrow_by_row(row, &mut grid))?;
            self.narrow_by_sum(&mut grid)?;
            if self.rules.is_distinct() {
                Self::narrow_by_repeats(&mut grid[..self.rules.holes()])?;
            }
            if grid == before {
                return Some(grid);
            }
        }
    }

    /// If a row already has all its blacks, its undecided symbols are wrong. If it needs all of
    /// them to reach its blacks, they are right.
    fn narrow_by_row(row: &BlackRow, grid: &mut Domains) -> Option<()> {
        let (certain, possible) = (row.certain(grid), row.possible(grid));
        if certain < possible && (certain == row.black || possible == row.black) {
            for (left, &ours) in grid.iter_mut().zip(&row.symbols) {
                if *left & ours != 0 && *left != ours {
                    *left = if certain == row.black { *left & !ours } else { ours };
                }
            }
        }
        (certain..=possible).contains(&row.black).then_some(())
    }

    /// Removes a colour from a place if it has so few hits there that the other places cannot bring
    /// the sum up to `all_blacks`.
    fn narrow_by_sum(&self, grid: &mut Domains) -> Option<()> {
        let most: Domains = from_fn(|place| {
            members(grid[place]).map(|colour| self.hits[place][colour]).max().unwrap_or(0)
        });
        let spare = most.iter().sum::<u32>().checked_sub(self.all_blacks)?;
        for place in (0..MAX_HOLES).filter(|&place| most[place] > spare) {
            let falls_short = |&colour: &usize| most[place] - self.hits[place][colour] > spare;
            members(grid[place])
                .filter(falls_short)
                .for_each(|colour| grid[place] &= !(1 << colour));
        }
        Some(())
    }

    /// Propagates the all-different constraint of a `-distinct` board: a colour that is settled in
    /// one place is removed from the others.
    fn narrow_by_repeats(grid: &mut [u32]) -> Option<()> {
        for place in 0..grid.len() {
            let settled = grid[place];
            if settled.is_power_of_two() {
                grid.iter_mut().for_each(|left| *left &= !settled);
                grid[place] = settled;
            }
        }
        let colours = grid.iter().fold(0, |all, left| all | left).count_ones() as usize;
        (colours >= grid.len() && !grid.contains(&0)).then_some(())
    }

    /// Chooses the assignment to branch on. It takes the row with the least slack per missing
    /// black, and in it the undecided symbol that the most rows share. Once every row is satisfied,
    /// it takes any undecided colour.
    fn next_question(&self, grid: &Domains) -> Option<Assignment> {
        let open_rows = self.rows.iter().filter(|row| row.certain(grid) < row.black);
        let tightest = open_rows.min_by_key(|row| {
            256 * (row.possible(grid) - row.black) / (row.black - row.certain(grid))
        });
        let asked =
            tightest.map_or_else(|| grid.map(|left| left & left.wrapping_neg()), |row| row.symbols);
        (0..MAX_HOLES)
            .map(|place| Assignment { place, colour: asked[place] & grid[place] })
            .filter(|cell| cell.colour != 0 && cell.colour != grid[cell.place])
            .max_by_key(|cell| self.hits[cell.place][cell.colour.trailing_zeros() as usize])
    }
}
