//! The application: it routes input to the panes and the overlay, applies their effects, and draws.
//!
//! Nothing here touches the terminal or starts a thread, so tests drive it directly.

mod draw;
mod effects;
mod footer;
mod header;
mod input;
mod next_game;
mod routing;
mod status;

use std::path::PathBuf;

use input::InputState;
use ratatui::layout::Size;
use status::Messages;

use super::{
    command::Page,
    component::{Component, Overlay, PaneView},
    context::{Animation, AnimationKind, Context},
    panes::OpenPane,
    theme::{Capabilities, Tone, ascii},
    widgets::HitMap,
};
use crate::{
    engine::board::Error,
    game::{
        Contestant, JobContext, JobResult, JobSource, Move, PositionCache, Session, Side, Switch,
        Verdict,
    },
    open_games::OpenGames,
    store::{Clock, Settings, Statistics},
};

/// What the app needs the event loop to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Quit,
    Suspend,
    Repaint,
    Copy(String),
}

pub(crate) struct App {
    pub(crate) cx: Context,
    /// Left, then right.
    panes: [OpenPane; 2],
    overlay: Option<(Page, Box<dyn Overlay>)>,
    messages: Messages,
    input: InputState,
    /// What can be clicked in the frame that is on the screen.
    hits: HitMap,
    snapshot: PlaySnapshot,
    /// Whether a key has ended the pauses between automatically scored rows, for this turn.
    skips_pauses: bool,
    /// The result of a daily game that was finished or shown during this run.
    daily_result: Option<String>,
    pub(crate) request: Option<Request>,
}

/// The state of play after the previous change. Comparing with it tells what has just happened.
#[derive(Clone, Copy)]
struct PlaySnapshot {
    turn: Option<Side>,
    number_due: Option<Side>,
    rows: [usize; 2],
    verdict: Option<Verdict>,
}

impl PlaySnapshot {
    fn of(session: &Session) -> Self {
        Self {
            turn: session.turn(),
            number_due: session.number_due(),
            rows: Side::BOTH.map(|side| session.seat(side).clues().len()),
            verdict: session.verdict(),
        }
    }
}

impl App {
    pub(crate) fn new(
        games: OpenGames,
        settings: Settings,
        capabilities: Capabilities,
        window: Size,
    ) -> Self {
        let cx = Context::new(games, settings, capabilities, window);
        let mut app = Self {
            panes: Side::BOTH.map(|side| OpenPane::new(&cx, side)),
            snapshot: PlaySnapshot::of(cx.session()),
            cx,
            overlay: None,
            messages: Messages::default(),
            input: InputState::default(),
            hits: HitMap::default(),
            skips_pauses: false,
            daily_result: None,
            request: None,
        };
        app.show_new_session();
        app.ask_about_spoiler();
        app.after_change();
        app
    }

    pub(crate) fn session(&self) -> &Session {
        self.cx.session()
    }

    fn pane(&self, side: Side) -> &dyn PaneView {
        &*self.panes[side as usize].view
    }

    /// The overlay, or else the pane with the focus.
    fn active_component(&self) -> &dyn Component {
        match &self.overlay {
            Some((_, overlay)) => &**overlay,
            None => self.pane(self.cx.focus.side),
        }
    }

    pub(crate) fn resize(&mut self, window: Size) {
        if window != self.cx.layout.window {
            self.cx.refresh(window);
        }
    }

    #[cfg(unix)]
    pub(crate) fn set_background(&mut self, background: super::theme::Background) {
        self.cx.capabilities.background = Some(background);
        self.cx.refresh(self.cx.layout.window);
    }

    /// Tells the app that a frame with these clickable areas has reached the screen.
    pub(crate) fn frame_shown(&mut self, hits: HitMap) {
        self.hits = hits;
        if !self.cx.layout.is_too_small() {
            self.messages.mark_warnings_shown();
        }
    }

    /// Sets the screen up for a game that has just been opened.
    fn show_new_session(&mut self) {
        self.adopt_setup();
        self.input.discard_queue();
        self.snapshot = PlaySnapshot::of(self.session());
        self.skips_pauses = false;
        self.cx.statistics = None;
        self.cx.is_playing_on = false;
        self.panes = Side::BOTH.map(|side| OpenPane::new(&self.cx, side));
        self.follow_turn();
    }

    /// Makes the options and the menu show what the open game is played with.
    fn adopt_setup(&mut self) {
        self.cx.settings.setup = self.session().setup();
        self.cx.refresh(self.cx.layout.window);
        if let Some([now, next]) = self.session().postponed_choice() {
            self.messages
                .say(Tone::Plain, format!("The game under way stays {now}; the next is {next}"));
        }
    }

    /// Whether anything on the screen comes from the history: its own page, or a daily streak.
    fn shows_statistics(&self) -> bool {
        matches!(self.overlay, Some((Page::Statistics | Page::Menu, _)))
            || self.session().finished_day().is_some()
    }

    /// Takes the result of a background job.
    pub(crate) fn receive(&mut self, result: Result<JobResult, Error>) {
        match result {
            Ok(answer) => self.accept_result(answer),
            Err(cause) => {
                self.input.discard_queue();
                self.messages.say(Tone::Bad, format!("The computer failed: {cause}"));
            }
        }
        self.after_change();
        self.run_queued_input();
    }

    /// Called when the pause before an automatic score is over.
    pub(crate) fn score_automatically(&mut self) {
        self.score_waiting_guess();
        self.after_change();
        self.run_queued_input();
    }

    fn score_waiting_guess(&mut self) {
        if self.session().can_score_automatically() {
            // The session never refuses this move.
            let _ = self.cx.games.apply(Move::ScoreAutomatically);
        }
    }

    /// Brings everything on the screen up to date with the game.
    fn after_change(&mut self) {
        if self.skips_pauses {
            self.score_waiting_guess();
        }
        self.follow_page_board();
        self.follow_game();
        let now = PlaySnapshot::of(self.session());
        let before = std::mem::replace(&mut self.snapshot, now);
        if (now.turn, now.number_due) != (before.turn, before.number_due) {
            self.skips_pauses = false;
            self.follow_turn();
        } else if !self.tab_order().contains(&self.cx.focus) {
            self.follow_turn();
        }
        self.animate(before, now);
        self.cx.is_playing_on &= self.session().playing_on().is_some();
        if !self.shows_statistics() {
            self.cx.statistics = None;
        }
        if self.session().finished_day().is_some() {
            self.daily_result = self.cx.shareable();
        }
        self.update_components();
        self.cx.is_typing_text = self.active_component().takes_text(&self.cx);
        self.messages.warn(self.cx.games.take_warnings());
    }

    /// Fits the screen to the rules of the past game that a page shows, or to the open game's rules
    /// once no page shows one.
    fn follow_page_board(&mut self) {
        let board = self.overlay.as_ref().and_then(|(_, overlay)| overlay.board());
        if std::mem::replace(&mut self.cx.page_board, board) != board {
            self.cx.refresh(self.cx.layout.window);
        }
    }

    fn follow_game(&mut self) {
        for pane in &mut self.panes {
            pane.follow_game(&self.cx);
        }
    }

    fn update_components(&mut self) {
        let mut effects: Vec<_> =
            self.panes.iter_mut().filter_map(|pane| pane.view.update(&self.cx)).collect();
        if let Some((_, overlay)) = &mut self.overlay {
            effects.extend(overlay.update(&self.cx));
        }
        // These effects answer no key, so there is nobody to tell of a failure.
        let _ = self.apply(effects);
    }

    /// Starts an animation: the pegs of a new row landing, or a celebration of a person's win,
    /// whichever move decided it.
    fn animate(&mut self, before: PlaySnapshot, now: PlaySnapshot) {
        let winner = now.verdict.and_then(Verdict::winner);
        for side in Side::BOTH {
            let session = self.session();
            let has_new_row = now.rows[side as usize] == before.rows[side as usize] + 1;
            let has_found =
                session.seat(side).scorer().is_some_and(|scorer| scorer.board().ends_in_a_win());
            let is_person =
                matches!(session.contestant(side), Contestant::You | Contestant::Named(_));
            let has_won_contest =
                now.verdict != before.verdict && winner == Some(side) && is_person;
            if has_won_contest || (has_new_row && has_found && winner != Some(side.other())) {
                return self.start_animation(side, AnimationKind::Celebrate);
            }
            if has_new_row {
                self.start_animation(side, AnimationKind::Land);
            }
        }
    }

    fn start_animation(&mut self, side: Side, kind: AnimationKind) {
        if self.cx.settings.motion == Switch::On && self.overlay.is_none() {
            self.cx.animation = Some(Animation::new(side, kind));
        }
    }

    /// Text to leave on the terminal after the game, where it can be copied.
    pub(crate) fn exit_message(&self) -> Option<String> {
        let result = self.daily_result.clone()?;
        if self.cx.theme.unicode {
            return Some(result);
        }
        Some(result.chars().map(|glyph| ascii::stand_in(glyph).unwrap_or('?')).collect())
    }
}

impl JobSource for App {
    fn poll_jobs(&mut self, jobs: &mut JobContext) {
        let unreviewed = self.session().unreviewed().len();
        self.cx.games.poll_jobs(jobs);
        if self.session().unreviewed().len() < unreviewed {
            // A review has been added to the history, so the statistics are out of date.
            self.cx.statistics = None;
        }
        if let Some((_, overlay)) = &mut self.overlay {
            overlay.poll_jobs(jobs);
        }
        let load = |(path, clock): &(PathBuf, Clock), _: &PositionCache| {
            Ok(Statistics::load(path, clock.now()))
        };
        if let Some(path) = self.cx.games.history_path()
            && self.cx.statistics.is_none()
            && self.shows_statistics()
            && let Some((statistics, warning)) =
                jobs.ask(load, (path.to_owned(), self.cx.games.clock().clone()))
        {
            self.cx.statistics = Some(statistics);
            self.messages.warn(warning);
        }
    }
}
