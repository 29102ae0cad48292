//! The library's original public items, as an existing program names them. This file has to go on
//! compiling, so it is never to change.

use std::{
    fmt::{Debug, Display},
    hash::Hash,
    num::NonZeroU32,
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
};

use mark4::{
    Builtin, Clue, Code, CodeError, Error, Position, Report, Rules, RulesError, Score, ScoreError,
    Strategy, Tournament, UnknownStrategy,
};

fn is_plain<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn is_value<T: Copy + Eq + Hash + Display>() {}
fn is_ordered<T: Ord>() {}
fn is_error<T: std::error::Error + Eq>() {}
fn is_parsed<T: FromStr<Err = E>, E>() {}

macro_rules! each {
    ($check:ident: $($type:ty),*) => { $($check::<$type>();)* };
}

/// It holds if it compiles.
const _: fn() = || {
    each!(is_plain: Builtin, Clue, Code, Position, Report, Rules, Score, Tournament);
    each!(is_plain: CodeError, Error, RulesError, ScoreError, UnknownStrategy);
    each!(is_error: CodeError, Error, RulesError, ScoreError, UnknownStrategy);
    each!(is_value: Builtin, Clue, Code, Rules, Score);
    each!(is_ordered: Code, Rules, Score);
    is_parsed::<Rules, RulesError>();
    is_parsed::<Builtin, UnknownStrategy>();
    #[cfg(feature = "programs")]
    let _: [fn() -> std::process::ExitCode; 2] = [mark4::run_mark4, mark4::run_mm];
};

struct Lowest;

impl Strategy for Lowest {
    fn guess(&self, position: &Position) -> Code {
        let (rules, clues, codes): (Rules, &[Clue], &[Code]) =
            (position.rules(), position.clues(), position.candidates());
        let fits = |&Clue { guess, score }: &Clue| Clue { guess, score }.allows(codes[0]);
        assert!(position.is_exact() && position.allows(codes[0]) && clues.iter().all(fits));
        Code::new(rules, codes[0].symbols()).unwrap()
    }
}

#[test]
fn boards_codes_and_scores_stay() {
    let presets = [Rules::MARK4, Rules::MASTERMIND, Rules::SUPER];
    assert_eq!(presets.map(|rules| rules.to_string()), ["4x10-distinct", "4x6", "5x8"]);
    let rules = Rules::new(3, 4, true).unwrap();
    assert_eq!(
        (rules.holes(), rules.colours(), rules.is_distinct(), rules.size()),
        (3_usize, 4_usize, true, 24_u128)
    );
    let codes: Vec<Code> = rules.codes().collect();
    let score: Score = codes[0].score(codes[2]);
    assert_eq!((score.black(), score.white()), (1_usize, 2_usize));
    assert_eq!(
        (Score::new(rules, 1, 2), Score::new(rules, 3, 0)),
        (Ok(score), Ok(Score::win(rules)))
    );
    assert_eq!(Clue { guess: codes[0], score }.to_string(), "012=1,2");
}

#[test]
fn errors_stay() {
    let board = |text: &str| text.parse::<Rules>().unwrap_err();
    assert_eq!(
        ["chess", "17x2", "4x33", "3x2-distinct"].map(board),
        [RulesError::Spelling, RulesError::Holes, RulesError::Colours, RulesError::TooFewColours]
    );
    let code = |symbols: &[u8]| Code::new(Rules::MARK4, symbols).unwrap_err();
    assert_eq!(code(&[0]), CodeError::Length { holes: 4, found: 1 });
    assert_eq!(code(&[0, 1, 2, 10]), CodeError::OffBoard { symbol: 10, last: 9 });
    assert_eq!(code(&[0, 1, 2, 2]), CodeError::Repeat { symbol: 2 });
    let score = |board: &str, black, white| Score::new(board.parse().unwrap(), black, white);
    assert_eq!(score("4x6", 3, 2), Err(ScoreError::TooMany { holes: 4 }));
    assert_eq!(score("4x6", 3, 1), Err(ScoreError::LoneMisplaced));
    assert_eq!(score("4x5-distinct", 0, 0), Err(ScoreError::TooFew { least: 3 }));
    assert_eq!(score("4x2", 0, 1), Err(ScoreError::TooFewColours));

    let large = Rules::new(8, 8, false).unwrap();
    let Err(Error::TooLarge { rules, task, limit, .. }) = Tournament::new(large).play(&Lowest)
    else {
        panic!("8x8 is too large");
    };
    assert_eq!((rules, task, limit), (large, "a full tournament", 1_u128 << 20));
    let astray = Tournament::new(Rules::MASTERMIND).opening(large.codes().next().unwrap());
    assert!(matches!(astray.play(&Lowest), Err(Error::BadGuess(CodeError::Length { .. }))));
    let _ = [Error::Inconsistent, Error::Endless, Error::Cancelled];
}

#[test]
fn tournaments_stay() {
    use Builtin::*;

    let names = "first random minimax expected parts entropy best easy medium hard perfect";
    let all = [First, Random, Minimax, Expected, Parts, Entropy, Best, Easy, Medium, Hard, Perfect];
    assert!(names.split(' ').map(str::parse).eq(all.map(Ok)));
    let sample =
        Tournament::new(Rules::MASTERMIND).sample(NonZeroU32::new(50).unwrap()).seed(7_u64);
    let report: Report = sample.play(&Lowest).unwrap();
    assert_eq!(sample.play_builtin(First).as_ref(), Ok(&report));
    let figures: (&[u64], u64, u64, usize) =
        (report.distribution(), report.games(), report.total(), report.worst());
    assert_eq!(figures, (&[0, 0, 0, 2, 13, 26, 4, 5][..], 50, 297, 8));
    let (average, error): (f64, Option<f64>) = (report.average(), report.standard_error());
    assert!(average == 297.0 / 50.0 && error.is_some());
}
