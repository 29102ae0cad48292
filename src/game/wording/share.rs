//! Results to share, which show the scores and none of the symbols.

use super::{announcement, counted, guesses, heading};
use crate::game::{
    coaching::accuracy,
    model::{Attempt, Challenge, Ending, Origin, Role, Side},
    seats::Status,
    session::{Contestant, Session},
};

/// The most rows to share. The rest of a long game would only fill the page.
const MOST_ROWS: usize = 20;

/// The player's finished game as text to share. `streak` is the number of days in a row, which only
/// a daily game shows.
pub(crate) fn shareable(session: &Session, streak: Option<u64>) -> Option<String> {
    let rules = session.rules();
    let other = session.seat(Side::Left);
    let board = super::short_board(rules);
    let scorer = session.seat(Side::Right).scorer()?;
    if session.friends().is_some() {
        let end = announcement(session)?;
        return Some(format!("Mark4 ({board}): {}, {}", end.headline, end.reason));
    }
    let ending = scorer.ending()?;
    let origin = session.origin();
    let game = match (origin, heading(session)) {
        (Origin::Daily(date), _) if session.puzzle().is_some() => format!(" daily puzzle {date}"),
        (Origin::Daily(date), _) => format!(" daily {date}"),
        (Origin::Challenge, _) => " challenge".into(),
        _ if session.is_for_sending() => String::new(),
        (_, heading) => heading.map(|name| format!(" {}", name.to_lowercase())).unwrap_or_default(),
    };
    let rows = guesses(scorer.board().len());
    let result = match (ending, session.puzzle()) {
        (Ending::Solved, Some(puzzle)) if puzzle.missed().is_some() => {
            "solved after a wrong answer".into()
        }
        (Ending::Solved, Some(_)) => "solved".into(),
        (_, Some(_)) => "not solved".into(),
        (Ending::Solved, None) => format!("solved in {rows}"),
        (Ending::OutOfRows | Ending::Unfinished, None) => format!("not solved in {rows}"),
        (Ending::Revealed | Ending::Abandoned, None) => format!("gave up after {rows}"),
    };
    let help = if scorer.is_assisted() { ", assisted" } else { "" };
    let mut text = format!("Mark4{game} ({board}): {result}{help}");

    let is_rival = session.links_seats();
    let who = match session.contestant(Side::Left) {
        Contestant::Friend(name) => name.unwrap_or("my friend"),
        _ => "the computer",
    };
    let rival = (is_rival && other.status() == Status::Found)
        .then(|| format!("{who} took {}", other.clues().len()));
    let accuracy = scorer.lost().map(|lost| {
        format!("accuracy {:.0}%", 100.0 * accuracy(lost.into(), scorer.board().len()))
    });
    let streak = (streak.filter(|&days| days > 0 && matches!(origin, Origin::Daily(_))))
        .map(|days| format!("streak {}", counted(days, "day")));
    let figures: Vec<_> = [rival, accuracy, streak].into_iter().flatten().collect();
    if !figures.is_empty() {
        text.extend(["\n", &figures.join(" · ")]);
    }
    // A puzzle's rows are not the player's.
    let rows = if session.puzzle().is_some() { 0 } else { MOST_ROWS };
    for clue in scorer.board().clues().iter().take(rows) {
        let black = clue.score.black();
        let white = clue.score.white();
        let missed = rules.holes() - black - white;
        text.extend(["\n", &"🟩".repeat(black), &"🟡".repeat(white), &"⬜".repeat(missed)]);
    }
    Some(text)
}

/// A challenge or a reply as a message to a friend: who sends it, how they did, and the command.
pub(crate) fn challenge_message(code: &Challenge) -> String {
    let game = format!("Mark4 ({})", super::short_board(code.rules()));
    let help = |attempt: &Attempt| if attempt.assisted { " with help" } else { "" };
    let lead = match code.reply() {
        Some(reply) => {
            let result = match code.found_in(reply) {
                Some(count) => format!("found the secret in {}{}", guesses(count), help(reply)),
                None => "did not find the secret".to_owned(),
            };
            format!(
                "{} played your challenge at {game}, and {result}. See both games:",
                reply.by.name.or("I")
            )
        }
        None => {
            let sent = code.sent();
            let who = sent.by.name.or("I");
            match code.found_in(sent) {
                Some(count) => format!(
                    "{who} found the secret at {game} in {}{}. Can you beat that?",
                    guesses(count),
                    help(sent)
                ),
                None => format!("{who} could not find the secret at {game}. Can you?"),
            }
        }
    };
    format!("{lead}\nmark4 --challenge {code}")
}

/// Describes the challenge code that a finished game can send, if it was played to send one.
pub(crate) fn to_send(session: &Session) -> Option<&'static str> {
    session.shown_target(Side::Right).filter(|_| session.is_for_sending())?;
    Some(match session.mode().challenge() {
        Some(_) => "for the reply that tells your friend how it went",
        None => "to send this game to a friend as a challenge",
    })
}

/// For a challenge code that is only shown: what can be played next, and a description of the
/// challenge. `share` is the name of the key that shares it.
pub(crate) fn about_shown_code(session: &Session, share: &str) -> Option<(&'static str, String)> {
    let code = session.shown_code()?;
    let back = "a return challenge";
    Some(match (session.mode().role()?, code.reply()) {
        (_, None) => (
            "another challenge",
            format!("This one is your own: {share} has its code, for a friend"),
        ),
        (Role::Replier, _) => {
            (back, format!("This reply is your own: {share} has its code, for your friend"))
        }
        (Role::Onlooker, _) => (
            "a challenge of your own",
            "This reply is to somebody else, so it is not counted".into(),
        ),
        _ if code.game().is_none() => (
            back,
            "You chose the number, so your friend's game stands beside the computer's".into(),
        ),
        _ => (back, "This is the reply to your challenge".into()),
    })
}

pub(crate) fn day_done(session: &Session) -> &'static str {
    match session.puzzle() {
        Some(puzzle) if puzzle.missed().is_some() => "Only the first answer counts for the streak",
        Some(_) => "Today's puzzle is done",
        None => "Today's game is done",
    }
}
