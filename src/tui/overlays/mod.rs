//! The pages that open over the panes.

mod challenge;
mod choices;
mod commands;
mod help;
mod menu;
mod options;
mod past_games;
mod reasoning;
mod review;
mod setting;
mod share;
mod spoiler;
mod statistics;
mod text_page;
mod unfinished;

use reasoning::ReasoningPage;
use review::ReviewPage;
pub(crate) use spoiler::SpoilerQuestion;

use super::{
    command::Page,
    component::Overlay,
    context::{CommandError, Context},
};
use crate::game::{Hint, Notes, Reasoning, Review, Scorer};

/// Builds the overlay for `page`, or says why it has nothing to show yet.
pub(crate) fn open(cx: &Context, page: Page) -> Result<Box<dyn Overlay>, CommandError> {
    Ok(match page {
        Page::Menu => Box::new(menu::Menu::new(cx)),
        Page::Commands => Box::new(commands::CommandList::default()),
        Page::Challenge => Box::new(challenge::ChallengeEntry::new(cx)),
        Page::Options => Box::new(options::Options::new(cx)),
        Page::Review => return open_review(cx),
        Page::Share => Box::new(share::Share::open(cx)?),
        Page::Unfinished => Box::new(unfinished::UnfinishedGames::open(cx)?),
        Page::PastGames => {
            let history = cx
                .games
                .history_path()
                .ok_or("Nothing is being saved, so there are no past games")?;
            Box::new(past_games::PastGamesPage::new(history.to_owned()))
        }
        Page::Statistics => Box::new(statistics::StatisticsPage::new(cx)),
        Page::Help => Box::new(help::Help::default()),
    })
}

/// Opens the page for the review key: the reasoning behind a hint during a game, and afterwards the
/// game's review or the puzzle's solution.
fn open_review(cx: &Context) -> Result<Box<dyn Overlay>, CommandError> {
    let session = cx.session();
    let has_scorer = |&side: &_| session.seat(side).scorer().is_some();
    let side = Some(cx.focus.side).filter(has_scorer).unwrap_or(session.scorer_side());
    let scorer = session.seat(side).scorer().ok_or("There is no game of yours here to review")?;
    match (session.shown_target(side), session.puzzle()) {
        (None, puzzle) => {
            let not_yet = match puzzle {
                Some(_) => "The reasoning opens once you have the answer",
                None => "The review opens when your game is over",
            };
            Ok(Box::new(ReasoningPage::new(reasoning_of_hint(scorer).ok_or(not_yet)?)))
        }
        (Some(_), Some(puzzle)) => {
            Ok(Box::new(ReasoningPage::new(Reasoning::new(session.rules(), puzzle.given()))))
        }
        _ if scorer.board().is_empty() => Err("There are no guesses to review".into()),
        (Some(_), None) => {
            let review = Review::of(session.rules(), &scorer.played());
            Ok(Box::new(ReviewPage::new(review, session.contestant(side))))
        }
    }
}

/// The steps behind the current hint, if it has any.
fn reasoning_of_hint(scorer: &Scorer) -> Option<Reasoning> {
    let hint = scorer.hint().filter(|hint| !hint.steps().is_empty())?;
    // The proof that a note is wrong must not rely on the player's notes.
    let notes = match hint {
        Hint::WrongNote { .. } => Notes::new(scorer.board().rules()),
        _ => scorer.notes().clone(),
    };
    Some(Reasoning::of_hint(hint.steps(), scorer.board().clues(), notes))
}
