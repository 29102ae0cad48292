//! Reads a score: as bare figures, with signs, as pegs, or with words.

mod order;
mod sentence;
#[cfg(test)]
mod tests;
mod vocabulary;

pub(crate) use order::{CountKind, ScoreOrder};
use vocabulary::{Meaning, Token, tokens};
pub(crate) use vocabulary::{is_number_word, is_score_word, is_verdict};

use super::{
    NotationError,
    text::{excerpt, has_minus_sign, normalise, number, unwrapped},
};
use crate::engine::board::{Rules, Score, ScoreError};

/// Two counts that may or may not be a score of the board.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Counts {
    black: usize,
    white: usize,
}

impl Counts {
    fn of_figures(order: ScoreOrder, figures: [usize; 2]) -> Option<Self> {
        order.counts(figures).map(|[black, white]| Self { black, white })
    }

    fn on(self, rules: Rules) -> Result<Score, ScoreError> {
        Score::new(rules, self.black, self.white)
    }
}

/// Reads a score in any of its usual forms: `1 2`, `12`, `1A2B`, `+1-2`, `●○○`, `1 bull 2 cows`.
pub(crate) fn parse_score(rules: Rules, text: &str) -> Result<Score, NotationError> {
    parse_score_in(ScoreOrder::RightWrong, rules, text)
}

/// Like [`parse_score`], but reads two bare figures in this `order`.
pub(crate) fn parse_score_in(
    order: ScoreOrder,
    rules: Rules,
    text: &str,
) -> Result<Score, NotationError> {
    let text = normalise(text);
    let text = unwrapped(&text);
    let lower = text.to_lowercase();
    let order = if signed(&lower).is_some() { ScoreOrder::RightWrong } else { order };
    let readings = unsigned(order, rules, &lower).or_else(|error| {
        signed(&lower).or_else(|| peg_run(rules, &lower)).map(|reading| vec![reading]).ok_or(error)
    })?;
    let mut possible: Vec<_> = readings.iter().filter_map(|one| one.on(rules).ok()).collect();
    possible.dedup();
    let typed = excerpt(text);
    match possible[..] {
        [] => readings[0].on(rules).map_err(|reason| NotationError::Impossible { typed, reason }),
        [score] => Ok(score),
        [one, other, ..] => Err(NotationError::Ambiguous { typed, readings: [one, other] }),
    }
}

/// Whether `text` is just figures, so that only their order tells what they count.
pub(crate) fn is_bare(text: &str) -> bool {
    let is_figure = |token: &Token| matches!(token, Token::Digits(_) | Token::NumberWord(_));
    let is_gap = |token: &Token| matches!(token, Token::Punctuation | Token::Word(Meaning::Pause));
    let is_bare = |tokens: Vec<Token>| {
        let mut said = tokens.iter().filter(|token| !is_gap(token)).peekable();
        said.peek().is_some() && said.all(is_figure)
    };
    signed(unwrapped(text.trim())).is_none() && tokens(&text.to_lowercase()).is_ok_and(is_bare)
}

/// At least one reading of a score in which `+` and `-` only separate.
fn unsigned(order: ScoreOrder, rules: Rules, text: &str) -> Result<Vec<Counts>, NotationError> {
    use {Meaning::*, Token::*};

    if has_minus_sign(text) {
        return Err(NotationError::Negative);
    }
    let tokens = tokens(text).map_err(|word| NotationError::UnknownWord { word: excerpt(word) })?;
    let said =
        Vec::from_iter(tokens.iter().filter(|token| !matches!(token, Punctuation | Word(Pause))));
    let count = |digits| number(digits).unwrap_or(usize::MAX);
    let pegs = |kind| said.iter().filter(|&&&token| token == Word(kind)).count();
    let is_pegs = pegs(RightPeg) + pegs(WrongPeg) + pegs(NoPeg) == said.len();
    let readings = match said[..] {
        [] => vec![],
        // The other count of `0,` is missing, not 0.
        [&Digits("0")] if rules.tells_whites() && text.contains([',', ';', '/', '-', '+']) => {
            return Err(NotationError::HalfAScore);
        }
        _ if has_lower_bound(text) || has_only_without_count(&tokens) => vec![],
        // A sign or a bracket that does more than separate two figures gives them another meaning.
        [Digits(_), ..] if is_bare(text) && has_stray_mark(text) => vec![],
        [&Digits(run)] => run_of_digits(order, rules, run)?,
        [&Digits(first), &Digits(second)] => {
            let reading = Counts::of_figures(order, [count(first), count(second)]);
            vec![reading.ok_or(NotationError::TotalTooSmall)?]
        }
        // Red and black pegs side by side mean two things, though each alone is a right place.
        _ if is_pegs && has_red_and_black(text) => vec![],
        // A lone `o` or `·` may be a peg.
        [Word(Out)] if text.matches(char::is_alphabetic).eq(["o"]) => vec![],
        _ if pegs(NoPeg) == said.len() && said.len() != rules.holes() => vec![],
        [NumberWord(0) | Word(Nothing | Out)] => vec![Counts { black: 0, white: 0 }],
        [&NumberWord(black)] => vec![one_count(rules, black)?],
        _ if is_pegs && said.len() - pegs(RightPeg) - pegs(WrongPeg) > rules.holes() => vec![],
        _ if is_pegs => vec![Counts { black: pegs(RightPeg), white: pegs(WrongPeg) }],
        _ => sentence::readings(rules, &tokens)?,
    };
    if readings.is_empty() { Err(NotationError::NotAScore) } else { Ok(readings) }
}

fn has_red_and_black(pegs: &str) -> bool {
    let has_any = |names: [&str; 2]| names.iter().any(|name| pegs.contains(name));
    has_any(["red", "🔴"]) && has_any(["black", "⚫"])
}

/// `2- 1+`, `- 2 + 1`, `-: 2 +: 1`, `1 (2)`, `1! 2`, or signs that are padded with zeros: `++00`.
fn has_stray_mark(figures: &str) -> bool {
    let is_postfix = figures.match_indices("- ").any(|(at, _)| !figures[..at].ends_with(' '));
    is_postfix
        || ["+00", "+:", "+=", "-:", "-="].iter().any(|mark| figures.contains(mark))
        || figures.trim_end_matches(['.', ',', ';', ' ']).ends_with(['+', '-'])
        || figures.trim_end_matches('!').contains(['(', ')', '!'])
}

/// In `2 correct colour only`, the word limits what is right, and not how many are.
fn has_only_without_count(tokens: &[Token]) -> bool {
    let mut after_each = tokens.split(|&token| token == Token::Word(Meaning::Only)).skip(1);
    after_each.any(|rest| !matches!(rest, [Token::Digits(_) | Token::NumberWord(_), ..]))
}

/// Whether a count is only a lower bound, as in `2+ cows`.
fn has_lower_bound(text: &str) -> bool {
    text.match_indices('+').any(|(at, _)| {
        text[..at].ends_with(char::is_numeric)
            && text[at + 1..].trim_start().starts_with(char::is_alphabetic)
    })
}

/// A count by itself is a whole score only where there is no other, or where it is 0.
fn one_count(rules: Rules, black: usize) -> Result<Counts, NotationError> {
    let is_whole = black == 0 || !rules.tells_whites();
    is_whole.then_some(Counts { black, white: 0 }).ok_or(NotationError::OneCount)
}

/// `0`, `12` or `110`: one count, or the ways to cut it in two.
fn run_of_digits(order: ScoreOrder, rules: Rules, run: &str) -> Result<Vec<Counts>, NotationError> {
    let widest = if rules.holes() < 10 { 1 } else { 2 };
    let count = |digits: &str| {
        let padded = digits.len() > 1 && digits.starts_with('0');
        number(digits).filter(|_| digits.len() <= widest && !padded)
    };
    match count(run) {
        Some(black) if run.len() == 1 || (!rules.tells_whites() && black <= rules.holes()) => {
            Ok(vec![one_count(rules, black)?])
        }
        _ => {
            let cuts = (1..=widest).filter_map(|cut| run.split_at_checked(cut));
            let pairs = Vec::from_iter(cuts.filter_map(|(a, b)| Some([count(a)?, count(b)?])));
            match Vec::from_iter(pairs.iter().filter_map(|&it| Counts::of_figures(order, it))) {
                none if none.is_empty() && !pairs.is_empty() => Err(NotationError::TotalTooSmall),
                readings => Ok(readings),
            }
        }
    }
}

/// `+1 -2`, `-2+1`, `+2` or `-1`.
fn signed(text: &str) -> Option<Counts> {
    let (mut black, mut white, mut rest) = (None, None, text);
    while !rest.is_empty() {
        let (slot, after) = match rest.split_at_checked(1)? {
            ("+", after) => (&mut black, after),
            ("-", after) => (&mut white, after),
            _ => return None,
        };
        let end = after.find(|c: char| !c.is_ascii_digit()).unwrap_or(after.len());
        let count = number(&after[..end]).filter(|_| !after.starts_with("00"))?;
        slot.replace(count).is_none().then_some(())?;
        rest = after[end..].trim_start_matches([' ', ',', ';', '/']);
    }
    black.or(white).map(|_| Counts { black: black.unwrap_or(0), white: white.unwrap_or(0) })
}

/// A letter or a sign for each peg: `bcc`, `bww.`, `+--`. Dashes alone may as well mean nothing.
fn peg_run(rules: Rules, text: &str) -> Option<Counts> {
    let count = |pegs: &[char]| text.matches(pegs).count();
    let is_of = |pegs: &str| text.chars().all(|c| pegs.contains(c) || matches!(c, ' ' | ','));
    let reading = if is_of("+-") && text.contains('+') {
        Counts { black: count(&['+']), white: count(&['-']) }
    } else if is_of("bc._·-") || is_of("bw._·-") {
        Counts { black: count(&['b']), white: count(&['c', 'w']) }
    } else {
        return None;
    };
    // Three digits may be number baseball, where each `B` is a ball.
    if is_of("b") && rules.holes() == 3 && rules.colours() >= 9 {
        return None;
    }
    let is_empty_row = count(&['.']) == rules.holes() && text.len() == rules.holes();
    (reading.black + reading.white > 0 || is_empty_row).then_some(reading)
}
