//! Shorthand for the tests of games, and of what is built on them.

use super::{Deck, Origin, Setup, Table};
use crate::engine::{
    Alphabet, Clue, Code, Rules, Score, Seed, Watch, parse_clue, parse_code, parse_score,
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

/// A table with the Guesser's first guess made.
pub(crate) fn table(rules: Rules, seed: u64, setup: Setup) -> Table {
    let mut table = Table::new(rules, Deck::new(Seed(seed), Origin::Random), setup);
    think(&mut table);
    table
}

/// Answers questions until there are none.
pub(crate) fn think(table: &mut Table) {
    for _ in 0..100 {
        let Some(question) = table.questions().pop() else { return };
        table.learn(&question, &question.answer(&Watch::default()).unwrap());
    }
    panic!("the questions never end: {:?}", table.questions());
}

pub(crate) fn target(table: &Table) -> Code {
    table.scorer().played().target
}

/// Makes a guess that is new and wrong.
pub(crate) fn miss(table: &mut Table) {
    let usable = |&guess: &Code| guess != target(table) && table.scorer().check_new(guess).is_ok();
    let guess = table.rules().codes().find(usable).unwrap();
    table.guess(guess).unwrap();
    think(table);
}

pub(crate) fn hit(table: &mut Table) {
    table.guess(target(table)).unwrap();
    think(table);
}

/// Scores the Guesser's guess truly, by hand.
pub(crate) fn score_for(table: &mut Table, number: Code) {
    table.score(table.guesser().asking().unwrap().score(number)).unwrap();
    think(table);
}
