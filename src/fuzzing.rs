//! What the targets in fuzz/ do with their bytes. Only tests and fuzzing builds have this module.

use std::io::Write;

use crate::{
    engine::{
        board::{CancelToken, Clue, Rules, Seed},
        notation::{Alphabet, Notation, Symbols, infer_board, parse_clue, parse_code, parse_score},
        strategy::{Builtin, Player},
        tree::book,
        tree_file::{Miss, TreeFile},
    },
    line::{Console, GuesserDialogue, score_guesses},
    reader::{self, Input},
    store,
};

/// With more targets, an input would spend its time playing and not parsing.
const MOST_TARGETS: usize = 1296;

pub fn board(bytes: &[u8]) {
    if let Ok(rules) = String::from_utf8_lossy(bytes).parse::<Rules>() {
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
}

pub fn notation(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let [board, symbols, text] = text.splitn(3, '\n').collect::<Vec<_>>()[..] else { return };
    let Ok(rules) = board.parse() else { return };
    match parse_score(rules, text) {
        Ok(score) => assert_eq!(parse_score(rules, &score.to_string()), Ok(score)),
        Err(error) => assert_harmless(&error.to_string()),
    }
    let custom =
        Symbols::from(symbols).alphabet(rules).map_err(|e| assert_harmless(&e.to_string()));
    for alphabet in [Alphabet::Standard, Alphabet::Numbers].iter().chain(&custom) {
        let guess = parse_clue(rules, alphabet, text).map(|clue| clue.guess);
        for code in [parse_code(rules, alphabet, text), guess] {
            match code {
                Ok(code) => {
                    assert_eq!(parse_code(rules, alphabet, &alphabet.spell(code)), Ok(code))
                }
                Err(error) => assert_harmless(&error.to_string()),
            }
        }
    }
}

pub fn rows(bytes: &[u8]) {
    let mut lines = bytes.splitn(3, |&byte| byte == b'\n');
    let (Some(board), Some(symbols), Some(mut input)) = (lines.next(), lines.next(), lines.next())
    else {
        return;
    };
    let symbols = Symbols::from(&*String::from_utf8_lossy(symbols));
    let harmless = |error| assert_harmless(&ToString::to_string(&error));
    let Ok(text) = Input::read(&mut input).map_err(harmless) else { return };
    let board = String::from_utf8_lossy(board).parse().ok();
    let Ok(notation) = Notation::new(board, symbols, None) else { return };
    let (notation, clues, skipped) = match reader::read(&text, &notation) {
        Ok(reading) => {
            let clues = reading.rows.iter().map(|row| row.clue).collect();
            (
                Notation { rules: reading.rules, is_board_named: true, ..notation },
                clues,
                reading.skipped,
            )
        }
        Err(doubt) => {
            harmless(doubt);
            let Ok(proposal) = reader::propose(&text, &notation, true).map_err(harmless) else {
                return;
            };
            let clue =
                |row: &reader::ProposedRow| Some(Clue { guess: row.guess, score: row.score? });
            let clues: Vec<_> = proposal.rows.iter().filter_map(clue).collect();
            (Notation { is_board_named: true, ..proposal.notation }, clues, proposal.skipped)
        }
    };
    skipped.iter().for_each(|line| assert_harmless(&line.to_string()));
    // As arguments, the rows that were read or proposed are certain.
    let arguments: Vec<_> = clues.iter().map(|&clue| notation.alphabet.spell_clue(clue)).collect();
    let again = reader::read(&Input::from_arguments(&arguments), &notation).unwrap();
    assert!(again.rows.iter().map(|row| row.clue).eq(clues));
}

pub fn symbols(bytes: &[u8]) {
    let symbols = Symbols::from(&*String::from_utf8_lossy(bytes));
    let Ok(rules) = infer_board(&symbols, None) else { return };
    let Ok(alphabet) = symbols.alphabet(rules).map_err(|e| assert_harmless(&e.to_string())) else {
        return;
    };
    assert_harmless(&alphabet.describe(rules));
    assert_eq!(Symbols::from(&*symbols.to_string()), symbols);
    for symbol in 0..rules.colours() as u8 {
        assert_eq!(alphabet.abbreviated(rules, alphabet.abbreviation(symbol)), Some(symbol));
    }
    for code in (0..8).map(|seed| Seed(seed).rng().code(rules)) {
        assert_eq!(parse_code(rules, &alphabet, &alphabet.spell(code)), Ok(code));
    }
}

pub fn dialogue(bytes: &[u8]) {
    let Some(([mode, board], mut input)) = bytes.split_first_chunk() else { return };
    let boards = ["4x6", "4x6-distinct", "2x12", "1x1", "11x2"];
    let rules = boards[usize::from(*board) % boards.len()].parse().unwrap();
    let (mut results, mut asides) = (Vec::new(), Vec::new());
    let person = mode.is_ascii_uppercase().then_some(&mut asides as &mut dyn Write);
    let mut console = Console::new(&mut input, &mut results, person);
    let player = Player::new(Builtin::First, Seed(0));
    let guesser = |console| GuesserDialogue::new(console, CancelToken::default(), rules, player);
    let ending = match mode.to_ascii_uppercase() {
        b'H' => score_guesses(&mut console, rules, Seed(0).rng().code(rules)),
        b'S' => guesser(console).take_over(),
        _ => guesser(console).ask_for_ratings(),
    };
    let message = ending.err().map(|stop| stop.to_string()).unwrap_or_default();
    let shown = String::from_utf8([results, asides, message.into()].concat()).unwrap();
    shown.split('\n').for_each(assert_harmless);
}

pub fn tree(bytes: &[u8]) {
    let Ok(file) = TreeFile::from_json(bytes, None) else { return };
    let mut written = Vec::new();
    file.write_json(&mut written).unwrap();
    assert_eq!(TreeFile::from_json(&written, None).unwrap(), file);
    let targets: Vec<_> = file.rules.codes().take(MOST_TARGETS).collect();
    if let Some(fault) = Miss::find(file.rules, &file.tree, &targets) {
        assert!(fault.path.iter().all(|clue| clue.allows(fault.target) && !clue.is_win()));
    }
}

pub fn book(bytes: &[u8]) {
    let Ok((rules, tree)) = book::decode(bytes) else { return };
    // The first eight bytes end in the version, and a book is written in the current one.
    assert_eq!(book::encode(rules, &tree).unwrap()[8..], bytes[8..]);
    assert_eq!(Miss::find(rules, &tree, &Vec::from_iter(rules.codes())), None);
}

pub fn challenge(bytes: &[u8]) {
    crate::game::check_any_code(bytes);
}

pub fn journal(bytes: &[u8]) {
    crate::cli::check_any_journal(bytes);
}

pub fn stored(bytes: &[u8]) {
    store::parse_everything(bytes);
}

fn assert_harmless(text: &str) {
    assert!(!text.contains(char::is_control), "{text:?}");
}

#[test]
fn every_seed_and_every_past_finding_passes() {
    use std::{fs, path::Path};

    let seeds = Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/seeds");
    let run = |name: &str, target: fn(&[u8])| {
        let files = fs::read_dir(seeds.join(name)).unwrap();
        let passed = files.map(|file| target(&fs::read(file.unwrap().path()).unwrap()));
        assert!(passed.count() > 0, "{name}");
    };
    run("board", board);
    run("notation", notation);
    run("rows", rows);
    run("symbols", symbols);
    run("dialogue", dialogue);
    run("tree", tree);
    run("book", book);
    run("challenge", challenge);
    run("journal", journal);
    run("stored", stored);
}
