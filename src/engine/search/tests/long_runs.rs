//! Searches that are stopped, taken up again, or shared out.

use std::{
    collections::HashMap,
    num::NonZeroU32,
    sync::{Mutex, PoisonError},
};

use super::*;

/// A journal in memory, which cancels the search once it has been given so many entries.
#[derive(Default)]
struct MemoryJournal {
    earlier: HashMap<Subproblem, JournalEntry>,
    recorded: Mutex<Vec<(Subproblem, JournalEntry)>>,
    stop_after: Option<usize>,
    token: CancelToken,
}

impl Journal for MemoryJournal {
    fn recall(&self, subproblem: &Subproblem) -> Option<&JournalEntry> {
        self.earlier.get(subproblem)
    }

    fn rely_on(&self, _: &Subproblem) {}

    fn record(&self, subproblem: &Subproblem, entry: &JournalEntry) {
        let mut recorded = self.recorded.lock().unwrap_or_else(PoisonError::into_inner);
        recorded.push((*subproblem, entry.clone()));
        if Some(recorded.len()) == self.stop_after {
            self.token.cancel();
        }
    }
}

impl MemoryJournal {
    fn run(&self, position: &Position, search: Search<'_>) -> Optimum {
        Search { journal: Some(self), ..search }.run(position, &self.token).unwrap()
    }

    fn driver(&self) -> usize {
        self.recorded.lock().unwrap().len()
    }

    /// A notebook that begins with all that these know.
    fn after(journals: impl IntoIterator<Item = Self>) -> Self {
        let mut entries = Vec::new();
        for journal in journals {
            entries.extend(journal.earlier);
            entries.extend(journal.recorded.into_inner().unwrap());
        }
        entries.sort_by_key(|(_, entry)| (entry.lower_bound, entry.tree.is_some()));
        Self { earlier: entries.into_iter().collect(), ..Self::default() }
    }
}

/// A short search, one with a limit to find, and one taken as long.
fn searches() -> [(Position, Search<'static>); 3] {
    let least = Search { least_worst_case: true, ..Search::default() };
    let long = Search { as_if_long: true, ..Search::default() };
    [(start("4x6"), Search::default()), (start("4x5"), least), (start("4x6"), long)]
}

#[test]
fn a_search_that_is_stopped_again_and_again_ends_with_the_same_tree() {
    for (position, search) in searches() {
        let whole = MemoryJournal::default();
        let expected = whole.run(&position, search);
        let (mut journal, mut lower_bound) = (MemoryJournal::default(), 0);
        for _ in 0..3 {
            journal.stop_after = Some(whole.driver() / 5);
            let stopped = journal.run(&position, search);
            assert!(!stopped.proven && stopped.lower_bound <= Some(expected.report.total()));
            assert!(stopped.lower_bound.is_none_or(|reached| reached >= lower_bound));
            lower_bound = stopped.lower_bound.unwrap_or(lower_bound);
            journal = MemoryJournal::after([journal]);
        }
        let last = journal.run(&position, search);
        assert!(last.proven && last.tree == expected.tree, "{position:?}");
        assert!(journal.driver() < whole.driver() / 2, "{position:?}");

        let again = MemoryJournal::after([whole]);
        assert_eq!(again.run(&position, search).tree, expected.tree);
        assert_eq!(again.driver(), 0);
    }
}

#[test]
fn shards_leave_little_to_do_and_give_the_same_total() {
    for (position, search) in searches() {
        let expected = MemoryJournal::default().run(&position, search);
        let shards = (0..3).map(|index| {
            let (journal, count) = (MemoryJournal::default(), NonZeroU32::new(3).unwrap());
            let share =
                journal.run(&position, Search { shard: Some(Shard { index, count }), ..search });
            assert!(!share.proven && share.lower_bound.is_none() && journal.driver() > 0);
            journal
        });
        let merged = MemoryJournal::after(shards).run(&position, search);
        assert!(merged.proven && merged.report.total() == expected.report.total());
        assert!(merged.nodes < expected.nodes / 2, "{} of {}", merged.nodes, expected.nodes);
    }
}

#[test]
fn a_recalled_tree_that_does_not_bear_out_its_finding_is_searched_for_again() {
    let (position, first) = (start("4x6"), MemoryJournal::default());
    first.run(&position, Search::default());
    let mut flattering = MemoryJournal::after([first]);
    let trees = flattering.earlier.values_mut().filter(|entry| entry.tree.is_some());
    trees.for_each(|entry| entry.lower_bound -= 1);
    assert_eq!(flattering.run(&position, Search::default()).report.total(), 5625);
    assert!(flattering.driver() > 0);
}

#[test]
fn a_search_that_is_cancelled_at_once_still_has_a_tree() {
    let (position, token) = (start("14x2"), CancelToken::default());
    token.cancel();
    for limits in [Limits::default(), within(4)] {
        let optimum = optimize(&position, limits, &token).unwrap();
        assert_eq!((optimum.report.games(), optimum.proven), (1 << 14, false));
    }
}

#[test]
fn the_least_worst_case_comes_with_the_least_total_within_it() {
    let least = Search { least_worst_case: true, ..Search::default() };
    for (board, worst, total) in [("4x6", 5, 5626), ("1x1", 1, 1), ("1x7", 7, 28)] {
        let Optimum { report, proven, .. } =
            least.run(&start(board), &CancelToken::default()).unwrap();
        assert_eq!((report.worst(), report.total(), proven), (worst, total, true));
    }
}

#[test]
fn the_journal_of_a_long_search_passes_the_audit_however_few_the_codes() {
    let small = (0..6).map(|seed| random_position("4x6", seed, 45));
    for position in small.chain([start("4x6")]) {
        for within in [None, Some(2)] {
            let search = Search { as_if_long: true, within, ..Search::default() };
            let journal = MemoryJournal::default();
            let optimum = journal.run(&position, search);
            let lines = journal.recorded.into_inner().unwrap();
            let everything = Sample { size: usize::MAX, ..Sample::default() };
            let audit = search.audit(&position, &lines, everything, &journal.token).unwrap();
            assert_eq!(audit.flaws, [], "{position:?}");
            assert_eq!(audit.games.map(|games| games.total()), Some(optimum.report.total()));
        }
    }
}
