//! The menu: the preset games, the modes of play, and the way to every other page.
//!
//! Like the options, it edits a draft of the settings, which is applied only when a game starts.

use ratatui::{
    Frame,
    layout::{Rect, Size},
};

use super::{choices, setting::Setting};
use crate::{
    game::{Date, GameMode, wording::counted},
    open_games::UnfinishedGame,
    store::Settings,
    tui::{
        command::{Command, Page},
        component::{
            Component, Effect, HANDLED, HandleResult, KeyHint, NOT_HANDLED, Overlay, handled,
            key_hints,
        },
        context::{Context, Message},
        theme::Tone,
        widgets::{HitMap, Links, borders::Popup, text::spaces},
    },
};

const WIDTH: u16 = 74;
const GROUP_WIDTH: usize = 6;
const NAME_WIDTH: usize = 16;

#[derive(Clone, Copy)]
enum Action {
    /// Switches to the selected preset game, and keeps the current mode.
    ChangeGame,
    Play(fn(Date) -> GameMode),
    Run(Command),
}

#[derive(Clone, Copy)]
struct Entry {
    /// The heading of the group that begins with this entry.
    group: &'static str,
    /// The digit that picks it.
    key: Option<char>,
    name: &'static str,
    about: &'static str,
    action: Action,
    /// The setting that the left and right arrows change on this line.
    setting: Option<Setting>,
    /// Whether the line has the length of a series, which `+` and `-` change.
    has_series: bool,
}

impl Entry {
    const fn new(name: &'static str, about: &'static str, action: Action) -> Self {
        Self { group: "", key: None, name, about, action, setting: None, has_series: false }
    }

    const fn mode(
        key: char,
        name: &'static str,
        about: &'static str,
        mode: fn(Date) -> GameMode,
    ) -> Self {
        Self { key: Some(key), ..Self::new(name, about, Action::Play(mode)) }
    }

    const fn page(name: &'static str, about: &'static str, page: Page) -> Self {
        Self::new(name, about, Action::Run(Command::Open(page)))
    }

    /// Whether this entry leads to the game of `mode`.
    fn leads_to(&self, cx: &Context, mode: &GameMode) -> bool {
        match self.action {
            Action::Play(own) => own(cx.today()).shares_game_with(mode),
            Action::Run(Command::Open(Page::Challenge)) => mode.challenge().is_some(),
            _ => false,
        }
    }
}

const ENTRIES: [Entry; 17] = [
    Entry {
        group: "Game",
        setting: Some(Setting::Game),
        ..Entry::new("", "Choose a game with the arrows, then Enter", Action::ChangeGame)
    },
    Entry {
        group: "Play",
        setting: Some(Setting::Level),
        ..Entry::mode(
            '1',
            "Both panes",
            "You guess, and so does the computer, at your own pace",
            |_| GameMode::BothPanes,
        )
    },
    Entry::mode('2', "Solo", "One pane: you guess", |_| GameMode::Solo),
    Entry {
        setting: Some(Setting::Level),
        has_series: true,
        ..Entry::mode('3', "Match", "Take turns with the computer: the fewest guesses wins", |_| {
            GameMode::Match
        })
    },
    Entry {
        has_series: true,
        ..Entry::mode('4', "Friend", "A match for two people at this keyboard", |_| {
            GameMode::Friends
        })
    },
    Entry {
        group: "Today",
        ..Entry::mode('5', "Daily game", "The same secret for everyone", GameMode::Daily)
    },
    Entry::mode('6', "Daily puzzle", "The same puzzle for everyone", GameMode::DailyPuzzle),
    Entry {
        group: "More",
        key: Some('7'),
        ..Entry::page("Challenge", "Open a code from a friend", Page::Challenge)
    },
    Entry {
        setting: Some(Setting::Grade),
        ..Entry::mode('8', "Puzzles", "A few scored rows, and only one answer", |_| {
            GameMode::Puzzle
        })
    },
    Entry::mode('9', "Helper", "Advice for a game played elsewhere", |_| GameMode::Helper),
    Entry {
        group: "Yours",
        ..Entry::page("Unfinished", "Go on with a game of any mode or board", Page::Unfinished)
    },
    Entry::page("Past games", "Review a game that you have finished", Page::PastGames),
    Entry::page("Statistics", "Your results", Page::Statistics),
    Entry {
        group: "Tools",
        ..Entry::page("This game", "New, reveal, hint, review, share", Page::Commands)
    },
    Entry::page("Options", "Assistance, theme, house rules", Page::Options),
    Entry::page("Help", "The rules and the keys", Page::Help),
    Entry::new("Quit", "Leave Mark4", Action::Run(Command::Quit)),
];

pub(super) struct Menu {
    draft: Settings,
    line: usize,
    unfinished: Vec<UnfinishedGame>,
}

impl Menu {
    pub(super) fn new(cx: &Context) -> Self {
        let line = ENTRIES.iter().position(|entry| entry.leads_to(cx, cx.session().mode()));
        Self {
            draft: cx.settings.clone(),
            line: line.unwrap_or(1),
            unfinished: cx.games.unfinished(),
        }
    }

    fn start(&mut self, cx: &Context, line: usize) -> HandleResult {
        self.line = line;
        match ENTRIES[line].action {
            Action::ChangeGame => {
                handled([Effect::Close, Effect::ApplySettings(self.draft.clone())])
            }
            Action::Play(mode) => {
                handled([Effect::Start(self.draft.clone(), mode(cx.today())), Effect::Close])
            }
            Action::Run(Command::Open(page)) => handled([Effect::Open(page)]),
            Action::Run(command) => handled([Effect::Run(command)]),
        }
    }

    fn change_setting(&mut self, cx: &Context, command: Command) -> HandleResult {
        let Some(setting) = ENTRIES[self.line].setting else {
            return match command {
                Command::LEFT => self.change_series(cx, -1),
                Command::RIGHT => self.change_series(cx, 1),
                _ => NOT_HANDLED,
            };
        };
        let alternatives = setting.alternatives(&self.draft, &cx.settings);
        let Some(index) = choices::picked(&alternatives, command) else { return NOT_HANDLED };
        self.draft = choices::settings_with(setting.label(), &alternatives[index])?;
        HANDLED
    }

    fn change_series(&mut self, cx: &Context, by: isize) -> HandleResult {
        if ENTRIES[self.line].has_series {
            let lengths = Setting::SeriesLength.alternatives(&self.draft, &cx.settings);
            let next = &lengths[choices::neighbour(&lengths, by)];
            self.draft = choices::settings_with(Setting::SeriesLength.label(), next)?;
        }
        HANDLED
    }

    /// Whether the entry's game is under way or done for today, and its streak.
    fn standing(&self, cx: &Context, entry: &Entry) -> String {
        let streak = match entry.action {
            Action::Play(mode) => {
                cx.streak_in(&mode(cx.today()), self.draft.rules).unwrap_or_default()
            }
            _ => Default::default(),
        };
        // A challenge brings its own board.
        let is_here = |game: &UnfinishedGame| {
            let is_on_board = game.rules == self.draft.rules || game.mode.challenge().is_some();
            is_on_board && entry.leads_to(cx, &game.mode)
        };
        let mut parts = Vec::new();
        if streak.is_today_done {
            parts.push("✓ done".to_owned());
        } else if self.unfinished.iter().any(is_here) {
            parts.push("under way".to_owned());
        }
        if streak.current > 0 {
            parts.push(format!("streak {}", counted(streak.current, "day")));
        }
        parts.join(" · ")
    }

    fn entry_line(&self, cx: &Context, line: usize, width: usize) -> Links {
        let theme = &cx.theme;
        let entry = &ENTRIES[line];
        let is_selected = line == self.line;
        let is_wide = width >= usize::from(WIDTH) / 2 + NAME_WIDTH;
        let mut links = Links::default();
        if is_wide {
            links.text(theme.bold(Tone::Quiet, format!("{:GROUP_WIDTH$}", entry.group)));
        }
        let name = match entry.action {
            Action::ChangeGame => String::new(),
            _ => format!("{} {} ", entry.key.unwrap_or(' '), entry.name),
        };
        let name_width = if is_wide && !name.is_empty() { NAME_WIDTH } else { 0 };
        links.link(choices::line_label(theme, &name, name_width, is_selected), Command::Line(line));
        self.append_settings(cx, &mut links, line, width);

        let standing = theme.text(Tone::Good, self.standing(cx, entry));
        let has_settings = entry.setting.is_some() || entry.has_series;
        if !has_settings && links.width() + entry.about.len() + 1 + standing.width() <= width {
            links.link(theme.text(Tone::Quiet, entry.about), Command::Line(line));
        }
        if let Some(gap) = width.checked_sub(links.width() + standing.width()) {
            links.link(vec![spaces(gap), standing], Command::Line(line));
        }
        links
    }

    fn append_settings(&self, cx: &Context, links: &mut Links, line: usize, width: usize) {
        let theme = &cx.theme;
        let entry = &ENTRIES[line];
        if let Some(setting) = entry.setting {
            // Only the preset games are shown side by side. The other lines need the room for their text.
            let room = if setting == Setting::Game { width } else { 0 };
            if setting != Setting::Game && width >= usize::from(WIDTH) {
                links.text(theme.text(Tone::Quiet, format!("{} ", setting.label().to_lowercase())));
            }
            let alternatives = setting.alternatives(&self.draft, &cx.settings);
            choices::append_alternatives(
                theme,
                links,
                line,
                &alternatives,
                line == self.line,
                room,
            );
            links.text("  ");
        }
        if entry.has_series {
            let lengths = Setting::SeriesLength.alternatives(&self.draft, &cx.settings);
            let length = &lengths[choices::neighbour(&lengths, 0)].name;
            let mut longer = links.clone();
            longer.text(theme.text(Tone::Quiet, "series "));
            longer.link(theme.text(Tone::Quiet, "- "), Command::ChangeSeries { line, by: -1 });
            longer.text(choices::chosen_value(theme, length, false));
            longer.link(theme.text(Tone::Quiet, " +"), Command::ChangeSeries { line, by: 1 });
            if longer.width() <= width {
                *links = longer;
            }
        }
    }
}

impl Overlay for Menu {}

impl Component for Menu {
    fn handle(&mut self, cx: &Context, command: Command) -> HandleResult {
        if let Some(line) = choices::selected_line(command, self.line, ENTRIES.len()) {
            self.line = line;
            return HANDLED;
        }
        if let Command::Choose { line, .. } | Command::ChangeSeries { line, .. } = command {
            self.line = line;
        }
        match command {
            Command::Enter => self.start(cx, self.line),
            Command::Line(line) => self.start(cx, line),
            Command::Type('+' | '=') => self.change_series(cx, 1),
            Command::Type('-') => self.change_series(cx, -1),
            Command::ChangeSeries { by, .. } => self.change_series(cx, by),
            Command::Type(key) => {
                let line = ENTRIES.iter().position(|entry| entry.key == Some(key));
                line.map_or(NOT_HANDLED, |line| self.start(cx, line))
            }
            _ => self.change_setting(cx, command),
        }
    }

    fn draw(&self, cx: &Context, frame: &mut Frame, area: Rect, hits: &mut HitMap) {
        let room = Popup::room(area, WIDTH);
        let groups = ENTRIES.iter().filter(|entry| !entry.group.is_empty()).count();
        let has_gaps = ENTRIES.len() + groups - 1 <= room.height.into();
        let mut lines = Vec::new();
        let mut selected = 0;
        for (line, entry) in ENTRIES.iter().enumerate() {
            if has_gaps && line > 0 && !entry.group.is_empty() {
                lines.push(Links::default());
            }
            if line == self.line {
                selected = lines.len();
            }
            lines.push(self.entry_line(cx, line, room.width.into()));
        }
        let size = Size::new(room.width, lines.len() as u16);
        Popup::draw(&cx.theme, frame, area, hits, "Menu", size)
            .draw_list(frame, hits, &lines, selected);
    }

    fn prompt(&self, _: &Context) -> Option<Message> {
        let entry = &ENTRIES[self.line];
        let setting = entry.setting.or(entry.has_series.then_some(Setting::SeriesLength));
        let detail = setting.map(|setting| setting.about(&self.draft));
        Some(Message::plain(entry.about).with_detail(detail.unwrap_or_default()))
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let entry = &ENTRIES[self.line];
        let enter = if matches!(entry.action, Action::Run(_)) { "select" } else { "play" };
        key_hints([
            (true, Command::Enter, enter),
            (true, Command::Escape, "close"),
            (true, Command::DOWN, "choose"),
            (entry.setting.is_some(), Command::RIGHT, entry.setting.map_or("", Setting::label)),
            (entry.has_series, Command::Type('+'), "longer series"),
        ])
    }
}
