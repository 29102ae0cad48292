//! `mark4 verify`: an audit of the proof in some journals.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use serde::Serialize;

use super::{
    Failure,
    arguments::{ThreadsArg, seed_or_random},
    failure::note,
    journal::{self, Question},
    output::json_line,
    progress::with_progress,
};
use crate::{
    engine::{
        board::{Error, LISTED_LIMIT},
        notation::printable,
        position::Position,
        search::{Audit, Flaw, Sample},
        tree::Report,
    },
    game::wording,
};

/// The most flaws that are printed. A forged or unfinished journal can have thousands.
const FLAWS_SHOWN: usize = 5;

const EXAMPLES: &str = "\
Examples:
  mark4 verify 4x7.journal        after mark4 optimize --rules 4x7 --journal 4x7.journal
  mark4 verify 4x7.journal --sample 50 --seed 1

It replays every tree, lists the openings and the replies for itself, and checks that the
lower bounds add up. Each of those bounds is taken on trust unless --sample picks it, and
--sample all takes about as long as the search did. Lines that the proof does not need are
not counted. A total is the sum of the guesses over all targets.

The exit status is 0 if the result follows from the trusted bounds, 1 if it does not, and 2
for a file that is no journal of the search.";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct VerifyArgs {
    /// The journals that optimize wrote; the first one says what was searched for
    #[arg(value_name = "JOURNAL", required = true)]
    journals: Vec<PathBuf>,
    /// Check N random lower bounds by searching again; "all" checks every one
    #[arg(long, value_name = "N|all", default_value = "0", value_parser = parse_sample)]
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
    /// The limit on guesses under which the result holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    max_guesses: Option<usize>,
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
            text.damaged.extend(further.damaged);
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
                total: audit.games.as_ref().map(Report::total),
                max_guesses: audit.max_guesses,
                verified: audit.flaws.is_empty(),
                trusted: audit.trusted,
                searched: audit.searched,
                damaged: text.damaged.len(),
                seed,
            };
            json_line(out, &json)?;
        } else {
            let advice = if audit.trusted > 0 { " (--sample searches them again)" } else { "" };
            let seed = seed.map_or_else(String::new, |seed| format!(" (seed {seed})"));
            writeln!(out, "{}", printable(&format!("Search: optimize {question}")))?;
            writeln!(out, "{}", verdict(question, &audit))?;
            if let Some(games) = &audit.games {
                write_result(out, question, games)?;
            }
            writeln!(out, "Trees replayed against their targets: {}", audit.trees)?;
            writeln!(out, "Large parts checked against their replies: {}", audit.parts)?;
            writeln!(out, "Lower bounds searched again: {}{seed}", audit.searched)?;
            writeln!(out, "Lower bounds taken on trust: {}{advice}", audit.trusted)?;
            writeln!(out, "Damaged lines: {}", text.damaged.len())?;
        }
        report_flaws(question, &audit)
    }
}

fn parse_sample(text: &str) -> Result<usize, &'static str> {
    if text.trim().eq_ignore_ascii_case("all") {
        return Ok(usize::MAX);
    }
    text.trim().parse().map_err(|_| "give a number of lower bounds, or all")
}

/// What the journals prove, in a sentence.
fn verdict(question: &Question, audit: &Audit) -> String {
    if !audit.flaws.is_empty() {
        return "Not verified.".to_owned();
    }
    let claim = match &audit.games {
        Some(games) => question.claim(games.worst()),
        None => question.no_strategy(audit.max_guesses.unwrap_or(0)),
    };
    let grounds = match (audit.trusted, audit.searched) {
        (0, 0) => " by counting alone",
        (0, _) => "",
        _ => ", if the trusted bounds hold",
    };
    format!("Verified{grounds}: {claim}.")
}

/// Prints the best strategy's total and worst case, and its `--within` or `--against` result.
fn write_result(out: &mut impl Write, question: &Question, games: &Report) -> io::Result<()> {
    let (total, targets, worst) = (games.total(), games.games(), games.worst());
    writeln!(out, "Best strategy found: total {total} over {targets} targets, worst case {worst}")?;
    if let Some(guesses) = question.within.map(usize::from) {
        let found = games.found_within(guesses);
        writeln!(out, "Targets found within {}: {found}", wording::guesses(guesses))?;
    }
    if let Some(rival) = &question.against {
        let score = games.after(question.clues.len()).match_score_against(&rival.distribution);
        writeln!(out, "Match score against the journal's rival: {score:.5}")?;
    }
    Ok(())
}

fn report_flaws(question: &Question, audit: &Audit) -> Result<(), Failure> {
    for flaw in audit.flaws.iter().take(FLAWS_SHOWN) {
        note(format_args!("mark4: {flaw}"));
    }
    let mut message = match audit.flaws.len() {
        0 => return Ok(()),
        1..=FLAWS_SHOWN => "the journals do not prove their result".to_owned(),
        flaws => format!("the journals do not prove their result ({flaws} flaws in all)"),
    };
    if audit.flaws.iter().all(|flaw| matches!(flaw, Flaw::OpeningNotRuledOut(_))) {
        message += &format!(
            "; the search is unfinished, and optimize {question} goes on from its --journal"
        );
    }
    Err(Failure::NoAnswer(message))
}
