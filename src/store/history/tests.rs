use std::fs;

use super::*;

const FIXTURE: &str = include_str!("../../../tests/screen/stored/version-1/history.jsonl");
const VERSION_2: &str = include_str!("../../../tests/screen/stored/version-2/history.jsonl");
const VERSION_3: &str = include_str!("../../../tests/screen/stored/version-3/history.jsonl");

fn ids(text: &str) -> Vec<u64> {
    History::parse(text.as_bytes()).entries.iter().map(|entry| entry.id.0).collect()
}

fn line(number: usize) -> &'static str {
    FIXTURE.lines().nth(number - 1).unwrap()
}

fn record(text: &str) -> Record {
    line::parse(text.as_bytes()).unwrap().0
}

fn day() -> LocalTime {
    "2030-01-01".parse::<crate::game::Date>().unwrap().into()
}

#[test]
fn every_version_is_read_and_written_again_with_the_same_results() {
    assert_eq!(ids(FIXTURE), [1, 2, 3, 5, 6, 7, 8, 9, 10]);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/history.jsonl");
    let records = Vec::from_iter([FIXTURE, VERSION_2, VERSION_3].concat().lines().map(record));
    for records in records.chunks(4) {
        append(&path, records, day()).unwrap();
    }
    assert_eq!(Vec::from_iter(fs::read_to_string(path).unwrap().lines().map(record)), records);
}

#[test]
fn the_current_version_is_written_as_its_fixture_has_it() {
    for text in VERSION_3.lines() {
        let (record, time) = line::parse(text.as_bytes()).unwrap();
        assert_eq!(serde_json::to_string(&Line::of(&record, time)).unwrap(), text);
    }
}

#[test]
fn a_torn_line_is_reported_only_if_its_result_was_not_written_again() {
    let is_reported =
        |lines: [&str; 2]| History::parse(lines.join("\n").as_bytes()).skipped.is_some();
    for end in 1..line(1).len() {
        assert!(!is_reported([&line(1)[..end], line(1)]), "{end}");
        assert!(is_reported([line(1), &line(1)[..end]]), "{end}");
    }
    assert!(is_reported([&line(1)[..50], line(2)]));
}

#[test]
fn line_endings_blank_lines_and_a_byte_order_mark_change_nothing() {
    let edited = format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n \r\n"));
    assert_eq!(ids(&edited), ids(FIXTURE));
    assert!(History::parse(edited.as_bytes()).skipped.is_none());
}

#[test]
fn one_bad_line_costs_only_that_line() {
    for (number, good, bad, cause) in [
        (1, "}", "", "EOF while parsing"),
        (1, "\"version\":1", "\"version\":4", "newer version of Mark4 (format 4)"),
        (1, "1,\"id\"", "4,\"key\"", "newer version of Mark4 (format 4)"),
        (1, "4567", "4467", "4467 is not a code of 4x10-distinct"),
        (1, "4567", "45671234567123456712", "is not a code"),
        (1, "8391 3918", "8391", "do not lead to that ending"),
        (1, "8391 3918", "3918 8391", "do not lead to that ending"),
        (1, "solved", "revealed", "do not lead to that ending"),
        (1, "\"target\"", "\"aim\"", "missing field `target`"),
        (1, "random", "daily soon", "an origin is"),
        (2, "\"count\":5", "\"count\":0", "missing field `count`"),
    ] {
        let text = [line(3), &line(number).replace(good, bad), line(6)].join("\n");
        assert_eq!(ids(&text), [3, 5], "{bad}");
        let skipped = History::parse(text.as_bytes()).skipped;
        let Skipped { offset, cause: found, count } = skipped.unwrap();
        assert_eq!((offset, count), (line(3).len() as u64 + 1, 1));
        assert!(found.to_string().contains(cause), "{found}");
    }
}

#[test]
fn the_warning_names_the_file_the_line_and_the_cause() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let warning = |text: &str| {
        fs::write(&file, text).unwrap();
        History::load(file.path()).unwrap().1
    };
    let name = file.path().display();
    assert_eq!(warning(FIXTURE), None);
    assert!(
        warning("\n?")
            .unwrap()
            .starts_with(&format!("{name}, line 2 is not counted: it is damaged"))
    );
    assert!(
        warning("?\n?\n?").unwrap().starts_with(&format!("{name}, line 1 (and 2 more) is not"))
    );
}

#[test]
fn a_line_cut_short_does_not_take_the_next_with_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, &line(1)[..50]).unwrap();
    append(file.path(), &[record(line(2))], day()).unwrap();
    assert_eq!(ids(&fs::read_to_string(&file).unwrap()), [2]);
}

#[test]
fn a_later_result_replaces_an_earlier_except_in_a_daily_game() {
    let twice = |number| {
        let again = line(number).replace("0123 4567 ", "");
        let history = History::parse(format!("{}\n{again}", line(number)).as_bytes());
        Vec::from_iter(history.entries.iter().map(|entry| entry.offset > 0))
    };
    assert_eq!([twice(1), twice(6)], [[true], [false]]);
}

#[test]
fn lines_are_read_across_blocks_and_one_past_the_limit_costs_only_itself() {
    let numbered = |id: u64| line(1).replace("\"1\"", &format!("\"{id}\"")) + "\n";
    let many: String = (0..12_000).rev().map(numbered).collect();
    assert!(many.len() as u64 > 2 * BLOCK && ids(&many).into_iter().eq((0..12_000).rev()));
    let endless = "x".repeat((LONGEST_LINE + 2 * BLOCK) as usize);
    let history = History::parse(format!("{}{endless}\n{}", numbered(1), numbered(2)).as_bytes());
    assert_eq!((history.entries.len(), history.skipped.unwrap().count), (2, 1));
}

#[test]
fn the_last_finished_game_has_guesses_and_an_end() {
    let unguessed = line(7).replace("0123", "").replace("\"6\"", "\"11\"");
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, format!("{FIXTURE}{unguessed}")).unwrap();
    let (history, _) = History::load(file.path()).unwrap();
    let last = |board| {
        let (rules, played) = history.last_finished(board)?;
        Some(format!("{rules} {}", played.clues(rules)[0]))
    };
    assert_eq!(last(None).unwrap(), "4x6 0011=0,0");
    assert_eq!(last(Some(Rules::MARK4)).unwrap(), "4x10-distinct 6495=4,0");
    assert_eq!(last(Some(Rules::SUPER)), None);
}

#[test]
fn bytes_that_are_not_text_cost_only_their_line() {
    let history = History::parse(&[b"\xff\x00\n", line(1).as_bytes()].concat());
    assert_eq!((history.entries.len(), history.skipped.unwrap().count), (1, 1));
}

#[cfg(unix)]
#[test]
fn a_history_that_cannot_be_reached_is_not_taken_for_an_empty_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("history.jsonl");
    assert!(History::load(&path).is_ok());
    std::os::unix::fs::symlink(&path, &path).unwrap();
    assert!(History::load(&path).unwrap_err().contains("history.jsonl: "));
}
