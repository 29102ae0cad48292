//! The right pane, where the player guesses.

use ratatui::{layout::Rect, text::Line};

use super::{
    canvas::Canvas,
    notes,
    pane::{self, Button, Parts},
    rows::{Row, Scored},
    scoreboard::{Scoreboard, Welcome, left_notes},
};
use crate::{
    game::{Assistance, Ending, Refusal, Setter, Side, wording},
    tui::{
        app::App,
        command::{Command, Focus, Pane},
        field::Field,
        theme::Tone,
    },
};

pub(super) fn draw(app: &App, canvas: &mut Canvas, area: Rect) {
    let (table, scorer, rules) = (&app.table, app.table.scorer(), app.table.rules());
    let role = match (scorer.setter(), scorer.is_assisted()) {
        (Setter::Evasive, false) => "evasive setter",
        (Setter::Evasive, true) => "evasive, assisted",
        (Setter::Fair, true) => "you guess, assisted",
        (Setter::Fair, false) => "you guess",
    };
    let Parts { mut top, mut body, mut bottom } =
        pane::frame(app, canvas, area, Pane::Scorer, role);
    let legend = [
        canvas.span(Tone::Good, " ●"),
        canvas.span(Tone::Quiet, " right place  "),
        canvas.span(Tone::Warning, "○"),
        canvas.span(Tone::Quiet, " wrong place "),
    ];
    pane::legend(canvas, area, Line::from_iter(legend));

    let buttons = [
        Button {
            label: "New",
            command: Command::New(Some(Pane::Scorer)),
            enabled: true,
            default: table.verdict().is_some(),
        },
        Button {
            label: "Reveal",
            command: Command::Reveal,
            enabled: !scorer.is_over(),
            default: false,
        },
    ];
    pane::buttons(canvas, &mut top, &buttons);
    pane::label(canvas, &mut top, "Target", false);
    let each = pane::slot_width(top.width.saturating_sub(2), rules.holes());
    canvas.put(&mut top, " ");
    match scorer.shown_target() {
        Some(target) => canvas.line(top, canvas.chips(target, each)),
        None => canvas
            .line(top, canvas.strong(Tone::Quiet, format!("{:^each$}", "?").repeat(rules.holes()))),
    }

    let enabled = matches!(table.check_guess(), Ok(()) | Err(Refusal::Busy));
    let guess = Button {
        label: "Guess",
        command: Command::Guess,
        enabled,
        default: app.focus == Focus::Guess,
    };
    pane::buttons(canvas, &mut bottom, &[guess]);
    let revealed = scorer
        .shown_target()
        .filter(|_| scorer.ending() == Some(Ending::Revealed))
        .map(Field::holding);
    let field = revealed.as_ref().unwrap_or(&app.guess);
    pane::field(app, canvas, bottom, Focus::Guess, field, rules.holes(), !scorer.is_over());

    if app.notes_open {
        notes::draw_within(app, canvas, &mut body);
    }
    let guesses = wording::guesses(scorer.board().len());
    let ending = scorer.ending().map(|ending| match ending {
        Ending::Solved => canvas.strong(Tone::Good, format!("Solved in {guesses}")),
        _ => canvas.strong(Tone::Warning, format!("Gave up after {guesses}")),
    });
    let next = !scorer.is_over() && table.turn() != Some(Side::Computer);
    let rows = scorer.board().len() + usize::from(next);
    let row = |canvas: &Canvas, index| row(app, canvas, index);
    let welcome = scorer.board().is_empty().then(|| welcome(app));
    Scoreboard { pane: Pane::Scorer, rows, row, ending, welcome }.draw(app, canvas, body);
}

fn row(app: &App, canvas: &Canvas, index: usize) -> Row {
    let (scorer, number) = (app.table.scorer(), index + 1);
    let Some(clue) = scorer.board().clues().get(index) else {
        let typed = app.guess.text().chars().filter_map(|typed| typed.to_digit(16));
        let on_board = |symbol: &u8| usize::from(*symbol) < app.table.rules().colours();
        let symbols = match scorer.pending() {
            Some(guess) => guess.symbols().to_vec(),
            None => typed.map(|symbol| symbol as u8).take_while(on_board).collect(),
        };
        return Row { number, symbols, score: Scored::Not, marked: false, notes: Vec::new() };
    };
    let left =
        scorer.board().left(index).filter(|_| app.settings.setup.assistance != Assistance::Off);
    let notes = match (app.contradicted_row(clue.guess, index), left) {
        (Some(row), left) => {
            let (row, left) = (row + 1, left.map(wording::short_count));
            let counted = left.into_iter().flat_map(|left| {
                ["against", "×"].map(|sign| format!("{sign} row {row}, {left} left"))
            });
            let ways = counted.chain([format!("× row {row}"), format!("×{row}")]);
            ways.map(|way| canvas.span(Tone::Warning, way)).collect()
        }
        (None, Some(left)) => left_notes(canvas, left),
        (None, None) => Vec::new(),
    };
    Row {
        number,
        symbols: clue.guess.symbols().to_vec(),
        score: Scored::Given(clue.score),
        marked: false,
        notes,
    }
}

fn welcome(app: &App) -> Welcome {
    let number = wording::a_number(app.table.rules());
    let aside = match app.table.scorer().setter() {
        Setter::Evasive => "It keeps changing its mind, but never gives a false score.",
        Setter::Fair if app.table.is_match() => {
            "You take turns, and whoever needs fewer guesses wins."
        }
        Setter::Fair => "Press m for a match against the computer, or ? for the rules.",
    };
    let how = match app.focus {
        _ if app.table.turn() == Some(Side::Computer) => "The computer guesses first.",
        Focus::Guess => "Type a guess and press Enter.",
        _ => "Press g and type a guess.",
    };
    Welcome { what: format!("The computer has {number}."), how, aside }
}
