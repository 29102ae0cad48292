//! The daily game and challenges.

use super::*;

fn opened(way: Way) -> Table {
    table_for(&way, Rules::MARK4, 9, Setup::default())
}

#[test]
fn the_computer_s_game_on_the_day_s_number_shows_only_at_the_end() {
    let mut table = opened(Way::daily(day()));
    miss(&mut table);
    assert_eq!((table.questions(), table.pane(Side::Left).clues()), (vec![], &[][..]));
    hit(&mut table);
    assert_eq!(table.pane(Side::Left).clues().last().unwrap().guess, target(&table));
    assert_eq!(table.contestant(Side::Left), Contestant::Computer);
    assert_eq!(records(&mut table), ["Solved 2"]);
}

#[test]
fn there_is_no_second_game_on_a_day() {
    for way in [Way::daily(day()), Way::MATCH.on_day(day())] {
        let mut table = opened(way);
        assert!(table.confirmation_for(&Move::GiveUp).is_some());
        table.play(Move::GiveUp);
        let before = table.clone();
        for side in Side::BOTH {
            assert_eq!(table.apply(Move::New(side)), Err(Refusal::NoOtherGame));
        }
        assert!(table.apply(Move::Random).is_err() && table == before);
    }
}

#[test]
fn a_challenge_carries_the_sender_s_game_and_compares_the_two() {
    let mut sender = plain_table(1);
    miss(&mut sender);
    assert_eq!(sender.challenge(&Symbols::FromZero), None);
    hit(&mut sender);
    let code = sender.challenge(&Symbols::FromZero).unwrap().to_string();

    let mut table = opened(Way::of_challenge(code.parse().unwrap()));
    assert_eq!((target(&table), table.pane(Side::Left).clues()), (target(&sender), &[][..]));
    hit(&mut table);
    assert_eq!(table.pane(Side::Left).clues(), sender.yours().board().clues());
    assert_eq!(wording::announcement(&table).unwrap().reason, "1 guess to your friend's 2");
    assert_eq!(records(&mut table), ["Solved 1", "Won"]);
    assert_eq!(table.apply(Move::New(Side::Right)), Err(Refusal::NoOtherGame));
}

#[test]
fn a_challenge_without_a_game_is_set_beside_the_computer_s() {
    let rules = Rules::MASTERMIND;
    let challenge = Challenge::new(rules, &Symbols::Colours, code(rules, "5501"), Seed(1));
    let mut table = opened(Way::of_challenge(challenge));
    table.play(Move::GiveUp);
    think(&mut table);
    assert_eq!((table.rules(), table.verdict()), (rules, None));
    assert_eq!(table.pane(Side::Left).clues().last().unwrap().guess, code(rules, "5501"));
}

#[test]
fn one_board_s_daily_number_says_nothing_of_another_s() {
    let first_symbol = |rules: &str, date: u8| {
        let way = Way::daily(format!("2030-01-{date:02}").parse().unwrap());
        target(&Table::new(
            &way,
            Deck::new(rules.parse().unwrap(), Seed(1), false),
            Setup::default(),
        ))
        .symbols()[0]
    };
    for other in ["4x10", "3x10-distinct", "5x10-distinct", "4x10-distinct-blacks"] {
        let alike =
            (1..=31).filter(|&date| first_symbol("mark4", date) == first_symbol(other, date));
        assert!(alike.count() < 10, "{other}");
    }
}
