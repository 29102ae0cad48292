//! Facts as clauses, with the steps that they come from.

use std::collections::BTreeSet;

use super::phrases::{Narrator, is, joined};
use crate::engine::{
    coach::{
        reasoner::premises::{Premise, Source, sum},
        words::{capitalised, list, times},
    },
    deduction::claims::{Claim, ClaimKind, Claims, Knowledge},
};

/// One predicate and the symbols that it is true of: `7 and 8 are out`.
struct Clause {
    names: Vec<String>,
    /// What follows `is` or `are`.
    predicate: String,
    claims: Claims,
}

impl Narrator<'_> {
    /// `7 and 8 are out, and 0 is not third`, in the order of `row`.
    pub(super) fn statement(&self, facts: Knowledge, row: Option<usize>) -> String {
        joined(self.clauses(facts, row).iter().map(Clause::text).collect())
    }

    /// `4 must be second`, or `4 cannot be first`, and then any other `facts` as statements.
    pub(super) fn necessity(&self, facts: Knowledge) -> String {
        let text = |(index, clause): (usize, &Clause)| match &clause.names[..] {
            [name] if index == 0 => match clause.predicate.strip_prefix("not ") {
                Some(places) => format!("{name} cannot be {places}"),
                None => format!("{name} must be {}", clause.predicate),
            },
            _ => clause.text(),
        };
        joined(self.clauses(facts, None).iter().enumerate().map(text).collect())
    }

    /// The line's premises, each with its steps: `7 and 8 are out (steps 1 and 3)`.
    pub(super) fn given(&self, row: Option<usize>) -> String {
        // A step is not credited with what is only supposed.
        let (uncited, earlier): (Vec<_>, Vec<_>) =
            self.premises.iter().partition(|it| it.source == Source::Uncited);
        let mut clauses = Vec::new();
        for clause in self.clauses(sum(&earlier), row) {
            clauses.push((self.citation(clause.claims), clause));
        }
        clauses.extend(
            self.clauses(sum(&uncited), row).into_iter().map(|clause| (String::new(), clause)),
        );
        // Places that are taken come last, next to what they rule out.
        let placed = sum(self.premises).yes.only(ClaimKind::Places);
        clauses.sort_by_key(|(_, clause)| {
            (clause.claims.copies == 0, clause.claims.intersects(placed))
        });
        let mut texts: Vec<String> = Vec::new();
        for (index, (citation, clause)) in clauses.iter().enumerate() {
            // Clauses in a row share their citation, and their subject.
            let is_cited_next = clauses.get(index + 1).is_some_and(|next| next.0 == *citation);
            let citation = if is_cited_next { "" } else { citation };
            // After "is not second", "and third" would seem to be denied too.
            let has_same_subject = clauses[..index].last().is_some_and(|(_, last)| {
                last.names == clause.names && !last.predicate.contains("not ")
            });
            match texts.last_mut().filter(|_| has_same_subject) {
                Some(last) => *last += &format!(" and {}{citation}", clause.predicate),
                None => texts.push(clause.text() + citation),
            }
        }
        joined(texts)
    }

    /// The premises about `symbols`, and then the places that other symbols have taken.
    pub(super) fn given_with_places_taken(&self, symbols: &[u8]) -> String {
        let is_own = |premise: &Premise| {
            self.grid.each(premise.fact.settled()).any(|claim| symbols.contains(&claim.symbol()))
        };
        let (mut own, others): (Vec<Premise>, Vec<Premise>) =
            self.premises.iter().partition(|it| is_own(it));
        // The sentence before has just given the count of its copies.
        own.retain(|premise| {
            premise.fact.settled().intersects(self.grid.expressible())
                || !premise.fact.minus(self.just_said).is_empty()
        });
        let taken = sum(&others).yes;
        // A citation would seem to cover the places that are only supposed to be taken.
        if others.iter().any(|premise| premise.source == Source::Uncited) {
            return self.given(None);
        }
        let free = (0..self.grid.rules.holes())
            .map(|place| self.grid.in_place(place))
            .find(|it| !it.intersects(taken));
        let places = match (taken.len(), free) {
            (0, _) if own.is_empty() => return self.given(None),
            (0, _) => return Narrator { premises: &own, ..*self }.given(None),
            (1, _) => format!("the {} place is taken", self.places(taken, "and")),
            (count, Some(free)) if count + 1 == self.grid.rules.holes() => {
                format!("only the {} place is free", self.places(free, "and"))
            }
            _ => format!("the {} places are taken", self.places(taken, "and")),
        };
        let taken = places + &self.citation(taken);
        let own = Narrator { premises: &own, ..*self }.given(None);
        if own.is_empty() { taken } else { format!("{own}, and {taken}") }
    }

    /// `reason`, and after the word `link` the premises, if there are any.
    pub(super) fn with_given(&self, reason: String, link: &str, row: usize) -> String {
        if self.premises.is_empty() {
            reason
        } else {
            format!("{reason}, {link} {}", self.given(Some(row)))
        }
    }

    /// The premises as a sentence of their own, if there are any, and then a `reason` that uses
    /// them.
    pub(super) fn after_recalling(&self, reason: String, row: Option<usize>) -> String {
        if self.is_all_just_said() {
            reason
        } else {
            format!("recall that {}. {}", self.given(row), capitalised(&reason))
        }
    }

    /// The premises, if there are any, and then the `reason` that they lead to.
    pub(super) fn after_given(&self, reason: String, row: Option<usize>) -> String {
        if self.is_all_just_said() {
            reason
        } else {
            format!("since {}, {reason}", self.given(row))
        }
    }

    pub(super) fn is_all_just_said(&self) -> bool {
        sum(self.premises).minus(self.just_said).is_empty()
    }

    pub(super) fn citation(&self, claims: Claims) -> String {
        let about = self.premises.iter().filter(|it| it.fact.settled().intersects(claims));
        let sources = BTreeSet::from_iter(about.map(|it| it.source));
        let number = |source: &Source| {
            if let Source::Step(step) = source { Some((step + 1).to_string()) } else { None }
        };
        let steps = Vec::from_iter(sources.iter().filter_map(number));
        let steps = (!steps.is_empty()).then(|| {
            format!("step{} {}", if steps.len() > 1 { "s" } else { "" }, steps.join(", "))
        });
        let rules = sources.contains(&Source::Rules).then(|| "the rules".to_owned());
        match list(rules.into_iter().chain(steps), "and") {
            cited if cited.is_empty() => cited,
            cited => format!(" ({cited})"),
        }
    }

    /// Which symbols are in and which are out come first, and then their places.
    fn clauses(&self, facts: Knowledge, row: Option<usize>) -> Vec<Clause> {
        let grid = self.grid;
        let mut symbols = Vec::new();
        for symbol in self.in_order(facts.settled(), row).into_iter().map(Claim::symbol) {
            if !symbols.contains(&symbol) {
                symbols.push(symbol);
            }
        }
        let counts = symbols.iter().flat_map(|&it| {
            self.count_of(it, facts)
                .into_iter()
                .flatten()
                .map(move |said| (it, said, grid.copies_above(it, 0)))
        });
        let places = symbols
            .iter()
            .filter_map(|&it| Some((it, self.place_of(it, facts)?, grid.places_of(it))));
        let mut clauses = Vec::<Clause>::new();
        for (symbol, predicate, claims) in counts.chain(places) {
            match clauses.iter_mut().find(|clause| clause.predicate == predicate) {
                Some(clause) => {
                    clause.names.push(self.name(symbol));
                    clause.claims |= claims;
                }
                None => clauses.push(Clause { names: vec![self.name(symbol)], predicate, claims }),
            }
        }
        clauses
    }

    fn count_of(&self, symbol: u8, facts: Knowledge) -> [Option<String>; 2] {
        let grid = self.grid;
        let least = grid.least(facts, symbol);
        let most = grid.most(facts, symbol);
        if least == most && least > 1 {
            return [Some(format!("in the code exactly {}", times(least))), None];
        }
        let present = (least > (grid.places_of(symbol) & facts.yes).len()).then(|| match least {
            1 => "in".to_owned(),
            _ => format!("in the code at least {}", times(least)),
        });
        let limit = match most {
            0 => Some("out".to_owned()),
            _ if most >= grid.rules.holes() => None,
            _ => Some(format!("in the code at most {}", times(most))),
        };
        [present, limit]
    }

    fn place_of(&self, symbol: u8, facts: Knowledge) -> Option<String> {
        let grid = self.grid;
        let Knowledge { yes: placed, no: barred } = facts.about(grid.places_of(symbol));
        // A symbol that is out, or that has its only place, need not be ruled out of others.
        let barred =
            if grid.most(facts, symbol) == 0 || (grid.rules.is_distinct() && !placed.is_empty()) {
                Claims::NONE
            } else {
                barred
            };
        let both = if placed.len() == 2 { "both " } else { "" };
        let at = format!("{both}{}", self.places(placed, "and"));
        let not = self.places(barred, "or");
        let is_another_copy =
            self.known.yes.intersects(grid.places_of(symbol)) && !placed.intersects(self.known.yes);
        if is_another_copy && placed.len() == 1 {
            return Some(format!("in the {at} place as well"));
        }
        Some(match (placed.is_empty(), barred.is_empty()) {
            (true, true) => return None,
            (true, false) => format!("not {not}"),
            (false, true) => at,
            (false, false) => format!("{at} and not {not}"),
        })
    }
}

impl Clause {
    fn text(&self) -> String {
        format!(
            "{} {} {}",
            list(self.names.iter().cloned(), "and"),
            is(self.names.len()),
            self.predicate
        )
    }
}
