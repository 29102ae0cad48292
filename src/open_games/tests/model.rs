//! Three windows start, move, change board and way, quit, are killed and meet a failing disk, in
//! random order. The model knows only what a player could: which games were moved in, and when.

use std::collections::{BTreeMap, BTreeSet};

use proptest::{prelude::*, sample::select};

use super::*;
use crate::{engine::board::Code, game::GameId, store::history::Summary};

/// With this many codes, two equal targets are one target dealt twice.
const BOARDS: [&str; 2] = ["12x16", "13x16"];

#[derive(Clone, Debug)]
enum Action {
    /// Starts the window, or changes what an open one shows.
    Open(usize, Option<GameMode>),
    Miss,
    Finish,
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

fn action() -> impl Strategy<Value = Action> {
    let day = "2090-01-01".parse().unwrap();
    let rules = BOARDS[0].parse().unwrap();
    let challenge = Challenge::new(rules, &Default::default(), Seed(1).dice().code(rules), Seed(1));
    let modes = [
        GameMode::BothPanes,
        GameMode::Match,
        GameMode::Daily(day),
        GameMode::DailyMatch(day),
        GameMode::of_challenge(challenge),
    ];
    let modes = Vec::from_iter(modes.map(Some).into_iter().chain([None, None]));
    prop_oneof![
        6 => (0..BOARDS.len(), select(modes)).prop_map(|(board, mode)| Action::Open(board, mode)),
        5 => Just(Action::Miss),
        4 => Just(Action::Finish),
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
    /// The player has gone on to the next game at its session.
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
        let shown = self.windows.iter().flatten().map(|window| target(window.session()));
        // Without a folder there is no lock, and two windows can draw the same daily target.
        let shown: Vec<_> = shown.filter(|game| !self.is_unguarded_daily(game)).collect();
        assert_eq!(BTreeSet::from_iter(&shown).len(), shown.len(), "a game has two owners");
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
                (OpenGames::new(self.home.store(), start(rules, mode.clone(), seed)), mode, false)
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
        let Some(window) = self.windows[index].as_mut().filter(|it| !it.shown.is_practice) else {
            return;
        };
        let before = window.session().clone();
        let (game, was_over) = (target(&before), before.yours().is_over());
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
            Action::Finish if !was_over => window.apply(Move::GiveUp).unwrap(),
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
        let _ = fs::rename(&path, path.with_extension("away"));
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
        self.home.store().record_pending_results(today());
        let (history, warning) = History::load(&self.home.file("history.jsonl")).unwrap();
        let is_game = |summary| matches!(summary, Summary::Scorer { .. });
        let counted = history.entries.iter().filter(|entry| is_game(entry.summary));
        let mut counted: Vec<_> = counted.map(|entry| (entry.id, entry.rules)).collect();
        for known in self.games.values() {
            let times = counted.extract_if(.., |id| *id == (known.id, known.rules)).count();
            let counts = known.finished && (known.guesses > 0 || known.mode.day().is_some());
            assert!(times == usize::from(counts) || (known.at_risk && times <= 1), "{known:?}");
        }
        assert_eq!((counted, warning), (vec![], None));
    }
}

proptest! {
    #![proptest_config(crate::testing::cases(60))]

    #[test]
    fn every_finished_game_counts_once_and_the_last_moved_in_comes_back(
        actions in prop::collection::vec((0..3_usize, action()), 0..80),
        disk_can_fail in any::<bool>(),
    ) {
        let (windows, games, broken) = Default::default();
        let mut model = Model { windows, home: Home::new(), games, broken, has_failed: false, step: 0 };
        for (index, action) in actions {
            if disk_can_fail || !matches!(action, Action::Break(_)) {
                model.act(index, action);
            }
        }
        model.check_history();
    }
}
