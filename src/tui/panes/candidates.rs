//! The helper's other pane: the codes that are left, and what each place can hold.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Margin, Rect},
    text::{Line, Span},
    widgets::Paragraph,
};

use super::shared::PaneTitle;
use crate::{
    engine::{board::Code, coach::words::capitalised},
    game::{CodesLeft, Helper, Side, wording::short_count},
    tui::{
        command::Command,
        component::{Component, HandleResult, KeyHint, PaneView, handled_if, key_hints},
        context::Context,
        editors::Scroll,
        theme::Tone,
        widgets::{BoardStyle, HitMap, Links, NotesGrid, Tile, borders, text},
    },
};

const SIDE: Side = Side::Right;

#[derive(Default)]
pub(super) struct CandidatesPane {
    scroll: Scroll,
}

/// The parts of the pane, from the top down.
struct Areas {
    checkbox: Rect,
    codes: Rect,
    grid_heading: Rect,
    grid: Rect,
}

impl Areas {
    fn new(cx: &Context) -> Self {
        let inside = cx.layout.pane(SIDE).inner(Margin::new(2, 1));
        let grid_height = NotesGrid::size(BoardStyle::of(cx)).height;
        let has_grid = inside.height > grid_height + 3;
        let [checkbox, codes, grid_heading, grid] = inside.layout(&Layout::vertical([
            Constraint::Length(if has_grid { 2 } else { 1 }),
            Constraint::Fill(1),
            Constraint::Length(has_grid.into()),
            Constraint::Length(if has_grid { grid_height } else { 0 }),
        ]));
        Self { checkbox, codes, grid_heading, grid: grid.outer(Margin::new(1, 0)) }
    }
}

impl PaneView for CandidatesPane {
    fn reset(&mut self, _: &Context) {
        self.scroll = Scroll::default();
    }
}

impl Component for CandidatesPane {
    fn handle(&mut self, cx: &Context, command: Command) -> HandleResult {
        let area = Areas::new(cx).codes;
        handled_if(self.scroll.handle(
            command,
            code_lines(cx, area.width).len(),
            area.height.into(),
        ))
    }

    fn draw(&self, cx: &Context, frame: &mut Frame, area: Rect, hits: &mut HitMap) {
        let Some(helper) = cx.session().helper() else { return };
        let theme = &cx.theme;
        let count =
            |left: &CodesLeft| theme.bold(Tone::Plain, format!(" {} ", short_count(left.left)));
        let title = PaneTitle {
            badge: helper.survey().map(count),
            ..PaneTitle::new(format!("{}s left", capitalised(cx.code_noun())), "")
        };
        let areas = Areas::new(cx);
        let notes = cx.session().notes_shown(SIDE.other());
        let grid = NotesGrid::new(BoardStyle::of(cx), &notes);
        let shows_grid = !helper.is_inconsistent() && !areas.grid.is_empty();
        let mut block = title.block(cx, SIDE);
        if shows_grid {
            let legend = borders::legend(theme, grid.legend(areas.grid), areas.grid.width);
            block = block.title_bottom(borders::over_border(theme, legend));
        }
        frame.render_widget(block, area);

        let tick =
            theme.bold(Tone::Accent, if helper.allows_wrong_score() { "[x]" } else { "[ ]" });
        let mut checkbox = Links::default();
        checkbox.link(vec![tick, " Allow for one wrong score".into()], Command::AllowWrongScore);
        hits.render(frame, checkbox, areas.checkbox);

        let lines = code_lines(cx, areas.codes.width);
        let visible = self.scroll.visible(lines.len(), areas.codes.height.into());
        frame.render_widget(Paragraph::new(lines[visible.clone()].to_vec()), areas.codes);
        let track = Rect { x: area.right() - 1, width: 1, ..areas.codes };
        borders::draw_scrollbar(frame, track, &visible, lines.len());

        if shows_grid {
            let heading = text::rule(theme, "what each place can hold", areas.grid_heading.width);
            frame.render_widget(heading, areas.grid_heading);
            frame.render_widget(grid, areas.grid);
        }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        key_hints([
            (true, Command::Escape, "back"),
            (true, Command::DOWN, "scroll"),
            (true, Command::AllowWrongScore, "wrong score"),
        ])
    }
}

/// The codes that fit every row, and then those that need one score to be wrong.
fn code_lines(cx: &Context, width: u16) -> Vec<Line<'static>> {
    let theme = &cx.theme;
    let Some(left) = cx.session().helper().and_then(Helper::survey) else { return Vec::new() };
    if left.codes.is_empty() {
        return vec![theme.text(Tone::Quiet, format!("No {} fits.", cx.code_noun())).into()];
    }
    let (fitting, doubtful) = left.codes.split_at(left.fitting.min(left.codes.len()));
    let mut lines = columns_of_codes(cx, fitting, width);
    if !doubtful.is_empty() {
        lines.push(theme.text(Tone::Warning, "If a score is wrong:").into());
        lines.extend(columns_of_codes(cx, doubtful, width));
    }
    if left.left.codes > left.codes.len() as u128 {
        lines.push(theme.text(Tone::Quiet, format!("… of {}", left.left)).into());
    }
    lines
}

fn columns_of_codes(cx: &Context, codes: &[Code], width: u16) -> Vec<Line<'static>> {
    const GAP: usize = 2;
    let style = BoardStyle::of(cx);
    let code_width = cx.rules().holes() * usize::from(style.symbol_width());
    let in_a_line = ((usize::from(width) + GAP) / (code_width + GAP)).max(1);
    let spans = |code: &Code| -> Vec<Span<'static>> {
        let tile = |&symbol| style.tile(Tile::bare(symbol), style.symbol_width());
        code.symbols().iter().flat_map(tile).chain([text::spaces(GAP)]).collect()
    };
    codes.chunks(in_a_line).map(|line| line.iter().flat_map(spans).collect()).collect()
}
