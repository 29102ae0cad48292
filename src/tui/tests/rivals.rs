//! A match, a challenge that goes between two home folders, and the end of a daily game.

use tempfile::TempDir;

use super::{modes::copied, *};
use crate::{
    game::Tally,
    store::{BoardStatistics, Paths, Statistics},
};

/// A home folder, and the seed of the last window that was started in it.
pub(super) struct Home(TempDir, std::cell::Cell<u64>);

impl Home {
    pub(super) fn new() -> Self {
        Self(TempDir::new().unwrap(), 0.into())
    }

    fn next_seed(&self) -> Seed {
        self.1.set(self.1.get() + 1);
        Seed(self.1.get())
    }

    pub(super) fn paths(&self) -> Paths {
        Paths::beside(self.0.path(), self.0.path(), self.0.path()).unwrap()
    }

    pub(super) fn start(&self, mode: GameMode) -> Harness {
        self.start_at(NOON, mode)
    }

    pub(super) fn start_at(&self, time: &str, mode: GameMode) -> Harness {
        let store = Store { clock: Clock::stopped_at(time), ..Store::at(Ok(self.paths())) };
        let settings = Settings { motion: Switch::Off, ..Settings::default() };
        let start = Start {
            rules: settings.rules,
            mode: Some(mode),
            setup: settings.setup,
            chosen: Vec::new(),
            seed: self.next_seed(),
            seeded: false,
        };
        Harness::with_games(OpenGames::new(store, start), settings)
    }

    pub(super) fn statistics(&self) -> BoardStatistics {
        Statistics::load(&self.paths().history, Clock::stopped_at(NOON).now())
            .0
            .boards
            .remove(&Rules::MARK4)
            .unwrap_or_default()
    }
}

/// Finds the number with so many guesses.
pub(super) fn solve(ui: &mut Harness, guesses: usize) -> &mut Harness {
    let target = testing::target(ui.app.session());
    for guess in
        Rules::MARK4.codes().filter(|&code| code != target).take(guesses - 1).chain([target])
    {
        ui.press(&format!("{guess}⏎"));
    }
    ui
}

#[test]
fn a_match_says_whose_turn_it_is_and_what_hangs_on_it() {
    let mut ui = Harness::playing(GameMode::Match, &[Change::FirstTo(Limit::new(2))]);
    ui.shows(" your turn ").press("0123⏎").shows(" you score ").hides("Match point");
    ui.score_for("3918").press("vv").shows("match point to the computer");
    ui.press("⏎").shows("Match point to the computer").shows("level hard");
    ui.press("40⏎").shows("last chance").shows("Only a right guess draws");
    ui.press("0123⏎")
        .hides("last chance")
        .shows("YOU LOSE THE SERIES")
        .shows("0–2 in games")
        .shows("Enter rematch");
}

#[test]
fn a_rival_shows_only_guesses_and_scores_unless_assistance_is_on() {
    let rival = |seed, assistance| {
        let changes = [Change::Level(Level::Easy), Change::Assistance(assistance)];
        let mut ui = Harness::seeded(Seed(seed), GameMode::Match, &changes);
        ui.resize(160, 30).press("t3918⏎0123⏎ 0124⏎ 0125⏎ ");
        let pane = ui.app.cx.layout.pane_areas(Side::Left).rows;
        let glyphs = pane.positions().map(|position| ui.buffer[position].symbol());
        squeezed(&String::from_iter(glyphs))
    };
    for seed in 0..10 {
        let rows = rival(seed, Assistance::Off);
        assert!(
            rows.split(' ').all(|word| word.chars().count() <= 2 || word.starts_with('▸')),
            "{rows}"
        );
        assert!(!rows.contains(['!', '◇']), "{rows}");
        let counted = rival(seed, Assistance::Count);
        assert!(
            counted.split(' ').any(|word| word.len() > 2 && word.parse::<u32>().is_ok()),
            "{counted}"
        );
    }
}

#[test]
fn after_a_verdict_no_score_is_asked_for_unless_the_player_plays_on() {
    let mut ui = Harness::playing(GameMode::Match, &[]);
    ui.press(TARGET).press("⏎").score_for("3918").shows("YOU WIN").hides("against your number");
    ui.press(" ").shows("against your number").score_for("3918").shows("YOU WIN");
    assert_eq!(ui.rows(), [2, 1]);
}

#[test]
fn a_reply_shows_both_games_and_counts_once_and_only_for_the_sender() {
    let [ada, bob, eve] = [(); 3].map(|()| Home::new());
    let mut sender = ada.start(GameMode::BothPanes);
    solve(sender.press("p2"), 3).shows("as a challenge").press("y⇥Ada Q⏎");
    let challenge = copied(&mut sender);
    sender.paste(&challenge).shows("Your own challenge").shows("Found it in 3").hides("YOU");
    assert_eq!(copied(sender.press("y")), challenge);

    let mut friend = bob.start(GameMode::BothPanes);
    friend.paste(&challenge[..challenge.len() - 5]).shows("not a whole challenge code");
    solve(friend.paste(&challenge).shows("Ada Q"), 2).shows("YOU WIN").shows("y for the reply");
    let reply = copied(friend.press("y⇥\u{1b}[2JBob⏎"));
    let renamed = copied(friend.press("⇥by⏎"));
    friend.paste(&reply).shows("Your own reply").shows("YOU WIN");
    eve.start(GameMode::BothPanes).paste(&reply).shows("[2JBOB WINS").shows("not counted");

    for message in [&reply, &reply, &renamed] {
        let (start, end) = message.split_at(message.len() - 20);
        let mut sender = ada.start(GameMode::BothPanes);
        sender.paste(&format!("Ha, got it! {start}\n> {end}. Your go"));
        sender
            .shows("YOU LOSE")
            .shows("3 guesses to [2JBob")
            .shows("Found it in 2")
            .shows("Found it in 3");
        assert_eq!(sender.press("⏎").shows("Solo").rows(), [0, 0]);
    }
    let tally = |won, lost| Tally { won, drawn: 0, lost };
    assert_eq!(
        [&ada, &bob, &eve].map(|home| home.statistics().challenge_verdicts),
        [tally(0, 1), tally(1, 0), tally(0, 0)]
    );
    assert_eq!(ada.statistics().challenges.played(), 0);
}

#[test]
fn the_day_ends_in_its_streak_and_the_menu_ticks_it_off() {
    let (home, today) = (Home::new(), Clock::stopped_at(NOON).today());
    solve(&mut home.start(GameMode::Daily(today.day_before().unwrap())), 3)
        .shows("The next is ready");
    let mut ui = home.start_at("2030-01-01T18:30[UTC]", GameMode::Daily(today));
    solve(&mut ui, 2)
        .shows("Streak 2 days")
        .shows("■ 1 day ← today")
        .shows("3 guesses ■")
        .shows("Next in 5 h 30 min");
    assert!(copied(ui.press("y")).ends_with("\n🟩🟩🟩🟩"));
    assert_eq!(ui.press("p").shows("✓ done · streak 2 days").text().matches('✓').count(), 1);
    solve(ui.press("6").shows("puzzle, medium"), 1).shows("Streak 1 day");
    assert_eq!(ui.press("p").text().matches("✓ done").count(), 2);
}

#[test]
fn the_daily_puzzle_is_the_same_everywhere_and_has_one_try_even_if_its_save_is_lost() {
    let mode = GameMode::DailyPuzzle("2030-01-01".parse().unwrap());
    let home = Home::new();
    let mut ui = home.start(mode.clone());
    assert_eq!(ui.clues(Side::Right), "7382=3,0 2691=0,1 2794=0,2 4027=0,1");
    home.start(mode.clone()).shows("open elsewhere");
    ui.press("p↑↑→⎋").shows("puzzle, medium");
    solve(&mut ui, 2).shows("Streak 0 days");
    drop(ui);
    std::fs::remove_dir_all(home.0.path().join("mark4/games")).unwrap();
    home.start(mode.clone()).shows("Not solved");
    let streak = home.statistics().daily_puzzle;
    assert_eq!((streak.played, streak.best), (1, 0));
    Harness::playing(mode, &[board("2x2")]).shows("puzzle, easy").shows("one answer");
}
