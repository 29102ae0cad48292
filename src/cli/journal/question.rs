//! The arguments that determine a search's result, as recorded in the first line of its journal.

use std::{fmt, num::NonZeroU32, str::FromStr};

use itertools::Itertools;

use crate::engine::{
    board::{Clue, Code, MAX_GAME, Rules},
    notation::{Alphabet, parse_clue, parse_code},
    search::{Limits, Search},
};
use crate::game::wording;

/// The problem that `optimize` was asked to solve. It prints as the command's arguments, with codes
/// in the standard symbols.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::cli) struct Question {
    pub(in crate::cli) rules: Rules,
    pub(in crate::cli) max_guesses: Option<MaxGuesses>,
    pub(in crate::cli) width: Option<u32>,
    pub(in crate::cli) opening: Option<Code>,
    pub(in crate::cli) candidates_only: bool,
    pub(in crate::cli) within: Option<u8>,
    pub(in crate::cli) against: Option<RivalGames>,
    pub(in crate::cli) clues: Vec<Clue>,
}

/// All that a search needs to know of a rival.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::cli) struct RivalGames {
    /// The name of a strategy, or `tree`.
    pub(in crate::cli) kind: String,
    /// The number of its games of 1, 2, 3, … guesses.
    pub(in crate::cli) distribution: Vec<u64>,
}

/// The value of `--max-guesses`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub(in crate::cli) enum MaxGuesses {
    Count(NonZeroU32),
    #[display("least")]
    Least,
}

impl Question {
    /// The default question, which asks for the least total of a whole board.
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            rules,
            max_guesses: None,
            width: None,
            opening: None,
            candidates_only: false,
            within: None,
            against: None,
            clues: Vec::new(),
        }
    }

    /// The search that answers this question, with no journal attached.
    pub(in crate::cli) fn search(&self) -> Search<'_> {
        let limits = Limits {
            max_guesses: self.max_guesses.and_then(MaxGuesses::count),
            width: self.width.map(|width| width as usize),
            candidates_only: self.candidates_only,
            opening: self.opening,
        };
        Search {
            limits,
            least_worst_case: self.max_guesses == Some(MaxGuesses::Least),
            rival: self.against.as_ref().map(|rival| &rival.distribution[..]),
            within: self.within.map(usize::from),
            ..Search::default()
        }
    }

    /// Whether this question is `whole` with a fixed opening. If so, its results for that opening
    /// are valid for `whole` too.
    pub(super) fn is_opening_of(&self, whole: &Self) -> bool {
        self.opening.is_some() && *whole == Self { opening: None, ..self.clone() }
    }

    /// Reads what `Display` writes.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let mut words = text.strip_prefix("--rules ")?.split(' ');
        let rules = words.next()?.parse().ok()?;
        let mut question = Self::new(rules);
        while let Some(word) = words.next() {
            match word {
                "--max-guesses" => question.max_guesses = Some(words.next()?.parse().ok()?),
                "--width" => question.width = Some(words.next()?.parse().ok()?),
                "--opening" => {
                    let opening = parse_code(rules, &Alphabet::Standard, words.next()?);
                    question.opening = Some(opening.ok()?);
                }
                "--candidates-only" => question.candidates_only = true,
                "--within" => question.within = Some(words.next()?.parse().ok()?),
                "--against" => question.against = Some(RivalGames::parse(&mut words)?),
                row => question.clues.push(parse_clue(rules, &Alphabet::Standard, row).ok()?),
            }
        }
        // Checksums cover the first line, so only its canonical spelling is accepted.
        Some(question).filter(|question| question.to_string() == text && question.can_be_asked())
    }

    /// Whether `optimize` could have been given these arguments. In particular, a rival must have
    /// played one game for each target of the board.
    fn can_be_asked(&self) -> bool {
        let is_rival = |rival: &RivalGames| {
            let games: u64 = rival.distribution.iter().sum();
            u128::from(games) == self.rules.size() && self.within.is_none()
        };
        self.width != Some(0)
            && self.within != Some(0)
            && self.against.as_ref().is_none_or(is_rival)
    }

    /// The flags that restrict the strategies, as a phrase to follow the word "strategy", such as
    /// ` that keeps to --opening`.
    fn restrictions(&self) -> String {
        let limit = self.max_guesses.and_then(MaxGuesses::count);
        let flags = [
            limit.map(|guesses| format!("--max-guesses {guesses}")),
            self.opening.map(|_| "--opening".to_owned()),
            self.candidates_only.then(|| "--candidates-only".to_owned()),
        ];
        let flags = flags.into_iter().flatten().join(" and ");
        if flags.is_empty() { flags } else { format!(" that keeps to {flags}") }
    }

    /// States that none of the strategies that the search allows keeps to a limit of `guesses`.
    pub(in crate::cli) fn no_strategy(&self, guesses: usize) -> String {
        let others = Self { max_guesses: None, ..self.clone() }.restrictions();
        format!("no strategy{others} always wins within {}", wording::guesses(guesses))
    }

    /// States what a completed search proves about all other strategies. `worst` is the length of
    /// the best strategy's longest game.
    pub(in crate::cli) fn claim(&self, worst: usize) -> String {
        let better = match (self.within, &self.against) {
            (Some(guesses), _) => format!(
                "more targets found within {}, or as many and a smaller total",
                wording::guesses(guesses.into())
            ),
            (None, Some(_)) => "a better match score".to_owned(),
            (None, None) => "a smaller total".to_owned(),
        };
        let strategy = format!("no strategy{}", self.restrictions());
        if self.max_guesses == Some(MaxGuesses::Least) {
            format!(
                "{strategy} has a worst case below {worst}, and none with that worst case has {better}"
            )
        } else {
            format!("{strategy} has {better}")
        }
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--rules {}", self.rules)?;
        if let Some(guesses) = self.max_guesses {
            write!(f, " --max-guesses {guesses}")?;
        }
        if let Some(width) = self.width {
            write!(f, " --width {width}")?;
        }
        if let Some(opening) = self.opening {
            write!(f, " --opening {opening}")?;
        }
        if self.candidates_only {
            write!(f, " --candidates-only")?;
        }
        if let Some(guesses) = self.within {
            write!(f, " --within {guesses}")?;
        }
        if let Some(RivalGames { kind, distribution }) = &self.against {
            write!(f, " --against {kind} {distribution:?}")?;
        }
        self.clues.iter().try_for_each(|clue| write!(f, " {}", clue.with_both_counts()))
    }
}

impl RivalGames {
    /// Reads words such as `best [1, 7, 62]`.
    fn parse<'a>(words: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
        let kind = words.next()?.to_owned();
        let mut distribution = Vec::new();
        for word in words.take(MAX_GAME) {
            let games: u32 = word.trim_matches(['[', ',', ']']).parse().ok()?;
            distribution.push(u64::from(games));
            if word.ends_with(']') {
                return Some(Self { kind, distribution });
            }
        }
        None
    }
}

impl MaxGuesses {
    pub(in crate::cli) fn count(self) -> Option<usize> {
        match self {
            Self::Count(guesses) => Some(guesses.get() as usize),
            Self::Least => None,
        }
    }
}

impl FromStr for MaxGuesses {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().eq_ignore_ascii_case("least") {
            return Ok(Self::Least);
        }
        text.trim().parse().map(Self::Count).map_err(|_| "give a number from 1 up, or least")
    }
}
