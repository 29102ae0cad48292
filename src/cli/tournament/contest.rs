//! Playing one entrant's games.

use std::{
    io::Write,
    time::{Duration, Instant},
};

use serde::Serialize;

use super::{
    entrant::{Entrant, EntrantKind},
    process::CommandLine,
    referee::{Referee, Stopped},
};
use crate::{
    cli::{
        Failure, board::Given, output::json_line, progress::with_progress, results::EntrantResult,
    },
    engine::{
        board::{Clue, Code, Error, LISTED_LIMIT, Rules, Seed},
        notation::printable,
        position::Position,
        strategy::Builtin,
        tournament::{Results, Tournament},
        tree::{Game, Report, Tree, TwoWays},
        tree_file::Miss,
    },
};

/// The values of the `strategy` field in the results of entrants that are not built in.
const TREE: &str = "tree";
const PROGRAM: &str = "program";

/// The settings that all entrants share.
pub(super) struct Contest {
    pub(super) given: Given,
    pub(super) tournament: Tournament,
    pub(super) is_sampled: bool,
    pub(super) needs_tree: bool,
    pub(super) seed: Seed,
    pub(super) move_limit: Duration,
}

/// An entrant's tree if it has one, or why a program has none to save.
pub(super) type PlayedTree = Result<Option<Tree>, Failure>;

#[derive(Serialize)]
struct MissJson<'a> {
    rules: String,
    strategy: &'static str,
    name: &'a str,
    missed: usize,
    path: Vec<String>,
    target: String,
}

impl Contest {
    /// Plays the entrant's games. If `json` is set and a tree misses a target, it also writes a
    /// description of the miss to `out`.
    pub(super) fn play(
        &self,
        entrant: Entrant,
        json: bool,
        out: &mut impl Write,
    ) -> Result<(EntrantResult, PlayedTree), Failure> {
        let (Entrant { name, subject, player }, start) = (entrant, Instant::now());
        let (entry, tree) = match player {
            EntrantKind::Strategy(strategy) => {
                let (entry, tree) = play(&self.tournament, strategy)?;
                (entry, Ok(tree))
            }
            EntrantKind::Tree(file) => {
                let played = file.play(&self.targets()?, self.is_sampled);
                if let Some(miss) = played.as_ref().err().filter(|_| json) {
                    json_line(out, &self.miss_json(&name, miss))?;
                }
                let report = played
                    .map_err(|miss| Failure::missed(&subject, &miss, &self.given.alphabet))?;
                (EntrantResult::new(TREE, report, start.elapsed()), Ok(Some(file.tree)))
            }
            EntrantKind::Program(command) => {
                let mut games = self.referee(&subject, &command)?;
                let won = |rows: &Vec<Clue>| Some(Game::new(rows.last()?.guess, rows.len()));
                let report = Report::of(games.iter().filter_map(won).collect(), self.is_sampled);
                let entry = EntrantResult::new(PROGRAM, report, start.elapsed());
                let tree = self.needs_tree.then(|| Tree::of_games(&mut games)).transpose();
                (entry, tree.map_err(|fork| has_no_tree(&subject, &fork)))
            }
        };
        Ok((EntrantResult { name, ..entry }, tree))
    }

    fn referee(&self, name: &str, command: &CommandLine) -> Result<Vec<Vec<Clue>>, Failure> {
        let referee =
            Referee { rules: self.given.rules, move_limit: self.move_limit, seed: self.seed };
        let (targets, label) = (self.targets()?, format!("Playing {}", printable(name)));
        match with_progress(&label, |token| referee.play(command, targets, token)) {
            Ok(games) => Ok(games),
            Err(Stopped::Cancelled) => Err(Failure::Interrupted),
            Err(Stopped::CannotStart(error)) => {
                Err(Failure::about(name, format_args!("the program cannot be started: {error}")))
            }
            Err(Stopped::Foul(fault, game)) => {
                Err(Failure::NoAnswer(format!("{name}: {fault}. {game}")))
            }
        }
    }

    fn targets(&self) -> Result<Vec<Code>, Failure> {
        let Given { rules, clues, .. } = &self.given;
        if clues.is_empty() {
            return Ok(self.tournament.targets()?);
        }
        let position = with_progress("Listing the targets", |token| {
            Position::find(*rules, clues, token)?.completed(LISTED_LIMIT as usize, token)
        })?;
        let too_many = || {
            Failure::bad_input(format_args!("more than {LISTED_LIMIT} codes fit the tree's clues"))
        };
        Ok(position.ok_or_else(too_many)?.candidates().to_vec())
    }

    fn miss_json<'a>(&self, name: &'a str, miss: &Miss) -> MissJson<'a> {
        let Given { rules, alphabet, .. } = &self.given;
        MissJson {
            rules: rules.to_string(),
            strategy: TREE,
            name,
            missed: miss.missed,
            path: miss
                .path
                .iter()
                .map(|clue| alphabet.spell_clue(clue.with_both_counts()))
                .collect(),
            target: alphabet.spell(miss.target),
        }
    }
}

/// The error for a program that made two different guesses in one position. It writes codes in the
/// standard symbols, as the program saw them.
fn has_no_tree(program: &str, TwoWays { rows, guesses: [one, other] }: &TwoWays) -> Failure {
    let rows = Vec::from_iter(rows.iter().map(|row| row.with_both_counts().to_string()));
    let when =
        if rows.is_empty() { "first".to_owned() } else { format!("after {}", rows.join(" ")) };
    Failure::NoAnswer(format!(
        "{program}: the program plays one position in two ways, so it has no tree: it guessed {one} \
         {when} in one game, and {other} in another. Make it repeatable, or leave out --save-tree"
    ))
}

/// Refuses a board with too many targets to play them all, and says what to do `instead`.
pub(in crate::cli) fn check_exhaustible(rules: Rules, instead: &str) -> Result<(), Failure> {
    Error::check_size(rules, "a full tournament", LISTED_LIMIT)
        .map_err(|error| Failure::from(error).with_advice(instead))
}

/// Plays `strategy`, showing progress and stopping on Ctrl-C.
pub(in crate::cli) fn play(
    tournament: &Tournament,
    strategy: Builtin,
) -> Result<(EntrantResult, Option<Tree>), Error> {
    let start = Instant::now();
    let run = |token: &_| tournament.clone().token(token).run(strategy);
    let Results { tree, report } = with_progress(&format!("Playing {strategy}"), run)?;
    let entry = EntrantResult::new(strategy.name(), report, start.elapsed());
    Ok((EntrantResult { one_draw: tournament.is_one_draw(strategy), ..entry }, tree))
}
