//! Why a guess is good: what it tests, and how many codes it can leave.

use super::{Facts, Groups, words::list};
use crate::engine::{
    board::{Code, Count},
    notation::Alphabet,
    position::Position,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Purpose {
    pub(crate) guess: Code,
    left: Count,
    /// The most codes that any score leaves.
    worst: u128,
    pub(crate) may_win: bool,
    /// The guess's symbols that may or may not be in the code.
    open: Vec<u8>,
    /// The guess's symbols that are known to be in, and are tried in a place that is still open.
    unplaced: Vec<u8>,
}

impl Purpose {
    pub(crate) fn of(position: &Position, guess: Code) -> Self {
        let codes = position.candidates();
        let facts = Facts::of(codes);
        let mut open = Vec::new();
        let mut unplaced = Vec::new();
        for (place, &symbol) in guess.symbols().iter().enumerate() {
            let may_be_in = codes.iter().any(|code| code.symbols().contains(&symbol));
            let may_be_elsewhere = codes.iter().any(|code| code.symbols()[place] != symbol);
            let tests = if !facts.present(symbol) && may_be_in {
                &mut open
            } else if facts.possible(place, symbol) && may_be_elsewhere {
                &mut unplaced
            } else {
                continue;
            };
            if !tests.contains(&symbol) {
                tests.push(symbol);
            }
        }
        let groups = Groups::of(position, guess);
        Self {
            guess,
            left: position.remaining(),
            worst: groups.largest(),
            may_win: groups.may_win,
            open,
            unplaced,
        }
    }

    /// Sentences about the guess, in which a code is called `noun`.
    pub(crate) fn text(&self, alphabet: &Alphabet, noun: &str) -> String {
        let Self { left, worst, .. } = *self;
        if left.exact && left.codes == 1 {
            return format!("It is the only {noun} that fits.");
        }
        let names =
            |symbols: &[u8]| list(symbols.iter().map(|&symbol| alphabet.name(symbol)), "and");
        let mut tests = Vec::new();
        if !self.open.is_empty() {
            let verb = if self.open.len() == 1 { "is" } else { "are" };
            tests.push(format!("whether {} {verb} in", names(&self.open)));
        }
        if !self.unplaced.is_empty() {
            let verb = if self.unplaced.len() == 1 { "goes" } else { "go" };
            tests.push(format!("where {} {verb}", names(&self.unplaced)));
        }
        let mut sentences = Vec::new();
        if !tests.is_empty() {
            sentences.push(format!("It tests {}.", tests.join(", and ")));
        }
        sentences.push(match worst {
            1 if left.exact => format!("Its score tells the {left} {noun}s apart."),
            _ if left.exact => format!("At worst it leaves {worst} of the {left} {noun}s."),
            _ => format!("At worst it leaves about {worst} of {left} {noun}s."),
        });
        sentences.join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{
        board::{CancelToken, Rules},
        notation::{parse_clue, parse_code},
    };

    fn purpose(rows: &str, guess: &str) -> String {
        let rules = Rules::MARK4;
        let alphabet = &Alphabet::Standard;
        let clues: Vec<_> =
            rows.split_whitespace().map(|row| parse_clue(rules, alphabet, row).unwrap()).collect();
        let position = Position::find(rules, &clues, &CancelToken::default()).unwrap();
        Purpose::of(&position, parse_code(rules, alphabet, guess).unwrap()).text(alphabet, "number")
    }

    #[test]
    fn a_guess_says_what_it_tests_and_what_it_can_leave() {
        assert_eq!(
            purpose("", "0123"),
            "It tests whether 0, 1, 2 and 3 are in. At worst it leaves 1440 of the 5040 numbers."
        );
        assert_eq!(
            purpose("0123=0,4", "1045"),
            "It tests where 1 and 0 go. At worst it leaves 4 of the 9 numbers."
        );
        assert_eq!(purpose("0123=4,0", "0123"), "It is the only number that fits.");
    }
}
