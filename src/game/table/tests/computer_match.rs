use super::*;

/// Plays a match game in which each side needs this many guesses, one or two.
fn play_game(table: &mut Table, yours: usize, its: usize) {
    think(table);
    while let Some(turn) = table.turn() {
        match turn {
            Side::Right if table.yours().board().len() + 1 == yours => hit(table),
            Side::Right => miss(table),
            Side::Left => {
                let wins = table.computers().board().len() + 1 == its;
                table.play(Move::Score(score(Rules::MARK4, if wins { "40" } else { "22" })));
                think(table);
            }
        }
    }
}

#[test]
fn outside_a_match_the_panes_are_independent() {
    let mut table = plain_table(1);
    assert!(!table.is_under_way());
    miss(&mut table);
    miss(&mut table);
    assert!(table.is_under_way());
    assert_eq!((table.turn(), table.tally()), (None, None));
    let scorer = table.yours().clone();
    table.play(Move::New(Side::Left));
    think(&mut table);
    score_for(&mut table, number("3918"));
    assert_eq!(table.yours(), &scorer);
    let guesser = table.computers().clone();
    table.play(Move::New(Side::Right));
    assert_eq!(table.computers(), &guesser);
    assert!(table.is_under_way());
    table.play(Move::GiveUp);
    assert_eq!((table.verdict(), table.apply(Move::Retract)), (None, Ok(())));
}

#[test]
fn in_a_match_each_side_waits_for_its_turn() {
    let mut table = match_table(1);
    assert_eq!(table.apply(Move::Score(score(Rules::MARK4, "00"))), Err(Refusal::YourTurn));
    miss(&mut table);
    assert_eq!(table.apply(Move::Guess(number("9876"))), Err(Refusal::ComputersTurn));
    score_for(&mut table, number("3918"));
    assert_eq!(table.turn(), Some(Side::Right));
}

#[test]
fn the_fewest_guesses_win_and_who_begins_alternates() {
    let mut table = match_table(1);
    for (begins, yours, its, verdict) in [
        (Side::Right, 1, 2, Verdict::Won),
        (Side::Left, 2, 2, Verdict::Drawn),
        (Side::Right, 4, 1, Verdict::Lost),
        (Side::Left, 1, 2, Verdict::Won),
    ] {
        assert_eq!(table.turn(), Some(begins));
        play_game(&mut table, yours, its);
        assert_eq!((table.yours().board().len(), table.computers().board().len()), (yours, its));
        assert_eq!((table.verdict(), table.is_under_way()), (Some(verdict), false));
        assert_eq!(table.check_score(), Err(Refusal::Over));
        let tally = table.tally();
        table.play(Move::New(Side::Right));
        assert_eq!(table.tally(), tally);
    }
    assert_eq!(table.tally(), Some(Tally { won: 2, drawn: 1, lost: 1 }));
}

#[test]
fn giving_up_loses_for_good() {
    let mut table = match_table(1);
    miss(&mut table);
    contradict_in_turn(&mut table);
    table.play(Move::GiveUp);
    assert_eq!((table.verdict(), table.takes_number()), (Some(Verdict::Lost), false));
    assert_eq!(
        [table.apply(Move::Retract), table.apply(Move::GiveNumber(number("3918")))],
        [const { Err(Refusal::Over) }; 2]
    );
}

fn contradict_in_turn(table: &mut Table) {
    while !table.computers().is_inconsistent() {
        if table.turn() == Some(Side::Right) {
            miss(table);
        }
        table.play(Move::Score(score(Rules::MARK4, "00")));
        think(table);
    }
}

#[test]
fn inconsistent_scores_hold_the_match_up() {
    let mut table = match_table(1);
    contradict_in_turn(&mut table);
    assert_eq!(table.apply(Move::Guess(number("9876"))), Err(Refusal::ComputersTurn));
}

#[test]
fn retract_takes_back_only_scores_and_withdraws_the_verdict() {
    let mut table = match_table(1);
    play_game(&mut table, 2, 1);
    assert_eq!(records(&mut table), ["Found 1", "Lost", "Solved 2"]);
    table.play(Move::Retract);
    assert_eq!((table.verdict(), table.tally()), (None, Some(Tally::default())));
    assert_eq!((table.turn(), table.yours().board().len()), (Some(Side::Left), 2));
    assert_eq!(records(&mut table), ["Withdrawn", "Withdrawn"]);
    play_game(&mut table, 2, 2);
    assert_eq!(records(&mut table), ["Found 2", "Drawn"]);
    table.play(Move::New(Side::Right));
    assert_eq!(records(&mut table), [""; 0]);
}

#[test]
fn abandoning_a_match_game_loses_it_only_after_a_guess() {
    for abandon in
        [Move::New(Side::Right), Move::New(Side::Left), Move::NewWithNumber(number("3918"))]
    {
        let mut table = match_table(1);
        assert_eq!(table.confirmation_for(&abandon), None);
        table.play(abandon.clone());
        assert_eq!((records(&mut table), table.tally()), (vec![], Some(Tally::default())));

        miss(&mut table);
        assert_eq!(table.confirmation_for(&abandon), Some(Confirmation::Forfeit));
        table.play(abandon);
        assert_eq!(records(&mut table), ["Abandoned 1", "Lost"]);
        assert!(table.tally().unwrap().lost == 1 && table.yours().is_fresh());
    }
}

#[test]
fn leaving_the_computer_s_guesses_unscored_loses_a_game_that_was_solved() {
    let mut table = match_table(1);
    hit(&mut table);
    table.play(Move::New(Side::Right));
    assert_eq!(records(&mut table), ["Solved 1", "Lost"]);
}

#[test]
fn a_series_ends_when_one_side_has_enough_wins() {
    let setup = Setup { first_to: Limit::new(2), ..hard() };
    let mut table = table_for(&Way::MATCH, Rules::MARK4, 1, setup);
    for (yours, its, headline) in
        [(1, 2, "YOU WIN"), (1, 1, "A DRAW"), (2, 1, "YOU LOSE"), (1, 2, "YOU WIN THE SERIES")]
    {
        play_game(&mut table, yours, its);
        assert_eq!(wording::announcement(&table).unwrap().headline, headline);
        table.play(Move::New(Side::Right));
    }
    assert!(table.is_blank() && table.series().unwrap().first_to == setup.first_to);
}

#[test]
fn a_new_game_in_place_of_an_untouched_one_starts_a_new_series() {
    let (mut table, new) = (match_table(1), Move::New(Side::Right));
    play_game(&mut table, 1, 2);
    assert_eq!(wording::announcement(&table).unwrap().reason, "1 guess to the computer's 2");
    table.play(new.clone());
    assert_eq!(
        (table.confirmation_for(&new), table.is_blank()),
        (Some(Confirmation::Series), false)
    );
    table.play(new);
    assert_eq!((table.tally(), table.turn()), (Some(Tally::default()), Some(Side::Right)));
}

#[test]
fn the_top_level_thinks_on_its_turn_from_both_scoreboards_and_no_target() {
    let mut table = table_for(&Way::MATCH, Rules::MARK4, 1, Setup::default());
    assert_eq!((table.questions(), table.computers().asking()), (vec![], None));
    for turn in 0..3 {
        table.play(Move::Guess(Rules::MARK4.codes().nth(turn).unwrap()));
        assert_eq!(asked(&mut table), ["next_guess"]);
        think(&mut table);
        score_for(&mut table, number("3918"));
    }
    let before = table.computers().clone();
    (0..3).for_each(|_| table.play(Move::Retract));
    (0..3).for_each(|_| score_for(&mut table, number("3918")));
    assert_eq!(table.computers(), &before);
}

#[test]
fn the_chances_are_worked_out_only_with_assistance() {
    let mut table = match_table(1);
    assert_eq!(table.chances(), None);
    table.choose(Setup { assistance: Assistance::Count, ..Setup::default() });
    think(&mut table);
    let even = table.chances().unwrap();
    assert!((even.win - even.loss).abs() < 0.05 && even.draw > 0.1, "{even:?}");
    table.play(Move::GiveUp);
    assert_eq!(table.chances(), None);
}

#[test]
fn a_score_given_by_hand_is_a_move_and_an_automatic_one_is_not() {
    for by_hand in [true, false] {
        let mut table = match_table(1);
        play_game(&mut table, 1, 1);
        table.play(
            (!by_hand).then(|| number("3918")).map_or(Move::New(Side::Left), Move::NewWithNumber),
        );
        think(&mut table);
        assert!(!table.is_under_way());
        if by_hand {
            score_for(&mut table, number("3918"))
        } else {
            table.play(Move::ScoreAutomatically)
        }
        assert_eq!(
            table.confirmation_for(&Move::New(Side::Right)),
            by_hand.then_some(Confirmation::Game)
        );
    }
}

#[test]
fn a_number_given_in_a_match_is_scored_one_guess_a_turn() {
    let mut table = match_table(1);
    let (seed, target) = (table.computers().seed(), target(&table));
    assert!(table.takes_number() && !table.random_starts_over());
    table.play(Move::Random);
    let number = table.computers().target().unwrap();
    assert_eq!(table.computers().seed(), seed);
    assert_ne!(number, target);
    assert_eq!(table.check_score(), Err(Refusal::Automatic));
    for turn in 0..2 {
        assert!(!table.can_score_automatically() && !table.is_scoring_itself());
        table.play(Move::ScoreAutomatically);
        assert_eq!(table.computers().board().len(), turn);
        miss(&mut table);
        assert_eq!(table.check_guess(), Err(Refusal::Busy));
        table.play(Move::ScoreAutomatically);
        think(&mut table);
    }
    assert!(table.random_starts_over());
}

#[test]
fn random_starts_the_next_game_after_a_verdict() {
    let mut table = match_table(1);
    table.play(Move::GiveUp);
    table.play(Move::Random);
    assert_eq!((table.verdict(), table.tally().map(|tally| tally.lost)), (None, Some(1)));
}

#[test]
fn a_stopped_computer_is_named_as_what_holds_a_match_up() {
    let mut table = match_table(1);
    table.play(Move::New(Side::Right));
    table.play(Move::Guess(number("0123")));
    table.play(Move::Stop);
    assert_eq!(table.check_guess(), Err(Refusal::Stopped));
}

#[test]
fn a_level_or_setter_changes_only_games_in_which_nobody_has_moved() {
    let other = Setup { level: Level::Easy, setter: Setter::Evasive, ..Setup::default() };
    let after = |mut table: Table, play: fn(&mut Table)| {
        play(&mut table);
        table.choose(other);
        (table.computers().level(), table.yours().setter())
    };
    let score: fn(&mut Table) = |table| score_for(table, number("3918"));
    assert_eq!(after(plain_table(1), |_| {}), (Level::Easy, Setter::Evasive));
    assert_eq!(after(plain_table(1), miss), (Level::Easy, Setter::Fair));
    assert_eq!(after(plain_table(1), score), (Level::Perfect, Setter::Evasive));
    assert_eq!(after(match_table(1), |_| {}), (Level::Easy, Setter::Fair));
    assert_eq!(after(match_table(1), miss), (Level::Hard, Setter::Fair));
}

#[test]
fn only_a_plain_game_has_the_evasive_setter_or_a_last_row() {
    let setup = Setup { setter: Setter::Evasive, row_limit: Limit::new(5), ..Setup::default() };
    let options = |way, rules| {
        let table = Table::new(&way, Deck::new(rules, Seed(1), false), setup);
        (table.yours().setter(), table.yours().rows_left())
    };
    assert_eq!(options(Way::PLAIN, Rules::MARK4), (Setter::Evasive, Some(5)));
    assert_eq!(options(Way::PLAIN, "12x12".parse().unwrap()), (Setter::Fair, Some(5)));
    let challenge = Challenge::new(Rules::MARK4, &Symbols::FromZero, number("3918"), Seed(1));
    for way in [Way::MATCH, Way::FRIENDS, Way::daily(day()), Way::of_challenge(challenge)] {
        assert_eq!(options(way, Rules::MARK4), (Setter::Fair, None));
    }
}

#[test]
fn each_result_is_recorded_once_under_an_id_of_its_own() {
    let mut table = match_table(1);
    play_game(&mut table, 1, 1);
    table.play(Move::New(Side::Right));
    play_game(&mut table, 1, 1);
    let ids: std::collections::HashSet<_> = table.take_records().iter().map(|r| r.id).collect();
    assert_eq!(ids.len(), 6);
    let panes = Side::BOTH.map(|side| Some(table.pane(side).clone()));
    let mut resumed =
        Table::resume(table.way(), table.deck(), table.series(), None, panes).unwrap();
    resumed.choose(Setup::default());
    assert_eq!(resumed.take_records(), []);
}

#[test]
fn records_say_where_their_games_came_from() {
    for (way, origins) in [
        (Way::MATCH, [Origin::Seeded; 3]),
        (Way::MATCH.on_day(day()), [Origin::Daily(day()), Origin::Random, Origin::Random]),
    ] {
        let deck = Deck::new(Rules::MARK4, Seed(1), true);
        let mut table = Table::new(&way, deck, Setup::default());
        play_game(&mut table, 1, 1);
        assert!(table.take_records().iter().map(|record| record.origin).eq(origins));
    }
}

#[test]
fn a_match_is_played_to_its_verdict_under_every_mix_of_house_rules() {
    for rules in "3x4".parse::<Rules>().unwrap().with_every_mix() {
        let setup = Setup { assistance: Assistance::Full, ..Setup::default() };
        let mut table = table_for(&Way::MATCH, rules, 1, setup);
        table.play(Move::Random);
        miss(&mut table);
        while let Some(turn) = table.turn() {
            if turn == Side::Left {
                table.play(Move::ScoreAutomatically);
                think(&mut table);
            } else {
                hit(&mut table);
            }
        }
        let rows = Side::BOTH.map(|side| table.pane(side).clues()).concat();
        assert!(rows.iter().all(|clue| clue.score.tells_whites() == rules.tells_whites()));
        assert!(rules.is_target(target(&table)) && table.computers().is_solved(), "{rules}");
    }
}

#[test]
fn a_verdict_is_counted_once_as_soon_as_nothing_can_change_it() {
    let mut table = match_table(1);
    miss(&mut table);
    table.play(Move::Score(score(Rules::MARK4, "40")));
    assert_eq!((table.playing_on(), table.shown_target(Side::Right)), (Some(Side::Right), None));
    assert_eq!(records(&mut table), ["Found 1", "Lost"]);
    miss(&mut table);
    table.play(Move::Hint);
    hit(&mut table);
    assert_eq!((records(&mut table), table.tally().unwrap().games()), (vec!["Solved 3".into()], 1));
}

#[test]
fn a_win_waits_only_for_the_last_score_to_be_checked_and_stands_when_the_game_is_left() {
    let (mut table, new) = (match_table(1), Move::New(Side::Right));
    hit(&mut table);
    table.play(Move::Score(score(Rules::MARK4, "00")));
    assert_eq!((table.verdict(), table.apply(new.clone())), (None, Err(Refusal::Busy)));
    think(&mut table);
    assert_eq!((table.verdict(), table.confirmation_for(&new)), (Some(Verdict::Won), None));
    let mut retracted = table.clone();
    retracted.play(Move::Retract);
    assert_eq!(records(&mut retracted), ["Solved 1", "Won", "Withdrawn"]);
    table.play(new);
    assert_eq!(
        (records(&mut table).join(", "), table.tally().unwrap().won),
        ("Solved 1, Won".into(), 1)
    );
}

#[test]
fn a_chosen_level_has_a_tally_of_its_own_and_any_other_waits_for_the_series() {
    let easy = Setup { level: Level::Easy, ..hard() };
    for (chosen, level, games) in [(&[SetupPart::Level][..], Level::Easy, 0), (&[], Level::Hard, 1)]
    {
        for chooses_before_dealing in [true, false] {
            let mut table = match_table(1);
            play_game(&mut table, 1, 2);
            if chooses_before_dealing {
                table.set_setup(easy, chosen);
            }
            table.play(Move::New(Side::Right));
            table.set_setup(easy, if chooses_before_dealing { &[] } else { chosen });
            assert_eq!((table.computers().level(), table.tally().unwrap().games()), (level, games));
        }
    }
}

#[test]
fn a_game_that_was_never_begun_counts_only_on_a_day() {
    for (way, counted) in [(Way::PLAIN, 0), (Way::PUZZLE, 0), (Way::daily(day()), 1)] {
        let mut table = table_for(&way, Rules::MARK4, 1, Setup::default());
        table.play(Move::GiveUp);
        assert_eq!(records(&mut table).len(), counted, "{way:?}");
    }
}
