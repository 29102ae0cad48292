//! Random keys, clicks, pastes and resizes never cause a panic, and never break a rule of play.

use std::collections::HashSet;

use proptest::{prelude::*, sample::select};

use super::*;
use crate::{
    engine::{board::Code, notation::Symbols},
    game::{Challenge, Limit, Seat, Session, Setter},
    tui::app::Request,
};

/// The most codes of a board that takes no time to think about.
const QUICK: u128 = 2000;

#[derive(Clone, Debug)]
enum Action {
    Press(String),
    Key(KeyCode),
    Mouse(MouseEventKind, u16, u16),
    Paste(String),
    Resize(u16, u16),
    /// A move that makes sense, so that games get somewhere.
    Guess(u64),
    Score(u64),
    /// The workers catch up.
    Think,
    /// The pause before an automatic score ends.
    Wait,
}

fn action() -> impl Strategy<Value = Action> {
    use {KeyCode as K, MouseEventKind as M};
    let keys = vec![K::BackTab, K::Delete, K::Home, K::End, K::PageUp, K::PageDown, K::F(1)];
    let mouse = select(vec![M::Down(MouseButton::Left), M::ScrollUp, M::ScrollDown, M::Moved]);
    prop_oneof![
        6 => "[0-9af ⏎⎋⇥⌫←→↑↓]{1,3}".prop_map(Action::Press),
        4 => "/?[gstnvurmhkxwiuylzj?é]|hk|w[↑↓g]h?|nn|vv|rr|/n/n|/v/v|⏎|⎋|t01⏎⏎|yc|o↓{0,16}[←→1-3]⏎".prop_map(Action::Press),
        1 => "/p([1-9]|[↑↓→]{0,3}⏎)".prop_map(Action::Press),
        1 => select(keys).prop_map(Action::Key),
        2 => (mouse, 0..100_u16, 0..30_u16).prop_map(|(kind, x, y)| Action::Mouse(kind, x, y)),
        1 => "[0-3 ,\n]{0,6}|([0-2]{1,3}=[0-2],[01]\n){1,3}|\\PC{0,40}|[\0-\x7f]{0,8}".prop_map(Action::Paste),
        1 => (0..170_u16, 0..55_u16).prop_map(|(columns, rows)| Action::Resize(columns, rows)),
        5 => any::<u64>().prop_map(Action::Guess),
        5 => (0..9_u64).prop_map(Action::Score),
        6 => Just(Action::Think),
        2 => Just(Action::Wait),
    ]
}

/// Carries the action out, and checks the rules after each of its steps.
fn perform(ui: &mut Harness, action: Action) {
    let (before, rules) = (ui.app.session().clone(), ui.app.session().rules());
    // The footer and the menu both lead to Quit, and keys for the menu may be waiting in the queue.
    let may_hit_quit = matches!(action, Action::Mouse(..))
        || ui.text().contains("Leave Mark4")
        || ui.app.is_queueing_input();
    let code = |seed| Seed(seed).rng().code(rules);
    match action {
        Action::Press(keys) if keys.chars().count() > 1 => {
            return keys.chars().for_each(|key| perform(ui, Action::Press(key.into())));
        }
        Action::Guess(seed) => {
            // It is a friend's secret number where one is due.
            let field = if before.number_due().is_some() { 't' } else { 'g' };
            let keys: String = code(seed)
                .symbols()
                .iter()
                .map(|&it| ui.app.cx.alphabet.abbreviation(it))
                .collect();
            return perform(ui, Action::Press(format!("/{field}⌧{keys}⏎")));
        }
        Action::Score(seed) => {
            // Mostly for one number, and now and then a slip.
            let suggested = before.helper().and_then(|helper| Some(helper.suggestion()?.guess));
            let Some(guess) = before.guesser().and_then(|it| it.asking()).or(suggested) else {
                return;
            };
            let score = rules.score(guess, code(seed / 8));
            return perform(ui, Action::Press(format!("/s⌧{score}⏎")));
        }
        Action::Press(key) => ui.press(&key),
        Action::Key(code) => ui.key(code),
        Action::Mouse(kind, x, y) => ui.mouse(kind, Position::new(x, y)),
        Action::Paste(text) => ui.paste(&text),
        Action::Resize(columns, rows) => ui.resize(columns, rows),
        // The options lead to boards of any size, and on those the computer never catches up.
        Action::Think if rules.guess_count() > QUICK => ui.draw(),
        Action::Think => ui.think(),
        Action::Wait => {
            ui.app.cx.animation = ui.app.cx.animation.and_then(|animation| animation.next());
            ui.app.score_automatically();
            ui.draw()
        }
    };
    check_state(ui.app.session());
    check_change(&before, ui.app.session());
    match ui.app.request.take() {
        None | Some(Request::Copy(_)) => {}
        Some(request) => assert!(request == Request::Quit && may_hit_quit, "{request:?}"),
    }
}

fn check_state(session: &Session) {
    let rules = session.rules();
    for pane in Side::BOTH.map(|side| session.seat(side)) {
        let rows = pane.clues();
        assert!(rows.iter().all(|clue| Code::new(rules, clue.guess.symbols()).is_ok()));
        assert!(rows.iter().rev().skip(1).all(|clue| !clue.is_win()), "a move after a win");
        let fits = |code| rows.iter().all(|clue| clue.allows(code));
        match pane {
            Seat::Scorer(scorer) => {
                assert!(fits(scorer.played().target), "a false score");
                assert_eq!(
                    rows.iter().map(|clue| clue.guess).collect::<HashSet<_>>().len(),
                    rows.len()
                );
            }
            Seat::Guesser(guesser) if guesser.is_inconsistent() && rules.size() <= QUICK => {
                assert!(!rules.codes().any(fits));
            }
            Seat::Guesser(guesser) => assert!(guesser.target().is_none_or(fits)),
            _ => {}
        }
    }
    let (Some(_), Some(scorer)) = (session.series(), session.seat(Side::Right).scorer()) else {
        return;
    };
    let [left, right] = Side::BOTH.map(|side| session.seat(side).clues().len());
    assert_eq!((scorer.setter(), scorer.row_limit()), (Setter::Fair, None));
    assert!(scorer.is_over() || left <= right + 1, "the left side ran ahead");
}

fn check_change(before: &Session, after: &Session) {
    if (before.mode(), before.rules()) != (after.mode(), after.rules()) {
        return;
    }
    for side in Side::BOTH {
        let (Some(old), Some(new)) = (before.seat(side).scorer(), after.seat(side).scorer()) else {
            continue;
        };
        if old.seed() != new.seed() {
            continue;
        }
        assert!(new.board().clues().starts_with(old.board().clues()), "a guess was taken back");
        assert!(!old.is_over() || old.played() == new.played(), "a finished game changed");
        let may_change = new.setter() == Setter::Evasive || before.number_due().is_some();
        assert!(may_change || old.played().target == new.played().target);
        assert!(new.is_assisted() >= old.is_assisted());
        // Moves typed ahead are made together once the computer has had its turn.
        let may_wait =
            before.guesser().is_some_and(|it| it.target().is_some() || it.asking().is_none());
        if before.series().is_some() && new.board().len() > old.board().len() && !may_wait {
            assert_eq!(before.turn(), Some(side), "a guess out of turn");
        }
        if let (Some(_), Some(was), Some(is)) = (before.series(), before.guesser(), after.guesser())
        {
            assert!(old.board().is_empty() || was.level() == is.level());
        }
    }
}

fn modes(rules: &str) -> Vec<GameMode> {
    let (rules, date) = (rules.parse().unwrap(), "2030-01-01".parse().unwrap());
    let challenge = Challenge::new(rules, &Symbols::default(), Seed(1).rng().code(rules), Seed(1));
    let fixed = [
        GameMode::Daily(date),
        GameMode::DailyPuzzle(date),
        GameMode::DailyMatch(date),
        GameMode::of_challenge(challenge),
    ];
    [
        GameMode::BothPanes,
        GameMode::Solo,
        GameMode::Match,
        GameMode::Friends,
        GameMode::Helper,
        GameMode::Puzzle,
    ]
    .into_iter()
    .chain(fixed)
    .collect()
}

proptest! {
    #![proptest_config(crate::testing::cases(100))]

    #[test]
    fn no_input_breaks_a_rule_of_play(
        rules in select(vec![
            "1x1", "1x12", "2x3", "2x4-distinct", "3x3-distinct", "3x4", "2x4-nozero-blacks",
            "3x4-distinct-nozero-free",
        ]),
        symbols in select(Symbols::CHOICES.to_vec()),
        limit in 0..4_usize,
        seed in any::<u64>(),
        mode in any::<prop::sample::Index>(),
        actions in prop::collection::vec(action(), 0..120),
    ) {
        let limits = [Change::Rows(Limit::new(limit)), Change::FirstTo(Limit::new(limit)), Change::Motion];
        let settings = [&[board(rules), Change::Symbols(symbols)], &limits[..]].concat();
        let mut ui = Harness::seeded(Seed(seed), mode.get(&modes(rules)).clone(), &settings);
        ui.slow = true;
        for action in actions {
            let has_thought = matches!(action, Action::Think) && ui.app.session().rules().guess_count() <= QUICK;
            perform(&mut ui, action);
            // Keys may wait for the computer, but for nothing else.
            assert!(!has_thought || !ui.app.is_queueing_input() || ui.app.session().can_score_automatically(), "{}", ui.text());
        }
        ui.resize(150, 24).press("⎋⎋");
        ui.key(KeyCode::F(1)).shows("How to play");
    }
}

#[test]
fn every_screen_can_be_drawn_in_any_window() {
    let boards = [
        ("mark4", "from 0", "0123"),
        ("16x2", "from 0", "0000000011111111"),
        ("2x3", "🔴🟢🔵", "12"),
    ];
    for (rules, symbols, guess) in boards {
        let mut ui = Harness::new(&[board(rules), Change::Symbols(symbols.into())]);
        ui.slow = true;
        let (in_match, in_helper) = (format!("m{guess}⏎{guess}{guess}"), format!("⎋p9{guess}⏎00⏎"));
        let pages = [
            "x", "gvv", "?", "o↑", "i", "w", "y", "p", "4", "rr", "p5", "vv", "p2", "x", "p8", "p7",
        ];
        for keys in [&*in_match].into_iter().chain(pages).chain([&*in_helper, "⇥⇥⇥"]) {
            ui.press(keys);
            for columns in [0, 7, 31, 32, 44, 64, 88, 160] {
                for rows in [0, 1, 8, 9, 10, 13, 18, 50] {
                    let text = ui.resize(columns, rows).text();
                    let lines = Vec::from_iter(text.lines().filter(|line| !line.is_empty()));
                    if columns >= 44 && rows >= 9 {
                        // Whatever is left out, the way out stays, and so does a frame with all four corners.
                        assert!(lines.last().unwrap().ends_with(" quit"), "{text}");
                        assert!(
                            ['┏', '┓', '┗', '┛'].iter().all(|&corner| text.contains(corner)),
                            "{text}"
                        );
                    } else if columns >= 31 && (1..9).contains(&rows) {
                        assert!(lines[0].starts_with("Window too small"), "{text}");
                    }
                }
            }
        }
    }
}
