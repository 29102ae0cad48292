use proptest::prelude::*;

use super::{code::*, *};
use crate::game::testing::*;

/// A code of version 1, which every later release must read.
const PINNED: &str = "4EQVJNZVYGF9MRPGF68PQ2XS";

fn with_guesses(rules: Rules, symbols: &str, seed: u64, guesses: usize) -> Challenge {
    let mut rng = Seed(seed).rng();
    let target = rng.code(rules);
    let guesses = (0..guesses).map(|_| rng.code(rules.for_guesses()));
    let guesses = guesses.filter(|&guess| guess != target).collect();
    let (ending, setter, assisted) = (None, Setter::Fair, seed.is_multiple_of(2));
    let played =
        Played { target, guesses, ending, setter, assisted, hinted: Vec::new(), row_limit: None };
    Challenge::new(rules, &symbols.into(), target, Seed(seed)).with_game(&played)
}

#[test]
fn a_code_of_version_1_stays_the_same() {
    assert_eq!(with_guesses(Rules::MARK4, "from 0", 1, 2).to_string(), PINNED);
    let read: Challenge = PINNED.parse().unwrap();
    assert_eq!(
        (read.target(), read.game().unwrap_or_default()),
        (number("7135"), clues(Rules::MARK4, "0653=0,2 0973=0,2"))
    );
}

#[test]
fn eight_guesses_on_the_default_board_fit_in_forty_characters() {
    for symbols in ["from 0", "colours"] {
        let challenge = with_guesses(Rules::MARK4, symbols, 1, 8);
        assert_eq!((challenge.sent.guesses.len(), challenge.to_string().len()), (8, 40));
    }
    let usual = with_guesses(Rules::MASTERMIND, "1-6", 1, 0);
    assert_eq!((usual.symbols(), usual.to_string().len()), (&Symbols::FromOne, 18));
}

#[test]
fn a_code_survives_a_chat_message() {
    let challenge = with_guesses(Rules::MARK4, "from 0", 3, 5);
    let code = challenge.to_string();
    let (start, end) = code.split_at(9);
    let wide: String = code.chars().filter_map(|c| char::from_u32(c as u32 + 0xfee0)).collect();
    for text in [
        code.to_lowercase(),
        format!(" `{start} \r\n{end}`. "),
        format!("“{start}-\u{200b}\u{a0}{end}”"),
        code.replace('0', "O").replace('1', "l"),
        wide,
    ] {
        assert_eq!(text.parse(), Ok(challenge.clone()), "{text}");
    }
}

#[test]
fn every_typo_of_one_character_is_rejected() {
    let code = with_guesses(Rules::MARK4, "from 0", 3, 5).to_string();
    for at in 0..code.len() {
        let (before, after) = (&code[..at], &code[at + 1..]);
        let mut slips = vec![format!("{before}{after}"), before.to_owned()];
        for other in "0123456789ABCDEFGHJKMNPQRSTUVWXYZ".chars() {
            slips.extend([
                format!("{before}{other}{after}"),
                format!("{before}{other}{}", &code[at..]),
            ]);
        }
        for slip in slips.into_iter().filter(|slip| *slip != code) {
            assert_eq!(slip.parse::<Challenge>(), Err(ChallengeError::Mistyped), "{slip}");
        }
    }
}

#[test]
fn a_later_version_is_told_from_a_typo() {
    let mut bytes = vec![3 << 5, 0, 9, 9];
    bytes.extend(CHECK.checksum(&bytes).to_be_bytes());
    assert_eq!(BASE_32.encode(&bytes).parse::<Challenge>(), Err(ChallengeError::Newer));
}

#[test]
fn two_codes_for_one_number_differ_and_a_very_long_game_is_left_out() {
    let code = |seed| Challenge::new(Rules::MARK4, &Symbols::FromZero, number("3918"), Seed(seed));
    assert_ne!(code(1).to_string()[4..12], code(2).to_string()[4..12]);
    assert_eq!(with_guesses(Rules::MARK4, "from 0", 1, 300).game(), None);
}

proptest! {
    #![proptest_config(crate::testing::cases(200))]

    #[test]
    fn every_challenge_comes_back(
        (holes, colours, mix) in (1..=16_usize, 1..=16_usize, any::<prop::sample::Index>()),
        symbols in prop::sample::select(vec!["from 0", "from 1", "colours", "RGBY", "⚫️🔴", "ja,nein"]),
        name in prop::option::of("(?s).{0,30}"),
        (seed, guesses) in (any::<u64>(), 0..12_usize),
    ) {
        let mixes = Vec::from_iter(Rules::new(holes, colours, false).unwrap().with_every_mix());
        let mut challenge = with_guesses(*mix.get(&mixes), symbols, seed, guesses);
if let Some(name) = name {
challenge = challenge.signed(signature(seed, &name));
challenge.reply = (seed % 2 == 0).then(|| challenge.sent.clone());
}
        prop_assert_eq!(challenge.to_string().parse(), Ok(challenge));
    }

    #[test]
    fn no_body_with_a_good_check_causes_a_panic((seed, guesses) in (any::<u64>(), 0..6_usize), (bit, is_reply) in (any::<prop::sample::Index>(), any::<bool>())) {
        // Random bytes are almost never a code, so a real body has one of its bits changed.
        let mut challenge = with_guesses(Rules::MARK4, "from 0", seed, guesses).signed(signature(seed, "Ada"));
        challenge.reply = is_reply.then(|| challenge.sent.clone());
        let bytes = challenge.bytes();
        let mut body = code::obfuscated(&bytes[2..bytes.len() - 4], challenge.salt);
        let bit = bit.index(8 * body.len());
        body[bit / 8] ^= 1 << (bit % 8);
        check_any_code(&body);
    }
}

fn signature(seed: u64, name: &str) -> Signature {
    Signature { id: Some(PlayerId::drawn(Seed(seed))), name: Name::new(name) }
}

/// Between Ada and Bob, who each took so many guesses.
fn exchange(guesses: usize) -> [Challenge; 2] {
    let sent = with_guesses(Rules::MARK4, "from 0", 1, guesses).signed(signature(1, "Ada"));
    let reply = Attempt { by: signature(2, "Bob"), ..sent.sent.clone() };
    [sent.clone(), Challenge { reply: Some(reply), ..sent }]
}

#[test]
fn codes_of_version_2_stay_the_same_and_keep_their_challenge_s_name() {
    let pinned =
        include_str!("../../../../tests/screen/stored/version-2-with-player/challenges.txt");
    let seed = PINNED.parse::<Challenge>().unwrap().seed();
    assert_eq!(exchange(2).map(|code| format!("{code}\n")).concat(), pinned);
    for (line, code) in pinned.lines().zip(exchange(2)) {
        assert_eq!((line.parse(), code.seed()), (Ok(code), seed));
    }
    assert!(exchange(8)[1].to_string().len() <= 90);
}

#[test]
fn each_player_has_a_role_in_a_code() {
    let roles = |code: &Challenge| [1, 2, 3].map(|seed| code.role_of(signature(seed, "").id));
    let [sent, reply] = exchange(2);
    assert_eq!(roles(&sent), [Role::Sender, Role::Invited, Role::Invited]);
    assert_eq!(roles(&reply), [Role::Sender, Role::Replier, Role::Onlooker]);
    assert_eq!(roles(&exchange(0)[0])[0], Role::Setter);
    let unsigned = Challenge { reply: reply.reply, ..PINNED.parse().unwrap() };
    assert_eq!(roles(&unsigned), [Role::Sender, Role::Replier, Role::Sender]);
}

#[test]
fn a_code_is_found_in_a_sentence_and_a_long_message_is_refused() {
    let [_, reply] = exchange(5);
    let code = reply.to_string();
    let (start, end) = code.split_at(20);
    for text in [
        format!("I took 5 tries, run mark4 --challenge {start}\n> {end} and see"),
        format!("答案是{code}。"),
    ] {
        assert_eq!(text.parse(), Ok(reply.clone()));
    }
    assert_eq!(
        format!("try {start} and {end}").parse::<Challenge>(),
        Err(ChallengeError::Mistyped)
    );
    assert_eq!("a ".repeat(20_000).parse::<Challenge>(), Err(ChallengeError::TooLong));
}

#[test]
fn a_reply_is_read_even_under_a_quotation_of_its_challenge() {
    let [challenge, reply] = exchange(3);
    for message in [format!("> {challenge}\n{reply}"), format!("{reply}\n> {challenge}")] {
        assert_eq!(message.parse().as_ref(), Ok(&reply));
    }
}
