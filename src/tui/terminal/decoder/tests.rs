use proptest::prelude::*;

use super::*;

fn describe(events: Vec<Event>) -> String {
    let name = |event: Event| match event {
        Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => format!("^{}", key.code),
        Event::Key(key) if key.modifiers == KeyModifiers::ALT => format!("Alt-{}", key.code),
        Event::Key(KeyEvent { code: KeyCode::Char(typed), .. }) => typed.to_string(),
        Event::Key(key) => format!("{:?}", key.code),
        Event::Mouse(mouse) => format!("{:?}@{},{}", mouse.kind, mouse.column, mouse.row),
        other => format!("{other:?}"),
    };
    events.into_iter().map(name).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_sequence_is_one_event_or_none() {
    for (bytes, events) in [
        ("a0é🔴\r\t\x7f\x15\n\0", "a 0 é 🔴 Enter Tab Backspace ^u ^j"),
        ("\x1b[A\x1bOB\x1b[1;5C\x1bO5D\x1b[Z", "Up Down Right Left BackTab"),
        ("\x1b[H\x1b[4~\x1b[3~\x1b[5~\x1b[6;2~", "Home End Delete PageUp PageDown"),
        ("\x1bOP\x1b[11~\x1b[[A\x1b[[B", "F(1) F(1) F(1)"),
        ("\x1bOq\x1bOM\x1b[57401u\x1b[99;5u\x1b[48;1:3u\x1b[57441u", "1 Enter 2 ^c"),
        ("\x1b[<0;3;2M\x1b[<0;3;2m\x1b[<65;1;1M\x1b[<0;0;0M", "Down(Left)@2,1 ScrollDown@0,0"),
        ("\x1b[M #\"\x1b[M##\"", "Down(Left)@2,1"),
        ("\x1b\x1b[<35;60;9M\x1b\x1b[A\x1bq", "Esc Moved@59,8 Esc Up Alt-q"),
        ("\x1b[E\x1b[2$\x1b[a\x1b[?62;4c\x1b[I7", "7"),
        (
            "\x1b]11;rgb:0000/2b2b/3636\x07\x1b]52;c;dnY=\x1b\\\x1bP>|tmux\x1b\\\x1b_Gi=1\x1b\\7",
            "7",
        ),
        ("\x1b[?2004;1$y\x1b[>0;276;0c\x1b[27;5;99~", "^c"),
        ("\x1b]0;cut off\x03\x1bP1\x1b[A", "^c 1 Up"),
        ("\x1bb\x1bf\x1b\x1b[D\x1b[1;3C\x1b\t", "Left Right Left Right BackTab"),
        ("\x1b[12\r\x1b[1\x1b[A", "Enter Up"),
        ("\x1b[200~q\x1b[A\n\x1b[201~", "Paste(\"q\\u{1b}[A\\n\")"),
    ] {
        assert_eq!(describe(Decoder::default().decode(bytes.as_bytes())), events, "{bytes:?}");
    }
}

#[test]
fn the_late_tail_of_a_sequence_is_no_key() {
    let mut decoder = Decoder::default();
    for (late, events) in [("[<35;60;9M", "Moved@59,8"), ("[", "["), ("m", "m")] {
        assert!(
            decoder.decode(b"\x1b").is_empty()
                && decoder.timeout(false) > Some(Duration::from_millis(100))
        );
        assert_eq!(describe(decoder.expire()), "Esc");
        assert_eq!(describe(decoder.decode(late.as_bytes())), events);
    }
}

#[test]
fn whatever_is_left_unfinished_ends_after_a_pause_or_at_ctrl_c() {
    for (begun, events) in [
        ("\x1b[", ""),
        ("\x1bO", ""),
        ("\x1b[1;", ""),
        ("\x1b]52;", ""),
        ("\x1b\x1b", "Esc Esc"),
        ("\x1b[200~ab", "Paste(\"ab\")"),
    ] {
        let [mut paused, mut interrupted] = [(); 2].map(|()| Decoder::default());
        assert!(paused.decode(begun.as_bytes()).is_empty() && paused.timeout(false).is_some());
        assert_eq!(
            (describe(paused.expire()), describe(paused.decode(b"q"))),
            (events.into(), "q".into())
        );
        interrupted.decode(begun.as_bytes());
        assert!(describe(interrupted.decode(&[CTRL_C])).ends_with("^c"), "{begun:?}");
    }
}

#[test]
fn an_endless_paste_takes_bounded_room() {
    let bytes = [b"\x1b[200~", &vec![b'1'; 2 * PASTE_LIMIT][..], END_OF_PASTE, b"q"].concat();
    let events = Decoder::default().decode(&bytes);
    assert_eq!(
        events,
        [Event::Paste("1".repeat(PASTE_LIMIT + 1)), Event::Key(KeyCode::Char('q').into())]
    );
}

proptest! {
    #![proptest_config(crate::testing::cases(500))]

    #[test]
    fn where_the_input_is_cut_makes_no_difference(
        bytes in prop::string::bytes_regex(r"(?s-u)(\x1b|\x1b\[|[<;:MOPu~$\[\]\\]|20[01]|[0-9]+|.){0,30}").unwrap(),
    ) {
        let mut decoder = Decoder::default();
        let one_by_one: Vec<_> = bytes.iter().flat_map(|&byte| decoder.decode(&[byte])).collect();
        prop_assume!(!bytes.contains(&CTRL_C)); prop_assert_eq!(one_by_one, Decoder::default().decode(&bytes));
    }
}

#[test]
fn a_reply_tells_whether_the_background_is_dark_and_types_nothing() {
    for (reply, told) in [
        ("11;rgb:1e1e/1e1e/2e2e\x07", Some(Background::Dark)),
        ("11;rgb:fd/f6/e3\x1b\\", Some(Background::Light)),
        ("11;rgba:0000/0000/ffff/ffff\x07", Some(Background::Dark)),
        ("10;rgb:ffff/ffff/ffff\x07", None),
        ("11;rgb:/00/00\x07", None),
    ] {
        let mut decoder = Decoder::default();
        assert_eq!(decoder.decode(format!("\x1b]{reply}").as_bytes()), []);
        assert_eq!(decoder.take_background(), told, "{reply:?}");
    }
}

#[test]
fn a_reply_that_pauses_anywhere_is_never_taken_for_keys() {
    let reply = b"\x1b]11;rgb:1e1e/1e1e/2e2e\x1b\\";
    let pause = Duration::from_millis(150);
    for cut in 1..reply.len() {
        let mut decoder = Decoder::default();
        let mut events = decoder.decode(&reply[..cut]);
        if decoder.timeout(true).is_some_and(|wait| wait < pause) {
            events.extend(decoder.expire());
        }
        events.extend(decoder.decode(&reply[cut..]));
        assert_eq!((events, decoder.take_background()), (vec![], Some(Background::Dark)), "{cut}");
    }
}

#[test]
fn an_alt_chord_that_looks_like_the_start_of_a_reply_loses_only_itself() {
    for chord in ["\x1b]", "\x1bP", "\x1b_"] {
        for (typed, keys) in [("0123\r", "0 1 2 3 Enter"), ("q", "q"), ("12345", "1 2 3 4 5")] {
            let events = Decoder::default().decode(format!("{chord}{typed}").as_bytes());
            assert_eq!(describe(events), keys, "{chord:?}");
        }
    }
}
