//! The ways in which terminals and their users trip programs up. The panic is tested beside the
//! terminal guard, and a key's release beside the fields, since no input here can cause either.

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use vt100::{Color, MouseProtocolMode};

use crate::terminal::{Home, MARK4, Terminal};

fn is_taken_over(terminal: &Terminal) -> bool {
    let screen = terminal.screen();
    let mouse = screen.mouse_protocol_mode() != MouseProtocolMode::None;
    screen.alternate_screen() && screen.bracketed_paste() && mouse
}

#[track_caller]
fn assert_restored(terminal: &mut Terminal) {
    let screen = terminal.screen();
    assert!(!screen.alternate_screen() && !screen.bracketed_paste() && !screen.hide_cursor());
    assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
    let modes = terminal.modes();
    assert!(modes.contains("ICANON") && modes.contains("ISIG"), "{modes}");
}

fn with_variable(home: &Home, flags: &str, name: &str, value: &str) -> Terminal {
    let mut command = home.mark4(flags);
    command.env(name, value);
    Terminal::open(command)
}

fn in_a_shell(home: &Home, script: &str) -> Terminal {
    Terminal::open(home.command("/bin/sh", &["-c", script, MARK4]))
}

fn cells(terminal: &Terminal) -> impl Iterator<Item = &vt100::Cell> {
    (0..24 * 80).filter_map(|at| terminal.screen().cell(at / 80, at % 80))
}

#[test]
fn every_way_out_restores_the_terminal() {
    let keys = ["q", "\x03"].map(|key| (key, None, 0));
    let signals = [
        (Signal::SIGHUP, 129),
        (Signal::SIGINT, 130),
        (Signal::SIGQUIT, 131),
        (Signal::SIGTERM, 143),
    ];
    let signals = signals.map(|(signal, status)| ("", Some(signal), status));
    for (key, signal, status) in keys.into_iter().chain(signals) {
        let home = Home::new();
        let mut game = home.play("");
        game.press("?").shows("How to play");
        assert!(is_taken_over(&game) && !game.modes().contains("ICANON"));
        if let Some(signal) = signal {
            game.signal(signal);
        }
        assert_eq!(game.press(key).ends(), status);
        assert_restored(&mut game);
    }
}

#[test]
fn closing_the_window_ends_the_game_quietly_even_if_no_sighup_arrives() {
    // In the second, the game is not the session's leader, and the leader ignores the signal.
    for script in ["exec \"$0\" 2>errors", "trap '' HUP; \"$0\" 2>errors; exit $?"] {
        let home = Home::new();
        assert_eq!(in_a_shell(&home, script).shows("q quit").hang_up().ends(), 129);
        assert_eq!(std::fs::read_to_string(home.path().join("errors")).unwrap(), "");
    }
}

/// The `sh` of macOS edits its lines, and so changes the terminal's modes at every prompt.
const PLAIN_SHELL: &str = if cfg!(target_os = "macos") { "/bin/dash" } else { "/bin/sh" };

#[test]
fn ctrl_z_hands_over_to_the_shell_and_fg_brings_the_game_back_whole() {
    let home = Home::new();
    let mut shell = Terminal::open(home.command(PLAIN_SHELL, &["-i"]));
    shell
        .press(&format!("'{MARK4}' --seed 7\n"))
        .shows("q quit")
        .press("0123\r45")
        .shows("2 4 5 _ _");
    for round in 1..=2 {
        shell.press("\x1a").wait_for("the shell", |shell| {
            (shell.text().matches("Stopped").count() == round).then_some(())
        });
        shell.press(&format!("echo usable $((40 + {round}))\n"));
        assert!(!shell.shows(&format!("usable 4{round}")).screen().alternate_screen());
        shell.press("fg\n").scores("0123").shows("2 4 5 _ _").shows("q quit");
        assert!(is_taken_over(&shell));
    }
    shell.press("67\r").scores("4567");
}

/// An interactive shell that has started the game, whose process is in the file `pid`.
fn started_by_a_shell(home: &Home) -> Terminal {
    let mut shell = Terminal::open(home.command(PLAIN_SHELL, &["-i"]));
    shell.press(&format!("sh -c 'echo $$ >pid; exec \"$0\"' '{MARK4}'\n")).shows("q quit");
    shell
}

#[test]
fn a_suspended_game_that_is_killed_ends_without_touching_the_terminal() {
    let home = Home::new();
    let mut shell = started_by_a_shell(&home);
    let before = shell.press("\x1a").shows("Stopped").written.len();
    // This is what `kill %1` does in a shell that sends SIGCONT too.
    shell.press("kill %1; bg; wait %1; echo status $?\n").shows("status 143");
    assert!(!shell.written[before..].contains(&0x1b));
    assert_restored(&mut shell);
}

#[test]
fn a_game_in_the_background_leaves_the_terminal_to_the_shell_until_fg() {
    let home = Home::new();
    let mut shell = started_by_a_shell(&home);
    let before = shell.press("\x1a").shows("Stopped").written.len();
    // Modes that the shell has for a while must not be taken for the ones to restore.
    shell.press("stty -isig; bg; sleep 0.2; stty isig; echo usable $((6 * 7))\n");
    shell.shows("usable 42").press("jobs\n").shows("Running");
    assert!(!shell.written[before..].contains(&0x1b));
    shell.press("fg; echo status $?\n").shows("q quit").press("q").shows("status 0");
    assert_restored(&mut shell);
}

#[test]
fn sigtstp_from_outside_does_what_ctrl_z_does() {
    let home = Home::new();
    let mut shell = started_by_a_shell(&home);
    let game = std::fs::read_to_string(home.path().join("pid")).unwrap();
    kill(Pid::from_raw(game.trim().parse().unwrap()), Signal::SIGTSTP).unwrap();
    assert_restored(shell.shows("Stopped"));
    assert!(is_taken_over(shell.press("fg\n").shows("q quit")));
}

#[test]
fn with_no_shell_to_continue_it_the_game_is_not_suspended() {
    let home = Home::new();
    let mut game = home.play("--seed 7");
    let has_left = |times| {
        move |game: &Terminal| {
            let written = String::from_utf8_lossy(&game.written);
            (written.matches("\x1b[?1049l").count() == times && is_taken_over(game)).then_some(())
        }
    };
    game.signal(Signal::SIGTSTP).wait_for("the game to come back", has_left(1));
    game.press("\x1a").wait_for("the game to come back again", has_left(2));
    game.shows("q quit").press("0123\r").scores("0123").quit();
}

#[test]
fn no_part_of_a_sequence_becomes_a_key() {
    let home = Home::new();
    let mut game = home.play("--seed 7");
    assert_eq!(game.screen().mouse_protocol_mode(), MouseProtocolMode::AnyMotion);
    game.press("9\x1b\x1b[<35;60;9M9\x1b\x1b[A0123\r").scores("0123");
    assert!(!game.text().contains("Match"));
}

#[test]
fn a_resize_after_an_unknown_key_is_drawn() {
    let home = Home::new();
    let mut game = home.play("");
    game.press("1\x1b[E").shows("1 1 _ _ _").resize(24, 6).shows("too small");
}

#[test]
fn a_terminal_of_no_size_is_taken_for_80_by_24_and_a_vast_one_is_cut_short() {
    let home = Home::new();
    let mut serial = in_a_shell(&home, "stty rows 0 columns 0; exec \"$0\"");
    serial.shows("q quit").shows("Guesser").quit();
    let mut vast = in_a_shell(&home, "stty rows 65535 columns 65535; exec \"$0\"");
    vast.wait_for("a frame", |vast| {
        String::from_utf8_lossy(&vast.written).contains("quit").then_some(())
    });
    vast.quit();
    assert_restored(&mut vast);
}

#[test]
fn colours_follow_what_the_terminal_has() {
    for (term, colours) in [
        ("xterm-mono", 0..=0),
        ("linux", 1..=8),
        ("xterm-16color", 9..=16),
        ("vte-256color", 17..=256),
    ] {
        let home = Home::new();
        let mut game =
            with_variable(&home, "--seed 7 --rules 4x12 --symbols colours", "TERM", term);
        game.shows("q quit").press("RGBY\r").shows("RGBY has");
        let needed = |colour| if let Color::Idx(index) = colour { u16::from(index) + 1 } else { 0 };
        let used = cells(&game).flat_map(|cell| [cell.fgcolor(), cell.bgcolor()].map(needed));
        assert!(colours.contains(&used.max().unwrap()), "{term}");
        assert!(
            cells(&game).all(|cell| {
                cell.fgcolor() == Color::Default || cell.fgcolor() != cell.bgcolor()
            })
        );
    }
}

#[test]
fn without_a_usable_terminal_one_line_points_to_the_other_programs() {
    let home = Home::new();
    let terminals = [
        in_a_shell(&home, "echo 0123 | \"$0\""),
        in_a_shell(&home, "\"$0\" >output"),
        with_variable(&home, "", "TERM", "dumb"),
    ];
    for mut terminal in terminals {
        assert_eq!(terminal.ends(), 2);
        let said = String::from_utf8_lossy(&terminal.written);
        assert!(said.lines().count() == 1 && said.contains("mm or mark4 solve"), "{said}");
    }
}

#[test]
fn a_shrinking_window_shows_one_pane_then_a_note_and_loses_nothing() {
    let home = Home::new();
    let mut game = home.play("--seed 7");
    game.press("0123\r45").shows("2 4 5 _ _");
    game.resize(50, 24)
        .hides("Guesser")
        .shows("Scorer")
        .press("s")
        .shows("Guesser")
        .hides("Scorer");
    game.resize(24, 6).shows("too small");
    for (columns, rows) in [(0, 0), (1, 1), (80, 0), (0, 24), (500, 200)] {
        game.resize(columns, rows).press("\x0c");
    }
    game.resize(80, 24)
        .shows("Scorer")
        .press("g67\r")
        .shows("Guesser")
        .scores("4567")
        .shows("0  1  2  3");
    game.quit();
}

#[test]
fn a_paste_submits_nothing_and_runs_no_command() {
    let home = Home::new();
    let mut game = home.play("--seed 7");
    game.paste("1234\nq").shows("1 1 2 3 4").press("\x7f5\r").scores("1235").shows("2 _ _ _ _");
}

#[test]
fn a_paste_of_a_megabyte_is_refused_and_the_game_goes_on() {
    let home = Home::new();
    let mut game = home.play("--seed 7");
    game.press("01").paste(&"q123".repeat(1 << 18)).shows("That paste is too long");
    game.press("23\r").scores("0123");
    game.paste(&"4567\n".repeat(200_000)).press("\r").scores("4567");
}

#[test]
fn line_feed_ctrl_h_caps_lock_and_the_keypad_all_work() {
    let home = Home::new();
    let mut game = in_a_shell(&home, "printf '\\033='; exec \"$0\" --seed 7 --rules 4x12");
    assert!(!game.shows("q quit").screen().application_keypad());
    game.press("01A9\x08B\n").scores("01ab");
    // The keypad's 2, 3, 4, 5 and Enter, where a terminal tells them from the others.
    game.press("\x1b[57401u\x1b[57402u\x1b[57403u\x1b[57404u\x1b[57414u").scores("2345");
    assert_eq!(game.press("VV").shows("Gave up").press("Q").ends(), 0);
}

#[test]
fn a_reported_key_release_types_nothing() {
    let home = Home::new();
    let keys: String = (48..52).map(|key| format!("\x1b[{key};1:1u\x1b[{key};1:3u")).collect();
    home.play("--seed 7").press(&keys).press("\r").scores("0123");
}

#[test]
fn esc_and_the_next_key_both_take_effect() {
    let home = Home::new();
    home.play("--seed 7").press("98\x1b0123\r").scores("0123");
}

#[test]
fn with_no_color_weight_and_shape_are_kept_and_no_colour_is_set() {
    let home = Home::new();
    let mut game = with_variable(&home, "--seed 7", "NO_COLOR", "1");
    game.shows("q quit").press("6459\r").shows("● ● ○ ○").shows("(Retract)").shows("next guess");
    assert!(cells(&game).all(|cell| [cell.fgcolor(), cell.bgcolor()] == [Color::Default; 2]));
    game.wait_for("the focus in reverse", |game| {
        let reversed = cells(game).filter(|cell| cell.inverse() && cell.bold());
        (reversed.map(vt100::Cell::contents).collect::<String>() == " You guess  _ [Guess]")
            .then_some(())
    });
}

#[test]
fn the_default_theme_builds_on_the_terminal_s_own_colours() {
    let home = Home::new();
    let game = home.play("");
    let status = (0..80).filter_map(|column| game.screen().cell(22, column));
    assert!(status.into_iter().all(|cell| [cell.fgcolor(), cell.bgcolor()] == [Color::Default; 2]));
    assert!(cells(&game).filter(|cell| cell.bgcolor() != Color::Default).count() < 24 * 80 / 10);
}

#[test]
fn the_linux_console_and_a_locale_that_is_not_utf_8_get_only_ascii() {
    let home = Home::new();
    for (name, value) in [("LC_ALL", "C"), ("TERM", "linux")] {
        let mut game = with_variable(&home, "--seed 7", name, value);
        game.shows("q quit")
            .press("6459\r")
            .shows("* * o o")
            .press("?")
            .shows("How to play")
            .quit();
        assert!(game.written.is_ascii(), "{name}");
    }
}

#[test]
fn no_mouse_leaves_the_mouse_to_the_terminal() {
    let home = Home::new();
    assert_eq!(home.play("--no-mouse").screen().mouse_protocol_mode(), MouseProtocolMode::None);
}

#[test]
fn output_into_a_closed_pipe_is_a_quiet_exit() {
    let home = Home::new();
    std::fs::write(home.data("history.jsonl"), include_str!("stored/version-1/history.jsonl"))
        .unwrap();
    for subcommand in ["stats", "review"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(MARK4);
        command.arg(subcommand).env_clear().env("HOME", home.path()).stdout(writer);
        let output = command.output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
fn the_game_asks_the_terminal_only_for_its_background_and_waits_for_no_answer() {
    let home = Home::new();
    let mut game = home.play("--seed 7");
    game.press("\x0c0123\r").scores("0123").quit();
    let written = String::from_utf8_lossy(&game.written);
    assert!(!["\x1b[6n", "\x1b[c", "\x1b[?u"].iter().any(|query| written.contains(query)));
    assert_eq!((written.matches("\x1b]").count(), written.matches("\x1b]11;?").count()), (1, 1));
    assert!(written.matches("Guesser").count() >= 2, "Ctrl-L did not repaint");
}

#[test]
fn input_that_is_still_on_its_way_at_the_exit_does_not_reach_the_shell() {
    for late in ["\x1b]11;rgb:1e1e/1e1e/2e2e\x1b\\", "\x1b[<35;40;10M"] {
        let home = Home::new();
        let mut shell = in_a_shell(&home, "\"$0\"; echo ended; read line; echo \"read <$line>\"");
        // The mouse is turned off first, so this arrives after the game has begun to end.
        shell.shows("q quit").press("q").wait_for("the mouse to be off", |shell| {
            (shell.screen().mouse_protocol_mode() == MouseProtocolMode::None).then_some(())
        });
        shell.press(late).shows("ended").press("typed\n").shows("read <typed>");
    }
}

#[test]
fn emoji_leave_nothing_behind_that_a_repaint_would_remove() {
    let home = Home::new();
    let mut game = home.play("--seed 7 --rules 4x4 --symbols ❤️♠️♦️♣️");
    game.press("1234\r").shows("next guess").press("?").shows("How to play");
    let after_help =
        game.shows("Esc close").press("\x1b").hides("How to play").shows("? help q quit").text();
    let before = game.written.len();
    game.press("\x0c").wait_for("a repaint", |game| {
        String::from_utf8_lossy(&game.written[before..]).contains("quit").then_some(())
    });
    let lines = |text: &str| Vec::from_iter(text.lines().map(|line| line.trim_end().to_owned()));
    assert_eq!(lines(&after_help), lines(&game.text()));
}
