//! The reasons for each shape of [`Argument::Count`](super::Argument::Count).

use super::phrases::{Narrator, is, joined};
use crate::engine::{
    coach::{
        reasoner::premises::sum,
        words::{number, ordinal},
    },
    deduction::{
        argument::{Constraint, Remainder},
        claims::{Claim, ClaimKind, Claims, Knowledge},
    },
};

impl Narrator<'_> {
    /// Why the count gives `news`, or without any, why it cannot hold.
    pub(super) fn count(
        &self,
        kind: ClaimKind,
        needing: Constraint,
        allowing: Constraint,
        news: Option<Knowledge>,
    ) -> String {
        let needers = Vec::from_iter(needing.rows());
        let allowers = Vec::from_iter(allowing.rows());
        match (needing, allowing, &needers[..], &allowers[..]) {
            (Constraint::Place(place), ..) => self.place_needs_a_symbol(place),
            (_, Constraint::Code, rows, _) => self.code_is_full(kind, rows, news.is_none()),
            (Constraint::Code, _, _, rows) => self.code_needs_the_rest(rows),
            (_, _, [], &[row]) => self.row_is_full(kind, row, news),
            (_, _, &[row], []) => self.row_needs_the_rest(kind, row, news),
            _ => self.conflict(kind, &needers, &allowers),
        }
    }

    fn place_needs_a_symbol(&self, place: usize) -> String {
        let left = self.grid.each(self.grid.in_place(place) - self.known.no).next();
        let left = left
            .map_or(format!("no {}", self.noun), |it| format!("only {}", self.name(it.symbol())));
        self.after_given(format!("{left} can be {}", ordinal(place)), None)
    }

    fn row_is_full(&self, kind: ClaimKind, row: usize, news: Option<Knowledge>) -> String {
        let claims = self.clue_set.rows[row].claims.only(kind);
        let total = self.clue_set.rows[row].total(kind);
        let has = match (total, kind) {
            (0, ClaimKind::Copies) => format!("row {} scored nothing", row + 1),
            (0, ClaimKind::Places) => format!("row {} has {}", row + 1, self.amount(0, kind)),
            _ => format!("row {} has just {}", row + 1, self.amount(total, kind)),
        };
        let found = claims & self.known.yes;
        let Some(news) = news else {
            let has = self.with_given(has, "but", row);
            return if total > 0 {
                format!("{has}, which makes {}", number(found.len()))
            } else {
                has
            };
        };
        let has = if !self.is_all_just_said() {
            self.with_given(has, "and", row)
        } else if (found - self.grid.expressible()).is_empty() {
            has
        } else {
            format!("{has} ({})", self.items(found, Some(row), "and"))
        };
        // That a symbol is in the code no more often follows only because the row repeats it.
        let is_in = |claim: &Claim| found.intersects(self.grid.copies_to(claim.symbol(), 1));
        match self.grid.each(news.no & claims).find(is_in) {
            Some(claim) => {
                format!("{has}. The row's other {} scored nothing", self.name(claim.symbol()))
            }
            None => has,
        }
    }

    fn row_needs_the_rest(&self, kind: ClaimKind, row: usize, news: Option<Knowledge>) -> String {
        let claims = self.clue_set.rows[row].claims.only(kind);
        let total = self.clue_set.rows[row].total(kind);
        let left = claims - self.known.no;
        let mut has = self.with_given(
            format!("row {} has {}", row + 1, self.amount(total, kind)),
            "but",
            row,
        );
        // That one symbol is in a place rules out others there, which is worth saying.
        let stated = sum(self.premises);
        let displaced = self.grid.each(claims & self.known.no).filter(|&claim| {
            !stated.no.intersects(self.grid.one(claim) | self.grid.copies_to(claim.symbol(), 1))
        });
        let displaced = displaced
            .fold(Claims::NONE, |all, claim| all | self.grid.one(claim))
            .only(ClaimKind::Places);
        if !displaced.is_empty() {
            has += &format!(". Then {}", self.statement(Knowledge::denying(displaced), Some(row)));
        }
        match news {
            None if left.is_empty() => format!("{has}. That leaves none"),
            None => format!(
                "{has}. That leaves only {} ({})",
                number(left.len()),
                self.items(left, Some(row), "and")
            ),
            Some(news) if self.premises.is_empty() || news.yes == left => has,
            Some(_) => format!("{has}. That leaves just {}", self.items(left, Some(row), "and")),
        }
    }

    fn need(&self, kind: ClaimKind, row: usize) -> Remainder {
        let row = &self.clue_set.rows[row];
        Remainder::new(row.claims.only(kind), row.total(kind), self.known)
    }

    /// What `rows` have yet to find between them.
    pub(super) fn needs(&self, kind: ClaimKind, rows: &[usize]) -> (Claims, usize) {
        let needs = rows.iter().map(|&row| self.need(kind, row));
        needs.fold((Claims::NONE, 0), |(open, sum), it| (open | it.open, sum + it.needed as usize))
    }

    /// `row 1 needs two more of 2, 3 and 7`, for each of `rows`, naming only those `among` some
    /// claims.
    pub(super) fn shares(
        &self,
        verb: &str,
        rows: &[usize],
        among: Claims,
        kind: ClaimKind,
    ) -> String {
        let share = |&row: &usize| {
            let Remainder { open, needed } = self.need(kind, row);
            let open = if (open & among).len() > needed as usize { open & among } else { open };
            let more =
                if needed < self.clue_set.rows[row].total(kind) as isize { " more" } else { "" };
            let each = |and| self.items(open, Some(row), and);
            let row = row + 1;
            match (kind, number(needed as usize)) {
                (ClaimKind::Copies, _)
                    if needed == 1 && !(open - self.grid.expressible()).is_empty() =>
                {
                    // Of a symbol's further copies, only the next could be the one.
                    let mut next: Vec<_> = self.in_order(open, Some(row - 1));
                    next.dedup_by_key(|claim| claim.symbol());
                    let next = next
                        .into_iter()
                        .fold(Claims::NONE, |all, claim| all | self.grid.one(claim));
                    format!(
                        "row {row} {verb} one{more} right {} ({})",
                        self.piece,
                        self.items(next, Some(row - 1), "or")
                    )
                }
                (ClaimKind::Copies, count) => {
                    format!("row {row} {verb} {count}{more} of {}", each("and"))
                }
                (ClaimKind::Places, count) => {
                    format!("row {row} {verb} {count}{more} in place ({})", each("or"))
                }
            }
        };
        joined(rows.iter().map(share).collect())
    }

    /// `With 4 and 9, that`.
    pub(super) fn with_those_found(&self, among: Claims) -> String {
        match self.items(self.known.yes & among, None, "and") {
            items if items.is_empty() => "That".to_owned(),
            items => format!("With {items}, that"),
        }
    }

    /// What is known does not cause a row's need, but it does cause a count that has no rows.
    fn after_premises(&self, reason: String, rows: &[usize]) -> String {
        match rows.first() {
            Some(&row) => self.after_recalling(reason, Some(row)),
            None => self.after_given(reason, None),
        }
    }

    fn code_is_full(&self, kind: ClaimKind, rows: &[usize], fails: bool) -> String {
        let holes = self.grid.rules.holes();

        let count = self.known.yes.only(kind).len() + self.needs(kind, rows).1;
        let makes = match kind {
            _ if fails => format!("makes {}, in a code of {}", number(count), number(holes)),
            ClaimKind::Copies => format!("makes {} of the code", self.all_pieces()),
            ClaimKind::Places => format!(
                "makes {} different matches, which fill every place and leave none for anything else",
                number(holes)
            ),
        };
        let reason = match rows {
            [] if fails => format!("the code would have {}", self.pieces(count)),
            [] => format!("{} of the code are known", self.all_pieces()),
            _ => format!(
                "{}. {} {makes}",
                self.shares("needs", rows, Claims::ANY, kind),
                self.with_those_found(Claims::ANY.only(kind))
            ),
        };
        self.after_premises(reason, rows)
    }

    fn code_needs_the_rest(&self, rows: &[usize]) -> String {
        let kind = ClaimKind::Copies;
        let holes = self.grid.rules.holes();
        let (open, allowed) = self.needs(kind, rows);
        let possible = self.grid.all().only(kind) - self.known.no;
        let reason = if rows.is_empty() {
            let left = if possible.is_empty() {
                "nothing".to_owned()
            } else {
                self.items(possible, None, "and")
            };
            format!("the code's {} could only come from {left}", self.pieces(holes))
        } else {
            let rest = possible - self.known.yes - open;
            let most = allowed + self.known.yes.only(kind).len();
            let sum = match rest.len() {
                0 => format!("No other {} is left", self.noun),
                count => format!(
                    "Only {} {} left besides, which makes at most {} in all",
                    self.items(rest, None, "and"),
                    is(count),
                    number(most + count)
                ),
            };
            format!(
                "{}. {} gives at most {}. {sum}, and the code needs {}",
                self.shares("allows just", rows, Claims::ANY, kind),
                self.with_those_found(Claims::ANY.only(kind)),
                self.pieces(most),
                number(holes)
            )
        };
        self.after_premises(reason, rows)
    }
}
