//! The state of the screen, and what each command does to it and to the games.
//!
//! Nothing here touches the terminal or starts a thread, so tests drive it directly.

mod checking;
mod drawn;
mod field;
mod helper;
mod input;
mod notes;
mod notice;
pub(super) mod overlays;
mod pane;
mod pasting;
mod playing;
mod scores;
mod tasks;
mod typing;

pub(super) use drawn::{Drawn, Extent};
pub(super) use field::{CodeField, TextField, Typed};
use input::Keyboard;
pub(super) use notice::{Notice, Tone};
use notice::{Objection, Status};
use overlays::Overlay;
use pane::PaneState;
pub(super) use tasks::Activity;

use super::command::{Focus, Part};
use crate::{
    engine::board::Error,
    game::{Answer, Inquiry, Solver, Thinker},
};
use crate::{
    engine::{
        board::Rules,
        notation::{Alphabet, Symbols},
    },
    game::{Assistance, Choice, Move, Origin, Scorer, Side, Table, Way, wording},
    store::{OpenGames, Setting, Settings, Statistics},
};
use std::path::PathBuf;

/// What only the event loop can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Quit,
    Suspend,
    Repaint,
    Copy(String),
}

#[derive(Debug)]
pub(super) struct App {
    games: OpenGames,
    pub(super) settings: Settings,
    /// How the open table's codes are typed and shown.
    pub(super) alphabet: Alphabet,

    /// Left, then right.
    panes: [PaneState; 2],
    pub(super) focus: Focus,
    pub(super) overlay: Option<Overlay>,
    pub(super) status: Status,
    pub(super) keyboard: Keyboard,
    /// Automatic scoring no longer pauses between rows.
    skipping_pauses: bool,
    /// Whose turn it was, and whose number was due, when the focus last followed them.
    followed: [Option<Side>; 2],

    /// Loaded for as long as something on the screen comes from the history.
    pub(super) statistics: Option<Statistics>,
    /// Of a daily game that was finished or seen during this run.
    daily_result: Option<String>,

    // These three are exchanged with the event loop.
    pub(super) activity: Option<Activity>,
    pub(super) drawn: Drawn,
    pub(super) request: Option<Request>,
}

impl App {
    pub(super) fn new(games: OpenGames, settings: Settings) -> Self {
        let mut app = Self {
            games,
            settings,
            alphabet: Alphabet::Standard,
            panes: Default::default(),
            focus: Part::Guess.on(Side::Right),
            overlay: None,
            status: Status::default(),
            keyboard: Keyboard::default(),
            skipping_pauses: false,
            followed: [None; 2],
            statistics: None,
            daily_result: None,
            activity: None,
            drawn: Drawn::default(),
            request: None,
        };
        app.show_table();
        app.after_change();
        app
    }

    pub(super) fn table(&self) -> &Table {
        self.games.table()
    }

    pub(super) fn is_saving(&self) -> bool {
        self.games.history_path().is_some()
    }

    /// What to leave on the terminal, where it can be copied.
    pub(super) fn daily_result(&self) -> Option<&str> {
        self.daily_result.as_deref()
    }

    /// The days in a row on which the daily game of this board was solved, once that is known.
    pub(super) fn streak(&self) -> Option<u64> {
        Some(self.statistics.as_ref()?.boards.get(&self.table().rules())?.daily.current)
    }

    /// Those that a challenge brings, or else the player's own where they fit the board.
    fn symbols(&self) -> Symbols {
        let wanted = match self.table().way() {
            Way::Challenge(challenge) => challenge.symbols().clone(),
            _ => self.settings.symbols.clone(),
        };
        if wanted.alphabet(self.table().rules()).is_ok() { wanted } else { Symbols::default() }
    }

    /// Goes to the game that this way of playing has on this board.
    fn switch(&mut self, rules: Rules, way: Way) -> Result<(), Objection> {
        self.games.switch(rules, &way).map_err(|elsewhere| elsewhere.to_string())?;
        self.show_table();
        Ok(())
    }

    /// Sets the screen up for a table just opened.
    fn show_table(&mut self) {
        self.use_symbols();
        self.statistics = None;
        for side in Side::BOTH {
            let scorer = self.table().pane(side).scorer();
            let has_notes = scorer.is_some_and(|scorer| !scorer.notes().is_blank());
            let notes_open = has_notes || self.table().assistance() == Assistance::Full;
            *self.pane_mut(side) = PaneState { notes_open, ..PaneState::default() };
            self.reset_fields(side);
        }
        self.focus_on_turn();
        if let Some([now, next]) = self.postponed_choice() {
            self.status
                .say(Tone::Plain, format!("The game under way stays {now}; the next is {next}"));
        }
    }

    /// A level or setter that a resumed game keeps, and the one that is chosen now.
    fn postponed_choice(&self) -> Option<[&'static str; 2]> {
        let (table, setup) = (self.table(), self.settings.setup);
        let level = table.guesser().map(|guesser| [guesser.level().name(), setup.level.name()]);
        let setter =
            table.scorer().map(|scorer| [scorer.setter().name(), table.next_setter().name()]);
        level.into_iter().chain(setter).find(|[now, next]| now != next && table.is_under_way())
    }

    fn use_symbols(&mut self) {
        let rules = self.table().rules();
        self.alphabet = self.symbols().alphabet(rules).unwrap_or_default();
        self.keyboard.fit(rules, &self.alphabet);
    }

    /// Changes an option, now and for later runs.
    fn change(&mut self, setting: Setting) {
        if setting == Setting::Assistance(Assistance::Full) {
            self.panes.iter_mut().for_each(|pane| pane.notes_open = true);
        }
        self.games.remember(&setting);
        self.settings.set(setting);
        self.games.set_setup(self.settings.setup);
    }

    /// Whether anything on the screen comes from the history: its page, or a daily game's streak.
    fn shows_statistics(&self) -> bool {
        self.overlay.as_ref().is_some_and(Overlay::shows_statistics) || self.has_finished_daily()
    }

    pub(super) fn has_finished_daily(&self) -> bool {
        let table = self.table();
        matches!(table.deck().origin, Origin::Daily(_))
            && table.scorer().is_some_and(Scorer::is_over)
    }

    /// Takes what a worker has found.
    pub(super) fn receive(&mut self, answer: Result<Answer, Error>) {
        match answer {
            Ok(answer) => self.learn(answer),
            Err(cause) => self.status.say(Tone::Bad, format!("The computer failed: {cause}")),
        }
        self.after_change();
        self.release_input();
    }

    /// The pause before an automatic score is over.
    pub(super) fn score_automatically(&mut self) {
        self.score_waiting_guess();
        self.after_change();
        self.release_input();
    }

    fn score_waiting_guess(&mut self) {
        if self.table().can_score_automatically() {
            // That was the only condition of the move.
            let _ = self.games.apply(Move::ScoreAutomatically);
        }
    }

    /// Does what follows from any change.
    fn after_change(&mut self) {
        if self.skipping_pauses {
            self.score_waiting_guess();
        }
        if self.table().guesser().is_some_and(|guesser| guesser.is_inconsistent()) {
            self.pane_mut(Side::Left).score = TextField::default();
        }
        let due = [self.table().turn(), self.table().number_due()];
        if std::mem::replace(&mut self.followed, due) != due {
            self.skipping_pauses = false;
            self.focus_on_turn();
        } else if !self.tab_order().contains(&self.focus) {
            self.focus_on_turn();
        }
        self.show_tries();
        if !self.shows_statistics() {
            self.statistics = None;
        }
        if self.has_finished_daily() {
            self.daily_result = wording::shareable(self.table(), self.streak());
        }
        if self.overlay.is_some() || self.table().scorer().is_none_or(Scorer::is_over) {
            // A tip is for the game under way. Only warnings follow the player about.
            self.status.lasting.retain(|notice| notice.tone == Tone::Warning);
        }
        self.refresh_overlay();
        self.status.warn(self.games.take_notices());
    }
}

impl Thinker for App {
    fn think(&mut self, inquiry: &mut Inquiry) {
        let hint = self.table().scorer().and_then(Scorer::hint);
        let unreviewed = self.table().unreviewed().len();
        self.games.think(inquiry);
        if self.table().unreviewed().len() < unreviewed {
            // The history has gained the guesses that a game lost.
            self.statistics = None;
        }
        if self.table().scorer().and_then(Scorer::hint) != hint {
            self.offer_best_guess();
        }
        self.overlay.iter_mut().for_each(|overlay| overlay.think(inquiry));
        let load = |path: &PathBuf, _: &Solver| Ok(Statistics::load(path));
        if let Some(path) = self.games.history_path()
            && self.statistics.is_none()
            && self.shows_statistics()
            && let Some((statistics, warning)) = inquiry.ask(load, path.to_owned())
        {
            self.statistics = Some(statistics);
            self.status.warn(warning);
        }
    }
}
