//! How a guess sorts the codes that are left, and why one way of sorting them beats another.

use crate::engine::{
    board::{Code, Score, group_by_score},
    notation::Alphabet,
    position::Position,
};

/// The codes that would give a guess one score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Group {
    pub(crate) score: Score,
    pub(crate) codes: u128,
}

/// The split of a position by one guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Groups {
    pub(crate) guess: Code,
    /// From the largest down. The guess itself is the last, if it may be the target.
    pub(crate) groups: Vec<Group>,
    pub(crate) may_win: bool,
    /// False if the sizes are scaled up from a sample.
    pub(crate) exact: bool,
}

impl Groups {
    pub(crate) fn of(position: &Position, guess: Code) -> Self {
        let rules = position.rules();
        let codes = position.candidates();
        let scale = position.remaining().codes as f64 / codes.len() as f64;
        let group = |(score, part): (Score, Vec<Code>)| Group {
            score,
            codes: (part.len() as f64 * scale).round() as u128,
        };
        let mut groups = Vec::from_iter(group_by_score(rules, guess, codes).into_iter().map(group));
        groups.sort_by_key(|group| std::cmp::Reverse(group.codes));
        let may_win = position.allows(guess);
        groups.extend(may_win.then(|| Group { score: Score::win(rules), codes: 1 }));
        Self { guess, groups, may_win, exact: position.is_exact() }
    }

    pub(crate) fn largest(&self) -> u128 {
        self.groups.first().map_or(0, |group| group.codes)
    }

    /// The codes that are left after the score, on average.
    fn expected(&self) -> f64 {
        let sizes = self.groups.iter().map(|group| group.codes as f64);
        sizes.clone().map(|size| size * size).sum::<f64>() / sizes.sum::<f64>()
    }

    /// One sentence on why this guess, which is known to be the better, beats `other`.
    pub(crate) fn why_it_beats(&self, other: &Self, alphabet: &Alphabet) -> String {
        let [best, played] = [self, other].map(|it| alphabet.spell_short(it.guess));
        let about = if self.exact { "" } else { "about " };
        let [ours, theirs] = [self, other].map(|it| rounded(it.expected()));
        let is_finer = self.expected() < other.expected() && ours != theirs;
        let parts = self.groups.len();
        let other_parts = other.groups.len();
        if self.exact && parts == 1 {
            format!("Only {best} was left, so guessing it would have won.")
        } else if self.exact && other_parts == 1 {
            format!(
                "Every code left gives {played} the same score, so it can tell you nothing new."
            )
        } else if is_finer && parts > other_parts {
            format!(
                "With {best} the codes fall into more groups, and smaller ones: on average \
                 {about}{ours} are left, against {theirs} after {played}."
            )
        } else if is_finer {
            format!(
                "With {best} the groups are more even: on average {about}{ours} codes are left, \
                 against {theirs} after {played}."
            )
        } else if self.may_win && !other.may_win {
            format!("Unlike {played}, {best} might be the code itself, and that chance decides it.")
        } else if parts > other_parts {
            format!(
                "With {best} there are {parts} groups against {other_parts}, and each is one more \
                 chance of winning with the next guess."
            )
        } else {
            format!(
                "On average {best} leaves no fewer codes than {played}, but later guesses tell \
                 them apart more easily."
            )
        }
    }
}

fn rounded(codes: f64) -> String {
    if codes < 20.0 { format!("{codes:.1}") } else { format!("{codes:.0}") }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{
        board::{CancelToken, Rules},
        notation::{parse_clue, parse_code},
    };

    fn groups(rows: &str, guess: &str) -> Groups {
        let rules = Rules::MASTERMIND;
        let alphabet = &Alphabet::Standard;
        let clues = rows.split_whitespace().map(|row| parse_clue(rules, alphabet, row).unwrap());
        let position =
            Position::find(rules, &Vec::from_iter(clues), &CancelToken::default()).unwrap();
        Groups::of(&position, parse_code(rules, alphabet, guess).unwrap())
    }

    #[test]
    fn the_groups_run_from_the_largest_to_the_guess_itself() {
        let sizes = Vec::from_iter(groups("", "0000").groups.iter().map(|group| group.codes));
        assert_eq!(sizes, [625, 500, 150, 20, 1]);
    }

    #[test]
    fn the_reason_is_the_plainest_that_is_true() {
        let two_left = "0123=0,0 4444=3,0 4455=1,2";
        for (rows, best, played, reason) in [
            (
                "",
                "0012",
                "0000",
                "more groups, and smaller ones: on average 185 are left, against 512",
            ),
            ("0123=0,0", "4455", "0011", "Every code left gives 0011 the same score"),
            ("0123=0,0 4444=4,0", "4444", "5555", "Only 4444 was left"),
            (two_left, "4544", "4000", "4544 might be the code itself"),
        ] {
            let why = groups(rows, best).why_it_beats(&groups(rows, played), &Alphabet::Standard);
            assert!(why.contains(reason), "{why}");
        }
    }
}
