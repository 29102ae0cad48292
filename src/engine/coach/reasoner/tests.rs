use proptest::prelude::*;

use super::*;
use crate::engine::{
    board::{Choice, Code, Seed},
    deduction::{Cell, Grade, argument},
    notation::parse_clue,
};

fn clues(rules: Rules, rows: &str) -> Vec<Clue> {
    rows.split(' ').map(|row| parse_clue(rules, &Alphabet::Standard, row).unwrap()).collect()
}

fn told(board: &str, rows: &str) -> Vec<String> {
    let rules = board.parse().unwrap();
    let steps = explain(rules, &clues(rules, rows), &CancelToken::default()).unwrap();
    steps.iter().map(|step| step.text(&Alphabet::Standard)).collect()
}

fn is_true(Fact { cell: Cell { place, symbol }, holds }: Fact, code: Code) -> bool {
    let symbols = code.symbols();
    holds == place.map_or(symbols.contains(&symbol), |place| symbols[place] == symbol)
}

fn fitting(rules: Rules, clues: &[Clue]) -> Vec<Code> {
    rules.codes().filter(|&code| clues.iter().all(|clue| clue.allows(code))).collect()
}

/// Holds each fact to the codes that fit just the rows named and the facts before it, and returns
/// the codes that fit all the facts.
fn check(rules: Rules, clues: &[Clue], steps: &[Step]) -> Vec<Code> {
    let mut alive = Vec::from_iter(rules.codes());
    for (index, step) in steps.iter().enumerate() {
        assert!(step.cited().iter().all(|&cited| cited < index));
        // The steps that it cites are enough, without the others before it.
        let cited = Vec::from_iter(step.cited().into_iter().flat_map(|it| steps[it].facts()));
        let named = Vec::from_iter(step.rows().iter().map(|&row| clues[row]));
        let mut allowed = fitting(rules, &named);
        allowed.retain(|&code| cited.iter().all(|&fact| is_true(fact, code)));
        let follows = |fact| allowed.iter().all(|&code| is_true(fact, code));
        assert!(step.facts().into_iter().all(follows), "{rules} {clues:?}: step {index}");

        let facts = step.facts();
        let text = step.text(&Alphabet::Standard);
        let agrees = |&code: &Code| facts.iter().all(|&fact| is_true(fact, code));
        let fits = |code: &&Code| step.rows().iter().all(|&row| clues[row].allows(**code));
        assert!(
            !facts.is_empty() && alive.iter().filter(fits).all(agrees),
            "{rules} {clues:?}: {text}"
        );
        let names = |row: &usize| {
            text.split(['R', 'r']).any(|part| {
                part.starts_with("ow")
                    && part.split([' ', ',', '.']).any(|it| it == (row + 1).to_string())
            })
        };
        assert!(step.is_last_resort() || step.rows().iter().all(names), "{text}");
        assert!(!["  ", " ,", " .", " ?"].iter().any(|gap| text.contains(gap)), "{text}");
        alive.retain(agrees);
    }
    alive
}

fn random_rows(rules: Rules, seed: u64, count: usize) -> Vec<Clue> {
    let mut rng = Seed(seed).rng();
    let target = rng.code(rules);
    (0..count).map(|_| rules.clue(rng.code(rules.for_guesses()), target)).collect()
}

fn any_board() -> impl Strategy<Value = Rules> {
    let sizes = ["1x3", "2x2", "3x3", "3x6", "4x4", "4x6", "5x3", "5x5", "6x2"];
    let boards = sizes.iter().flat_map(|size| size.parse::<Rules>().unwrap().with_every_mix());
    prop::sample::select(Vec::from_iter(boards))
}

proptest! {
    #![proptest_config(crate::testing::cases(400))]

    #[test]
    fn each_step_follows_from_its_rows_and_together_they_show_all_there_is(
        rules in any_board(), seed: u64, count in 0..7_usize,
    ) {
        let clues = random_rows(rules, seed, count);
        let steps = explain(rules, &clues, &CancelToken::default()).unwrap();
        let alive = check(rules, &clues, &steps);
        let fitting = fitting(rules, &clues);
        for fact in Fact::all(rules) {
            let holds_for = |codes: &[Code]| codes.iter().all(|&code| is_true(fact, code));
            prop_assert_eq!(holds_for(&alive), holds_for(&fitting), "{:?}", fact);
        }
        let facts = steps.iter().flat_map(Step::facts);
        let fixed = facts.filter(|fact| fact.holds && fact.cell.place.is_some()).count();
        prop_assert!(fitting.len() > 1 || fixed == rules.holes());
    }

    #[test]
    fn a_hint_is_news_and_rests_on_no_wrong_note(rules in any_board(), seed: u64, count in 0..4_usize) {
        let clues = random_rows(rules, seed, count);
        let mut rng = Seed(seed).child(0).rng();
        let notes = Vec::from_iter(Fact::all(rules).filter(|_| rng.below(4) == 0));
        let step = hint_steps(rules, &clues, &notes, &CancelToken::default()).unwrap();
        let fitting = fitting(rules, &clues);
        for fact in step.iter().flat_map(Step::facts) {
            prop_assert!(fitting.iter().all(|&code| is_true(fact, code)) && !notes.contains(&fact));
            prop_assert!(rules.codes().any(|code| !is_true(fact, code)));
        }
    }
}

#[test]
fn the_facts_of_every_code_are_known_without_a_search() {
    for size in ["1x1", "1x2", "1x3", "2x1", "2x2", "2x3", "3x2", "3x3", "3x4", "4x4"] {
        for rules in size.parse::<Rules>().unwrap().with_every_mix() {
            let always = |&fact: &Fact| rules.codes().all(|code| is_true(fact, code));
            assert!(Fact::all(rules).filter(always).eq(Fact::of_every_code(rules)), "{rules}");
        }
    }
}

#[test]
fn the_lock_riddle_falls_to_one_row_at_a_time() {
    let steps = told("3x10", "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1");
    assert!(steps.len() <= 10 && !steps.concat().contains("Suppose"), "{steps:#?}");
    assert_eq!(steps[0], "Row 4 scored nothing, so 7, 3 and 8 are out.");
}

#[test]
fn each_kind_of_argument_has_its_sentence() {
    for (board, rows, sentence) in [
        (
            "mark4",
            "0123=0,2",
            "Row 1 has nothing in place, so 0 is not first, 1 is not second, 2 is not third and 3 is not fourth.",
        ),
        (
            "mark4",
            "0123=1,0",
            "Row 1 has nothing misplaced: 0 is either first or out, 1 is either second or out,",
        ),
        (
            "mark4",
            "0123=1,1 4567=1,1",
            "Row 1 needs two of 0, 1, 2 and 3, and row 2 needs two of 4, 5, 6 and 7. That makes all four digits of the code, so 8 and 9 are out.",
        ),
        (
            "mark4",
            "3609=1,1 6908=0,3",
            "swaps 3 for 8, and the count of right digits rises from two to three. So 8 is in and 3 is out.",
        ),
        (
            "3x5-distinct",
            "432=2,0 412=2,0",
            "Rows 1 and 2 differ only in the second place, and both have two in place.",
        ),
        (
            "3x5-distinct",
            "023=0,1 104=0,2 240=0,2",
            "rows 1, 2 and 3 have 0 in every place, yet none has anything in place. So 0 is out.",
        ),
        (
            "mark4",
            "2638=0,2 1369=0,2 3815=0,0 9206=1,2",
            "leaves just four: 4926, 6294, 6297, 7926.",
        ),
        (
            "4x6",
            "0012=2,1",
            "Row 1 has three right digits. Without 0 it could have only two: 1 and 2. So 0 is in.",
        ),
        ("4x6", "4225=1,1 1253=1,2 2444=1,0 4102=0,1", "so 5 is in the third place as well."),
        (
            "3x4-blacks",
            "001=2",
            "Suppose 0 is out.\n(1) Row 1 has two in place, but 0 is out. That leaves only one (1 third): impossible.\nSo 0 is in.",
        ),
    ] {
        let steps = told(board, rows);
        assert!(steps.iter().any(|step| step.contains(sentence)), "{sentence}: {steps:#?}");
    }
}

#[test]
fn small_facts_share_one_closing_step() {
    let steps = told("mark4", "1742=0,2 2375=1,1 2056=0,2 6294=0,1");
    assert!(steps.len() <= 3 && steps[steps.len() - 1].contains("just eight: "), "{steps:#?}");
}

#[test]
fn the_steps_stop_when_each_place_has_one_symbol_left() {
    let rules = "3x9-distinct".parse().unwrap();
    let clues = clues(rules, "142=0,1 076=0,0 812=0,2 503=0,1 418=0,1");
    let steps = explain(rules, &clues, &CancelToken::default()).unwrap();
    let mut alive: Vec<_> = rules.codes().collect();
    for step in &steps {
        let fixes_a_place = step.facts().iter().any(|it| it.holds && it.cell.place.is_some());
        assert!(alive.len() > 1 || fixes_a_place, "{}", step.text(&Alphabet::Standard));
        alive.retain(|&code| step.facts().into_iter().all(|fact| is_true(fact, code)));
    }
}

#[test]
fn after_four_rows_an_explanation_is_short() {
    for rules in [Rules::MARK4, Rules::MASTERMIND] {
        let mut words = Vec::new();
        for seed in 0..200 {
            let mut rng = Seed(seed).rng();
            let target = rng.code(rules);
            let mut clues = Vec::new();
            for _ in 0..4 {
                let left = fitting(rules, &clues);
                clues.push(rules.clue(left[rng.below(left.len())], target));
            }
            if !clues[3].is_win() {
                words.push(words_in(&explain(rules, &clues, &CancelToken::default()).unwrap()));
            }
        }
        words.sort_unstable();
        let [median, ninth_decile] = [5, 9].map(|tenths| words[words.len() * tenths / 10]);
        assert!(median <= 170 && ninth_decile <= 350, "{rules}: {median}, {ninth_decile}");
    }
}

#[test]
fn a_hint_leads_to_the_most_useful_fact_and_not_to_what_one_row_says() {
    let clues = clues(Rules::MARK4, "4567=0,0 3567=1,0");
    let steps = hint_steps(Rules::MARK4, &clues, &[], &CancelToken::default()).unwrap();
    assert_eq!(steps.last().unwrap().conclusion(&Alphabet::Standard), "3 is first");
    assert!(
        steps.iter().enumerate().all(|(index, step)| step.cited().iter().all(|&it| it < index))
    );
}

#[test]
fn nine_steps_in_ten_are_short_and_each_is_used_or_fixes_a_place() {
    let token = CancelToken::default();
    let mut words = Vec::new();
    for (board, seed) in ["mark4", "mastermind", "baseball"].iter().cycle().zip(0..30) {
        for grade in Grade::all() {
            let rules = board.parse().unwrap();
            let puzzle = Puzzle::generate(rules, grade, Seed(seed), &token).unwrap().unwrap();
            let steps = explain(rules, &puzzle.clues, &token).unwrap();
            let cited = Vec::from_iter(steps.iter().flat_map(Step::cited));
            for (index, step) in steps.iter().enumerate() {
                let places = step.facts().iter().any(|it| it.holds && it.cell.place.is_some());
                assert!(places || cited.contains(&index), "step {index} of {puzzle:?}");
                words.push(step.text(&Alphabet::Standard).split_whitespace().count());
            }
        }
    }
    let long = words.iter().filter(|&&count| count > 50).count();
    assert!(10 * long <= words.len(), "{long} of {}", words.len());
}

#[test]
fn contradictions_and_large_boards_are_refused() {
    let token = CancelToken::default();
    let rules = Rules::MARK4;
    let wrong = explain(rules, &clues(rules, "0123=0,0 0123=1,0"), &token);
    assert_eq!(wrong, Err(Error::Inconsistent));
    assert!(matches!(explain("7x8".parse().unwrap(), &[], &token), Err(Error::TooLarge { .. })));
}

/// The grade by the definition: the fewest rows at a time with which facts add up to the answer.
fn grade_by_brute_force(puzzle: &Puzzle) -> Grade {
    let rows = Vec::from_iter(0..puzzle.clues.len());
    let mut alive = Vec::from_iter(puzzle.rules.codes());
    for (size, grade) in [(1, Grade::Easy), (2, Grade::Medium)] {
        let mut before = 0;
        while std::mem::replace(&mut before, alive.len()) != alive.len() {
            for group in argument::subsets(&rows, size) {
                let fits = |code: &Code| group.iter().all(|&row| puzzle.clues[row].allows(*code));
                let fitting = Vec::from_iter(alive.iter().copied().filter(fits));
                let proved = |&fact: &Fact| fitting.iter().all(|&code| is_true(fact, code));
                let facts = Vec::from_iter(Fact::all(puzzle.rules).filter(proved));
                alive.retain(|&code| facts.iter().all(|&fact| is_true(fact, code)));
            }
        }
        if alive.len() == 1 {
            return grade;
        }
    }
    Grade::Hard
}

#[test]
fn a_puzzle_has_one_answer_no_spare_row_and_the_grade_that_its_steps_need() {
    let token = CancelToken::default();
    let boards = ["mark4", "4x6", "3x9-distinct", "4x6-distinct-nozero-free", "4x4-blacks"];
    for (board, seed) in boards.iter().cycle().zip(0..10) {
        for grade in Grade::all() {
            let rules = board.parse().unwrap();
            let puzzle = Puzzle::generate(rules, grade, Seed(seed), &token).unwrap().expect(board);
            let clues = &puzzle.clues;
            assert_eq!(fitting(rules, clues), [puzzle.answer]);
            for spared in 0..clues.len() {
                assert!(
                    fitting(rules, &[&clues[..spared], &clues[spared + 1..]].concat()).len() > 1
                );
            }
            assert_eq!(grade_by_brute_force(&puzzle), grade, "{puzzle:?}");
            let steps = explain(rules, clues, &token).unwrap();
            assert_eq!(check(rules, clues, &steps), [puzzle.answer]);
            assert!(!steps.iter().any(Step::is_last_resort) && !clues.iter().any(|it| it.is_win()));
            let hardest = steps.iter().map(|step| step.rows().len()).max().unwrap();
            assert!(Grade::ALL[..hardest.min(3)].contains(&grade), "{puzzle:?}");
        }
    }
}

#[test]
fn a_small_board_may_have_no_puzzle() {
    for (board, grade) in [("1x1", Grade::Easy), ("1x5", Grade::Medium), ("2x2", Grade::Hard)] {
        let found =
            Puzzle::generate(board.parse().unwrap(), grade, Seed(0), &CancelToken::default());
        assert_eq!(found, Ok(None), "{board}");
    }
}
