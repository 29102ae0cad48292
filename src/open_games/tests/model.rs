//! Three windows start, move, change board and mode, quit, are killed and meet a failing disk, in
//! random order. The model knows only what a player could: which games were moved in, and when.

use std::collections::{BTreeMap, BTreeSet};

use proptest::{prelude::*, sample::select};

use super::*;
use crate::{engine::board::Code, game::GameId, store::history::Summary};

/// With this many codes, two equal targets are one target used twice.
const BOARDS: [&str; 2] = ["12x16", "13x16"];
const NOW: &str = "2090-01-01T12:00[UTC]";

#[derive(Clone, Debug)]
enum Action {
    /// Starts the window, or changes what an open one shows.
    Open(usize, Option<GameMode>),
    /// Opens somebody else's reply to one of the challenges, and gives up for it if asked.
    SeeReply(usize),
    /// Goes back to one of the unfinished games.
    Resume(usize),
    Miss,
    Finish,
    GiveUp,
    NextGame,
    Quit,
    Kill,
    Break(Part),
    Mend,
}

/// What a failing disk takes away, by putting something else in its place.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Part {
    History,
    Games,
}

/// Two challenges from a friend. The second carries today's number.
fn challenges() -> [Challenge; 2] {
    let rules = BOARDS[0].parse().unwrap();
    let friend = Signature { id: Some(PlayerId::drawn(Seed(1))), name: Name::default() };
    [Seed(1), Clock::stopped_at(NOW).today().seed(rules)].map(|seed| {
        Challenge::new(rules, &Default::default(), Scorer::new(rules, seed).target(), seed)
            .signed(friend.clone())
    })
}

fn action() -> impl Strategy<Value = Action> {
    let day = Clock::stopped_at(NOW).today();
    let [challenge, daily_challenge] = challenges().map(GameMode::of_challenge);
    let modes = [
        GameMode::BothPanes,
        GameMode::Match,
        GameMode::Daily(day),
        GameMode::DailyMatch(day),
        challenge,
        daily_challenge,
    ];
    let modes = Vec::from_iter(modes.map(Some).into_iter().chain([None, None]));
    prop_oneof![
        6 => (0..BOARDS.len(), select(modes)).prop_map(|(board, mode)| Action::Open(board, mode)),
        1 => (0..2_usize).prop_map(Action::SeeReply),
        2 => (0..9_usize).prop_map(Action::Resume),
        5 => Just(Action::Miss),
        4 => Just(Action::Finish),
        1 => Just(Action::GiveUp),
        3 => Just(Action::NextGame),
        2 => Just(Action::Quit),
        1 => Just(Action::Kill),
        1 => select(vec![Part::History, Part::Games]).prop_map(Action::Break),
        2 => Just(Action::Mend),
    ]
}

/// A game is known by its target.
type Target = Code;

#[derive(Clone, Debug)]
struct Known {
    id: GameId,
    rules: Rules,
    mode: GameMode,
    guesses: usize,
    finished: bool,
    /// The player has gone on to the next game in its session.
    replaced: bool,
    /// The step of the last move.
    moved: usize,
    /// A window ended, or played without a lock, while the disk could not take this game.
    at_risk: bool,
}

struct Model {
    windows: [Option<OpenGames>; 3],
    home: Home,
    games: BTreeMap<Target, Known>,
    /// The targets that a reply has shown.
    seen: BTreeSet<Target>,
    broken: Vec<Part>,
    /// Until the disk has failed, a start is held to exactly the game that should come back.
    has_failed: bool,
    step: usize,
}

impl Part {
    fn name(self) -> &'static str {
        if self == Self::History { "history.jsonl" } else { "games" }
    }
}

impl Model {
    fn act(&mut self, index: usize, action: Action) {
        self.step += 1;
        match (action, self.windows[index].take()) {
            (Action::Open(board, mode), window) => {
                let rules = BOARDS[board].parse().unwrap();
                self.windows[index] = Some(self.open(window, rules, mode));
            }
            (Action::SeeReply(challenge), Some(mut window)) if !self.has_failed => {
                self.see_reply(&mut window, challenge);
                self.windows[index] = Some(window);
            }
            (Action::Resume(number), Some(mut window)) => {
                if let Some(game) = window.unfinished().get(number) {
                    let _ = window.resume(game);
                }
                self.windows[index] = Some(window);
            }
            (Action::Quit, Some(window)) => self.end(window, drop),
            (Action::Kill, Some(window)) => self.end(window, OpenGames::kill),
            (action, window) => {
                self.windows[index] = window;
                match action {
                    Action::Break(part) => self.break_disk(part),
                    Action::Mend => self.mend_disk(),
                    action => self.play(index, &action),
                }
            }
        }
        let owners = self.windows.iter().flatten().filter(|window| !window.shown.is_practice);
        let shown = owners.map(|window| target(window.session()));
        // Without a folder there is no lock, and two windows can draw the same daily target.
        let shown: Vec<_> = shown.filter(|game| !self.is_unguarded_daily(game)).collect();
        assert_eq!(BTreeSet::from_iter(&shown).len(), shown.len(), "a game has two owners");
    }

    /// Looks at a reply between two others, and then goes on in both panes.
    fn see_reply(&mut self, window: &mut OpenGames, challenge: usize) {
        let code = challenges()[challenge].clone();
        let (rules, target) = (code.rules(), code.target());
        let reply = GameMode::of_challenge(code.answered(&Scorer::new(rules, Seed(1)).played()));
        if window.switch(rules, &reply).is_ok() && window.take_spoiler().is_some() {
            self.play_in(window, &Action::GiveUp);
            window.switch(rules, &reply).unwrap();
        }
        if window.session().shown_code().is_some() {
            self.seen.insert(target);
            window.switch(rules, &GameMode::BothPanes).unwrap();
        }
    }

    /// Every unfinished game with a guess in it is listed in a new window, and opens from the list.
    fn check_unfinished_games_can_be_reached(&self) {
        let mut window =
            OpenGames::new(self.home.store_at(NOW), start(Rules::MARK4, None, Seed(0)));
        let mut reached = BTreeSet::new();
        for game in window.unfinished() {
            window.resume(&game).unwrap();
            reached.insert(target(window.session()));
        }
        for (game, known) in &self.games {
            assert!(
                known.finished || known.at_risk || reached.contains(game),
                "{known:?} is out of reach"
            );
        }
    }

    fn is_unguarded_daily(&self, game: &Target) -> bool {
        let is_daily = |window: &OpenGames| {
            target(window.session()) == *game && window.session().mode().has_fixed_target()
        };
        self.has_failed && self.windows.iter().flatten().any(is_daily)
    }

    fn open(
        &mut self,
        window: Option<OpenGames>,
        rules: Rules,
        mode: Option<GameMode>,
    ) -> OpenGames {
        let held: Vec<_> = self.windows.iter().flatten().map(|w| target(w.session())).collect();
        let (window, mode, stayed) = match window {
            None => {
                let seed = Seed(self.step as u64);
                (
                    OpenGames::new(self.home.store_at(NOW), start(rules, mode.clone(), seed)),
                    mode,
                    false,
                )
            }
            Some(mut window) => {
                let (mode, before) =
                    (mode.unwrap_or(GameMode::BothPanes), target(window.session()));
                let _ = window.switch(rules, &mode);
                let stayed = target(window.session()) == before;
                (window, Some(mode), stayed)
            }
        };
        let (session, shown) = (window.session(), target(window.session()));
        let is_guarded = !self.has_failed || !session.mode().has_fixed_target();
        // A save that is behind can catch up only while the history can be read.
        if let Some(known) = self.games.get_mut(&shown) {
            known.at_risk |= known.finished
                && !session.yours().is_over()
                && self.broken.contains(&Part::History);
        }
        if let Some(known) = self.games.get(&shown).filter(|known| is_guarded && !known.at_risk) {
            let state = (session.yours().board().len(), session.yours().is_over());
            assert_eq!(state, (known.guesses, known.finished), "a game came back changed");
        }
        let is_ordinary = mode.as_ref().is_none_or(|mode| !mode.has_fixed_target());
        let is_wanted = |known: &Known| match &mode {
            None => !known.mode.has_fixed_target(),
            Some(mode) => known.mode == *mode,
        };
        let latest = (self.games.iter())
            .filter(|(game, known)| {
                known.rules == rules && is_wanted(known) && !held.contains(game)
            })
            .max_by_key(|(_, known)| known.moved);
        if let Some((&game, known)) = latest.filter(|_| is_ordinary && !stayed && !self.has_failed)
            && !known.replaced
        {
            assert_eq!(shown, game, "the game last moved in did not come back");
        }
        window
    }

    fn play(&mut self, index: usize, action: &Action) {
        if let Some(mut window) = self.windows[index].take() {
            self.play_in(&mut window, action);
            self.windows[index] = Some(window);
        }
    }

    fn play_in(&mut self, window: &mut OpenGames, action: &Action) {
        if window.shown.is_practice {
            return;
        }
        let before = window.session().clone();
        let (game, was_over) = (target(&before), before.yours().is_over());
        assert!(
            was_over || self.has_failed || !self.seen.contains(&game),
            "a target that was shown is in play"
        );
        match action {
            Action::NextGame if !before.yours().is_untouched() => {
                if window.apply(Move::New(Side::Right)).is_ok()
                    && let Some(known) = self.games.get_mut(&game)
                {
                    (known.finished, known.replaced) = (true, true);
                }
                return;
            }
            Action::Miss if before.check_guess().is_ok() => window.miss(),
            Action::Finish if before.check_guess().is_ok() => window.hit(),
            Action::Finish | Action::GiveUp if !was_over => window.apply(Move::GiveUp).unwrap(),
            _ => return,
        }
        let (session, old) = (window.session(), self.games.get(&game));
        let is_daily = session.mode().has_fixed_target();
        let at_risk = old.is_some_and(|known| known.at_risk) || (is_daily && self.has_failed);
        assert!(at_risk || old.is_none_or(|known| !known.finished), "a target was played twice");
        let known = Known {
            id: session.game_id().unwrap(),
            rules: session.rules(),
            mode: session.mode().clone(),
            guesses: session.yours().board().len(),
            finished: session.yours().is_over(),
            replaced: false,
            moved: self.step,
            at_risk,
        };
        self.games.insert(game, known);
    }

    /// What the disk could not take when the window ended is lost, and nothing else may be.
    fn end(&mut self, window: OpenGames, how: fn(OpenGames)) {
        let unsaved = window.waiting.iter().chain([&window.shown]).filter(|game| !game.is_safe());
        let boards: Vec<_> =
            unsaved.map(|game| (game.session().rules(), game.session().mode().clone())).collect();
        let owed: BTreeSet<_> = (window.waiting.iter().chain([&window.shown]))
            .flat_map(|open| open.game.unrecorded.iter().map(|record| record.id))
            .collect();
        let saves_failed = window.waiting.iter().chain([&window.shown]).any(|game| !game.is_saved);
        assert!(boards.is_empty() || self.has_failed);
        how(window);
        for known in self.games.values_mut().filter(|_| saves_failed) {
            let was_open = !known.finished && boards.contains(&(known.rules, known.mode.clone()));
            known.at_risk |= was_open || owed.contains(&known.id);
        }
    }

    fn break_disk(&mut self, part: Part) {
        if self.broken.contains(&part) {
            return;
        }
        let path = self.home.file(part.name());
        files::create_folder_of(&path).unwrap();
        let is_stuck = path.exists() && fs::rename(&path, path.with_extension("away")).is_err();
        // Windows does not move a folder in which a file is open, so there the disk stays whole.
        if is_stuck && cfg!(windows) {
            return;
        }
        if part == Part::History { fs::create_dir(path) } else { fs::write(path, "") }.unwrap();
        self.broken.push(part);
        self.has_failed = true;
    }

    fn mend_disk(&mut self) {
        for part in self.broken.drain(..) {
            let path = self.home.file(part.name());
            fs::remove_dir(&path).or_else(|_| fs::remove_file(&path)).unwrap();
            let _ = fs::rename(path.with_extension("away"), path);
        }
    }

    fn check_history(mut self) {
        self.mend_disk();
        self.windows = Default::default();
        record_pending_results(&mut self.home.store());
        self.check_unfinished_games_can_be_reached();
        let (history, warning) = History::load(&self.home.file("history.jsonl")).unwrap();
        let is_game = |summary| matches!(summary, Summary::Scorer { .. });
        let counted = history.entries.iter().filter(|entry| is_game(entry.summary));
        let mut counted: Vec<_> = counted.map(|entry| (entry.id, entry.rules)).collect();
        for known in self.games.values() {
            let times = counted.extract_if(.., |id| *id == (known.id, known.rules)).count();
            let counts = known.finished && (known.guesses > 0 || known.mode.has_fixed_target());
            assert!(times == usize::from(counts) || (known.at_risk && times <= 1), "{known:?}");
        }
        // A challenge whose reply was seen first is recorded, though it was never played.
        let unplayed =
            challenges().map(|code| (Scorer::new(code.rules(), code.seed()).id(), code.rules()));
        counted.retain(|game| self.seen.is_empty() || !unplayed.contains(game));
        assert_eq!((counted, warning), (vec![], None));
    }
}

proptest! {
    #![proptest_config(crate::testing::cases(60))]

    #[test]
    fn every_game_counts_once_or_can_be_reached_and_no_target_is_played_after_it_was_shown(
        actions in prop::collection::vec((0..3_usize, action()), 0..80),
        disk_can_fail in any::<bool>(),
    ) {
        let (windows, games, seen, broken) = Default::default();
        let mut model = Model { windows, home: Home::new(), games, seen, broken, has_failed: false, step: 0 };
        for (index, action) in actions {
            if disk_can_fail || !matches!(action, Action::Break(_)) {
                model.act(index, action);
            }
        }
        model.check_history();
    }
}
