//! The state that every pane and overlay can read.

mod animation;
mod message;
mod preset_game;

use std::time::Duration;

pub(crate) use animation::{Animation, AnimationKind};
pub(crate) use message::{CommandError, Message};
pub(crate) use preset_game::{PRESET_GAMES, PresetGame};
use ratatui::layout::Size;

use super::{
    command::{Command, Field, Focus, Page},
    keymap::{self, Keystroke},
    layout::{BoardShape, ScreenLayout},
    theme::{Capabilities, Theme},
};
use crate::{
    engine::{
        board::{Progress, Rules},
        notation::{Alphabet, Symbols},
    },
    game::{Date, GameMode, MoveError, Session, Side, Signature, wording},
    open_games::OpenGames,
    store::{BoardStatistics, Histogram, Settings, Statistics, Streak},
};

pub(crate) struct Context {
    pub(crate) games: OpenGames,
    pub(crate) settings: Settings,
    pub(crate) capabilities: Capabilities,
    /// The rules of the past game that a page shows. They may differ from the open game's.
    pub(crate) page_board: Option<Rules>,

    // `refresh` derives these three from those above, and from the size of the window.
    /// How the open game's codes are typed and shown.
    pub(crate) alphabet: Alphabet,
    pub(crate) theme: Theme,
    pub(crate) layout: ScreenLayout,

    pub(crate) focus: Focus,
    /// Whether the focused field takes every character as text, as a name does.
    pub(crate) is_typing_text: bool,
    /// Whether the player has chosen to finish a game whose verdict is already known.
    pub(crate) is_playing_on: bool,
    /// The symbol under the mouse.
    pub(crate) hovered: Option<u8>,
    /// Loaded only while something on the screen needs the history.
    pub(crate) statistics: Option<Statistics>,
    /// The player's id and name, once a challenge code has needed them.
    pub(crate) signature: Option<Signature>,

    // The event loop keeps these two up to date.
    pub(crate) animation: Option<Animation>,
    pub(crate) activity: Option<Activity>,
}

/// A background job that has run long enough for its progress to be shown.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Activity {
    pub(crate) elapsed: Duration,
    pub(crate) progress: Progress,
}

impl Context {
    pub(crate) fn new(
        games: OpenGames,
        settings: Settings,
        capabilities: Capabilities,
        window: Size,
    ) -> Self {
        let rules = games.session().rules();
        let alphabet = alphabet(games.session(), rules, &settings);
        let theme = Theme::new(settings.theme, capabilities);
        let layout = layout(games.session(), rules, &alphabet, &theme, window);
        Self {
            games,
            settings,
            capabilities,
            page_board: None,
            alphabet,
            theme,
            layout,
            focus: Field::Guess.on(Side::Right),
            is_typing_text: false,
            is_playing_on: false,
            hovered: None,
            statistics: None,
            signature: None,
            animation: None,
            activity: None,
        }
    }

    /// Derives the alphabet, the theme and the layout again.
    pub(crate) fn refresh(&mut self, window: Size) {
        self.alphabet = alphabet(self.session(), self.rules(), &self.settings);
        self.theme = Theme::new(self.settings.theme, self.capabilities);
        self.layout = layout(self.session(), self.rules(), &self.alphabet, &self.theme, window);
    }

    pub(crate) fn session(&self) -> &Session {
        self.games.session()
    }

    /// The board that is on the screen.
    pub(crate) fn rules(&self) -> Rules {
        self.page_board.unwrap_or(self.session().rules())
    }

    pub(crate) fn symbols(&self) -> Symbols {
        symbols(self.session(), self.rules(), &self.settings)
    }

    /// What the thing to find is called: a number, or a code.
    pub(crate) fn code_noun(&self) -> &'static str {
        wording::code_noun(&self.alphabet)
    }

    /// Whether the keys go to the board on `side`, and not to its notes.
    pub(crate) fn is_on_board(&self, side: Side) -> bool {
        self.focus.side == side && self.focus.field != Field::Notes
    }

    /// Whether the contest has its verdict, and the player has not chosen to play on.
    pub(crate) fn is_paused_at_verdict(&self) -> bool {
        self.session().verdict().is_some() && !self.is_playing_on && !self.session().must_play_on()
    }

    /// Whether the side that lost could still find its number, if the player chose to play on.
    pub(crate) fn offers_to_play_on(&self) -> bool {
        let session = self.session();
        self.is_paused_at_verdict()
            && session.playing_on().is_some()
            && !session.is_scoring_itself()
    }

    /// Whether the game would allow the move that `command` makes, now or after a wait.
    pub(crate) fn allows(&self, command: Command) -> bool {
        let Some(intended) = command.as_move() else { return true };
        matches!(self.session().check(&intended), Ok(()) | Err(MoveError::Busy))
    }

    /// The symbol that a key enters. A symbol's key is its abbreviation, and on a colour board the
    /// digits from 1 enter the colours too.
    pub(crate) fn symbol_for_key(&self, typed: char) -> Option<u8> {
        let by_position = || {
            let symbol = (typed.to_digit(10)? as u8 + 9) % 10;
            self.alphabet.colour(symbol).map(|_| symbol)
        };
        self.alphabet.abbreviated(self.rules(), typed).or_else(by_position)
    }

    /// Whether pressing this character types it, even if it is bound to a command.
    pub(crate) fn is_typed(&self, character: char) -> bool {
        self.is_typing_text || self.symbol_for_key(character).is_some()
    }

    /// The name of a key that gives `command` now without `/`, if there is one.
    pub(crate) fn direct_key(&self, command: Command) -> Option<String> {
        let is_hidden = |key: &Keystroke| key.command_letter().is_some_and(|c| self.is_typed(c));
        match keymap::keys_for(command).into_iter().find(|key| !is_hidden(key)) {
            Some(key) => Some(key.to_string()),
            None if command == Command::Open(Page::Menu) => self.direct_key(Command::Escape),
            None => None,
        }
    }

    /// What to press for `command` now: `r`, or `/ then r` where `r` is a symbol.
    pub(crate) fn key(&self, command: Command) -> String {
        let with_slash = || keymap::keys_for(command).first().map(|key| format!("/ then {key}"));
        self.direct_key(command).or_else(with_slash).unwrap_or_default()
    }

    /// A message about work in progress, with how far it has come once it has taken a while.
    pub(crate) fn working(&self, what: &str) -> Message {
        let Some(Activity { elapsed, progress }) = self.activity else {
            return Message::plain(format!("{what}…"));
        };
        let percent = |total: u64| (progress.done.saturating_mul(100) / total).min(99);
        let share = progress.total.map(|total| format!(", {}%", percent(total)));
        let seconds = elapsed.as_secs_f64();
        Message::plain(format!("{what}… {seconds:.1} s{}. Esc cancels", share.unwrap_or_default()))
    }

    pub(crate) fn today(&self) -> Date {
        self.games.clock().today()
    }

    fn statistics_of(&self, rules: Rules) -> Option<&BoardStatistics> {
        self.statistics.as_ref()?.boards.get(&rules)
    }

    /// The streak of a daily game or puzzle on a board, once the history has been read.
    pub(crate) fn streak_in(&self, mode: &GameMode, rules: Rules) -> Option<Streak> {
        let board = mode.day().and(self.statistics_of(rules))?;
        Some(if mode.is_daily_puzzle() { board.daily_puzzle } else { board.daily })
    }

    /// The streak of the open game, if it is a daily one.
    pub(crate) fn streak(&self) -> Option<Streak> {
        self.streak_in(self.session().mode(), self.rules())
    }

    /// The distribution of the daily games' guesses, unless the daily puzzle is open.
    pub(crate) fn daily_guesses(&self) -> Option<&Histogram> {
        let board = self.statistics_of(self.rules())?;
        (!self.session().mode().is_daily_puzzle()).then_some(&board.daily_guesses)
    }

    /// The player's finished game, as text to share.
    pub(crate) fn shareable(&self) -> Option<String> {
        wording::shareable(self.session(), self.streak().map(|streak| streak.current))
    }
}

/// The symbols that a challenge brings, or else the player's own if they fit the board. A game from
/// another board than the player's present one has that board's usual symbols.
fn symbols(session: &Session, rules: Rules, settings: &Settings) -> Symbols {
    let of_challenge = session.mode().challenge().filter(|code| code.rules() == rules);
    // The helper gets its board from pasted rows, which are in the player's own symbols.
    let is_pasted_board = session.helper().is_some() && session.rules() == rules;
    let usual =
        || PresetGame::usual_symbols(rules).filter(|_| rules != settings.rules && !is_pasted_board);
    let wanted = of_challenge
        .map(|code| code.symbols().clone())
        .or_else(usual)
        .unwrap_or_else(|| settings.symbols.clone());
    if wanted.alphabet(rules).is_ok() { wanted } else { Symbols::default() }
}

fn alphabet(session: &Session, rules: Rules, settings: &Settings) -> Alphabet {
    symbols(session, rules, settings).alphabet(rules).unwrap_or_default()
}

fn layout(
    session: &Session,
    rules: Rules,
    alphabet: &Alphabet,
    theme: &Theme,
    window: Size,
) -> ScreenLayout {
    let row_limit = session.setup().row_limit.map_or(0, |limit| limit.get());
    let shape = BoardShape {
        rules,
        symbol_width: alphabet.label_width() as u16,
        // Mastermind has ten rows and Super Mastermind twelve, and neither should have to scroll.
        rows_wanted: row_limit.clamp(10, 12) as u16,
        has_unicode: theme.unicode,
    };
    ScreenLayout::new(window, shape, *session.mode() == GameMode::Solo)
}
