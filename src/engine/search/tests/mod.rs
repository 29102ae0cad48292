//! The search against published totals, and what it promises besides.

mod exhaustive;
mod long_runs;
mod one_ply;
mod prefilters;

use std::time::Duration;

use super::{
    incumbent::Incumbent,
    key::Key,
    table::{Priority, TableEntry},
    *,
};
use crate::engine::{
    board::{CancelToken, Code, Error, Rules, Seed},
    position::{
        Position,
        listed::{SearchContext, Space},
    },
    tree::Tree,
};

pub(in crate::engine) fn start(board: &str) -> Position {
    Position::find(board.parse().unwrap(), &[], &CancelToken::default()).unwrap()
}

fn search(position: &Position, limits: Limits) -> Option<Optimum> {
    match optimize(position, limits, &CancelToken::default()) {
        Err(SearchError::NoStrategy { proven: true, .. }) => None,
        outcome => {
            let optimum = outcome.unwrap();
            assert_eq!(optimum.report.games(), position.candidates().len() as u64);
            assert!(optimum.report.worst() <= limits.max_guesses.unwrap_or(usize::MAX));
            Some(optimum)
        }
    }
}

fn least(position: &Position, limits: Limits) -> Option<u64> {
    search(position, limits).map(|optimum| optimum.report.total())
}

fn within(guesses: usize) -> Limits {
    Limits { max_guesses: Some(guesses), ..Limits::default() }
}

/// Random guesses against a random target, until at most `size` codes are left.
pub(in crate::engine) fn random_position(board: &str, seed: u64, size: usize) -> Position {
    let (mut position, mut rng) = (start(board), Seed(seed).rng());
    let target = rng.code(position.rules());
    while position.candidates().len() > size {
        let clue = position.rules().clue(rng.code(position.rules()), target);
        position = position.after(clue, &CancelToken::default()).unwrap();
    }
    position
}

#[test]
fn totals_are_the_published_ones() {
    let lines = include_str!("../../../../tests/engine/data/optimal.txt").lines();
    for row in lines
        .map(|line| Vec::from_iter(line.split(' ')))
        .filter(|row| ["quick", "plain"].contains(&row[0]))
    {
        let limits = Limits { max_guesses: row[2].parse().ok(), ..Limits::default() };
        assert_eq!(least(&start(row[1]), limits), row[3].parse().ok(), "{row:?}");
    }
    let candidates_only = Limits { candidates_only: true, ..Limits::default() };
    assert_eq!(least(&start("4x6"), candidates_only), Some(5660));
}

#[test]
fn the_number_games_least_total_is_proven() {
    let optimum = search(&start("mark4"), Limits::default()).unwrap();
    assert_eq!((optimum.report.total(), optimum.proven), (26274, true));
}

/// A search without the bounds by multiset gives the same totals.
#[test]
fn parts_of_the_proof_of_5x8_keep_their_totals() {
    let (position, token) = (start("5x8"), CancelToken::default());
    let code = |symbols: [u8; 5]| Code::new(position.rules(), &symbols).unwrap();
    let total = |target| {
        let clue = position.rules().clue(code([0, 0, 1, 1, 2]), code(target));
        least(&position.after(clue, &token).unwrap(), Limits::default())
    };
    // The parts `3,0` and `2,2` of the opening 00112.
    assert_eq!([[0, 0, 1, 7, 7], [0, 0, 7, 2, 1]].map(total), [Some(1457), Some(1015)]);
}

/// A change that is meant to alter nothing must leave these counts as they are.
#[test]
fn the_signature_is_unchanged() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let nodes = |(board, limits)| pool.install(|| search(&start(board), limits).unwrap().nodes);
    let searches = [
        ("3x6", Limits::default()),
        ("4x6", Limits::default()),
        ("4x6", within(5)),
        ("4x6", Limits { candidates_only: true, ..Limits::default() }),
        ("4x6", Limits { width: Some(3), ..Limits::default() }),
        ("4x7-distinct", Limits::default()),
        ("5x4", Limits::default()),
        // This one has enough guesses to be searched by multiset.
        ("5x5", Limits::default()),
    ];
    assert_eq!(searches.map(nodes), [26, 281, 610, 357, 250, 88, 97, 540]);
}

#[test]
fn two_holes_follow_the_formula_of_chen_and_lin() {
    for n in 3..=14_u64 {
        let tail = if n % 2 == 0 { 74 * n - 48 } else { 80 * n - 69 };
        let total = (8 * n.pow(3) + 51 * n * n - tail) / 24;
        assert_eq!(least(&start(&format!("2x{n}")), Limits::default()), Some(total), "2x{n}");
    }
}

#[test]
fn the_tree_does_not_depend_on_the_threads() {
    let narrow = Limits { width: Some(3), ..Limits::default() };
    for (board, limits) in [("4x6", Limits::default()), ("4x6", within(5)), ("5x5", narrow)] {
        let tree = |threads| -> Tree {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| search(&start(board), limits).unwrap().tree)
        };
        assert_eq!(tree(1), tree(2), "{board}");
        assert_eq!(tree(1), tree(7), "{board}");
    }
}

#[test]
fn a_table_too_small_to_help_changes_no_total() {
    let (space, token) = (Space::new(Rules::MASTERMIND), CancelToken::default());
    let scope = Scope { table_bytes: 1 << 16, budget: None, ..Scope::within(Work(0)) };
    let set = space.set(start("4x6").candidates());
    assert_eq!(
        Solver::new(SearchContext::new(&space, &token), scope).solve(
            &set,
            Objective::LEAST_TOTAL,
            IMPOSSIBLE
        ),
        Ok(5625)
    );
}

#[test]
fn a_narrow_search_is_proven_only_where_it_cut_nothing() {
    let narrow = Limits { width: Some(1), ..Limits::default() };
    let whole = search(&start("4x6"), narrow).unwrap();
    assert!(!whole.proven && whole.report.total() > 5625);
    let small = random_position("4x6", 1, 30);
    assert!(search(&small, narrow).unwrap().proven);
    assert_eq!(least(&small, narrow), least(&small, Limits::default()));
}

#[test]
fn a_cancelled_search_keeps_its_best_tree() {
    let (position, token) = (start("5x6"), CancelToken::default());
    let optimum = std::thread::scope(|scope| {
        let search = scope.spawn(|| optimize(&position, Limits::default(), &token));
        // However loaded the machine, there is a first tree within a minute.
        for _ in (0..60_000).take_while(|_| token.progress().best.is_none()) {
            std::thread::sleep(Duration::from_millis(1));
        }
        token.cancel();
        search.join().unwrap().unwrap()
    });
    assert!(!optimum.proven);
    assert_eq!(
        (optimum.report.games(), Some(optimum.report.total())),
        (7776, token.progress().best)
    );
}

#[test]
fn a_tree_that_does_not_bear_out_the_proof_is_an_internal_error() {
    let (position, token) = (start("3x4"), CancelToken::default());
    let (space, objective) = (position.space().unwrap(), Objective::LEAST_TOTAL);
    let set = space.set(position.candidates());
    let solver = Solver::new(SearchContext::new(space, &token), Scope::within(Work::billions(1)));
    let tree = search(&position, Limits::default()).unwrap().tree;
    let verify = |tree: &Tree, cost| {
        solver
            .verify(&Incumbent { tree: tree.clone(), cost }, &set, objective)
            .map(|games| games.total())
    };
    assert_eq!(verify(&tree, 206), Ok(206));
    assert_eq!(verify(&tree, 205), Err(Fault::TreeHasAnotherCost.into()));
    assert_eq!(verify(&Tree::leaf(tree.guess), 1), Err(Fault::TreeMissesTarget.into()));

    let too_good = TableEntry { lower_bound: 205, exact: true, partition_count: 9 };
    solver.table.put(Key::relabelled(space, &set, objective), too_good, Priority::of(64, 1));
    let cost = solver.solve(&set, objective, IMPOSSIBLE).unwrap();
    let stop = solver.best_guess(&set, objective, cost).unwrap_err();
    assert!(matches!(stop.into_error(), Error::Internal(_)));
}

#[test]
fn running_out_of_budget_is_not_being_cancelled() {
    let (position, token) = (start("4x6"), CancelToken::default());
    let space = position.space().unwrap();
    let set = space.set(position.candidates());
    let solve = || {
        let solver = Solver::new(SearchContext::new(space, &token), Scope::within(Work(1000)));
        solver.solve(&set, Objective::LEAST_TOTAL, IMPOSSIBLE)
    };
    assert_eq!(solve(), Err(Stop::OutOfBudget));
    token.cancel();
    assert_eq!(solve(), Err(Stop::Cancelled));
}

#[test]
fn too_much_is_refused() {
    let outcome = |board| optimize(&start(board), Limits::default(), &CancelToken::default());
    assert!(matches!(outcome("6x7"), Err(SearchError::TooManyCandidates(117_649))));
    assert!(search(&start("16x2"), within(2)).is_none());
}
