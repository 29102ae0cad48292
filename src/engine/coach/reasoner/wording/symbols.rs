//! The reasons for the arguments about single symbols: their copies, places and whites.

use super::phrases::{Narrator, is, joined};
use crate::engine::{
    coach::{
        reasoner::premises::Premise,
        words::{list, number, ordinal, times},
    },
    deduction::{
        argument::confined_to,
        claims::{Claim, ClaimKind, Claims, Knowledge},
        misplaced::{SymbolBounds, symbol_bounds},
    },
};

impl Narrator<'_> {
    pub(super) fn repeated(&self, row: usize, symbol: u8, news: Knowledge) -> String {
        let claims = self.clue_set.rows[row].claims.only(ClaimKind::Copies);
        let name = self.name(symbol);
        let own = claims & self.grid.copies_above(symbol, 0);
        let amount =
            self.amount(self.clue_set.rows[row].total(ClaimKind::Copies), ClaimKind::Copies);
        if news.yes.is_empty() {
            return self.with_given(
                format!("row {} has {name} {} but just {amount}", row + 1, times(own.len())),
                "and",
                row,
            );
        }
        let has = self.with_given(format!("row {} has {amount}", row + 1), "but", row);
        let others = claims - own - self.known.no;
        match others.len() {
            0 => format!("{has}. That leaves only {name}"),
            count => format!(
                "{has}. Without {name} it could have only {}: {}",
                number(count),
                self.items(others, Some(row), "and")
            ),
        }
    }

    /// `two misplaced`.
    fn whites(&self, row: usize) -> String {
        match self.clue_set.rows[row].clue.score.white() {
            0 => "nothing misplaced".to_owned(),
            count => format!("{} misplaced", number(count)),
        }
    }

    fn symbol_bounds(&self, row: usize) -> impl Iterator<Item = SymbolBounds> {
        symbol_bounds(self.grid, &self.clue_set.rows[row], self.known)
    }

    /// The misplaced symbols of `row`, each as often as `whites` says.
    fn misplaced_symbols(&self, row: usize, whites: fn(&SymbolBounds) -> usize) -> Claims {
        self.symbol_bounds(row)
            .fold(Claims::NONE, |all, it| all | self.grid.copies_to(it.symbol, whites(&it)))
    }

    pub(super) fn no_more_misplaced(&self, row: usize, news: Option<Knowledge>) -> String {
        let found = self.misplaced_symbols(row, |bounds| bounds.least);
        let just = if self.clue_set.rows[row].clue.score.white() > 0 { "just " } else { "" };
        let has = format!("row {} has {just}{}", row + 1, self.whites(row));
        let items = self.items(found, Some(row), "and");
        let Some(news) = news else {
            return format!(
                "{}, which makes {items} misplaced there",
                self.with_given(has, "but", row)
            );
        };
        // Where the row has each symbol that the step is about.
        let is_meant = |it: &SymbolBounds| {
            news.settled()
                .intersects(self.grid.places_of(it.symbol) | self.grid.copies_above(it.symbol, 0))
        };
        let options = |it: SymbolBounds| {
            let name = self.name(it.symbol);
            let here = self.places(it.here, "or");
            let may_repeat = self.grid.most(self.known, it.symbol) > 1;
            if !may_repeat || (it.here - self.known.no).is_empty() {
                let here = if it.here.len() > 1 { format!("in the {here} place") } else { here };
                format!("{name} is either {here} or out")
            } else if it.here.len() == 1 {
                format!("if {name} is in, the {here} place has {name}")
            } else {
                let all = self.places(it.here, "and");
                format!("if {name} is in any other place, it is {all} too")
            }
        };
        let options = joined(self.symbol_bounds(row).filter(is_meant).map(options).collect());
        let only_bars = news.yes.is_empty() && news.no.only(ClaimKind::Copies).is_empty();
        if !found.is_empty() {
            self.rest_is_not_misplaced(row, found, &options)
        } else if self.premises.is_empty() {
            format!("{has}: {options}")
        } else if only_bars {
            self.after_recalling(format!("{has}: {options}"), Some(row))
        } else {
            format!("{has}, so {options}. We know that {}", self.given(Some(row)))
        }
    }

    /// First why the symbols `found` are misplaced, and then the `options` of the rest of the row.
    fn rest_is_not_misplaced(&self, row: usize, found: Claims, options: &str) -> String {
        let grid = self.grid;
        let mut here = Claims::NONE;
        let mut about_found = Claims::NONE;
        for symbol in grid.each(found).map(Claim::symbol) {
            here |= self.clue_set.rows[row].claims & grid.places_of(symbol);
            about_found |= grid.places_of(symbol) | grid.copies_above(symbol, 0);
        }
        let their_places = (0..grid.rules.holes())
            .map(|place| grid.in_place(place))
            .filter(|it| it.intersects(here));
        let their_places = their_places.fold(Claims::NONE, |all, place| all | place);
        let (first, rest): (Vec<Premise>, Vec<Premise>) =
            self.premises.iter().partition(|premise| {
                premise.fact.settled().intersects(about_found)
                    || premise.fact.yes.intersects(their_places)
            });
        let has = format!("row {} has {}", row + 1, self.items(here, Some(row), "and"));
        let mut text = format!(
            "{}. So {} {} misplaced. The row has just {}, so nothing else in it is: {options}",
            Narrator { premises: &first, ..*self }.with_given(has, "but", row),
            self.items(found, Some(row), "and"),
            is(found.len()),
            self.whites(row)
        );
        if !rest.is_empty() {
            text += &format!(
                ". We know that {}",
                Narrator { premises: &rest, ..*self }.given(Some(row))
            );
        }
        text
    }

    pub(super) fn all_misplaced(&self, row: usize, news: Option<Knowledge>) -> String {
        let grid = self.grid;
        let known = self.known;
        // A symbol that may be in, but has too few other places to go to.
        let limitation = |SymbolBounds { symbol, here, elsewhere, most, .. }| {
            let pegs = most + (here & known.yes).len();
            (pegs < here.len().min(grid.most(known, symbol))).then(|| if !elsewhere.is_empty() { format!(
                    "at most {} of the row's {name} {}s can be misplaced, since the only other place open to {name} is the {}",
                    number(most),
                    self.piece,
                    self.places(elsewhere, "or"),
                    name = self.name(symbol)
                ) } else if (here - known.no).is_empty() {
                    format!("{} has no place left", self.name(symbol))
                } else { format!(
                    "{} cannot be misplaced, as it can only be {}, where this row has it",
                    self.name(symbol),
                    self.places(here - known.no, "or")
                ) })
        };
        let mut has =
            self.with_given(format!("row {} has {}", row + 1, self.whites(row)), "but", row);
        let limitations: Vec<_> = self.symbol_bounds(row).filter_map(limitation).collect();
        if !limitations.is_empty() {
            has += &format!(". So {}", limitations.join("; "));
        }
        let items = self.items(self.misplaced_symbols(row, |bounds| bounds.most), Some(row), "and");
        match news {
            None if items.is_empty() => format!("{has}, which leaves none"),
            None => format!("{has}. Only {items} could be misplaced"),
            Some(_) if self.premises.is_empty() => has,
            Some(_) => format!("{has}. That leaves only {items} to be misplaced"),
        }
    }

    /// The whole sentence, if the `news` is that `symbol` must take its last place or leave one.
    pub(super) fn forced_place(&self, symbol: u8, news: Option<Knowledge>) -> Option<String> {
        let news = news?;
        let left = self.grid.places_of(symbol) - self.known.no;
        let is_forced = (news.yes.intersects(left) && left.len() == 1) || news.no.intersects(left);
        is_forced.then(|| {
            let given = self.given_with_places_taken(&[symbol]);
            format!("Since {given}, {}.", self.necessity(news))
        })
    }

    pub(super) fn places_left(&self, symbol: u8) -> String {
        let grid = self.grid;
        let known = self.known;
        let name = self.name(symbol);
        let left = grid.places_of(symbol) - known.no;
        let given = self.given_with_places_taken(&[symbol]);
        if grid.least(known, symbol) > grid.most(known, symbol) {
            format!("since {given}, there is one {name} too many")
        } else if left.is_empty() {
            format!("since {given}, {name} has no place left")
        } else {
            let noun = if left.len() == 1 { "place" } else { "places" };
            format!("since {given}, {name} has only the {} {noun} left", self.places(left, "and"))
        }
    }

    pub(super) fn no_place(&self, news: Knowledge) -> String {
        let symbols: Vec<_> = self.grid.each(news.no).map(Claim::symbol).collect();
        let names = list(symbols.iter().map(|&symbol| self.name(symbol)), "or");
        format!("since {}, no place is left for {names}", self.given_with_places_taken(&symbols))
    }

    pub(super) fn two_places_filled(&self, places: [usize; 2]) -> String {
        let grid = self.grid;
        let known = self.known;
        let copies = confined_to(grid, known, places);
        let [one, other] = places.map(ordinal);
        format!(
            "since {}, {} fill the {one} and {other} places between them",
            self.given(None),
            self.items(copies, None, "and")
        )
    }
}
