//! Telling the board from the code among mm's arguments.

use crate::{
    cli::Failure,
    engine::{
        board::{Code, Rules, RulesError},
        notation::{Alphabet, excerpt, normalise, parse_code},
    },
};

/// What `[holes colours] [code...]` asks for.
pub(super) struct BoardAndCode {
    pub(super) rules: Rules,
    pub(super) code: Option<Code>,
    /// A note that says how the numbers were read, if they could be read in two ways.
    pub(super) remark: Option<String>,
}

impl BoardAndCode {
    /// Parses the arguments. Unless the mode `uses_code`, whatever follows the board is ignored.
    pub(super) fn read(args: &[String], distinct: bool, uses_code: bool) -> Result<Self, Failure> {
        let text = normalise(&args.join(" "));
        let words: Vec<_> = text.split_whitespace().collect();
        let usual = board("4", "6", distinct)?;
        let code_alone = || Ok(Self::new(usual, Some(code(usual, &words)?)));

        let mut setup = match words[..] {
            [] => Self::new(usual, None),
            [_] => code_alone().map_err(|failure: Failure| {
                failure.with_advice("for another board, give both holes and colours")
            })?,
            [holes, colours, ref rest @ ..] => {
                let board_first = board(holes, colours, distinct).and_then(|rules| {
                    let code = (uses_code && !rest.is_empty()).then(|| code(rules, rest));
                    Ok(Self::new(rules, code.transpose()?))
                });
                match board_first {
                    Err(_) if !uses_code && words.len() == usual.holes() => Self::new(usual, None),
                    Err(failure) if words.len() == usual.holes() => code_alone()
                        .map_err(|other: Failure| failure.with_advice(format!("or, {other}")))?,
                    setup => setup?,
                }
            }
        };
        setup.code = setup.code.filter(|_| uses_code);
        setup.remark = (words.len() == usual.holes()).then(|| setup.describe());
        Ok(setup)
    }

    fn new(rules: Rules, code: Option<Code>) -> Self {
        Self { rules, code, remark: None }
    }

    fn describe(&self) -> String {
        let code = self.code.map_or("a code to ignore".to_owned(), |code| {
            format!("the code {}", Alphabet::Numbers.spell(code))
        });
        let (holes, colours) = (self.rules.holes(), self.rules.colours());
        format!(
            "reading the four numbers as {code}, on a board of {holes} holes and {colours} colours"
        )
    }
}

fn board(holes: &str, colours: &str, distinct: bool) -> Result<Rules, Failure> {
    let subject = format!("{} holes and {} colours", excerpt(holes), excerpt(colours));
    let suffix = if distinct { "-distinct" } else { "" };
    let are_numbers = holes.chars().chain(colours.chars()).all(|c| c.is_ascii_digit());
    match format!("{holes}x{colours}{suffix}").parse() {
        _ if !are_numbers => Err(Failure::about(subject, "both must be whole numbers from 1")),
        rules => rules.map_err(|error: RulesError| Failure::about(subject, error)),
    }
}

fn code(rules: Rules, words: &[&str]) -> Result<Code, Failure> {
    let text = words.join(" ");
    parse_code(rules, &Alphabet::Numbers, &text)
        .map_err(|error| Failure::about(format!("the code {} on {rules}", excerpt(&text)), error))
}
