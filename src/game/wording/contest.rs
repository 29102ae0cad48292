//! What a game and its contestants are called, and how a contest stands.

use std::fmt;

use crate::game::{
    model::{Choice, ModeKind, Origin, Role, Side, Verdict},
    seats::Status,
    session::{Contestant, Session},
};

/// The contestant's name as used in a sentence.
impl fmt::Display for Contestant<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Computer { "the computer" } else { self.label() })
    }
}

impl Contestant<'_> {
    /// The contestant's name as used in a tally or a title.
    pub(crate) fn label(&self) -> &str {
        match self {
            Self::You => "you",
            Self::Computer => "computer",
            Self::Friend(name) => name.unwrap_or("your friend"),
            Self::Named(name) => name,
        }
    }
}

/// What the game is called, unless it is the plain one.
pub(crate) fn heading(session: &Session) -> Option<String> {
    let is_reply = session.mode().challenge().is_some_and(|code| code.reply().is_some());
    let mut heading = match (session.mode().role(), is_reply) {
        (None | Some(Role::Invited), _) => mode_heading(session.mode().kind()),
        (_, false) => Some("Your own challenge"),
        (Some(Role::Replier), true) => Some("Your own reply"),
        (_, true) => Some("Reply"),
    }
    .map(str::to_owned);
    if let Some((heading, puzzle)) = heading.as_mut().zip(session.puzzle()) {
        *heading += &format!(", {}", puzzle.grade().name());
    }
    match (session.origin(), heading) {
        (Origin::Daily(date), None) => Some(format!("Daily {date}")),
        (Origin::Daily(date), Some(heading)) => {
            Some(format!("Daily {date}, {}", heading.to_lowercase()))
        }
        (Origin::Seeded, None) => Some(format!("seed {}", session.seeds().seed.0)),
        (_, heading) => heading,
    }
}

pub(crate) fn mode_name(kind: ModeKind) -> &'static str {
    match kind {
        ModeKind::BothPanes => "Both panes",
        ModeKind::Solo => "Solo",
        ModeKind::Match => "Match",
        ModeKind::Friends => "Friends",
        ModeKind::Puzzle => "Puzzle",
        ModeKind::Helper => "Helper",
        ModeKind::Daily => "Daily game",
        ModeKind::DailyPuzzle => "Daily puzzle",
        ModeKind::Challenge => "Challenge",
    }
}

/// The mode's name in a heading. The default mode needs none, and a daily game's heading starts
/// with its date.
fn mode_heading(kind: ModeKind) -> Option<&'static str> {
    match kind {
        ModeKind::BothPanes | ModeKind::Daily => None,
        ModeKind::DailyPuzzle => Some(mode_name(ModeKind::Puzzle)),
        _ => Some(mode_name(kind)),
    }
}

/// The heading, with the computer's level and the length of the series where there are any.
pub(crate) fn heading_with_level(session: &Session) -> Option<String> {
    let level = session.guesser().map(|guesser| format!("level {}", guesser.level().name()));
    let length =
        session.series().and_then(|series| series.first_to).map(|wins| format!("first to {wins}"));
    let parts: Vec<_> = [heading(session), level, length].into_iter().flatten().collect();
    (!parts.is_empty()).then(|| parts.join(", "))
}

/// The order in which to name the sides: the player first, or two friends from left to right.
fn sides_in_order(session: &Session) -> [Side; 2] {
    if session.contestant(Side::Right) == Contestant::You {
        [Side::Right, Side::Left]
    } else {
        Side::BOTH
    }
}

/// How a series stands: `you 2, computer 1, drawn 1`. A friend's name may end in a digit, so
/// between friends it is `Ada leads 2–1`.
pub(crate) fn standing(session: &Session) -> Option<String> {
    let tally = session.tally()?;
    let leader =
        if tally.wins(Side::Left) > tally.wins(Side::Right) { Side::Left } else { Side::Right };
    let games = format!("{}–{}", tally.wins(leader), tally.wins(leader.other()));
    let wins = match session.contestant(leader) {
        Contestant::Named(_) if tally.won == tally.lost => format!("tied {games}"),
        Contestant::Named(name) => format!("{name} leads {games}"),
        _ => format!("you {}, computer {}", tally.won, tally.lost),
    };
    Some(if tally.drawn > 0 { format!("{wins}, drawn {}", tally.drawn) } else { wins })
}

pub(crate) fn odds(session: &Session) -> Option<String> {
    let chances = session.chances()?;
    let chance_for = |side| {
        let chance = if side == Side::Right { chances.win } else { chances.loss };
        format!("{} for {}", super::percent(chance), session.contestant(side))
    };
    Some(format!("Chance to win: {}", sides_in_order(session).map(chance_for).join(", ")))
}

/// Who could end the series with this game.
pub(crate) fn match_point(session: &Session) -> Option<String> {
    let wins = session.series()?.first_to?;
    match session.match_points()[..] {
        [side] => Some(format!("Match point to {}", session.contestant(side))),
        [_, _] if wins.get() > 1 => Some("This game decides the series".to_owned()),
        _ => None,
    }
}

/// What the key for the next game is called, after a verdict.
pub(crate) fn next_game_name(session: &Session) -> &'static str {
    match session.series() {
        None => "new game",
        Some(series) if series.first_to.is_some() && session.series_winner().is_none() => {
            "next game"
        }
        Some(_) => "rematch",
    }
}

/// What is at stake in the next game of a series, after a verdict.
pub(crate) fn next_stakes(session: &Session) -> Option<String> {
    let series = session
        .series()
        .filter(|series| session.series_winner().is_none() && series.next_level.is_none())?
        .next(session.verdict()?);
    match series.match_points()[..] {
        [] => None,
        [side] => Some(format!("It is match point to {}", session.contestant(side))),
        _ => Some("Whoever wins it takes the series".to_owned()),
    }
}

/// What the next game is, once the present one is over.
pub(crate) fn next_game(session: &Session) -> String {
    let Some(series) = session.series() else { return "a new game".to_owned() };
    if let Some(level) = series.next_level {
        return format!("a new series at the level {}, from 0–0", level.name());
    }
    let next = if series.first_to.is_some() { "the next game" } else { "a rematch" };
    match session.contestant(series.begins.other()) {
        _ if session.series_winner().is_some() => "a rematch, from 0–0".to_owned(),
        Contestant::You => format!("{next}: you begin"),
        other => format!("{next}: {other} begins"),
    }
}

/// The end of a contest, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Announcement {
    /// The verdict from the reader's point of view. Between friends, either one's win is `Won`.
    pub(crate) verdict: Verdict,
    pub(crate) headline: String,
    pub(crate) reason: String,
}

pub(crate) fn announcement(session: &Session) -> Option<Announcement> {
    let verdict = session.verdict()?;
    let series = if session.series_winner().is_some() { " THE SERIES" } else { "" };
    let who = |side| session.contestant(side);
    let rows = |side| session.seat(side).clues().len();
    let named_winner = verdict.winner().filter(|&side| matches!(who(side), Contestant::Named(_)));
    let headline = match (verdict, named_winner) {
        (_, Some(winner)) => format!("{} WINS{series}", who(winner).label().to_uppercase()),
        (Verdict::Won, _) => format!("YOU WIN{series}"),
        (Verdict::Drawn, _) => "A DRAW".into(),
        (Verdict::Lost, _) => format!("YOU LOSE{series}"),
    };
    let first = named_winner.unwrap_or(Side::Right);
    let failed = Side::BOTH.into_iter().find(|&side| session.seat(side).status() == Status::Failed);
    let other = first.other();
    let guesses = super::guesses(rows(first));
    let early_win = early_win(session)
        .map(|(winner, took)| format!("{} took only {}", who(winner), super::guesses(took)));
    let reason = early_win.unwrap_or_else(|| match (verdict, failed.map(who)) {
        (Verdict::Drawn, Some(_)) => "neither of you found it".into(),
        (Verdict::Drawn, None) => format!("{guesses} each"),
        (_, Some(loser)) if !session.takes_turns() => format!("{loser} did not find it"),
        (_, Some(loser)) => format!("{loser} gave up"),
        (_, None) => format!("{guesses} to {}'s {}", who(other), rows(other)),
    });
    let games = session
        .series_winner()
        .zip(session.tally())
        .map(|(_, tally)| format!("; {}–{} in games", tally.wins(first), tally.wins(other)));
    let reason = reason + &games.unwrap_or_default();
    let verdict = if named_winner.is_some() { Verdict::Won } else { verdict };
    Some(Announcement { verdict, headline, reason })
}

/// The winner and its guesses, if the loser has not found its number in as many. Whether the loser
/// gave up after that makes no difference.
fn early_win(session: &Session) -> Option<(Side, usize)> {
    let winner = session.verdict()?.winner()?;
    let took = session.seat(winner).found_in()?;
    let loser = session.seat(winner.other());
    (loser.found_in().is_none() && loser.clues().len() >= took).then_some((winner, took))
}
