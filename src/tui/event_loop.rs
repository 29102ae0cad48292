//! Connects the app to the terminal, the workers and the clock. It sleeps while nothing happens.

use std::{
    io,
    ops::ControlFlow,
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use super::{
    app::{App, Request},
    context::Animation,
    terminal::{self, FOREGROUND_CHECK, HANG_UP, Screen, Suspension, TerminalEvent},
    theme::ColourDepth,
    widgets::HitMap,
    workers::{Finished, Workers},
};
use crate::{game::JobSource, open_games::OpenGames, store::Settings};

/// The pause between rows that are scored automatically.
const ROW_PAUSE: Duration = Duration::from_millis(450);
/// The time between frames while a job is running. A job that ends sooner shows no progress.
const PROGRESS_TICK: Duration = Duration::from_millis(200);
const ANIMATION_FRAME: Duration = Duration::from_millis(50);
/// During a flood of input, a frame is drawn at least this often.
const LONGEST_FRAME: Duration = Duration::from_millis(16);

/// Before exit, input is discarded until none has come for this long.
const DRAIN_QUIET: Duration = Duration::from_millis(100);
/// Input is discarded for no longer than this, even if it keeps coming.
const DRAIN_LIMIT: Duration = Duration::from_secs(1);
/// How long after the background query an exit still waits for the answer.
const ANSWER_WAIT: Duration = Duration::from_millis(600);

/// How the game was started.
#[derive(Debug)]
pub(crate) struct Launch {
    pub(crate) games: OpenGames,
    /// The stored options, with this run's flags applied to them.
    pub(crate) settings: Settings,
    pub(crate) mouse: bool,
}

/// How a run of the game ended.
#[derive(Debug)]
pub(crate) struct Exit {
    /// The signal that ended it, or `None` if the player quit.
    pub(crate) signal: Option<u8>,
    /// Text to leave on the terminal.
    pub(crate) message: Option<String>,
    /// A message that says what could not be saved, and why.
    pub(crate) unsaved: Option<String>,
}

pub(crate) fn run(Launch { games, settings, mouse }: Launch) -> io::Result<Exit> {
    let (sender, events) = mpsc::channel();
    // Signals are caught before there is a terminal to restore.
    terminal::listen_for_signals(sender.clone())?;
    let capabilities = terminal::capabilities();
    let app = App::new(games, settings, capabilities, terminal::window_size());
    let screen = Screen::open(mouse)?;
    let wants_background = capabilities.colours == ColourDepth::Full && capabilities.colour_wanted;
    let has_asked = wants_background && screen.ask_for_background()?;
    terminal::listen_for_input(sender.clone(), has_asked)?;

    let mut event_loop = EventLoop {
        app,
        screen,
        workers: Workers::new(sender),
        events,
        next_row: None,
        next_animation_frame: None,
        answer_due: has_asked.then(|| Instant::now() + ANSWER_WAIT),
    };
    let signal = loop {
        match event_loop.run_once() {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(signal)) => break signal,
            // Once the game is up, a failure to draw means that the terminal has gone.
            Err(_) => break Some(HANG_UP),
        }
    };
    if signal != Some(HANG_UP) {
        event_loop.drain_input();
    }
    let message = event_loop.app.exit_message().filter(|_| terminal::is_in_foreground());
    Ok(Exit { signal, message, unsaved: event_loop.app.cx.games.save_before_exit() })
}

/// Everything that wakes the loop.
#[derive(derive_more::From)]
enum Event {
    Terminal(TerminalEvent),
    JobFinished(Finished),
}

/// Whether to go on. `Break` has the signal that ends the game, if one does.
type Flow = ControlFlow<Option<u8>>;

struct EventLoop {
    app: App,
    screen: Screen,
    workers: Workers<Event>,
    events: Receiver<Event>,
    /// When the next row is to be scored automatically.
    next_row: Option<Instant>,
    next_animation_frame: Option<Instant>,
    /// Until when the terminal's answer about its background may still be on its way.
    answer_due: Option<Instant>,
}

impl EventLoop {
    /// Draws a frame, waits for something to happen, and handles all that has happened.
    fn run_once(&mut self) -> io::Result<Flow> {
        self.app.cx.activity =
            self.workers.activity().filter(|activity| activity.elapsed >= PROGRESS_TICK);
        let is_in_foreground = terminal::is_in_foreground();
        if is_in_foreground {
            self.draw()?;
        }
        self.workers.sync_jobs(self.app.pending_jobs())?;

        let mut next = match self.timeout(is_in_foreground) {
            Some(timeout) => self.events.recv_timeout(timeout).ok(),
            None => self.events.recv().ok(),
        };
        let woken = Instant::now();
        // A key can arrive before the signal that says that the window has changed.
        self.app.resize(terminal::window_size());
        while let Some(event) = next {
            if let end @ ControlFlow::Break(_) = self.handle(event)? {
                return Ok(end);
            }
            next = if woken.elapsed() < LONGEST_FRAME { self.events.try_recv().ok() } else { None };
        }
        if self.next_row.take_if(|due| *due <= Instant::now()).is_some() {
            self.app.score_automatically();
        }
        if self.next_animation_frame.take_if(|due| *due <= Instant::now()).is_some() {
            self.app.cx.animation = self.app.cx.animation.and_then(Animation::next);
        }
        Ok(ControlFlow::Continue(()))
    }

    fn draw(&mut self) -> io::Result<()> {
        let window = terminal::window_size();
        self.app.resize(window);
        let mut hits = HitMap::default();
        self.screen.draw(window, |frame| hits = self.app.draw(frame))?;
        self.app.frame_shown(hits);
        Ok(())
    }

    /// The time until the next thing that is due by the clock. An idle game has none.
    fn timeout(&mut self, is_in_foreground: bool) -> Option<Duration> {
        let now = Instant::now();
        let has_row_to_score = self.app.session().can_score_automatically();
        self.next_row = has_row_to_score.then(|| self.next_row.unwrap_or(now + ROW_PAUSE));
        self.next_animation_frame = self
            .app
            .cx
            .animation
            .map(|_| self.next_animation_frame.unwrap_or(now + ANIMATION_FRAME));
        let waits = [
            self.next_row.map(|due| due.saturating_duration_since(now)),
            self.next_animation_frame.map(|due| due.saturating_duration_since(now)),
            self.workers.activity().map(|_| PROGRESS_TICK),
            (!is_in_foreground).then_some(FOREGROUND_CHECK),
        ];
        waits.into_iter().flatten().min()
    }

    fn handle(&mut self, event: Event) -> io::Result<Flow> {
        match event {
            Event::JobFinished(finished) => {
                if let Some(result) = self.workers.accept(finished) {
                    self.app.receive(result);
                }
            }
            Event::Terminal(TerminalEvent::Input(input)) => self.app.handle(input),
            Event::Terminal(TerminalEvent::Resized) => self.screen.redraw(),
            #[cfg(unix)]
            Event::Terminal(TerminalEvent::Background(background)) => {
                self.answer_due = None;
                self.app.set_background(background);
            }
            #[cfg(unix)]
            Event::Terminal(TerminalEvent::ToldToStop) => {
                self.screen.suspend(Suspension::Process)?
            }
            #[cfg(unix)]
            Event::Terminal(TerminalEvent::Continued) => self.screen.repaint(),
            Event::Terminal(TerminalEvent::Ended { signal }) => {
                return Ok(ControlFlow::Break(Some(signal)));
            }
        }
        match self.app.request.take() {
            Some(Request::Quit) => return Ok(ControlFlow::Break(None)),
            Some(Request::Suspend) => {
                if let Some(signal) = self.drain_input() {
                    return Ok(ControlFlow::Break(Some(signal)));
                }
                self.screen.suspend(Suspension::Job)?;
            }
            Some(Request::Repaint) => self.screen.repaint(),
            Some(Request::Copy(text)) => terminal::clipboard::copy(text),
            None => {}
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Discards the mouse reports and the terminal's answers that are still on their way, which
    /// would otherwise land at the shell's prompt. Returns a signal that ends the game meanwhile.
    fn drain_input(&mut self) -> Option<u8> {
        if !self.screen.stop_mouse_reports() {
            return None;
        }
        let limit = Instant::now() + DRAIN_LIMIT;
        loop {
            let quiet = Instant::now() + DRAIN_QUIET;
            let deadline = self.answer_due.map_or(quiet, |due| due.max(quiet)).min(limit);
            match self.events.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok()? {
                Event::Terminal(TerminalEvent::Ended { signal }) => return Some(signal),
                // A job's result is still wanted if the game is only being suspended.
                Event::JobFinished(finished) => _ = self.handle(finished.into()),
                #[cfg(unix)]
                Event::Terminal(answer @ TerminalEvent::Background(_)) => {
                    _ = self.handle(answer.into())
                }
                Event::Terminal(_) => {}
            }
        }
    }
}
