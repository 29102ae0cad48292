//! What only a person at a terminal meets: prompts, second tries, progress and Ctrl-C.

use std::thread;

use nix::sys::signal::Signal;
use serde_json::Value;

use crate::{
    program::{MARK4, MM, mark4_in},
    terminal::{CTRL_C, CTRL_D, Terminal},
};

const RATE: &str = "Black and white? ";
const PROGRESS: &str = "(Ctrl-C stops)";

fn mm(line: &str) -> Terminal {
    Terminal::start(MM, line.split_whitespace())
}

#[test]
fn a_person_rates_guesses_is_asked_again_and_undoes_a_slip() {
    mm("--strategy first")
        .expect("Think of a code")
        .expect("Guess 1: 0 0 0 0")
        .answer(RATE, "3 1")
        .expect("Try again: no guess scores 3 1")
        .answer(RATE, "3 0")
        .expect("Codes left: 20")
        .answer(RATE, "0 0")
        .expect("row 1 to 0,0")
        .answer("Type undo", "undo")
        .answer(RATE, "undo")
        .expect("Guess 1: 0 0 0 0")
        .answer(RATE, "0 0")
        .expect("Guess 2: 1 1 1 1")
        .answer(RATE, "4 0")
        .expect("Solved in 2 guesses.")
        .ends(0);
}

#[test]
fn a_person_guesses_or_gives_up() {
    mm("-H 4 6 1 1 2 2")
        .answer("Your guess 1? ", "1236")
        .expect("6 is not on this board")
        .answer("Your guess 1? ", "1234")
        .expect("Rating: 1 black, 1 white")
        .answer("Your guess 2? ", "1122")
        .expect("Solved in 2 guesses.")
        .ends(0);
    mm("-H 4 6 1 1 2 2").expect("Your guess 1? ").press(CTRL_D).expect("was 1 1 2 2.").ends(1);
}

#[test]
fn a_person_hands_a_game_over() {
    mm("-S --strategy first")
        .answer("Your guess 1, or a full stop? ", "0011")
        .answer(RATE, "0 4")
        .expect("Codes left: 1")
        .answer("Your guess 2, or a full stop? ", ".")
        .expect("Guess 2: 1 1 0 0")
        .answer(RATE, "4 0")
        .ends(0);
}

#[test]
fn statistics_are_plain_text_for_a_screen_reader() {
    let shown = mm("-a --strategy minimax 2 3").ends(0);
    assert!(shown.contains("Average") && !shown.contains(['#', '\x1b']), "{shown}");
}

#[test]
fn ctrl_c_at_a_prompt_exits_130() {
    mm("-H").expect("Your guess 1? ").press(CTRL_C).ends(130);
    Terminal::start(MARK4, ["solve", "-"]).expect("then press Ctrl-D").press(CTRL_C).ends(130);
}

#[test]
fn other_signals_exit_with_their_number_unless_nohup_ignores_them() {
    mm("-H").expect("Your guess 1? ").signal(Signal::SIGTERM).ends(143);
    mm("-H").expect("Your guess 1? ").signal(Signal::SIGHUP).ends(129);
    let script = r#"trap '' HUP; exec "$0" -H 1 2 0 2> /dev/null"#;
    let mut ignoring = Terminal::start("sh", ["-c", script, MM]);
    ignoring.press("1\r").expect("0 black").signal(Signal::SIGHUP).press("0\r").ends(0);
}

#[test]
fn ctrl_c_stops_a_strategy() {
    // A million games of the largest board are beyond any machine.
    let line = "tournament --rules 16x32 --sample 1000000 --threads 1";
    let mut terminal = Terminal::start(MARK4, line.split(' '));
    let shown = terminal.expect("Playing best: ").expect(PROGRESS).press(CTRL_C).ends(130);
    assert!(shown.ends_with("mark4: interrupted\n"), "{shown}");
}

#[test]
fn a_signal_stops_a_search_and_keeps_the_best_tree_as_not_proven() {
    let stop = |signal: Signal| {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("best.json");
        // Its proof is far out of reach, so the search is still running whatever the machine.
        let line = "optimize --rules 5x8 --threads 1 --json --save-tree";
        let mut terminal = Terminal::start(MARK4, line.split(' ').chain(file.to_str()));
        let shown = terminal.expect("best total ").signal(signal).ends(128 + signal as u32);
        let object = shown[shown.find('{').unwrap()..].lines().next().unwrap();
        let printed: Value = serde_json::from_str(object).unwrap();
        let replayed = mark4_in(&folder, "tournament --tree best.json --json").json();
        assert_eq!((&printed["proven"], &printed["total"]), (&false.into(), &replayed["total"]));
    };
    thread::scope(|scope| {
        for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
            scope.spawn(move || stop(signal));
        }
    });
}

#[test]
fn the_prompt_for_a_secret_number_ends_at_a_signal_even_after_an_unknown_key() {
    let mut prompt = Terminal::start(MARK4, ["challenge"]);
    prompt.expect("(not shown): ").press("\x1b[E9\r").expect("Try again").expect("(not shown): ");
    prompt.press("\x1b[E").signal(Signal::SIGTERM).ends(143);
}

#[test]
#[cfg(target_os = "linux")]
fn a_sigint_that_the_parent_ignores_stays_ignored() {
    let mut game = Terminal::start("sh", ["-c", "trap '' INT; exec \"$0\" -H 4 6 1 1 2 2", MM]);
    game.expect("Your guess 1? ").signal(Signal::SIGINT).press("1234\n");
    game.answer("Your guess 2? ", "1122").expect("Solved").ends(0);
}
