//! A board's statistics in words, for the screen and the command line alike.

use std::collections::BTreeMap;

use super::{BoardStatistics, Games, Trend};
use crate::game::{Choice, Level, Tally, wording::counted};

impl BoardStatistics {
    /// A label and a line for each thing that there is something to say about.
    pub(crate) fn summary(&self) -> Vec<(&'static str, String)> {
        let computer = (self.computer.average()).map(|average| {
            format!("{}, average {average:.2}", counted(self.computer.games(), "game"))
        });
        let daily = (self.daily.played > 0).then(|| {
            let (streak, best) = (counted(self.daily.current, "day"), self.daily.best);
            format!("{} played, streak {streak}, best {best}", self.daily.played)
        });
        let apart = [
            ("You", games(&self.plain)),
            ("Computer", computer),
            ("Trend", self.trend().map(trend)),
            ("Assisted", games(&self.assisted)),
            ("Evasive", games(&self.evasive)),
            ("Daily", daily),
        ];
        let matches =
            matches(&self.matches, "").chain(matches(&self.assisted_matches, ", assisted"));
        let matches = matches
            .enumerate()
            .map(|(index, line)| (if index == 0 { "Matches" } else { "" }, line));
        apart.into_iter().filter_map(|(label, line)| Some((label, line?))).chain(matches).collect()
    }
}

fn games(games: &Games) -> Option<String> {
    let average = games.solved.average().map(|average| format!("average {average:.2}"));
    let given_up = (games.given_up > 0).then(|| format!("{} given up", games.given_up));
    let parts = [Some(counted(games.played(), "game")), average, given_up];
    (games.played() > 0).then(|| parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

fn trend(Trend { games, recent, before }: Trend) -> String {
    let change = before.map_or_else(String::new, |before| match recent.total_cmp(&before) {
        std::cmp::Ordering::Less => format!(", better than {before:.2} before"),
        std::cmp::Ordering::Equal => ", as before".to_owned(),
        std::cmp::Ordering::Greater => format!(", worse than {before:.2} before"),
    });
    let span = if games == 1 { "game".to_owned() } else { format!("{games} games") };
    format!("average {recent:.2} in the last {span}{change}")
}

fn matches(by_level: &BTreeMap<Level, Tally>, kind: &str) -> impl Iterator<Item = String> {
    by_level.iter().map(move |(level, Tally { won, drawn, lost })| {
        format!("{}{kind}: won {won}, drawn {drawn}, lost {lost}", level.name())
    })
}
