//! Somebody else's game on the player's number: the computer's, or a friend's from a challenge
//! code.

use ratatui::{Frame, layout::Rect};

use super::shared::{BoardPane, PaneTitle, caption, draw_explanation, target_row};
use crate::{
    engine::coach::words::capitalised,
    game::{Contestant, Rival, Seat, Side, wording},
    tui::{
        command::{Command, Page},
        component::{Component, HandleResult, KeyHint, PaneView, handled_if, key_hints},
        context::Context,
        editors::Scroll,
        theme::Tone,
        widgets::{GuessRow, HitMap},
    },
};

pub(super) struct RivalPane {
    side: Side,
    scroll: Scroll,
}

impl RivalPane {
    pub(super) fn new(side: Side) -> Self {
        Self { side, scroll: Scroll::END }
    }

    fn title(&self, cx: &Context) -> PaneTitle {
        let session = cx.session();
        let whose = match session.contestant(self.side) {
            Contestant::You => "Your".to_owned(),
            Contestant::Named(name) | Contestant::Friend(Some(name)) => format!("{name}'s"),
            other => format!("{}'s", capitalised(other.label())),
        };
        let is_assisted = session.attempt(self.side).is_some_and(|attempt| attempt.assisted);
        PaneTitle::new(
            format!("{whose} game"),
            if is_assisted { "assisted" } else { "same target" },
        )
    }
}

impl PaneView for RivalPane {}

impl Component for RivalPane {
    fn handle(&mut self, cx: &Context, command: Command) -> HandleResult {
        let rows = cx.session().seat(self.side).clues().len();
        handled_if(self.scroll.handle(command, rows, cx.layout.visible_rows()))
    }

    fn draw(&self, cx: &Context, frame: &mut Frame, area: Rect, hits: &mut HitMap) {
        let Seat::Rival(rival) = cx.session().seat(self.side) else { return };
        let Some(clues) = rival.clues() else {
            let block = self.title(cx).block(cx, self.side);
            draw_explanation(
                cx,
                frame,
                block.inner(area),
                &[(Tone::Quiet, &why_hidden(cx, rival))],
            );
            return frame.render_widget(block, area);
        };
        let guesses = wording::guesses(clues.len());
        let ending = if rival.is_solved() {
            cx.theme.bold(Tone::Good, format!("Found it in {guesses}"))
        } else {
            cx.theme.bold(Tone::Warning, format!("Not found in {guesses}"))
        };
        let pane = BoardPane {
            target: Some(target_row(cx, cx.session().shown_target(Side::Right))),
            row_count: clues.len(),
            scroll: self.scroll,
            palette: caption(ending),
            ..BoardPane::new(self.side, self.title(cx))
        };
        pane.draw(cx, frame, area, hits, |index| GuessRow::scored(clues[index]));
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        key_hints([
            (cx.session().shown_target(Side::Right).is_some(), Command::Open(Page::Share), "share"),
            (cx.session().scorer().is_some(), Command::NextField, "your game"),
        ])
    }
}

fn why_hidden(cx: &Context, rival: &Rival) -> String {
    let noun = cx.code_noun();
    match rival {
        Rival::Computer(Some(_), _) => "The computer is playing…".to_owned(),
        Rival::Computer(None, _) => format!("The computer plays the same {noun} after you."),
        Rival::Sent { .. } => {
            let result = match rival.found_in() {
                Some(count) => {
                    format!("found it in {}. Take fewer to win", wording::guesses(count))
                }
                None => "did not find it. Find it to win".to_owned(),
            };
            let sender = cx.session().contestant(Side::Left);
            let sender =
                if sender == Contestant::Friend(None) { "Your friend" } else { sender.label() };
            format!("{sender} {result}. This game shows here once you have finished.")
        }
        Rival::Awaited => format!(
            "Your friend plays the same {noun} from your challenge. Open their reply to see who won."
        ),
    }
}
