//! What panes and overlays have in common. A component handles its own input, draws itself, and
//! lists its own keys. It changes the rest of the program only through [`Effect`]s.

use ratatui::{Frame, layout::Rect};

use super::{
    command::{Command, Field, Focus, Page},
    context::{CommandError, Context, Message},
    widgets::HitMap,
};
use crate::{
    engine::{
        board::{Code, Rules},
        notation::Symbols,
    },
    game::{GameMode, JobContext, Move, Name, Side},
    open_games::UnfinishedGame,
    reader::ProposedRow,
    store::Settings,
};

pub(crate) trait Component {
    /// Draws the component, and adds what can be clicked to `hits`. It changes no state.
    fn draw(&self, cx: &Context, frame: &mut Frame, area: Rect, hits: &mut HitMap);

    fn handle(&mut self, _cx: &Context, _command: Command) -> HandleResult {
        NOT_HANDLED
    }

    fn paste(&mut self, _cx: &Context, _text: &str) -> HandleResult {
        NOT_HANDLED
    }

    /// What the status line says while this component has the focus. A pane that returns `None`
    /// leaves the line to the other pane.
    fn prompt(&self, _cx: &Context) -> Option<Message> {
        None
    }

    /// The keys for the footer, the most useful first: a narrow window drops the last.
    fn key_hints(&self, cx: &Context) -> Vec<KeyHint>;

    /// Whether the focused field takes every character as text, so that no letter is a command.
    fn takes_text(&self, _cx: &Context) -> bool {
        false
    }

    /// Called after every change, so that the component can keep up with the game.
    fn update(&mut self, _cx: &Context) -> Option<Effect> {
        None
    }
}

/// One half of the screen.
pub(crate) trait PaneView: Component {
    /// The fields that can take the focus, in Tab order. Moves are entered in the first.
    fn fields(&self, _cx: &Context) -> &'static [Field] {
        &[Field::ReadOnly]
    }

    /// Whether the focused field holds something for Enter to act on.
    fn has_entry(&self, _cx: &Context) -> bool {
        false
    }

    /// Draws the notes and the hint. They cover the idle pane, so they are drawn after both panes.
    fn draw_cards(&self, _cx: &Context, _frame: &mut Frame, _hits: &mut HitMap) {}

    /// Empties the pane's fields, and scrolls to its latest rows.
    fn reset(&mut self, _cx: &Context) {}

    /// Puts pasted rows on the board, for the player to confirm or correct.
    fn propose(&mut self, _cx: &Context, _rows: Vec<ProposedRow>) {}

    /// Forgets whatever belonged to the game that has just been replaced.
    fn start_new_game(&mut self, cx: &Context) {
        self.reset(cx);
    }
}

/// A page that opens over the panes.
pub(crate) trait Overlay: Component {
    /// Asks for the background jobs that the page needs, and takes their results.
    fn poll_jobs(&mut self, _jobs: &mut JobContext) {}

    /// The board of the game that the page shows, if that may not be the open game's.
    fn board(&self) -> Option<Rules> {
        None
    }
}

/// What a component did with an input.
pub(crate) enum Response {
    /// The app applies these effects in order, and stops at the first that fails.
    Handled(Vec<Effect>),
    /// The input means nothing to this component, and goes to the next.
    NotHandled,
}

pub(crate) type HandleResult = Result<Response, CommandError>;

pub(crate) const HANDLED: HandleResult = Ok(Response::Handled(Vec::new()));
pub(crate) const NOT_HANDLED: HandleResult = Ok(Response::NotHandled);

pub(crate) fn handled(effects: impl IntoIterator<Item = Effect>) -> HandleResult {
    Ok(Response::Handled(effects.into_iter().collect()))
}

/// [`HANDLED`] or [`NOT_HANDLED`].
pub(crate) fn handled_if(was_handled: bool) -> HandleResult {
    if was_handled { HANDLED } else { NOT_HANDLED }
}

/// A change that a component asks the app to make.
pub(crate) enum Effect {
    /// Makes a move. One that would cost the player something is confirmed first.
    Play(Move),
    /// Starts a new game on this side, perhaps with the player's own number.
    NewGame(Side, Option<Code>),
    /// Calls [`PaneView::reset`] on this side.
    Reset(Side),
    Focus(Focus),
    /// Puts the focus where the next move is entered, so that a game can be played from start to
    /// finish with only the symbols and Enter.
    FollowTurn,
    Say(Message),

    Open(Page),
    Close,
    /// Runs a command that was chosen in the menu.
    Run(Command),
    /// Opens the game that this mode has on this board.
    Switch(Rules, GameMode),
    Resume(UnfinishedGame),
    /// Gives up the open game, and then opens this challenge, which reveals that game's target.
    GiveUpFor(GameMode),
    /// Starts the helper afresh, on the board and in the symbols of pasted rows.
    NewHelper(Rules, Symbols),
    /// Calls [`PaneView::propose`] on the helper's side.
    Propose(Vec<ProposedRow>),
    /// Uses these settings from now on, and stores those that changed.
    ApplySettings(Settings),
    /// Stores these settings and opens this mode with them. The previous game keeps its settings.
    Start(Settings, GameMode),
    /// Changes the name that goes into the player's challenge codes.
    SetName(Name),
    Copy(String),
}

/// An entry of the footer: a command, and what it does now.
pub(crate) struct KeyHint {
    pub(crate) command: Command,
    pub(crate) action: &'static str,
}

/// Builds the footer's entries from a list of `(applies now, command, action)`.
pub(crate) fn key_hints<const N: usize>(all: [(bool, Command, &'static str); N]) -> Vec<KeyHint> {
    let applying = all.into_iter().filter(|&(applies, ..)| applies);
    applying.map(|(_, command, action)| KeyHint { command, action }).collect()
}
