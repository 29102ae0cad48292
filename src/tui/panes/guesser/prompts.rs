//! What the status line says of the Guesser.

use super::{SIDE, TARGET, check_target, ruled_out};
use crate::{
    engine::coach::describe_suspects,
    game::{
        Guesser, Phase, RuledOut, Slip,
        wording::{self, code_noun},
    },
    tui::{
        command::{Command, Part},
        context::{CodeField, Context, Notice, Tone},
    },
};

pub(super) fn prompt(cx: &Context, guesser: &Guesser, typed: &CodeField) -> Notice {
    let table = cx.table();
    let noun = code_noun(&cx.alphabet);
    let watching = typed.is_selected() && !guesser.is_solved() && !table.takes_turns();
    Notice::plain(match cx.focus.part {
        _ if cx.focus.side != SIDE => return progress(cx, guesser),
        _ if guesser.audit().is_some() => return audit(cx, guesser),
        Part::Score if table.turn() == Some(SIDE.other()) => {
            format!(
                "It is your turn: {} goes to the guess field",
                cx.key(Command::GoTo(Part::Guess))
            )
        }
        Part::Score => return progress(cx, guesser),
        _ if guesser.is_inconsistent() => {
            format!("Type your real {noun} and press Enter, to see which rows were scored wrongly")
        }
        _ if check_target(cx).is_err() => format!("Your {noun} is fixed until this game ends"),
        _ if watching => return progress(cx, guesser),
        _ if table.takes_turns() => {
            format!("Type your {noun} and press Enter, to have it scored for you")
        }
        _ if typed.is_selected() => {
            format!("Type another {noun} and press Enter; or just Enter, to score by hand")
        }
        _ => format!("Type your {noun} to have it scored for you, or none to score by hand; Enter"),
    })
}

/// What the computer is doing, or waiting for.
fn progress(cx: &Context, guesser: &Guesser) -> Notice {
    let alphabet = &cx.alphabet;
    Notice::plain(match guesser.phase() {
        Phase::Thinking => return cx.working("The computer is thinking"),
        Phase::Inconsistent(slip) => return inconsistent(cx, slip),
        Phase::Stopped => "The computer is stopped. Enter lets it go on".to_owned(),
        Phase::Asking(_) if guesser.target().is_some() => {
            "The computer is scoring itself. Any key skips the wait".to_owned()
        }
        Phase::Asking(guess) => {
            let (guess, question) =
                (alphabet.spell_short(*guess), wording::score_question(cx.table().rules()));
            match ruled_out(guesser, guesser.board().len()) {
                None => format!("Score {guess}: how many {}s {question}", alphabet.noun()),
                Some(RuledOut::Probe) => {
                    format!("Score the probe {guess}: how many {question}")
                }
                Some(RuledOut::Overlooks(row)) => {
                    format!("Score {guess}, which overlooks row {}: how many {question}", row + 1)
                }
            }
        }
        Phase::Solved => {
            let (guesses, new) =
                (wording::guesses(guesser.board().len()), cx.key(Command::New(None)));
            format!(
                "The computer found your {} in {guesses}. Press {new} for a new game",
                code_noun(alphabet)
            )
        }
    })
}

fn audit(cx: &Context, guesser: &Guesser) -> Notice {
    let wrong = |row| Some((row + 1, guesser.correction(row)?));
    let wrong: Vec<_> = (0..guesser.board().len()).filter_map(wrong).collect();
    let mends: Vec<_> =
        wrong.iter().map(|(row, score)| format!("row {row} should be {score}")).collect();
    let (first, noun) = (wrong.first().map_or(1, |(row, _)| *row), code_noun(&cx.alphabet));
    let key = if cx.focus == TARGET { "Enter" } else { "Enter in the target field" };
    let text = format!(
        "By your {noun}, {}. {key} corrects row {first} and goes on from there",
        mends.join("; ")
    );
    Notice::new(Tone::Warning, text)
}

fn inconsistent(cx: &Context, slip: &Slip) -> Notice {
    let noun = code_noun(&cx.alphabet);
    let what = format!("No {noun} fits these scores.");
    let [retract, target] = [Command::Retract, Command::GoTo(Part::Target)].map(|it| cx.key(it));
    let way_on =
        format!("Press {retract} to retract, or {target} and enter your {noun} to find the slip");
    let text = match slip {
        Slip::Sought => cx.working(&format!("{what} Looking for the slip")).text,
        Slip::Unsought => format!("{what} {way_on}"),
        Slip::Among(suspects) => format!("{what} {} {way_on}", describe_suspects(suspects)),
    };
    Notice::new(Tone::Bad, text)
}
