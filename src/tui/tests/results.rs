//! A model test: random keys in every game mode, with quits and resumes. The screen, the tally and
//! the statistics have to agree with a simple referee, who looks only at the rows.

use std::collections::HashMap;

use proptest::{prelude::*, sample::select};
use tempfile::TempDir;

use super::*;
use crate::{
    engine::board::{Clue, Code},
    game::testing::{Challenge, Confirmation, Ending, Move, Session, Tally, Verdict},
    store::{Paths, Statistics},
    tui::app::Request,
};

#[derive(Clone, Debug)]
enum Action {
    Keys(String),
    /// The code that this seed draws, as a guess or as a friend's secret.
    Code(u64),
    /// The true score for one number, or now and then for another.
    Score(u64),
    /// The pause before an automatic score ends.
    Wait,
    /// Quits, and starts again in the same mode.
    Resume,
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        10 => (0..40_u64).prop_map(Action::Code),
        8 => (0..10_u64).prop_map(Action::Score),
        5 => "[0-3 ⏎⎋⇥⌫↑↓gstuhkxlwy]|⏎|n|nn|vv|r|rr|t01⏎|↑⌫⌫⏎".prop_map(Action::Keys),
        2 => Just(Action::Wait),
        2 => Just(Action::Resume),
    ]
}

/// The number of wins that ends a series.
const WINS: u32 = 2;

fn rules() -> Rules {
    "2x4-distinct".parse().unwrap()
}

/// A challenge whose sender needed two guesses.
fn challenge() -> Challenge {
    let mut sender = testing::new_session(rules(), 1, Default::default());
    testing::miss(&mut sender);
    testing::hit(&mut sender);
    sender.challenge(&Symbols::default()).unwrap()
}

/// The reply to [`challenge`] from a friend who missed this many times first.
fn reply(misses: usize) -> GameMode {
    let mut friend =
        testing::session_for(&GameMode::of_challenge(challenge()), rules(), 2, Default::default());
    (0..misses).for_each(|_| testing::miss(&mut friend));
    testing::hit(&mut friend);
    GameMode::of_challenge(friend.challenge(&Symbols::default()).unwrap())
}

fn modes() -> Vec<GameMode> {
    let (day, of_challenge) =
        (Clock::stopped_at(NOON).today(), GameMode::of_challenge(challenge()));
    let contests = [GameMode::Match, GameMode::Friends, GameMode::DailyMatch(day), of_challenge];
    let others = [
        GameMode::BothPanes,
        GameMode::Daily(day),
        GameMode::Puzzle,
        GameMode::DailyPuzzle(day),
        GameMode::Helper,
        GameMode::Solo,
    ];
    [&contests[..], &contests, &others, &[0, 1, 2].map(reply)].concat()
}

/// The fewest guesses in which these rows can end, and whether they have ended. A row counts only
/// if some number fits it and all before it.
fn best_case(rows: &[Clue]) -> (usize, bool) {
    let fits =
        |end: &usize| rules().codes().any(|code| rows[..*end].iter().all(|it| it.allows(code)));
    let sound = (0..=rows.len()).take_while(fits).last().unwrap();
    let is_found = rows[..sound].last().is_some_and(|row| row.is_win());
    (sound + usize::from(!is_found), is_found)
}

fn referee(session: &Session) -> Option<Verdict> {
    let sent = session
        .mode()
        .challenge()
        .and_then(|code| code.reply().map(|reply| code.clues(reply)).or(code.game()));
    let left = sent.or(session.series().map(|_| session.seat(Side::Left).clues().to_vec()))?;
    let gave_up =
        |side| session.seat(side).scorer().is_some_and(|it| it.ending() == Some(Ending::Revealed));
    match (best_case(&left), best_case(session.seat(Side::Right).clues())) {
        _ if gave_up(Side::Right) => Some(Verdict::Lost),
        _ if gave_up(Side::Left) => Some(Verdict::Won),
        ((theirs, true), (yours, true)) if theirs == yours => Some(Verdict::Drawn),
        ((theirs, true), (yours, _)) if theirs < yours => Some(Verdict::Lost),
        ((theirs, _), (yours, true)) if yours < theirs => Some(Verdict::Won),
        _ => None,
    }
}

fn game(session: &Session) -> Option<u64> {
    session.game_id().map(|id| id.0)
}

struct Model {
    ui: Harness,
    home: TempDir,
    starts: u64,
    /// The verdict of every game so far, by its id.
    verdicts: HashMap<Option<u64>, Option<Verdict>>,
    /// Whether the first answer to each daily game and puzzle was right.
    days: HashMap<u64, bool>,
    /// The tally of the games before the present one in its series.
    earlier: Tally,
}

fn places(home: &TempDir) -> Paths {
    Paths::beside(home.path(), home.path(), home.path()).unwrap()
}

impl Model {
    fn new(mode: GameMode, level: Level, seed: u64) -> Self {
        let (ui, home, verdicts, earlier) =
            (Harness::new(&[]), TempDir::new().unwrap(), HashMap::new(), Tally::default());
        let mut model = Self { ui, home, starts: seed, verdicts, days: HashMap::new(), earlier };
        model.start(mode, level);
        // A reply has its verdict before any key is pressed.
        model.judge(&model.ui.app.session().clone());
        model
    }

    fn start(&mut self, mode: GameMode, level: Level) {
        // The last window has to let go of its games first.
        self.ui = Harness::new(&[board("1x1")]);
        self.starts = self.starts.wrapping_add(1);
        let mut settings = Settings { rules: rules(), ..Settings::default() };
        (settings.setup.level, settings.setup.first_to) = (level, Limit::new(WINS as usize));
        let start = Start {
            rules: rules(),
            mode: Some(mode),
            setup: settings.setup,
            chosen: Vec::new(),
            seed: Seed(self.starts),
            seeded: false,
        };
        self.ui = Harness::with_games(
            OpenGames::new(
                Store { clock: Clock::stopped_at(NOON), ..Store::at(Ok(places(&self.home))) },
                start,
            ),
            settings,
        );
    }

    fn act(&mut self, action: Action) {
        let before = self.ui.app.session().clone();
        let code = |seed| -> Code { Seed(seed).rng().code(rules()) };
        let keys = match action {
            Action::Keys(keys) => keys,
            Action::Code(seed) => format!(
                "/{}⌧{}⏎",
                if before.number_due().is_some() { 't' } else { 'g' },
                code(seed)
            ),
            Action::Score(seed) => {
                let guess = before.guesser().and_then(|it| it.asking()).unwrap_or(code(seed));
                format!("/s⌧{}⏎", rules().score(guess, code(seed / 9)))
            }
            Action::Wait => {
                self.ui.app.score_automatically();
                self.ui.think();
                return self.judge(&before);
            }
            Action::Resume => return self.resume(&before),
        };
        for key in keys.chars() {
            let before = self.ui.app.session().clone();
            self.ui.press(&key.to_string());
            self.check_legality();
            self.judge(&before);
        }
        self.check_screen();
    }

    fn resume(&mut self, left: &Session) {
        self.start(left.mode().clone(), self.ui.app.cx.settings.setup.level);
        let moves = |session: &Session| {
            let scorer =
                |side| session.seat(side).scorer().map(|it| (it.played(), it.notes().clone()));
            let guesser = session.guesser().map(|it| (it.level(), it.target(), it.asking()));
            let rows = Side::BOTH.map(|side| session.seat(side).clues().to_vec());
            (
                session.mode().clone(),
                session.series(),
                session.friends().cloned(),
                guesser,
                rows,
                Side::BOTH.map(scorer),
            )
        };
        if !left.is_blank() {
            assert_eq!(moves(self.ui.app.session()), moves(left));
            self.judge(left);
        }
    }

    fn judge(&mut self, before: &Session) {
        let session = self.ui.app.session();
        let ends_series =
            before.confirmation_for(&Move::New(Side::Right)) == Some(Confirmation::Series);
        if session.mode() != before.mode() || (ends_series && session.is_blank()) {
            self.earlier = Tally::default();
        } else if game(session) != game(before) {
            let has_guessed = !before.seat(Side::Right).clues().is_empty();
            let forfeit =
                (*before.mode() == GameMode::Match && has_guessed).then_some(Verdict::Lost);
            self.verdicts.insert(game(before), referee(before).or(forfeit));
            self.earlier = self.earlier.with(referee(before).or(forfeit));
            if self.earlier.won.max(self.earlier.lost) == WINS {
                self.earlier = Tally::default();
            }
        }
        self.verdicts.insert(game(session), referee(session));
        let has_missed = session.puzzle().is_some_and(|puzzle| puzzle.missed().is_some());
        if session.finished_day().is_some() || (has_missed && session.mode().day().is_some()) {
            let is_solved = !has_missed && session.yours().ending() == Some(Ending::Solved);
            self.days.entry(game(session).unwrap()).or_insert(is_solved);
        }
        assert_eq!(session.verdict(), referee(session), "{}", self.ui.text());
        assert!(
            session.tally().is_none_or(|tally| tally == self.earlier.with(referee(session))),
            "{}",
            self.ui.text()
        );
    }

    /// A move that passes its check can be made.
    fn check_legality(&self) {
        let code = Seed(self.starts).rng().code(rules());
        let session = self.ui.app.session();
        for intended in [
            Move::Guess(code),
            Move::GiveUp,
            Move::Hint,
            Move::KeepHint,
            Move::Score(rules().score(code, code)),
            Move::Retract,
            Move::Repair(0, rules().score(code, code)),
            Move::GiveNumber(code),
            Move::Random,
            Move::Stop,
            Move::RemoveRow(0),
            Move::New(Side::Left),
            Move::NewWithNumber(code),
        ] {
            assert_eq!(
                session.check(&intended),
                session.clone().apply(intended.clone()),
                "{intended:?}"
            );
        }
    }

    fn check_screen(&mut self) {
        let before = self.ui.app.session().clone();
        self.ui.key(KeyCode::F(1)).shows("How to play").press("⎋");
        self.judge(&before);
        let (session, text) = (self.ui.app.session(), self.ui.text());
        let headlines = match session.friends() {
            Some(friends) => [Side::Right, Side::Left]
                .map(|side| format!("{} WINS", friends.name(side).to_uppercase())),
            None => ["YOU WIN", "YOU LOSE"].map(String::from),
        };
        let shown = [
            (&*headlines[0], Verdict::Won),
            (&headlines[1], Verdict::Lost),
            ("A DRAW", Verdict::Drawn),
        ];
        let shown = shown.into_iter().find(|(headline, _)| text.contains(headline));
        assert_eq!(shown.map(|(_, verdict)| verdict), referee(session), "{text}");
        let wins =
            session.tally().map(|tally| format!("you {}, computer {}", tally.won, tally.lost));
        assert!(
            session.friends().is_some() || wins.is_none_or(|wins| text.contains(&wins)),
            "{text}"
        );
        self.ui.send(Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)));
        assert_eq!(self.ui.app.request.take(), Some(Request::Quit));
    }

    fn check_statistics(&self) {
        let board = Statistics::load(&places(&self.home).history, Clock::stopped_at(NOON).now())
            .0
            .boards
            .remove(&rules())
            .unwrap_or_default();
        let (game, puzzle) = (board.daily, board.daily_puzzle);
        let solved = self.days.values().filter(|&&is_solved| is_solved).count();
        assert_eq!(
            [game.played + puzzle.played, game.best + puzzle.best],
            [self.days.len() as u64, solved as u64]
        );
        let others = [
            board.friends,
            board.assisted_friends,
            board.challenge_verdicts,
            board.assisted_challenges,
        ];
        let tallies = board.matches.values().chain(board.assisted_matches.values()).chain(&others);
        let counted = tallies.fold([0; 3], |[won, drawn, lost], it| {
            [won + it.won, drawn + it.drawn, lost + it.lost]
        });
        let Tally { won, drawn, lost } =
            self.verdicts.values().fold(Tally::default(), |all, &it| all.with(it));
        assert_eq!(counted, [won, drawn, lost], "{}", self.ui.text());
    }
}

proptest! {
    #![proptest_config(crate::testing::cases(160))]

    #[test]
    fn every_verdict_is_the_referee_s_and_is_counted_once(
        mode in select(modes()),
        level in select(vec![Level::Easy, Level::Hard, Level::Perfect]),
        seed in any::<u64>(),
        actions in prop::collection::vec(action(), 0..50),
    ) {
        let mut model = Model::new(mode, level, seed);
        for action in actions {
            model.act(action);
            model.check_statistics();
        }
    }
}
