use proptest::{prelude::*, sample::Index};

use super::*;
use crate::engine::board::{Score, Seed};

/// The code in the standard spelling, or the message.
fn code(board: &str, alphabet: &Alphabet, text: &str) -> String {
    parse_code(board.parse().unwrap(), alphabet, text)
        .map_or_else(|error| error.to_string(), |code| code.to_string())
}

#[test]
fn a_code_is_read_however_it_is_spaced() {
    let forms = "0123|0 1 2 3|0,1,2,3|0-1-2-3|0\t1\t2\t3|  0123 |０１２３|\u{feff}0123\r\n|01 23|\
                 [0, 1, 2, 3]|\"0123\"|0 - 1 - 2 - 3|0\u{a0}1–2，3";
    for text in forms.split('|') {
        for alphabet in [Alphabet::Standard, Alphabet::Numbers] {
            assert_eq!(code("mark4", &alphabet, text), "0123", "{text:?}");
        }
    }
    assert_eq!(code("4x12", &Alphabet::Standard, "aB01"), "ab01");
    assert_eq!(code("4x12", &Alphabet::Standard, "10 11 0 1"), "ab01");
}

#[test]
fn a_bad_code_names_the_symbol_or_the_count() {
    for (board, text, message) in [
        ("mark4", "0113", "1 is repeated, and this board allows no repeats"),
        ("mark4", "012", "a code has 4 symbols, not 3"),
        ("mark4", "01230", "a code has 4 symbols, not 5"),
        ("mark4", "", "a code has 4 symbols, not 0"),
        ("4x6", "0126", "6 is not on this board, whose symbols are 0 to 5"),
        ("4x6", "0 1 2 10", "10 is not on this board, whose symbols are 0 to 5"),
        ("4x6", "012\x1b", r"\u{1b} is not on this board, whose symbols are 0 to 5"),
        ("4x12", "012z", "z is not on this board, whose symbols are 0 to 9 and a to b"),
        ("4x6", "0 -1 2 3", "symbols and counts are never negative"),
    ] {
        assert_eq!(code(board, &Alphabet::Standard, text), message);
    }
}

#[test]
fn numbers_run_together_only_up_to_ten_colours() {
    let read = |board, text| code(board, &Alphabet::Numbers, text);
    assert_eq!(read("4x10", "1011"), "1011");
    assert_eq!(read("4x11", "1011"), "with more than ten colours, put spaces between them");
    assert_eq!(read("4x11", "10 1 1 0"), "a110");
    assert_eq!(read("4x11", "10 1 1"), "a code has 4 symbols, not 3");
    assert_eq!(read("4x11", "11 1 1 0"), "11 is not on this board, whose symbols are 0 to 10");
    assert_eq!(read("1x32", "31"), "v");
}

#[test]
fn another_games_symbols_are_read_and_printed() {
    let custom = |symbols| Symbols::from(symbols).alphabet(Rules::MASTERMIND);
    let colours = custom("RGBYOP").unwrap();
    assert_eq!(code("4x6", &colours, "r g B p"), "0125");
    assert_eq!(code("4x6", &colours, "RGB0"), "0 is not on this board, whose symbols are RGBYOP");
    assert_eq!(code("4x6", &custom("1,2,3,4,5,6").unwrap(), "1 2 3 6"), "0125");
    assert_eq!(code("4x6", &custom("bBgrwy").unwrap(), "BbGR"), "1023");
    let clue = parse_clue(Rules::MASTERMIND, &colours, "rrgp＝1A2B").unwrap();
    assert_eq!((colours.spell(clue.guess), clue.to_string()), ("RRGP".into(), "0015=1,2".into()));

    let refusal = |symbols| custom(symbols).unwrap_err().to_string();
    assert_eq!(refusal("RGB"), "4x6 needs one symbol for each colour: 6, not 3");
    assert_eq!(refusal("RGBYOB"), "B stands for two colours");
    assert_eq!(refusal("RGBYO\x07"), r"\u{7} cannot be a symbol");
}

fn alphabet(board: &str, symbols: &str) -> Alphabet {
    Symbols::from(symbols).alphabet(board.parse().unwrap()).unwrap()
}

#[test]
fn symbols_are_characters_ranges_or_names() {
    for (board, symbols, typed, printed) in [
        ("4x6", "1-6", "1 1 2 6", "1126"),
        ("4x6", "from 1", "1126", "1126"),
        ("4x6", "A–F", "aabf", "AABF"),
        ("4x6", "_RGBYO", "__ro", "__RO"),
        ("4x6", "R-G-B-Y-O-P", "rrgp", "RRGP"),
        ("4x6", "RGB YOP", "rrgp", "RRGP"),
        ("4x6", "1-3, x-z", "112z", "112z"),
        ("4x6", "0-2A-C", "001c", "001C"),
        ("4x6", "7-12", "7 7 8 12", "7 7 8 12"),
        ("4x6", "colors", "RRGP", "red red green purple"),
        ("4x6", "colours", "Red, r, gre, PURPLE", "red red green purple"),
        ("4x6", "red green blue yellow white black", "r r g bla", "red red green black"),
        (
            "4x6",
            "sky blue,blue,a,b,c,off-white",
            "sky blue sky, blue off white",
            "sky blue, sky blue, blue, off-white",
        ),
        ("4x6", "⚫️⚪️🔴🟢🔵🐈‍⬛", "⚫⚫️⚪🐈‍⬛", "⚫️⚫️⚪️🐈‍⬛"),
        ("4x6", "🇦,🇧,🇨,🇩,🇪,🇫", "🇦 🇦 🇧 🇫", "🇦 🇦 🇧 🇫"),
    ] {
        let alphabet = alphabet(board, symbols);
        let read = parse_code(Rules::MASTERMIND, &alphabet, typed).unwrap();
        assert_eq!((read.to_string(), alphabet.spell(read)), ("0015".into(), printed.into()));
        assert_eq!(code(board, &alphabet, printed), "0015");
    }
    assert_eq!(code("4x2", &alphabet("4x2", "1-6"), "1661"), "0110");
}

#[test]
fn a_name_is_never_guessed() {
    let clashing = alphabet("4x6", "red,green,blue,yellow,black,white");
    assert_eq!(
        code("4x6", &clashing, "r r g bl"),
        "bl could be blue or black: type more of the name"
    );
    assert!(
        code("4x6", &clashing, "rrgg")
            .starts_with("rrgg is not on this board, whose symbols are red, g")
    );
    assert!(code("4x6", &alphabet("4x6", "5-10"), "5 5 6 1").starts_with("1 is not on this board"));
}

#[test]
fn symbols_that_cannot_serve_are_refused() {
    for (board, symbols, message) in [
        ("4x13", "colours", "up to 12 colours"),
        ("4x10", "from 1", "up to 9 colours"),
        ("4x10-nozero", "1234567890", "put 0 first"),
        ("4x2", "red,RED", "RED stands for two"),
        ("4x2", "⚫️⚫", "stands for two"),
        ("4x2", "a=b,c", "a=b cannot be a symbol"),
        ("4x6", "1-99999999999999999999", "1 to 32 symbols"),
        ("4x6", "", "1 to 32 symbols"),
        ("4x2", &format!("a,{}", "b".repeat(33)), "at most 32 characters"),
    ] {
        let refusal = Symbols::from(symbols).alphabet(board.parse().unwrap()).unwrap_err();
        assert!(refusal.to_string().contains(message), "{refusal}");
    }
}

#[test]
fn every_symbol_has_an_abbreviation_and_a_label() {
    for (board, symbols, abbreviations, labels, described) in [
        ("4x6", "from 0", "012345", "012345", "0–5"),
        ("4x6", "colours", "rgbyop", "RGBYOP", "six colours"),
        ("4x6", "RGBYOP", "RGBYOP", "RGBYOP", "six colours"),
        ("4x4", "blue,black,brown,white", "bknw", "BKNW", "four colours"),
        ("4x3", "🔴🟢🔵", "123", "🔴🟢🔵", "three symbols"),
        ("4x4", "8-11", "89ab", "891011", "8–11"),
        ("4x3", "bBx", "bBx", "bBx", "three letters"),
    ] {
        let (rules, alphabet) = (board.parse::<Rules>().unwrap(), alphabet(board, symbols));
        let all = 0..rules.colours() as u8;
        assert_eq!(
            String::from_iter(all.clone().map(|symbol| alphabet.abbreviation(symbol))),
            abbreviations
        );
        assert_eq!(String::from_iter(all.clone().map(|symbol| alphabet.label(symbol))), labels);
        assert!(
            abbreviations.chars().map(|short| alphabet.abbreviated(rules, short)).eq(all.map(Some))
        );
        assert_eq!(alphabet.describe(rules), described);
    }
    assert_eq!(alphabet("4x6", "colours").abbreviated(Rules::MASTERMIND, 'B'), Some(2));
    assert_eq!(Alphabet::Standard.abbreviated(Rules::MASTERMIND, '6'), None);
    assert_eq!(alphabet("4x6", "RGBYOP").colour(2), Some(Colour::Blue));
    assert_eq!(alphabet("4x6", "A-F").colour(1), None);
}

#[test]
fn the_board_is_the_default_unless_the_symbols_or_the_first_guess_say_otherwise() {
    for (symbols, guess, board) in [
        ("from 0", None, "4x10-distinct"),
        ("from 0", Some("0123"), "4x10-distinct"),
        ("from 0", Some("0000"), "4x10"),
        ("from 0", Some("6 8 2"), "3x10"),
        ("1234567890", Some("1230"), "4x10-distinct"),
        ("01234,56789", None, "4x10-distinct"),
        ("1-9", Some("123"), "3x9"),
        ("RGBYOP", Some("RGBY"), "4x6"),
        ("colours", None, "4x6"),
        ("colours", Some("red red green blue blue"), "5x6"),
    ] {
        assert_eq!(infer_board(&symbols.into(), guess).unwrap().to_string(), board);
    }
}

#[test]
fn quoted_text_is_short_and_harmless() {
    assert_eq!(printable("é\x1b[2J\n\u{202e}"), r"é\u{1b}[2J\n\u{202e}");
    assert_eq!(excerpt(&"é".repeat(41)), "é".repeat(40) + "...");
}

fn boards() -> impl Strategy<Value = Rules> {
    (1..=16_usize, 1..=32_usize, any::<Index>()).prop_map(|(holes, colours, mix)| {
        *mix.get(&Vec::from_iter(Rules::new(holes, colours, false).unwrap().with_every_mix()))
    })
}

proptest! {
    #![proptest_config(crate::testing::cases(256))]

    #[test]
    fn what_is_printed_reads_back(rules in boards(), seed: u64) {
        let code = Seed(seed).rng().code(rules);
        let range = Symbols::Given(format!("1-{}", rules.colours()));
        let custom = [Symbols::Colours, range].map(|symbols| symbols.alphabet(rules));
        for alphabet in custom.iter().flatten().chain(&[Alphabet::Standard, Alphabet::Numbers]) {
            prop_assert_eq!(parse_code(rules, alphabet, &alphabet.spell(code)), Ok(code));
        }
        for score in Score::all(rules) {
            prop_assert_eq!(parse_score(rules, &score.to_string()), Ok(score));
        }
    }

    #[test]
    fn no_message_steers_the_terminal(rules in boards(), text in "[0-9abw=, \x1b\x07é-]{0,20}") {
        if let Err(error) = parse_clue(rules, &Alphabet::Standard, &text) {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}
