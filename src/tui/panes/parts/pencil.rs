//! The pencil in the notes of the Scorer in play.

use ratatui::layout::Rect;

use crate::{
    engine::coach::Cell,
    game::{Mark, Move, Refusal, Scorer, Side},
    tui::{
        canvas::Canvas,
        command::{Command, Direction, Edit, Part},
        component::{DONE, Effect, KeyHint, LEFT_RIGHT, PASS, Reply, UP_DOWN, key_hints},
        context::{Context, Notice},
        widgets::grid,
    },
};

#[derive(Default)]
pub(crate) struct Pencil(Cell);

impl Pencil {
    /// Takes a click on a cell, or a key while the notes have the focus.
    pub(crate) fn command(&mut self, cx: &Context, command: Command) -> Reply {
        let (table, Cell { place, symbol }) = (cx.table(), &mut self.0);
        let (rows, columns) = (table.rules().holes() + 1, table.rules().colours() as u8);
        // The pencil wraps round at the edges.
        let down = |by: usize| ((place.map_or(0, |place| place + 1) + by) % rows).checked_sub(1);
        match command {
            Command::Mark(_, cell) => return self.mark(cx, cell),
            _ if cx.focus.part != Part::Notes => return PASS,
            Command::Enter | Command::Type(' ') => return self.mark(cx, self.0),
            // A symbol marks itself in the pencil's row, so `x567` crosses three out.
            Command::Type(typed) => {
                let symbol = cx.alphabet.symbol_for_key(table.rules(), typed);
                let symbol =
                    symbol.ok_or_else(|| format!("Type a {} to mark it", cx.alphabet.noun()))?;
                return self.mark(cx, Cell { symbol, ..self.0 });
            }
            Command::Escape => return Ok(vec![Effect::Focus(Part::Guess.on(table.scorer_side()))]),
            Command::Edit(Edit::Home) => *symbol = 0,
            Command::Edit(Edit::End) => *symbol = columns - 1,
            Command::Edit(_) => return Ok(vec![Effect::Play(Move::Mark(self.0, Mark::Open))]),
            Command::Arrow(Direction::Up) => *place = down(rows - 1),
            Command::Arrow(Direction::Down) => *place = down(1),
            Command::Arrow(Direction::Left) => *symbol = (*symbol + columns - 1) % columns,
            Command::Arrow(Direction::Right) => *symbol = (*symbol + 1) % columns,
            _ => return PASS,
        }
        DONE
    }

    /// Gives the cell its next mark: crossed out, confirmed, and open again.
    fn mark(&mut self, cx: &Context, cell: Cell) -> Reply {
        self.0 = cell;
        let notes = cx.table().scorer().ok_or(Refusal::NotInThisWay)?.notes();
        Ok(vec![Effect::Play(Move::Mark(cell, notes.get(cell).next()))])
    }

    /// The notes of the Scorer on one side, `within` the pane on that side or on the other.
    pub(crate) fn draw(
        &self,
        cx: &Context,
        canvas: &mut Canvas,
        area: Rect,
        [of, within]: [Side; 2],
        pitch: u16,
    ) {
        let pencil = Some(self.0).filter(|_| cx.focus == Part::Notes.on(within));
        for (cell, spot) in grid::draw(cx, canvas, area, of, pitch, pencil) {
            canvas.hotspot(spot, Command::Mark(within, cell));
        }
    }

    /// While the notes have the focus. A hint with facts stays in sight to be pencilled in.
    pub(crate) fn prompt(cx: &Context) -> Option<Notice> {
        let has_facts = cx.table().scorer().is_some_and(Scorer::has_hint_to_keep);
        let how = format!(
            "Type a {} to cross it out in this row, and again to confirm it",
            cx.alphabet.noun()
        );
        (cx.focus.part == Part::Notes && !has_facts).then(|| Notice::plain(how))
    }

    pub(crate) fn key_hints(can_hide: bool) -> Vec<KeyHint> {
        key_hints([
            (true, Command::Escape, "back"),
            (true, UP_DOWN, "row"),
            (true, LEFT_RIGHT, "symbol"),
            (true, Command::Enter, "mark"),
            (can_hide, Command::Notes, "hide"),
            (true, Command::Hint, "hint"),
        ])
    }
}
