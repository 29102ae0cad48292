//! A board's statistics in words, for the screen and the command line alike.

use std::collections::BTreeMap;

use super::{Accuracy, BoardStatistics, Games, Puzzles, Streak};
use crate::game::{Choice, Level, Tally, wording::counted};

pub(crate) struct SummaryLine {
    /// Only the first line of a kind has a label.
    pub(crate) label: &'static str,
    pub(crate) text: String,
}

impl BoardStatistics {
    /// The lines of the summary, leaving out the categories with no games.
    pub(crate) fn summary(&self) -> Vec<SummaryLine> {
        let computer = self.computer.iter().filter_map(|(level, its_games)| {
            Some(format!("{}: {}", level.name(), games(its_games)?))
        });
        let matches =
            matches(&self.matches, "").chain(matches(&self.assisted_matches, ", assisted"));
        let series = self.series.iter().map(|(level, series)| {
            format!("{}: won {}, lost {}", level.name(), series.won, series.lost)
        });
        let daily = [streak(self.daily, "game"), streak(self.daily_puzzle, "puzzle")];
        let friends =
            with_and_without_help(self.friends, self.assisted_friends).map(|(tally, kind)| {
                let Tally { won, drawn, lost } = tally;
                let games = counted(tally.games(), "game");
                format!("{games}{kind}: left won {lost}, right won {won}, drawn {drawn}")
            });
        let challenges = with_and_without_help(self.challenge_verdicts, self.assisted_challenges)
            .map(|(verdicts, kind)| format!("against friends{kind}: {}", tally(verdicts)));
        let puzzles = self
            .puzzles
            .iter()
            .map(|(grade, &counts)| format!("{}: {}", grade.name(), puzzles(counts)));

        let sections: [(&str, Vec<String>); 12] = [
            ("You", Vec::from_iter(games(&self.plain))),
            ("Accuracy", Vec::from_iter(self.accuracy.map(accuracy))),
            ("Computer", computer.collect()),
            ("Matches", matches.collect()),
            ("Series", series.collect()),
            ("Daily", daily.into_iter().flatten().collect()),
            ("Assisted", Vec::from_iter(games(&self.assisted))),
            ("Evasive", Vec::from_iter(games(&self.evasive))),
            ("Limited", Vec::from_iter(games(&self.limited))),
            ("Friends", friends.collect()),
            ("Challenge", games(&self.challenges).into_iter().chain(challenges).collect()),
            ("Puzzles", puzzles.collect()),
        ];
        let mut lines = Vec::new();
        for (label, texts) in sections {
            for (index, text) in texts.into_iter().enumerate() {
                lines.push(SummaryLine { label: if index == 0 { label } else { "" }, text });
            }
        }
        lines
    }
}

/// Describes games, as in `5 games, average 5.33, leaving out 1 given up and 1 unfinished`.
fn games(games: &Games) -> Option<String> {
    let played = Some(games.played()).filter(|&played| played > 0)?;
    let unsolved = [
        if_any(games.out_of_rows, "out of rows"),
        if_any(games.given_up, "given up"),
        if_any(games.unfinished, "unfinished"),
    ];
    let unsolved = Vec::from_iter(unsolved.into_iter().flatten()).join(" and ");
    let played = counted(played, "game");
    Some(match games.solved.average() {
        None => format!("{played}: {unsolved}"),
        Some(average) if unsolved.is_empty() => format!("{played}, average {average:.2}"),
        Some(average) => format!("{played}, average {average:.2}, leaving out {unsolved}"),
    })
}

fn accuracy(Accuracy { games, share }: Accuracy) -> String {
    let span = if games == 1 { "solved game".to_owned() } else { format!("{games} solved games") };
    format!("{:.0}% in your last {span}", 100.0 * share)
}

fn streak(streak: Streak, noun: &str) -> Option<String> {
    let played = counted(streak.played, noun);
    let current = counted(streak.current, "day");
    (streak.played > 0).then(|| format!("{played}, streak {current}, longest {}", streak.best))
}

fn puzzles(Puzzles { solved, solved_with_hints, failed, run, best_run }: Puzzles) -> String {
    let parts = [
        Some(format!("{solved} solved")),
        if_any(solved_with_hints, "with hints"),
        if_any(failed, "failed"),
        (best_run > 0).then(|| format!("run {run}, best {best_run}")),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

fn if_any(count: u64, what: &str) -> Option<String> {
    (count > 0).then(|| format!("{count} {what}"))
}

fn tally(Tally { won, drawn, lost }: Tally) -> String {
    format!("won {won}, drawn {drawn}, lost {lost}")
}

fn matches(by_level: &BTreeMap<Level, Tally>, kind: &str) -> impl Iterator<Item = String> {
    by_level.iter().map(move |(level, &games)| format!("{}{kind}: {}", level.name(), tally(games)))
}

/// The non-empty tallies, each with the suffix that says whether it is assisted.
fn with_and_without_help(
    unassisted: Tally,
    assisted: Tally,
) -> impl Iterator<Item = (Tally, &'static str)> {
    [(unassisted, ""), (assisted, ", assisted")].into_iter().filter(|(tally, _)| tally.games() > 0)
}
