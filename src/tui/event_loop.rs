//! Joins the app to the terminal, the workers and the clock. It sleeps when nothing is happening.

use std::{
    io,
    ops::ControlFlow,
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use super::{
    app::{App, Launch, Request},
    messages::{self, Message},
    terminal::Screen,
    theme::{self, Surroundings},
    view,
    workers::Workers,
};

/// Between rows that are scored automatically.
const ROW_PAUSE: Duration = Duration::from_millis(450);
/// Between frames while something is being worked out. Work that ends sooner shows no progress.
const TICK: Duration = Duration::from_millis(200);
/// A flood of input is drawn at least this often.
const FRAME: Duration = Duration::from_millis(16);

/// Plays until the player quits. Gives the text to leave on the terminal, if there is any.
pub(crate) fn run(launch: Launch) -> io::Result<Option<String>> {
    let (mouse, surroundings) = (launch.mouse, Surroundings::from_environment());
    let (sender, messages) = mpsc::channel();
    // Signals are caught before there is a file to write or a terminal to restore.
    #[cfg(unix)]
    messages::listen_for_the_end(&sender)?;
    let app = App::new(launch, surroundings);
    let screen = Screen::open(mouse)?;
    messages::listen_for_input(sender.clone())?;
    let mut game = Game { app, screen, workers: Workers::new(sender), next_row: None };
    // Once the game is up, failing to draw means that the terminal has gone: a quiet end.
    while let Ok(ControlFlow::Continue(())) = game.turn(&messages) {}
    let words = game.app.parting_words();
    let plain = |text: String| text.chars().map(theme::ascii).collect();
    Ok(if game.app.theme().unicode { words } else { words.map(plain) })
}

struct Game {
    app: App,
    screen: Screen,
    workers: Workers,
    /// When the next row is to be scored automatically.
    next_row: Option<Instant>,
}

impl Game {
    /// Draws a frame, waits for something to happen, and deals with all that has.
    fn turn(&mut self, messages: &Receiver<Message>) -> io::Result<ControlFlow<()>> {
        let activity = self.workers.activity();
        self.app.activity = activity.filter(|activity| activity.elapsed >= TICK);
        self.screen.draw(|frame| self.app.drawn = view::draw(&self.app, frame))?;
        self.workers.pursue(self.app.tasks())?;

        let mut message = match self.patience() {
            Some(patience) => messages.recv_timeout(patience).ok(),
            None => messages.recv().ok(),
        };
        let woken = Instant::now();
        while let Some(next) = message {
            if self.receive(next)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
            message = if woken.elapsed() < FRAME { messages.try_recv().ok() } else { None };
        }
        if self.next_row.take_if(|due| *due <= Instant::now()).is_some() {
            self.app.score_automatically();
        }
        Ok(ControlFlow::Continue(()))
    }

    /// How long to wait before there is something to do unasked; nothing for an idle game.
    fn patience(&mut self) -> Option<Duration> {
        let (now, waiting) = (Instant::now(), self.app.table.can_score_automatically());
        self.next_row = waiting.then(|| self.next_row.unwrap_or(now + ROW_PAUSE));
        let row = self.next_row.map(|due| due.saturating_duration_since(now));
        row.into_iter().chain(self.workers.activity().map(|_| TICK)).min()
    }

    fn receive(&mut self, message: Message) -> io::Result<ControlFlow<()>> {
        match message {
            Message::Terminal(event) => self.app.handle(event),
            Message::Finished(finished) => {
                if let Some(done) = self.workers.accept(*finished) {
                    self.app.learn(done);
                }
            }
            #[cfg(unix)]
            Message::Continued => self.screen.repaint()?,
            Message::Ended => return Ok(ControlFlow::Break(())),
        }
        match self.app.request.take() {
            Some(Request::Quit) => return Ok(ControlFlow::Break(())),
            Some(Request::Suspend) => self.screen.suspend()?,
            Some(Request::Repaint) => self.screen.repaint()?,
            None => {}
        }
        Ok(ControlFlow::Continue(()))
    }
}
