//! What the status line says of the helper.

use super::{HelperPane, SCORE, TRIES};
use crate::{
    engine::coach::describe_suspects,
    game::{
        Helper, Suggestion,
        wording::{self, code_noun},
    },
    tui::{
        command::Command,
        context::{Context, Notice, Tone},
    },
};

pub(super) fn prompt(cx: &Context, helper: &Helper, pane: &HelperPane) -> Notice {
    let noun = code_noun(&cx.alphabet);
    Notice::plain(match (cx.focus, pane.recalled, helper.suggestion()) {
        (TRIES, ..) => "How many tries has your game left? Leave it blank for no limit".to_owned(),
        (SCORE, ..) if pane.check_open(helper).is_ok() => {
            let question = wording::score_question(cx.table().rules());
            format!("Enter its score: how many {}s {question}", cx.alphabet.noun())
        }
        (_, Some(row), _) => {
            let remove = cx.key(Command::Retract);
            format!(
                "Row {}: retype its guess, or Enter for its score. {remove} removes it; Esc leaves it",
                row + 1
            )
        }
        _ if helper.is_solved() => {
            let new = cx.key(Command::New(None));
            return Notice::new(
                Tone::Good,
                format!("That is the {noun}. Press {new} for a new game"),
            );
        }
        _ if helper.is_inconsistent() => return inconsistent(cx, helper),
        _ if !pane.guess.is_empty() => "Type the guess that you played, and press Enter".to_owned(),
        (.., Some(suggestion)) => advice(cx, helper, suggestion),
        _ if helper.is_stopped() => "The computer is stopped. Enter lets it go on".to_owned(),
        _ => return cx.working("The computer is thinking"),
    })
}

fn advice(
    cx: &Context,
    helper: &Helper,
    Suggestion { guess, chance, exact }: Suggestion,
) -> String {
    let spelt = cx.alphabet.spell(guess);
    let survey = helper.survey();
    let is_listed_whole =
        survey.is_some_and(|it| it.left.exact && it.left.codes == it.codes.len() as u128);
    let is_probe = match helper.allows_wrong_score() {
        true => is_listed_whole && survey.is_some_and(|it| !it.codes.contains(&guess)),
        false => {
            helper.board().rules_out(guess, usize::MAX).is_some()
                || !cx.table().rules().is_target(guess)
        }
    };
    let advice = match (chance, helper.tries_left()) {
        _ if is_listed_whole && survey.is_some_and(|it| it.codes == [guess]) => {
            format!("It must be {spelt}")
        }
        (Some(chance), Some(tries)) => {
            let (about, chance) = (if exact { "" } else { "about " }, wording::percent(chance));
            let tries =
                if tries == 1 { "this last try".to_owned() } else { format!("{tries} tries") };
            format!("Try {spelt}: the chance with {tries} is {about}{chance}")
        }
        (_, Some(0)) => format!("No tries are left; the next guess would be {spelt}"),
        _ if is_probe => format!("Try {spelt}, a probe that tells most"),
        _ => format!("Try {spelt}"),
    };
    format!("{advice}. Enter takes it, or type your own")
}

fn inconsistent(cx: &Context, helper: &Helper) -> Notice {
    let noun = code_noun(&cx.alphabet);
    let go_on = cx.key(Command::AllowWrongScore);
    let text = match helper.suspects() {
        _ if helper.allows_wrong_score() => {
            format!(
                "No {noun} fits, even if one score is wrong. The up arrow picks a row to correct"
            )
        }
        None if !helper.is_stopped() => {
            cx.working(&format!("No {noun} fits these scores. Looking for the slip")).text
        }
        suspects => format!(
            "No {noun} fits these scores. {}The up arrow picks a row to correct, and {go_on} goes on, allowing for one wrong score",
            suspects.map(|suspects| describe_suspects(suspects) + " ").unwrap_or_default()
        ),
    };
    Notice::new(Tone::Bad, text)
}
