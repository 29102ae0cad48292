//! What one row of a board shows. [`Board`](super::Board) draws it.

use ratatui::text::Line;

use crate::{
    engine::board::{Clue, Code, Count, Score},
    game::Side,
    tui::{
        command::Focus,
        context::{Animation, Context},
        editors::{CodeEditor, CodeRole, ScoreEditor},
        theme::Tone,
    },
};

#[derive(Clone, Default)]
pub(crate) struct GuessRow {
    /// The index of the row. The target has none.
    pub(crate) index: Option<usize>,
    pub(crate) marker: Option<Marker>,
    pub(crate) holes: Holes,
    pub(crate) score: ScoreView,
    pub(crate) remark: Option<Remark>,
    pub(crate) animation: Option<Animation>,
    /// The pane that a click on this played row goes to.
    pub(crate) click_side: Option<Side>,
    /// The field that a click on the row gives the focus.
    pub(crate) click_focus: Option<Focus>,
}

/// The sign before a row's number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Marker {
    /// The row that is being entered.
    Current,
    /// A row that a hint or a message is about.
    PointedOut(Tone),
    /// A guess that cannot be the target, and is played for what its score will tell.
    Probe,
}

#[derive(Clone, Default)]
pub(crate) enum Holes {
    #[default]
    Empty,
    /// A target that has not been found.
    Hidden,
    Code(Code),
    Editing(EditedHoles),
}

/// A snapshot of a [`CodeEditor`].
#[derive(Clone)]
pub(crate) struct EditedHoles {
    pub(super) focus: Focus,
    pub(super) symbols: Vec<Option<u8>>,
    pub(super) is_illegal: Vec<bool>,
    /// `None` while the focus is elsewhere.
    pub(super) cursor: Option<usize>,
    pub(super) is_masked: bool,
}

#[derive(Clone, Default)]
pub(crate) enum ScoreView {
    #[default]
    None,
    Given(Score),
    Editing(EditedScore),
}

/// A snapshot of a [`ScoreEditor`].
#[derive(Clone)]
pub(crate) struct EditedScore {
    pub(super) focus: Focus,
    pub(super) counters: Vec<Option<usize>>,
    pub(super) pegs: [usize; 2],
    /// What the counters count, where the player has chosen another order than the board's.
    pub(super) labels: Option<[&'static str; 2]>,
    /// `None` while the focus is elsewhere.
    pub(super) cursor: Option<usize>,
}

/// What is shown at the end of a row. In a row without a score, the remark may use the score's
/// columns too.
#[derive(Clone)]
pub(crate) enum Remark {
    CodesLeft(Count),
    Text(Line<'static>),
}

impl GuessRow {
    pub(crate) fn new(holes: Holes) -> Self {
        Self { holes, ..Self::default() }
    }

    pub(crate) fn scored(Clue { guess, score }: Clue) -> Self {
        Self { score: ScoreView::Given(score), ..Self::new(Holes::Code(guess)) }
    }

    /// Whether the player is entering the row's guess or its score.
    pub(crate) fn is_being_entered(&self) -> bool {
        matches!(&self.holes, Holes::Editing(holes) if holes.cursor.is_some())
            || matches!(&self.score, ScoreView::Editing(score) if score.cursor.is_some())
    }
}

impl Holes {
    /// The holes of `editor`, which is the field at `focus`.
    pub(crate) fn editing(cx: &Context, editor: &CodeEditor, focus: Focus) -> Self {
        Self::editing_if(cx, editor, focus, cx.focus == focus)
    }

    /// The holes of `editor`, with a cursor if `is_focused`. This is for a field on a page, since a
    /// page keeps its own focus.
    pub(crate) fn editing_if(
        cx: &Context,
        editor: &CodeEditor,
        focus: Focus,
        is_focused: bool,
    ) -> Self {
        let is_masked = editor.role() == CodeRole::Secret;
        let places = 0..editor.holes().len();
        Self::Editing(EditedHoles {
            focus,
            symbols: editor.holes().to_vec(),
            is_illegal: places.map(|place| !is_masked && editor.is_illegal(cx, place)).collect(),
            cursor: is_focused.then_some(editor.cursor()),
            is_masked,
        })
    }

    /// Shows `code` in an editor that is still empty.
    pub(crate) fn with_placeholder(mut self, code: Option<Code>) -> Self {
        if let (Self::Editing(holes), Some(code)) = (&mut self, code)
            && holes.symbols.iter().all(Option::is_none)
        {
            holes.symbols = code.symbols().iter().copied().map(Some).collect();
        }
        self
    }
}

impl ScoreView {
    /// The counters of `editor`, which is the field at `focus`.
    pub(crate) fn editing(cx: &Context, editor: &ScoreEditor, focus: Focus) -> Self {
        Self::Editing(EditedScore {
            focus,
            counters: editor.counters().to_vec(),
            pegs: editor.pegs(cx).unwrap_or_default(),
            labels: ScoreEditor::unusual_labels(cx),
            cursor: (cx.focus == focus).then_some(editor.cursor()),
        })
    }
}
