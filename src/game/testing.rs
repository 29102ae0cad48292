//! Shorthand for the tests of games, and of what is built on them.

pub(crate) use super::{coaching::*, jobs::*, model::*, modes::*, seats::*, session::*, wording};
use crate::engine::{
    board::{Clue, Code, Count, Rules, Score, Seed},
    coach::Appraisal,
    notation::{Alphabet, parse_clue, parse_code, parse_score},
};

pub(crate) fn code(rules: Rules, text: &str) -> Code {
    parse_code(rules, &Alphabet::Standard, text).unwrap()
}

pub(crate) fn score(rules: Rules, text: &str) -> Score {
    parse_score(rules, text).unwrap()
}

pub(crate) fn clues(rules: Rules, text: &str) -> Vec<Clue> {
    let clue = |row| parse_clue(rules, &Alphabet::Standard, row).unwrap();
    text.split_whitespace().map(clue).collect()
}

impl Session {
    /// Makes a move that must be legal.
    #[track_caller]
    pub(crate) fn play(&mut self, player_move: Move) {
        self.apply(player_move).unwrap();
    }

    /// Sets the options as if the player had just chosen every one of them.
    pub(crate) fn choose(&mut self, setup: Setup) {
        self.set_setup(
            setup,
            &[SetupPart::Level, SetupPart::RowLimit, SetupPart::FirstTo, SetupPart::Grade],
        );
    }

    /// The Scorer in play.
    pub(crate) fn yours(&self) -> &Scorer {
        self.scorer().unwrap()
    }

    pub(crate) fn computers(&self) -> &Guesser {
        self.guesser().unwrap()
    }
}

/// A new session whose first jobs have been run.
pub(crate) fn session_for(mode: &GameMode, rules: Rules, seed: u64, setup: Setup) -> Session {
    let mut session = Session::new(mode, SeedSource::new(rules, Seed(seed), false), setup);
    think(&mut session);
    session
}

pub(crate) fn new_session(rules: Rules, seed: u64, setup: Setup) -> Session {
    session_for(&GameMode::BothPanes, rules, seed, setup)
}

/// A session in the `BothPanes` mode with these two games.
pub(crate) fn session_with(guesser: Guesser, scorer: Scorer) -> Session {
    let seeds = SeedSource::new(scorer.board().rules(), Seed(1), false);
    let seats = [Some(Seat::Guesser(guesser)), Some(Seat::Scorer(scorer))];
    Session::resume(&GameMode::BothPanes, seeds, None, None, seats).unwrap()
}

/// A short description of each new record.
pub(crate) fn records(session: &mut Session) -> Vec<String> {
    let short = |record: Record| match record.outcome {
        Outcome::Scorer(played) => format!("{:?} {}", played.ending.unwrap(), played.guesses.len()),
        Outcome::Guesser { guesses, solved: true, .. } => format!("Found {guesses}"),
        Outcome::Guesser { guesses, .. } => format!("Left at {guesses}"),
        other => other.verdict().map_or(format!("{other:?}"), |verdict| format!("{verdict:?}")),
    };
    session.take_records().into_iter().map(short).collect()
}

/// Runs jobs until only the review's are left. Those take long on the default board.
pub(crate) fn think(session: &mut Session) {
    think_while(session, |job| name(job) != "appraisal");
}

pub(crate) fn think_and_review(session: &mut Session) {
    think_while(session, |_| true);
}

fn think_while(session: &mut Session, is_wanted: fn(&Job) -> bool) {
    for _ in 0..100 {
        let Some(job) = session.pending_jobs().pop().filter(is_wanted) else { return };
        session.accept_result(answer(job));
    }
    panic!("the questions never end: {:?}", session.pending_jobs());
}

pub(crate) fn target(session: &Session) -> Code {
    session.yours().played().target
}

/// Makes a guess that is new and wrong.
pub(crate) fn miss(session: &mut Session) {
    let usable =
        |&guess: &Code| guess != target(session) && session.yours().check_new(guess).is_ok();
    let guess = session.rules().codes().find(usable).unwrap();
    session.play(Move::Guess(guess));
    think(session);
}

pub(crate) fn hit(session: &mut Session) {
    session.play(Move::Guess(target(session)));
    think(session);
}

/// Gives the Guesser's guess its correct score, as a player would by hand.
pub(crate) fn score_for(session: &mut Session, number: Code) {
    session.play(Move::Score(session.rules().score(session.computers().asking().unwrap(), number)));
    think(session);
}

/// Scores by hand until the computer has found `number`.
pub(crate) fn score_to_the_end(session: &mut Session, number: Code) {
    while !session.computers().is_solved() {
        score_for(session, number);
    }
}

/// A session of the default board, with the default options.
pub(crate) fn plain_session(seed: u64) -> Session {
    new_session(Rules::MARK4, seed, Setup::default())
}

/// At this level the computer never probes, so any of its guesses can be scored as right.
pub(crate) fn hard() -> Setup {
    Setup { level: Level::Hard, ..Setup::default() }
}

pub(crate) fn match_session(seed: u64) -> Session {
    session_for(&GameMode::Match, Rules::MARK4, seed, hard())
}

/// A code of the default board.
pub(crate) fn number(text: &str) -> Code {
    code(Rules::MARK4, text)
}

/// A review whose rows have the given guesses lost and luck.
pub(crate) fn appraised(rows: &[(f64, f64)], exact: bool) -> Review {
    let played = clues(Rules::MARK4, &"0123=0,1 ".repeat(rows.len()));
    let review = Review::new(Rules::MARK4, played, Some(number("6495")));
    let count = Count { codes: 9, exact };
    let best = number("4567");
    let appraisal = |&(lost, luck)| {
        let before = count;
        let after = count;
        let possible = true;
        let ruled_out_by = None;
        Appraisal { before, after, best, lost, luck, exact, possible, ruled_out_by }
    };
    review.with_appraisals(rows.iter().map(appraisal).collect())
}

pub(crate) fn answer(job: Job) -> JobResult {
    job.answer(&PositionCache::default()).unwrap()
}

/// The name of the job's function.
fn name(job: &Job) -> String {
    format!("{job:?}").rsplit("::").next().unwrap().to_owned()
}

/// The names of the pending jobs.
pub(crate) fn asked(source: &mut impl JobSource) -> Vec<String> {
    source.pending_jobs().iter().map(name).collect()
}

/// Runs every job that one part of a session asks for.
pub(crate) fn think_through(poll: impl FnMut(&mut JobContext)) {
    struct Part<F>(F);
    impl<F: FnMut(&mut JobContext)> JobSource for Part<F> {
        fn poll_jobs(&mut self, jobs: &mut JobContext) {
            self.0(jobs);
        }
    }
    Part(poll).complete(&PositionCache::default()).unwrap();
}
