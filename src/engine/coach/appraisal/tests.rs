use super::*;
use crate::engine::{
    board::{Rules, Seed, group_by_score},
    search::{Limits, optimize, tests::random_position},
    strategy::{Builtin, Player},
};

fn least_total(position: &Position, opening: Option<Code>) -> f64 {
    let limits = Limits { opening, ..Limits::default() };
    optimize(position, limits, &CancelToken::default()).unwrap().report.total() as f64
}

fn judge(position: &Position, guess: Code, target: Code) -> Appraisal {
    appraise(position, position.rules().clue(guess, target), &CancelToken::default()).unwrap()
}

#[test]
fn the_loss_is_what_the_search_says() {
    let mut losses = 0.0;
    let plain = [("mark4", 150), ("4x6", 1296), ("4x6", 200), ("5x8", 60), ("3x3", 2)];
    let mixes = "3x4".parse::<Rules>().unwrap().with_every_mix();
    let mixes = mixes.into_iter().map(|rules| (rules.to_string(), 30));
    for (board, size) in
        plain.map(|(board, size)| (board.to_owned(), size)).into_iter().chain(mixes)
    {
        for seed in 0..4 {
            let position = random_position(&board, seed, size);
            let target = position.candidates()[0];
            let size = position.candidates().len() as f64;
            let guess = Seed(seed).child(1).rng().code(position.rules().for_guesses());
            let appraisal = judge(&position, guess, target);
            let least = least_total(&position, None);
            assert!(appraisal.exact, "{board} {seed}");
            assert!(
                (appraisal.lost - (least_total(&position, Some(guess)) - least) / size).abs()
                    < 1e-9
            );
            assert_eq!(least_total(&position, Some(appraisal.best)), least);
            assert_eq!(judge(&position, appraisal.best, target).lost, 0.0);
            assert_eq!(appraisal.possible, position.allows(guess));
            let fits = position.clues().iter().all(|clue| clue.allows(guess));
            assert_eq!(appraisal.ruled_out_by.is_none(), fits);
            losses += appraisal.lost;
        }
    }
    assert!(losses > 1.0);
}

#[test]
fn luck_evens_out_and_leaves_skill_alone() {
    for (board, size, exact) in
        [("mark4", 60, true), ("4x5-nozero-blacks", 40, true), ("5x8", 9000, false)]
    {
        let position = random_position(board, 2, size);
        let guess = position.candidates()[3];
        let won = judge(&position, guess, guess);
        let mut luck = won.luck;
        for part in group_by_score(position.rules(), guess, position.candidates()).into_values() {
            let appraisal = judge(&position, guess, part[0]);
            assert_eq!((appraisal.lost, appraisal.exact), (won.lost, exact));
            assert_eq!(appraisal.after.codes, part.len() as u128);
            luck += appraisal.luck * part.len() as f64;
        }
        assert!(won.luck > 1.0 && luck.abs() < 1e-6, "{board}: {luck}");
    }
}

#[test]
fn every_opening_of_the_number_game_is_perfect() {
    let start = random_position("mark4", 0, 5040);
    let appraisal = judge(&start, start.candidates()[4321], start.candidates()[17]);
    assert_eq!(
        (appraisal.lost, appraisal.exact, appraisal.best),
        (0.0, true, start.candidates()[4321])
    );
}

#[test]
fn an_estimate_tells_a_poor_guess_from_the_best() {
    let rules = Rules::SUPER;
    let token = CancelToken::default();
    let start = Position::find(rules, &[], &token).unwrap();
    let best = Player::new(Builtin::Best, Seed(0)).guess(&start, &token).unwrap();
    let poor = start.candidates()[0];
    let target = start.candidates()[999];
    assert_eq!(judge(&start, best, target).lost, 0.0);
    let appraisal = judge(&start, poor, target);
    assert!(!appraisal.exact && appraisal.best == best && (0.3..1.0).contains(&appraisal.lost));
}
