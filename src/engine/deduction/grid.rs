//! Maps claims to bits, and propagates the consequences that need no argument.

use super::{
    Cell, Fact,
    claims::{Claim, Claims, Knowledge},
};
use crate::engine::board::{Code, Rules};

/// The layout of [`Claims`] on a board whose claims [fit](Self::holds) in 128 bits, as those of
/// every listed board do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) struct Grid {
    pub(in crate::engine) rules: Rules,
    /// The lowest bit of each symbol's run.
    firsts: u128,
}

impl Grid {
    pub(super) fn holds(rules: Rules) -> bool {
        rules.holes() * rules.colours() <= u128::BITS as usize
    }

    pub(in crate::engine) fn new(rules: Rules) -> Self {
        Self { rules, firsts: (0..rules.colours()).map(|run| 1 << (run * rules.holes())).sum() }
    }

    pub(in crate::engine) fn symbols(self) -> impl Iterator<Item = u8> {
        0..self.rules.colours() as u8
    }

    #[inline]
    fn run(self, symbol: u8, bits: u32) -> u128 {
        u128::from(bits) << (usize::from(symbol) * self.rules.holes())
    }

    pub(in crate::engine) fn all(self) -> Claims {
        let bits = u128::MAX >> (128 - self.rules.holes() * self.rules.colours());
        Claims { places: bits, copies: bits }
    }

    /// The claims that a [`Fact`] can make: all but those about a second or later copy.
    pub(in crate::engine) fn expressible(self) -> Claims {
        Claims { copies: self.firsts, ..self.all() }
    }

    #[inline]
    pub(in crate::engine) fn one(self, claim: Claim) -> Claims {
        match claim {
            Claim::At { symbol, place } => {
                Claims { places: self.run(symbol, 1 << place), copies: 0 }
            }
            Claim::Copies { symbol, count } => {
                Claims { places: 0, copies: self.run(symbol, 1 << (count - 1)) }
            }
        }
    }

    pub(in crate::engine) fn in_place(self, place: usize) -> Claims {
        Claims { places: self.firsts << place, copies: 0 }
    }

    #[inline]
    pub(in crate::engine) fn places_of(self, symbol: u8) -> Claims {
        Claims { places: self.run(symbol, (1 << self.rules.holes()) - 1), copies: 0 }
    }

    /// The claims that are true if `symbol` comes exactly `count` times.
    #[inline]
    pub(in crate::engine) fn copies_to(self, symbol: u8, count: usize) -> Claims {
        Claims { places: 0, copies: self.run(symbol, (1 << count.min(self.rules.holes())) - 1) }
    }

    /// The claims that are false if `symbol` comes exactly `count` times.
    #[inline]
    pub(in crate::engine) fn copies_above(self, symbol: u8, count: usize) -> Claims {
        self.copies_to(symbol, self.rules.holes()) - self.copies_to(symbol, count)
    }

    pub(in crate::engine) fn of(self, code: Code) -> Claims {
        Claim::of(code).fold(Claims::NONE, |claims, claim| claims | self.one(claim))
    }

    /// The claims about copies and then those about places, each by symbol.
    pub(in crate::engine) fn each(self, claims: Claims) -> impl Iterator<Item = Claim> {
        let holes = self.rules.holes() as u32;
        let ones = move |mut bits: u128| {
            std::iter::from_fn(move || {
                let bit = (bits != 0).then(|| bits.trailing_zeros())?;
                bits &= bits - 1;
                Some(((bit / holes) as u8, (bit % holes) as usize))
            })
        };
        (ones(claims.copies).map(|(symbol, index)| Claim::Copies { symbol, count: index + 1 }))
            .chain(ones(claims.places).map(|(symbol, place)| Claim::At { symbol, place }))
    }

    /// The fewest times that `symbol` comes, as far as is known.
    #[inline]
    pub(in crate::engine) fn least(self, known: Knowledge, symbol: u8) -> usize {
        let run = (known.yes.copies >> (usize::from(symbol) * self.rules.holes())) as u32;
        (u32::BITS - (run & ((1 << self.rules.holes()) - 1)).leading_zeros()) as usize
    }

    /// The most times that `symbol` comes, as far as is known.
    #[inline]
    pub(in crate::engine) fn most(self, known: Knowledge, symbol: u8) -> usize {
        let run = (known.no.copies >> (usize::from(symbol) * self.rules.holes())) as u32;
        (run.trailing_zeros() as usize).min(self.rules.holes())
    }

    /// Adds `news` to `known`, with its trivial consequences: a place holds one symbol, a symbol
    /// with a place is in, one that is out has no place, and the board's own rules.
    pub(in crate::engine) fn learn(self, known: Knowledge, news: Knowledge) -> Knowledge {
        let mut known = known.and(news);
        let mut no = Claims::NONE;
        if self.rules.is_distinct() {
            no |= self.all() - self.expressible();
        }
        if self.rules.forbids_leading_zero() {
            no |= self.one(Claim::At { symbol: 0, place: 0 });
        }
        for place in (0..self.rules.holes()).map(|place| self.in_place(place)) {
            if place.intersects(known.yes) {
                no |= place;
            }
        }
        let is_touched = |&symbol: &u8| {
            news.settled().intersects(self.places_of(symbol) | self.copies_above(symbol, 0))
        };
        for symbol in self.symbols().filter(is_touched) {
            let placed = (self.places_of(symbol) & known.yes).len();
            let least = self.least(known, symbol);
            let most = self.most(known, symbol);
            known.yes |= self.copies_to(symbol, least.max(placed)) - known.no - no;
            no |= self.copies_above(symbol, most);
            if most == 0 || (placed > 0 && self.rules.is_distinct()) {
                no |= self.places_of(symbol);
            }
        }
        known.no |= no - known.yes;
        known
    }

    pub(in crate::engine) fn knowledge(self, facts: impl IntoIterator<Item = Fact>) -> Knowledge {
        let known = |Fact { cell: Cell { place, symbol }, holds }| {
            let anywhere = Claim::Copies { symbol, count: 1 };
            let claim = self.one(place.map_or(anywhere, |place| Claim::At { symbol, place }));
            if holds { Knowledge::holding(claim) } else { Knowledge::denying(claim) }
        };
        facts.into_iter().map(known).fold(Knowledge::default(), Knowledge::and)
    }

    pub(in crate::engine) fn facts(self, known: Knowledge) -> Vec<Fact> {
        let fact = |claim: Claim| {
            let place = if let Claim::At { place, .. } = claim { Some(place) } else { None };
            let cell = Cell { place, symbol: claim.symbol() };
            Fact { cell, holds: known.yes.intersects(self.one(claim)) }
        };
        self.each(known.settled() & self.expressible()).map(fact).collect()
    }
}
