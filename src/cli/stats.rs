//! `mark4 stats`: what the finished games add up to, board by board.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use clap::Args;
use serde::Serialize;

use super::{
    Failure,
    failure::note,
    output::{json_line, rounded},
};
use crate::{
    engine::{board::Rules, coach::Grade, notation::Alphabet},
    game::{Choice, Level, Tally, wording},
    open_games::record_pending_results,
    store::{
        BoardStatistics, Clock, Games, Histogram, History, Paths, Puzzles, SeriesTally, Statistics,
        Store, Streak, Trend,
    },
};

const MOST_BARS: usize = 16;
const BAR: u64 = 20;

#[derive(Args, Debug)]
#[command(after_help = "Examples:\n  mark4 stats\n  mark4 stats --json")]
pub(super) struct StatsArgs {
    /// Print one JSON object a board
    #[arg(long)]
    json: bool,
}

/// The history, with a word on standard error about any lines of it that cannot be read.
pub(super) fn history() -> Result<History, Failure> {
    // Without a home directory nothing has ever been saved.
    let Ok(paths) = Paths::usual() else { return Ok(History::default()) };
    record_pending_results(&mut Store::at(Ok(paths.clone())));
    let (history, warning) = History::load(&paths.history).map_err(Failure::BadInput)?;
    warning.into_iter().for_each(|warning| note(format_args!("mark4: {warning}")));
    Ok(history)
}

impl StatsArgs {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let statistics = Statistics::of(&history()?, Clock::default().now());
        if statistics.boards.is_empty() {
            note("No games have been finished yet.");
        }
        for (index, (&rules, board)) in statistics.boards.iter().enumerate() {
            if self.json {
                json_line(out, &BoardObject::new(rules, board))?;
            } else {
                write!(out, "{}", if index > 0 { "\n" } else { "" })?;
                print(out, rules, board)?;
            }
        }
        Ok(())
    }
}

fn print(out: &mut impl Write, rules: Rules, board: &BoardStatistics) -> io::Result<()> {
    writeln!(out, "{rules}: {}", wording::board(rules, &Alphabet::Standard))?;
    for line in board.summary() {
        writeln!(out, "  {:10}{}", line.label, line.text)?;
    }
    let no_games = Histogram::default();
    let opponent = board.usual_opponent();
    let both = [&board.plain.solved, opponent.map_or(&no_games, |(_, solved)| solved)];
    let spans = Histogram::buckets(both, MOST_BARS);
    if !spans.is_empty() {
        let level = opponent.map(|(level, _)| format!(", {}", level.name())).unwrap_or_default();
        writeln!(out, "\n  Guesses  {:>7} {:20} {:>8}{level}", "you", "", "computer")?;
    }
    for &span in &spans {
        let [yours, its] = both.map(|histogram| {
            let most = spans.iter().map(|&span| histogram.within(span)).max().unwrap_or(0);
            let games = histogram.within(span);
            format!("{games:>8} {:20}", "#".repeat((games * BAR).div_ceil(most.max(1)) as usize))
        });
        writeln!(out, "{}", format!("  {span:>8}{yours} {its}").trim_end())?;
    }
    Ok(())
}

#[derive(Serialize)]
struct GamesObject {
    games: u64,
    given_up: u64,
    unfinished: u64,
    average: Option<f64>,
    histogram: Histogram,
}

impl GamesObject {
    fn of(games: &Games) -> Self {
        Self {
            games: games.played(),
            given_up: games.given_up,
            unfinished: games.unfinished,
            average: games.solved.average().map(|average| rounded(average, 4)),
            histogram: games.solved.clone(),
        }
    }
}

#[derive(Serialize)]
struct BoardObject<'a> {
    rules: String,
    #[serde(flatten)]
    plain: GamesObject,
    recent_average: Option<f64>,
    earlier_average: Option<f64>,
    /// The computer's solved games, over all levels.
    computer: GamesObject,
    computer_by_level: BTreeMap<Level, GamesObject>,
    assisted: GamesObject,
    evasive: GamesObject,
    matches: &'a BTreeMap<Level, Tally>,
    assisted_matches: &'a BTreeMap<Level, Tally>,
    series: &'a BTreeMap<Level, SeriesTally>,
    daily: DailyObject,
    daily_puzzle: DailyObject,
    recent_lost: Option<f64>,
    earlier_lost: Option<f64>,
    limited: LimitedObject,
    friends: FriendsObject,
    assisted_friends: FriendsObject,
    challenges: ChallengesObject,
    assisted_challenges: Tally,
    puzzles: &'a BTreeMap<Grade, Puzzles>,
}

#[derive(Serialize)]
struct LimitedObject {
    #[serde(flatten)]
    games: GamesObject,
    out_of_rows: u64,
}

#[derive(Serialize)]
struct FriendsObject {
    games: u64,
    left_won: u32,
    right_won: u32,
    drawn: u32,
}

#[derive(Serialize)]
struct ChallengesObject {
    #[serde(flatten)]
    games: GamesObject,
    #[serde(flatten)]
    verdicts: Tally,
}

#[derive(Serialize)]
struct DailyObject {
    played: u64,
    streak: u64,
    best_streak: u64,
}

impl<'a> BoardObject<'a> {
    fn new(rules: Rules, board: &'a BoardStatistics) -> Self {
        let daily = |it: Streak| DailyObject {
            played: it.played,
            streak: it.current,
            best_streak: it.best,
        };
        let friends = |it: Tally| FriendsObject {
            games: it.games(),
            left_won: it.lost,
            right_won: it.won,
            drawn: it.drawn,
        };
        let solved = Histogram::pooled(board.computer.values().map(|games| &games.solved));
        let recent = |trend: Option<Trend>| Some(rounded(trend?.recent, 4));
        let earlier = |trend: Option<Trend>| Some(rounded(trend?.before?, 4));
        Self {
            rules: rules.to_string(),
            plain: GamesObject::of(&board.plain),
            recent_average: recent(board.trend()),
            earlier_average: earlier(board.trend()),
            computer: GamesObject::of(&Games { solved, ..Games::default() }),
            computer_by_level: board
                .computer
                .iter()
                .map(|(&level, games)| (level, GamesObject::of(games)))
                .collect(),
            assisted: GamesObject::of(&board.assisted),
            evasive: GamesObject::of(&board.evasive),
            matches: &board.matches,
            assisted_matches: &board.assisted_matches,
            series: &board.series,
            daily: daily(board.daily),
            daily_puzzle: daily(board.daily_puzzle),
            recent_lost: recent(board.lost_trend()),
            earlier_lost: earlier(board.lost_trend()),
            limited: LimitedObject {
                games: GamesObject::of(&board.limited),
                out_of_rows: board.limited.out_of_rows,
            },
            friends: friends(board.friends),
            assisted_friends: friends(board.assisted_friends),
            challenges: ChallengesObject {
                games: GamesObject::of(&board.challenges),
                verdicts: board.challenge_verdicts,
            },
            assisted_challenges: board.assisted_challenges,
            puzzles: &board.puzzles,
        }
    }
}
