//! A Scorer, where a person guesses.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::parts::{Guessing, Pencil, hint_notice, hint_reason};
use crate::{
    game::{
        Assistance, Contestant, Ending, Move, Pane, Review, Scorer, Setter, Side, Table,
        wording::{self, a_code, code_noun, score_in_words},
    },
    tui::{
        canvas::{Canvas, cut_bottom},
        command::{Command, Page, Part},
        component::{Component, DONE, Effect, KeyHint, PASS, PaneView, Reply, key_hints},
        context::{CommandError, Context, Notice, Purpose, Tone},
        overlays::{NO_REVIEW_YET, ReviewPage},
        widgets::{Row, RowList, Welcome, frame, grid, left_remarks, page},
    },
};

/// The rows of the scoreboard that the notes leave in sight at the least.
const ROWS_KEPT: u16 = 5;

struct ScorerPane {
    side: Side,
    guessing: Guessing,
    pencil: Pencil,
    notes_open: bool,
    /// As it was last seen: the notes open when it becomes full.
    assistance: Assistance,
}

pub(super) fn open(table: &Table, side: Side) -> Option<Box<dyn PaneView>> {
    let Pane::Scorer(scorer) = table.pane(side) else { return None };
    let (guessing, pencil, assistance) =
        (Guessing::new(side, Purpose::Guess), Pencil::default(), Assistance::Off);
    Some(Box::new(ScorerPane {
        side,
        guessing,
        pencil,
        notes_open: !scorer.notes().is_blank(),
        assistance,
    }))
}

impl PaneView for ScorerPane {
    fn parts(&self, cx: &Context) -> &'static [Part] {
        let has_notes = self.notes_open && cx.table().scorer_side() == self.side;
        if has_notes { &[Part::Guess, Part::Notes] } else { &[Part::Guess] }
    }

    fn check_field(&self, cx: &Context) -> Reply {
        if cx.focus.part == Part::Notes { DONE } else { self.guessing.check_so_far(cx) }
    }

    fn reset(&mut self, _: &Context) {
        self.guessing.reset();
    }
}

impl Component for ScorerPane {
    fn command(&mut self, cx: &Context, command: Command) -> Reply {
        let (side, table) = (self.side, cx.table());
        let in_play = side == table.scorer_side();
        match command {
            Command::Notes if in_play => {
                self.notes_open = cx.focus.part != Part::Notes;
                return Ok(vec![Effect::Focus(
                    if self.notes_open { Part::Notes } else { Part::Guess }.on(side),
                )]);
            }
            Command::Mark(..) if !in_play => {
                return Err(format!("Those are {}'s notes", table.contestant(side)).into());
            }
            Command::KeepHint => self.notes_open |= in_play && table.after(&Move::KeepHint).is_ok(),
            Command::Open(Page::Review) => return self.review(cx),
            _ => {}
        }
        match self.pencil.command(cx, command) {
            Err(CommandError::NotTaken)
                if command == Command::Escape
                    && self.guessing.is_empty()
                    && table.is_scoring_itself() =>
            {
                super::guesser::stop(cx)
            }
            Err(CommandError::NotTaken) => self.guessing.command(cx, command),
            reply => reply,
        }
    }

    fn paste(&mut self, cx: &Context, text: &str) -> Reply {
        if cx.focus.part == Part::Notes { PASS } else { self.guessing.paste(cx, text) }
    }

    fn update(&mut self, cx: &Context) -> Option<Effect> {
        let before = std::mem::replace(&mut self.assistance, cx.table().assistance());
        self.notes_open |= before != Assistance::Full && self.assistance == Assistance::Full;
        self.guessing.offer_best_guess(self.scorer(cx)?.hint());
        None
    }

    fn draw(&mut self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (side, Some(scorer)) = (self.side, self.scorer(cx)) else { return };
        let who = cx.table().contestant(side);
        let title = match (who, scorer.setter(), scorer.is_assisted()) {
            (Contestant::Named(name), _, assisted) => {
                [name, if assisted { "assisted" } else { "" }]
            }
            (_, Setter::Evasive, false) => ["Scorer", "evasive setter"],
            (_, Setter::Evasive, true) => ["Scorer", "evasive, assisted"],
            (_, Setter::Fair, false) => ["Scorer", "you guess"],
            (_, Setter::Fair, true) => ["Scorer", "you guess, assisted"],
        };
        let mut body = frame::draw(cx, canvas, area, side, title, rows_left(canvas, scorer));
        if side == Side::Right {
            frame::pegs_legend(canvas, area);
        }
        self.guessing.draw(cx, canvas, &mut body, scorer);
        let has_notes = self.notes_open && self.draw_notes(cx, canvas, &mut body);

        let rows = scorer.board().len() + usize::from(self.guessing.is_to_move(cx));
        let row = |canvas: &Canvas, index| Row {
            remarks: self.remarks(cx, canvas, scorer, index),
            ..self.guessing.row(scorer, index)
        };
        let is_new = scorer.board().is_empty() && cx.table().shown_target(side).is_none();
        let (ending, welcome) = (ending(canvas, scorer), is_new.then(|| self.welcome(cx, scorer)));
        let list = RowList { side, rows, at_once: None, recalls: true, row, ending, welcome };
        self.guessing.scroll = list.draw(cx, canvas, body, self.guessing.scroll);

        // Notes that have the focus and no room in the pane open over it.
        if cx.focus == Part::Notes.on(side) && !has_notes {
            let (width, height) =
                (grid::columns(canvas, canvas.chip_width()), grid::height(canvas));
            let inside = page::frame(canvas, canvas.page, "Notes", width, height);
            self.pencil.draw(cx, canvas, inside, [side; 2], 1);
        }
    }

    fn prompt(&self, cx: &Context) -> Notice {
        let (side, table, alphabet) = (self.side, cx.table(), &cx.alphabet);
        let Some(scorer) = self.scorer(cx) else { return Notice::default() };
        if let Some(prompt) = Pencil::prompt(cx) {
            return prompt;
        }
        if table.is_scoring_itself()
            || table.turn().map(|side| table.contestant(side)) == Some(Contestant::Computer)
        {
            // The Guesser says what it is doing.
            return Notice::default();
        }
        let [new, review, share] =
            [Command::New(None), Command::Open(Page::Review), Command::Open(Page::Share)]
                .map(|it| cx.key(it));
        let turn = match table.turn().map(|side| table.contestant(side)) {
            None => String::new(),
            Some(Contestant::You) => "Your turn. ".to_owned(),
            Some(name) if side != table.scorer_side() => {
                return Notice::plain(format!("It is {name}'s turn"));
            }
            Some(name) => format!("{name}'s turn. "),
        };
        let (board, noun) = (scorer.board(), code_noun(alphabet));
        let last = board.clues().last().map(|clue| (alphabet.spell_short(clue.guess), clue));
        Notice::plain(match (scorer.shown_target(), scorer.hint(), last) {
            (Some(_), ..) if scorer.ending() == Some(Ending::Solved) => {
                let next = format!("{review} reviews it, {share} shares it, {new} starts another");
                return Notice::new(Tone::Good, format!("You found it! {next}"));
            }
            (Some(target), ..) => {
                format!("The {noun} was {}. Press {new} for a new game", alphabet.spell(target))
            }
            (_, Some(hint), _) => return hint_notice(cx, hint),
            _ if scorer.pending().is_some() => "The setter is choosing a score…".to_owned(),

            (.., None) => {
                format!(
                    "{turn}Guess {}, and press Enter",
                    a_code(table.rules().for_guesses(), alphabet)
                )
            }
            (.., Some((guess, clue))) => {
                match cx.table().contradicted_row(side, clue.guess, board.len() - 1) {
                    Some(row) => format!(
                        "{turn}{guess} could not be it: it contradicts row {}. Guess again",
                        row + 1
                    ),
                    None => {
                        format!("{turn}{guess} has {}. Guess again", score_in_words(clue.score))
                    }
                }
            }
        })
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let Some(scorer) = self.scorer(cx).filter(|_| cx.focus.part != Part::Notes) else {
            return Pencil::key_hints(true);
        };
        let (over, guessing, in_series) =
            (scorer.is_over(), self.guessing.is_to_move(cx), cx.table().takes_turns());
        // Before the first guess, the choice of game matters more than help with it.
        let begun = !scorer.is_fresh() || in_series;
        let has_facts = scorer.has_hint_to_keep();

        key_hints([
            (has_facts, Command::KeepHint, "keep in the notes"),
            (guessing && self.guessing.submits(cx), Command::Enter, "guess"),
            (over && !in_series, Command::New(None), "new"),
            (over && !scorer.board().is_empty(), Command::Open(Page::Review), "review"),
            (over, Command::Open(Page::Share), "share"),
            (guessing && begun, Command::Hint, "hint"),
            (guessing && begun, Command::Notes, "notes"),
            (!over && begun, Command::Reveal, "reveal"),
            (in_series, Command::Retract, "retract"),
            (!in_series, Command::NextField, "next field"),
            (!over && begun, Command::New(None), "new"),
        ])
    }
}

impl ScorerPane {
    fn scorer<'a>(&self, cx: &'a Context) -> Option<&'a Scorer> {
        cx.table().pane(self.side).scorer()
    }

    /// A finished game's review, or else the reason of the hint that is showing.
    fn review(&self, cx: &Context) -> Reply {
        let (table, clues) = (cx.table(), cx.table().pane(self.side).clues());
        let effect = match table.shown_target(self.side) {
            None => self.scorer(cx).and_then(hint_reason).ok_or(NO_REVIEW_YET)?,
            Some(_) if clues.is_empty() => return Err("There are no guesses to review".into()),
            target => ReviewPage::open(Review::new(table.rules(), clues.to_vec(), target)),
        };
        Ok(vec![effect])
    }

    /// Takes their room from the bottom of `body`, and says whether it could.
    fn draw_notes(&self, cx: &Context, canvas: &mut Canvas, body: &mut Rect) -> bool {
        let least_width = grid::columns(canvas, canvas.alphabet.label_width() + 1);
        if body.height <= grid::height(canvas) + ROWS_KEPT || body.width < least_width {
            return false;
        }
        let (mut area, focus) =
            (cut_bottom(body, grid::height(canvas) + 1), Part::Notes.on(self.side));
        canvas.hotspot(area, Command::Focus(focus));
        grid::heading(
            canvas,
            &mut area,
            if cx.focus == focus { Tone::Accent } else { Tone::Plain },
            "Notes",
        );
        self.pencil.draw(cx, canvas, area, [self.side; 2], 1);
        true
    }

    fn remarks(
        &self,
        cx: &Context,
        canvas: &Canvas,
        scorer: &Scorer,
        index: usize,
    ) -> Vec<Span<'static>> {
        let Some(clue) = scorer.board().clues().get(index) else { return Vec::new() };
        let left =
            scorer.board().left(index).filter(|_| cx.table().assistance() != Assistance::Off);
        match (cx.table().contradicted_row(self.side, clue.guess, index), left) {
            (Some(row), left) => {
                let (row, left) = (row + 1, left.map(wording::short_count));
                let counted = left.into_iter().flat_map(|left| {
                    ["against", "×"].map(|sign| format!("{sign} row {row}, {left} left"))
                });
                let ways = counted.chain([format!("× row {row}"), format!("×{row}")]);
                ways.map(|way| canvas.span(Tone::Warning, way)).collect()
            }
            (None, Some(left)) => left_remarks(canvas, left),
            (None, None) => Vec::new(),
        }
    }

    fn welcome(&self, cx: &Context, scorer: &Scorer) -> Welcome {
        let (table, code) = (cx.table(), a_code(cx.table().rules(), &cx.alphabet));
        let [menu, help] = [Page::Menu, Page::Help].map(|page| cx.key(Command::Open(page)));
        let other = table.contestant(self.side.other());
        let what = match table.codemaker(self.side) {
            Some(Contestant::Computer) => format!("The computer has {code}."),
            Some(friend) => format!("{friend} has {code}."),
            None => format!("Find {code}."),
        };
        let how = match cx.focus.part {
            _ if !self.guessing.is_to_move(cx) => format!("First it is {other}'s turn."),
            Part::Guess => "Type a guess and press Enter.".to_owned(),
            _ => format!("Press {} and type a guess.", cx.key(Command::GoTo(Part::Guess))),
        };
        let aside = match scorer.setter() {
            Setter::Evasive => {
                "It keeps changing its mind, but never gives a false score.".to_owned()
            }
            Setter::Fair if table.takes_turns() => {
                "You take turns, and whoever needs fewer guesses wins.".to_owned()
            }
            Setter::Fair if !table.links_panes() => {
                format!("Press {menu} for a match and other ways to play, or {help} for the rules.")
            }
            Setter::Fair => format!("Press {help} for the rules."),
        };
        Welcome { what, how, aside }
    }
}

fn rows_left(canvas: &Canvas, scorer: &Scorer) -> Option<Line<'static>> {
    let left = scorer.rows_left().filter(|_| !scorer.is_over())?;
    Some(Line::from(match left {
        1 => canvas.filled(Tone::Bad, " last row "),
        _ => canvas.strong(Tone::Plain, format!(" {left} rows left ")),
    }))
}

fn ending(canvas: &Canvas, scorer: &Scorer) -> Option<Span<'static>> {
    let guesses = wording::guesses(scorer.board().len());
    Some(match scorer.ending()? {
        Ending::Solved => canvas.strong(Tone::Good, format!("Solved in {guesses}")),
        Ending::OutOfRows => canvas.strong(Tone::Bad, format!("Out of rows after {guesses}")),
        _ => canvas.strong(Tone::Warning, format!("Gave up after {guesses}")),
    })
}
