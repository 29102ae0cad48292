//! The Scorer: a person guesses, and the program scores.

use ratatui::{Frame, layout::Rect, text::Span};

use super::shared::{GuessEntry, GuessInput, Notebook, PaneTitle, caption, hint};
use crate::{
    game::{
        Assistance, Contestant, Ending, Hint, Limit, Scorer, Setter, Side,
        wording::{self, score_in_words, symbols_of},
    },
    tui::{
        command::{Command, Field, Page},
        component::{Component, Effect, HandleResult, KeyHint, PaneView, key_hints},
        context::{Context, Message},
        editors::CodeRole,
        theme::Tone,
        widgets::{BoardStyle, GuessRow, HitMap, Remark},
    },
};

pub(super) struct ScorerPane {
    side: Side,
    input: GuessInput,
    /// The assistance as it was last seen. The notes open when it becomes full.
    assistance: Assistance,
}

impl ScorerPane {
    pub(super) fn new(cx: &Context, side: Side) -> Self {
        let has_notes =
            cx.session().seat(side).scorer().is_some_and(|scorer| !scorer.notes().is_blank());
        Self {
            side,
            input: GuessInput {
                entry: GuessEntry::new(cx, side, CodeRole::Guess),
                notebook: Notebook::new(side, has_notes),
            },
            assistance: Assistance::Off,
        }
    }

    fn scorer<'a>(&self, cx: &'a Context) -> Option<&'a Scorer> {
        cx.session().seat(self.side).scorer()
    }

    /// Between friends, only the side whose turn it is has notes and hints.
    fn is_in_play(&self, cx: &Context) -> bool {
        self.side == cx.session().scorer_side()
    }

    fn title(&self, cx: &Context, scorer: &Scorer) -> PaneTitle {
        let title = match cx.session().contestant(self.side) {
            Contestant::Named(name) => PaneTitle::new(format!("{name} guesses"), ""),
            _ => PaneTitle::new("You guess", "Scorer"),
        };
        let badge = scorer.rows_left().filter(|_| !scorer.is_over()).map(|left| match left {
            1 => cx.theme.filled(Tone::Bad, " last row "),
            _ => cx.theme.bold(Tone::Plain, format!(" {left} rows left ")),
        });
        let to_beat = self
            .guesses_to_beat(cx)
            .map(|count| cx.theme.bold(Tone::Plain, format!(" to beat: {count} ")));
        PaneTitle { badge: badge.or(to_beat), ..title }
    }

    /// The guesses that the sender of a challenge took, while they can still be beaten.
    fn guesses_to_beat(&self, cx: &Context) -> Option<usize> {
        let session = cx.session();
        session.attempt(self.side.other())?;
        session
            .seat(self.side.other())
            .found_in()
            .filter(|_| session.verdict().is_none() && session.last_chance().is_none())
    }

    fn row(&self, cx: &Context, scorer: &Scorer, index: usize) -> GuessRow {
        let is_assisted = cx.session().assistance() != Assistance::Off;
        let left = scorer.board().left(index).filter(|_| is_assisted);
        GuessRow { remark: left.map(Remark::CodesLeft), ..self.input.entry.row(cx, scorer, index) }
    }

    /// Asks for a guess. The second sentence teaches what a newcomer needs at that point.
    fn guess_prompt(&self, cx: &Context, scorer: &Scorer) -> Message {
        let session = cx.session();
        let turn = session.turn().map(|side| session.contestant(side));
        let ask = |what: &str| {
            Message::plain(match turn {
                None => format!("Type {what}, then Enter"),
                Some(Contestant::You) => format!("Your turn: type {what}, then Enter"),
                Some(name) => format!("{name}'s turn: type {what}, then Enter"),
            })
        };
        if session.must_play_on() {
            return ask("your next guess").with_detail("Finding it still solves the daily game");
        }
        if session.last_chance() == Some(self.side) {
            let message = ask("your guess").with_detail("Only a right guess draws this game");
            return Message { tone: Tone::Warning, ..message };
        }
        match scorer.board().clues() {
            [] => ask(&self.what_to_type(cx)).with_detail(self.goal(cx, scorer)),
            [first] => {
                let guess = cx.alphabet.spell_short(first.guess);
                ask("your next guess").with_detail(format!(
                    "{guess} has {}",
                    score_in_words(first.score, &cx.alphabet)
                ))
            }
            _ => ask("your next guess"),
        }
    }

    fn what_to_type(&self, cx: &Context) -> String {
        let symbols = symbols_of(cx.rules().for_guesses(), &cx.alphabet);
        if BoardStyle::of(cx).has_colours() {
            format!("{symbols} by letter or by 1–{}", cx.rules().colours().min(9))
        } else if cx.alphabet.label_width() > 1 {
            format!("{symbols} by the keys in the palette")
        } else {
            symbols
        }
    }

    fn goal(&self, cx: &Context, scorer: &Scorer) -> String {
        let session = cx.session();
        let whose = session.codemaker(self.side).map_or("the".to_owned(), |who| format!("{who}'s"));
        let find = format!("Find {whose} secret {}", cx.code_noun());
        let rules = cx.rules();
        let has_unstated_rules = rules.forbids_leading_zero() || rules.for_guesses() != rules;
        match scorer.setter() {
            Setter::Evasive => format!("{find}. It keeps changing, but no score is a lie"),
            _ if has_unstated_rules => format!("Find {}", wording::a_code(rules, &cx.alphabet)),
            Setter::Fair if session.takes_turns() => format!("{find}. The fewest guesses wins"),
            Setter::Fair => format!("{find}. Each guess is scored with pegs"),
        }
    }
}

impl PaneView for ScorerPane {
    fn fields(&self, cx: &Context) -> &'static [Field] {
        if self.input.notebook.is_open && self.is_in_play(cx) {
            &[Field::Guess, Field::Notes]
        } else {
            &[Field::Guess]
        }
    }

    fn has_entry(&self, cx: &Context) -> bool {
        self.input.has_entry(cx)
    }

    fn draw_cards(&self, cx: &Context, frame: &mut Frame, hits: &mut HitMap) {
        // Once the game is decided, seeing both panes matters more than the notes.
        let is_decided =
            cx.session().shown_target(self.side).is_some() || cx.is_paused_at_verdict();
        if self.is_in_play(cx) && (!is_decided || self.input.notebook.is_focused(cx)) {
            self.input.notebook.draw(cx, frame, hits);
        }
    }

    fn reset(&mut self, _: &Context) {
        self.input.entry.reset();
    }
}

impl Component for ScorerPane {
    fn handle(&mut self, cx: &Context, command: Command) -> HandleResult {
        self.input.handle(cx, command)
    }

    fn paste(&mut self, cx: &Context, text: &str) -> HandleResult {
        self.input.paste(cx, text)
    }

    fn update(&mut self, cx: &Context) -> Option<Effect> {
        let assistance = cx.session().assistance();
        self.input.notebook.is_open |=
            self.assistance != assistance && assistance == Assistance::Full;
        self.assistance = assistance;
        self.input.entry.follow_hint(self.scorer(cx)?.hint());
        None
    }

    fn draw(&self, cx: &Context, frame: &mut Frame, area: Rect, hits: &mut HitMap) {
        let Some(scorer) = self.scorer(cx) else { return };
        let mut pane = self.input.entry.pane(cx, self.title(cx, scorer));
        pane.last_row = scorer.row_limit().map(Limit::get);
        pane.highlighted.extend(self.input.notebook.selected_symbol(cx));
        if let Some(ending) = ending(cx, scorer) {
            pane.palette = caption(ending);
        }
        pane.draw(cx, frame, area, hits, |index| self.row(cx, scorer, index));
    }

    fn prompt(&self, cx: &Context) -> Option<Message> {
        let session = cx.session();
        let scorer = self.scorer(cx)?;
        let turn = session.turn().map(|side| session.contestant(side));
        let hint = hint::current(cx).filter(|_| self.is_in_play(cx));
        Some(match (scorer.shown_target(), hint) {
            _ if self.input.notebook.is_focused(cx) => Notebook::prompt(cx),
            (None, Some(Hint::Best(_))) if self.input.entry.is_empty() => Message::plain(format!(
                "Type your guess, or press {} for more",
                cx.key(Command::Hint)
            )),
            (None, Some(hint)) => hint::prompt(cx, &hint),
            // No prompt is needed, since the Guesser's pane shows what the computer is doing.
            _ if session.is_scoring_itself() || turn == Some(Contestant::Computer) => return None,
            _ if turn.is_some() && !self.is_in_play(cx) => Message::plain(format!(
                "Wait: it is {}'s turn",
                session.contestant(self.side.other())
            )),
            (Some(target), _) => {
                let result = match scorer.ending() {
                    Some(Ending::Solved) => "You found it!".to_owned(),
                    _ => format!("The {} was {}.", cx.code_noun(), cx.alphabet.spell(target)),
                };
                let offer = wording::to_send(session)
                    .map(|what| format!("Or press {} {what}", cx.key(Command::Open(Page::Share))));
                Message::plain(format!("{result} Press Enter for a new game"))
                    .with_detail(offer.unwrap_or_default())
            }
            _ if scorer.pending().is_some() => Message::plain("The setter is choosing a score…"),
            _ => self.guess_prompt(cx, scorer),
        })
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let Some(scorer) = self.scorer(cx).filter(|_| !self.input.notebook.is_focused(cx)) else {
            return self.input.notebook.key_hints();
        };
        let is_over = scorer.is_over();
        let is_guessing = self.input.entry.is_to_move(cx);
        let has_rows = !scorer.board().is_empty();
        let has_guesser = cx.session().guesser().is_some() && !cx.session().takes_turns();
        let is_guesser_in_use = !cx.session().seat(self.side.other()).clues().is_empty();
        key_hints([
            (scorer.has_hint_to_keep(), Command::KeepHint, "keep"),
            (is_guessing && !has_rows, Command::Enter, "guess"),
            (is_guessing, Command::RIGHT, "hole"),
            (is_guessing && has_rows, Command::UP, "last guess"),
            (is_over && has_rows, Command::Open(Page::Review), "review"),
            (is_over, Command::Open(Page::Share), "share"),
            (has_guesser && (!has_rows || is_guesser_in_use), Command::NextField, "other pane"),
            (is_guessing, Command::Hint, "hint"),
            (is_guessing, Command::Notes, "notes"),
            (!is_over && has_rows, Command::Reveal, "reveal"),
            (cx.session().takes_turns(), Command::Retract, "retract"),
            (!is_over && has_rows, Command::New(None), "new"),
        ])
    }
}

fn ending(cx: &Context, scorer: &Scorer) -> Option<Span<'static>> {
    let guesses = wording::guesses(scorer.board().len());
    let (tone, text) = match scorer.ending()? {
        Ending::Solved => (Tone::Good, format!("Solved in {guesses}")),
        Ending::OutOfRows => (Tone::Bad, format!("Out of rows after {guesses}")),
        Ending::Unfinished => (Tone::Warning, format!("Not found in {guesses}")),
        Ending::Revealed | Ending::Abandoned => (Tone::Warning, format!("Gave up after {guesses}")),
    };
    Some(cx.theme.bold(tone, text))
}
