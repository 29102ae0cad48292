//! Shorthand for the tests of games, and of what is built on them.

pub(crate) use super::{coaching::*, model::*, panes::*, table::*, thinking::*, ways::*, wording};
use crate::engine::{
    board::{Clue, Code, Count, Rules, Score, Seed},
    coach::Appraisal,
    notation::{Alphabet, parse_clue, parse_code, parse_score},
};

pub(crate) fn code(rules: Rules, text: &str) -> Code {
    parse_code(rules, &Alphabet::Standard, text).unwrap()
}

pub(crate) fn score(rules: Rules, text: &str) -> Score {
    parse_score(rules, text).unwrap()
}

pub(crate) fn clues(rules: Rules, text: &str) -> Vec<Clue> {
    let clue = |row| parse_clue(rules, &Alphabet::Standard, row).unwrap();
    text.split_whitespace().map(clue).collect()
}

impl Table {
    /// Makes a move that must be legal.
    #[track_caller]
    pub(crate) fn play(&mut self, made: Move) {
        self.apply(made).unwrap();
    }

    /// As if the player had chosen every option anew.
    pub(crate) fn choose(&mut self, setup: Setup) {
        self.set_setup(
            setup,
            &[SetupPart::Level, SetupPart::RowLimit, SetupPart::FirstTo, SetupPart::Grade],
        );
    }

    /// The Scorer in play.
    pub(crate) fn yours(&self) -> &Scorer {
        self.scorer().unwrap()
    }

    pub(crate) fn computers(&self) -> &Guesser {
        self.guesser().unwrap()
    }
}

/// A table that has done its first thinking.
pub(crate) fn table_for(way: &Way, rules: Rules, seed: u64, setup: Setup) -> Table {
    let mut table = Table::new(way, Deck::new(rules, Seed(seed), false), setup);
    think(&mut table);
    table
}

pub(crate) fn table(rules: Rules, seed: u64, setup: Setup) -> Table {
    table_for(&Way::PLAIN, rules, seed, setup)
}

/// A plain table with these games.
pub(crate) fn table_with(guesser: Guesser, scorer: Scorer) -> Table {
    let deck = Deck::new(scorer.board().rules(), Seed(1), false);
    let panes = [Some(Pane::Guesser(guesser)), Some(Pane::Scorer(scorer))];
    Table::resume(&Way::PLAIN, deck, None, None, panes).unwrap()
}

/// The new records, in short.
pub(crate) fn records(table: &mut Table) -> Vec<String> {
    let short = |record: Record| match record.outcome {
        Outcome::Scorer(played) => format!("{:?} {}", played.ending.unwrap(), played.guesses.len()),
        Outcome::Guesser { guesses, .. } => format!("Found {guesses}"),
        other => other.verdict().map_or(format!("{other:?}"), |verdict| format!("{verdict:?}")),
    };
    table.take_records().into_iter().map(short).collect()
}

/// Answers questions until there are none but the review's, which takes long on the default board.
pub(crate) fn think(table: &mut Table) {
    think_while(table, |question| name(question) != "appraisal");
}

pub(crate) fn think_and_review(table: &mut Table) {
    think_while(table, |_| true);
}

fn think_while(table: &mut Table, is_wanted: fn(&Question) -> bool) {
    for _ in 0..100 {
        let Some(question) = table.questions().pop().filter(is_wanted) else { return };
        table.learn(answer(question));
    }
    panic!("the questions never end: {:?}", table.questions());
}

pub(crate) fn target(table: &Table) -> Code {
    table.yours().played().target
}

/// Makes a guess that is new and wrong.
pub(crate) fn miss(table: &mut Table) {
    let usable = |&guess: &Code| guess != target(table) && table.yours().check_new(guess).is_ok();
    let guess = table.rules().codes().find(usable).unwrap();
    table.play(Move::Guess(guess));
    think(table);
}

pub(crate) fn hit(table: &mut Table) {
    table.play(Move::Guess(target(table)));
    think(table);
}

/// Scores the Guesser's guess truly, by hand.
pub(crate) fn score_for(table: &mut Table, number: Code) {
    table.play(Move::Score(table.rules().score(table.computers().asking().unwrap(), number)));
    think(table);
}

/// Scores by hand until the computer has found `number`.
pub(crate) fn score_to_the_end(table: &mut Table, number: Code) {
    while !table.computers().is_solved() {
        score_for(table, number);
    }
}

/// A table of the default board, with the default options.
pub(crate) fn plain_table(seed: u64) -> Table {
    table(Rules::MARK4, seed, Setup::default())
}

/// At this level the computer never probes, so any of its guesses can be scored as right.
pub(crate) fn hard() -> Setup {
    Setup { level: Level::Hard, ..Setup::default() }
}

pub(crate) fn match_table(seed: u64) -> Table {
    table_for(&Way::MATCH, Rules::MARK4, seed, hard())
}

/// A code of the default board.
pub(crate) fn number(text: &str) -> Code {
    code(Rules::MARK4, text)
}

/// A review whose rows have lost so many guesses, with so much luck.
pub(crate) fn appraised(rows: &[(f64, f64)], exact: bool) -> Review {
    let played = clues(Rules::MARK4, &"0123=0,1 ".repeat(rows.len()));
    let review = Review::new(Rules::MARK4, played, Some(number("6495")));
    let (count, best) = (Count { codes: 9, exact }, number("4567"));
    let appraisal = |&(lost, luck)| {
        let (before, after, possible, ruled_out_by) = (count, count, true, None);
        Appraisal { before, after, best, lost, luck, exact, possible, ruled_out_by }
    };
    review.with_appraisals(rows.iter().map(appraisal).collect())
}

pub(crate) fn answer(question: Question) -> Answer {
    question.answer(&Analyst::default()).unwrap()
}

/// The function that answers it.
fn name(question: &Question) -> String {
    format!("{question:?}").rsplit("::").next().unwrap().to_owned()
}

/// The open questions, by name.
pub(crate) fn asked(thinker: &mut impl Thinker) -> Vec<String> {
    thinker.questions().iter().map(name).collect()
}

/// Answers all that a part of a table asks.
pub(crate) fn think_through(think: impl FnMut(&mut Inquiry)) {
    struct Part<F>(F);
    impl<F: FnMut(&mut Inquiry)> Thinker for Part<F> {
        fn think(&mut self, inquiry: &mut Inquiry) {
            self.0(inquiry);
        }
    }
    Part(think).complete(&Analyst::default()).unwrap();
}
