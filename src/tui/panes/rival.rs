//! Someone else's game on the player's number.

use ratatui::layout::Rect;

use super::claim;
use crate::{
    engine::coach::words::capitalised,
    game::{Pane, Side, Table, wording},
    tui::{
        canvas::{Canvas, cut_top},
        command::{Command, Page},
        component::{Component, DONE, KeyHint, PaneView, Reply, key_hints},
        context::{Context, Scroll, Tone},
        widgets::{FieldLines, RowList, Welcome, controls, frame},
    },
};

struct RivalPane {
    side: Side,
    scroll: Scroll,
}

/// It shows a side that has nothing on it, too.
pub(super) fn open(_: &Table, side: Side) -> Option<Box<dyn PaneView>> {
    claim(true, RivalPane { side, scroll: Scroll::default() })
}

impl PaneView for RivalPane {}

impl Component for RivalPane {
    fn command(&mut self, _: &Context, command: Command) -> Reply {
        self.scroll.back(command).and(DONE)
    }

    fn draw(&mut self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (side, table) = (self.side, cx.table());
        let Pane::Rival(rival) = table.pane(side) else {
            frame::draw(cx, canvas, area, side, ["", ""], None);
            return;
        };
        let name = capitalised(table.contestant(side).label());
        let role = if rival.is_shown() { "the same number" } else { "after you" };
        let mut body = frame::draw(cx, canvas, area, side, [&name, role], None);
        let Some(clues) = rival.clues() else {
            let aside = match (rival.is_shown(), rival.is_sent()) {
                (true, _) => "The computer is playing…",
                (_, true) => "Your friend's game on this number shows here once you have finished.",
                _ => "The computer plays the same number once you have finished.",
            };
            cut_top(&mut body, area.height / 6);
            return Welcome { aside: aside.to_owned(), ..Welcome::default() }.draw(canvas, body);
        };
        // It is laid out as the Scorer beside it is, so that their rows are level.
        controls::target(canvas, cut_top(&mut body, 1), table.shown_target(side.other()));
        if body.height > 4 {
            FieldLines::cut(canvas, &mut body);
        }
        frame::rule_off(canvas, &mut body);
        let guesses = wording::guesses(clues.len());
        let ending = Some(match rival.is_solved() {
            true => canvas.strong(Tone::Good, format!("Found it in {guesses}")),
            false => canvas.strong(Tone::Warning, format!("Not found in {guesses}")),
        });
        let row = |_: &Canvas, index: usize| clues[index].into();
        let list = RowList {
            side,
            rows: clues.len(),
            at_once: None,
            recalls: false,
            row,
            ending,
            welcome: None,
        };
        self.scroll = list.draw(cx, canvas, body, self.scroll);
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        key_hints([
            (
                cx.table().shown_target(self.side.other()).is_some(),
                Command::Open(Page::Share),
                "share",
            ),
            (true, Command::NextField, "your game"),
        ])
    }
}
