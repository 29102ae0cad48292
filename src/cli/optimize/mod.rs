//! `mark4 optimize`: the exact search for the best strategy.

mod rival;
mod values;

use std::{io::Write, path::PathBuf, time::Instant};

use clap::{Args, value_parser};
use rival::{Rival, RivalName, RivalParser};

use serde::Serialize;
use serde_json::Value;
use values::{parse_memory, parse_shard};

use super::{
    Failure,
    arguments::{SaveTreeArg, ThreadsArg},
    board::{BoardArg, CluesArg, Given, OpeningArg},
    contradiction,
    failure::note,
    journal::{Journals, MaxGuesses, Question, RivalGames},
    output::{json_line, rounded},
    progress::{interrupted, with_progress},
    results::{Bars, EntrantResult, ResultJson, write_table},
};
use crate::{
    engine::{
        board::{CancelToken, Code, Error, LISTED_LIMIT, MAX_GAME},
        position::Position,
        search::{Journal, Optimum, Search, SearchError, Shard},
        tree_file::TreeFile,
    },
    game::wording,
};

const EXAMPLES: &str = "\
Examples:
  mark4 optimize --rules 4x6
  mark4 optimize --rules 4x6 --max-guesses least --save-tree five.json
  mark4 optimize 0123=1,1 0245=0,2
  mark4 optimize --rules 4x7 --width 3
  mark4 optimize --rules 4x6 --against minimax
  mark4 tournament --rules 4x6 --program 'python3 solver.py' --save-tree mine.json
  mark4 optimize --against mine.json
  mark4 optimize --rules 4x6 --within 4
  mark4 optimize --rules 4x7 --journal 4x7.journal --memory 4G";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct OptimizeArgs {
    #[command(flatten)]
    board: BoardArg,
    /// Allow no game more than N further guesses; least finds the smallest N that will do
    #[arg(long, value_name = "N|least")]
    max_guesses: Option<MaxGuesses>,
    /// Find the most targets within N further guesses, and only then seek the least total
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=MAX_GAME as i64), conflicts_with = "against")]
    within: Option<u8>,
    /// Seek the best match score against a strategy or a tree file. That score is the share of
    /// matches won, with a draw counting half
    #[arg(long, value_name = "NAME|FILE", value_parser = RivalParser)]
    against: Option<RivalName>,
    /// Try only the K most promising guesses in each large position: faster, but no proof
    #[arg(long, value_name = "K", value_parser = value_parser!(u32).range(1..))]
    width: Option<u32>,
    #[command(flatten)]
    opening: OpeningArg,
    /// Guess only codes that may be the target
    #[arg(long)]
    candidates_only: bool,
    /// Keep finished work in this file and go on from what it holds; further journals are only read
    #[arg(long, value_name = "FILE")]
    journal: Vec<PathBuf>,
    /// Search only shard I of N, counted from 1; then run with all N journals and no --shard to
    /// finish the proof
    #[arg(long, value_name = "I/N", value_parser = parse_shard, requires = "journal")]
    shard: Option<Shard>,
    /// Let the transposition table grow to at most this size, such as 500M or 8G [default: 1G]
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    memory: Option<usize>,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    save_tree: SaveTreeArg,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    clues: CluesArg,
}

#[derive(Serialize)]
struct OptimumJson<'a> {
    #[serde(flatten)]
    entry: ResultJson<'a>,
    guess: String,
    nodes: u64,
    proven: bool,
    /// The proven lower bound on the total.
    #[serde(skip_serializing_if = "Option::is_none")]
    floor: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    match_score: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    found: Option<u64>,
    /// How many lower bounds were taken from journals without being searched again.
    trusted: usize,
    #[serde(flatten)]
    limits: LimitsJson,
}

/// The limits that the user asked for. Without them in the output, a restricted total could be
/// mistaken for the board's optimum.
#[derive(Serialize)]
struct LimitsJson {
    /// A number, or "least".
    #[serde(skip_serializing_if = "Option::is_none")]
    max_guesses: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    within: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    against: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    width: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    candidates_only: bool,
}

/// The outcome of a search, and of keeping its journals.
struct Searched {
    question: Question,
    optimum: Optimum,
    match_score: Option<f64>,
    /// How many subproblems the journals held at the start, or `None` if there are no journals.
    resumed: Option<usize>,
    /// How many of those subproblems had lower bounds that the search relied on.
    trusted: usize,
    /// An error if any entry could not be written to the journal.
    journal_result: Result<(), Failure>,
}

impl OptimizeArgs {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let rival = self.against.as_ref().map(|name| Rival::load(name, &self.board)).transpose()?;
        let rival = rival.as_ref();
        let board = rival.map_or_else(|| self.board.clone(), |rival| rival.board(&self.board));
        let given = board.read(&self.clues, Some(&self.opening))?;
        if !self.json {
            given.show_rows(out)?;
        }
        given.note_rows_after_a_win();
        Error::check_size(given.rules, "the exact search", LISTED_LIMIT)?;
        self.save_tree.check(given.clues.is_empty())?;
        if self.journal.iter().any(|journal| self.save_tree.replaces(journal)) {
            return Err(Failure::about("--save-tree", "the tree would replace a journal"));
        }
        self.threads.apply()?;

        let start = Instant::now();
        let search = |token: &_| match Position::find(given.rules, &given.clues, token) {
            Err(Error::Inconsistent) => Ok(None),
            position => self.search(&position?, given.opening, rival, token).map(Some),
        };
        let Some(Searched { question, optimum, match_score, resumed, trusted, journal_result }) =
            with_progress("Searching", search)?
        else {
            return Err(contradiction::report(&given, self.json, out));
        };
        let stopped = (interrupted() || journal_result.is_err()) && !optimum.proven;
        let (verdict, caveats) =
            (self.verdict(&question, &optimum, stopped), self.caveats(&optimum, &given, rival));
        let Optimum { tree, report, nodes, proven, lower_bound: floor } = optimum;
        let found = self.within.map(|guesses| report.found_within(guesses.into()));
        let entry = EntrantResult::new("optimize", report, start.elapsed());

        // The tree is saved first, and the results are printed even if that fails.
        let limits = self.limits_json(&given, rival);
        let Given { rules, alphabet, clues, .. } = given;
        let file = TreeFile { rules, alphabet, clues, tree };
        let saved = self.save_tree.save(&file, &entry.report);
        let guess = file.alphabet.spell(file.tree.guess);
        if self.json {
            caveats.iter().for_each(note);
            let (entry, match_score) =
                (entry.json(rules), match_score.map(|score| rounded(score, 6)));
            json_line(
                out,
                &OptimumJson {
                    entry,
                    guess,
                    nodes,
                    proven,
                    floor,
                    match_score,
                    found,
                    trusted,
                    limits,
                },
            )?;
        } else {
            writeln!(out, "{}\n{verdict}", entry.heading(rules, &file.clues, &file.alphabet))?;
            caveats.iter().try_for_each(|caveat| writeln!(out, "{caveat}"))?;
            if let Some(floor) = floor.filter(|_| !proven) {
                writeln!(out, "Proven lower bound on the total: {floor}")?;
            }
            if let Some((rival, score)) = rival.zip(match_score) {
                writeln!(out, "Match score against {rival}: {score:.5}")?;
                if !file.clues.is_empty() {
                    writeln!(out, "The rows count as guesses made, and the rival begins afresh.")?;
                }
            }
            if let Some((guesses, found)) = self.within.zip(found) {
                writeln!(
                    out,
                    "Targets found within {}: {found}",
                    wording::guesses(guesses.into())
                )?;
            }
            writeln!(out, "Next guess: {guess}\nPositions searched: {nodes}")?;
            if let Some(subproblems) = resumed {
                writeln!(out, "Subproblems read from journals: {subproblems}")?;
                writeln!(out, "{}", trust_line(trusted))?;
            }
            write_table(out, &[entry], Bars::Drawn)?;
        }
        saved.and(journal_result).and(if stopped { Err(Failure::Interrupted) } else { Ok(()) })
    }

    fn search(
        &self,
        position: &Position,
        opening: Option<Code>,
        rival: Option<&Rival>,
        token: &CancelToken,
    ) -> Result<Searched, Failure> {
        Search::check_size(position)?;
        let games = rival.map_or(Ok(None), |rival| rival.play(position.rules(), token))?;
        let question = Question {
            rules: position.rules(),
            max_guesses: self.max_guesses,
            width: self.width,
            opening,
            candidates_only: self.candidates_only,
            within: self.within,
            against: rival.zip(games.as_ref()).map(|(rival, games)| RivalGames {
                kind: rival.kind().to_owned(),
                distribution: games.distribution().to_vec(),
            }),
            clues: position.clues().to_vec(),
        };
        let journals = match self.journal.split_first().filter(|_| token.check().is_ok()) {
            Some((first, others)) => Some(Journals::open(first, others, &question, token)?),
            None => None,
        };
        let search = Search {
            table_bytes: self.memory,
            journal: journals.as_ref().map(|journals| journals as &dyn Journal),
            shard: self.shard,
            ..question.search()
        };
        let outcome = search.run(position, token);
        let resumed = journals.as_ref().map(Journals::subproblems);
        let trusted = journals.as_ref().map_or(0, Journals::trusted);
        let journal_result = journals.map_or(Ok(()), Journals::close);
        let optimum = match outcome {
            Ok(optimum) => optimum,
            Err(error) => {
                if trusted > 0 {
                    note(trust_line(trusted));
                }
                journal_result?;
                return Err(match error {
                    SearchError::NoStrategy { guesses, proven: true } => {
                        Failure::NoAnswer(question.no_strategy(guesses))
                    }
                    other => other.into(),
                });
            }
        };
        let ours = optimum.report.after(position.clues().len());
        Ok(Searched {
            optimum,
            match_score: games.map(|games| ours.match_score(&games)),
            resumed,
            trusted,
            journal_result,
            question,
        })
    }

    fn limits_json(&self, given: &Given, rival: Option<&Rival>) -> LimitsJson {
        let max_guesses = |limit: MaxGuesses| limit.count().map_or("least".into(), Value::from);
        LimitsJson {
            max_guesses: self.max_guesses.map(max_guesses),
            within: self.within,
            against: rival.map(Rival::to_string),
            width: self.width,
            opening: given.opening.map(|opening| given.alphabet.spell(opening)),
            candidates_only: self.candidates_only,
        }
    }

    /// The line that says what was proved, or why nothing was. A proof holds only among the
    /// strategies that the flags allowed.
    fn verdict(&self, question: &Question, optimum: &Optimum, stopped: bool) -> String {
        if stopped {
            return "Not proven: this is the best strategy found before the search was stopped."
                .to_owned();
        }
        if let Some(Shard { index, count }) = self.shard {
            let number = index + 1;
            return format!(
                "Not proven: shard {number} of {count} is done. Run again with every shard's \
                 --journal and no --shard."
            );
        }
        if !optimum.proven {
            return "Not proven: --width left some guesses untried.".to_owned();
        }
        format!("Proven: {}.", question.claim(optimum.report.worst()))
    }

    /// Warnings about ways in which the result differs from what the flags suggest.
    fn caveats(&self, optimum: &Optimum, given: &Given, rival: Option<&Rival>) -> Vec<String> {
        let (guess, worst) = (optimum.tree.guess, optimum.report.worst());
        let may_win =
            given.rules.is_target(guess) && given.clues.iter().all(|row| row.allows(guess));
        let caveats = [
            (self.candidates_only && !may_win).then(|| {
                let guess = given.alphabet.spell(guess);
                format!("The opening is an exception to --candidates-only: {guess} cannot be the target.")
            }),
            self.max_guesses.and_then(MaxGuesses::count).filter(|&limit| worst > limit).map(|limit| {
                format!("No strategy within {limit} guesses was found yet; this one needs {worst}.")
            }),
            rival.filter(|rival| rival.uses_chance()).map(|rival| {
                format!("{rival} guesses at random, so the match score is against its games with seed 0.")
            }),
        ];
        caveats.into_iter().flatten().collect()
    }
}

fn trust_line(trusted: usize) -> String {
    let advice = if trusted > 0 { " (mark4 verify audits the journals)" } else { "" };
    format!("Lower bounds taken from journals on trust: {trusted}{advice}")
}
