//! The exhaustive walk for boards that tell no whites.
//!
//! With no multiset to narrow them, the places of the tree would be filled almost blind. This walk
//! keeps the colours still possible in each place, and asks of the tightest row, a place at a
//! time, whether its symbol there is right.

use std::{array::from_fn, ops::ControlFlow};

use super::walk::Walk;
use crate::engine::{
    board::{Code, MAX_COLOURS, MAX_HOLES, Rules},
    position::large::{Constraint, tree::members},
};

/// A mask of colours for each place. Places beyond the board have colour 0.
type Domains = [u32; MAX_HOLES];

/// A place, and one colour as a mask.
#[derive(Clone, Copy)]
struct Assignment {
    place: usize,
    colour: u32,
}

struct BlackRow {
    /// Empty where the constraint has no symbol.
    symbols: Domains,
    black: u32,
}

impl BlackRow {
    /// The places where the row may be right.
    fn possible(&self, grid: &Domains) -> u32 {
        grid.iter().zip(&self.symbols).map(|(left, ours)| u32::from(left & ours != 0)).sum()
    }

    /// The places where it is right.
    fn certain(&self, grid: &Domains) -> u32 {
        grid.iter().zip(&self.symbols).map(|(left, ours)| u32::from(left == ours)).sum()
    }
}

pub(super) struct RowSearch {
    rules: Rules,
    rows: Vec<BlackRow>,
    /// `[place][colour]`: the rows that have that colour there.
    hits: [[u32; MAX_COLOURS]; MAX_HOLES],
    /// The blacks of all rows together, which are the sum of a code's hits.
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

    /// The grid without the colours that the rules below exclude; `None` if no code is left.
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

    /// A row that has all its blacks is wrong elsewhere; one with none to spare is right.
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

    /// A colour with so few hits that the other places cannot make up the blacks is out.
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

    /// A colour that is settled in one place is out of the others.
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

    /// In the row that can least afford a miss, the open symbol that most rows share. Once every
    /// row is satisfied, any open colour.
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
