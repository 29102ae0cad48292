use super::*;
use crate::engine::{
    board::MAX_GAME, notation::Symbols, strategy::Builtin, tournament::Tournament, tree::Report,
};

/// A tree in version 1 of the format, as documented.
const SMALL: &str = r#"{"version":1,"rules":"2x2","tree":{"guess":"00","next":{
  "0,0":{"guess":"11"},
  "1,0":{"guess":"01","next":{
    "0,2":{"guess":"10"}}}}}}
"#;

/// A tree in version 2, with house rules, symbols and a clue.
const NAMED: &str = r#"{"version":2,"rules":"2x3-nozero-blacks","symbols":["red","green","\"blue\\"],"clues":["green red=1,0"],"tree":{"guess":"green green","next":{
  "0,0":{"guess":"\"blue\\ red"},
  "1,0":{"guess":"green \"blue\\"}}}}
"#;

fn read(text: &str) -> Result<TreeFile, String> {
    TreeFile::from_json(text.as_bytes(), None).map_err(|error| error.to_string())
}

fn json(file: &TreeFile) -> String {
    let mut bytes = Vec::new();
    file.write_json(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn what_is_written_reads_back() {
    let current = SMALL.replace(r#":1,"rules":"2x2","#, r#":2,"rules":"2x2","symbols":["0","1"],"#);
    assert_eq!(json(&read(SMALL).unwrap()), current);
    let rules = "3x12".parse().unwrap();
    let tree = Tournament::new(rules).run(Builtin::First).unwrap().tree.unwrap();
    let clues = vec![rules.clue(tree.guess, tree.guess); 2];
    let file = TreeFile { rules, alphabet: Alphabet::Standard, clues, tree };
    assert_eq!(read(&json(&file)), Ok(file));
}

#[test]
fn version_2_says_how_to_read_it() {
    let file = read(NAMED).unwrap();
    assert_eq!((json(&file), file.clues[0].to_string()), (NAMED.into(), "10=1".into()));
    let targets = Vec::from_iter(file.rules.codes().filter(|&code| file.clues[0].allows(code)));
    assert_eq!((targets.len(), Miss::find(file.rules, &file.tree, &targets)), (3, None));

    let from_one = Symbols::FromOne;
    let with_flag =
        |text: &str| TreeFile::from_json(text.as_bytes(), Some(&from_one)).unwrap().tree;
    assert_eq!(with_flag(NAMED), file.tree);
    let shifted =
        SMALL.replace("11", "22").replace("\"00", "\"11").replace("01", "12").replace("10", "21");
    assert_eq!(with_flag(&shifted), read(SMALL).unwrap().tree);
    assert_eq!(read(&SMALL.replace(":1,", r#":1,"symbols":6,"#)), read(SMALL));
}

fn drawn(text: &str, depth: usize) -> String {
    let (file, mut bytes) = (read(text).unwrap(), Vec::new());
    let fits = |&code: &_| file.clues.iter().all(|clue| clue.allows(code));
    let games = Report::replay(&file.tree, &Vec::from_iter(file.rules.codes().filter(fits)), false);
    file.write_dot(&games.unwrap(), depth, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn graphviz_gets_each_guess_with_its_codes_down_to_a_depth() {
    let probing =
        SMALL.replace(r#"{"guess":"11"}"#, r#"{"guess":"01","next":{"1,0":{"guess":"11"}}}"#);
    for (dot, line) in [
        (drawn(SMALL, 9), r#"n0 [label="00\n4 codes"];"#),
        (drawn(SMALL, 9), r#"n2 -> n3 [label="0,2"];"#),
        (drawn(SMALL, 9), r#"n3 [label="10\n1 code"];"#),
        (drawn(SMALL, 2), "n2 [label=\"01\\n2 codes\\nup to 1 more guess\"];\n}"),
        (drawn(&probing, 9), r#"n1 [label="01\n1 code, probe", style=dashed];"#),
        (drawn(NAMED, 9), r#"[label="green \"blue\\\n1 code"];"#),
    ] {
        assert!(dot.contains(line), "{line} in {dot}");
    }
}

#[test]
fn other_programs_habits_are_understood() {
    let foreign = r#"{"tree": {"next": {"1, 0": {"next": {"0 2": {"guess": "1 0", "next": []}},
        "guess": "01", "size": [[2]]}, "00": {"guess": "11", "next": null}}, "guess": "00"},
        "rules": "2X2", "version": 1.0, "author": {}, "clues": null}"#;
    let marked = format!("\u{feff}{}", foreign.replace('\n', "\r\n"));
    assert_eq!(read(&marked), read(SMALL));
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(TreeFile::from_json(&utf16, None).ok(), read(SMALL).ok());
}

#[test]
fn a_malformed_tree_gets_its_line_its_path_and_the_cause() {
    for (good, bad, message) in [
        ("\"10\"", "\"12\"", "line 4, column 24, after the scores 1,0 0,2: the guess \"12\": 2 is"),
        ("\"11\"", "11", "line 2, column 19, after the score 0,0: invalid type: integer `11`"),
        ("\"0,2\"", "\"1,1\"", "after the score 1,0: the score \"1,1\": no guess scores 1,1"),
        ("\"0,2\"", "\"2,0\"", "it wins"),
        ("\"1,0\"", "\"0 0\"", "line 3, column 7: the score \"0 0\": it comes twice"),
        ("\"guess\":\"11\"", "", "after the score 0,0: missing field `guess`"),
        ("\"11\"", "\"11\",\"guess\":\"11\"", "duplicate field `guess`"),
        (":1,", ":3,", "this program reads versions up to 2"),
        (":1,", r#":2,"symbols":"ab","#, "expected a sequence"),
        (":1,", r#":2,"symbols":["a"],"#, "the symbols: 2x2 needs one symbol for each"),
        ("\"version\":1,", "", "missing field `version`"),
        (":1,", ":\"1\",", "expected a JSON number"),
        ("}}}}}}", "}}}", "not valid JSON: it ends too soon"),
        ("2x2", "17x2", "1 to 16 holes"),
        ("\"11\"},", "\"11\"}", "line 3, column 3: not valid JSON"),
        ("}}}}}}", "}}}}}}{}", "not valid JSON: trailing characters"),
    ] {
        let error = read(&SMALL.replace(good, bad)).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn depth_is_limited_in_the_tree_and_costs_no_stack_beside_it() {
    let nested = |depth: usize| {
        let chain = r#"{"guess":"0","next":{"0,0":"#.repeat(depth - 1);
        let end = "}}".repeat(depth - 1);
        read(&format!(r#"{{"version":1,"rules":"1x2","tree":{chain}{{"guess":"1"}}{end}}}"#))
    };
    assert!(nested(MAX_GAME).is_ok());
    for depth in [MAX_GAME + 1, 100_000] {
        assert!(nested(depth).unwrap_err().contains("at most 250 guesses deep"));
    }
    let extra = format!(r#""x":{}{},"tree""#, "[".repeat(100_000), "]".repeat(100_000));
    assert_eq!(read(&SMALL.replace("\"tree\"", &extra)), read(SMALL));
}

#[test]
fn the_first_fault_is_the_first_in_the_order_of_scores() {
    let fault = |text: &str| {
        let TreeFile { rules, tree, .. } = read(text).unwrap();
        Miss::find(rules, &tree, &Vec::from_iter(rules.codes()))
            .map(|fault| fault.describe(&Alphabet::Standard))
    };
    assert_eq!(fault(SMALL), None);
    assert_eq!(
        fault(
            &SMALL
                .replace("\"10\"", "\"11\"")
                .replace("{\"guess\":\"11\"},", "{\"guess\":\"01\"},")
        )
        .unwrap(),
        "the tree misses 2 targets. Its first fault: no guess follows 00=0,0 01=1,0, \
         which is how the game goes against 11"
    );
}
