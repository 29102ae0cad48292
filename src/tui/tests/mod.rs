//! The app and its views without a terminal: keys go in, and frames come out.

mod board;
mod coaching;
mod editing;
mod geometry;
mod helper;
mod modes;
mod overlays;
mod playing;
mod random_input;
mod results;
mod rivals;
mod snapshots;
mod styles;
mod symbols;
mod week;

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::{
    Terminal,
    backend::TestBackend,
    buffer::{Buffer, Cell},
    layout::{Position, Size},
};

use super::{
    app::App,
    theme::{Capabilities, ColourDepth},
};
use crate::{
    engine::{
        board::{Rules, Seed},
        notation::{ScoreOrder, Symbols},
    },
    game::{
        Assistance, GameMode, JobSource, Level, Limit, PositionCache, Setter, Side, Switch, testing,
    },
    open_games::{OpenGames, Start},
    store::{Clock, Settings, Store, ThemeName},
};

const CAPABLE: Capabilities = Capabilities {
    colours: ColourDepth::Full,
    colour_wanted: true,
    unicode: true,
    sends_emoji: true,
    background: None,
};
/// The first target of [`Harness::new`] on the default board.
const TARGET: &str = "6495";

/// Noon on 2030-01-01, the day of the daily games in these tests.
const NOON: &str = "2030-01-01T12:00[UTC]";

/// A change to the default settings.
#[derive(Clone, Debug)]
enum Change {
    Board(Rules),
    Symbols(Symbols),
    Order(ScoreOrder),
    Level(Level),
    Setter(Setter),
    Assistance(Assistance),
    Rows(Option<Limit>),
    FirstTo(Option<Limit>),
    Theme(ThemeName),
    CrossingOut,
    Motion,
}

impl Change {
    fn apply(self, settings: &mut Settings) {
        match self {
            Self::Board(rules) => settings.rules = rules,
            Self::Symbols(symbols) => settings.symbols = symbols,
            Self::Order(order) => settings.score_order = order,
            Self::Level(level) => settings.setup.level = level,
            Self::Setter(setter) => settings.setup.setter = setter,
            Self::Assistance(assistance) => settings.setup.assistance = assistance,
            Self::Rows(rows) => settings.setup.row_limit = rows,
            Self::FirstTo(wins) => settings.setup.first_to = wins,
            Self::Theme(theme) => settings.theme = theme,
            Self::CrossingOut => settings.setup.crossing_out = Switch::On,
            Self::Motion => settings.motion = Switch::On,
        }
    }
}

fn board(text: &str) -> Change {
    Change::Board(text.parse().unwrap())
}

/// Reduces each run of spaces to one.
fn squeezed(text: &str) -> String {
    let mut glyphs = Vec::from_iter(text.chars());
    glyphs.dedup_by(|next, last| (*next, *last) == (' ', ' '));
    String::from_iter(glyphs)
}

/// Drives an [`App`] in place of the event loop, and runs its background jobs on the spot.
struct Harness {
    app: App,
    /// The latest frame.
    buffer: Buffer,
    cache: PositionCache,
    /// Whether jobs wait for [`think`](Self::think), as they would on a large board.
    slow: bool,
}

impl Harness {
    fn new(changes: &[Change]) -> Self {
        Self::playing(GameMode::BothPanes, changes)
    }

    fn playing(mode: GameMode, changes: &[Change]) -> Self {
        Self::seeded(Seed(7), mode, changes)
    }

    fn seeded(seed: Seed, mode: GameMode, changes: &[Change]) -> Self {
        // Animations are off because only the event loop advances them. The level is hard because
        // no change to the search alters its guesses.
        let mut settings = Settings { motion: Switch::Off, ..Settings::default() };
        settings.setup.level = Level::Hard;
        for change in changes {
            change.clone().apply(&mut settings);
        }
        let (rules, setup) = (settings.rules, settings.setup);
        let start =
            Start { rules, mode: Some(mode), setup, chosen: Vec::new(), seed, seeded: true };
        let store = Store { clock: Clock::stopped_at(NOON), ..Store::default() };
        Self::with_games(OpenGames::new(store, start), settings)
    }

    /// Opens the games in a window of 80×24.
    fn with_games(games: OpenGames, settings: Settings) -> Self {
        let app = App::new(games, settings, CAPABLE, Size::new(80, 24));
        let mut ui =
            Self { app, buffer: Buffer::default(), cache: PositionCache::default(), slow: false };
        ui.think();
        ui
    }

    /// Moves to a terminal with other capabilities.
    fn on(mut self, capabilities: Capabilities) -> Self {
        self.app.cx.capabilities = capabilities;
        self.app.cx.refresh(self.app.cx.layout.window);
        self.draw();
        self
    }

    /// Runs every background job, and draws.
    fn think(&mut self) -> &mut Self {
        for _ in 0..1000 {
            let Some(question) = self.app.pending_jobs().pop() else { return self.draw() };
            self.app.receive(question.answer(&self.cache));
        }
        panic!("the jobs never end: {:?}", self.app.pending_jobs());
    }

    fn draw(&mut self) -> &mut Self {
        let window = self.app.cx.layout.window;
        let mut terminal = Terminal::new(TestBackend::new(window.width, window.height)).unwrap();
        let mut hits = None;
        let frame = terminal.draw(|frame| hits = Some(self.app.draw(frame))).unwrap();
        self.buffer = frame.buffer.clone();
        self.app.frame_shown(hits.unwrap());
        self
    }

    fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.app.resize(Size::new(columns, rows));
        self.draw()
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.app.handle(event);
        if self.slow { self.draw() } else { self.think() }
    }

    fn key(&mut self, code: KeyCode) -> &mut Self {
        self.send(Event::Key(KeyEvent::from(code)))
    }

    /// Presses each key: `⏎` is Enter, `⎋` Esc, `⇥` Tab, `⌫` Backspace and `⌧` Ctrl-U.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            if key == '⌧' {
                self.send(Event::Key(KeyEvent::new(KeyCode::Char('u'), KeyModifiers::CONTROL)));
                continue;
            }
            self.key(match key {
                '⏎' => KeyCode::Enter,
                '⎋' => KeyCode::Esc,
                '⇥' => KeyCode::Tab,
                '⌫' => KeyCode::Backspace,
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                key => KeyCode::Char(key),
            });
        }
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.to_owned()))
    }

    fn mouse(&mut self, kind: MouseEventKind, Position { x, y }: Position) -> &mut Self {
        self.send(Event::Mouse(MouseEvent {
            kind,
            column: x,
            row: y,
            modifiers: KeyModifiers::NONE,
        }))
    }

    fn click(&mut self, text: &str) -> &mut Self {
        self.click_at(self.find(text))
    }

    fn click_at(&mut self, position: Position) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), position)
    }

    /// Where a hole of one of the rows in sight is drawn.
    fn hole(&self, side: Side, row: usize, place: usize) -> Position {
        let layout = self.app.cx.layout;
        let mut area = layout.pane_areas(side).rows;
        area.y += row as u16 * layout.row.height;
        area.height = layout.row.height;
        let hole = layout.row.areas(area).holes[place];
        let line = if hole.height == 3 { hole.y + 1 } else { hole.y };
        Position::new(hole.x + (hole.width - 1) / 2, line)
    }

    /// What the holes of a row show, with `_` for an empty one.
    fn holes(&self, side: Side, row: usize) -> String {
        let places = 0..self.app.cx.rules().holes();
        places.map(|place| self.buffer[self.hole(side, row, place)].symbol()).collect()
    }

    /// Types the true score of the computer's guess.
    fn score_for(&mut self, number: &str) -> &mut Self {
        let session = self.app.session();
        let number = testing::code(session.rules(), number);
        let score = session.rules().score(session.computers().asking().unwrap(), number);
        self.press(&format!("{score}⏎"))
    }

    /// What the player's next row shows.
    fn guess(&self) -> String {
        self.holes(Side::Right, self.rows()[1])
    }

    /// The two lines of the status.
    fn status(&self) -> String {
        let text = self.text();
        let lines = Vec::from_iter(text.lines().map(str::trim));
        lines[lines.len() - 3..][..2].join(" ")
    }

    /// The rows on one side, as `GUESS=SCORE`.
    fn clues(&self, side: Side) -> String {
        let clues = self.app.session().seat(side).clues().iter().map(ToString::to_string);
        clues.collect::<Vec<_>>().join(" ")
    }

    fn text(&self) -> String {
        let rows = self.buffer.content.chunks(self.buffer.area.width.max(1).into());
        let line = |row: &[Cell]| row.iter().map(Cell::symbol).collect::<String>();
        rows.map(|row| line(row).trim_end().to_owned() + "\n").collect()
    }

    /// Where `text` first stands.
    #[track_caller]
    fn find(&self, text: &str) -> Position {
        let screen = self.text();
        let found = screen.lines().zip(0..).find_map(|(line, y)| {
            Some(Position::new(line[..line.find(text)?].chars().count() as u16, y))
        });
        found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }

    /// Asserts that `text` is on the screen. Any run of spaces matches any other.
    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(
            squeezed(&self.text()).contains(&squeezed(text)),
            "no {text:?} in\n{}",
            self.text()
        );
        self
    }

    #[track_caller]
    fn hides(&mut self, text: &str) -> &mut Self {
        assert!(!squeezed(&self.text()).contains(&squeezed(text)), "{text:?} in\n{}", self.text());
        self
    }

    /// How many rows have been played on the left, and on the right.
    fn rows(&self) -> [usize; 2] {
        Side::BOTH.map(|side| self.app.session().seat(side).clues().len())
    }
}
