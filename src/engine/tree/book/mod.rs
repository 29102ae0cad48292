//! The *books*: strategies precomputed by `optimize` and embedded in the program. They cover the
//! preset boards, and the small boards that take too long to solve during a move.
//! assets/books/README.md has the command that makes each.

mod format;

use std::sync::OnceLock;

pub(crate) use format::{decode, encode};

use crate::engine::{
    board::{Code, Error, Relabelling, Rules},
    position::Position,
    tree::{Report, Tree},
};

/// What a book was optimized for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    /// The book's total is optimal, and so is the total of each of its subtrees.
    LeastTotal,
    /// Each subtree's total is optimal, but the opening is a close second best.
    LeastAfterOpening,
    /// The book has the best match score against the board's other book.
    Match,
}

struct Book {
    bytes: &'static [u8],
    aim: Aim,
    /// The tree, which is decoded on first use.
    tree: OnceLock<Option<Tree>>,
}

macro_rules! book {
    ($name:literal) => {
        include_bytes!(concat!("../../../../assets/books/", $name, ".book"))
    };
}

/// The embedded books. If two of them cover a position, the earlier one is used.
static BOOKS: [Book; 14] = [
    Book::new(book!("4x10-distinct"), Aim::LeastTotal),
    Book::new(book!("4x6"), Aim::LeastTotal),
    Book::new(book!("5x8"), Aim::LeastTotal),
    Book::new(book!("5x8-00112"), Aim::LeastAfterOpening),
    Book::new(book!("4x10-distinct-nozero"), Aim::LeastTotal),
    Book::new(book!("4x10-distinct-match"), Aim::Match),
    Book::new(book!("4x7"), Aim::LeastTotal),
    Book::new(book!("3x12"), Aim::LeastTotal),
    Book::new(book!("3x13"), Aim::LeastTotal),
    Book::new(book!("10x2"), Aim::LeastTotal),
    Book::new(book!("11x2"), Aim::LeastTotal),
    Book::new(book!("3x13-distinct"), Aim::LeastTotal),
    Book::new(book!("3x14-distinct"), Aim::LeastTotal),
    Book::new(book!("6x6-distinct"), Aim::LeastTotal),
];

impl Book {
    const fn new(bytes: &'static [u8], aim: Aim) -> Self {
        Self { bytes, aim, tree: OnceLock::new() }
    }

    fn rules(&self) -> Option<Rules> {
        format::board_of(self.bytes).ok()
    }

    fn tree(&self) -> Option<&Tree> {
        self.tree.get_or_init(|| Some(decode(self.bytes).ok()?.1)).as_ref()
    }
}

/// A book's subtree for one position.
pub(in crate::engine) struct BookMove<'a> {
    position: &'a Position,
    tree: &'static Tree,
    aim: Aim,
    /// Maps the book's symbols and places to those of the position.
    relabelling: Relabelling,
}

impl<'a> BookMove<'a> {
    /// The move for `position`, if its guesses so far are a book's under some relabelling.
    pub(in crate::engine) fn find(position: &'a Position) -> Option<Self> {
        Self::among(position, &[Aim::LeastTotal, Aim::LeastAfterOpening])
    }

    /// The move for `position` in a match. It prefers the board's match book, and falls back on
    /// [`Self::find`].
    pub(in crate::engine) fn for_match(position: &'a Position) -> Option<Self> {
        Self::among(position, &[Aim::Match]).or_else(|| Self::find(position))
    }

    fn among(position: &'a Position, aims: &[Aim]) -> Option<Self> {
        let fits =
            |book: &&Book| book.rules() == Some(position.rules()) && aims.contains(&book.aim);
        BOOKS.iter().filter(fits).find_map(|book| Self::of(book, position))
    }

    fn of(book: &'static Book, position: &'a Position) -> Option<Self> {
        let (mut tree, mut ours) = (book.tree()?, Vec::new());
        for clue in position.clues() {
            ours.push(tree.guess);
            tree = tree.after(clue.score)?;
        }
        let theirs: Vec<Code> = position.clues().iter().map(|clue| clue.guess).collect();
        let relabelling = Relabelling::between(position.rules(), &ours, &theirs)?;
        Some(Self { position, tree, aim: book.aim, relabelling })
    }

    pub(in crate::engine) fn guess(&self) -> Code {
        self.relabelling.code(self.tree.guess)
    }

    /// The least total of the position, if the book is known to achieve it.
    pub(in crate::engine) fn least_total(&self) -> Option<u64> {
        let is_least = match self.aim {
            Aim::LeastTotal => true,
            Aim::LeastAfterOpening => !self.position.clues().is_empty(),
            Aim::Match => false,
        };
        is_least.then(|| self.games().ok()).flatten().map(|games| games.total())
    }

    /// The guesses that the book needs from here, for each code that is left.
    pub(in crate::engine) fn games(&self) -> Result<Report, Error> {
        let inward = self.relabelling.inverse();
        let targets: Vec<Code> =
            self.position.candidates().iter().map(|&code| inward.code(code)).collect();
        Report::replay(self.tree, &targets, false)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::{CancelToken, Clue, Score, Seed};

    #[test]
    fn each_book_finds_every_target() {
        let replay = |book: &Book| {
            let (rules, tree) = decode(book.bytes).unwrap();
            let report = Report::replay(&tree, &Vec::from_iter(rules.codes()), false).unwrap();
            assert_eq!(u128::from(report.games()), rules.size());
            report
        };
        let [mark4, mastermind, super_mastermind, two_pairs, no_zero, for_matches, small @ ..] =
            BOOKS.each_ref().map(replay);
        assert_eq!((mark4.total(), mark4.worst()), (26274, 7));
        assert_eq!(mastermind.total(), 5625);
        assert_eq!((no_zero.games(), no_zero.total()), (4536, 23283));
        assert!(for_matches.match_score(&mark4) > 0.50177);
        assert_eq!((super_mastermind.total(), super_mastermind.worst()), (178_292, 7));
        assert_eq!((two_pairs.total(), two_pairs.worst()), (178_307, 7));
        let totals = [11228, 10076, 13438, 5147, 11028, 10059, 13404, 3924];
        assert_eq!(small.map(|report| report.total()), totals);
    }

    #[test]
    fn any_opening_of_the_number_game_leads_to_the_published_totals() {
        let (rules, token) = (Rules::MARK4, CancelToken::default());
        let guess = Code::new(rules, &[7, 0, 4, 2]).unwrap();
        for (black, white, targets, total) in [
            (0, 0, 360, 1806),
            (0, 1, 1440, 7935),
            (0, 2, 1260, 6808),
            (0, 3, 264, 1268),
            (0, 4, 9, 32),
            (1, 0, 480, 2393),
            (1, 1, 720, 3712),
            (1, 2, 216, 1020),
            (1, 3, 8, 30),
            (2, 0, 180, 839),
            (2, 1, 72, 312),
            (2, 2, 6, 21),
            (3, 0, 24, 97),
        ] {
            let clue = Clue { guess, score: Score::new(rules, black, white).unwrap() };
            let position = Position::find(rules, &[clue], &token).unwrap();
            assert_eq!(position.candidates().len() as u64, targets);
            assert_eq!(BookMove::find(&position).unwrap().least_total(), Some(total - targets));
        }
    }

    #[test]
    fn the_books_of_5x8_know_the_least_totals_after_either_opening() {
        let rules: Rules = "5x8".parse().unwrap();
        let least = |clues: &[Clue]| {
            BookMove::find(&Position::new(rules, clues).unwrap()).unwrap().least_total()
        };
        let score = Score::new(rules, 3, 0).unwrap();
        let after =
            |symbols: [u8; 5]| least(&[Clue { guess: Code::new(rules, &symbols).unwrap(), score }]);
        assert_eq!(least(&[]), Some(178_292));
        assert_eq!([[7, 3, 7, 5, 1], [7, 3, 7, 5, 3]].map(after), [Some(1400), Some(1457)]);
    }

    #[test]
    fn a_relabelled_game_stays_on_the_book_and_another_leaves_it() {
        let token = CancelToken::default();
        for (book, seed) in BOOKS.iter().flat_map(|book| (0..8).map(move |seed| (book, Seed(seed))))
        {
            let rules = book.rules().unwrap();
            let find = |position: &Position| {
                BookMove::among(position, &[book.aim]).map(|book_move| book_move.guess())
            };
            let target = seed.child(0).rng().code(rules);
            let mut guess = Relabelling::random(rules, seed).code(book.tree().unwrap().guess);
            let mut position = Position::find(rules, &[], &token).unwrap();
            while guess != target {
                position = position.after(rules.clue(guess, target), &token).unwrap();
                guess = find(&position).unwrap();
            }
            let clues = [position.clues()[0]; 2];
            assert!(find(&Position::find(rules, &clues, &token).unwrap()).is_none());
        }
    }
}
