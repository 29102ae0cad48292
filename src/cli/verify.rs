//! `mark4 verify`: an audit of the proof in some journals.

use std::{io::Write, path::PathBuf};

use clap::Args;
use serde::Serialize;

use super::{
    Failure,
    arguments::{ThreadsArg, seed_or_random},
    failure::note,
    journal::{self, MaxGuesses, Question},
    output::json_line,
    progress::with_progress,
};
use crate::{
    engine::{
        board::{Error, LISTED_LIMIT},
        notation::printable,
        position::Position,
        search::{Audit, Sample},
    },
    game::wording,
};

/// A forged or unfinished journal can have thousands of flaws.
const FLAWS_SHOWN: usize = 5;

const EXAMPLES: &str = "\
Examples:
  mark4 verify 4x7.journal        after mark4 optimize --rules 4x7 --journal 4x7.journal
  mark4 verify 4x7.journal --sample 50 --seed 1

It replays every tree, lists the openings and the replies for itself, and checks that the
lower bounds add up. Each of those bounds is taken on trust unless --sample picks it.
The exit status is 0 if the journals prove their result, and 1 if they do not.";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct VerifyArgs {
    /// The journals that optimize wrote; the first one says what was searched for
    #[arg(value_name = "JOURNAL", required = true)]
    journals: Vec<PathBuf>,
    /// Search N of the lower bounds again, chosen at random
    #[arg(long, value_name = "N", default_value_t = 0)]
    sample: usize,
    /// Choose the sample [default: a new one each time]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: ThreadsArg,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct AuditJson {
    rules: String,
    /// The arguments of `optimize` that the journals answer.
    search: String,
    total: Option<u64>,
    verified: bool,
    trusted: usize,
    searched: usize,
    damaged: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
}

impl VerifyArgs {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let mut text = journal::read(&self.journals[0])?;
        for path in &self.journals[1..] {
            let further = journal::read_further(path, &text.question)?;
            text.lines.extend(further.lines);
            text.damaged += further.damaged;
        }
        let question = &text.question;
        Error::check_size(question.rules, "the exact search", LISTED_LIMIT)?;
        self.threads.apply()?;

        let sample = Sample { size: self.sample, seed: seed_or_random(self.seed) };
        let audit = with_progress("Verifying", |token| {
            let position = Position::find(question.rules, &question.clues, token)?;
            question.search().audit(&position, &text.lines, sample, token)
        })?;

        let seed = (audit.searched > 0).then_some(sample.seed.0);
        if self.json {
            let json = AuditJson {
                rules: question.rules.to_string(),
                search: question.to_string(),
                total: audit.total,
                verified: audit.flaws.is_empty(),
                trusted: audit.trusted,
                searched: audit.searched,
                damaged: text.damaged,
                seed,
            };
            json_line(out, &json)?;
        } else {
            let seed = seed.map_or_else(String::new, |seed| format!(" (seed {seed})"));
            writeln!(out, "{}", printable(&format!("Search: optimize {question}")))?;
            writeln!(out, "{}", verdict(question, &audit))?;
            writeln!(out, "Trees replayed against their targets: {}", audit.trees)?;
            writeln!(out, "Large parts checked against their replies: {}", audit.parts)?;
            writeln!(out, "Lower bounds searched again: {}{seed}", audit.searched)?;
            writeln!(out, "Lower bounds taken on trust: {}", audit.trusted)?;
            writeln!(out, "Damaged lines: {}", text.damaged)?;
        }
        report_flaws(&audit)
    }
}

/// What the journals prove, in a sentence.
fn verdict(question: &Question, audit: &Audit) -> String {
    let limit = wording::guesses(audit.max_guesses.unwrap_or(0));
    if !audit.flaws.is_empty() {
        return match audit.total {
            Some(total) => {
                format!("Not verified: the best strategy so far has a total of {total}.")
            }
            None => format!("Not verified: there is no strategy within {limit} so far."),
        };
    }
    let has_other_aim = question.within.is_some() || question.against.is_some();
    let result = match audit.total {
        None => format!("no strategy always wins within {limit}"),
        Some(total) if has_other_aim => {
            format!("the best strategy for that aim has a total of {total}")
        }
        Some(total) if question.max_guesses == Some(MaxGuesses::Least) => {
            format!("the least worst case is {limit}, and the least total within it is {total}")
        }
        Some(total) => format!("the least total is {total}"),
    };
    let condition = if audit.trusted > 0 { ", if the trusted bounds hold" } else { "" };
    format!("Verified{condition}: {result}.")
}

fn report_flaws(audit: &Audit) -> Result<(), Failure> {
    for flaw in audit.flaws.iter().take(FLAWS_SHOWN) {
        note(format_args!("mark4: {flaw}"));
    }
    let count = match audit.flaws.len() {
        0 => return Ok(()),
        1..=FLAWS_SHOWN => String::new(),
        flaws => format!(" ({flaws} flaws in all)"),
    };
    Err(Failure::NoAnswer(format!("the journals do not prove their result{count}")))
}
