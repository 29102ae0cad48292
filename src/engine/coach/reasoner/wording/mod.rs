//! A step in plain sentences. Each line gives an argument, the facts that it rests on with the
//! steps that they come from, and what follows.

mod comparing;
mod counting;
mod facts;
mod phrases;
mod symbols;

use phrases::Narrator;

use super::{Reason, Step, premises::CitedSentence, proof::Sentence};
use crate::engine::{
    board::Code,
    coach::words::{capitalised, list, number, ordinal},
    deduction::{
        argument::{Argument, Constraint},
        claims::Knowledge,
        clue_set::Conclusion,
    },
    notation::Alphabet,
};

/// A reason longer than this gets a sentence to itself.
const SHORT_REASON: usize = 60;

pub(super) fn tell(step: &Step, alphabet: &Alphabet) -> String {
    match &step.reason {
        Reason::Argued(lines) => tell_lines(step, lines, alphabet),
        Reason::ListedCodes(codes) => list_codes(step, codes, alphabet),
        Reason::TriedEveryCode(implied) => list_options(step, *implied, alphabet),
    }
}

fn list_codes(step: &Step, codes: &[Code], alphabet: &Alphabet) -> String {
    let listed: Vec<_> = codes.iter().map(|&code| alphabet.spell(code)).collect();
    let between = if listed[0].contains(' ') { "; " } else { ", " };
    let mut text = format!(
        "Checking every code against the rows leaves just {}: {}.",
        number(codes.len()),
        listed.join(between)
    );
    if codes.len() > 1 && !step.stated.major().is_empty() {
        text += &format!(" In each, {}.", conclusion(step, alphabet));
    }
    text
}

/// Many places that symbols are not in read better as the symbols that each place can still have.
fn list_options(step: &Step, implied: Knowledge, alphabet: &Alphabet) -> String {
    let words = Narrator::new(&step.clue_set, alphabet);
    let grid = words.grid;
    let major = step.stated.major();
    let minor = step.stated.no - grid.learn(Knowledge::default(), major).no;
    let options = |place| {
        let symbols =
            grid.each(grid.in_place(place) - implied.no).map(|claim| words.name(claim.symbol()));
        format!("the {} place can only have {}", ordinal(place), list(symbols, "or"))
    };
    let mut found = Vec::new();
    if minor.len() <= 2 {
        found.push(words.statement(major.and(Knowledge::denying(minor)), None));
    } else {
        found.extend((!major.is_empty()).then(|| words.statement(major, None)));
        found.extend(
            (0..grid.rules.holes())
                .filter(|&place| minor.intersects(grid.in_place(place)))
                .map(options),
        );
    }
    format!("Checking every code against the rows shows that {}.", found.join("; "))
}

fn tell_lines(step: &Step, lines: &[CitedSentence], alphabet: &Alphabet) -> String {
    let plain = Narrator::new(&step.clue_set, alphabet);
    let mut text = String::new();
    let is_supposition = matches!(lines[0].link, Sentence::Supposed(_));
    let mut count = 0;
    let mut just_said = Knowledge::default();
    for CitedSentence { link, premises } in lines {
        let sentence = match *link {
            Sentence::Supposed(claim) => format!("Suppose {}.", plain.statement(claim, None)),
            Sentence::Rejected(news) => format!("So {}.", plain.statement(news, None)),
            Sentence::Argued { argument, before, outcome } => {
                Narrator { premises, known: before, just_said, ..plain }.argued(argument, outcome)
            }
        };
        just_said = match *link {
            Sentence::Supposed(news) | Sentence::Argued { outcome: Conclusion::New(news), .. } => {
                news
            }
            _ => Knowledge::default(),
        };
        // The lines within a supposition are numbered.
        let lead = match link {
            _ if text.is_empty() => String::new(),
            Sentence::Argued { .. } if is_supposition => {
                count += 1;
                format!("\n({count}) ")
            }
            Sentence::Argued { .. } => " ".to_owned(),
            Sentence::Supposed(_) | Sentence::Rejected(_) => "\n".to_owned(),
        };
        text += &(lead + &sentence);
    }
    text
}

pub(super) fn conclusion(step: &Step, alphabet: &Alphabet) -> String {
    let words = Narrator::new(&step.clue_set, alphabet);
    let major = step.stated.major();
    words.statement(if major.is_empty() { step.stated } else { major }, None)
}

impl Narrator<'_> {
    /// A reason begins with a word, never with a symbol, since a capital could make that another.
    fn argued(&self, argument: Argument, outcome: Conclusion) -> String {
        let news = if let Conclusion::New(news) = outcome { Some(news) } else { None };
        if let (Argument::Count { kind, needing, allowing }, Some(news)) = (argument, news)
            && let Some(text) = self.compared(kind, needing, allowing, news)
        {
            return text;
        }
        let because = match argument {
            Argument::Count { kind, needing, allowing } => {
                self.count(kind, needing, allowing, news)
            }
            Argument::Repeated { row, symbol } => {
                self.repeated(row, symbol, news.unwrap_or_default())
            }
            Argument::NoMoreMisplaced { row } => self.no_more_misplaced(row, news),
            Argument::AllMisplaced { row } => self.all_misplaced(row, news),
            Argument::PlacesLeft { symbol } => match self.forced_place(symbol, news) {
                Some(sentence) => return sentence,
                None => self.places_left(symbol),
            },
            Argument::NoPlace => self.no_place(news.unwrap_or_default()),
            Argument::TwoPlacesFilled { places } => self.two_places_filled(places),
            Argument::OneChange { rows } => self.one_change(rows),
            Argument::TriedEverywhere { symbol, .. } => {
                self.tried_everywhere(symbol, &argument.rows().collect::<Vec<_>>())
            }
        };
        let because = capitalised(&because);
        let Some(news) = news else { return format!("{because}: impossible.") };
        let so = self.statement(news, argument.rows().last());
        let last = because.rsplit(". ").next().unwrap_or_default();
        match argument {
            Argument::NoMoreMisplaced { .. }
                if self.premises.is_empty() && self.grid.rules.is_distinct() =>
            {
                format!("{because}.")
            }
            // The only symbol for a place is a conclusion in itself.
            Argument::Count { needing: Constraint::Place(_), .. } => {
                format!("{because}.")
            }
            _ if last.chars().count() <= SHORT_REASON
                && !last.contains([',', '(', ':'])
                && !last.starts_with("So ") =>
            {
                format!("{because}, so {so}.")
            }
            _ => format!("{because}. So {so}."),
        }
    }
}
