use proptest::{prelude::*, sample::Index};

use super::checks::{check_any_journal, format, lines_in};

const VERSION_1: &str = include_str!("../../../fuzz/seeds/journal/version-1");

#[test]
fn a_journal_of_version_1_opens_whole_on_any_system() {
    let entries = lines_in(VERSION_1.as_bytes());
    let written = entries.iter().map(|(subproblem, entry)| format().write(subproblem, entry));
    assert!(written.eq(VERSION_1.split_inclusive('\n').skip(1)));
    let edited = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    assert_eq!(lines_in(edited.as_bytes()), entries);
}

proptest! {
    #![proptest_config(crate::testing::cases(200))]

    #[test]
    fn any_field_of_a_journal_may_be_false(at: [Index; 2], word: Index) {
        let mut fields = Vec::from_iter(VERSION_1.split(' '));
        let words = ["-", "=", ">=", "0", "30", "452", "140737488355328", "18446744073709551615", "444", "3,0", "0,3"];
        for at in at.map(|at| at.index(fields.len())) {
            fields[at] = words[(word.index(words.len()) + at) % words.len()];
        }
        check_any_journal(fields.join(" ").as_bytes());
    }
}
