use super::*;
use crate::game::testing::*;

#[test]
fn it_fills_in_row_by_row_and_then_plays_the_same_target() {
    let rules = Rules::MASTERMIND;
    let mut review = Review::new(rules, clues(rules, "0000=1,0 1111=1,0 1122=0,2 0213=4,0"), None);
    let first = review.pending_jobs().remove(0);
    review.accept_result(answer(first.clone()));
    review.accept_result(answer(first));
    assert_eq!(
        (review.appraisals().len(), review.is_appraised(), review.rival()),
        (1, false, None)
    );

    review.complete(&PositionCache::default()).unwrap();
    let column =
        |cell: fn(&Appraisal) -> u128| review.appraisals().iter().map(cell).collect::<Vec<_>>();
    assert_eq!(column(|row| row.before.codes)[..3], [1296, 500, 192]);
    assert_eq!(column(|row| row.after.codes)[..2], [500, 192]);
    let ruled_out: Vec<_> = review.appraisals().iter().map(|row| row.ruled_out_by).collect();
    assert_eq!(ruled_out, [None, Some(0), Some(0), None]);
    let (rival, target) = (review.rival().unwrap(), code(rules, "0213"));
    assert!(review.is_appraised() && rival.iter().all(|clue| clue.allows(target)));
    assert_eq!(rival.last().map(|clue| clue.guess), Some(target));
}

#[test]
fn an_unfinished_game_has_no_rival_unless_its_target_is_known() {
    let rules = "2x3".parse().unwrap();
    for target in [None, Some(code(rules, "12"))] {
        let mut review = Review::new(rules, clues(rules, "00=0,0"), target);
        review.complete(&PositionCache::default()).unwrap();
        assert_eq!((review.rival().is_some(), review.target()), (target.is_some(), target));
    }
}

#[test]
fn the_costliest_row_is_the_first_of_those_that_lost_most() {
    let review = appraised(&[(0.25, 0.5), (0.75, -1.0), (0.75, 0.25)], true);
    assert_eq!((review.costliest(), review.lost(), review.luck()), (Some(1), 1.75, -0.25));
    assert_eq!(appraised(&[(0.0, 0.0), (0.004, 0.0)], true).costliest(), None);
    assert_eq!(appraised(&[(0.0, 0.0), (0.005, 0.0)], true).costliest(), Some(1));
}

#[test]
fn each_doubling_of_the_codes_adds_as_much_to_the_bar() {
    let review = Review::new("7x2".parse().unwrap(), Vec::new(), None);
    let bar = |codes, full| review.bar(Count { codes, exact: true }, full);
    assert_eq!([1, 2, 8, 128, 999].map(|codes| bar(codes, 16)), [2, 4, 8, 16, 16]);
    assert_eq!(bar(1, 2), 1);
}
