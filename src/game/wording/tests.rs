use super::*;
use crate::{engine::board::Code, game::testing::*};

#[test]
fn boards_are_described_in_plain_words() {
    for (text, described) in [
        ("mark4", "4 digits, 0–9, no repeats"),
        ("4x6-blacks", "4 digits, 0–5, repeats allowed, right place only"),
        ("3x5-nozero-free", "3 digits, 0–4, repeats allowed, no leading 0, free guesses"),
    ] {
        assert_eq!(board(text.parse().unwrap(), &Alphabet::Standard), described);
    }
    assert_eq!([0, 1, 2].map(guesses), ["0 guesses", "1 guess", "2 guesses"]);
}

#[test]
fn counts_are_short_and_estimates_are_marked() {
    let short = |codes, exact| short_count(Count { codes, exact });
    assert_eq!([short(9_999_999, true), short(10_000_000, true)], ["9999999", "1.0e7"]);
    assert_eq!([short(99_000, false), short(100_000, false)], ["~99000", "~1.0e5"]);
    let room = |text: &str| count_room(text.parse().unwrap());
    assert_eq!(["2x2", "mark4", "5x8", "6x10", "16x16"].map(room), [4, 4, 5, 7, 7]);
}

#[test]
fn a_row_of_a_review_is_put_in_few_characters() {
    let row = |figures, exact| {
        let appraisal = appraised(&[figures], exact).appraisals()[0];
        format!("{} {} {}", lost(&appraisal), luck(&appraisal), possible(&appraisal))
    };
    assert_eq!(row((0.0, -0.004), true), "0.00 0.00 yes");
    assert_eq!(row((0.5, 0.005), false), "~0.50 +0.01 yes");
    let probe =
        Appraisal { ruled_out_by: Some(1), ..appraised(&[(0.0, 0.0)], true).appraisals()[0] };
    assert_eq!(possible(&probe), "no: row 2");
}

#[test]
fn the_summary_keeps_skill_and_luck_apart() {
    let said = |rows, exact| summary(&appraised(rows, exact), &Alphabet::Standard).join(" ");
    assert_eq!(
        said(&[(0.0, 0.004)], true),
        "Skill: no guess gave anything away. Luck: the scores were as good as could be expected."
    );
    assert_eq!(
        said(&[(0.0, -0.5)], false),
        "Skill: no guess gave anything away, as far as the search can tell. \
         Luck: the scores cost you about 0.50 guesses."
    );
    assert_eq!(
        said(&[(0.25, 0.0), (0.5, 0.005)], true),
        "Skill: 0.75 guesses lost, most in row 2: 4567 beats 0123. \
         Luck: the scores saved you 0.01 guesses."
    );
}

#[test]
fn a_finished_game_is_shared_with_its_figures_and_none_of_its_symbols() {
    let (rules, day) =
        ("3x4-distinct".parse().unwrap(), GameMode::Daily("2030-01-01".parse().unwrap()));
    let mut session = session_for(&day, rules, 1, Setup::default());
    let &[first, second, third] = target(&session).symbols() else { panic!() };
    session.play(Move::Guess(Code::new(rules, &[first, third, second]).unwrap()));
    assert_eq!(shareable(&session, None), None);

    let mut given_up = session.clone();
    given_up.play(Move::Hint);
    think(&mut given_up);
    given_up.play(Move::GiveUp);
    let start = "Mark4 daily 2030-01-01 (3×4, no repeats):";
    assert_eq!(
        shareable(&given_up, Some(0)).unwrap(),
        format!("{start} gave up after 1 guess, assisted\n🟩🟡🟡")
    );
    hit(&mut session);
    think_and_review(&mut session);
    let its = session.seat(Side::Left).clues().len();
    let figures = format!("the computer took {its} · accuracy 100% · streak 3 days");
    assert_eq!(
        shareable(&session, Some(3)).unwrap(),
        format!("{start} solved in 2 guesses\n{figures}\n🟩🟡🟡\n🟩🟩🟩")
    );

    let mut ordinary = plain_session(1);
    hit(&mut ordinary);
    let text = "Mark4 (4×10, no repeats): solved in 1 guess\n🟩🟩🟩🟩";
    assert_eq!(shareable(&ordinary, Some(3)).unwrap(), text);
}

#[test]
fn the_computer_s_game_names_the_target() {
    let said = rival(&clues(Rules::MARK4, "0123=0,2 3918=4,0"), &Alphabet::Standard);
    assert_eq!(said, "The computer would have taken 2 guesses to find 3918:");
}
