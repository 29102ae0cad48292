//! The statistics of one board.

use ratatui::{Frame, layout::Rect, text::Line};

use super::text_page::TextPage;
use crate::{
    engine::board::Rules,
    game::{
        Choice,
        wording::{self, counted},
    },
    store::{BoardStatistics, Bucket, Histogram, SummaryLine},
    tui::{
        command::Command,
        component::{Component, HANDLED, HandleResult, KeyHint, Overlay, key_hints},
        context::{Context, Message},
        editors::Scroll,
        theme::Tone,
        widgets::{
            HitMap,
            bars::{self, Bar},
            text,
        },
    },
};

const WIDTH: u16 = 70;
const LABEL_WIDTH: usize = 11;
/// The last bar of a histogram takes in all longer games.
const MOST_BARS: usize = 8;

pub(super) struct StatisticsPage {
    board: Rules,
    scroll: Scroll,
}

impl StatisticsPage {
    pub(super) fn new(cx: &Context) -> Self {
        Self { board: cx.rules(), scroll: Scroll::default() }
    }

    fn page(&self, cx: &Context) -> TextPage {
        TextPage::new(cx, WIDTH, |width| {
            let say = |sentence| text::wrap(&cx.theme, Tone::Plain, sentence, width);
            match cx.statistics.as_ref().map(|all| all.boards.get(&self.board)) {
                None if cx.games.history_path().is_some() => say("Reading the history…"),
                None => say("Nothing is being saved, so there are no statistics."),
                Some(None) => say("No games have been finished on this board yet."),
                Some(Some(board)) => {
                    [distributions(cx, board, width), summary(cx, board, width)].concat()
                }
            }
        })
    }
}

/// The boards that have statistics, and the one that is open.
fn boards(cx: &Context) -> Vec<Rules> {
    let played = cx.statistics.iter().flat_map(|all| all.boards.keys().copied());
    let mut boards: Vec<_> = played.chain([cx.rules()]).collect();
    boards.sort();
    boards.dedup();
    boards
}

impl Overlay for StatisticsPage {}

impl Component for StatisticsPage {
    fn handle(&mut self, cx: &Context, command: Command) -> HandleResult {
        let boards = boards(cx);
        let step = match command {
            Command::RIGHT => 1,
            Command::LEFT => boards.len() - 1,
            _ => return self.page(cx).scroll(&mut self.scroll, command),
        };
        let shown = boards.iter().position(|&board| board == self.board).unwrap_or(0);
        self.board = boards[(shown + step) % boards.len()];
        HANDLED
    }

    fn draw(&self, cx: &Context, frame: &mut Frame, area: Rect, hits: &mut HitMap) {
        let title = format!("Statistics · {}", wording::short_board(self.board));
        self.page(cx).draw(cx, frame, area, hits, &title, self.scroll);
    }

    fn prompt(&self, cx: &Context) -> Option<Message> {
        let board = cx.statistics.as_ref().and_then(|all| all.boards.get(&self.board));
        let detail = match board.and_then(|board| board.accuracy) {
            Some(_) => "Accuracy measures your choices, not your luck: 100% is best play",
            None => "Games with a hint are counted apart, and those with --seed not at all",
        };
        Some(Message::plain("Press Esc to go back").with_detail(detail))
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        key_hints([
            (true, Command::Escape, "close"),
            (boards(cx).len() > 1, Command::RIGHT, "other boards"),
            (self.page(cx).scrolls(), Command::DOWN, "scroll"),
        ])
    }
}

fn summary(cx: &Context, board: &BoardStatistics, width: u16) -> Vec<Line<'static>> {
    let room = width.saturating_sub(LABEL_WIDTH as u16);
    let entry = |SummaryLine { label, text }| {
        let label = vec![cx.theme.bold(Tone::Plain, label).into()];
        text::side_by_side(
            vec![label, text::wrap(&cx.theme, Tone::Plain, &text, room)],
            LABEL_WIDTH,
        )
    };
    board.summary().into_iter().flat_map(entry).collect()
}

/// The player's games beside the computer's at its usual level, by the number of guesses, on one scale.
fn distributions(cx: &Context, board: &BoardStatistics, width: u16) -> Vec<Line<'static>> {
    let theme = &cx.theme;
    let no_games = Histogram::default();
    let opponent = board.usual_opponent();
    let both = [&board.plain.solved, opponent.map_or(&no_games, |(_, solved)| solved)];
    let buckets = Histogram::buckets(both, MOST_BARS);
    let counts = both.iter().flat_map(|games| buckets.iter().map(|&bucket| games.within(bucket)));
    let Some(most) = counts.max() else { return Vec::new() };

    let chart = |title: &str, games: &Histogram, tone| {
        let bar = |&bucket: &Bucket| {
            let count = games.within(bucket);
            let caption = if count > 0 { counted(count, "game") } else { String::new() };
            let label = theme.text(Tone::Quiet, format!("in {bucket:<3}")).into();
            Bar { label, value: count.into(), tone, caption: theme.text(Tone::Quiet, caption) }
        };
        let caption_width = format!("{most} games ").len();
        let mut lines = vec![theme.bold(Tone::Plain, title).into()];
        lines.extend(bars::chart(
            theme,
            buckets.iter().map(bar),
            most.into(),
            width / 2,
            caption_width,
        ));
        lines
    };
    let mut charts = vec![chart("Your guesses", both[0], Tone::Accent)];
    if let Some((level, solved)) = opponent {
        charts.push(chart(&format!("The computer's, at {}", level.name()), solved, Tone::Warning));
    }
    let mut lines = text::side_by_side(charts, (width / 2).into());
    lines.push(Line::default());
    lines
}
